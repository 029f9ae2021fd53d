// Reads the command line.
import { parseArgs } from "node:util";
import { CHECKED_PUZZLES, isChecked } from "../check/problems.js";
import type { CheckedPuzzle } from "../types.js";

export const USAGE = `Finds the smallest input on which a breadth-first search gives the wrong answer.

  bfs-frontier check FILE [options]                      C++, Java, Python, JavaScript or TypeScript
  bfs-frontier check --puzzle NAME [options] -- COMMAND  anything that reads standard input and prints the answer

  --puzzle NAME  maze (LeetCode 864; Advent of Code 2019, day 18), exit (Baekjoon 1194, or a plain grid),
                 vault (Advent of Code 2016, day 17) or lock (LeetCode 752). A file usually tells it.
  --input FILE   An input of your own, tried first. A maze with an exit sets the signs of the others.
  --seed N       Gives other inputs
  --html FILE    Writes a page with its search beside the right one
  --json         Prints the report as JSON

It exits with 0 if the program passed, 1 if it failed or was stopped, and 2 otherwise.
The program runs with your own rights.`;

export interface Arguments {
  /** There is either a file or a command. */
  file?: string;
  command: string[];
  puzzle?: CheckedPuzzle;
  input?: string;
  seed: number;
  html?: string;
}

const OPTIONS = {
  puzzle: { type: "string" },
  input: { type: "string" },
  seed: { type: "string", default: "0" },
  html: { type: "string" },
  json: { type: "boolean" },
} as const;

/** The words before `--` are ours, and those after it are the reader's command. */
export function splitAtDashes(words: string[]): [ours: string[], command: string[]] {
  const at = words.indexOf("--");
  return at < 0 ? [words, []] : [words.slice(0, at), words.slice(at + 1)];
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Error(`${(error as Error).message.replace(/\. To specify.*/s, "")}. See bfs-frontier --help.`);
  }
}

export function readArguments(ours: string[], command: string[]): Arguments {
  const { values, positionals } = parse(ours);
  const { puzzle, input, seed, html } = values;
  const [verb, ...files] = positionals;
  if (verb !== "check") throw new Error("The one command is “check”, as in: bfs-frontier check solution.cpp");
  if (files.length + Number(command.length > 0) !== 1) throw new Error("Give one file, or else a command after “--”.");
  const puzzles = CHECKED_PUZZLES.join(", ");
  if (puzzle !== undefined && !isChecked(puzzle))
    throw new Error(`“${puzzle}” cannot be checked. The puzzles are ${puzzles}.`);
  if (command.length && !puzzle) throw new Error(`A command needs --puzzle: one of ${puzzles}.`);
  if (!/^\d+$/.test(seed) || Number(seed) >= 2 ** 32) throw new Error("--seed takes a whole number below 4294967296.");
  return { file: files[0], command, puzzle, input, seed: Number(seed), html };
}
