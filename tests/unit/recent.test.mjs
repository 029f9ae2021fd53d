import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { load } from "./rig.mjs";

const { Recent, MOST_ENTRIES } = await load("page/recent");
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

const textsOf = (recent) => recent.list("maze").map(({ text }) => text);
const afterReload = () => textsOf(new Recent());
const beginnings = (text) => Array.from(text, (_, at) => text.slice(0, at + 1));

function edit(texts, recent = new Recent()) {
  for (const text of texts) recent.keep("maze", text);
  return recent;
}

test("typing, mending a typo and drawing make one entry", () => {
  const drawn = MAZE.replace("a....", "a.#..").replace("A....", "A.#..");
  edit([...beginnings(`${MAZE}x`), MAZE, drawn]);
  assert.deepEqual(afterReload(), [drawn]);
});

test("typos in a short text, and an example that is deleted, leave nothing behind", () => {
  const recent = new Recent();
  recent.endDraft(OTHER);
  edit([...beginnings(OTHER).reverse().slice(1), ""], recent);
  edit(["@", "@v", "@vj", "@v", "@", "@x", "@xh", "@xhm", "@xhmf", "@xhm", "@xh", "@xhg"], recent);
  assert.deepEqual(afterReload(), ["@xhg"]);
});

test("an input outlasts being replaced, cleared, or deleted sign by sign", () => {
  for (const removal of [[], [""], [...beginnings(MAZE).reverse(), ""], beginnings(MAZE).reverse().slice(0, -1)]) {
    stored.clear();
    edit([...beginnings(MAZE), ...removal, OTHER]);
    assert.deepEqual(afterReload(), [OTHER, MAZE]);
  }
});

test("a later visit, or another tab, never changes an entry", () => {
  const first = edit([MAZE]);
  edit([`${MAZE}.`]);
  first.endDraft();
  edit([`${MAZE}#`], first);
  assert.deepEqual(afterReload().sort(), [MAZE, `${MAZE}#`, `${MAZE}.`]);
});

test("what the release saved is the first entry, and no number of others removes it", () => {
  stored.set("bfs-frontier:1:input:maze", MAZE);
  const recent = new Recent();
  assert.deepEqual(textsOf(recent), [MAZE]);
  for (let count = 1; count <= 70; count++) {
    recent.endDraft();
    recent.keep("maze", `@${".".repeat(count)}a`);
  }
  const texts = afterReload();
  assert.deepEqual([texts.length, texts[0].length, texts.at(-1)], [MOST_ENTRIES + 1, 72, MAZE]);
});

test("a text is listed once, and forgetting it removes every copy", () => {
  const recent = edit([MAZE, OTHER, MAZE]);
  assert.deepEqual(textsOf(recent), [MAZE, OTHER]);
  recent.forget("maze", MAZE);
  assert.deepEqual(afterReload(), [OTHER]);
});

test("an input that does not fit is reported, listed for now, and costs no other", () => {
  const recent = edit([MAZE]);
  const huge = "#".repeat(2000);
  recent.keep("maze", huge);
  assert.deepEqual([recent.hasUnsaved, ...recent.list("maze").map(({ isUnsaved }) => isUnsaved)], [true, true, false]);
  assert.deepEqual([textsOf(recent), afterReload()], [[huge, MAZE], [MAZE]]);
});
