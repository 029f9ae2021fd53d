// The one value that the check of a program returns.

import type { Trial } from "../engine/check.js";
import type { TraceError } from "../engine/facts.js";
import type { WatchedReplay } from "../engine/trace.js";
import type { Language, Outcome, Printout } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import type { Question } from "./questions.js";

/** One call of the solver. */
export interface Attempt {
  trial: Trial;
  question: Question;
  outcome: Outcome;
  /** The part of the returned value that answers the question. */
  answer?: unknown;
  isRight: boolean;
  printed: Printout;
  /** The time that the call was given. */
  milliseconds: number;
  /** Whether the solver fails here only after a call on another input. */
  dependsOnEarlierCalls?: boolean;
}

/** Why a program is not judged, or not on everything. */
export type Cause =
  | { kind: "empty" | "interrupted" | "policy" | "ownUnreadable" | "ownOutside" | "ownUnusual" }
  | { kind: "noSolver" | "whichSolver" | "unprovenSolver" | "adventOnly" | "dialect" | "unsteady" }
  | { kind: "tooLong"; most: number }
  | { kind: "otherLanguage"; name: string }
  | { kind: "otherPuzzle"; puzzle: CheckedPuzzle }
  | { kind: "noRunner"; reason: string }
  /** The program lacks something, or its top level does not come to an end. */
  | { kind: "halted"; outcome: Outcome }
  /** The runner has less stack, memory or speed than the author's machine. */
  | { kind: "beyondRunner"; why: "time" | "memory" | "depth" | "crash"; isOwn: boolean };

/** Thrown to end a check without a verdict. */
export class Unjudged {
  constructor(readonly cause: Cause) {}
}

/** What a check has found so far. */
export interface CheckState {
  puzzle: CheckedPuzzle;
  source: string;
  cause?: Cause;
  /** The call on the smallest failing input. It has failed in a fresh run as well. */
  failure?: Attempt;
  /** Whether shrinking ended early, so that a smaller input may fail too. */
  isCutShort?: boolean;
  /** The call on the reader's own input. */
  own?: Attempt;
  /** How many inputs were judged. */
  tried: number;
  language?: Language;
  /** Whether it is run as the older dialect, and whether it could be written for the other one too. */
  isOld?: boolean;
  isDialectOpen?: boolean;
  solver?: { name: string; questions: Question[] };
  /** The functions that the reader may have checked instead. */
  others: string[];
  /** How the top level has failed, if it has. */
  topLevel?: Outcome;
  /** What the top level has printed, and what the last call has. */
  printedFirst?: Printout;
  printedLast?: Printout;
  /** The program's search on the failing input, or on the reader's if it passed. Its report has the finding. */
  replay?: WatchedReplay;
  /** Why watching gave no replay. A `disturbed` program did not end the same way when it was watched. */
  traceError?: TraceError | "disturbed";
}

export interface CheckResult extends CheckState {
  verdict: "passed" | "failed" | "stopped" | "unjudged";
}

export function verdictOf({ failure, cause }: CheckState): CheckResult["verdict"] {
  if (failure) return failure.outcome.kind === "stopped" ? "stopped" : "failed";
  return cause ? "unjudged" : "passed";
}

/** Whether the solver has returned nothing, and printed the right answer instead. */
export function printsItsAnswer({ outcome, printed, trial }: Attempt): boolean {
  const returnsNothing = outcome.kind === "returned" && ["None", "undefined"].includes(outcome.shown);
  return returnsNothing && printed.text.split(/[^\w-]+/).includes(String(trial.expected));
}
