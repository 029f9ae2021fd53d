import type { TaskOf } from "../../pkg/bfs_frontier.js";
import { type Job, STEP_MILLISECONDS } from "./scheduler.js";

/** Runs a long question in slices. */
export function* answerOf<T>(begin: () => TaskOf<T>): Job<T> {
  const task = begin();
  try {
    while (true) {
      const answer = task.advance(STEP_MILLISECONDS);
      if (answer !== undefined) return answer;
      yield;
    }
  } finally {
    task.free();
  }
}
