import type { Job } from "../engine/scheduler.js";
import type { Model } from "../puzzles/model.js";

/** The first layer in which a wrong search differs from the right one, and a state that only one of them has. */
export interface Parting {
  depth: number;
  state: string;
  /** Whether it is the wrong search that lacks the state. */
  missed: boolean;
}

/** Two logs that agree so far number their states alike, so packed states can be compared. */
export function* findParting(right: Model, wrong: Model): Job<Parting | undefined> {
  for (let depth = 0; depth < Math.max(right.layers, wrong.layers); depth++) {
    // A search that hit its limit says nothing of later layers.
    if ([right, wrong].some((model) => depth >= model.layers && model.core.status === "limit")) return;
    const [ours, theirs] = [right, wrong].map(({ core, layers }) => {
      const states = new Map<number, number>();
      if (depth < layers) {
        core.scan(core.start(depth), core.start(depth + 1), (piece, first) =>
          piece.forEach((state, at) => void states.set(state, first + at)),
        );
      }
      return states;
    });
    for (const [state, index] of ours)
      if (!theirs.has(state)) return { depth, state: right.nameOf(index), missed: true };
    for (const [state, index] of theirs)
      if (!ours.has(state)) return { depth, state: wrong.nameOf(index), missed: false };
    yield;
  }
}
