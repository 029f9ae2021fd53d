// The ways in which a program may take its input: as a script, or as the arguments of a function.
import type { JudgeInput } from "../engine/check.js";
import { BAEKJOON, corners, isBaekjoon, type Judge, OWN_GRID, PLAIN_GRID, USUAL } from "../engine/judge.js";
import type { Declared } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import { PROBLEMS } from "./problems.js";

interface AnyWay {
  judge: Judge;
  /** A way is not tried once one with a lower number works. Without a number it is among the likeliest. */
  rarity?: number;
}

export interface ScriptWay extends AnyWay {
  kind: "script";
  /** If a maze comes after its numbers of rows and columns: what stands between those two. */
  sizeGap?: " " | "\n";
  /** Whether there are spaces between its cells. */
  isSpaced?: boolean;
  /** Which files have a maze as its second part has it. Its author may have edited the middle by hand. */
  split?: "second" | "all";
  /** Whether the last line has no line end. People save their input in either way. */
  hasNoLineEnd?: boolean;
  /** Whether it is run with one argument: a file's name, or the passcode. */
  hasArgument?: boolean;
  /** The words in its strings whose place the passcode takes. */
  constants?: string[];
}

export interface FunctionWay extends AnyWay {
  kind: "function";
  name: string;
  /** How it takes a maze, if not as a list of strings. */
  grid?: "letters" | "numbers" | "text";
  /** Whether the cells of the start and the exit follow the maze. */
  hasEnds?: boolean;
  /** Whether it prints its answer, and does not return it. */
  prints?: boolean;
}

export type Way = ScriptWay | FunctionWay;

/** Without its class: `openLock` for `Solution.openLock`. */
export const shortName = (name: string): string => name.replace(/.*\./, "");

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

/** A maze with an exit is first given in the signs of the reader's own, and then in the usual ones. */
function exitForms(own?: Judge): AnyWay[] {
  const usual = [BAEKJOON, PLAIN_GRID].map((judge) => ({ judge, rarity: own ? 1 : 0 }));
  const rare = [OWN_GRID, corners(".", "#"), corners("0", "1"), corners("1", "0")].map((judge) => ({
    judge,
    rarity: 1,
  }));
  const isNew = ({ judge }: AnyWay): boolean => JSON.stringify(judge.signs) !== JSON.stringify(own?.signs);
  return [...(own ? [{ judge: own }] : []), ...[...usual, ...rare].filter(isNew)];
}

function exitScripts({ judge, rarity = 0 }: AnyWay): Partial<ScriptWay>[] {
  // A script that reads rows to the end would take the size for a row, and still be right on most mazes.
  const sizeGaps = isBaekjoon(judge.signs) ? ([" ", undefined, "\n"] as const) : ([undefined, " ", "\n"] as const);
  return [false, true].flatMap((isSpaced) =>
    sizeGaps.map((sizeGap) => {
      const isRare = sizeGap === "\n" || (isSpaced && !isInDigits(judge));
      return { judge, sizeGap, isSpaced, rarity: isRare ? 2 : rarity };
    }),
  );
}

const MAZE_SCRIPTS: Partial<ScriptWay>[] = [
  { judge: { name: "quadrants" } },
  { judge: { name: "quadrants" }, split: "second" },
  { judge: { name: "advent" } },
  { sizeGap: " " },
  { judge: { name: "quadrants" }, split: "all", rarity: 1 },
  // These are slow to search and hard to read.
  { judge: { name: "alphabet" }, rarity: 1 },
];

/** The likeliest first. `own` is the judge of the reader's maze with an exit. */
export function scriptWays(puzzle: CheckedPuzzle, source: string, own?: Judge): ScriptWay[] {
  const forms: Record<CheckedPuzzle, () => Partial<ScriptWay>[]> = {
    maze: () => MAZE_SCRIPTS,
    exit: () => exitForms(own).flatMap(exitScripts),
    vault: () => vaultScripts(source),
    lock: () => [{}],
  };
  const plain = forms[puzzle]().map((form): ScriptWay => ({ kind: "script", judge: USUAL, ...form }));
  const mayEndBare = ({ sizeGap, isSpaced, constants }: ScriptWay): boolean => !sizeGap && !isSpaced && !constants;
  const ways = [...plain, ...plain.filter(mayEndBare).map((way) => ({ ...way, hasNoLineEnd: true }))];
  const withArgument = /arg[sv]\b/.test(source) ? ways.map((way) => ({ ...way, hasArgument: true })) : [];
  return [...ways, ...withArgument].sort((one, other) => (one.rarity ?? 0) - (other.rarity ?? 0));
}

/** Told where the start and the exit are, a function needs no signs for them, and cannot be asked for the nearest exit. */
function formsWithEnds(own?: Judge): AnyWay[] {
  return exitForms(own)
    .filter(({ judge }) => judge !== BAEKJOON)
    .map(({ judge, rarity }) => ({
      judge: judge.name === "walledExit" ? judge : { ...judge, name: "oneExit" },
      rarity,
    }));
}

/** None if the function has the wrong number of parameters. */
export function functionWays(puzzle: CheckedPuzzle, { name, required, most }: Declared, own?: Judge): FunctionWay[] {
  const takes = (count: number): boolean => required <= count && count <= most;
  const hasEnds = puzzle === "exit" && !takes(1) && takes(3);
  if (!hasEnds && !takes(PROBLEMS[puzzle].parameters.length)) return [];
  const ofExit = hasEnds ? formsWithEnds(own) : exitForms(own);
  const forms: AnyWay[] = puzzle === "exit" ? ofExit : [{ judge: puzzle === "maze" ? { name: "advent" } : USUAL }];
  return forms.flatMap((form) => {
    const others = [...(isInDigits(form.judge) ? ["numbers" as const] : []), "letters" as const, "text" as const];
    const grids = [undefined, ...(form.judge === USUAL ? [] : others)];
    return [false, true].flatMap((prints) =>
      grids.map((grid): FunctionWay => ({ kind: "function", ...form, name, grid, hasEnds, prints })),
    );
  });
}

/** The row and the column of a maze's start, and those of its exit. `exact` is in our own signs. */
export function endsOf(exact: unknown): number[][] {
  const rows = exact as string[];
  return ["@", "^"].map((sign) => {
    const row = rows.findIndex((it) => it.includes(sign));
    return [row, rows[row].indexOf(sign)];
  });
}

/** An input as a script reads it. */
export function textOf(input: JudgeInput, { sizeGap, isSpaced }: Partial<ScriptWay>): string {
  if ("passcode" in input) return input.passcode;
  if ("target" in input) return `${input.deadends.join(" ")}\n${input.target}`;
  const rows = isSpaced ? input.map((row) => [...row].join(" ")) : input;
  return [...(sizeGap ? [input.length + sizeGap + input[0].length] : []), ...rows].join("\n");
}

/** `exact` is the input in our own signs. */
export function argumentsOf(input: JudgeInput, exact: unknown, { grid, hasEnds }: FunctionWay): unknown[] {
  if ("passcode" in input) return [input.passcode];
  if ("target" in input) return [input.deadends, input.target];
  const cellsOf = (row: string): unknown => (grid === "numbers" ? [...row].map(Number) : grid ? [...row] : row);
  return [grid === "text" ? input.join("\n") : input.map(cellsOf), ...(hasEnds ? endsOf(exact) : [])];
}

/** The source with the passcode in place of these words, where they begin a string. */
export function withPasscode(source: string, constants: string[], passcode: string): string {
  if (!constants.length) return source;
  // These escapes mean the same in both languages, and in every kind of string.
  const escaped = passcode.replace(
    /[^\w\x80-\uffff]/g,
    (sign) => `\\x${sign.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
  return source.replace(new RegExp(`(?<=["'\`])(${constants.join("|")})(?![a-z\\d])`, "g"), () => escaped);
}
