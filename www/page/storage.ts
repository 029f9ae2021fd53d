// What the page remembers: one plain string under each key. The 1 is the format's version.
import type { Puzzle } from "../types.js";

type Name = `input:${Puzzle}` | "puzzle" | "language" | "theme";

const keyOf = (name: Name): string => `bfs-frontier:1:${name}`;

/** Storage may be forbidden or full, and the page works without it. */
export function recall(name: Name): string | undefined {
  try {
    return localStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was saved. */
export function save(name: Name, value: string): boolean {
  try {
    localStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}
