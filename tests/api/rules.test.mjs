// Rules of a caller's own, and the two mistakes of the loop.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check, definePuzzle, FrontierError, search, solve } from "../../dist/index.js";

const JUGS = {
  start: [0, 0],
  *moves([a, b]) {
    const [there, back] = [Math.min(a, 5 - b), Math.min(b, 3 - a)];
    yield ["fill 3", [3, b]];
    yield ["fill 5", [a, 5]];
    yield ["empty 3", [0, b]];
    yield ["empty 5", [a, 0]];
    yield ["3 → 5", [a - there, b + there]];
    yield ["5 → 3", [a + back, b - back]];
  },
  isGoal: ([, b]) => b === 4,
};

const layersOf = (run) => [...run].map((layer) => layer.states());
const finished = async (...args) => (await search(...args)).finish();

function randomGraph(seed) {
  const next = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const size = 1 + next(30);
  const some = (most) => Array.from({ length: next(most + 1) }, () => next(size));
  const [edges, goals] = [Array.from({ length: size }, () => some(4)), some(2)];
  return {
    starts: some(3),
    moves: (node) => edges[node].map((to, at) => [`${node}.${at}`, to]),
    isGoal: (node) => goals.includes(node),
  };
}

/** The textbook loop, with room for each mistake. Gives the layers and the depth at which it answers. */
function textbook({ starts, moves, isGoal }, { mistake, until = "goal", layerCount = Infinity }) {
  const waiting = [...new Set(starts)].map((state) => ({ state, depth: 0, children: [] }));
  const [roots, seen] = [[...waiting], new Set(starts)];
  let steps = starts.some(isGoal) ? 0 : -1;
  while (waiting.length) {
    const node = mistake === "stack-for-queue" ? waiting.pop() : waiting.shift();
    const isOver = until === "goal" && steps >= 0 && (mistake === "stack-for-queue" || node.depth >= steps);
    if (isOver || node.depth + 1 >= layerCount) break;
    for (const [, state] of isGoal(node.state) ? [] : moves(node.state)) {
      if (seen.has(state) && mistake !== "no-visited-set") continue;
      seen.add(state);
      node.children.push({ state, depth: node.depth + 1, children: [] });
      if (steps < 0 && isGoal(state)) steps = node.depth + 1;
    }
    waiting.push(...node.children);
  }
  const layers = [];
  for (let layer = roots; layer.length; layer = layer.flatMap(({ children }) => children))
    layers.push(layer.map(({ state }) => state));
  return { layers, steps };
}

test("the jugs give what any puzzle gives, with the caller's own values", async () => {
  const run = await search(JUGS);
  const moves = ["fill 5", "5 → 3", "empty 3", "5 → 3", "fill 5", "5 → 3"];
  assert.deepEqual(run.finish(), { status: "found", steps: 6, moves, longest: null, visited: 14 });
  assert.deepEqual(await solve(JUGS), { status: "found", steps: 6, moves, notes: [] });
  assert.equal(run.layer(0).states()[0], JUGS.start);
  assert.equal("arrays" in run.layer(0), false);
  assert.deepEqual([run.find([2, 0]), run.find([1, 1])], [{ depth: 4, index: 1 }, null]);
  assert.deepEqual(run.pathTo(2, 2), [
    [0, 0],
    [0, 5],
    [3, 2],
  ]);
  assert.deepEqual(
    run.neighbours(1, 1).map(({ verdict }) => verdict),
    ["seen", "seen", "seen", "seen", "seen", "new"],
  );
  run.free();
  assert.equal(run.result.steps, 6);
  assert.throws(() => run.find([0, 0]), /freed/);
});

test("the 8-puzzle has its published layers", async () => {
  const run = await search({
    start: [1, 2, 3, 4, 5, 6, 7, 8, 0],
    *moves(tiles) {
      const gap = tiles.indexOf(0);
      for (const at of [gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1])
        if (tiles[at]) yield [tiles[at], tiles.with(gap, tiles[at]).with(at, 0)];
    },
  });
  // OEIS A089473.
  const sizes =
    "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2";
  assert.equal([...run].map(({ size }) => size).join(" "), sizes);
});

test("any graph is searched as the textbook does, rightly and with each mistake of the loop", async () => {
  for (let seed = 1; seed <= 400; seed++) {
    const rules = randomGraph(seed * 7919);
    for (const mistake of [undefined, "stack-for-queue", "no-visited-set"]) {
      const until = seed % 2 ? "goal" : "end";
      const run = await search(rules, { mistake, until, maxStates: 300 });
      const layers = layersOf(run);
      const { status, steps, moves } = run.result;
      const expected = textbook(rules, { mistake, until, layerCount: status === "limit" ? layers.length : Infinity });
      assert.deepEqual(layers, expected.layers);
      assert.equal(steps ?? -1, expected.steps);
      assert(status !== "limit" || mistake === "no-visited-set");
      const follow = (node, move) => rules.moves(node).find(([name]) => name === move)[1];
      if (steps > 0) assert(rules.isGoal(moves.reduce(follow, Number.parseInt(moves[0], 10))));
    }
  }
});

test("the built-in puzzles make those mistakes too, but the vault has no visited set", async () => {
  for (const [puzzle, input] of [
    ["maze", "a.#...#.c\n..#.#.#A#\n#.B.#....\n#.###.##.\n#...@..#.\n#.###C##.\n....#...b"],
    ["maze", "a.@.b\n.....\nc...d"],
    ["exit", "@...\n.##.\n^..."],
    ["exit", "@.#^"],
    ["robots", "a..@#@.A.b\n....#....."],
    ["lock", "[11, 12, 21], 22"],
    ["lock", "[0], 4"],
  ]) {
    const right = await search(puzzle, input, { until: "end" });
    const states = new Map(
      layersOf(right)
        .flat()
        .map((state) => [JSON.stringify(state), state]),
    );
    const neighboursOf = (name) => right.neighbours(...Object.values(right.find(states.get(name))));
    const rules = {
      starts: [...states.keys()].slice(0, 1),
      moves: (name) =>
        neighboursOf(name).flatMap(({ move, state, verdict }) =>
          ["seen", "new", "goal"].includes(verdict) ? [[move, JSON.stringify(state)]] : [],
        ),
      isGoal: (name) => neighboursOf(name).length === 0,
    };
    for (const mistake of ["stack-for-queue", "no-visited-set"]) {
      const run = await search(puzzle, input, { mistake, maxStates: 2000 });
      const layers = layersOf(run).map((layer) => layer.map((state) => JSON.stringify(state)));
      const expected = textbook(rules, {
        mistake,
        layerCount: run.result.status === "limit" ? layers.length : Infinity,
      });
      assert.deepEqual(layers, expected.layers, `${puzzle} ${mistake}`);
      assert.equal(run.result.steps ?? -1, expected.steps);
    }
  }
  await assert.rejects(search("vault", "a", { mistake: "no-visited-set" }), { code: "invalid-option" });
});

test("plain data is one state only if its content is the same", async () => {
  const count = async (starts) => (await finished({ starts, moves: () => [] })).visited;
  const different = [
    ...[
      1,
      "1",
      1n,
      [1],
      ["1"],
      [[1]],
      [1, 2],
      "1, 2",
      ["1, 2"],
      [[1, 2]],
      [[1], [2]],
      [1, [2]],
      [12],
      [],
      [[]],
      {},
      [{}],
    ],
    ...[
      null,
      "null",
      [null],
      ["null"],
      [undefined],
      [Number.NaN],
      true,
      "true",
      [true, 1],
      ["true", 1],
      "",
      [""],
      ["", ""],
    ],
    ...[{ a: 1 }, { a: "1" }, ["a: 1"], [{ a: 1 }], { a: 1, b: 2 }, { "a: 1, b": 2 }, { a: { b: 2 } }, { 0: 1, 1: 2 }],
  ];
  assert.equal(await count(different), different.length);
  const same = [
    { a: 0, b: [{ c: 1, d: 2 }] },
    { b: [{ d: 2, c: 1 }], a: -0 },
  ];
  assert.equal(await count(same), 1);
  assert.equal(await count([Uint8Array.of(1, 2), [1, 2]]), 1);
  const bySize = { starts: [new Set([1]), new Set([2]), new Set()], moves: () => [], name: ({ size }) => size };
  assert.equal((await finished(bySize)).visited, 2);
});

test("rules of the wrong shape are refused with the member's name", async () => {
  const loop = [];
  loop.push(loop);
  const swapping = function* (pair) {
    yield ["swap", pair.reverse()];
  };
  for (const [changes, message] of [
    [{ start: undefined }, /start or starts/],
    [{ starts: [[0, 0]] }, /start or starts/],
    [{ start: undefined, starts: "ab" }, /^starts .*"ab"/],
    [{ moves: undefined }, /^moves must be a function/],
    [{ moves: () => {} }, /^moves .*undefined/],
    [{ moves: async () => [] }, /^moves .*Promise/],
    [{ moves: ([a, b]) => [[a + 1, b]] }, /^moves .*\[1, 0\]/],
    [{ moves: () => ["ab"] }, /^moves .*"ab"/],
    [{ moves: () => [["go"]] }, /^moves /],
    [{ start: [1, 2], moves: swapping }, /^moves has changed a state/],
    [{ isGoal: [0, 4] }, /^isGoal must be a function/],
    [{ isGoal: async () => false }, /^isGoal /],
    [{ isGoal: undefined, goal: [0, 4] }, /have goal, but no isGoal/],
    [{ name: () => {} }, /^name /],
    [{ start: {}, name: String }, /^name gave “\[object Object/],
    [{ start: new Set() }, /Set.*name\(state\)/],
    [{ start: [new Map(), 0] }, /Map.*name\(state\)/],
    [{ start: loop }, /name\(state\)/],
    [{ rows: ["ab"] }, /^rows /],
    [{ board: ["ab"] }, /^board .*cell/],
  ]) {
    await assert.rejects(solve({ ...JUGS, ...changes }), { name: "FrontierError", code: "invalid-input", message });
  }
  await assert.rejects(search(JUGS, { mistake: "no-wraparound" }), { code: "invalid-option" });
});

test("what the rules throw reaches the caller as it is, and ends that run alone", async () => {
  const other = await search(JUGS);
  other.next();
  for (const thrown of [new TypeError("mine"), { quotes: [] }, undefined]) {
    const moves = (count) => {
      if (count === 3) throw thrown;
      return [["+1", count + 1]];
    };
    const run = await search({ start: 0, moves });
    for (const goOn of [() => run.finish(), () => run.next(), () => run.advance(1)])
      assert.throws(goOn, (error) => error === thrown);
    assert.deepEqual([run.result.status, run.layerCount, run.layer(3).states()], ["failed", 4, [3]]);
    run.free();
    assert.equal(run.result.status, "failed");
    await assert.rejects(solve({ start: 0, moves }), (error) => error === thrown);
  }
  assert.equal(other.finish().steps, 6);
});

test("rules may run other searches, even ones that make the memory grow, but not their own", async () => {
  const inner = await Promise.all([search("lock", "555555"), search(JUGS)]);
  const rules = {
    starts: [0, 1],
    moves: (at) => (at < 2 ? [["steps", inner[at].finish().steps]] : []),
  };
  assert.deepEqual(layersOf(await search(rules)), [
    [0, 1],
    [30, 6],
  ]);

  const run = await search({ start: 0, moves: () => [["self", run.layerCount]] });
  assert.throws(() => run.finish(), /cannot use the run/);
  run.free();
});

test("whatever is endless ends with the limit", async () => {
  function* counting() {
    for (let count = 0; ; count++) yield count;
  }
  function* endlessMoves(next) {
    for (const count of counting()) yield ["go", next(count)];
  }
  const line = { start: 0, moves: (count) => [["+1", count + 1]] };
  assert.deepEqual(await finished(line), { status: "limit", steps: null, moves: null, longest: null, visited: 1e6 });
  assert.equal((await finished(line, { maxStates: 50 })).visited, 50);
  assert.equal((await finished(line, { maxStates: 50, mistake: "stack-for-queue" })).visited, 50);
  for (const rules of [
    { start: "a", moves: (text) => [["twice", text + text]] },
    { start: 0, moves: () => endlessMoves((count) => count) },
    { start: 0, moves: () => endlessMoves(() => 0) },
    { starts: counting(), moves: () => [] },
  ]) {
    assert.equal((await solve(rules, { maxStates: 1000 })).status, "limit");
  }
});

test("a defined name works where a built-in one does, from any entry", async () => {
  const element = await import("../../dist/element.js");
  element.definePuzzle("amount", (text) => {
    if (!/^\d$/.test(text)) throw new RangeError(`<${text}> is no amount.`);
    return { ...JUGS, isGoal: ([, b]) => b === Number(text) };
  });
  for (const input of ["4", "\ufeff4\r\n", "\n4\n  ", new TextEncoder().encode("4")])
    assert.equal((await solve("amount", input)).steps, 6);
  const error = await search("amount", "x").catch((error) => error);
  assert(error instanceof FrontierError && error.cause instanceof RangeError);
  assert.deepEqual([error.code, error.message], ["invalid-input", "<x> is no amount."]);
  await assert.rejects(search("amount", [4]), { code: "invalid-input" });
  await assert.rejects(
    check("amount", () => 0),
    { code: "invalid-option" },
  );

  for (const name of ["maze", "exit", "robots", "vault", "lock", "", 7])
    assert.throws(() => definePuzzle(name, () => JUGS), { code: "invalid-option" });
  assert.throws(() => definePuzzle("plain", JUGS), /function/);
  await assert.rejects(search("plain", ""), { code: "invalid-option" });
});

test("without a visited set no neighbour is seen", async () => {
  const twice = {
    start: 0,
    moves: (count) => ["a", "b"].map((name) => [name, count + 1]),
    isGoal: (count) => count === 2,
  };
  const options = { mistake: "no-visited-set" };
  for (const [run, depth] of [
    [await search(twice, options), 0],
    [await search("lock", "2", options), 2],
  ]) {
    run.finish();
    assert.deepEqual(
      run.neighbours(depth, depth).map(({ verdict }) => verdict),
      ["new", "new"],
    );
  }
});
