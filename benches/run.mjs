// `npm run bench -- [maze files]`. Prints Markdown tables; docs/performance.md explains them.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { setUpChromium } from "../scripts/setup.mjs";
import { root, Stop } from "../scripts/shell.mjs";
import { printReading } from "./reading.mjs";
import { printRules } from "./rules.mjs";
import { printSolving } from "./solve.mjs";
import { benchNatively, median, printTable, rowsOf } from "./tables.mjs";
import { lock, maze, vault } from "./textbook.mjs";

await import("../scripts/build.mjs");
setUpChromium();
/** @type {typeof import("../www/index.js")} */
const built = await import(pathToFileURL(join(root, "dist/index.js")).href);
const { measureFrames } = await import("./frames.mjs");
const { printPrograms } = await import("./programs.mjs");
const { printMutants } = await import("./mutants.mjs");
const { measureLimits } = await import("./limits.mjs");

/** @typedef {import("../www/types.js").Puzzle} Puzzle */

const example = (/** @type {string} */ name) => join(root, "www/page/examples", name);
const givenMazes = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
const largeMazes = [example("twenty-six-keys.txt"), ...givenMazes];

/** From exact input to result, with every layer and route kept. @param {Puzzle} puzzle @param {any} input @param {number} runs */
async function timeSearch(puzzle, input, runs) {
  const times = [];
  let result;
  do {
    const began = performance.now();
    const run = await built.search(puzzle, input, { until: puzzle === "vault" ? "end" : "goal" });
    result = run.finish();
    run.free();
    times.push(performance.now() - began);
  } while (times.length < runs);
  return { time: median(times), ...result };
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);

/** @type {[name: string, puzzle: "maze" | "vault" | "lock", input: any, rounds: number, atLeast: number, aim: number][]} */
const works = [
  ["maze, 30×30 with 6 keys", "maze", rowsOf(example("six-keys.txt")), 21, 25, 60],
  ...largeMazes.map(
    (path) => /** @type {(typeof works)[0]} */ ([`maze, ${basename(path)}`, "maze", rowsOf(path), 1, 50, 120]),
  ),
  ["vault, ulqzkmiv to the end", "vault", { passcode: "ulqzkmiv" }, 7, 30, 60],
  ["lock, 4 wheels", "lock", { target: "5555" }, 31, 25, 60],
  ["lock, 6 wheels", "lock", { target: "555555" }, 3, 60, 120],
];
const speeds = [];
for (const [name, puzzle, input, rounds, atLeast, aim] of works) {
  const { steps, visited } = await timeSearch(puzzle, input, rounds * 2);
  const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < rounds; round++) {
    ours.push((await timeSearch(puzzle, input, 5)).time);
    const began = performance.now();
    const baseline = { maze, vault, lock }[puzzle](input, { toEnd: puzzle === "vault" });
    theirs.push(performance.now() - began);
    if (baseline.steps !== steps || baseline.visited !== visited)
      throw new Stop(`The two searches disagree on ${name}.`);
  }
  speeds.push([
    name,
    visited,
    median(ours),
    median(theirs),
    `${(median(theirs) / median(ours)).toFixed(0)}×`,
    `${atLeast}×`,
    `${aim}×`,
  ]);
}
printTable(["wasm in Node", "states", "ms", "textbook, ms", "ratio", "at least", "aim"], speeds);

printTable(
  ["native", "ms", "pathfinding, ms", "ratio", "at least", "aim"],
  benchNatively("pathfinding", largeMazes).map(({ name, ours, theirs }) => [
    name,
    ours,
    theirs,
    `${(theirs / ours).toFixed(1)}×`,
    ...(name.startsWith("maze") ? ["8×", "15×"] : name.startsWith("lock") ? ["3×", "6×"] : ["1×", "1.3×"]),
  ]),
);

await printRules(built);
await printSolving(built, givenMazes.length ? givenMazes : [example("both-parts.txt"), ...largeMazes]);

/** An empty room with keys in its four corners. @param {number} side */
const room = (side) =>
  Array.from({ length: side }, (_, row) =>
    row === 0
      ? `a${".".repeat(side - 2)}b`
      : row === side - 1
        ? `c${".".repeat(side - 2)}d`
        : (row === side >> 1 ? "@" : ".").padEnd(side, "."),
  );
/** @type {[Puzzle, unknown, unknown][]} */
const sizes = [
  ["maze", room(160), room(506)],
  ["vault", { passcode: "ulqzkmiv" }, { passcode: "key453471" }],
  ["lock", { target: "55555" }, { target: "555555" }],
];
const scaling = [];
for (const [puzzle, small, large] of sizes) {
  const both = [await timeSearch(puzzle, small, 15), await timeSearch(puzzle, large, 7)];
  scaling.push([puzzle, ...both.flatMap(({ time, visited }) => [visited, (time * 1e6) / visited])]);
}
printTable(["time per state", "states at 1×", "ns", "states at 10×", "ns"], scaling);

printTable(
  [
    "in Chromium",
    "states",
    "ready, ms",
    "longest task, ms",
    "seek, median ms",
    "seek, 95th percentile",
    "wasm bytes a state",
  ],
  await measureFrames([
    ...largeMazes.flatMap(
      (path) =>
        /** @type {Parameters<typeof measureFrames>[0]} */ ([
          [`maze, ${basename(path)}`, "maze", readFileSync(path, "utf8")],
          ["the same, as a stack", "maze", readFileSync(path, "utf8"), { show: "default stack" }],
        ]),
    ),
    ...givenMazes.map(
      (path) =>
        /** @type {[string, string, string]} */ ([`robots, ${basename(path)}`, "robots", readFileSync(path, "utf8")]),
    ),
    ["vault, key453471", "vault", "key453471"],
    ["lock, 6 wheels", "lock", "555555"],
  ]),
);

printTable(
  [
    "on the site",
    "status",
    "states",
    "reading, ms",
    "ready, ms",
    "longest task after reading, ms",
    "slowest seek, ms",
    "wasm, MiB",
    "JS heap, MiB",
    "both",
  ],
  await measureLimits(),
);

await printReading(built);
await printPrograms();
await printMutants();
