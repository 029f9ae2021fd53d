// Each puzzle as its judge sets it: the function that a program must have, and the text of an input.
import type { JudgeInput } from "../engine/check.js";
import type { CheckedPuzzle } from "../types.js";

export interface Problem {
  /** The name that the judge gives the function, if it has one. */
  name?: string;
  parameters: string[];
  /** The arguments of the `visit` line that a reader may add. */
  visitArguments: string;
}

/** The states of a search that even a slow interpreter does in seconds. No lock has more. */
export const SMALL_SEARCH = 12_500;

export const PROBLEMS: Record<CheckedPuzzle, Problem> = {
  vault: { parameters: ["passcode"], visitArguments: "path" },
  exit: { parameters: ["grid"], visitArguments: "row, col, keys" },
  maze: { name: "shortestPathAllKeys", parameters: ["grid"], visitArguments: "row, col, keys" },
  lock: { name: "openLock", parameters: ["deadends", "target"], visitArguments: "code" },
};

export const CHECKED_PUZZLES = Object.keys(PROBLEMS) as CheckedPuzzle[];

export const isChecked = (puzzle: string): puzzle is CheckedPuzzle => Object.hasOwn(PROBLEMS, puzzle);

/** Whether an input is within the limits but unlike the judge's own, so that a right program may fail it. */
export const isUnusual = (input: JudgeInput): boolean => "passcode" in input && !/^[a-z]{8}$/.test(input.passcode);
