// What can be asked of a vault's search.
import { VaultQuestions, type VaultSpot } from "../../../pkg/bfs_frontier.js";
import { SearchRecord } from "../../engine/record.js";
import type { Job } from "../../engine/scheduler.js";
import { open, Search } from "../../engine/search.js";
import type { Scene, View } from "../../state/scene.js";

export type VaultScene = Scene<VaultSpot>;
export type VaultView = View<VaultRecord>;

export class VaultRecord extends SearchRecord<"vault", VaultSpot> {
  readonly passcode = this.readInput().passcode;
  readonly questions = this.own(new VaultQuestions(this.run));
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
