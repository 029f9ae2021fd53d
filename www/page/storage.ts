// What the page remembers: one plain string under each key. The 1 is the format's version.
// Storage may be forbidden or full, and the page works without it.
import type { SitePuzzle } from "./examples.js";

/** A puzzle's inputs, or its programs. */
export type ListName = SitePuzzle | `program-${SitePuzzle}`;

export type Name =
  | `recent:${ListName}:${string}`
  // These three are older keys, which are moved into those lists.
  | `${"input" | "program" | "program-aside"}:${SitePuzzle}`
  | `editor:${SitePuzzle}`
  | "programOpen"
  | "puzzle"
  | "language"
  | "theme"
  | "unwritten";

const PREFIX = "bfs-frontier:1:";

function storageAt(which: "localStorage" | "sessionStorage") {
  function attempt<T>(action: (storage: Storage) => T, otherwise: T): T {
    try {
      return action(globalThis[which]);
    } catch {
      return otherwise;
    }
  }
  return {
    recall: (name: Name): string | undefined => attempt((storage) => storage.getItem(PREFIX + name), null) ?? undefined,
    /** Returns whether it was saved. */
    save: (name: Name, value: string): boolean =>
      attempt((storage) => {
        storage.setItem(PREFIX + name, value);
        return true;
      }, false),
    forget: (name: Name): void => attempt((storage) => storage.removeItem(PREFIX + name), undefined),
    namesFrom: (beginning: Name): Name[] =>
      attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""), [])
        .filter((key) => key.startsWith(PREFIX + beginning))
        .map((key) => key.slice(PREFIX.length) as Name),
  };
}

export const browser = storageAt("localStorage");
export const tab = storageAt("sessionStorage");

/** Whether the reader has reloaded this page or gone back to it, and so expects it as they left it. */
export function isReturn(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "navigate";
}
