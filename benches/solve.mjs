// `solve` against our own layers, in wasm and natively.
import { basename } from "node:path";
import { Stop } from "../scripts/shell.mjs";
import { benchNatively, median, printTable, rowsOf } from "./tables.mjs";

const ROUNDS = 5;
/** So many calls come first, untimed, so that the optimizer has seen the code. */
const WARMING = 20;

/** @typedef {typeof import("../www/index.js")} Package */

/** The two take turns. @param {Package} built @param {"maze" | "robots"} puzzle @param {string} path */
async function compare({ search, solve }, puzzle, path) {
  const rows = rowsOf(path);
  const [solving, searching] = /** @type {number[][]} */ ([[], []]);
  for (let call = 0; call < WARMING; call++) await solve(puzzle, rows);
  for (let round = 0; round < ROUNDS; round++) {
    const began = performance.now();
    const { steps } = await solve(puzzle, rows);
    const solved = performance.now();
    const run = await search(puzzle, rows);
    const result = run.finish();
    run.free();
    solving.push(solved - began);
    searching.push(performance.now() - solved);
    if (result.status !== "limit" && result.steps !== steps) throw new Stop(`The two disagree on ${path}.`);
  }
  return { name: `${puzzle}, ${basename(path)}`, ours: median(solving), theirs: median(searching) };
}

/** @param {Package} built @param {string[]} paths */
export async function printSolving(built, paths) {
  const native = benchNatively("solve", paths);
  const rows = [];
  for (const puzzle of /** @type {const} */ (["maze", "robots"])) {
    const ratios = /** @type {number[][]} */ ([[], []]);
    for (const path of paths) {
      const wasm = await compare(built, puzzle, path);
      const both = [wasm, ...native.filter(({ name }) => name === wasm.name)];
      for (const [side, { ours, theirs }] of both.entries()) ratios[side].push(theirs / ours);
      rows.push([wasm.name, ...both.flatMap(({ ours, theirs }) => [ours, theirs, `${(theirs / ours).toFixed(0)}×`])]);
    }
    rows.push([`${puzzle}, median`, ...ratios.flatMap((side) => ["", "", `${median(side).toFixed(0)}×`])]);
  }
  printTable(["`solve`", "wasm, ms", "layers, ms", "ratio", "native, ms", "layers, ms", "ratio"], rows);
}
