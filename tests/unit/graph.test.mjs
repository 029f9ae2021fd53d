// Which states a graph shows, and where.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, load, loadClassics, sceneOf } from "./fixtures.mjs";

await loadClassics();
const { contains, overlap, range, sum } = await load("draw/geometry");
const { WHOLE } = await load("draw/grid");
const { graphOf } = await load("puzzles/graph/choose");
const { nodesOf } = await load("puzzles/graph/model");
const { Places } = await load("puzzles/graph/places");
const { planGraph } = await load("puzzles/graph/plan");

const [PHONE, LAPTOP] = [
  [0, 0, 343, 380],
  [0, 0, 1056, 460],
];
const TREE = { tree: {} };
const BOARDS = { rows: (record, index) => record.boardOf(record.numberAt(index)) };

function placesOf(figure, room, style = {}, at = 0) {
  const all = figure.records.map((record) => ({ record, scene: sceneOf(figure, record) }));
  const view = { ...all[at], all };
  const plan = planGraph(room, view, style);
  return new Places(plan, graphOf(view, style, plan), WHOLE);
}

function assertApartInside(places, room) {
  const boxes = nodesOf(places.graph).map((node) => places.boxOf(node));
  for (const [at, box] of boxes.entries()) {
    assert(contains(room, box[0], box[1]) && contains(room, box[0] + box[2], box[1] + box[3]));
    assert(boxes.slice(at + 1).every((other) => !overlap(box, other)));
  }
}

test("a graph that has room shows each state once, in its layer's column, with a line to its parent", async () => {
  for (const [attributes, style] of [
    [{ puzzle: "vault", input: "key2728" }, TREE],
    [{ puzzle: "jugs", input: "3 5 4" }, {}],
    [{ puzzle: "sliding", input: "412\n503" }, BOARDS],
  ]) {
    const { figure } = await hostFigure(attributes);
    const { record } = figure.loader;
    for (const room of [PHONE, LAPTOP]) {
      const places = placesOf(figure, room, style);
      assertApartInside(places, room);
      assert.deepEqual(
        nodesOf(places.graph).map(({ index, depth, parent }) => [index, depth, parent?.index]),
        range(record.visited).map((index) => [index, record.depthOf(index), record.parent(index)]),
      );
    }
  }
});

test("a large graph keeps the route and the selected state, counts the rest, and no lines to parents cross", async () => {
  const { figure, write } = await hostFigure({ puzzle: "sliding", input: "867\n254\n301" });
  const { record } = figure.loader;
  for (const depth of range(record.layerCount)) {
    const selected = record.start(depth) + (record.size(depth) >> 1);
    write({ select: depth % 2 ? record.nameOf(selected) : undefined });
    figure.timeline.seek(depth);
    for (const room of [PHONE, LAPTOP]) {
      const places = placesOf(figure, room, BOARDS);
      const shown = nodesOf(places.graph).map(({ index }) => index);
      assertApartInside(places, room);
      assert(shown.includes(depth % 2 ? selected : record.route().indices[depth]));
      for (const column of places.graph.columns) {
        assert(shown.includes(record.route().indices[column.depth]));
        assert.equal(column.nodes.length + column.leftOut, record.size(column.depth));
        const parents = column.nodes
          .toSorted((one, other) => one.line - other.line)
          .flatMap(({ parent }) => parent?.line ?? []);
        assert.deepEqual(
          parents,
          parents.toSorted((one, other) => one - other),
        );
      }
    }
  }
});

test("every other move between two states is a link, with its direction if it has none back", async () => {
  const { figure } = await hostFigure({
    puzzle: "edges",
    input: "from a;a -> b;a -> c;b - c;c -> d;b -> d;d -> a;d -> d",
  });
  const links = placesOf(figure, LAPTOP).graph.links.map(({ from, to, kind }) => `${from.name}${to.name} ${kind}`);
  assert.deepEqual(links, ["bc other", "cd oneWay", "da oneWay"]);
});

test("two trees share one layout, with one place for a path that both have", async () => {
  const { figure } = await hostFigure({ puzzle: "vault", input: "ihgpwlah", mistake: "hash-drops-zeros" });
  const [right, wrong] = [0, 1].map((at) => placesOf(figure, LAPTOP, TREE, at));
  const pointsOf = (places) => nodesOf(places.graph).map((node) => [node.name, places.pointOf(node)]);
  assert.deepEqual(pointsOf(right), pointsOf(wrong));
  assert.equal(new Set(pointsOf(right).map(([name]) => name)).size, pointsOf(right).length);
  const lacking = [right, wrong].map(({ graph }) => nodesOf(graph).filter(({ index }) => index === undefined).length);
  assert(sum(lacking) > 0);
  for (const [at, { graph }] of [right, wrong].entries()) {
    for (const { name, index } of nodesOf(graph)) assert.equal(index ?? null, figure.records[at].locate(name).index);
  }
});

test("beside a far deeper search, the right one keeps its states in view", async () => {
  const { figure } = await hostFigure({ puzzle: "sliding", input: "412\n503", mistake: "stack-for-queue" });
  figure.timeline.seek(Infinity);
  assert(figure.timeline.depth > 20);
  assert.equal(nodesOf(placesOf(figure, LAPTOP, BOARDS).graph).length, figure.loader.record.visited);
});
