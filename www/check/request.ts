// What the check of a program is given, and what its steps share.
import type { CheckEngine } from "../engine/check.js";
import type { CheckedPuzzle } from "../types.js";
import type { Route } from "./questions.js";
import type { CheckState } from "./result.js";
import type { Runner, RunningProgram } from "./runner.js";

/** What the reader has said where the program leaves it open. */
export interface Choice {
  solver?: string;
  /** Which route a vault's one answer is about. */
  route?: Route;
  isOld?: boolean;
}

export type CheckStage = { stage: "trying" | "shrinking"; tried: number; planned: number } | { stage: "watching" };

export interface CheckRequest {
  puzzle: CheckedPuzzle;
  source: string;
  /** The reader's own inputs. The one that they came with is the first. */
  inputs: string[];
  /** Whether the reader has an input that cannot be read, and so is not among those. */
  hasUnreadableInput?: boolean;
  choice?: Choice;
  engine: CheckEngine;
  runner: Runner;
  /** The signal on which the runner rejects. It tells a check that was stopped from a runner that has failed. */
  signal?: AbortSignal;
  onStage?(stage: CheckStage): void;
}

export interface RunningCheck extends CheckRequest {
  program: RunningProgram;
  /** Each step writes what it finds here, so that it outlasts an exception. */
  state: CheckState;
}
