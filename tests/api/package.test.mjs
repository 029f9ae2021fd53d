import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { checkNode } from "../../scripts/setup.mjs";
import { environmentFor, WASM_TARGET } from "../../scripts/shell.mjs";
import { load } from "../unit/fixtures.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the element's entry can be imported on a server", async () => {
  assert.equal(typeof (await import("bfs-frontier/element")).BfsFrontierElement, "function");
});

test("the README's example prints what it says", () => {
  const [, code] = /```js\n(.*?)```/s.exec(read("README.md"));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" });
  assert.equal(printed.trim().split("\n").at(-1), /\/\/ (.*)\n$/.exec(code)[1]);
});

test("every error and note of the crate has a sentence, and every translation keeps the values", async () => {
  const [english, russian] = await Promise.all(["en", "ru"].map((code) => load(`i18n/languages/${code}`)));
  const names = [...read("crate/core/error.rs").matchAll(/^ {4}\w+ "([a-z-]+)"/gm)].map(([, name]) => name);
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
  const { formatter } = await load("i18n/format");
  const say = (language, sentence) =>
    [1, 2, 5, 11, 21, 22].map((count) => formatter(language, { sentence })("sentence", count)).join();
  assert.equal(say("ru", "{0 шаг|шага|шагов}"), "1 шаг,2 шага,5 шагов,11 шагов,21 шаг,22 шага");
  assert.equal(say("en", "{0 step|steps}"), "1 step,2 steps,5 steps,11 steps,21 steps,22 steps");
});

/** The comment that opens a file of dist/. */
const noticesOf = (name) => /^(\ufeff|#!.*?\n)?\/\*!.*?\*\//s.exec(read(`dist/${name}`))?.[0] ?? "";

/** The packages that the headings of its notices name. */
const namedIn = (name) =>
  [...noticesOf(name).matchAll(/^(?:MIT|Zlib|[\w-]+\d[\w.-]*): (.+)$/gm)].flatMap(([, names]) => names.split(", "));

function linkedCrates() {
  const tree = ["tree", "--locked", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  return execFileSync("cargo", tree, { encoding: "utf8" }).match(/^\S+/gm);
}

test("the script opens with a byte-order mark and the notices of all that it bundles", () => {
  assert(read("dist/bfs-frontier.js").startsWith("\ufeff/*!"));
  const named = namedIn("bfs-frontier.js");
  for (const name of [...linkedCrates(), "the Rust standard library", "lit-html", "gifenc"])
    assert(named.includes(name), name);
  for (const name of ["syn", "serde_derive", "walrus", "vite"]) assert(!named.includes(name), name);

  const notices = noticesOf("bfs-frontier.js").replace(/\s+/g, " ");
  for (const text of [
    /^Copyright .*/m.exec(read("LICENSE"))[0],
    /^Copyright .*/m.exec(read("node_modules/gifenc/LICENSE.md"))[0],
    /^Copyright .*/m.exec(read("node_modules/lit-html/LICENSE"))[0],
    "Copyright (c) 2014 Alex Crichton",
    "The above copyright notice and this permission notice shall be included",
    "Redistribution and use in source and binary forms",
    "UNICODE LICENSE V3",
  ]) {
    assert.equal(notices.split(text).length - 1, 1, text);
  }
  assert.doesNotMatch(notices, /Apache License/);
  // The site writes the script into a page, where these would end it or keep it from ending.
  assert.doesNotMatch(notices, /<\/script|<!--/i);
});

test("every other bundle has the notices of what it holds", () => {
  const bundles = readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".js"));
  const crates = linkedCrates().filter((name) => name !== "bfs-frontier");
  for (const name of bundles) {
    const code = read(`dist/${name}`);
    const named = namedIn(name);
    const holdsGzip = code.includes("H4sI");
    assert(named.includes("bfs-frontier"), name);
    assert.equal(named.includes("lit-html"), code.includes("$lit$"), name);
    for (const crate of crates) assert.equal(named.includes(crate), holdsGzip, `${crate} in ${name}`);
  }
});

test("the runners' notices name what their wasm holds, and where Pyodide's source is", () => {
  const runners = readdirSync("dist/site/runners").filter((name) => name.endsWith("runner.js"));
  const [javascript, python] = ["quickjs-emscripten-core", "pyodide"].map((name) =>
    runners.map((file) => `site/runners/${file}`).find((path) => namedIn(path).includes(name)),
  );
  for (const name of ["Emscripten", "musl"]) assert(namedIn(javascript).includes(name), name);
  for (const name of ["CPython", "zstd", "libffi", "expat", "mpdecimal", "Emscripten", "musl"])
    assert(namedIn(python).includes(name), name);
  assert.match(noticesOf(python), /source code of Pyodide.* is at https:\S+\/tree\/\d/);
});

test("the wasm names its source files without the builder's folders", () => {
  const paths = read("pkg/bfs_frontier_bg.wasm").match(/[\w./\\-]+\.rs/g);
  assert(paths.some((path) => path.includes("hashbrown-")));
  for (const path of paths) assert(!path.includes("registry") && !path.includes(process.cwd()), path);
});

test("building accepts the versions of Node that Vite does", () => {
  assert.equal(JSON.parse(read("node_modules/vite/package.json")).engines.node, "^20.19.0 || >=22.12.0");
  for (const version of ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"]) checkNode(version);
  for (const version of ["18.20.8", "20.18.3", "21.7.3", "22.11.0"])
    assert.throws(() => checkNode(version), /Building needs Node/);
});

test("SIMD joins the user's Rust flags, for wasm alone", () => {
  const simd = "-Ctarget-feature=+simd128";
  const forWasm = (env) => environmentFor("cargo", ["build", "--target", WASM_TARGET], env);
  assert.deepEqual(forWasm({}), {});
  assert.deepEqual(forWasm({ RUSTFLAGS: "-g" }), { RUSTFLAGS: `${simd} -g` });
  assert.deepEqual(forWasm({ CARGO_ENCODED_RUSTFLAGS: "-g" }), { CARGO_ENCODED_RUSTFLAGS: `${simd}\x1f-g` });
  assert.deepEqual(forWasm({ CARGO_ENCODED_RUSTFLAGS: "" }), { CARGO_ENCODED_RUSTFLAGS: simd });
  assert.deepEqual(environmentFor("wasm-pack", ["test"], { RUSTFLAGS: "-g" }), { RUSTFLAGS: `${simd} -g` });
  assert.deepEqual(environmentFor("cargo", ["test"], { RUSTFLAGS: "-g" }), { RUSTFLAGS: "-g" });
});
