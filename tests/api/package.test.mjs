import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compress } from "lzma1";
import { build } from "vite";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

async function importSource(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, lib: { entry, formats: ["es"] } },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

test("the element's entry can be imported on a server", async () => {
  assert.equal(typeof (await import("bfs-frontier/element")).BfsFrontierElement, "function");
});

test("the README's example prints what it says", () => {
  const [, code] = /```js\n(.*?)```/s.exec(read("README.md"));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" });
  assert.equal(printed.trim().split("\n").at(-1), /\/\/ (.*)\n$/.exec(code)[1]);
});

test("the LZMA reader undoes the library's writer", async () => {
  const { unpackLzma } = await importSource("www/engine/lzma.ts");
  const noise = Uint8Array.from({ length: 5000 }, (_, at) => Math.imul(at * at, 0x9e3779b1) >>> 24);
  for (const bytes of [
    Buffer.from("a"),
    Buffer.alloc(70_000),
    noise,
    Buffer.from(read("package-lock.json")),
    readFileSync("pkg/bfs_frontier_bg.wasm"),
  ]) {
    const packed = Buffer.from(compress(bytes, 9)).subarray(13).toString("latin1");
    assert(Buffer.from(bytes).equals(unpackLzma(packed, bytes.length)));
  }
});

test("every error and note of the crate has a sentence, and every translation keeps the values", async () => {
  const [english, russian] = await Promise.all(
    ["en", "ru"].map((code) => importSource(`www/i18n/languages/${code}.ts`)),
  );
  const names = [...read("crate/error.rs").matchAll(/^ {4}\w+ "([a-z-]+)"/gm)].map(([, name]) => name);
  assert(names.length > 30);
  // The wrapper refuses a foreign mistake before the crate can.
  assert.deepEqual(
    names.filter((name) => !(name in english.remarks)),
    ["foreign-mistake"],
  );
  const values = (sentence) => [...new Set(sentence.match(/\{\d/g))].sort();
  for (const part of ["remarks", "figure", "page"]) {
    for (const [key, sentence] of Object.entries(english[part]))
      assert.deepEqual(values(russian[part][key]), values(sentence), key);
  }
});

test("numbers take the right form of their word", async () => {
  const { formatter } = await importSource("www/i18n/format.ts");
  const say = (language, sentence) =>
    [1, 2, 5, 11, 21, 22].map((count) => formatter(language, { sentence })("sentence", count)).join();
  assert.equal(say("ru", "{0 шаг|шага|шагов}"), "1 шаг,2 шага,5 шагов,11 шагов,21 шаг,22 шага");
  assert.equal(say("en", "{0 step|steps}"), "1 step,2 steps,5 steps,11 steps,21 steps,22 steps");
});
