// Whose inputs a program is given, and in which signs.
import type { Search } from "./search.js";

/** What stands for each of our own signs. */
export type Signs = Record<"@" | "^" | "." | "#", string>;

export interface Judge {
  /**
   * `usual` is LeetCode, or for the vault Advent of Code. Then come that one's mazes: of one part, of two, and of two with
   * all 26 keys. The others are mazes with one exit, with several, or from the first cell to the last.
   */
  name: "usual" | "advent" | "quadrants" | "alphabet" | "exit" | "exits" | "corners";
  /** The keys that a maze with an exit may have. */
  keys?: string;
  signs?: Signs;
}

const OWN_SIGNS: Signs = { "@": "@", "^": "^", ".": ".", "#": "#" };
const USUAL_KEYS = "abcdef";

export const USUAL: Judge = { name: "usual" };
export const ANY_EXITS: Judge = { name: "exits", keys: USUAL_KEYS, signs: OWN_SIGNS };
export const BAEKJOON: Judge = { ...ANY_EXITS, signs: { ...OWN_SIGNS, "@": "0", "^": "1" } };
export const PLAIN_GRID: Judge = { name: "exit", signs: { ...OWN_SIGNS, "@": "S", "^": "E" } };

export const hasQuadrants = ({ name }: Judge): boolean => name === "quadrants" || name === "alphabet";

/** For each note of the reader's: our own signs for those that it quotes. */
const QUOTED: Record<string, (keyof Signs)[]> = {
  signs: ["@", "^"],
  "start-sign": ["@"],
  "exit-sign": ["^"],
  "wall-sign": ["#"],
  "ground-signs": [".", "#"],
};

/** The judge whose mazes are like this one: in its signs, and with keys or several exits only if it has them. */
export function judgeOfExit(search: Search): Judge {
  const has = (note: string): boolean => search.notes.some(({ name }) => name === note);
  const signs = { ...OWN_SIGNS, ".": has("spaces-as-cells") ? " " : "." };
  for (const { name, quotes } of search.notes)
    for (const [at, sign] of QUOTED[name]?.entries() ?? []) signs[sign] = quotes[at];
  if (has("corners")) return { name: "corners", signs: { ...signs, "@": signs["."], "^": signs["."] } };

  const cells = (search.readInput() as string[]).join("");
  const own = [...new Set(cells.match(/[a-z]/g))].sort();
  const isUsual = own.length > 0 && own.every((key) => USUAL_KEYS.includes(key));
  // Beside the exit `E` there can be no key `e`.
  const taken = Object.values(signs).join("").toLowerCase();
  const keys = (isUsual ? [...USUAL_KEYS] : own).filter((key) => !taken.includes(key)).slice(0, USUAL_KEYS.length);
  const hasSeveral = signs["@"] === "0" || cells.indexOf("^") !== cells.lastIndexOf("^");
  return { name: hasSeveral ? "exits" : "exit", keys: keys.join(""), signs };
}

export const inSigns = (rows: string[], signs: Signs): string[] =>
  rows.map((row) => row.replace(/[@^.#]/g, (sign) => signs[sign as keyof Signs]));
