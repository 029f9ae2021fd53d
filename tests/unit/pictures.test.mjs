// Whole pictures, drawn on a fake canvas that only notes where the words are.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newFakeContext, pretendBrowser, STYLE } from "./fake-canvas.mjs";
import { hostFigure, load, loadClassics } from "./fixtures.mjs";

await load("puzzles/table");
await loadClassics();
const { contains, grown, overlap } = await load("draw/geometry");
const { Pen } = await load("draw/pen");
const { translator } = await load("i18n/translate");
const { drawPicture, fittedHeight, heightsOf } = await load("state/picture");
pretendBrowser();

const example = (name) => readFileSync(new URL(`../../www/page/examples/${name}.txt`, import.meta.url), "utf8");
const THREE_KEYS = "a.#...#.c\n..#.#.#A#\n#.B.#....\n#.###.##.\n#...@..#.\n#.###C##.\n....#...b";
const LOCK = "deadends = [0201, 0101, 0102, 1212, 2002], target = 0202";
const MAZES = [
  THREE_KEYS,
  "@...a\n.###A\nb.BCc",
  "b....@.a....B.c",
  "@\n.\na\nA\nb",
  "@aBb#c",
  "@",
  example("six-keys"),
];
const TURNS = "a...#..A.\n.##@#@##b\n#########\nc#.@#@.#.\n.B..#..Cd";
const KIN = [
  ...["....#.\n.#@...\n...#.^", "a.#...B.^\n.##.#.###\n..@.#.A.b\n.####.###\n.....C..^", "@#^"].map((input) => ({
    puzzle: "exit",
    input,
  })),
  ...[TURNS, "@@@@.a\n@@@@Ab", "@.A.b\n#####\n@.B.a", example("both-parts")].map((input) => ({
    puzzle: "robots",
    input,
  })),
  { puzzle: "robots", input: TURNS, mistake: "visited-ignores-keys" },
];
const MAZE_VIEWS = [{}, { show: "stack" }, { floor: "all" }, { floor: "a" }, { camera: "2,follow" }];

const FIGURES = [
  ...MAZES.flatMap((input) =>
    MAZE_VIEWS.flatMap((view) => [
      { input, ...view },
      { input, ...view, labels: "depths parents axes" },
    ]),
  ),
  ...KIN.flatMap((kin) =>
    [...MAZE_VIEWS, { show: "try" }, { floor: "all", labels: "depths parents axes" }].map((view) => ({
      ...kin,
      ...view,
    })),
  ),
  ...MAZE_VIEWS.flatMap((view) => [
    { input: example("twenty-six-keys"), ...view },
    { input: THREE_KEYS, mistake: "visited-ignores-keys", ...view },
  ]),
  ...["key2728", "ulqzkmiv", "hijkl", "c"].map((input) => ({ puzzle: "vault", input })),
  { puzzle: "vault", input: "kglvqrro", mistake: "visited-rooms" },
  { puzzle: "vault", input: "ihgpwlah", mistake: "hash-drops-zeros", until: "goal" },
  ...["default", "default graph"].flatMap((show) => [
    ...[LOCK, "7", "[45, 54, 56, 65], 55", "[00], 12", "385", "55555", "515151"].map((input) => ({
      puzzle: "lock",
      input,
      show,
    })),
    { puzzle: "lock", input: "0009", mistake: "no-wraparound", show },
  ]),
  { puzzle: "lock", input: LOCK, camera: "8,0.45,0.45" },
  ...[THREE_KEYS, example("six-keys")].flatMap((input) => ["graph", "default graph"].map((show) => ({ input, show }))),
  { puzzle: "robots", input: TURNS, show: "graph" },
  ...["stack-for-queue", "no-visited-set"].flatMap((mistake) => [
    { input: THREE_KEYS, mistake },
    { puzzle: "lock", input: LOCK, mistake },
    { puzzle: "lock", input: LOCK, mistake, show: "graph" },
    { puzzle: "jugs", input: "3 5 4", mistake },
    { puzzle: "diagonal", input: "000\n010\n000", mistake },
  ]),
  ...[
    ["diagonal", "00010\n11010\n00000"],
    ["oranges", "2110\n0112"],
    ["oranges", "11"],
    ["jugs", "3 5 4"],
    ["jugs", "4 9 11 1"],
    ["jugs", "101 103 52"],
    ["sliding", "123\n540"],
    ["sliding", "867\n254\n301"],
    ["edges", `from a to ${"z".repeat(90)};a ${"z".repeat(90)};a 長い名前の頂点`],
  ].flatMap(([puzzle, input]) =>
    [{}, { show: "default graph", labels: "depths parents axes" }, { show: "try" }].map((view) => ({
      puzzle,
      input,
      ...view,
    })),
  ),
];

function wordsOf(figure, [width, height], language = "en") {
  const context = newFakeContext(width, height);
  drawPicture(new Pen(context, 1, STYLE, translator(language)), [0, 0, width, height], figure.snapshot());
  return context.written;
}

const textsOf = (figure, size = [1000, 480]) => wordsOf(figure, size).map(({ text }) => text);

function faultsOf(words, [width, height]) {
  // The canvas has a margin around the picture.
  const canvas = grown([0, 0, width, height], 4);
  return words.flatMap(({ text, box }, at) => {
    const [x, y, across, down] = box;
    if (!contains(canvas, x, y) || !contains(canvas, x + across, y + down)) return `“${text}” is clipped`;
    if (/NaN|undefined/.test(text)) return `“${text}” is no label`;
    const other = words.slice(at + 1).find((other) => overlap(grown(box, -0.3), other.box));
    return other ? `“${text}” meets “${other.text}”` : [];
  });
}

test("no two labels collide and none is clipped, in any view, on any screen, at the start, midway and at the end", async () => {
  const faults = [];
  for (const attributes of FIGURES) {
    const { figure } = await hostFigure({ ...attributes });
    const { wide, narrow } = heightsOf(figure.snapshot());
    const goal = figure.loader.record.firstGoal?.depth ?? 1;
    for (const depth of new Set([0, goal >> 1, goal, figure.timeline.layerCount >> 1, figure.timeline.layerCount])) {
      figure.timeline.seek(depth);
      for (const size of [
        [343, narrow - 8],
        [760, wide - 8],
        [1056, 345],
        [1070, 520],
      ]) {
        for (const language of ["en", "ru"]) {
          const [fault] = faultsOf(wordsOf(figure, size, language), size);
          const { input, ...rest } = attributes;
          if (fault) faults.push(`${fault}: ${JSON.stringify([input.slice(0, 16), rest, depth, size, language])}`);
        }
      }
    }
    figure.loader.dispose();
  }
  assert.deepEqual(faults, []);
});

test("the stack names each floor of the route with its leg, and with many floors follows the selection", async () => {
  const { figure } = await hostFigure({ input: THREE_KEYS, show: "stack" });
  figure.timeline.seek(Infinity);
  const legs = wordsOf(figure, [1000, 480]).filter(({ text }) => text.includes("steps"));
  const fromBelow = legs.toSorted((one, other) => other.box[1] - one.box[1]).map(({ text }) => text);
  assert.deepEqual(fromBelow, ["8 steps to a", "16 steps to c", "8 steps to b"]);

  const many = await hostFigure({ input: example("six-keys"), show: "stack", select: "0,0,a" });
  assert(textsOf(many.figure).includes("reached 1 of 2⁶ floors · showing 2 on one path"));
});

test("distances stand on the cells of a floor, or the heading says that they have no room", async () => {
  const { figure, write } = await hostFigure({ input: "@.a..\n###.#\nb.A.B", floor: "a", labels: "depths" });
  figure.timeline.seek(4);
  assert.deepEqual(
    textsOf(figure)
      .filter((text) => /^\d$/.test(text))
      .sort(),
    ["2", "3", "3", "4", "4", "4"],
  );
  write({ labels: undefined });
  assert.deepEqual(
    textsOf(figure).filter((text) => /^\d$/.test(text)),
    [],
  );
  const large = await hostFigure({ input: example("twenty-six-keys"), floor: "all", labels: "depths" });
  assert(textsOf(large.figure).some((text) => text.endsWith("zoom in for the labels")));
});

test("each word of `hide` takes its own thing away", async () => {
  const { figure, write } = await hostFigure({ input: THREE_KEYS });
  figure.timeline.seek(9);
  const signs = { legend: "frontier", heading: "reached 2 of 2³ floors", masks: "001", unreached: "111" };
  for (const hide of [undefined, ...Object.keys(signs)]) {
    write({ hide });
    const gone = Object.keys(signs).filter((word) => !textsOf(figure).includes(signs[word]));
    assert.deepEqual(gone, hide === "masks" ? ["masks", "unreached"] : [hide ?? []].flat());
  }
});

test("`fit` gives a flat maze a low picture, of one height at every depth", async () => {
  const { figure } = await hostFigure({ input: "b....@.a....B.c", floor: "all", fit: "" });
  const heights = [0, 5, 99].map((depth) => {
    figure.timeline.seek(depth);
    return fittedHeight(() => new Pen(newFakeContext(1, 1), 1, STYLE, figure.snapshot().t), 760, figure.snapshot());
  });
  assert.equal(new Set(heights).size, 1);
  assert(heights[0] > 760 / 15 && heights[0] < heightsOf(figure.snapshot()).wide / 3);
});

test("a hidden answer is in no sentence and in no picture until the search finds it", async () => {
  const { answer } = await load("state/sentences");
  const { figure } = await hostFigure({ puzzle: "vault", input: "key2728" });
  figure.interaction.hideAnswer(true);
  const toldAt = (depth) => {
    figure.timeline.seek(depth);
    return [
      answer(figure.snapshot(), figure.loader.record),
      ...textsOf(figure).filter((text) => /^(shortest|longest) /.test(text)),
    ];
  };
  assert.deepEqual(toldAt(7), ["The answer is hidden until the search finds it."]);
  assert.deepEqual(toldAt(8), ["Shortest: 8 steps, DRUDDDRR.", "shortest 8"]);
  assert.deepEqual(toldAt(18), ["Shortest: 8 steps, DRUDDDRR. Longest: 16 steps.", "shortest 8", "longest 16"]);
});

test("a fitted stack has every floor that a tall one has, and only the reached ones if the rest is hidden", async () => {
  const fittedIn = (figure, width) =>
    fittedHeight(() => new Pen(newFakeContext(1, 1), 1, STYLE, figure.snapshot().t), width, figure.snapshot());
  for (const input of ["b....@.a....B.c", "@.a.b.c.d.e", THREE_KEYS]) {
    const { figure } = await hostFigure({ input, show: "stack", hide: "heading", fit: "" });
    figure.timeline.seek(Infinity);
    for (const width of [343, 470, 760]) {
      const size = [width, fittedIn(figure, width)];
      assert.equal(
        textsOf(figure, size).filter((text) => / steps? to /.test(text)).length,
        figure.loader.record.keys.length,
      );
      assert.deepEqual(faultsOf(wordsOf(figure, size), size), []);
    }
  }
  const { figure } = await hostFigure({
    input: THREE_KEYS,
    show: "stack",
    hide: "unreached",
    fit: "",
    controls: "none",
  });
  figure.timeline.seek(3);
  const oneFloor = fittedIn(figure, 760);
  assert(!textsOf(figure).includes("holding"));
  figure.timeline.seek(32);
  assert(oneFloor < fittedIn(figure, 760) - 50);
});

test("while the answer is hidden, no picture follows the route or tells whether there is one", async () => {
  const hiddenAt = async (attributes, depth) => {
    const { figure } = await hostFigure(attributes);
    figure.interaction.hideAnswer(true);
    figure.timeline.seek(depth);
    return textsOf(figure).filter((text) => !text.startsWith("target"));
  };
  for (const show of ["neighbours", "graph"]) {
    const [one, other, none] = ["0505", "8080", "[5555], 5555"].map((input) =>
      hiddenAt({ puzzle: "lock", input, show }, 3),
    );
    assert.deepEqual(await one, await other);
    assert.deepEqual(await one, await none);
  }
  const stack = await hiddenAt({ input: example("six-keys"), show: "stack" }, 30);
  assert(stack.some((text) => text.endsWith("on one path")));
});

test("a camera that follows keeps the reader's own walker in view, and lets go for drawing", async () => {
  const { figure } = await hostFigure({ input: example("six-keys"), camera: "4,follow", show: "try", editable: "" });
  const pen = new Pen(newFakeContext(800, 400), 1, STYLE, figure.snapshot().t);
  drawPicture(pen, [0, 0, 800, 400], figure.snapshot());
  assert(pen.zoomables[0].shows({ row: 0, col: 0 }));
  figure.interaction.useTool("#");
  assert.equal(figure.viewport.camera.zoom, 1);
});

test("a lock's camera names a code, as it does in released links, and is written back the same", async () => {
  const codeInMiddle = (figure) => {
    const pen = new Pen(newFakeContext(400, 400), 1, STYLE, figure.snapshot().t);
    drawPicture(pen, [0, 0, 400, 400], figure.snapshot());
    const [grid] = pen.zoomables;
    const [x, y, width, height] = grid.room;
    return figure.loader.record.map.codeAt(grid.cellAt([x + width / 2, y + height / 2]));
  };
  for (const input of [LOCK, 'start = "1938", target = "0202"']) {
    const { figure, attributes } = await hostFigure({ puzzle: "lock", input, show: "codes", camera: "32,0.025,0.025" });
    assert.equal(codeInMiddle(figure), 202);
    figure.viewport.look(figure.viewport.camera);
    assert.equal(attributes.camera, "32,0.025,0.025");
    for (const x of [0.3599999, 0.36, 0.3999999, 0.5]) {
      figure.viewport.look({ zoom: 32, x, y: 0.5 });
      assert(Math.abs(figure.viewport.camera.x - x) < 1e-4);
    }
  }
});

test("the robots' picture says who walks, and who waits for whose key", async () => {
  const { figure } = await hostFigure({ puzzle: "robots", input: TURNS, floor: "all" });
  const statuses = (depth) => {
    figure.timeline.seek(depth);
    return textsOf(figure).filter((text) => /^(walks|waits|has|rests|can) ?/.test(text));
  };
  const waiting = ["waits for b from robot 2", "waits for c from robot 3"];
  assert.deepEqual(statuses(0), ["walks to key a", "waits for a from robot 1", ...waiting]);
  assert.deepEqual(statuses(7), ["has no key to fetch", "walks to key b", ...waiting]);
  assert.deepEqual(
    statuses(18),
    [4, 5, 5, 4].map((steps) => `has walked ${steps} steps`),
  );
});

test("a maze without keys says nothing of floors or keys in its picture", async () => {
  for (const attributes of [{ puzzle: "exit", input: "@.#\n..^" }, { input: "@.#\n..." }]) {
    for (const view of MAZE_VIEWS) {
      const { figure } = await hostFigure({ ...attributes, ...view });
      figure.timeline.seek(Infinity);
      assert.doesNotMatch(textsOf(figure).join(" "), /floor|key|holding/);
    }
  }
});
