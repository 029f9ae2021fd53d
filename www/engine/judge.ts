// Whose inputs a program is given, and in which signs.
import type { Search } from "./search.js";

/** What stands for each of our own signs. */
export type Signs = Record<"@" | "^" | "." | "#", string>;

export interface Judge {
  name:
    | "usual" // LeetCode, or for the vault Advent of Code
    | "advent" // Advent of Code's mazes of one part
    | "quadrants" // those of two parts
    | "alphabet" // the same, 81 × 81 and with all 26 keys
    | "oneExit"
    | "walledExit" // one exit, in a maze that is walled all round
    | "severalExits"
    | "corners"; // from the first cell to the last
  /** The keys that a maze with an exit may have. */
  keys?: string;
  signs?: Signs;
}

const OWN_SIGNS: Signs = { "@": "@", "^": "^", ".": ".", "#": "#" };
const USUAL_KEYS = "abcdef";

export const USUAL: Judge = { name: "usual" };
export const ANY_EXITS: Judge = { name: "severalExits", keys: USUAL_KEYS, signs: OWN_SIGNS };
export const BAEKJOON: Judge = { ...ANY_EXITS, signs: { ...OWN_SIGNS, "@": "0", "^": "1" } };
export const OWN_GRID: Judge = { name: "oneExit", signs: OWN_SIGNS };
export const PLAIN_GRID: Judge = { name: "oneExit", signs: { ...OWN_SIGNS, "@": "S", "^": "E" } };

/** No sign marks the start or the exit. */
export const corners = (open: string, wall: string): Judge => ({
  name: "corners",
  signs: { "@": open, "^": open, ".": open, "#": wall },
});

export const isBaekjoon = (signs?: Signs): boolean => signs?.["@"] === "0" && signs["^"] === "1";

export const hasQuadrants = ({ name }: Judge): boolean => name === "quadrants" || name === "alphabet";

/** For each note of the reader's: our own signs for those that it quotes. */
const QUOTED: Record<string, (keyof Signs)[]> = {
  signs: ["@", "^"],
  "start-sign": ["@"],
  "exit-sign": ["^"],
  "wall-sign": ["#"],
  "ground-signs": [".", "#"],
};

/** The judge whose mazes are like this one: in its signs, and with keys, outer walls or several exits only if it has them. */
export function judgeOfExit(search: Search): Judge {
  const has = (note: string): boolean => search.notes.some(({ name }) => name === note);
  const signs = { ...OWN_SIGNS, ".": has("spaces-as-cells") ? " " : "." };
  for (const { name, quotes } of search.notes)
    for (const [at, sign] of QUOTED[name]?.entries() ?? []) signs[sign] = quotes[at];
  if (has("corners")) return corners(signs["."], signs["#"]);

  const rows = search.readInput() as string[];
  const cells = rows.join("");
  const own = [...new Set(cells.match(/[a-z]/g))].sort();
  const isUsual = own.length > 0 && own.every((key) => USUAL_KEYS.includes(key));
  // Beside the exit `E` there can be no key `e`.
  const taken = Object.values(signs).join("").toLowerCase();
  const keys = (isUsual ? [...USUAL_KEYS] : own).filter((key) => !taken.includes(key)).slice(0, USUAL_KEYS.length);
  const hasSeveral = isBaekjoon(signs) || cells.indexOf("^") !== cells.lastIndexOf("^");
  // Walls also keep a row of blanks from being an empty line.
  const isWalled =
    signs["."] === " " || /^#+$/.test(rows[0] + rows.at(-1) + rows.map((row) => row[0] + row.at(-1)).join(""));
  return { name: hasSeveral ? "severalExits" : isWalled ? "walledExit" : "oneExit", keys: keys.join(""), signs };
}

export const inSigns = (rows: string[], signs: Signs): string[] =>
  rows.map((row) => row.replace(/[@^.#]/g, (sign) => signs[sign as keyof Signs]));
