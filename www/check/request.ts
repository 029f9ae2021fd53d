// What the check of a program is given, and what its steps share.
import type { CheckEngine } from "../engine/check.js";
import type { Language } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import type { CheckState } from "./result.js";
import type { Runner, RunningProgram } from "./runner.js";
import type { ProgramLanguage } from "./source.js";

/** What the reader has said where the program leaves it open. */
export interface Choice {
  isForLeetCode?: boolean;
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
  seed?: number;
  choice?: Choice;
  engine: CheckEngine;
  /** The page's slow interpreters, of which the source picks one, or else the reader's own tools for one language. */
  runner: { interpreter(language: Language): Runner } | { language: ProgramLanguage; native: Runner };
  /** The signal on which the runner rejects. It tells a check that was stopped from a runner that has failed. */
  signal?: AbortSignal;
  onStage?(stage: CheckStage): void;
}

export interface RunningCheck extends CheckRequest {
  program: RunningProgram;
  /** Each step writes what it finds here, so that it outlasts an exception. */
  state: CheckState;
}
