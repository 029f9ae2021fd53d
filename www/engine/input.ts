// Checks what callers pass in. Integers wrap silently at the wasm boundary, so nothing unchecked may reach it.
// All of it needs the wasm to be loaded.
import { catalogue, decode, type PuzzleEntry } from "../../pkg/bfs_frontier.js";
import type { LoopMistake } from "../types.js";
import { refusal } from "./error.js";
import { definitionOf } from "./rules/definitions.js";
import { refusing } from "./wasm.js";

export const MAX_TEXT = 8 << 20;

export const LOOP_MISTAKES: LoopMistake[] = ["stack-for-queue", "no-visited-set"];

let puzzles: PuzzleEntry[] | undefined;

export const shown = (value: unknown): string => (typeof value === "object" && value ? "{…}" : String(value));

/** By its tag, because bytes from another frame are no instance of this one's class. */
export const isBytes = (input: unknown): input is Uint8Array =>
  ArrayBuffer.isView(input) && Reflect.get(input, Symbol.toStringTag) === "Uint8Array";

export const isRules = (puzzle: unknown): puzzle is object => typeof puzzle === "object" && puzzle !== null;

function mistakesOf(puzzle: unknown): readonly string[] | undefined {
  puzzles ??= catalogue();
  if (isRules(puzzle) || definitionOf(puzzle as string)) return LOOP_MISTAKES;
  return puzzles.find(({ name }) => name === puzzle)?.mistakes;
}

/** `puzzle` is a name, or rules. */
export function checkOptions(puzzle: unknown, options: object, names = ["until", "maxStates", "mistake"]): void {
  const mistakes = mistakesOf(puzzle);
  if (!mistakes) throw refusal("invalid-option", "unknown-puzzle", shown(puzzle));
  if (typeof options !== "object" || !options) throw refusal("invalid-option", "bad-option", "options", shown(options));
  const checks = new Map<string, (value: unknown) => boolean>([
    ["until", (until) => until === "goal" || until === "end"],
    ["maxStates", (count) => Number.isInteger(count) && Number(count) > 0],
    ["mistake", (mistake) => mistakes.some((name) => name === mistake)],
    ["input", () => true],
    ["answer", (answer) => answer === "shortest" || (answer === "longest" && puzzle === "vault")],
    ["seed", (seed) => Number.isInteger(seed) && Number(seed) >= 0 && Number(seed) < 2 ** 32],
    ["signal", (signal) => typeof (signal as AbortSignal | null)?.throwIfAborted === "function"],
    ["onProgress", (callback) => typeof callback === "function"],
  ]);
  for (const [name, value] of Object.entries(options)) {
    const check = names.includes(name) && checks.get(name);
    if (!check) throw refusal("invalid-option", "unknown-option", name);
    if (value !== undefined && !check(value)) throw refusal("invalid-option", "bad-option", name, shown(value));
  }
}

/** Turns bytes into text. Anything else is text already, or exact data for the crate to judge. */
export function toSource(input: unknown): unknown {
  const length = typeof input === "string" || isBytes(input) ? input.length : 0;
  if (length > MAX_TEXT) throw refusal("too-large", "text-too-large");
  return isBytes(input) ? refusing(() => decode(input)) : input;
}
