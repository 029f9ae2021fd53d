// Labels for the reader's inputs: each puzzle as plain text, since two pastes from one judge begin and end alike.

import type { FigureInternals } from "../internals.js";
import type { Puzzle } from "../types.js";

/** Reading a longer text only to label it would freeze the page. */
const LONGEST_READ = 100_000;
const MOST_KEPT = 5000;

export class PlainTexts {
  readonly #known = new Map<string, string>();
  #internals?: FigureInternals;

  constructor(internals: FigureInternals | undefined, onReady: () => void) {
    const begin = (): void => {
      this.#internals = internals;
      onReady();
    };
    // The figure itself says so if it cannot start.
    internals?.engine.loadWasm().then(begin, () => {});
  }

  /** Gives the text itself if it cannot be read, or before the wasm has loaded. */
  of(puzzle: Puzzle, text: string): string {
    if (!this.#internals || text.length > LONGEST_READ) return text;
    if (this.#known.size > MOST_KEPT) this.#known.clear();
    const key = `${puzzle} ${text}`;
    try {
      if (!this.#known.has(key)) this.#known.set(key, this.#internals.plainText(puzzle, text));
    } catch {
      this.#known.set(key, text);
    }
    return this.#known.get(key) ?? text;
  }
}
