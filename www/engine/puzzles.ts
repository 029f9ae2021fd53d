// What the engine knows of each puzzle: the shape of its exact data and of its states.
import type { Mistakes, Puzzle, States } from "../types.js";

/** A state unpacked. `value` is the maze's keys, the vault's first eight hex digits, or the lock's code. */
export interface Spot {
  row: number;
  col: number;
  value: number;
}

interface Shape<P extends Puzzle> {
  /** In the order of the crate's `MISTAKES`. */
  mistakes: Mistakes[P][];
  /** The strings that the crate builds the puzzle from. Anything else in the list is refused. */
  parts(data: unknown): unknown[];
  /** `path` gives the moves to the spot, and `text` is the puzzle's text as it was read. */
  state(spot: Spot, path: () => string, text: string): States[P];
}

export const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
export const keyLetters = (mask: number): string[] => ALPHABET.filter((_, bit) => (mask >> bit) & 1);
export const padCode = (code: number, wheels: number): string => String(code).padStart(wheels, "0");

const list = (data: unknown): unknown[] => (Array.isArray(data) && data.length <= 1 << 23 ? Array.from(data) : [null]);

/** A misspelt field would silently change the puzzle, so none but the named are allowed. */
const fields = (data: unknown, ...names: string[]): Record<string, unknown> =>
  data && Object.keys(data).every((name) => names.includes(name)) ? (data as Record<string, unknown>) : {};

/** In the order of `PUZZLES` in `crate/wasm/mod.rs`. */
export const PUZZLES: { [P in Puzzle]: Shape<P> } = {
  maze: {
    mistakes: ["visited-ignores-keys", "nearest-key-first"],
    parts: list,
    state: ({ row, col, value }) => ({ row, col, keys: keyLetters(value).join("") }),
  },
  vault: {
    mistakes: ["visited-rooms", "hash-drops-zeros"],
    parts: (data) => [fields(data, "passcode").passcode],
    state: ({ row, col }, path) => ({ row, col, path: path() }),
  },
  lock: {
    mistakes: ["no-wraparound", "dead-start-ignored"],
    parts(data) {
      const { start, target, deadends = [] } = fields(data, "start", "target", "deadends");
      return [start ?? (typeof target === "string" && "0".repeat(target.length)), target, ...list(deadends)];
    },
    state: ({ value }, _, target) => ({ code: padCode(value, target.length) }),
  },
};
