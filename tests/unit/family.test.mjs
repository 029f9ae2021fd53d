// The answer ahead of the layers, and what a figure does for the maze with an exit and for the robots.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hostFigure, load, sayOfPrinted, sceneOf } from "./fixtures.mjs";

const { schedule } = await load("engine/scheduler");
const { answer, besideAnswer, explainMistake, narrateAll } = await load("state/sentences");

const example = (name) => readFileSync(new URL(`../../www/page/examples/${name}.txt`, import.meta.url), "utf8");
const WAITING = "@.A.b\n#####\n@...a";
/** A key on each cell of a diagonal: millions of floors, and an answer that is plain to see. */
const DIAGONAL = Array.from({ length: 27 }, (_, row) =>
  `${".".repeat(row)}${"@abcdefghijklmnopqrstuvwxyz"[row]}`.padEnd(27, "."),
);

const answers = (figure) => [
  answer(figure.snapshot(), figure.loader.record),
  besideAnswer(figure.snapshot(), figure.loader.record),
];

/** Without the sentence on how moves or sizes were read. */
async function judged(figure, text) {
  return (await sayOfPrinted(figure, text)).filter((it) => !/^Read as (moves|layer sizes)/.test(it)).join(" ");
}

test("the answer comes before the layers, stays when they stop, and leaves their result alone", async () => {
  const { figure } = await hostFigure({ input: "@a" });
  figure.editing.setInput(DIAGONAL);
  // A job gets its turn between two of the search's.
  function* stopAtAnswer() {
    while (figure.snapshot().ahead.steps !== 52 && figure.loader.record?.status !== "limit") yield;
    const said = answers(figure).join(" | ");
    figure.loader.stop();
    return said;
  }
  const said = await new Promise((resolve) => schedule(stopAtAnswer(), resolve));
  assert.match(said, /^52 steps \| Searching…/, "the layers may yet find another order of the keys");
  assert.match(
    answers(figure).join(" | "),
    /^52 steps, keys in the order abcdefghijklmnopqrstuvwxyz \| Other routes may be as short. Stopped after/,
  );
  assert.equal(figure.loader.result.steps, null);

  figure.interaction.hideAnswer(true);
  figure.timeline.seek(Infinity);
  assert.doesNotMatch(answers(figure).join(), /52/);
  figure.loader.dispose();
});

test("at the layers' limit the answer is kept, and a reader's is held against it", async () => {
  // So large a maze has room for few floors.
  const rows = DIAGONAL.map((row) => row.padEnd(1000, "."));
  const { figure } = await hostFigure({ input: [...rows, "#".repeat(1000), ...Array(600).fill(".".repeat(1000))] });
  assert.deepEqual([figure.loader.result.status, figure.loader.result.steps], ["limit", null]);
  assert.match(answers(figure).join(" | "), /^52 steps.* \| Other routes may be as short. The layers met their limit/);
  const { mainTrail } = await load("puzzles/maze/shown-floors");
  assert.equal(mainTrail({ all: [{ record: figure.loader.record, scene: sceneOf(figure) }] }).moves.length, 52);
  assert.equal(await judged(figure, "52"), "That is the right answer.");
  assert.match(await judged(figure, "RD".repeat(26)), /^52 steps: a shortest route/);
  assert.match(await judged(figure, `RL${"RD".repeat(26)}`), /^At the goal in 54 steps; the shortest route has 52/);
  figure.loader.dispose();
});

test("only a maze in the form of Advent of Code's has two answers", async () => {
  const input = example("both-parts");
  const { figure: one } = await hostFigure({ input });
  const { figure: two } = await hostFigure({ input, puzzle: "robots" });
  assert.equal(answers(one)[1], `Part 2, with four robots: ${two.loader.record.result.steps} steps.`);
  assert.equal(answers(two)[1], `Part 1, with one walker: ${one.loader.record.result.steps} steps.`);
  assert.match(await judged(one, String(two.loader.record.result.steps)), /answer to the other part/);
  for (const puzzle of ["maze", "robots"]) {
    assert.equal(answers((await hostFigure({ puzzle, input: "a...\n#.@.\n#..." })).figure)[1], "");
  }
});

test("the answer gives each robot's steps, and each leg to an exit", async () => {
  for (const [puzzle, input, expected] of [
    ["robots", "@.A.b\n#####\n.@..a", "7 steps = 4 + 3, robot by robot"],
    ["exit", "f0.F..1", "7 steps = 1 to f + 6 to the exit"],
    ["exit", "a@.^", "2 steps to the exit"],
    ["exit", "@A^a", "No route. No exit is in reach. Keys out of reach: a."],
  ]) {
    assert.equal(answers((await hostFigure({ puzzle, input })).figure)[0].trim(), expected);
  }
  const { figure } = await hostFigure({ puzzle: "exit", input: "@.^" });
  assert.deepEqual(narrateAll(figure.snapshot(), 1), ["Layer 1: 1 state. 2 seen so far."]);
});

test("−1 is right where a judge's time limit rules the route out", async () => {
  const { figure: late } = await hostFigure({ puzzle: "exit", input: "1 3 2\n@.^" });
  assert.match(await judged(late, "-1"), /^That is the right answer\..* time limit of 2/);
  assert.match(await judged(late, "2"), /^The shortest route has 2 steps.* wants −1/);
  const { figure: inTime } = await hostFigure({ puzzle: "exit", input: "1 3 3\n@.^" });
  assert.equal(await judged(inTime, "2"), "That is the right answer.");
});

test("a route in which robots move in any order is judged by the puzzle's rules, and not by the search's turns", async () => {
  const { figure } = await hostFigure({ puzzle: "robots", input: WAITING });
  for (const [text, expected] of [
    ["1R 2R 2R 2R 2R 1R 1R 1R", /^8 steps: a shortest route! That is the right answer\.$/],
    ["2r,1r,2r", /^Not at the goal after 3 steps; the shortest route has 8\.$/],
    ["2R1R1L2R2R2R1R1R1R1R", /^At the goal in 10 steps.* Step 3, 1L, is the first to leave/],
    ["1R 1R", /^Step 2, 1R, is illegal\. The door is locked/],
    ["1 2 2 2 2 2 3 4 5", /one robot walk at a time.* not compared/],
    ["3R", /can’t read this/],
  ]) {
    assert.match(await judged(figure, text), expected);
  }
});

test("the robots' states go by name, and the queue counts only the moves that are tried", async () => {
  const { figure } = await hostFigure({ puzzle: "robots", input: WAITING });
  const { record } = figure.loader;
  for (let index = 0; index < record.visited; index++) assert.equal(record.locate(record.nameOf(index)).index, index);
  assert.deepEqual([record.nameOf(0), record.nameOf(1)], ["0,0;2,0", "0,1*;2,0"]);
  for (const name of ["0,0", "0,1*;2,1*", "1,0;2,0", "0,0;2,0;A"]) assert.equal(record.locate(name), null);
  assert.equal(record.locate("0,2*;2,0").flaw.kind, "lockedDoor");
  for (let depth = 0; depth < record.layerCount; depth++) {
    const indices = Array.from({ length: record.size(depth) }, (_, rank) => record.start(depth) + rank);
    assert.equal(record.momentCount(depth), indices.flatMap((index) => record.moments(index)).length);
  }
});

test("each mistake's example shows the mistake", async () => {
  for (const puzzle of ["exit", "robots"]) {
    const { descriptor } = (await hostFigure({ puzzle, input: "@." })).figure.snapshot();
    for (const { name, example } of descriptor.mistakes) {
      const { figure } = await hostFigure({ puzzle, input: example, mistake: name });
      // Without a visited set the answer is right, and only the work is more.
      const [right, wrong] = figure.records.map(
        ({ result }) => result[name === "no-visited-set" ? "visited" : "steps"],
      );
      assert(right > 0 && wrong !== right, `${puzzle}, ${name}`);
      assert.match(explainMistake(figure.snapshot()), /^The wrong program first differs at layer/);
    }
  }
});

test("the state at which two programs part is one that the other lacks, however they number their turns", async () => {
  const { figure } = await hostFigure({
    puzzle: "robots",
    input: ["#c..b.", "b@@.@C"],
    mistake: "visited-ignores-keys",
  });
  const { depth, state, missed } = figure.loader.divergence;
  const hasIt = figure.records.map((record) => {
    const { index } = record.locate(state);
    return index !== null && record.depthOf(index) === depth;
  });
  assert.deepEqual([missed, hasIt], [true, [true, false]]);
});

test("drawing keeps the last start and the last exit, and adds robots up to eight", async () => {
  const drawn = async (puzzle, input, tool, ...cols) => {
    const { record, descriptor } = (await hostFigure({ puzzle, input })).figure.snapshot();
    const cells = cols.map((col) => ({ row: 0, col }));
    return descriptor.editor.stroke(record, tool, cells[0])(cells);
  };
  assert.equal(await drawn("exit", "@^.^", ".", 0, 1, 2, 3), "@..^");
  assert.equal(await drawn("exit", "@^..", "^", 3), "@^.^");
  assert.equal(await drawn("exit", "@^..", "@", 3), ".^.@");
  assert.equal(await drawn("robots", "@.@a", ".", 0, 1, 2), "..@a");
  assert.equal(await drawn("robots", "@..a", "@", 2), "@.@a");
  assert.equal(await drawn("robots", "@@@@@@@@.", "@", 8), "@@@@@@@@.");
  assert.equal(await drawn("robots", "@@@@@@@@.", "#", 0, 8), ".@@@@@@@@");
});
