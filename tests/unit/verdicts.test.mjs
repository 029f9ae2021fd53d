// What a figure says of a reader's answer, route and layer sizes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { hostFigure, load } from "./rig.mjs";

const { explainAnswer } = await load("state/diagnose");
const { explainTrace } = await load("state/trace");
const MAZE = "@...a\n.###A\nb.BCc";

async function check(explain, attributes, cases) {
  const { figure } = await hostFigure(attributes);
  for (const [text, expected] of cases) {
    const said = () => explain(figure, figure.record, text).join(" ");
    while (said().includes("Working…")) await setImmediate();
    assert.match(said(), expected, text.slice(0, 60));
  }
}

test("a printed number is read as programs print it", async () => {
  const right = ["10.0", "10.", "Output: 10", "ans = 10;", '"10"', "[10]", "10 steps", "10,0", "1e1", "１０"];
  await check(explainAnswer, { input: MAZE }, [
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
    ["1 0", /several numbers/],
    ["Output: 4 Expected: 10", /several numbers/],
    ["None", /neither a number nor a route/],
  ]);
  await check(explainAnswer, { input: `@${".".repeat(998)}a\n${"#".repeat(999)}b` }, [
    ["1,000", /right answer/],
    ["1 000", /right answer/],
    ["1.000", /^Read as 1\. No known/],
  ]);
});

test("−1 is not one step short of 0", () => check(explainAnswer, { input: "@." }, [["-1", /^No known mistake/]]));

test("a vault says which question it took a number to answer, and a maze has only one", async () => {
  await check(explainAnswer, { puzzle: "vault", input: "ihgpwlah" }, [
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
  await check(explainAnswer, { puzzle: "vault", input: "ihgpwlah", until: "goal" }, [
    ["370", /has not found the longest route/],
  ]);
  const { figure } = await hostFigure({ input: "a@...b", until: "end" });
  const { steps, longest } = figure.record.result;
  assert.ok(longest > steps + 1);
  await check(explainAnswer, { input: figure.loader.text, until: "end" }, [[String(longest), /^No known mistake/]]);
});

test("any shortest route is a right answer, and a mistake that never ends is not ruled out", async () => {
  await check(explainAnswer, { input: "@.\n.a" }, [
    ["DR", /right answer/],
    ["RD", /right answer/],
    ["RLRD", /^At the goal in 4 steps/],
  ]);
  await check(explainAnswer, { puzzle: "vault", input: "key15" }, [["77777", /“Hash drops zeros” met its limit/]]);
});

test("no route leads from a dead start", async () => {
  const lock = { puzzle: "lock", input: 'deadends = ["0000"], target = "8888"' };
  const cases = [
    ["1- 1- 2- 2- 3- 3- 4- 4-", /^Step 1, 1-, is illegal\. The start is a dead end/],
    ["0000 9000 8000", /^Step 1, 9000, is illegal\. The start is a dead end/],
  ];
  await check(explainTrace, lock, cases);
  await check(explainAnswer, lock, [[cases[0][0], /is illegal.*Dead start ignored/]]);
});

test("a route is judged whole, however long and however it is written", async () => {
  await check(explainTrace, { input: "@.a" }, [
    [`${"right left ".repeat(15_000)}right right`, /^At the goal in 30,002 steps/],
    ["R => R", /^2 steps: a shortest route/],
    ["path: → →", /^2 steps: a shortest route/],
    ["R > R", /^“>” was not understood/],
    [`R ${"x".repeat(50)}`, /^“X{19}…” was not understood/],
    ["right right = 2", /^“=” was not understood/],
    ["-1", /^“-1” was not understood/],
    ["1 1.2", /^“1.2” was not understood/],
    ["[]", /no moves or numbers/],
  ]);
  await check(explainTrace, { puzzle: "lock", input: "02" }, [["00 → 01 → 02", /^2 steps: a shortest route/]]);
  await check(explainTrace, { puzzle: "lock", input: "[01], 02" }, [
    ["00 01 02", /^Step 1, 01, is illegal\. That is a dead end/],
    ["00 02", /^Step 1, 02, is illegal\. No such move/],
    ["00 10 1 12", /neither layer sizes nor whole codes/],
  ]);
  await check(explainTrace, { input: "@.a" }, [["(0,0),(0,1)", /neither layer sizes/]]);
});

test("layer sizes are compared only as far as the search went", async () => {
  await check(explainTrace, { puzzle: "lock", input: "555555" }, [
    ["1 12 72 292 912 2,358", /^These sizes agree: 6 of/],
    ["[1,12,72,292,912]", /^These sizes agree: 5 of/],
  ]);
  await check(explainTrace, { puzzle: "lock", input: "01" }, [
    ["1 4 8 12", /^These sizes agree: 2 of 2 layers\. This search ends there, so the rest \(2\)/],
    ["1.0, 3.0", /^Read as layer sizes, from layer 0\. Layer 1 is the first to differ: 3 in your program, 4 here/],
  ]);
  await check(explainTrace, { input: "@.#a" }, [
    ["1 1 1", /Layer 2 is the first to differ: 1 in your program, 0 here/],
  ]);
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
  assert.match(answer(figure, figure.record), /^Limit reached after/);
  assert.match(explainMistake(figure), /^The two agree as far as both got/);
  await check(explainAnswer, lock, [["30", /met its limit before it found a route/]]);
  await check(explainTrace, lock, [["1+", /met its limit before it found a route/]]);
});
