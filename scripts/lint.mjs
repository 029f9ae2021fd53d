// Formatting, lints, types, packaging and size. It checks what the last build wrote.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { checkNode, setUpPackages, setUpPythonLinters, setUpRust } from "./setup.mjs";
import { root, run, runPackage, Stop, WASM_TARGET } from "./shell.mjs";

/** Just above the script's size, which it follows down. Raise it before bending any code. */
const MAX_GZIPPED = 398_000;

checkNode();
await setUpPackages();
setUpRust();
run("cargo", "fmt", "--all", "--check");
run("rustfmt", "--check", "--edition", "2024", "fuzz/fuzz_targets/read.rs");
for (const target of [[], ["--target", WASM_TARGET]]) {
  run("cargo", "clippy", "--locked", "--all-targets", ...target, "--", "-D", "warnings");
}
run("cargo", "clippy", "--locked", "--package", "write-bindings", "--", "-D", "warnings");
runPackage("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
runPackage("typescript/bin/tsc");
runPackage("publint/src/cli.js", "--strict");
// Cargo keeps the packed core by its version and this folder's name, so a fixed folder would test an older core.
const packages = mkdtempSync(join(root, "target/package-"));
try {
  run("cargo", "package", "--locked", "--allow-dirty", "--quiet", "--target-dir", packages);
} finally {
  rmSync(packages, { recursive: true });
}
setUpPythonLinters();
run("ruff", "format", "--check");
run("ruff", "check");
run("ty", "check", "--python-version", "3.10", "www/runners/python", "www/command");

const size = gzipSync(readFileSync(join(root, "dist/bfs-frontier.js"))).length;
console.log(`dist/bfs-frontier.js is ${size} bytes gzipped, of ${MAX_GZIPPED} allowed`);
if (size > MAX_GZIPPED) throw new Stop("The script is too large.");
