// Figures of defined puzzles, and the site's classics.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { hostFigure, load, loadClassics } from "./fixtures.mjs";

await loadClassics();
const { definePuzzle } = await load("engine/rules/definitions");
const { answer, besideAnswer, explainMistake, moreMoves } = await load("state/sentences");
const { judgeTrail } = await load("state/judge-route");

async function said(puzzle, input, rest) {
  const snapshot = (await hostFigure({ puzzle, input, ...rest })).figure.snapshot();
  return { answer: answer(snapshot, snapshot.record), beside: besideAnswer(snapshot, snapshot.record), snapshot };
}

test("the classics answer as their judges count", async () => {
  for (const [puzzle, inputs, expected] of [
    [
      "diagonal",
      [
        "grid = [[0,1],[1,0]]",
        "01\r\n10\r\n",
        "0 1\n1 0",
        '[["0","1"],["1","0"]]',
        "const grid = [[0,1],[1,0]];",
        "Example 1:\n\nInput\ngrid =\n[[0,1],[1,0]]\nOutput\n2",
        "Input: grid = [[0, 1],\n [1, 0]]\nOutput: 2",
      ],
      2,
    ],
    ["diagonal", ["[[0,0,0],[1,1,0],[1,1,0]]"], 4],
    ["diagonal", ["[[1,0,0],[1,1,0],[1,1,0]]", "[[0,0],[0,1]]", "1"], -1],
    ["diagonal", ["[[0]]"], 1],
    ["oranges", ["grid = [[2,1,1],[1,1,0],[0,1,1]]", "2\t1\t1\n1\t1\t0\n0\t1\t1"], 4],
    ["oranges", ["[[2,1,1],[0,1,1],[1,0,1]]", "[[1]]"], -1],
    ["oranges", ["[[0,2]]", "[[0]]"], 0],
    ["ladder", ['beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]'], 5],
    ["ladder", ['"hit"\n"cog"\n["hot","dot","dog","lot","log"]', "hit cog"], 0],
    ["ladder", ["a c\na b c", "A C a B c"], 2],
    ["sliding", ["board = [[4,1,2],[5,0,3]]", "4 1 2\n5 0 3", "412503"], 5],
    ["sliding", ["[[1,2,3],[5,4,0]]"], -1],
  ]) {
    for (const input of inputs)
      assert.match((await said(puzzle, input)).beside, RegExp(`^LeetCode \\d+: ${expected}$`), input);
  }
  assert.equal((await said("sliding", "867\n254\n301")).answer, "31 steps");
  assert.equal((await said("jugs", "2, 6, 5")).answer, "No route. None of the states in reach (8) is a goal.");
  assert.equal((await said("edges", "from 2 to 0\nedges = [[0,1],[1,2]]")).answer, "2 steps: to 1 · to 0");
  assert.equal((await said("edges", "a -> b\nc -> a\nfrom a")).answer, "2 states in 2 layers");
});

test("the classics refuse the rest, and say why", async () => {
  for (const [puzzle, input, message] of [
    ["diagonal", "[[0,0,0],[0,0,0],", /no whole list/],
    ["diagonal", "[[10,1],[0,0]]", /Row 1/],
    ["diagonal", "00\n0", /Rows 1 and 2/],
    ["diagonal", "[0,1]", /Row 1/],
    ["oranges", "10 1\n1 1 1", /Row 1/],
    ["oranges", "grid = [[2]]\nOutput: 0\ngrid = [[1]]\nOutput: -1", /no whole list/],
    ["jugs", "1,000 3", /“000”/],
    ["edges", "from 4 to 3\n4 3\n1 2\n2 3\n1 4", /a size/],
    ["jugs", "3 5", /2 to 6 sizes/],
    ["jugs", "3 5 -4", /“-4”/],
    ["ladder", 'endWord = "cog", beginWord = "hit", wordList = []', /“=” is not a word/],
    ["ladder", '"hit" "cog" ["hot", "do', /both brackets/],
    ["ladder", "hit cog hots", /“hots” differ/],
    ["sliding", "123\n455", /no 0/],
    ["sliding", "[[1,2,3],[4,5,0],", /no whole list/],
    ["sliding", "12\n30", /three digits/],
    ["edges", "A B", /from A to F/],
    ["edges", "from A\nA B 3", /“A B 3” is no edge/],
    ["edges", "from A to Z\nA B", /“Z”/],
  ]) {
    await assert.rejects(hostFigure({ puzzle, input }), { code: "invalid-input", message }, input);
  }
});

test("a state is found by its name however that is typed", async () => {
  definePuzzle("names", () => ({ starts: [[3, 4], " 12", { b: 1, a: "x" }, ""], moves: () => [] }));
  const { record } = (await said("names")).snapshot;
  const typed = [["3, 4", "3,4", "(3, 4)", "[3,4]"], ['" 12"'], ["a: x, b: 1", '{"b":1,"a":"x"}'], ['""']];
  for (const [index, names] of typed.entries()) {
    assert.equal(record.nameOf(index), names[0]);
    for (const name of names) assert.equal(record.locate(name).index, index, name);
  }
  assert.equal(record.locate("4, 3"), null);
});

test("a reader may set out from any start, and tell apart moves that share a name", async () => {
  const edges = { a: ["c", "d"], b: ["d"], c: ["goal"], d: ["c"] };
  definePuzzle("forks", () => ({
    starts: ["b", "a"],
    moves: (node) => edges[node].map((next) => ["go", next]),
    isGoal: (node) => node === "goal",
  }));
  const { figure } = await hostFigure({ puzzle: "forks", show: "try" });
  const { record } = figure.loader;
  const verdictOn = async (...moves) => {
    figure.interaction.chooseStart(1);
    for (const move of moves) figure.interaction.tryMove(move);
    const judge = () => judgeTrail(figure.snapshot(), record, record.walk(figure.interaction.mode.moves, 1));
    while (judge().end === "Working…") await setImmediate();
    return judge();
  };
  assert.deepEqual(await verdictOn("go (c)", "go"), { end: "2 steps: a shortest route!", stray: undefined });
  assert.match((await verdictOn("go (d)", "go", "go")).stray, /^Step 1, go \(d\)/);
});

test("each mistake of the loop says where it parts from the right search", async () => {
  const parting = async (...args) => explainMistake((await said(...args)).snapshot);
  const diamond = "from a to d\na -> b\na -> c\nb -> d\nc -> d";
  assert.match(await parting("edges", diamond, { mistake: "no-visited-set" }), /layer 2, .* adds d\./);
  assert.match(await parting("edges", "from a\na -> b", { mistake: "no-visited-set" }), /does not show/);
  assert.match(
    await parting("exit", "@...\n.##.\n^...", { mistake: "no-visited-set" }),
    /layer 2, .* adds \(row 0, column 0\)\./,
  );
  assert.match(
    await parting("exit", "@...\n.##.\n^...", { mistake: "stack-for-queue" }),
    /layer 2, .* misses \(row 2, column 0\)\./,
  );
});

test("rules that throw while the figure is drawn end it with their error", async () => {
  const thrown = new TypeError("no rows");
  const rows = () => {
    throw thrown;
  };
  definePuzzle("late", () => ({ start: 0, moves: () => [], rows }));
  const { figure } = await hostFigure({ puzzle: "late" });
  assert.equal(figure.loader.record.boardOf(0), undefined);
  await setImmediate();
  assert.deepEqual([figure.loader.record, figure.loader.error.cause], [undefined, thrown]);
});

test("a reader's moves outlast a wrong search that fills its memory, and an endless list of them says so", async () => {
  let calls = 0;
  const moves = (text) => {
    calls++;
    return ["a", "b"].map((letter) => [letter, text + letter]);
  };
  definePuzzle("words", () => ({ start: "x", moves, isGoal: (text) => text === "xaa" }));
  const { figure } = await hostFigure({ puzzle: "words", mistake: "stack-for-queue" });
  const [right, wrong] = figure.records;
  assert.equal(wrong.status, "limit");
  const way = [..."abbbbbbb"];
  assert.equal(right.waysAfter(way).length, 2);
  calls = 0;
  assert.deepEqual([right.nameAfter(way), calls], ["xabbbbbbb", 0]);

  function* endless() {
    for (let count = 1; ; count++) yield [`to ${count}`, count];
  }
  definePuzzle("endless", () => ({ start: 0, moves: endless }));
  const { snapshot } = await said("endless");
  assert.equal(moreMoves(snapshot.t, snapshot.record.waysAfter([]).length, 200), "at least 9,800 more");
});

test("a question that fills the table does not spoil the next one", async () => {
  const fan = (node) => Array.from({ length: 1_000_001 }, (_, at) => ["out", `${node}${at}`]);
  const moves = (node) => (node === "start" ? ["wide", "goal", "goal"].map((next) => [next, next]) : fan(node));
  definePuzzle("fan", () => ({ start: "start", moves, isGoal: (node) => node === "goal" }));
  const { finish } = await load("engine/scheduler");
  const { record } = (await said("fan")).snapshot;
  assert.equal((await finish(record.costOfTestingLate())).capped, true);
  assert.equal((await finish(record.costOfMarkingLate())).skipping, 4);
});
