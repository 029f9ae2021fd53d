// What can be asked of a vault's search.
import type { Cell } from "../../draw/grid.js";
import { SearchRecord } from "../../engine/record.js";
import type { Job } from "../../engine/scheduler.js";
import { open, Search } from "../../engine/search.js";
import type { Scene, View } from "../../state/scene.js";

/** The room in which a path ends. */
export interface VaultSpot extends Cell {
  /** The first eight hex digits of its hash as the program reads them, and the zeros that it has lost before those. */
  digest: string;
  lostZeros: number;
}
export type VaultScene = Scene<VaultSpot>;
export type VaultView = View<VaultRecord>;

/** A room, while a layer is in view. */
export interface Room extends Cell {
  /** The layer in which it is first entered, be that before the one in view or after. */
  entered: number | null;
  /** How many paths of the layer end in it, and how many of those find no way on. */
  paths: number;
  dying: number;
}

interface Parts {
  packed: number;
  parent: number;
  door: number;
  room: number;
}

export class VaultRecord extends SearchRecord<"vault", VaultSpot> {
  readonly passcode = this.readInput().passcode;

  /** The index of every path that reaches the vault, shortest first. */
  arrivals(): Uint32Array {
    return this.run.vaultArrivals();
  }

  get widestLayer(): number {
    return this.run.vaultWidestLayer();
  }

  /** Row by row. */
  rooms(depth: number): Room[] {
    return this.run.vaultRooms(depth);
  }

  parts(index: number): Parts {
    return this.run.parts(index);
  }
}

/** The first passcodes that have a route among this word with a number added. */
export function* nearestPasscodes(word: string, count: number): Job<string[]> {
  const found: string[] = [];
  // Short enough to stay within the limit on a passcode, whatever its characters.
  const stem = [...word].slice(0, 250).join("");
  for (let number = 1; found.length < count; number++) {
    const passcode = stem + number;
    const search = new Search(open("vault", { passcode }, { maxStates: 20_000 }));
    search.advance(Infinity);
    if (search.firstGoal) found.push(passcode);
    search.free();
    yield;
  }
  return found;
}
