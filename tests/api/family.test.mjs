// `solve`, and the maze with an exit and the robots, as programs use them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { search, solve } from "bfs-frontier";

const LARGE = readFileSync(new URL("../../www/page/examples/twenty-six-keys.txt", import.meta.url));
const WAITING = ["@.A.b", "#####", "@...a"];

test("solve answers every puzzle from any form of input, with nothing but the answer and the notes", async () => {
  assert.deepEqual(await solve("maze", "@.a..\n###.#\nb.A.B"), {
    status: "found",
    steps: 8,
    moves: [..."RRRDDLLL"],
    notes: [],
  });
  assert.deepEqual(await solve("maze", ["@."]), { status: "found", steps: 0, moves: [], notes: [] });
  const { notes, ...answer } = await solve("exit", "1 3\n*#X");
  assert.deepEqual(
    [answer, notes.map(({ code }) => code)],
    [{ status: "unreachable", steps: -1, moves: null }, ["signs"]],
  );
  assert.deepEqual(await solve("exit", ["@.a"]), { status: "unreachable", steps: -1, moves: null, notes: [] });
  assert.equal((await solve("robots", WAITING)).moves.join(" "), "2R 2R 2R 2R 1R 1R 1R 1R");
  assert.equal((await solve("vault", "ihgpwlah")).moves.join(""), "DDRRRD");
  assert.equal((await solve("lock", { target: "555555" })).steps, 30);
  const run = await search("maze", new Uint8Array(LARGE));
  assert.equal((await solve("maze", new Uint8Array(LARGE))).steps, run.finish().steps);
  run.free();
});

test("solve keeps its limit, and refuses what search refuses and the options that it has no use for", async () => {
  const unknown = { status: "limit", steps: null, moves: null, notes: [] };
  assert.deepEqual(await solve("maze", String(LARGE), { maxStates: 10 }), unknown);
  assert.deepEqual(await solve("lock", "5555", { maxStates: 10 }), unknown);
  await assert.rejects(solve("maze", "@.^"), { code: "invalid-input", puzzle: "exit", line: 1, column: 3 });
  await assert.rejects(solve("maze", WAITING), { code: "ambiguous-input", puzzle: "robots" });
  await assert.rejects(solve("robots", { rows: WAITING }), { code: "invalid-input", message: /array of strings/ });
  for (const options of [{ maxStates: 0 }, { mistake: "nearest-key-first" }, { until: "end" }, null]) {
    await assert.rejects(solve("maze", "@a", options), { code: "invalid-option" });
  }
});

test("a short solve waits for no turn of the event loop, and a long one gives it some", async () => {
  let hasTicked = false;
  setTimeout(() => {
    hasTicked = true;
  });
  await solve("vault", "hijkl");
  assert(!hasTicked);
  const room = ["@abcdefg", "hijklmno", "pqrstuvw", "xyz.....", "ZYXWVUTS"].map((row) => row.padEnd(200, "."));
  await solve("maze", [...room, ...Array(995).fill(".".repeat(200))], { maxStates: 100_000 });
  assert(hasTicked);
});

test("the robots' states, arrays, neighbours and paths are in the documented shapes", async () => {
  const run = await search("robots", WAITING);
  const at = (first, second, walker, keys = "") => ({
    robots: [
      { row: 0, col: first },
      { row: 2, col: second },
    ],
    walker,
    keys,
  });
  run.finish();
  assert.deepEqual(run.layer(0).states(), [at(0, 0, null)]);
  assert.deepEqual(run.layer(1).states(), [at(1, 0, 1), at(0, 1, 2)]);
  const arrays = Object.entries(run.layer(1).arrays()).map(([name, values]) => [name, [...values]]);
  assert.deepEqual(Object.fromEntries(arrays), { row: [0, 2, 0, 2], col: [1, 0, 0, 1], walker: [1, 2], keys: [0, 0] });
  assert.equal(run.neighbours(0, 0).length, 8);
  assert.deepEqual(run.neighbours(1, 0).at(-1), { move: "1R", state: at(2, 0, 1), verdict: "door" });
  const pickUp = run.find(at(0, 4, null, "a"));
  assert.deepEqual(run.pathTo(pickUp.depth, pickUp.index).slice(-2), [at(0, 3, 2), at(0, 4, null, "a")]);
  for (const state of [at(0, 4, 3, "a"), at(0, 4, 0, "a"), at(0.5, 0, 1), { ...at(0, 0, null), robots: [] }]) {
    assert.equal(run.find(state), null);
  }
  assert.throws(() => run.find({ row: 0, col: 0, keys: "" }), { code: "invalid-option" });
});

test("one start in the open becomes four robots, and the input given back reads the same", async () => {
  const run = await search("robots", ["a...", "#.@.", "#..."]);
  assert.deepEqual([run.input, run.notes.map(({ code }) => code)], [["a@#@", "####", "#@#@"], ["four-robots"]]);
  const again = await search("robots", run.input);
  assert.deepEqual([again.input, again.notes], [run.input, []]);
});
