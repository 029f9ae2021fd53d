// What the benchmarks share: reading mazes, running the native ones, and printing Markdown.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { root, Stop } from "../scripts/shell.mjs";

export const rowsOf = (/** @type {string} */ path) => readFileSync(path, "utf8").trim().split(/\r?\n/);

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {string[]} head @param {(string | number)[][]} rows */
export function printTable(head, rows) {
  const cell = (/** @type {string | number} */ value) =>
    typeof value === "string"
      ? value
      : value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
  console.log(
    `\n${[head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n")}`,
  );
}

/** Each line that it prints has a name and two times. @param {string} bench @param {string[]} files */
export function benchNatively(bench, files) {
  const native = spawnSync("cargo", ["bench", "--quiet", "--bench", bench, "--", ...files], {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 20 * 60_000,
  });
  if (native.status !== 0) throw new Stop("The native benchmark failed.");
  const lines = native.stdout.trim().split("\n");
  return lines
    .map((line) => line.split("\t"))
    .map(([name, ours, theirs]) => ({ name, ours: Number(ours), theirs: Number(theirs) }));
}
