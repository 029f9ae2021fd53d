// What three common choices cost, counted or timed on the reader's input.
import { type Goal, startRace } from "../engine/core.js";
import type { Job } from "../engine/scheduler.js";
import type { LockModel } from "../puzzles/lock/model.js";
import type { Model } from "../puzzles/model.js";
import { withSearch } from "./diagnose.js";

export const ENQUEUE_CAP = 1e9;

/**
 * The states enqueued if they are marked only on leaving the queue. A whole layer is enqueued before any of it
 * leaves, and no move stays within a layer, so each state is enqueued once for every shortest route to it.
 */
export function* enqueuedWhenMarkedLate(model: Model): Job<number> {
  const { core } = model;
  const moves = core.moveNames.length;
  let copies = new Map(model.layers ? [[core.packed(0), 1]] : []);
  let total = 0;
  for (let depth = 0; depth < model.layers && total <= ENQUEUE_CAP; depth++) {
    const next = new Map<number, number>();
    for (let from = core.start(depth), end = core.start(depth + 1); from < end; from += 256, yield) {
      const successors = core.successors(from, Math.min(end, from + 256));
      for (let at = 0; at * moves < successors.length; at++) {
        const count = copies.get(core.packed(from + at)) ?? 0;
        total += count;
        if (core.isGoal(from + at)) continue;
        for (const packed of successors.subarray(at * moves, (at + 1) * moves))
          next.set(packed, (next.get(packed) ?? 0) + count);
      }
    }
    copies = next;
  }
  return total;
}

/** By the time the goal leaves the queue, every state before it has been expanded. */
export const generatedWhenTestedLate = (model: Model, goal: Goal): Job<number> =>
  withSearch(
    model,
    { until: "end" },
    (core) => (core.status === "limit" && core.layerCount <= goal.depth + 1 ? -1 : core.firstChild(goal.index)),
    (core) => core.layerCount > goal.depth + 1,
  );

export interface Lap {
  milliseconds: number;
  allocations: number;
  bytes: number;
}

/** Strings in a hash set, then integers in a flat array. A browser's clock is coarse, so short runs are repeated. */
export function* race(model: LockModel): Job<Lap[]> {
  const codes = [model.start, model.target, ...model.deadEnds].map((code) => model.code(code));
  const laps: Lap[] = [];
  for (const asStrings of [true, false]) {
    let [elapsed, runs, allocations, bytes] = [0, 0, 0, 0];
    for (; elapsed < 40 && runs < 500; runs++) {
      let began = performance.now();
      const runner = startRace(codes, asStrings);
      try {
        while (runner.advance(2000)) {
          elapsed += performance.now() - began;
          yield;
          began = performance.now();
        }
        elapsed += performance.now() - began;
        ({ allocations, bytes } = runner);
      } finally {
        runner.free();
      }
      yield;
    }
    laps.push({ milliseconds: elapsed / runs, allocations, bytes });
  }
  return laps;
}
