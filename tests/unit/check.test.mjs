// The check of a program, with no DOM and a runner of the test's own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, load } from "./fixtures.mjs";

const { checkProgram } = await load("check/program");
const { explainResult, lineOf } = await load("check/explain-result");
const { explainReplay } = await load("check/explain-finding");
const { checkEngine } = await load("engine/check");
const { formatter } = await load("i18n/format");
const { translator } = await load("i18n/translate");
const { page } = await load("i18n/languages/en");

const WORDING = { say: formatter("en", page), t: translator("en") };
const OWN = 'deadends = ["0201","0101","0102","1212","2002"], target = "0202"';
const VISIT_LINE = 5;
const RIGHT = `function openLock(deadends, target) {
  const seen = new Set(deadends);
  const queue = seen.has("0000") ? [] : [["0000", 0]];
  for (const [code, turns] of queue) {
    visit(code);
    if (code === target) return turns;
    for (const wheel of [0, 1, 2, 3]) {
      for (const by of [1, 9]) {
        const next = code.slice(0, wheel) + ((Number(code[wheel]) + by) % 10) + code.slice(wheel + 1);
        if (!seen.has(next) && next !== "0000") queue.push([next, turns + 1]);
        seen.add(next);
      }
    }
  }
  return -1;
}`;

/** Runs a program of one function in this process. Its only hook is `visit`. */
function plainRunner() {
  const printed = { text: "", length: 0, end: "" };
  let solver;
  let events = [];
  const visit = (code) => events.push(`visit\t${VISIT_LINE}\t"${code}"`);
  return async (request) => {
    if (request.kind !== "call") {
      solver = new Function("visit", `return ${request.source}`)(visit);
      const declared = { name: solver.name, required: solver.length, most: solver.length, mentions: [] };
      return { outcome: { kind: "returned", shown: "" }, printed, functions: [declared] };
    }
    events = [];
    const value = solver(...request.args);
    const log = request.watch && events.slice(0, request.watch.mostEvents).join("\n");
    return { outcome: { kind: "returned", value, shown: String(value) }, printed, log };
  };
}

const check = (source, more) =>
  checkProgram({
    puzzle: "lock",
    source,
    inputs: [OWN],
    engine: checkEngine,
    runner: { interpreter: plainRunner },
    ...more,
  });

test("a wrong program gets one result: the verdict, the smallest input, its search and the finding", async () => {
  const result = await check(RIGHT.replace("[1, 9]", "[1]"));
  assert.equal(result.verdict, "failed");
  assert.equal(result.failure.trial.input.target, "0009");
  assert.deepEqual(result.replay.input, { ...result.failure.trial.input, start: "0000" });
  assert.deepEqual([result.replay.report.finding.fault.kind, lineOf(result)], ["late", VISIT_LINE]);
  const [headline, ...details] = explainResult(WORDING, result);
  assert.match(headline, /^On target "0009", deadends \["\d{4}"\] yours gives 9, the answer is 1\.$/);
  assert.match(details.join(" "), /^That is the smallest .* Run as JavaScript: openLock\(deadends, target\)\.$/);
  assert.doesNotMatch(details.join(" "), /Undo/);
  assert.match(explainReplay(WORDING.t, result.replay), /^Your search comes to 0009 only after 9 steps\./);
});

test("a right program passes, and its search on the reader's input is replayed", async () => {
  const result = await check(RIGHT);
  assert.equal(result.verdict, "passed");
  assert.match(explainResult(WORDING, result)[0], /^Passed: it gave the right answer on all \d+ inputs/);
  assert.equal(result.replay.input.target, "0202");
  assert.equal(explainReplay(WORDING.t, result.replay), "Its answer on this input is right.");
});

test("a figure draws the replay whenever it has the same input, however that is written", async () => {
  const { internalsOf } = await load("element/internals");
  const { replay, own } = await check(RIGHT);
  const { figure } = await hostFigure({ puzzle: "lock", input: "0001", editable: "" });
  const internals = internalsOf(figure);
  internals.setProgramOpen(true);
  internals.showReplay(replay);
  const { input } = own.trial;
  for (const [text, isDrawn] of [
    [internals.plainText("lock", input), true],
    [OWN.replace("2002", "2003"), false],
    [OWN, true],
    [JSON.stringify({ ...input, deadends: ["2002", ...input.deadends] }), true],
  ]) {
    figure.editing.edit(text);
    await figure.loader.ready;
    assert.equal(figure.comparison.programSearch?.report, isDrawn ? replay.report : undefined, text);
    if (isDrawn) assert.equal(figure.timeline.depth, 6);
  }
  internals.showReplay();
  assert.equal(figure.records.length, 1);
});

test("a function with another name is checked if its result follows the input", async () => {
  const renamed = RIGHT.replace("openLock", "turns");
  assert.equal((await check(renamed)).verdict, "passed");
  assert.equal((await check(renamed.replace("return turns", "return turns + 1"))).verdict, "failed");
  assert.equal((await check(renamed.replace("return turns", "return seen.size"))).cause.kind, "noAnswer");
});

test("a runner that fails gives no verdict", async () => {
  const result = await check(RIGHT, { runner: { interpreter: () => () => Promise.reject(new Error("no compiler")) } });
  assert.equal(result.verdict, "unjudged");
  assert.match(explainResult(WORDING, result)[0], /through no fault of its own: no compiler$/);
});
