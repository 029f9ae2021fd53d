import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** Runs in a process whose wasm memory is small. */
async function fillMemory(entry, puzzle, input, finishes) {
  const { search, FrontierError } = await import(entry);
  const runs = [];
  const refusals = new Set();
  for (let failures = 0; failures < 50; ) {
    try {
      runs.push(await search(puzzle, input));
      if (finishes) runs.at(-1).finish();
    } catch (error) {
      failures++;
      refusals.add(error instanceof FrontierError ? error.code : String(error));
    }
  }
  for (const run of runs) run.free();
  const { steps } = (await search("lock", "555555")).finish();
  console.log(JSON.stringify({ refusals: [...refusals], opened: runs.length > 0, steps }));
}

for (const [name, ...work] of [
  ["locks", '"lock"', '"555555"', false],
  ["finished locks", '"lock"', '"555555"', true],
  ["large mazes", '"maze"', '["@".padEnd(1000, "."), ...Array(999).fill(".".repeat(1000))]', false],
  ["ragged mazes", '"maze"', '["@".padEnd(1000, "."), ...Array(999).fill(".")].reverse()', false],
]) {
  test(`memory that is full of ${name} is a FrontierError, and free() makes room again`, () => {
    const entry = JSON.stringify(new URL("../../dist/index.js", import.meta.url));
    const program = `await (${fillMemory})(${entry}, ${work.join(", ")})`;
    const flags = ["--wasm-max-mem-pages=1600", "--input-type=module", "--eval", program];
    const outcome = JSON.parse(execFileSync(process.execPath, flags, { timeout: 120_000 }));
    assert.deepEqual(outcome, { refusals: ["too-large"], opened: true, steps: 30 });
  });
}
