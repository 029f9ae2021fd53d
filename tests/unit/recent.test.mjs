import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { load } from "./fixtures.mjs";

const { Recent, openLists } = await load("page/recent");
const MAZE = "@...a....\n.###A....\nb.BCc....";
const OTHER = "#########\n#b.A.@.a#\n#########";

let stored;
beforeEach(() => {
  stored = new Map();
  globalThis.localStorage = {
    get length() {
      return stored.size;
    },
    key: (at) => [...stored.keys()][at],
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, value) {
      if (value.length > 1000) throw new Error("full");
      stored.set(key, value);
    },
  };
});

const textsOf = (recent) => recent.entries.map(({ text }) => text);
const afterReload = () => textsOf(new Recent("maze"));
const beginnings = (text) => Array.from(text, (_, at) => text.slice(0, at + 1));

function edit(editKind, texts, recent = new Recent("maze")) {
  for (const text of texts) recent.keep(text, editKind);
  return recent;
}

test("typing and mending a typo make one entry, and deleting it sign by sign removes that", () => {
  const recent = edit("typing", [...beginnings(`${MAZE}x`), MAZE]);
  assert.deepEqual(afterReload(), [MAZE]);
  edit("typing", [...beginnings(MAZE).reverse(), ""], recent);
  assert.deepEqual(afterReload(), []);
});

test("no other way of editing changes an entry, however little it changes the text", () => {
  const hands = ["typing", "overtyping", "pasting", "drawing", "undoing", "control"];
  for (const first of hands) {
    for (const second of hands) {
      stored.clear();
      edit(second, [`${MAZE}.`], edit(first, [MAZE]));
      const goesOn = /^((over)?typing typing|drawing drawing|undoing undoing|control control)$/.test(
        `${first} ${second}`,
      );
      assert.deepEqual(afterReload(), goesOn ? [`${MAZE}.`] : [`${MAZE}.`, MAZE], `${first}, then ${second}`);
    }
  }
});

test("a later visit, or another tab, never changes an entry", () => {
  const first = edit("typing", [MAZE]);
  edit("typing", [`${MAZE}.`]);
  first.endDraft();
  edit("typing", [`${MAZE}#`], first);
  assert.deepEqual(afterReload().sort(), [MAZE, `${MAZE}#`, `${MAZE}.`]);
});

test("no number of entries removes one", () => {
  const texts = Array.from({ length: 200 }, (_, count) => `@${".".repeat(count)}a`);
  edit("pasting", texts);
  assert.deepEqual(afterReload(), texts.toReversed());
});

test("what the releases saved is moved into the lists, once", () => {
  const released = {
    "input:maze": MAZE,
    "recent:maze:1767000000000:ab12": OTHER,
    "input:lock": " ",
    "program:maze": "the program",
    "program-aside:maze": "the one before",
    "program:lock": "for the lock",
  };
  for (const [key, text] of Object.entries(released)) stored.set(`bfs-frontier:1:${key}`, text);
  for (let visit = 0; visit < 2; visit++) {
    const { maze, lock } = openLists(["maze", "lock"]);
    assert.deepEqual([maze.inputs, maze.programs, lock.inputs, lock.programs].map(textsOf), [
      [OTHER, MAZE],
      ["the program", "the one before"],
      [],
      ["for the lock"],
    ]);
    assert.deepEqual(
      [...stored.keys()].map((key) => key.split(":")[2]),
      Array(5).fill("recent"),
    );
  }
});

test("what a full storage cannot move stays where it is, and is listed", () => {
  stored.set("bfs-frontier:1:program:maze", "the program");
  const { setItem } = localStorage;
  localStorage.setItem = (key, value) => setItem(key, key.includes("recent") ? value.repeat(1000) : value);
  const { programs } = openLists(["maze"]).maze;
  assert.deepEqual(textsOf(programs), ["the program"]);
  assert.deepEqual([...stored], [["bfs-frontier:1:program:maze", "the program"]]);
  programs.forget("the program");
  assert.deepEqual([textsOf(programs), stored.size], [[], 0]);
});

test("a text is listed once, and forgetting it removes every copy", () => {
  const recent = edit("typing", [MAZE], edit("pasting", [MAZE, OTHER]));
  assert.deepEqual(textsOf(recent), [MAZE, OTHER]);
  recent.forget(MAZE);
  assert.deepEqual(afterReload(), [OTHER]);
});

test("an input that does not fit is reported, listed for now, and costs no other", () => {
  const huge = "#".repeat(2000);
  const recent = edit("pasting", [MAZE, huge]);
  assert.deepEqual([recent.hasUnsaved, ...recent.entries.map(({ isUnsaved }) => isUnsaved)], [true, true, false]);
  assert.deepEqual([textsOf(recent), afterReload()], [[huge, MAZE], [MAZE]]);
});
