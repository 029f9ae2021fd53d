// The time to read a text, and one of four times its length. In linear time the ratio is about 4.
import { median, printTable } from "./tables.mjs";

const rows = (/** @type {number} */ count) => ["@a".padEnd(1000, "."), ...Array(count - 1).fill("#.".repeat(500))];
const codes = (/** @type {number} */ count) => Array.from({ length: count }, (_, at) => String(100_000 + at));

/** Each text at a scale of 1 or 4. @type {[string, import("../www/types.js").Puzzle, (scale: number) => string][]} */
const TEXTS = [
  ["a million cells, as rows", "maze", (scale) => rows(250 * scale).join("\n")],
  ["the same, as a matrix", "maze", (scale) => JSON.stringify(rows(250 * scale).map((row) => [...row]))],
  ["400,000 dead ends", "lock", (scale) => `${JSON.stringify(codes(100_000 * scale))}\n"055555"`],
  ["2,800 lines of code", "lock", (scale) => `${'dead.add(code[0] + "1") # why\n'.repeat(700 * scale)}f([], "02")`],
  ["12,000 lone quotes", "lock", (scale) => "\\“ 'a ".repeat(3000 * scale)],
  ["10,000 cases", "exit", (scale) => "1 3\n*.X\n\n".repeat(2500 * scale)],
];

/** @param {typeof import("../www/index.js")} built */
export async function printReading({ search }) {
  /** A refusal counts as a reading. @param {import("../www/types.js").Puzzle} puzzle @param {string} text */
  async function time(puzzle, text) {
    const times = [];
    while (times.length < 5) {
      const began = performance.now();
      const run = await search(puzzle, text).catch(() => undefined);
      times.push(performance.now() - began);
      run?.free();
    }
    return median(times);
  }
  const table = [];
  for (const [name, puzzle, textAt] of TEXTS) {
    const [quarter, whole] = [await time(puzzle, textAt(1)), await time(puzzle, textAt(4))];
    table.push([name, quarter, whole, whole / quarter]);
  }
  printTable(["reading", "a quarter, ms", "all, ms", "ratio"], table);
}
