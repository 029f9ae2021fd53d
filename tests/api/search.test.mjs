import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FrontierError, search, solve } from "bfs-frontier";
import { lock, maze, vault } from "../../benches/textbook.mjs";

const MAZE = "@.a..\n###.#\nb.A.B";
const refused = (promise, code, more = {}) =>
  assert.rejects(promise, (error) => {
    assert(error instanceof FrontierError && error instanceof Error);
    assert.deepEqual(
      { code: error.code, ...Object.fromEntries(Object.keys(more).map((key) => [key, error[key]])) },
      { code, ...more },
    );
    return true;
  });

test("a run searches nothing until asked, resumes after break, and stays done", async () => {
  const run = await search("maze", MAZE);
  assert.deepEqual(run.result, { status: "running", steps: null, moves: null, longest: null, visited: 0 });
  for (const layer of run) if (layer.depth === 2) break;
  assert.equal(run.layerCount, 3);
  const third = run.next().value;
  assert.deepEqual(run.finish(), { status: "found", steps: 8, moves: [..."RRRDDLLL"], longest: null, visited: 12 });
  assert.deepEqual(
    [...run].map((layer) => layer.depth),
    [4, 5, 6, 7, 8],
  );
  assert.deepEqual(run.next(), { done: true, value: undefined });
  assert.deepEqual(third.states(), [
    { row: 0, col: 1, keys: "a" },
    { row: 0, col: 3, keys: "a" },
  ]);
  assert.deepEqual(run.pathTo(8, 0).at(-1), { row: 2, col: 0, keys: "ab" });
});

test("every layer of each puzzle is the textbook's, in order", async () => {
  const letters = (mask) => [..."abc"].filter((_, bit) => (mask >> bit) & 1).join("");
  for (const [puzzle, input, asState] of [
    ["maze", ["@...a", ".###A", "b.BCc"], ([row, col, mask]) => ({ row, col, keys: letters(mask) })],
    ["vault", { passcode: "ihgpwlah" }, (state) => state],
    ["lock", { target: "092", start: "150", deadends: ["050", "091"] }, (code) => ({ code })],
  ]) {
    const run = await search(puzzle, input, { until: "end" });
    const onLayer = (states) => assert.deepEqual(run.next().value.states(), states.map(asState));
    const expected = { maze, vault, lock }[puzzle](input, { toEnd: true, onLayer });
    assert(run.next().done);
    const { steps, longest, visited } = run.result;
    assert.deepEqual({ steps, longest, visited }, expected);
  }
});

test("advance pauses inside a layer", async () => {
  const run = await search("lock", "555555");
  let calls = 0;
  while (run.advance(0)) calls++;
  assert(calls > 10 * run.layerCount);
  assert.equal(run.result.steps, 30);
});

test("a limit keeps the route and the finished layers", async () => {
  const run = await search("vault", "ihgpwlah", { until: "end", maxStates: 500 });
  const { status, steps, moves, longest, visited } = run.finish();
  assert.deepEqual([status, steps, moves.join(""), longest], ["limit", 6, "DDRRRD", null]);
  assert.equal(
    [...run].reduce((sum, layer) => sum + layer.states().length, 0),
    visited,
  );
  assert(visited <= 500);
});

test("a room of a million cells with 26 loose keys reaches the limit inside 512 MiB", async () => {
  const { Instance } = WebAssembly;
  for (const spread of [1, 37]) {
    const rows = Array.from({ length: 1000 }, () => Array(1000).fill("."));
    for (const [at, square] of [..."@abcdefghijklmnopqrstuvwxyz"].entries())
      rows[(at * spread) % 1000][(at * at * spread) % 997] = square;
    // A fresh copy of the engine, so that its memory is this search's alone.
    let memory;
    WebAssembly.Instance = class extends Instance {
      constructor(...args) {
        super(...args);
        memory = this.exports.memory;
      }
    };
    const script = readFileSync(new URL("../../dist/bfs-frontier.js", import.meta.url), "utf8");
    const fresh = new Function(`${script}; return BfsFrontier`)();
    const run = await fresh.search("maze", rows.map((row) => row.join("")).join("\n"));
    WebAssembly.Instance = Instance;
    assert.deepEqual([run.finish().status, run.result.steps], ["limit", null]);
    assert(memory.buffer.byteLength <= 512 << 20, `${memory.buffer.byteLength} bytes`);
    assert.equal(run.pathTo(run.layerCount - 1, 0).length, run.layerCount);
  }
});

test("free is safe twice, and leaves only the result", async () => {
  const [run, other] = [await search("maze", MAZE), await search("lock", "12")];
  const layer = run.next().value;
  run.finish();
  run.free();
  run.free();
  assert.equal(run.result.steps, 8);
  for (const call of [
    () => run.next(),
    () => run.finish(),
    () => run.advance(1),
    () => run.layer(0),
    () => run.pathTo(0, 0),
    () => layer.states(),
  ]) {
    assert.throws(call, (error) => error.constructor === Error && /freed/.test(error.message));
  }
  assert.deepEqual(other.finish().moves, ["1+", "2+", "2+"]);
});

test("bad arguments are refused by name", async () => {
  await refused(search("toString", MAZE), "invalid-option");
  for (const options of [
    null,
    { until: "never" },
    { limit: 1 },
    { mistake: "no-wraparound" },
    ...[0, -1, 1.5, "9", Number.NaN, Infinity].map((maxStates) => ({ maxStates })),
  ]) {
    await refused(search("maze", MAZE, options), "invalid-option");
  }
  for (const [puzzle, input] of [
    ["maze", 7],
    ["maze", []],
    ["maze", ["@", 1]],
    ["maze", null],
    ["vault", { passcode: "" }],
    ["lock", { target: 202 }],
    ["lock", { target: "" }],
    ["lock", { target: "1", deadEnds: ["2"] }],
    ["lock", { target: "1", deadends: "2" }],
    ["vault", Uint8Array.of(0x89, 0x50)],
  ]) {
    await refused(search(puzzle, input), "invalid-input");
  }
  await refused(search("maze", "@.a\n#?#"), "invalid-input", { line: 2, column: 2 });
  await refused(search("maze", 'target = "0202"'), "invalid-input", { puzzle: "lock" });
  await refused(search("vault", "x".repeat(9 << 20)), "too-large");
  const run = await search("maze", MAZE, { maxStates: 2 ** 32 + 1 });
  assert.equal(run.finish().steps, 8);
  for (const bad of [-1, 9, 0.5, 2 ** 32, Number.NaN, "0"]) {
    assert.throws(() => run.layer(bad), RangeError);
    assert.throws(() => run.pathTo(0, bad), RangeError);
  }
});

test("notes have a code and a sentence", async () => {
  const { notes } = await search("maze", "@.a\n#");
  assert.deepEqual(notes, [
    { code: "uneven-rows", message: "Line 2, column 1: The rows differ in length. What is missing was read as wall." },
  ]);
});

test("each mistake gives its known wrong answer", async () => {
  const aoc = [
    "########################",
    "#f.D.E.e.C.b.A.@.a.B.c.#",
    "######################.#",
    "#d.....................#",
    "########################",
  ];
  for (const [puzzle, input, mistake, field, right, wrong] of [
    ["maze", ["@...a", ".###A", "b.BCc"], "visited-ignores-keys", "steps", 10, -1],
    ["maze", aoc, "nearest-key-first", "steps", 86, 114],
    ["vault", "kglvqrro", "visited-rooms", "steps", 12, -1],
    ["vault", "ihgpwlah", "hash-drops-zeros", "longest", 370, 112],
    ["lock", "0009", "no-wraparound", "steps", 1, 9],
    ["lock", { deadends: ["0000"], target: "8888" }, "dead-start-ignored", "steps", -1, 8],
  ]) {
    const answer = async (options) => (await search(puzzle, input, { until: "end", ...options })).finish()[field];
    assert.deepEqual([await answer({}), await answer({ mistake })], [right, wrong], mistake);
  }
});

test("solve gives the notes, and a refusal gives readings that can be solved", async () => {
  const { steps, notes } = await solve("exit", "Input: grid = [[0,1],[0,0]]\nOutput: 2");
  assert.deepEqual([steps, notes.map(({ code }) => code)], [2, ["ground-signs", "corners"]]);
  assert.match(notes[1].message, /four directions/);
  const error = await solve("maze", '["@.a"]\n["@..b"]').catch((error) => error);
  assert.equal(error.code, "ambiguous-input");
  assert.deepEqual(error.readings, [
    { input: "@.a", line: 1, column: 3 },
    { input: "@..b", line: 2, column: 3 },
  ]);
  assert.equal((await solve("maze", error.readings[1].input)).steps, 3);
  assert.deepEqual((await solve("maze", "").catch((error) => error)).readings, []);
});
