// Single steps through the queue. Nothing is recorded for them: the log is the queue, so any moment follows
// from one state's index.
import type { SearchRecord } from "../engine/record.js";

/** The state being expanded, and which of its moments it is: 0 takes it off the queue. */
export interface QueuePosition {
  index: number;
  step: number;
}

/** One step on or back, or nothing at either end of the search. */
export function stepFrom(record: SearchRecord, { index, step }: QueuePosition, by: 1 | -1): QueuePosition | undefined {
  if (record.moments(index)[step + by]) return { index, step: step + by };
  const next = index + by;
  if (next < 0 || next >= record.visited) return;
  return { index: next, step: by > 0 ? 0 : record.moments(next).length - 1 };
}

/** From between two layers, the first step either way is the nearest one. */
export function stepInto(record: SearchRecord, depth: number, by: 1 | -1): QueuePosition | undefined {
  const first = { index: record.start(depth), step: 0 };
  return by > 0 ? first : stepFrom(record, first, -1);
}
