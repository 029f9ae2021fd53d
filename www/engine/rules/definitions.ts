// The puzzles that callers have defined by name.

import type { Puzzle, Rules } from "../../types.js";
import { refusal } from "../error.js";

type Definition = (text: string) => unknown;

const BUILT_IN: Record<Puzzle, true> = { maze: true, exit: true, robots: true, vault: true, lock: true };
const SHARED: unique symbol = Symbol.for("bfs-frontier puzzles");

interface Table {
  definitions: Map<string, Definition>;
  listeners: Set<() => void>;
}

/** The table is kept on the global object, since a page may have several copies of this code. */
function table(): Table {
  const global: typeof globalThis & { [SHARED]?: Table } = globalThis;
  global[SHARED] ??= { definitions: new Map(), listeners: new Set() };
  return global[SHARED];
}

export const isBuiltIn = (name: string): name is Puzzle => Object.keys(BUILT_IN).includes(name);

export const definitionOf = (name: string): Definition | undefined => table().definitions.get(name);

/**
 * Makes a name work wherever a built-in puzzle's does. `rulesFor` is given the input's text, and what it throws is that
 * input's error. A later definition of the name replaces this one.
 */
// biome-ignore lint/suspicious/noExplicitAny: TypeScript infers the state only if `text` has its type written out.
export function definePuzzle<State = any>(name: string, rulesFor: (text: string) => Rules<State>): void {
  if (typeof name !== "string" || !name || name !== name.trim() || isBuiltIn(name))
    throw refusal("invalid-option", "cannot-define", String(name));
  if (typeof rulesFor !== "function") throw refusal("invalid-option", "definition", name);
  table().definitions.set(name, rulesFor);
  for (const listener of table().listeners) listener();
}

/** Returns a function that stops watching. */
export function watchDefinitions(listener: () => void): () => void {
  table().listeners.add(listener);
  return () => table().listeners.delete(listener);
}
