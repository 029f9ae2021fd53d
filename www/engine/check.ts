// The one loop of a check. The crate makes the inputs, judges the answers and shrinks a failure; the caller runs the
// solver. Everything here needs the wasm to be loaded.
import { Checker, type Trial as CrateTrial } from "../../pkg/bfs_frontier.js";
import type { CheckedPuzzle, CheckInputs, CheckOptions, Note, ReadInputs } from "../types.js";
import { type Remark, refusal, toNote } from "./error.js";
import { toSource } from "./input.js";
import { hasQuadrants, inSigns, type Judge, judgeOfExit, USUAL } from "./judge.js";
import { reading, type Search } from "./search.js";
import { chooseChannels, isPrintedSearch, replayWatched } from "./trace.js";
import { loadWasm, refusing } from "./wasm.js";

/** An input as the puzzle's judge passes it. */
export type JudgeInput = CheckInputs[CheckedPuzzle];

export interface Given<P extends CheckedPuzzle = CheckedPuzzle> {
  input: CheckInputs[P];
  /** The same as exact data, in our own signs. */
  exact: unknown;
  /** A maze of two parts as the second has it, with four starts. */
  split?: string[];
}

/** One input to try, and its right answer. */
export interface Trial<P extends CheckedPuzzle = CheckedPuzzle> extends Omit<CrateTrial, "input">, Given<P> {
  /** Whether this is the first of the caller's own inputs. */
  isOwn: boolean;
  /** How many inputs a right solver is given in all. */
  planned: number;
  /** Whether a value is a right answer. It can be asked only while the trial is under way. */
  accepts(answer: unknown): boolean;
}

/** How a check goes on after a trial: `shrink` if the solver has failed it, so that only smaller inputs follow. */
export type NextStep = "next" | "shrink" | "stop";

type InputOptions = Pick<CheckOptions, "answer" | "seed"> & { judge?: Judge };

/** A lock that the judge sets has no start to pass. */
function asJudgePasses<P extends CheckedPuzzle>(exact: unknown, judge: Judge): Given<P> {
  const { signs } = judge;
  const data = exact as ReadInputs[P];
  const input = "target" in data ? { deadends: data.deadends, target: data.target } : data;
  const split = hasQuadrants(judge) ? reading("robots", exact, (search) => search.readInput() as string[]) : undefined;
  return { input: (signs ? inSigns(exact as string[], signs) : input) as CheckInputs[P], exact, split };
}

/** Puts an input before the usual ones. Returns false, with a note, if the judge would not set it. */
function addOwn(checker: Checker, puzzle: CheckedPuzzle, input: unknown, notes: Note[]): boolean {
  return reading(puzzle, toSource(input), (search) => {
    const isAdded = refusing(() => checker.addOwn(search.run));
    const name = `skipped-${puzzle}` as const;
    const skipped: Remark = { code: "input-skipped", name, line: null, column: null, quotes: [], puzzle: null };
    notes.push(...[...search.notes, ...(isAdded ? [] : [skipped])].map(toNote));
    return isAdded;
  });
}

/**
 * Tries the caller's own inputs, and then the usual ones. The options must have been validated. Gives the notes on the
 * caller's inputs, and those of them that were skipped.
 */
export async function tryInputs<P extends CheckedPuzzle, Own>(
  puzzle: P,
  ownInputs: Own[],
  { answer, seed = 0, judge = USUAL }: InputOptions,
  tryOne: (trial: Trial<P>) => Promise<NextStep>,
): Promise<{ notes: Note[]; skipped: Own[] }> {
  const checker = refusing(() => Checker.of(puzzle, judge.name, judge.keys ?? "", answer === "longest", seed));
  if (!checker) throw refusal("invalid-option", "cannot-check", puzzle);
  try {
    const notes: Note[] = [];
    const skipped = ownInputs.filter((input) => !addOwn(checker, puzzle, input, notes));
    const planned = checker.planned();
    const accepts = (given: unknown): boolean => checker.accepts(given);
    let isOwn = ownInputs.length > 0 && !skipped.includes(ownInputs[0]);
    for (let next = checker.nextTrial(); next; next = checker.nextTrial()) {
      const step = await tryOne({ ...next, ...asJudgePasses<P>(next.input, judge), isOwn, planned, accepts });
      if (step === "stop") break;
      if (step === "shrink") checker.fail();
      isOwn = false;
    }
    return { notes, skipped };
  } finally {
    checker.free();
  }
}

/** A trial of an input that the judge would not set. Nothing if its search finds no route within `maxStates`. */
function trialOf(puzzle: CheckedPuzzle, judge: Judge, text: string, maxStates: number): Trial | undefined {
  const trial = (search: Search): Trial | undefined => {
    search.advance(Infinity);
    const { steps, visited } = search.result;
    if (steps === null) return undefined;
    const given = asJudgePasses(search.readInput(), judge);
    return {
      ...given,
      expected: steps,
      partTwo: null,
      effort: visited,
      reachable: visited,
      isOwn: true,
      planned: 1,
      accepts: (answer) => answer === steps,
    };
  };
  return reading(puzzle, text, trial, { maxStates });
}

/** The input on which a program is first watched. */
const sampleOf = (puzzle: CheckedPuzzle, judge: Judge): Given =>
  asJudgePasses(Checker.sample(puzzle, judge.name, judge.keys ?? ""), judge);

export const judgeOf = (maze: unknown): Judge => reading("exit", toSource(maze), judgeOfExit);

/**
 * All that the check of a program needs of the wasm. The check is handed this instead of importing it, because the
 * site must use the wasm in the element's script, and not bundle a second copy.
 */
export const checkEngine = {
  loadWasm,
  tryInputs,
  trialOf,
  sampleOf,
  judgeOf,
  chooseChannels,
  isPrintedSearch,
  replayWatched,
};

export type CheckEngine = typeof checkEngine;
