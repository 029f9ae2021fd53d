// What a run can be asked besides its layers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FrontierError, search } from "bfs-frontier";

const MAZE = "@.a..\n###.#\nb.A.B";
const SAMPLES = [
  ["maze", ["@...a", ".###A", "b.BCc"]],
  ["vault", { passcode: "key2728" }],
  ["lock", { target: "092", start: "150", deadends: ["091", "050"] }],
];

test("input is the pasted puzzle as exact data, which searches the same", async () => {
  for (const [puzzle, text, input] of [
    ["maze", 'grid = ["@.a", "#"]', ["@.a", "###"]],
    ["vault", "Your puzzle input is hijkl.", { passcode: "hijkl" }],
    ["lock", "[21, 01], 02", { target: "02", deadends: ["21", "01"], start: "00" }],
  ]) {
    const run = await search(puzzle, text);
    assert.deepEqual(run.input, input);
    assert.deepEqual((await search(puzzle, run.input)).finish(), run.finish());
  }
});

test("find, parentOf and neighbours agree with the layers, even while those are being searched", async () => {
  for (const [puzzle, input] of SAMPLES) {
    const run = await search(puzzle, input, { until: "end" });
    const seen = new Set();
    let children = [];
    for (const layer of run) {
      const { depth } = layer;
      const states = layer.states();
      const parented = states.map((state, index) => ({ state, parent: run.parentOf(depth, index) }));
      assert.deepEqual(parented, depth ? children : [{ state: states[0], parent: null }]);
      for (const state of states) seen.add(JSON.stringify(state));
      children = [];
      for (const [index, state] of states.entries()) {
        assert.deepEqual(run.find(state), { depth, index });
        for (const next of run.neighbours(depth, index)) {
          if (["wall", "door", "dead"].includes(next.verdict)) continue;
          assert.equal(next.verdict === "seen", seen.has(JSON.stringify(next.state)));
          if (next.verdict !== "seen") children.push({ state: next.state, parent: index });
          seen.add(JSON.stringify(next.state));
        }
      }
    }
    assert.deepEqual([children, seen.size], [[], run.result.visited]);
  }
});

test("neighbours gives each move, where it points, and what stops it", async () => {
  const run = await search("maze", "@A\na#");
  run.finish();
  assert.deepEqual(run.neighbours(0, 0), [
    { move: "U", state: null, verdict: "wall" },
    { move: "D", state: { row: 1, col: 0, keys: "a" }, verdict: "goal" },
    { move: "L", state: null, verdict: "wall" },
    { move: "R", state: { row: 0, col: 1, keys: "" }, verdict: "door" },
  ]);
  assert.deepEqual(run.neighbours(1, 0), []);
  const lock = await search("lock", "[1], 8");
  lock.next();
  assert.deepEqual(lock.neighbours(0, 0), [
    { move: "1+", state: { code: "1" }, verdict: "dead" },
    { move: "1-", state: { code: "9" }, verdict: "new" },
  ]);
});

test("find gives null for what is not in a finished layer, and refuses what is no state", async () => {
  const [maze, vault, lock] = await Promise.all([
    search("maze", MAZE),
    search("vault", "hijkl"),
    search("lock", "[01], 02"),
  ]);
  assert.equal(maze.find({ row: 0, col: 0, keys: "" }), null);
  for (const run of [maze, vault, lock]) run.finish();
  assert.deepEqual(maze.find({ row: 2, col: 0, keys: "ba" }), { depth: 8, index: 0 });
  assert.deepEqual(vault.find({ path: "DU" }), { depth: 2, index: 0 });
  const absent = [
    ...[-1, 0.5, 5, 2 ** 32, Number.NaN].map((col) => [maze, { row: 0, col, keys: "" }]),
    ...["b", "z", "ai", "A"].map((keys) => [maze, { row: 0, col: 0, keys }]),
    [maze, { row: 1, col: 0, keys: "" }],
    ...["U", "R", "x"].map((path) => [vault, { path }]),
    [vault, { row: 3, col: 0, path: "D" }],
    ...["01", "55", "2", "002", "+2", ""].map((code) => [lock, { code }]),
  ];
  for (const [run, state] of absent) assert.equal(run.find(state), null, JSON.stringify(state));
  for (const [run, state] of [
    [maze, null],
    [maze, { row: 0, col: 0, keys: 0 }],
    [maze, { row: "0", col: 0, keys: "" }],
    [vault, "DU"],
    [lock, { code: 2 }],
  ]) {
    assert.throws(
      () => run.find(state),
      (error) => error instanceof FrontierError && error.code === "invalid-option" && /state is \{/.test(error.message),
    );
  }
});

test("arrays holds the layer's states, and stays whole when the memory grows or is freed", async () => {
  const letters = (mask) => [..."abc"].filter((_, bit) => mask & (2 ** bit)).join("");
  const stateAt = {
    maze: ({ row, col, keys }, at) => ({ row: row[at], col: col[at], keys: letters(keys[at]) }),
    vault: ({ row, col, path }, at) => ({
      row: row[at],
      col: col[at],
      path: String.fromCharCode(...path.subarray(5 * at, 5 * at + 5)),
    }),
    lock: ({ code }, at) => ({ code: String(code[at]).padStart(3, "0") }),
  };
  for (const [puzzle, input] of SAMPLES) {
    const run = await search(puzzle, input);
    run.finish();
    const layer = run.layer(5);
    for (const array of Object.values(layer.arrays())) array.fill(9);
    const [arrays, states] = [layer.arrays(), layer.states()];
    run.free();
    (await search("lock", "555555")).finish();
    assert.deepEqual(
      states.map((_, at) => stateAt[puzzle](arrays, at)),
      states,
    );
    assert.throws(() => layer.arrays(), /freed/);
  }
});

test("a place that does not exist is a RangeError, and a freed run says so", async () => {
  const run = await search("maze", MAZE);
  run.finish();
  for (const method of ["parentOf", "neighbours"]) {
    for (const bad of [-1, 9, 0.5, 2 ** 32, "0"]) {
      assert.throws(() => run[method](bad, 0), RangeError);
      assert.throws(() => run[method](1, bad), RangeError);
    }
  }
  run.free();
  for (const call of [() => run.parentOf(0, 0), () => run.neighbours(0, 0), () => run.find({}), () => run.input]) {
    assert.throws(call, /freed/);
  }
});

test("find gives the same before and after it has built its index", async () => {
  for (const [puzzle, input] of [
    ["maze", readFileSync(new URL("../../www/page/examples/six-keys.txt", import.meta.url))],
    ["vault", "ulqzkmiv"],
    ["lock", "55555"],
  ]) {
    const run = await search(puzzle, input, { until: "end" });
    assert(run.finish().visited > 10_000);
    for (let call = 0; call < 200; call++) {
      const { depth, size, states } = run.layer((call * 37) % run.layerCount);
      assert.deepEqual(run.find(states()[call % size]), { depth, index: call % size });
    }
    run.free();
  }
});

test("what a caller gets is its own", async () => {
  const run = await search("lock", "[55], 12");
  run.finish().moves.reverse();
  run.result.moves.length = 0;
  run.result.steps = 7;
  run.input.deadends.push("01");
  assert.deepEqual([run.result.steps, run.result.moves, run.input.deadends], [3, ["1+", "2+", "2+"], ["55"]]);
});

test("100,000 small runs that are never freed take little memory, even if they are asked for a state", () => {
  const program = `
    const { Instance } = WebAssembly;
    let memory;
    WebAssembly.Instance = class extends Instance {
      constructor(...args) {
        super(...args);
        memory = this.exports.memory;
      }
    };
    const { search } = await import("bfs-frontier");
    const runs = [];
    while (runs.length < 100_000) {
      const run = await (runs.length % 100 ? search("maze", ${JSON.stringify(MAZE)}) : search("lock", "000001"));
      runs.push(run);
      const { steps } = run.finish();
      if (run.find(run.pathTo(steps, 0).at(-1)).depth !== steps) break;
    }
    console.log(JSON.stringify([runs.length, memory.buffer.byteLength / runs.length]));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], { timeout: 120_000 });
  const [count, bytesEach] = JSON.parse(printed);
  assert.equal(count, 100_000);
  assert(bytesEach < 3000, `${bytesEach} bytes each`);
});

test("importing the element on a server does not make it look like a browser", async () => {
  await import("bfs-frontier/element");
  assert.deepEqual([globalThis.customElements, globalThis.HTMLElement], [undefined, undefined]);
});
