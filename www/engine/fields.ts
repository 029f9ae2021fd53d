// Cuts a line that a program has shown into its fields, with a space between two. The crate never sees the line itself:
// it only chooses which fields hold the state, by how the states then follow each other.
import type { Search } from "./search.js";

/** A set's size as JavaScript prints it, a number perhaps after Python's `0b`, or a word that may be a label. */
const MAZE_FIELD = /[A-Za-z]*Set\(\d+|(?:0b(?=[01]))?(?<number>\d+)|(?<word>[A-Za-z]+)(?<label>["' ]*[:=])?/g;
/** In `1-0` the dash is no minus. */
const ENDS_IN_MINUS = /(^|[^\p{L}\p{N}])-$/u;
/** These could be spelt from the keys of a large maze. */
const NOT_KEYS = /^(set|frozenset|keys?|mask|row|col|steps|none|null|state|visit)$/i;
const WHOLE_NUMBER = /^[+-]?\d+$/;

/** The stretches of a line between the signs that only keep things apart. */
const wordsOf = (line: string): string[] => line.split(/[\s,;=|()[\]{}"'`]+/).filter(Boolean);

/** The numbers, and the words that could be keys: `steps=3 at 1-0 {'a'}` gives `3 at 1 0 a`. */
function mazeFields(line: string): string[] {
  return [...line.matchAll(MAZE_FIELD)].flatMap(({ index, groups: { number, word, label } = {} }) => {
    if (number) return ENDS_IN_MINUS.test(line.slice(Math.max(0, index - 2), index)) ? `-${number}` : number;
    if (!word) return [];
    if (/^(true|false)$/i.test(word)) return /^t/i.test(word) ? "1" : "0";
    return label || NOT_KEYS.test(word) ? [] : word;
  });
}

/** The words that have digits, without a label that is joined on, as in `code:0201`. */
const lockFields = (line: string): string[] =>
  wordsOf(line)
    .map((word) => word.replace(/^[^\d:]+:/, ""))
    .filter((word) => /\d/.test(word));

/** The path as `DDR` or `["D", "D", "R"]` have it, and then as the hashed text does. A `?` stands for none. */
function vaultFields(line: string, passcode: string): string[] {
  const words = wordsOf(line).flatMap((word) => word.split(":"));
  const path = words.filter((word) => /^[UDLR]+$/.test(word)).join("");
  // A line without a path is the start if it has an empty text, or else nothing but zeros and ones.
  const isBare = words.every((word) => WHOLE_NUMBER.test(word) || word === "start") || /[:=]$/.test(line);
  const isStart = /''|""/.test(line) || (isBare && !words.some((word) => WHOLE_NUMBER.test(word) && Number(word) > 1));
  const at = line.indexOf(passcode);
  return [path || isStart ? path : "?", at < 0 ? "?" : line.slice(at + passcode.length).split(/[^UDLR]/, 1)[0]];
}

/** `search` is that of the input that the program ran on. */
export function fieldCutter(search: Search): (line: string) => string {
  const { puzzle } = search;
  if (puzzle !== "vault") return (line) => (puzzle === "lock" ? lockFields : mazeFields)(line).join(" ");
  const { passcode } = search.readInput() as { passcode: string };
  return (line) => vaultFields(line, passcode).join(" ");
}
