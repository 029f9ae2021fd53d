// The one loop of a check. The crate makes the inputs, judges the answers and shrinks a failure; the caller runs the
// solver. Everything here needs the wasm to be loaded.
import { Checker, type Trial as CrateTrial } from "../../pkg/bfs_frontier.js";
import type { CheckedPuzzle, CheckInputs, CheckOptions, Note, ReadInputs, Result } from "../types.js";
import { type Remark, refusal, toNote } from "./error.js";
import { toSource } from "./input.js";
import { open, Search } from "./search.js";
import { chooseChannels, replayWatched } from "./trace.js";
import { loadWasm, refusing } from "./wasm.js";

/** An input as the puzzle's judge passes it. */
export type JudgeInput = CheckInputs[CheckedPuzzle];

/** One input to try, and its right answer. */
export interface Trial<P extends CheckedPuzzle = CheckedPuzzle> extends CrateTrial {
  input: CheckInputs[P];
  /** Whether this is the first of the caller's own inputs. */
  isOwn: boolean;
  /** How many inputs a right solver is given in all. */
  planned: number;
}

/** Whether a value is a right answer to the trial under way. */
export type Accepts = (answer: unknown) => boolean;

/** How a check goes on after a trial: `shrink` if the solver has failed it, so that only smaller inputs follow. */
export type NextStep = "next" | "shrink" | "stop";

/** An input, and the result of its whole search. */
export interface Solved {
  input: JudgeInput;
  result: Result;
}

/** A lock that the judge sets has no start to pass. */
function asJudgePasses<P extends CheckedPuzzle>(data: unknown): CheckInputs[P] {
  const input = data as ReadInputs[P];
  return ("target" in input ? { deadends: input.deadends, target: input.target } : input) as CheckInputs[P];
}

/** Puts an input before the usual ones. Returns false, with a note, if the judge would not set it. */
function addOwn(checker: Checker, puzzle: CheckedPuzzle, input: unknown, notes: Note[]): boolean {
  const { run } = open(puzzle, toSource(input), {});
  try {
    notes.push(...(run.notes() as Remark[]).map(toNote));
    if (refusing(() => checker.addOwn(run))) return true;
  } finally {
    run.free();
  }
  const name = `skipped-${puzzle}` as const;
  notes.push(toNote({ code: "input-skipped", name, line: null, column: null, quotes: [], puzzle: null }));
  return false;
}

/**
 * Tries the caller's own inputs, and then the usual ones. The options must have been validated. Gives the notes on the
 * caller's inputs, and those of them that were skipped.
 */
export async function tryInputs<P extends CheckedPuzzle, Own>(
  puzzle: P,
  ownInputs: Own[],
  { answer, seed = 0 }: Pick<CheckOptions, "answer" | "seed">,
  tryOne: (trial: Trial<P>, accepts: Accepts) => Promise<NextStep>,
): Promise<{ notes: Note[]; skipped: Own[] }> {
  const checker = refusing(() => Checker.of(puzzle, answer === "longest", seed));
  if (!checker) throw refusal("invalid-option", "cannot-check", puzzle);
  try {
    const notes: Note[] = [];
    const skipped = ownInputs.filter((input) => !addOwn(checker, puzzle, input, notes));
    const planned = checker.planned();
    let isOwn = ownInputs.length > 0 && !skipped.includes(ownInputs[0]);
    for (let next = checker.nextTrial(); next; next = checker.nextTrial()) {
      const trial: Trial<P> = { ...next, input: asJudgePasses(next.input), isOwn, planned };
      const step = await tryOne(trial, (given) => checker.accepts(given));
      if (step === "stop") break;
      if (step === "shrink") checker.fail();
      isOwn = false;
    }
    return { notes, skipped };
  } finally {
    checker.free();
  }
}

/** The result has no answer if the search needs more than `maxStates`. */
function solveWithin(puzzle: CheckedPuzzle, input: unknown, maxStates: number): Solved {
  const search = new Search(open(puzzle, input, { until: "end", maxStates }));
  search.advance(Infinity);
  const solved = { input: asJudgePasses(search.readInput()), result: search.result };
  search.free();
  return solved;
}

/** The input on which a program is first watched. */
const sampleOf = (puzzle: CheckedPuzzle): JudgeInput => asJudgePasses(Checker.sample(puzzle));

/**
 * All that the check of a program needs of the wasm. The check is handed this instead of importing it, because the
 * site must use the wasm in the element's script, and not bundle a second copy.
 */
export const checkEngine = { loadWasm, tryInputs, solveWithin, sampleOf, chooseChannels, replayWatched };

export type CheckEngine = typeof checkEngine;
