// Labels for the reader's inputs: each puzzle as plain text, since two pastes from one judge begin and end alike.

import { isClassic } from "./classics.js";
import type { SitePuzzle } from "./examples.js";
import { internals } from "./site.js";

/** Reading a longer text only to label it would freeze the page. */
const LONGEST_READ = 100_000;
const MOST_KEPT = 5000;

const known = new Map<string, string>();
let isLoaded = false;

export async function loadReader(): Promise<void> {
  await internals?.engine.loadWasm();
  isLoaded = true;
}

/** Gives the text itself if it cannot be read, or before the wasm has loaded. */
export function plainText(puzzle: SitePuzzle, text: string): string {
  if (!internals || !isLoaded || isClassic(puzzle) || text.length > LONGEST_READ) return text;
  if (known.size > MOST_KEPT) known.clear();
  const key = `${puzzle} ${text}`;
  try {
    if (!known.has(key)) known.set(key, internals.plainText(puzzle, text));
  } catch {
    known.set(key, text);
  }
  return known.get(key) ?? text;
}
