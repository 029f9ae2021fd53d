// The one value that the check of a program returns.

import type { Trial } from "../engine/check.js";
import type { TraceError } from "../engine/facts.js";
import type { WatchedReplay, WatchedRuns } from "../engine/trace.js";
import type { Outcome, Printout } from "../runners/protocol.js";
import type { CheckedPuzzle, Note } from "../types.js";
import type { Question } from "./answers.js";
import type { ProgramLanguage } from "./source.js";
import type { Value } from "./values.js";
import { isPrinting, type Way } from "./ways.js";

/** How a program is run, and which of its values are answers. */
export interface Solver {
  way: Way;
  questions: Question[];
  /** Whether it has the judge's name and form. The judge calls it for one input after another, in one run. */
  hasJudgesForm?: boolean;
  /** Whether it may be written for Advent of Code's mazes, which are walled, have no loops and can be solved. */
  mayBeForAdvent?: boolean;
  /** The functions that could be the solver or lead to it. The top level's own trials of them are not run. */
  leftOut?: string[];
  /** How a script fails on every input, after it has printed an answer. */
  lateError?: Outcome;
  /** Whether it prints something as the second part's answer that does not follow the input. */
  isPartTwoUnread?: boolean;
}

/** One run of the solver. */
export interface Attempt {
  way: Way;
  trial: Trial;
  question: Question;
  outcome: Outcome;
  /** The value that answers the question. */
  answer?: unknown;
  isRight: boolean;
  /** Whether the right answer is among a script's other values. */
  isUnclear?: boolean;
  printed: Printout;
  /** The time that the call was given. */
  milliseconds: number;
  /** Whether the solver fails here only after a call on another input. */
  dependsOnEarlierCalls?: boolean;
}

/** One run on a small input, from which the solver is found. */
export type Probe = Pick<Attempt, "way" | "trial" | "outcome" | "printed"> & { values: Value[] };

/** Why a program is not judged, or not on everything. */
export type Cause =
  /** The check did not begin, or did not end. */
  | { kind: "empty" | "policy" | "interrupted" }
  /** The sentence quotes the `detail`: the limit, the language or the error. */
  | { kind: "tooLong" | "otherLanguage" | "noRunner"; detail: string | number }
  /** The reader's own input was not judged. */
  | { kind: "ownUnreadable" | "ownOutside" | "ownUnusual" }
  /** A wrong answer came, but may be no fault of the program's. */
  | { kind: "unclear" | "partTwoUnread" | "adventOnly" | "dialect" | "unsteady" }
  /** Nothing that it prints or returns follows the input. */
  | { kind: "noAnswer"; example?: Probe }
  | { kind: "lateError"; outcome: Outcome }
  | { kind: "otherPuzzle"; puzzle: CheckedPuzzle }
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
  /** The notes on the reader's inputs. */
  notes: Note[];
  /** Whether the reader's input was not tried, since the script needs Advent of Code's four quadrants. */
  isOwnLeftOut?: boolean;
  language?: ProgramLanguage;
  hasTypes?: boolean;
  /** Whether it is run as the older dialect, and whether it could be written for the other one too. */
  isOld?: boolean;
  isDialectOpen?: boolean;
  /** Those that have been tried. The last is the one that has failed, if one has. */
  solvers: Solver[];
  /** How the top level has failed, if it has. */
  topLevel?: Outcome;
  /** What the top level has printed, and what the last call has. */
  printedFirst?: Printout;
  printedLast?: Printout;
  /** The program's search on the failing input, or on the reader's if it passed. Its report has the finding. */
  replay?: WatchedReplay;
  watched?: WatchedRuns;
  /** Why watching gave no replay. A `disturbed` program did not end the same way when it was watched. */
  traceError?: TraceError | "disturbed" | "severalSearches" | "robots";
}

export interface CheckResult extends CheckState {
  verdict: "passed" | "failed" | "stopped" | "unjudged";
}

export function verdictOf({ failure, cause }: CheckState): CheckResult["verdict"] {
  if (failure) return failure.outcome.kind === "stopped" ? "stopped" : "failed";
  return cause ? "unjudged" : "passed";
}

/** Whether the solver has returned nothing, and printed the right answer instead. */
export function printsItsAnswer({ way, outcome, printed, trial }: Attempt): boolean {
  const returnsNothing = outcome.kind === "returned" && ["None", "undefined"].includes(outcome.shown);
  return !isPrinting(way) && returnsNothing && printed.text.split(/[^\w-]+/).includes(String(trial.expected));
}
