// The ways in which a program may take its input: as a script, or as the arguments of a function.
import type { JudgeInput } from "../engine/check.js";
import { BAEKJOON, type Judge, PLAIN_GRID, USUAL } from "../engine/judge.js";
import type { Declared } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import { PROBLEMS } from "./problems.js";

export interface ScriptWay {
  kind: "script";
  judge: Judge;
  /** Whether a maze comes after a line with its size, and with spaces between its cells. */
  hasSize?: boolean;
  isSpaced?: boolean;
  /** Which files have a maze as its second part has it. Its author may have edited the middle by hand. */
  split?: "second" | "all";
  /** Whether it is tried only if no other way works. */
  isLastResort?: boolean;
  /** Whether the last line has no line end. People save their input in either way. */
  hasNoLineEnd?: boolean;
  /** Whether it is run with one argument: a file's name, or the passcode. */
  hasArgument?: boolean;
  /** The words in its strings whose place the passcode takes. */
  constants?: string[];
}

export interface FunctionWay {
  kind: "function";
  judge: Judge;
  name: string;
  /** How it takes a maze, if not as a list of strings. */
  grid?: "letters" | "numbers" | "text";
  /** Whether the cells of the start and the exit follow the maze. */
  hasEnds?: boolean;
  /** Whether it prints its answer, and does not return it. */
  prints?: boolean;
}

export type Way = ScriptWay | FunctionWay;

export const isPrinting = (way: Way): boolean => way.kind === "script" || Boolean(way.prints);

/** Those of the puzzle's statement. A script that tests itself on them would search each of them in every run. */
const EXAMPLE_PASSCODES = ["hijkl", "ihgpwlah", "kglvqrro", "ulqzkmiv"];
const COMMON_WORDS =
  /^(shortest|passcode|password|position|distance|solution|previous|expected|finished|function|abcdef.*)$/;
/** A string that begins with eight small letters, or any short word that is assigned to a name for a passcode. */
const PASSCODE =
  /["'`]([a-z]{8})(?=["'`%{$])|(?:input|pass|code|salt|seed|secret|puzzle|key)\w*[^=\n]{0,10}= *b?["'`]([a-z\d]{3,20})["'`]/gi;
const MOST_CONSTANTS = 3;

const isInDigits = ({ signs }: Judge): boolean => /^\d+$/.test(Object.values(signs ?? {}).join(""));

function vaultScripts(source: string): Partial<ScriptWay>[] {
  const found = [...source.matchAll(PASSCODE)].map((match) => match[1] ?? match[2]);
  const words = [...new Set(found)].filter((word) => word === word.toLowerCase() && !COMMON_WORDS.test(word));
  const own = words.filter((word) => !EXAMPLE_PASSCODES.includes(word));
  const each = words.length > 1 ? own.slice(0, MOST_CONSTANTS).map((word) => ({ constants: [word] })) : [];
  const replacing = words.length ? [{ constants: words }, ...each] : [];
  return own.length < words.length ? [...replacing, {}] : [{}, ...replacing];
}

/** A maze with an exit is first given in the signs of the reader's own, and then in those that the program may have. */
export function judgesOfExit(source: string, own?: Judge): Judge[] {
  const isPlain = [/["']S["']/, /["']E["']/, /["'][#.]["']/].every((sign) => sign.test(source));
  const others = [BAEKJOON, ...(isPlain ? [PLAIN_GRID] : [])];
  const isNew = ({ signs }: Judge): boolean => JSON.stringify(signs) !== JSON.stringify(own?.signs);
  return [...(own ? [own] : []), ...others.filter(isNew)];
}

/** The likeliest first. */
export function scriptWays(puzzle: CheckedPuzzle, source: string, exitJudges: Judge[]): ScriptWay[] {
  const forms: Record<CheckedPuzzle, () => Partial<ScriptWay>[]> = {
    maze: () => [
      { judge: { name: "quadrants" } },
      { judge: { name: "quadrants" }, split: "second" },
      { judge: { name: "advent" } },
      { hasSize: true },
      { judge: { name: "quadrants" }, split: "all", isLastResort: true },
      // These are slow to search and hard to read.
      { judge: { name: "alphabet" }, isLastResort: true },
    ],
    exit: () =>
      exitJudges.flatMap((judge) =>
        [false, ...(isInDigits(judge) ? [true] : [])].flatMap((isSpaced) =>
          [true, false].map((hasSize) => ({ judge, hasSize, isSpaced })),
        ),
      ),
    vault: () => vaultScripts(source),
    lock: () => [{}],
  };
  const plain = forms[puzzle]().map((form): ScriptWay => ({ kind: "script", judge: USUAL, ...form }));
  const ways = [
    ...plain,
    ...plain.filter(({ hasSize, constants }) => !hasSize && !constants).map((way) => ({ ...way, hasNoLineEnd: true })),
  ];
  return /\barg[sv]\b/.test(source) ? [...ways, ...ways.map((way) => ({ ...way, hasArgument: true }))] : ways;
}

/** None if the function has the wrong number of parameters. */
export function functionWays(
  puzzle: CheckedPuzzle,
  { name, required, most }: Declared,
  exitJudges: Judge[],
): FunctionWay[] {
  const takes = (count: number): boolean => required <= count && count <= most;
  const plain: FunctionWay = { kind: "function", judge: puzzle === "maze" ? { name: "advent" } : USUAL, name };
  const hasEnds = puzzle === "exit" && !takes(1) && takes(3);
  if (!hasEnds && !takes(PROBLEMS[puzzle].parameters.length)) return [];
  const orPrinting = (ways: FunctionWay[]): FunctionWay[] => [
    ...ways,
    ...ways.map((way) => ({ ...way, prints: true })),
  ];
  if (puzzle === "vault" || puzzle === "lock") return orPrinting([plain]);
  // Told where one exit is, a function cannot be asked for the nearest of several.
  const withOneExit = (judge: Judge): Judge => (hasEnds && judge.name === "exits" ? { ...judge, name: "exit" } : judge);
  return (puzzle === "exit" ? exitJudges.map(withOneExit) : [plain.judge]).flatMap((judge) => {
    const grids = [...(isInDigits(judge) ? ["numbers" as const] : []), undefined, "letters" as const, "text" as const];
    return orPrinting(grids.map((grid) => ({ ...plain, judge, grid, hasEnds })));
  });
}

/** An input as a script reads it. */
export function textOf(input: JudgeInput, { hasSize, isSpaced }: Partial<ScriptWay>): string {
  if ("passcode" in input) return input.passcode;
  if ("target" in input) return `${input.deadends.join(" ")}\n${input.target}`;
  const rows = isSpaced ? input.map((row) => [...row].join(" ")) : input;
  return [...(hasSize ? [`${input.length} ${input[0].length}`] : []), ...rows].join("\n");
}

/** `exact` is the input in our own signs. */
export function argumentsOf(input: JudgeInput, exact: unknown, { grid, hasEnds }: FunctionWay): unknown[] {
  if ("passcode" in input) return [input.passcode];
  if ("target" in input) return [input.deadends, input.target];
  const cellsOf = (row: string): unknown => (grid === "numbers" ? [...row].map(Number) : grid ? [...row] : row);
  const placeOf = (sign: string): number[] => {
    const square = (exact as string[]).join("").indexOf(sign);
    return [Math.floor(square / input[0].length), square % input[0].length];
  };
  return [grid === "text" ? input.join("\n") : input.map(cellsOf), ...(hasEnds ? [placeOf("@"), placeOf("^")] : [])];
}

/** The source with the passcode in place of these words, where they begin a string. */
export function withPasscode(source: string, constants: string[], passcode: string): string {
  if (!constants.length) return source;
  const escaped = JSON.stringify(passcode).slice(1, -1).replace(/['`]/g, "\\$&");
  return source.replace(new RegExp(`(?<=["'\`])(${constants.join("|")})(?![a-z\\d])`, "g"), () => escaped);
}
