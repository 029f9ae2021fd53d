// Sets up what is missing and runs every suite. A suite whose browser is missing fails; it is never skipped.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setUpChromeDriver, setUpChromium, setUpCompilers, setUpFirefox, setUpWasmPack } from "./setup.mjs";
import { root, run, runPackage, Stop } from "./shell.mjs";

await import("./build.mjs");

/** @param {string} browser */
function wasmPack(browser) {
  setUpWasmPack();
  run("wasm-pack", "test", "--headless", `--${browser}`, "--mode", "no-install", ".", "--locked", "--test", "web");
}

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.mjs"));
  run(process.execPath, "--test", ...files.map((name) => join(folder, name)));
}

/** @type {[name: string, ...steps: (() => void)[]][]} */
const suites = [
  ["Rust, native", () => run("cargo", "test", "--locked")],
  ["Rust, in Chrome", setUpChromeDriver, () => wasmPack("chrome")],
  ["Rust, in Firefox", setUpFirefox, () => wasmPack("firefox")],
  ["the API, in Node", () => nodeTests("tests/api")],
  ["the figure, the layouts and the imports, in Node", () => nodeTests("tests/unit")],
  ["the command, with the machine's compilers", setUpCompilers, () => nodeTests("tests/command")],
  [
    "the page and the element, in Chromium",
    setUpChromium,
    () => runPackage("@playwright/test/cli.js", "test", "--project=browser"),
  ],
];

const report = suites.map(([name, ...steps]) => {
  console.log(`\n== ${name}`);
  try {
    for (const step of steps) step();
    return `passed  ${name}`;
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    process.exitCode = 1;
    return `FAILED  ${name}: ${error.message}`;
  }
});
console.log(`\n${report.join("\n")}`);
