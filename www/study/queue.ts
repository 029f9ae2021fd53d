// Single steps through the queue. Nothing is recorded for them: the log is the queue, so any moment follows
// from one state's index and its neighbours.
import type { Judged, Model } from "../puzzles/model.js";

/** The state being expanded, and the step within that: 0 takes it off the queue. */
export interface QueuePosition {
  index: number;
  step: number;
}

export interface Moment {
  action: "take" | "judge" | "enqueue";
  neighbour?: Judged;
  /** The log index at which the queue ends. */
  tail: number;
}

function moments(model: Model, index: number): Moment[] {
  let tail = model.core.firstChild(index);
  const all: Moment[] = [{ action: "take", tail }];
  for (const neighbour of model.expands(index) ? model.judge(index) : []) {
    all.push({ action: "judge", neighbour, tail });
    if (neighbour.verdict === "new" || neighbour.verdict === "goal")
      all.push({ action: "enqueue", neighbour, tail: ++tail });
  }
  return all;
}

export const moment = (model: Model, { index, step }: QueuePosition): Moment => moments(model, index)[step];

/** One step on or back, or nothing at either end of the search. */
export function stepQueue(model: Model, { index, step }: QueuePosition, by: number): QueuePosition | undefined {
  if (step + by in moments(model, index)) return { index, step: step + by };
  const next = index + by;
  if (next < 0 || next >= model.visited) return;
  return { index: next, step: by > 0 ? 0 : moments(model, next).length - 1 };
}
