import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { load } from "./fixtures.mjs";

const { readLink, writeLink } = await load("page/link");
const { EXAMPLES } = await load("page/examples");

const SETUPS = [
  ...Object.entries(EXAMPLES).flatMap(([puzzle, examples]) =>
    examples.map(([, input]) => ({ puzzle, input, attributes: { depth: "19" } })),
  ),
  { puzzle: "maze", input: "@a.", attributes: {} },
  { puzzle: "vault", input: "", attributes: {} },
  { puzzle: "vault", input: "&end&length=1 (ключ 🔑).", attributes: { select: "end." } },
  { puzzle: "lock", input: "0202", attributes: { camera: "4,0.25,0.5", moment: "12", speed: "0.25" } },
];

test("a link that is cut anywhere is refused", async () => {
  for (const setup of SETUPS) {
    const link = await writeLink(setup);
    assert.deepEqual(await readLink(link), setup);
    for (let length = 2; length < link.length; length++) {
      const cut = link.slice(0, length);
      const fault = length < "#v=1&length=".length ? "damagedLink" : "cutLink";
      assert.equal(await readLink(cut), fault, cut);
      assert.equal(await readLink(`${cut}.`), fault, `${cut}.`);
    }
  }
});

test("a link that has lost its middle is refused", async () => {
  const link = await writeLink({ puzzle: "vault", input: "key2728", attributes: { depth: "5" } });
  assert.equal(await readLink(link.replace("2728", "278")), "damagedLink");
});

test("a sentence's punctuation after a link does no harm", async () => {
  for (const setup of SETUPS) {
    for (const ending of [".", ")", ").", ",", "!", "_", "...", "%22", "%3E", "%C2%BB."]) {
      assert.deepEqual(await readLink((await writeLink(setup)) + ending), setup);
    }
  }
});

test("an author may add attributes after the end", async () => {
  const link = await writeLink({ puzzle: "lock", input: "12", attributes: {} });
  assert.deepEqual((await readLink(`${link}&autoplay&range=1-2`)).attributes, { autoplay: "", range: "1-2" });
});

test("released links open with punctuation after them, and with the depth that End wrote", async () => {
  const attributesOf = async (rest) => (await readLink(`#v=1&puzzle=maze&input=@a${rest}`)).attributes;
  assert.deepEqual(await attributesOf("&depth=4)."), { depth: "4" });
  assert.deepEqual(await attributesOf("&depth=Infinity"), { depth: "last" });
  assert.equal((await readLink("#v=1&puzzle=maze&input=@a.")).input, "@a.");
  assert.equal((await readLink("#v=1&puzzle=vault&input=ihgpwlah).")).input, "ihgpwlah");
  assert.equal((await readLink("#v=1&puzzle=vault&input=f(x)")).input, "f(x)");
});

test("there is no link for an input that no browser would take", async () => {
  const linkOf = (bytes) => writeLink({ puzzle: "lock", input: randomBytes(bytes).toString("hex"), attributes: {} });
  assert.ok((await linkOf(500_000)).length < 1_000_000);
  assert.equal(await linkOf(900_000), undefined);
});
