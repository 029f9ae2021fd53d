// What a figure makes of the states that a program has printed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, sayOfPrinted } from "./fixtures.mjs";

const MAZE = "@.a..\n###.#\nb.A.B";
const LOCK = 'deadends = ["0201","0101","0102","1212","2002"], target = "0202"';

async function check(attributes, cases) {
  const { figure } = await hostFigure({ show: "default mistakes", ...attributes });
  for (const [text, expected] of cases) assert.match((await sayOfPrinted(figure, text)).join(" "), expected, text);
  return figure;
}

test("routes and sizes are read as people write them, and the reading is told", async () => {
  await check({ puzzle: "lock", input: LOCK }, [
    [
      '"0000" -> "0001" -> "0002" -> "0102" -> "0202"',
      /states of a route.* Step 3, 0102, is illegal\. That is a dead end/,
    ],
    ["0000 → 1000 → …", /What follows the “…” is not known\. Not at the goal after 1 step/],
    ["layer 0: 1", /^Read as layer sizes, from layer 0\. These sizes agree: 1 of/],
    ["layer 0: 1\r\nlayer 1: 8\r\nlayer 2: 30\r\n", /Layer 2 is the first to differ: 30 in your program, 31 here/],
    ["8 31", /from layer 1\. These sizes agree: 3 of/],
    ["???", /^I can’t read this/],
    [">>>", /^I can’t read this.* prompt/],
    ["0001", /^I can’t read this.* one state/],
    ["5 9 14", /^I can’t read this/],
    ["0000\n".repeat(100_001), /more than 100,000 lines/],
  ]);
  await check({ input: MAZE }, [
    ["D → D → U", /^Read as moves: D D U\. Step 1, D, is illegal/],
    [">>>vv<<<", /^Read as moves: R R R D D L L L\. 8 steps: a shortest route/],
    ["(0,0) (1,0) …", /number 1 as the row.* Step 1, 1,0, is illegal\. A wall/],
    ["[(0, 0), (0, 1), (0, 2), (0, 3)]", /Not at the goal after 3 steps/],
    ["1 1 1 2 3 1 1 1 0", /final 0 was taken as the end.* These sizes agree: 8 of 9/],
    ["1 1 1 0", /Layer 3 is the first to differ: 0 in your program, 2 here/],
  ]);
});

test("a maze's states give one verdict however they are spelt", async () => {
  // Its visited set ignores keys, so it never turns back.
  const states = [
    [0, 2, "", 0],
    [0, 1, "b", 1],
    [0, 3, "a", 1],
  ];
  const mask = (keys) => ({ "": 0, a: 1, b: 2 })[keys];
  const spellings = [
    (row, col, keys) => `(${row}, ${col}, ${mask(keys)})`,
    (row, col, keys) => `${row} ${col} ${keys}`,
    (row, col, keys) => `{${row} ${col} ${mask(keys)}}`,
    (row, col, keys) => `r=${row} c=${col} keys=${keys ? `{'${keys}'}` : "set()"}`,
    (row, col, keys) => `[ ${row}, ${col}, Set(${keys.length}) { ${keys && `'${keys}'`} } ]`,
    (row, col, keys) => `${row}-${col}-0b${mask(keys).toString(2)}`,
    (row, col, keys) => `State { row: ${row}, col: ${col}, keys: [${keys === "a"}, ${keys === "b"}] }`,
    (row, col, keys, steps) => `${steps} ${row} ${col} ${mask(keys)}`,
  ];
  const cases = spellings.map((spell) => [
    [...states.map((state) => spell(...state)), "answer: -1"].join("\n"),
    /^Read as 3 states of a search.* Your search never comes back to row 0, column 2 with key [ab]\./,
  ]);
  const figure = await check({ input: "Ab@aB" }, cases);
  assert.deepEqual(
    figure.records.map((record) => record.visited),
    [7, 3],
  );
});

test("an impossible state is named with its line, and marked", async () => {
  const figure = await check({ input: MAZE }, [
    ["0 0\n\n0 1 b\n4", /holds key b at row 0, column 1, but has not stepped on it on the way there\. See line 3/],
  ]);
  assert.deepEqual(figure.comparison.programSearch.report.impossible, [
    { state: { place: "0,1", keys: "b" }, depth: 1, until: null },
  ]);
  await check({ puzzle: "lock", input: LOCK }, [
    ["0000\n1000\n0001\n0002\n0102\n0202\nanswer: 4", /goes on from 0102, which is a dead end/],
    ["0000\n1000\n-1000\n0100\nanswer: 9", /comes to -1000, which is no code/],
  ]);
  await check({ puzzle: "vault", input: "ihgpwlah" }, [
    ["D\nR\nDD\nDDU\nDDUR\nanswer: DDURRDD", /path DDU, which leads through a shut door/],
  ]);
});

test("a few states are not forced into the usual layout, and what is no search is not read as one", async () => {
  const agrees = /states all agree/;
  await check({ input: "@.aA" }, [
    ["0 0 0 0\n1 0 1 0\n2 0 2 1\nanswer: 3", agrees],
    ["0 0 0\n0 0 1\n1 0 2\nanswer: 3", agrees],
    ["1 1 0\n1 2 0\n1 3 1\nanswer: 3", /both counted from 1.* states all agree/],
    ["0 0 0\n0 1 0\n0 2 2\nanswer: 3", /in which a is 2.* states all agree/],
    ["2024/01/02 15:04:05 0 0 0\n2024/01/02 15:04:05 0 1 0\n2024/01/02 15:04:05 0 2 1\nanswer: 3", agrees],
    ["0 0 0\n0 1 1\n0 2 2\nanswer: 3", /Without the keys its states cannot be judged/],
    ["0 1\n1 1\n2 1\n3 2\n4 3\n5 1", /^I can’t read this/],
    ["0 0 0\n0 1 0\n0 2 1", /states all agree with the right search’s\. If its answer is wrong/],
    ["[I@1b6d0006\n[I@1b6d0106\n[I@1b6d0216", /^I can’t read this/],
    ["[(0, 2), (0, 1), (0, 0)]", /from its end to its start.* 2 steps: a shortest route/],
  ]);
  await check({ input: "@.\nAa" }, [["0 0 0\n1 0 0\n1 1 1\nanswer: 3", /If you print the column before the row/]]);
  await check({ puzzle: "lock", input: "0002" }, [
    ["target: 0002\n0000\n0001\n0009\n0002\nanswer: 3", /Left out as no state: 1.* count or the return/],
    ["0000 -> 1000\n0000 -> 0001\n0001 -> 0002\nanswer: 3", /^Read as 3 states of a search.* count or the return/],
  ]);
});

test("a last state that may have been dropped is not said to be the fault", async () => {
  await check({ puzzle: "lock", input: 'deadends = ["0000"], target = "0001"' }, [
    ["0000\nanswer: 1", /last state is 0000, which is a dead end\. Either it fails to drop that state, or/],
  ]);
});

test("only a wrong answer gets a finding", async () => {
  const figure = await check({ input: MAZE }, [
    ["0 0\n0 1 b", /Nothing is certain without its answer\. If that is wrong/],
    ["0 0\n0 1 b\nanswer: 8", /Its answer on this input is right\.$/],
  ]);
  assert.deepEqual(
    [figure.comparison.programSearch.report.missing, figure.comparison.programSearch.report.impossible],
    [[], []],
  );
});

function randomFrom(seed) {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}

/** A right search in any of the usual manners. Gives the lines that it prints, and its answer. */
function rightSearch({ start, moves, isBlocked, pickUp, isGoal, spell }, random) {
  const [blocksLate, picksLate, marksLate, testsLate, printsOnEntering] = Array.from({ length: 5 }, () => random(2));
  const [lines, queue, seen] = [[], [[start, 0]], new Set()];
  const isNew = (state) => seen.size < seen.add(spell(state)).size;
  if (isBlocked(start) || isGoal(start)) return { lines: [spell(start)], steps: isBlocked(start) ? -1 : 0 };
  for (const [taken, steps] of queue) {
    if (!printsOnEntering || !steps) lines.push(spell(taken));
    const state = pickUp(taken);
    if (isBlocked(taken) || (marksLate && !isNew(state))) continue;
    if (isGoal(state)) return { lines, steps };
    const order = moves(state).map((next) => [random(100), next]);
    for (const [, next] of order.sort(([one], [other]) => one - other)) {
      if (!testsLate && !isBlocked(next) && isGoal(pickUp(next))) return { lines, steps: steps + 1 };
      const entering = picksLate ? next : pickUp(next);
      if ((!blocksLate && isBlocked(next)) || (!marksLate && !isNew(entering))) continue;
      if (printsOnEntering) lines.push(spell(entering));
      queue.push([entering, steps + 1]);
    }
  }
  return { lines, steps: -1 };
}

function randomMaze(random) {
  const [rows, cols] = [2 + random(4), 4 + random(3)];
  const cells = Array.from({ length: rows * cols }, () => (random(5) ? "." : "#"));
  const free = [...cells.keys()];
  for (const item of "@aAbBcC") cells[free.splice(random(free.length), 1)[0]] = item;
  const at = ([row, col]) => (col >= 0 && col < cols && cells[row * cols + col]) || "#";
  const bit = (letters, state) => (letters.includes(at(state)) ? 1 << letters.indexOf(at(state)) : 0);
  return {
    attributes: {
      input: cells
        .join("")
        .match(new RegExp(`.{${cols}}`, "g"))
        .join("\n"),
    },
    start: [Math.floor(cells.indexOf("@") / cols), cells.indexOf("@") % cols, 0],
    moves: ([row, col, keys]) => [
      [row + 1, col, keys],
      [row - 1, col, keys],
      [row, col + 1, keys],
      [row, col - 1, keys],
    ],
    isBlocked: (state) => at(state) === "#" || (bit("ABC", state) & ~state[2]) > 0,
    pickUp: (state) => state.with(2, state[2] | bit("abc", state)),
    isGoal: ([, , keys]) => keys === 7,
    spell: (state) => `(${state.join(", ")})`,
  };
}

function randomLock(random) {
  const code = () => Array.from({ length: 3 }, () => "90123"[random(5)]).join("");
  const target = code();
  const deadends = Array.from({ length: 45 }, code).filter((dead) => dead !== target && dead !== "000");
  const turned = (state, wheel, by) => [...state].with(wheel, (Number(state[wheel]) + by) % 10).join("");
  return {
    attributes: { puzzle: "lock", input: { deadends, target } },
    start: "000",
    moves: (state) => [0, 1, 2].flatMap((wheel) => [turned(state, wheel, 1), turned(state, wheel, 9)]),
    isBlocked: (state) => deadends.includes(state),
    pickUp: (state) => state,
    isGoal: (state) => state === target,
    spell: (state) => state,
  };
}

test("a right search with a wrong count is never blamed for its states, in whatever manner it goes", async () => {
  const random = randomFrom(7);
  for (let round = 0; round < 1000; round++) {
    const puzzle = round % 4 ? randomMaze(random) : randomLock(random);
    const { lines, steps } = rightSearch(puzzle, random);
    const { figure } = await hostFigure({ show: "default mistakes", ...puzzle.attributes });
    assert.equal(steps, figure.loader.record.result.steps);
    const said = (await sayOfPrinted(figure, [...lines, `answer: ${steps + 1}`].join("\n"))).at(-1);
    assert.match(
      said,
      /(^Your states all agree|Either it fails to drop that state).* the count or the return/,
      `${figure.loader.text}\n${lines.join(" ")}`,
    );
  }
});

test("the same text entered again is not replayed, and leaves the view where it is", async () => {
  const { figure, events } = await hostFigure({ puzzle: "lock", input: "0202", show: "default mistakes" });
  const text = "0000\n1000\n9000\n0100\n2000";
  await sayOfPrinted(figure, text);
  const { search } = figure.comparison.field;
  figure.timeline.goTo(0);
  const eventCount = events.length;
  figure.comparison.enterPrinted(text);
  assert(search && figure.comparison.field.search === search);
  assert.deepEqual([figure.timeline.depth, events.length], [0, eventCount]);
});
