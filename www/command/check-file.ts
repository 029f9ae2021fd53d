// Checks the program that the command line names.
import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { CHECKED_PUZZLES, PROBLEMS } from "../check/problems.js";
import { checkProgram } from "../check/program.js";
import type { CheckRequest } from "../check/request.js";
import type { CheckResult } from "../check/result.js";
import type { Runner } from "../check/runner.js";
import { type ProgramLanguage, tidy } from "../check/source.js";
import { checkEngine } from "../engine/check.js";
import { MAX_TEXT, toSource } from "../engine/input.js";
import { reading } from "../engine/search.js";
import type { CheckedPuzzle } from "../types.js";
import type { Arguments } from "./arguments.js";
import type { Workspace } from "./harness.js";
import { cpp } from "./languages/cpp.js";
import { anyCommand, javascript, python } from "./languages/interpreted.js";
import { java } from "./languages/java.js";

const LANGUAGES: { language: ProgramLanguage; endings: RegExp; start(workspace: Workspace): Runner }[] = [
  { language: "cpp", endings: /^\.(cpp|cc|cxx|c\+\+|hpp|h)$/i, start: cpp },
  { language: "java", endings: /^\.java$/i, start: java },
  { language: "python", endings: /^\.py3?$/i, start: python },
  { language: "javascript", endings: /^\.[cm]?[jt]s$/i, start: javascript },
];

function readBytes(path: string): Buffer {
  if (!existsSync(path)) throw new Error(`There is no file “${path}”.`);
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error(`“${path}” is a folder.`);
  if (stats.size > MAX_TEXT) throw new Error(`“${path}” is larger than 8 MiB.`);
  return readFileSync(path);
}

function openProgram({ file, command }: Arguments, folder: string): Pick<CheckRequest, "source" | "runner"> {
  if (!file) return { source: "", runner: { language: "command", native: anyCommand(command) } };
  const source = readBytes(file).toString("utf8");
  const { language, start } = LANGUAGES.find(({ endings }) => endings.test(extname(file))) ?? {};
  if (!language || !start)
    throw new Error(
      `“${file}” does not end in .cpp, .java, .py, .js or .ts. For any other language, give --puzzle, and after “--” the command that runs it.`,
    );
  return {
    source,
    runner: { language, native: start({ folder, source: tidy(source), home: dirname(resolve(file)) }) },
  };
}

/** Why the reader's input is not one of this puzzle's, if it is not. */
function faultIn(input: Uint8Array | undefined, puzzle: CheckedPuzzle): string | undefined {
  try {
    return input && reading(puzzle, toSource(input), () => undefined);
  } catch (error) {
    return (error as Error).message;
  }
}

/** The likeliest puzzle first. If that is wrong, the check finds the one whose inputs the program follows. */
function likelyPuzzles(source: string): CheckedPuzzle[] {
  const named = CHECKED_PUZZLES.filter((puzzle) => {
    const { name } = PROBLEMS[puzzle];
    return name && source.includes(name);
  });
  const hinted = /md5/i.test(source)
    ? "vault"
    : /["']@["']/.test(source) && !/["']\^["']/.test(source)
      ? "maze"
      : "exit";
  return [...named, hinted, "exit", "maze", "lock", "vault"];
}

/** Before the check, so that no verdict is lost for it. */
function checkHtmlPath({ html, file, input }: Arguments): void {
  const isHtml = (path?: string): boolean =>
    Boolean(html && path && existsSync(html) && realpathSync(html) === realpathSync(path));
  if (isHtml(file) || isHtml(input)) throw new Error(`--html would overwrite “${html}”.`);
  if (!html) return;
  if (!existsSync(dirname(resolve(html)))) throw new Error(`There is no folder for “${html}”.`);
  if (existsSync(html) && statSync(html).isDirectory()) throw new Error(`“${html}” is a folder.`);
  accessSync(existsSync(html) ? html : dirname(resolve(html)), constants.W_OK);
}

/** `folder` is a temporary one. */
export async function checkFile(
  args: Arguments,
  folder: string,
  onStage: CheckRequest["onStage"],
): Promise<CheckResult> {
  const program = openProgram(args, folder);
  const input = args.input === undefined ? undefined : readBytes(args.input);
  checkHtmlPath(args);
  await checkEngine.loadWasm();
  const check = (puzzle: CheckedPuzzle): Promise<CheckResult> => {
    const fault = faultIn(input, puzzle);
    if (fault) throw new Error(`“${args.input}” cannot be read as an input of the puzzle “${puzzle}”. ${fault}`);
    const inputs = input ? [toSource(input) as string] : [];
    return checkProgram({ ...program, puzzle, inputs, seed: args.seed, engine: checkEngine, onStage });
  };
  const likely = likelyPuzzles(program.source);
  const result = await check(args.puzzle ?? likely.find((puzzle) => !faultIn(input, puzzle)) ?? likely[0]);
  return !args.puzzle && result.cause?.kind === "otherPuzzle" ? check(result.cause.puzzle) : result;
}
