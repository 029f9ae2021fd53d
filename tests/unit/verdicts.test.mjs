// What a figure says of a reader's answer, route and layer sizes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, load, sayOfPrinted } from "./fixtures.mjs";

const MAZE = "@...a\n.###A\nb.BCc";

/** How a route or sizes were read stands in a sentence of its own, which printed.test.mjs looks at. */
async function check(attributes, cases) {
  const { figure } = await hostFigure(attributes);
  for (const [text, expected] of cases) {
    const said = (await sayOfPrinted(figure, text)).filter((it) => !/^Read as (moves|the states|layer sizes)/.test(it));
    assert.match(said.join(" "), expected, text.slice(0, 60));
  }
}

test("a printed number is read as programs print it", async () => {
  const right = ["10.0", "10.", "Output: 10", "ans = 10;", '"10"', "[10]", "10 steps", "10,0", "1e1", "１０"];
  await check({ input: MAZE }, [
    ["10", /^That is the right answer\.$/],
    ...right.map((text) => [text, /^Read as 10\. That is the right answer\.$/]),
    ["1.0", /^Read as 1\. No known mistake/],
    ["1,0", /^Read as 1\. No known mistake/],
    ["-10", /^No known mistake/],
    ["Output: -1", /^Read as −1\. A possible cause: Visited ignores keys/],
    ["- 1", /^Read as −1/],
    ["steps - 10", /^Read as 10\. That is the right answer/],
    ["–1", /Visited ignores keys/],
    ["10.5", /not a whole number/],
    [".10", /not a whole number/],
    ["1 0", /^Layer 1 is the first to differ: 0 in your program/],
    ["Output: 4 Expected: 10", /several numbers/],
    ["None", /can’t read this\. For “no route”, enter −1/],
  ]);
  await check({ input: `@${".".repeat(998)}a\n${"#".repeat(999)}b` }, [
    ["1,000", /right answer/],
    ["1 000", /right answer/],
    ["1.000", /^Read as 1\. No known/],
  ]);
});

test("−1 is not one step short of 0", () => check({ input: "@." }, [["-1", /^No known mistake/]]));

test("a vault says which question it took a number to answer, and a maze has only one", async () => {
  await check({ puzzle: "vault", input: "ihgpwlah" }, [
    ["6", /^Taken as the length of the shortest route\. That is the right answer/],
    ["Part 2: 370", /Taken as the length of the longest route\. That is the right answer/],
    ["Part 2 370", /Taken as the length of the longest route\. That is the right answer/],
    ["The shortest path is 6 steps long", /length of the shortest route\. That is the right answer/],
    ["371", /^Taken as the length of the longest route\. A possible cause: Off by one/],
    ["112", /longest route\. A possible cause: Hash drops zeros/],
    ["50", /neither the shortest route nor the longest/],
    ["Part 2: 6", /Taken as the length of the longest route\. A possible cause: Visited rooms/],
    ["Shortest: 370", /Taken as the length of the shortest route\. No known mistake/],
    ["DDRRRU 370", /both a route and a number/],
    ["ddrrrd", /a shortest route! That is the right answer/],
  ]);
  await check({ puzzle: "vault", input: "ihgpwlah", until: "goal" }, [["370", /has not found the longest route/]]);
  const { figure } = await hostFigure({ input: "a@...b", until: "end" });
  const { steps, longest } = figure.loader.record.result;
  assert.ok(longest > steps + 1);
  await check({ input: figure.loader.text, until: "end" }, [
    [String(longest), /^A possible cause: A stack for the queue/],
  ]);
});

test("any shortest route is a right answer, and a mistake that never ends is not ruled out", async () => {
  await check({ input: "@.\n.a" }, [
    ["DR", /right answer/],
    ["RD", /right answer/],
    ["RLRD", /^At the goal in 4 steps/],
  ]);
  await check({ puzzle: "vault", input: "key15" }, [["77777", /“Hash drops zeros” met its limit/]]);
});

test("no route leads from a dead start", async () => {
  const lock = { puzzle: "lock", input: 'deadends = ["0000"], target = "8888"' };
  const cases = [
    ["1- 1- 2- 2- 3- 3- 4- 4-", /^Step 1, 1-, is illegal\. The start is a dead end/],
    ["0000 9000 8000", /^Step 1, 9000, is illegal\. The start is a dead end/],
  ];
  await check(lock, cases);
  await check(lock, [[cases[0][0], /is illegal.*Dead start ignored/]]);
});

test("a route is judged whole, however long and however it is written", async () => {
  await check({ input: "@.a" }, [
    [`${"right left ".repeat(15_000)}right right`, /^At the goal in 30,002 steps/],
    ["R => R", /^2 steps: a shortest route/],
    ["path: → →", /^2 steps: a shortest route/],
    ["R > R", /can’t read this\. “>” is no move/],
    [`R ${"x".repeat(50)}`, /“X{19}…” is no move/],
    ["right right = 2", /both a route and a number/],
    ["1 1.2", /^I can’t read this/],
    ["[]", /^I can’t read this/],
  ]);
  await check({ puzzle: "lock", input: "02" }, [["00 → 01 → 02", /^2 steps: a shortest route/]]);
  await check({ puzzle: "lock", input: "[01], 02" }, [
    ["00 01 02", /^Step 1, 01, is illegal\. That is a dead end/],
    ["00 02", /^Step 1, 02, is illegal\. No such move/],
    ["00 10 1 12", /^I can’t read this/],
  ]);
  await check({ input: "@.a" }, [["(0,0),(0,1)", /^Not at the goal after 1 step/]]);
});

test("layer sizes are compared only as far as the search went", async () => {
  await check({ puzzle: "lock", input: "555555" }, [
    ["1 12 72 292 912 2,358", /^These sizes agree: 6 of/],
    ["[1,12,72,292,912]", /^These sizes agree: 5 of/],
  ]);
  await check({ puzzle: "lock", input: "01" }, [
    ["1 4 8 12", /^These sizes agree: 2 of 2 layers\. This search ends there, so the rest \(2\)/],
    ["1.0, 5.0", /^Layer 1 is the first to differ: 5 in your program, 4 here/],
    ["1 3", /has 3 in your program and 4 here, which is no fault if it stops at the goal/],
  ]);
  await check({ input: "@.#a" }, [["1 1 1", /Layer 2 is the first to differ: 1 in your program, 0 here/]]);
});

test("what the page holds counts towards the limit, and a search that meets it claims nothing", async (t) => {
  const { SearchRecord } = await load("engine/record");
  const { answer, explainMistake } = await load("state/sentences");
  const { search } = SearchRecord.prototype;
  // With the page's own reserve, this leaves the search 4 MiB.
  t.mock.method(SearchRecord.prototype, "search", function (reserved = 0) {
    return search.call(this, reserved && reserved + (448 << 20));
  });
  const lock = { puzzle: "lock", input: "555555", mistake: "dead-start-ignored" };
  const { figure } = await hostFigure(lock);
  assert.match(answer(figure.snapshot(), figure.loader.record), /^Limit reached after/);
  assert.match(explainMistake(figure.snapshot()), /^The two agree as far as both got/);
  await check(lock, [["30", /met its limit before it found a route/]]);
  await check(lock, [["1+", /met its limit before it found a route/]]);
});
