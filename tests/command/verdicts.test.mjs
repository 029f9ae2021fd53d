// The command's verdict on each kind of program.
import assert from "node:assert/strict";
import { test } from "node:test";
import { COMPILED } from "../programs/compiled.mjs";
import { OWN_INPUTS } from "../programs/index.mjs";
import { SCRIPTS } from "../programs/scripts.mjs";
import { reader } from "./fixtures.mjs";

const CODES = { passed: 0, failed: 1, stopped: 1, unjudged: 2 };

function assertVerdict(report, status, sentence, finding) {
  assert.match(report.message, sentence);
  assert.deepEqual([report.status, report.code], [status, CODES[status]]);
  if (finding) assert.match(report.finding, finding);
}

for (const [name, source, puzzle, ...verdict] of COMPILED) {
  test(`${name} tells its puzzle, and is ${verdict[0]}`, async (t) => {
    const report = await reader(t, { [name]: source }).report([name]);
    assertVerdict(report, ...verdict);
    assert.equal(report.puzzle, puzzle);
  });
}

for (const [puzzle, scripts] of Object.entries(SCRIPTS)) {
  for (const [name, source, status, sentence, { input = OWN_INPUTS[puzzle], fault } = {}] of scripts) {
    test(`${puzzle}: ${name} is ${status}`, async (t) => {
      const { report } = reader(t, { [name]: source, "mine.txt": input });
      assertVerdict(await report([name, "--puzzle", puzzle, "--input", "mine.txt"]), status, sentence, fault);
    });
  }
}
