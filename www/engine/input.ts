// Checks what callers pass in. Integers wrap silently at the wasm boundary, so nothing unchecked may reach it.
import type { Options, Puzzle } from "../types.js";
import { decode, type Request } from "./core.js";
import { refusal } from "./error.js";
import { PUZZLES } from "./puzzles.js";

export const MAX_TEXT = 8 << 20;

const shown = (value: unknown): string => (typeof value === "object" && value ? "{…}" : String(value));

export function checkOptions(puzzle: Puzzle, options: Options): void {
  if (typeof puzzle !== "string" || !Object.hasOwn(PUZZLES, puzzle)) {
    throw refusal("invalid-option", "unknown-puzzle", shown(puzzle));
  }
  if (typeof options !== "object" || !options) throw refusal("invalid-option", "bad-option", "options", shown(options));
  const checks = new Map<string, (value: never) => boolean>([
    ["until", (until) => until === "goal" || until === "end"],
    ["maxStates", (count) => Number.isInteger(count) && count > 0],
    ["mistake", (mistake) => PUZZLES[puzzle].mistakes.includes(mistake)],
  ]);
  for (const [name, value] of Object.entries(options)) {
    const check = checks.get(name);
    if (!check) throw refusal("invalid-option", "unknown-option", name);
    if (value !== undefined && !check(value as never))
      throw refusal("invalid-option", "bad-option", name, shown(value));
  }
}

/** Needs the wasm to be loaded, to decode bytes. */
export function toRequest(puzzle: Puzzle, input: unknown): Request {
  const tooLarge = () => refusal("too-large", "text-too-large");
  // By its tag, because bytes from another frame are no instance of this one's class.
  if (ArrayBuffer.isView(input) && (input as Uint8Array)[Symbol.toStringTag] === "Uint8Array") {
    if (input.byteLength > MAX_TEXT) throw tooLarge();
    return { puzzle, parts: [decode(input as Uint8Array)], exact: false };
  }
  const exact = typeof input !== "string";
  const parts = exact ? PUZZLES[puzzle].parts(input) : [input];
  if (!parts.every((part) => typeof part === "string")) throw refusal("invalid-input", `${puzzle}-shape`);
  if (parts.reduce((sum, part) => sum + (part.length || 8), 0) > MAX_TEXT) throw tooLarge();
  return { puzzle, parts, exact };
}
