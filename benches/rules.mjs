// The 8-puzzle as rules of your own, against a plain loop over a Map with the same rules.
import { Stop } from "../scripts/shell.mjs";
import { median, printTable } from "./tables.mjs";

const ROUNDS = 7;
const STATES = 181_440;
/** For each place of the gap, the places from which a tile can slide into it. */
const BESIDE = Array.from({ length: 9 }, (_, gap) =>
  [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1].filter((at) => at >= 0 && at < 9),
);

/** @template Tile @param {Tile[]} tiles @param {Tile} blank @returns {[string, Tile[]][]} */
function slides(tiles, blank) {
  const gap = tiles.indexOf(blank);
  return BESIDE[gap].map((at) => {
    const next = tiles.slice();
    [next[gap], next[at]] = [next[at], blank];
    return ["slide", next];
  });
}

/** @typedef {import("../www/types.js").Rules<any>} Rules */
const start = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/** Each with the key that the plain loop takes. @type {[string, Rules, (state: any) => string][]} */
const WAYS = [
  [
    "strings",
    { start: start.join(""), moves: (tiles) => slides([...tiles], "0").map(([move, next]) => [move, next.join("")]) },
    (tiles) => tiles,
  ],
  [
    "arrays, with name",
    { start, moves: (tiles) => slides(tiles, 0), name: (tiles) => tiles.join("") },
    (tiles) => tiles.join(""),
  ],
  ["arrays", { start, moves: (tiles) => slides(tiles, 0) }, (tiles) => tiles.join()],
];

/** @param {Rules} rules @param {(state: any) => string} keyOf */
function plainLoop({ start, moves }, keyOf) {
  const parents = new Map([[keyOf(start), start]]);
  const queue = [start];
  for (const state of queue) {
    for (const [, next] of moves(state)) {
      const key = keyOf(next);
      if (parents.has(key)) continue;
      parents.set(key, state);
      queue.push(next);
    }
  }
  return parents.size;
}

/** @param {typeof import("../www/index.js")} built */
export async function printRules({ search }) {
  const table = [];
  for (const [name, rules, keyOf] of WAYS) {
    const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
      const began = performance.now();
      const run = await search(rules);
      const { visited } = run.finish();
      run.free();
      const between = performance.now();
      const size = plainLoop(rules, keyOf);
      ours.push(between - began);
      theirs.push(performance.now() - between);
      if (visited !== STATES || size !== STATES) throw new Stop(`The two searches disagree on ${name}.`);
    }
    table.push([name, median(ours), median(theirs), median(ours) / median(theirs), "1.5"]);
  }
  printTable(["the 8-puzzle, as", "ms", "plain loop, ms", "ratio", "at most"], table);
}
