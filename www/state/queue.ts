// Single steps through the queue. Nothing is recorded for them: the log is the queue, so any moment follows
// from its layer and its number.

import type { QueuePosition } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Bounds } from "./playback.js";

/** A number of single steps into a layer's queue. Moment 0 is between two layers. */
export interface LayerMoment {
  depth: number;
  moment: number;
}

/** A search that has come to its end has one step more, which leaves the loop. */
function lastMoment(record: SearchRecord, depth: number): number {
  const leavesLoop = depth === record.last && record.done && record.status !== "limit";
  return record.momentCount(depth) + Number(leavesLoop);
}

/** After the loop, the position is past the last state. */
export const isAfterLoop = (record: SearchRecord, { index }: QueuePosition): boolean => index >= record.visited;

/** Whether the queue has come to the search's first goal, which lies in the layer after the one in view. */
export function hasMetGoal(record: SearchRecord, position: QueuePosition): boolean {
  if (!record.firstGoal || isAfterLoop(record, position)) return false;
  const { tail, neighbour } = record.moments(position.index)[position.step];
  return (
    record.depthOf(position.index) < record.firstGoal.depth &&
    (tail > record.firstGoal.index || neighbour?.verdict === "goal")
  );
}

/** A moment past the layer's end counts as its last. */
export function positionAt(record: SearchRecord, { depth, moment }: LayerMoment): QueuePosition | undefined {
  if (!moment || depth >= record.layerCount) return;
  const taken = Math.min(moment, lastMoment(record, depth));
  return record.queuePosition(depth, taken - 1) ?? { index: record.visited, step: 0 };
}

/** One step on or back, or nothing at either end of these layers. */
export function stepFrom(
  record: SearchRecord,
  { depth, moment }: LayerMoment,
  by: 1 | -1,
  { first, last }: Bounds,
): LayerMoment | undefined {
  const end = lastMoment(record, depth);
  const next = Math.min(moment, end) + by;
  if (next > end) return depth < Math.min(last, record.last) ? { depth: depth + 1, moment: 1 } : undefined;
  if (next > 0) return { depth, moment: next };
  return depth > first ? { depth: depth - 1, moment: lastMoment(record, depth - 1) } : { depth, moment: 0 };
}
