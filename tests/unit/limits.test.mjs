import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./fixtures.mjs";

const { Limits } = await load("runners/limits");

test("a program's time runs out while it runs, and not while the browser is paused", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const limits = new Limits();
  const isOverdueAfter = (milliseconds) => {
    now += milliseconds;
    return limits.isOverdue();
  };
  limits.begin(2000);
  assert.equal(isOverdueAfter(3_600_000), false);
  assert.deepEqual(Array.from({ length: 18 }, () => isOverdueAfter(100)).indexOf(true), 17);
  assert.equal(limits.exceeded, "time");
});
