// How long each part of a figure's state lasts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, load, sceneOf } from "./fixtures.mjs";

const MAZE = "@.a..\n###.#\nb.A.B";
const pointers = ({ select, moment, camera }) => [select, moment, camera];
const NONE = [undefined, undefined, undefined];

test("the reader's selection ends with Play, with Inspect, and with the input", async () => {
  const endings = {
    play: (figure) => figure.timeline.play(),
    "a program's play": (figure) => figure.timeline.play("author"),
    "closing Inspect": (figure) => figure.interaction.togglePanels(["inspect"], false),
    "an edit": (figure) => figure.editing.edit(`${MAZE}\n.....`),
    "a new input": (figure) => figure.editing.setInput(`${MAZE}\n.....`),
  };
  for (const [name, end] of Object.entries(endings)) {
    const { figure, attributes } = await hostFigure({ input: MAZE, show: "default inspect" });
    figure.attributes.change({ select: "0,1" });
    end(figure);
    await figure.loader.ready;
    figure.timeline.seek(8);
    assert.deepEqual([attributes.select, sceneOf(figure).trail.moves.join("")], [undefined, "RRRDDLLL"], name);
  }
});

test("an author's selection, zoom and moment outlast a new input, and playback ends only the moment", async () => {
  const given = { select: "0,1", moment: "2", camera: "2,0.1,0.1" };
  const { figure, attributes } = await hostFigure({ input: MAZE, autoplay: "", ...given });
  figure.timeline.play();
  figure.editing.setInput("@..a");
  await figure.loader.ready;
  assert.deepEqual(pointers(attributes), pointers(given));
  assert.deepEqual(figure.interaction.mode, { kind: "stepping", position: { index: 0, step: 1 } });
  for (let time = 0; time < 1000; time += 100) figure.timeline.tick(time);
  figure.interaction.togglePanels(["inspect"], false);
  assert.deepEqual([figure.timeline.depth > 0, ...pointers(attributes)], [true, "0,1", undefined, "2,0.1,0.1"]);
});

test("a program's own calls end the reader's choices without announcing a change by the reader", async () => {
  const { figure, events, attributes } = await hostFigure({ input: MAZE });
  figure.viewport.zoom(2);
  figure.interaction.stepQueue(1);
  figure.attributes.change({ select: "0,1" });
  events.length = 0;
  figure.timeline.play("author");
  figure.timeline.seek(1);
  figure.editing.setInput("@.a");
  await figure.loader.ready;
  assert.deepEqual([pointers(attributes), events.filter(({ name }) => name === "change")], [NONE, []]);
});

test("the reader's zoom and moment are attributes, and end with the puzzle", async () => {
  const { figure, write, attributes } = await hostFigure({ input: MAZE });
  figure.viewport.look({ zoom: 4, x: 0.25, y: 1 / 3 });
  figure.attributes.change({ select: "0,1" });
  figure.interaction.stepQueue(1);
  figure.interaction.stepQueue(1);
  assert.deepEqual(pointers(attributes), ["0,1", "2", "4,0.25,0.33333"]);
  write({ puzzle: "vault" });
  assert.deepEqual(pointers(attributes), NONE);
  await figure.loader.ready.catch(() => {});
});

test("every step of the queue has its own depth and moment, forwards, back and from a link", async () => {
  for (const setup of [
    { input: MAZE },
    { input: "a.@\n.#.\n...", until: "end" },
    { puzzle: "vault", input: "key2728" },
    { puzzle: "lock", input: "[2, 8], 5" },
  ]) {
    const { figure, attributes } = await hostFigure({ ...setup });
    const { record } = figure.loader;
    const positions = [];
    for (let index = 0; index < record.visited; index++) {
      positions.push(...record.moments(index).map((_, step) => ({ index, step })));
    }
    positions.push({ index: record.visited, step: 0 });
    for (const position of positions) {
      figure.interaction.stepQueue(1);
      assert.deepEqual(figure.interaction.mode.position, position);
    }
    figure.interaction.stepQueue(1);
    for (const position of positions.toReversed()) {
      assert.deepEqual(figure.interaction.mode.position, position);
      const linked = await hostFigure({ ...setup });
      linked.figure.timeline.seek(figure.timeline.depth);
      linked.write({ moment: attributes.moment });
      assert.deepEqual(linked.figure.interaction.mode.position, position);
      figure.interaction.stepQueue(-1);
    }
    assert.deepEqual([figure.interaction.mode.kind, attributes.moment], ["watching", undefined]);
  }
});

test("what a program printed goes with its input, and comes back with it", async () => {
  const { figure, write } = await hostFigure({ input: MAZE, editable: "" });
  figure.comparison.enterPrinted("9");
  figure.editing.edit("@a");
  await figure.loader.ready;
  assert.deepEqual([figure.comparison.field.text, figure.comparison.field.printed], ["", undefined]);
  figure.editing.edit(JSON.stringify(MAZE.split("\n")));
  await figure.loader.ready;
  assert.equal(figure.comparison.field.text, "9");
  write({ puzzle: "vault" });
  assert.deepEqual([figure.comparison.field.text, figure.comparison.field.printed], ["", undefined]);
  await figure.loader.ready.catch(() => {});
});

test("a wrong search is never shown under another mistake's name", async () => {
  const { explainMistake } = await load("state/sentences");
  const { figure, write } = await hostFigure({
    input: "b....@.a....B.c",
    editable: "",
    mistake: "visited-ignores-keys",
  });
  figure.editing.edit("@?");
  write({ mistake: "nearest-key-first" });
  await assert.rejects(figure.loader.ready);
  assert.equal(figure.records.length, 1);
  assert.doesNotMatch(explainMistake(figure.snapshot()), /first differs|does not show/);
});

test("an exception in a search is an error, and the next input is searched", async (t) => {
  const { SearchRecord } = await load("engine/record");
  const { figure, events } = await hostFigure({ input: MAZE, editable: "" });
  const broken = t.mock.method(SearchRecord.prototype, "advance", () => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  figure.editing.edit("@.a");
  await assert.rejects(figure.loader.ready, { name: "FrontierError", code: "failed", message: /unreachable/ });
  assert.deepEqual([events.at(-1).name, figure.records], ["error", []]);
  broken.mock.restore();
  figure.editing.edit("@..a");
  await figure.loader.ready;
  assert.equal(figure.loader.result.steps, 3);
});

test("another mistake keeps the notes, and the longest list of dead ends can still be edited", async () => {
  const { lockText } = await load("puzzles/lock/words");
  const { figure, write } = await hostFigure({ input: "@.a\n#", editable: "" });
  write({ mistake: "nearest-key-first" });
  await figure.loader.ready;
  assert.deepEqual(
    figure.loader.record.notes.map(({ name }) => name),
    ["uneven-rows"],
  );

  write({ puzzle: "lock", mistake: undefined });
  figure.editing.setInput({
    target: "000002",
    deadends: Array.from({ length: 999_000 }, (_, at) => String(at + 1000).padStart(6, "0")),
  });
  await figure.loader.ready;
  figure.editing.edit(lockText(figure.loader.record, { target: "000003" }));
  await figure.loader.ready;
  assert.deepEqual([figure.loader.result.steps, figure.loader.record.setting.deadEnds.length], [3, 999_000]);
});
