import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, search, solve } from "bfs-frontier";
import { RIGHT } from "../programs/index.mjs";

const steps = async (puzzle, input) => (await solve(puzzle, input)).steps;

async function withMistake(puzzle, input, options) {
  const run = await search(puzzle, input, { maxStates: 200_000, ...options });
  const result = run.finish();
  run.free();
  return result;
}

/** What each judge could set. */
const IS_ALLOWED = {
  maze(rows) {
    const items = [...rows.join("").replace(/[.#]/g, "")].sort().join("");
    const keys = "abcdef".slice(0, (items.length - 1) / 2);
    const isRectangle = rows.every((row) => row.length === rows[0].length);
    return (
      isRectangle && Math.max(rows.length, rows[0].length) <= 30 && keys && items === `@${keys.toUpperCase()}${keys}`
    );
  },
  lock: ({ deadends, target, ...rest }) =>
    [target, ...deadends].every((code) => /^\d{4}$/.test(code)) &&
    deadends.length >= 1 &&
    deadends.length <= 500 &&
    !deadends.includes(target) &&
    !Object.keys(rest).length,
  vault: async (input) => (await steps("vault", input)) > 0,
};

/** Also holds every input to the judge's limits, and gives them with the report. */
async function checked(puzzle, solver, options) {
  const inputs = [];
  const report = await check(puzzle, (input) => inputs.push(structuredClone(input)) && solver(input), options);
  for (const input of inputs) assert.ok(await IS_ALLOWED[puzzle](input), JSON.stringify(input));
  assert.equal(report.tried, inputs.length);
  return { ...report, inputs };
}

test("a right solver passes, on inputs up to the judge's largest", async () => {
  const maze = await checked("maze", (rows) => steps("maze", rows));
  assert.ok(maze.inputs.some((rows) => rows.length === 30 && rows[0].length === 30 && rows.join().includes("f")));
  const lock = await checked("lock", (input) => steps("lock", input));
  assert.ok(lock.inputs.some(({ deadends }) => deadends.length === 500));
  const shortest = await checked("vault", async (input) => (await solve("vault", input)).moves.join(""));
  const longest = await checked(
    "vault",
    async (input) => (await withMistake("vault", input, { until: "end" })).longest,
    { answer: "longest" },
  );
  for (const { status, tried } of [maze, lock, shortest, longest]) assert.ok(status === "passed" && tried > 100);
});

test("a solver of an exit gets mazes in the signs of the input, and without keys if that has none", async () => {
  for (const [input, signs, hasSeveralExits] of [
    [undefined, "#.@ABCDEF^abcdef", true],
    ["1 7\nf0.F..1", "#.01ABCDEFabcdef", true],
    ["S.#\n..E", "#.ES", false],
    ["Sa#\nA.E", "#.ABCDEFSabcdf", false],
    ["*b.\n#BX", "#*.ABCDEFXabcdef", false],
    ["*gr\nGRX", "#*.GRXgr", false],
    ["2 0 1\n0 0 3", "0123", false],
    ["1 1 0\n0 1 1", "01", false],
  ]) {
    const inputs = [];
    // A maze may be too small for its signs to be told from it, so it is solved in ours.
    const [start, exit] = { "#.@": "@^", "#.0": "01", "#*.": "*X", "012": "23", "01": "" }[signs.slice(0, 3)] ?? "SE";
    const solver = (rows) => {
      inputs.push(rows);
      const ground = /[#.]/.test(signs) ? {} : start ? { 0: ".", 1: "#" } : { 1: ".", 0: "#" };
      const ours = rows.join("\n").replace(/./g, (sign) => ({ ...ground, [start]: "@", [exit]: "^" })[sign] ?? sign);
      return steps("exit", (start ? ours : `@${ours.slice(1, -1)}^`).split("\n"));
    };
    const { status, tried, notes } = await check("exit", solver, { input });
    assert.deepEqual([status, tried > 150], ["passed", true], input);
    assert.ok(!notes.some(({ code }) => code === "input-skipped"), input);
    assert.equal([...new Set(inputs.flat().join(""))].sort().join(""), signs);
    assert.equal(Math.max(...inputs.flatMap((rows) => [rows.length, rows[0].length])), 50);
    assert.equal(
      inputs.some((rows) => exit && rows.join("").split(exit).length > 2),
      hasSeveralExits,
      input,
    );
  }
});

test("a wrong solver of an exit gets the smallest maze, in its own signs", async () => {
  const ignoresWalls = (rows) =>
    steps(
      "exit",
      rows.map((row) => row.replace("S", "@").replace("E", "^").replaceAll("#", ".")),
    );
  const { input, expected, got } = await check("exit", ignoresWalls, { input: "S..E" });
  assert.deepEqual([[...input.join("")].sort().join(""), expected, got], ["#ES", -1, 2]);
  const { notes } = await check("exit", (rows) => steps("exit", rows), { input: `@${".".repeat(50)}^` });
  assert.deepEqual(
    notes.map(({ code }) => code),
    ["input-skipped"],
  );
});

test("the inputs include the judge's hardest, whatever the seed", async () => {
  const sourceOf = (name) => RIGHT.find((it) => it.name === name).source;
  const closesEarly = sourceOf("aStar").replace("best.get(next) <= turns + 1", "best.has(next)");
  for (const [source, old, replacement] of [
    [sourceOf("packed"), "front < 57600", "front < 50000"],
    [sourceOf("packed"), "4096", "2048"],
    [sourceOf("ring"), "next > 9999", "next >= 9999"],
    [sourceOf("ring"), "|= 1", "+= 1"],
    [sourceOf("ring"), "turns < 200", "turns < 100"],
    [sourceOf("ring"), "at < 500", "at < 499"],
    [sourceOf("ring"), "if (state[code] & 1)", "if (state[code] & 1 || (code === 9999 && target !== '9999'))"],
    [closesEarly, "", ""],
    [closesEarly, ".pop()", ".shift()"],
    [closesEarly, ".pop()", ".sort().shift()"],
  ]) {
    assert.ok(source.includes(old));
    const solver = new Function(`return ${source.replace(old, replacement)}`)();
    const puzzle = solver.length === 1 ? "maze" : "lock";
    for (const seed of [0, 1, 2]) {
      // Shrinking is cut short, since only the verdict is asked for.
      const onProgress = ({ phase }) => assert.equal(phase, "trying");
      const checking = check(puzzle, (it) => solver(it.deadends ?? it, it.target), { seed, onProgress });
      await assert.rejects(checking, { actual: "shrinking" }, `${old} → ${replacement}, seed ${seed}`);
    }
  }
});

test("a lock that fails for its route's length shrinks to one dead end and a far target", async () => {
  const givesUp = async (input) => {
    const turns = await steps("lock", input);
    return turns > 15 ? -1 : turns;
  };
  const { input, expected } = await checked("lock", givesUp);
  assert.deepEqual([input.deadends.length, expected], [1, 16]);
});

test("any shortest path of a vault is right, and nothing else is", async () => {
  let ties = 0;
  const lastShortest = async (input) => {
    const run = await search("vault", input);
    const paths = run
      .layer(run.finish().steps)
      .states()
      .filter(({ row, col }) => row === 3 && col === 3);
    ties += paths.length > 1;
    return paths.at(-1).path;
  };
  assert.equal((await check("vault", lastShortest)).status, "passed");
  assert.ok(ties > 0);
  for (const spoil of [(path) => `${path}U`, (path) => path.length, (path) => [...path].sort().join("")]) {
    assert.equal((await check("vault", async (input) => spoil(await lastShortest(input)))).status, "failed");
  }
});

test("a failure is shrunk until nothing more can go", async () => {
  const deadStart = async (input) => (await withMistake("lock", input, { mistake: "dead-start-ignored" })).steps;
  const { inputs, tried, ...report } = await checked("lock", deadStart, {
    input: { deadends: ["1234", "0000"], target: "8765" },
  });
  assert.deepEqual(report, {
    status: "failed",
    input: { deadends: ["0000"], target: "0001" },
    expected: -1,
    got: 1,
    notes: [],
  });

  const large = readFileSync("www/page/examples/six-keys.txt", "utf8");
  for (const mistake of ["visited-ignores-keys", "nearest-key-first"]) {
    const { input } = await checked("maze", async (rows) => (await withMistake("maze", rows, { mistake })).steps, {
      input: large,
    });
    assert.ok(input.join("").length <= 8, input.join("/"));
  }

  // None of the usual inputs has this fault, so it is the caller's own that must shrink.
  const own = Array.from(
    { length: 30 },
    (_, row) => ({ 3: "..@..b..#...B", 20: "#.......#aA#.#.###.#" })[row]?.padEnd(30, ".") ?? ".#.".repeat(10),
  );
  const hasFault = (rows) => rows.some((row) => /#aA#.*#.*#.*#.*#/.test(row));
  const { input } = await checked("maze", (rows) => (hasFault(rows) ? -5 : steps("maze", rows)), { input: own });
  assert.ok(hasFault(input) && input.join("").length <= 12, input.join("/"));

  const rooms = async (input) => (await withMistake("vault", input, { mistake: "visited-rooms" })).moves?.join("");
  const vault = await checked("vault", rooms, { input: "ulqzkmiv" });
  assert.ok((await withMistake("vault", vault.input, { until: "end" })).visited <= 20);
});

test("a solver may throw or spoil its input", async () => {
  const error = new Error("no");
  const report = await check("maze", (rows) => {
    rows.length = 0;
    throw error;
  });
  assert.deepEqual([report.error, "got" in report, report.input.join("").length], [error, false, 3]);
  assert.equal((await check("lock", async (input) => String(await steps("lock", input)))).got, "0");
});

test("an input outside the judge's limits is skipped, with a note", async () => {
  const outside = { maze: "@.b.B", lock: { target: "12" }, vault: "hijkl" };
  for (const [puzzle, input] of Object.entries(outside)) {
    const { notes } = await checked(puzzle, () => null, { input });
    assert.deepEqual(
      notes.map(({ code }) => code),
      ["input-skipped"],
    );
  }
});

test("a seed repeats its inputs, progress counts them, and a signal ends it", async () => {
  const inputsOf = async (seed) => (await checked("lock", (input) => steps("lock", input), { seed })).inputs;
  assert.deepEqual(await inputsOf(5), await inputsOf(5));
  assert.notDeepEqual(await inputsOf(5), await inputsOf(6));

  const seen = [];
  const { tried } = await check("maze", (rows) => steps("maze", rows), {
    onProgress: (progress) => seen.push(progress),
  });
  assert.deepEqual([seen.length, seen.at(-1)], [tried, { phase: "trying", tried, planned: tried }]);

  const plans = new Set();
  await check("maze", () => 1, { onProgress: ({ planned }) => plans.add(planned) });
  assert.deepEqual([...plans], [tried]);

  const abort = new AbortController();
  const never = () => new Promise(() => setTimeout(() => abort.abort("enough")));
  await assert.rejects(check("maze", never, { signal: abort.signal }), (reason) => reason === "enough");
});

test("what cannot be checked is refused", async () => {
  const calls = [
    ["robots", () => 0],
    ["maze"],
    ["maze", () => 0, { answer: "longest" }],
    ["maze", () => 0, { seed: -1 }],
    ["maze", () => 0, { until: "end" }],
  ];
  for (const call of calls) await assert.rejects(check(...call), { code: "invalid-option" });
  await assert.rejects(
    check("maze", () => 0, { input: "@?" }),
    { code: "invalid-input" },
  );
});

test("the docs' unit test fails on the input that they say", () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync("docs/checking.md", "utf8"));
  const ignoresDeadEnds =
    "const openLock = (_, target) => [...target].reduce((sum, digit) => sum + Math.min(digit, 10 - digit), 0);";
  const script = code.replace(/^import \{ openLock.*/m, ignoresDeadEnds);
  const run = () =>
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8", env: {} });
  assert.throws(run, ({ stdout }) => stdout.includes(/\/\/ (\{.*\})\n/.exec(code)[1].replace(/,"tried".*/, "")));
});
