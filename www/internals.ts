// What the site needs of its figure beyond the public API. The two are built apart, so they meet at a symbol.
// The package does not export it, and it may change in any release.
import type { CheckEngine } from "./engine/check.js";
import type { WatchedReplay } from "./engine/trace.js";
import type { Translate } from "./i18n/translate.js";
import type { Puzzle } from "./types.js";

export const INTERNALS: unique symbol = Symbol.for("bfs-frontier internals");

/** What a figure can show and no attribute holds: a program's search or route, the walk, and the moves of Try it. */
export type Unshared = "program" | "walk" | "tried";

export interface FigureInternals {
  /** The script's own wasm and sentences, so that the site carries no second copy of them. */
  engine: CheckEngine;
  translator(language: string): Translate;
  /** An input in a plain form that reads back the same. It needs the wasm to be loaded. */
  plainText(puzzle: Puzzle, input: unknown): string;
  /** Whether a defined puzzle takes a text as its input. */
  isReadAs(puzzle: string, text: string): boolean;
  /** Shows the `program` slot, or hides it. */
  setProgramOpen(isOpen: boolean): void;
  /** Brings the input's field into view with its text selected, or the field for what a program printed. */
  focusField(field: "text" | "printed"): void;
  /** Takes back whatever the reader has done to the picture. */
  restore(): void;
  /** The figure draws the replay whenever it has the replay's input, and frees it at the next call. */
  showReplay(replay?: WatchedReplay): void;
  unshared(): Unshared[];
}
