import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, load, sceneOf } from "./fixtures.mjs";

const MAZE = "@.a..\n###.#\nb.A.B";

/** Plays at 50 frames a second until playback stops, and gives each place that it showed. */
function playThrough(figure, seconds = 60) {
  const places = [];
  figure.timeline.play();
  for (let time = 0; figure.timeline.playing && time < seconds * 1000; time += 20) {
    figure.timeline.tick(time);
    const { walked } = figure.timeline;
    const place = walked === undefined ? figure.timeline.depth : `step ${walked}`;
    if (place !== places.at(-1)) places.push(place);
  }
  return places;
}

test("a seek is clamped to the range, and announces each layer once", async () => {
  const { figure, events } = await hostFigure({ input: MAZE, range: "2-6" });
  for (const depth of [4, 4.9, 99, 7, -1]) figure.timeline.seek(depth);
  const layers = events.filter(({ name }) => name === "layer").map(({ detail }) => [detail.depth, detail.size]);
  assert.deepEqual(layers, [
    [4, 3],
    [6, 1],
    [2, 1],
  ]);
});

test("the reader's depth outlasts a shorter search", async () => {
  const { figure } = await hostFigure({ input: MAZE, editable: "" });
  figure.timeline.seek(7);
  figure.editing.edit("@a");
  await figure.loader.ready;
  assert.equal(figure.timeline.depth, 1);
  figure.editing.undo(-1);
  await figure.loader.ready;
  assert.deepEqual([figure.loader.text, figure.timeline.depth], [MAZE, 7]);
});

test("playback runs through the layers, walks the route, and stops", async () => {
  const { figure } = await hostFigure({ input: "@.a" });
  assert.deepEqual(playThrough(figure), [0, 1, 2, "step 0", "step 1", 2]);
  assert.equal(figure.timeline.playing, false);
});

test("a loop keeps to its range, and waits while it is out of sight", async () => {
  const { figure } = await hostFigure({ input: MAZE, range: "2-4", loop: "" });
  assert.deepEqual(playThrough(figure, 5).slice(0, 5), [2, 3, 4, 2, 3]);
  const { depth } = figure.timeline;
  for (let second = 10; second < 30; second++) {
    figure.timeline.tick(undefined);
    figure.timeline.tick(second * 1000);
  }
  assert.equal(figure.timeline.depth, depth);
});

test("one mode replaces another, and takes its data with it", async () => {
  const { figure } = await hostFigure({ input: MAZE, editable: "" });
  figure.interaction.stepQueue(1);
  figure.interaction.stepQueue(1);
  assert.deepEqual(figure.interaction.mode, { kind: "stepping", position: { index: 0, step: 1 } });
  assert.equal(sceneOf(figure).tail, 1);

  figure.interaction.useTool("#");
  figure.interaction.moveCursor({ row: 1, col: 1 });
  figure.interaction.useTool("a");
  assert.deepEqual(figure.interaction.mode, { kind: "drawing", tool: "a", cursor: { row: 1, col: 1 } });
  assert.deepEqual([sceneOf(figure).tail, sceneOf(figure).floor], [undefined, "all"]);

  figure.interaction.togglePanels(["try"], true);
  figure.interaction.tryMove("R");
  figure.interaction.tryMove("D");
  assert.deepEqual(figure.interaction.mode, { kind: "trying", moves: ["R"], blocked: "wall", comparing: false });
  assert.deepEqual([sceneOf(figure).bare, sceneOf(figure).at, sceneOf(figure).cursor], [true, 1, undefined]);

  figure.interaction.togglePanels(["try"], false);
  assert.deepEqual(figure.interaction.mode, { kind: "watching" });
  figure.interaction.togglePanels(["try"], true);
  assert.deepEqual(figure.interaction.mode.moves, []);
});

test("a seek ends stepping, an edit keeps the tool, and another puzzle drops it", async () => {
  const { figure, write } = await hostFigure({ input: MAZE, editable: "" });
  figure.interaction.stepQueue(1);
  figure.timeline.seek(3);
  assert.equal(figure.interaction.mode.kind, "watching");
  figure.interaction.useTool("#");
  figure.viewport.zoom(2);
  figure.editing.edit("@#a");
  await figure.loader.ready;
  assert.deepEqual([figure.interaction.tool, figure.viewport.camera.zoom], ["#", 2]);
  write({ puzzle: "lock" });
  assert.deepEqual([figure.interaction.tool, figure.loader.record], [undefined, undefined]);
  await assert.rejects(figure.loader.ready, { code: "invalid-input" });
});

test("the pointer changes what is marked, but not what the picture is anchored on", async () => {
  const { figure } = await hostFigure({ input: MAZE, select: "1,3,a" });
  figure.interaction.point("2,4,a");
  const { mark, trail, anchor } = sceneOf(figure);
  assert.deepEqual([mark, trail, anchor.moves], [{ row: 2, col: 4, keys: "a" }, undefined, [..."RRRD"]]);
});

test("only the right search is stepped through, and the two part where they first differ", async () => {
  const { figure } = await hostFigure({ input: "@...a\n.###A\nb.BCc", mistake: "visited-ignores-keys" });
  figure.interaction.stepQueue(1);
  assert.deepEqual(
    figure.records.map((record) => sceneOf(figure, record).tail),
    [1, undefined],
  );
  assert.deepEqual(figure.loader.divergence, { depth: 3, state: "1,0,b", missed: true });
});

test("an equal input is not searched again, but one that was changed in place is", async () => {
  const rows = ["@.a"];
  const { figure, write, events } = await hostFigure({ input: rows });
  const answerAfter = async (input) => {
    events.length = 0;
    figure.editing.setInput(input);
    await figure.loader.ready;
    return events.find(({ name }) => name === "done")?.detail.steps;
  };
  assert.equal(await answerAfter(["@.a"]), undefined);
  rows[0] = "@..a";
  assert.equal(await answerAfter(rows), 3);
  assert.equal(await answerAfter(Buffer.from("@a")), 1);
  assert.equal(await answerAfter(new TextEncoder().encode("@a")), undefined);

  figure.editing.setInput(rows);
  rows[0] = "@....a";
  assert.equal(await answerAfter(["@..a"]), 3, "what is searched is the input as it was set");

  write({ puzzle: "lock" });
  const lock = { target: "02", deadends: [] };
  assert.equal(await answerAfter(lock), 2);
  assert.equal(await answerAfter({ deadends: [], target: "02" }), undefined);
  lock.deadends.push("01");
  assert.equal(await answerAfter(lock), 4);

  await assert.rejects(answerAfter({ target: "1", misspelt: undefined }), { code: "invalid-input" });
  assert.equal(await answerAfter({ target: "1" }), 1);

  class Hidden {
    #target;
    constructor(target) {
      this.#target = target;
    }
    get target() {
      return this.#target;
    }
  }
  assert.deepEqual([await answerAfter(new Hidden("1")), await answerAfter(new Hidden("2"))], [1, 2]);
});

test("a refused edit keeps the last good search", async () => {
  const { figure } = await hostFigure({ input: MAZE, editable: "" });
  figure.editing.edit("@?");
  await assert.rejects(figure.loader.ready, { line: 1, column: 2 });
  assert.deepEqual([figure.loader.text, figure.loader.result, figure.timeline.layerCount], ["@?", null, 9]);
});

test("each descriptor has the crate's mistakes, and each example shows its mistake", async () => {
  const { own: _own, ...builtIn } = (await load("puzzles/table")).DESCRIPTORS;
  const { catalogue } = await load("../pkg/bfs_frontier", "js");
  for (const [puzzle, { mistakes }] of Object.entries(builtIn)) {
    for (const { name, example } of mistakes) {
      const { figure } = await hostFigure({ puzzle, input: example, mistake: name });
      assert.notDeepEqual(figure.records[0].result, figure.records[1].result, name);
      figure.dispose();
    }
  }
  const described = Object.entries(builtIn).map(([name, { mistakes }]) => ({
    name,
    mistakes: mistakes.map((mistake) => mistake.name),
  }));
  assert.deepEqual(described, catalogue());
});

test("edits leave nothing behind in the crate, even those that cut a question short", async () => {
  const { initSync } = await load("../pkg/bfs_frontier", "js");
  const { figure } = await hostFigure({ input: MAZE, editable: "", mistake: "nearest-key-first" });
  const sizes = [];
  for (let edit = 0; edit <= 3000; edit++) {
    figure.editing.edit(`${MAZE}\n${"#.".repeat(400 + (edit % 2))}`);
    await figure.loader.ready;
    figure.loader.record.locate("1,3,a");
    const job = figure.loader.record.routeJudge();
    job.next();
    job.return();
    figure.loader.compute("marking", () => figure.loader.record.costOfMarkingLate());
    if (edit % 3000 === 0) sizes.push(initSync().memory.buffer.byteLength);
  }
  assert.equal(sizes[1], sizes[0]);
});

test("a vault's route is shown at a watchable pace, and a long one is walked only when asked", async () => {
  const { figure, write } = await hostFigure({ puzzle: "vault", input: "ulqzkmiv" });
  assert(playThrough(figure, 4).at(-1) < 30);
  assert.equal(playThrough(figure).filter((place) => String(place).startsWith("step")).length, 30);
  write({ route: "longest" });
  assert(playThrough(figure, 31).every(Number.isInteger) && !figure.timeline.playing);
  figure.timeline.playWalk();
  assert.equal(playThrough(figure, 2.1).at(-1), "step 10");
});
