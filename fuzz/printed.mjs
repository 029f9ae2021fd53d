// `node fuzz/printed.mjs [seconds] [seed]`. Any text that a program may have printed gets whole sentences, and no throw.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, sayOfPrinted } from "../tests/unit/fixtures.mjs";

const [seconds = 60, firstSeed = 1] = process.argv.slice(2).map(Number);

const INPUTS = {
  maze: "@.a..\n###.#\nb.A.B",
  exit: "a.#\n@A^",
  robots: "@.A.b\n#####\n@...a",
  vault: "ihgpwlah",
  lock: 'deadends = ["0201","0101"], target = "0202"',
};
const PIECES = [
  ..."()[]{},,,   \t:;=#'\"-+.…→<>^v\\é🔑0123UDLRabA",
  ...["\r\n", " -> ", "...", "0000", "0001", "1000", "0202", "1+", "2U", "-1", "0b11", "0x1f", "010b1", "1e9", "1.5"],
  ...[
    "4294967296",
    "9".repeat(30),
    "ihgpwlah",
    "DDRRRD",
    "layer ",
    "keys=",
    "row=",
    "frozenset({'a'})",
    "None",
    "left",
  ],
];

let seed = firstSeed;
/** Park and Miller's generator. */
function below(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}
const piece = () => PIECES[below(PIECES.length)];

/** Lines of one form with other numbers in each, as a program prints its states, and now and then a slip. */
function printedText() {
  const form = Array.from({ length: 1 + below(9) }, () => (below(3) ? piece() : undefined));
  const line = () => form.map((part) => (below(25) ? (part ?? `${below(5)} `) : piece())).join("");
  return Array.from({ length: 1 + below(12) }, line).join(below(5) ? "\n" : piece());
}

test("any printed text is explained", async (context) => {
  const figures = [];
  for (const [puzzle, input] of Object.entries(INPUTS)) {
    figures.push((await hostFigure({ show: "default mistakes", puzzle, input })).figure);
  }
  let count = 0;
  for (const end = Date.now() + seconds * 1000; Date.now() < end; count++) {
    const [figure, text] = [figures[count % figures.length], printedText()];
    const said = (await sayOfPrinted(figure, text)).join(" ");
    const what = `${figure.loader.record?.puzzle}, ${JSON.stringify(text)}: ${said}`;
    assert.equal(figure.loader.error, undefined, what);
    assert.doesNotMatch(said.replace(/“.*”/s, ""), /undefined|NaN|\[object|\{\d\}/, what);
    assert.ok(said || !text.trim(), what);
  }
  context.diagnostic(`${count} texts`);
});
