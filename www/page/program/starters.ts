// The programs that the editor starts with. Each has one bug.
import type { Language } from "../../runners/protocol.js";
import type { CheckedPuzzle } from "../../types.js";

const FILES = import.meta.glob<string>("./starters/*.txt", { eager: true, query: "?raw", import: "default" });

export const startersOf = (puzzle: CheckedPuzzle): Record<Language, string> => ({
  javascript: FILES[`./starters/${puzzle}.js.txt`],
  python: FILES[`./starters/${puzzle}.py.txt`],
});
