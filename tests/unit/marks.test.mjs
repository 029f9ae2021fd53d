// What the crate tells the views to mark: the lock's graph, paths that die, and where two searches differ.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, load } from "./fixtures.mjs";

const { range } = await load("draw/geometry");
const [MISSING, EXTRA] = [1, 2];

const turnsOf = (code) =>
  [...code].flatMap((digit, wheel) => [1, 9].map((by) => [...code].with(wheel, (Number(digit) + by) % 10).join("")));

function distancesFrom(start, deadEnds) {
  const distances = new Map([[start, 0]]);
  for (const [code, distance] of distances) {
    for (const next of turnsOf(code))
      if (!distances.has(next) && !deadEnds.includes(next)) distances.set(next, distance + 1);
  }
  return distances;
}

test("the graph has exactly the codes that lie on a shortest route, and each dead end beside them once", async () => {
  for (const [target, ...deadEnds] of [
    ["0202", "0201", "0101", "0102", "1212", "2002"],
    ["22", "11", "12", "13", "21", "23", "31", "33"],
    ["505", "100", "900", "001"],
  ]) {
    const { record } = (await hostFigure({ puzzle: "lock", input: { target, deadends: deadEnds } })).figure.snapshot();
    const [there, back] = [record.setting.start, target].map((end) => distancesFrom(end, deadEnds));
    const onRoutes = [...there.keys()].filter((code) => there.get(code) + back.get(code) === there.get(target));
    const { columns, isPartial } = record.graph(0, 99, 999);
    const codesIn = ({ nodes }, ...roles) =>
      nodes.filter(({ role }) => roles.includes(role)).map(({ code }) => record.code(code));

    assert.equal(isPartial, false);
    assert.deepEqual(
      columns.map((column) => codesIn(column, "route").sort()),
      range(there.get(target) + 1).map((depth) => onRoutes.filter((code) => there.get(code) === depth).sort()),
    );
    const beside = deadEnds.filter((dead) => turnsOf(dead).some((code) => code !== target && onRoutes.includes(code)));
    assert.deepEqual(columns.flatMap((column) => codesIn(column, "inTheWay", "dead")).sort(), beside.sort());
  }
});

test("a graph that has no room for every route says so, and each code that it keeps leads on", async () => {
  const { record } = (await hostFigure({ puzzle: "lock", input: "3333" })).figure.snapshot();
  const { columns, isPartial } = record.graph(0, 99, 3);
  assert(isPartial);
  for (const [depth, { nodes }] of columns.entries()) {
    assert.equal(record.code(nodes[0].code), record.route().spots[depth].code);
    const onRoutes = (all) => all?.filter(({ role }) => role === "route");
    const sources = onRoutes(columns[depth + 1]?.nodes)?.flatMap(({ from }) => from);
    for (const { code, from } of onRoutes(nodes)) {
      assert((depth === 0 || from.length > 0) && (!sources || sources.includes(code)));
    }
  }
});

test("the rooms count the paths that find no way on, and not the arrivals", async () => {
  const { record } = (await hostFigure({ puzzle: "vault", input: "key2728" })).figure.snapshot();
  for (const depth of range(record.layerCount)) {
    const childless = range(record.size(depth), record.start(depth)).filter(
      (index) => !record.isGoal(index) && record.firstChild(index) === record.firstChild(index + 1),
    );
    const roomOf = ({ row, col }) => 4 * row + col;
    const counted = record.questions.rooms(depth).flatMap((room) => Array(room.dying).fill(roomOf(room)));
    assert.deepEqual(
      counted,
      childless.map((index) => roomOf(record.spotAt(index))).sort((one, other) => one - other),
    );
  }
});

test("the states that only one of two searches has are marked, up to the layer in view", async () => {
  const colours = {
    blocked: [0, 0, 0, 0],
    unseen: [0, 0, 0, 0],
    frontier: [0, 0, 0, 0],
    tints: [0, 0, 0, 0],
    lastLayer: 1,
  };
  const marksOf = async (attributes, cols, ask) => {
    const [right, wrong] = (await hostFigure(attributes)).figure.records;
    const raster = { ...colours, rows: Uint32Array.of(0), cols: Uint32Array.from(range(cols)) };
    return [...ask(wrong, { right, horizon: Math.min(right.horizon, wrong.horizon) }, raster)];
  };
  const maze = { input: "a.@Ab", mistake: "visited-ignores-keys" };
  assert.deepEqual(await marksOf(maze, 5, (wrong, ...rest) => wrong.differences(...rest, "a", 4)), [
    0,
    MISSING,
    MISSING,
    0,
    0,
  ]);
  assert.deepEqual(await marksOf(maze, 5, (wrong, ...rest) => wrong.differences(...rest, "", 4)), [0, 0, 0, 0, 0]);

  const atDepth =
    (depth) =>
    (wrong, ...rest) =>
      wrong.differences(...rest, depth);
  const noWrap = await marksOf({ puzzle: "lock", input: "4", mistake: "no-wraparound" }, 10, atDepth(2));
  assert.deepEqual(noWrap, [0, 0, 0, 0, 0, 0, 0, 0, MISSING, MISSING]);
  const deadStart = await marksOf({ puzzle: "lock", input: "[0], 4", mistake: "dead-start-ignored" }, 10, atDepth(1));
  assert.deepEqual([deadStart[1], deadStart[2], deadStart[9]], [EXTRA, 0, EXTRA]);
});

test("the graph follows the direct way to the dead end that stops it, however far that is from the route", async () => {
  const besideRoutes = async (attributes) => {
    const { records } = (await hostFigure({ puzzle: "lock", ...attributes })).figure;
    const { columns } = records.at(-1).graph(0, 99, 9);
    const marked = columns.flatMap(({ nodes }) => nodes.filter(({ role }) => role !== "route" && role !== "beside"));
    return marked.map(({ code, role, from }) => `${from} → ${code} ${role}`);
  };
  assert.deepEqual(await besideRoutes({ input: "[3], 4" }), ["0 → 1 direct", "1 → 2 direct", "2 → 3 inTheWay"]);
  assert.deepEqual(await besideRoutes({ input: "[0], 4", mistake: "dead-start-ignored" }), []);
});
