// What can be asked of a lock's search.
import type { Raster } from "../../engine/facts.js";
import { SearchRecord } from "../../engine/record.js";
import type { Job } from "../../engine/scheduler.js";
import { answerOf } from "../../engine/task.js";
import { type Reference, type Scene, spotInView, type View } from "../../state/scene.js";
import type { States } from "../../types.js";
import { CodeMap } from "./map.js";

export type LockSpot = States["lock"];
export type LockScene = Scene<LockSpot, LockSpot>;
export type LockView = View<LockRecord>;

export interface Setting {
  start: string;
  target: string;
  /** As numbers. */
  deadEnds: Iterable<number>;
}

/** What one run of the race costs. */
export interface Lap {
  milliseconds: number;
  allocations: number;
  bytes: number;
}

/** How a code looks while a layer is in view. */
type Shade = { kind: "blocked" | "unseen" | "frontier" } | { kind: "seen"; depth: number };

export interface GraphNode {
  code: number;
  /** A `direct` code heads straight for the target, and a dead end `inTheWay` is a turn nearer to it. */
  role: "route" | "direct" | "inTheWay" | "dead" | "beside";
  /** The codes of the routes and of the direct way, in the column before, that are one turn from it. */
  from: number[];
}

export interface Graph {
  columns: { depth: number; nodes: GraphNode[] }[];
  /** Whether a column had no room for some code of the routes. */
  isPartial: boolean;
}

export const codeInView = (record: LockRecord, scene: LockScene): string =>
  spotInView(scene)?.code ?? record.setting.start;

export class LockRecord extends SearchRecord<"lock", LockSpot> {
  readonly setting: Setting & { deadEnds: Uint32Array } = this.run.lockSetting();
  readonly wheels = this.setting.target.length;
  readonly map = new CodeMap(this.setting.start);
  #graphEnd?: number;

  code(number: number): string {
    return String(number).padStart(this.wheels, "0");
  }

  /** The codes of a range of states, as numbers. */
  codes(from: number, to: number): Uint32Array {
    return this.run.lockCodes(from, to);
  }

  shade(code: number, depth?: number): Shade {
    return this.run.lockShade(code, depth);
  }

  /** Without a depth it shows the dead ends alone. */
  image(raster: Raster, depth?: number): ImageData {
    return this.run.lockImage(raster, depth);
  }

  /** How this search differs from the right one at each code of a raster. */
  differences({ right, horizon }: Reference<LockRecord>, raster: Raster, depth: number): Uint8Array {
    return this.run.lockDifferences(right.run, raster, horizon, depth);
  }

  /** The state that the graph's routes lead to, once the search has ended: the target, or else the nearest to it. */
  get graphEnd(): number | undefined {
    this.#graphEnd ??= this.done ? this.run.lockGraphEnd() : undefined;
    return this.#graphEnd;
  }

  /** The columns from one depth to before another, each with at most `most` codes of the routes. */
  graph(from: number, to: number, most: number): Graph {
    const end = this.graphEnd;
    return end === undefined ? { columns: [], isPartial: false } : this.run.lockGraph(end, from, to, most);
  }

  /** Why a search has run out without a route. */
  get impasse(): "deadStart" | "deadTarget" | "startWalledIn" | "targetWalledIn" {
    return this.run.lockImpasse();
  }

  /** Searches twice more: with strings in a hash set, and with integers in a flat array. */
  race(): Job<{ strings: Lap; integers: Lap }> {
    return answerOf(() => this.run.lockRace());
  }

  parts(index: number): { packed: number; code: string } {
    return this.run.parts(index);
  }
}
