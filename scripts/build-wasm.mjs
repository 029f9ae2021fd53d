// Compiles the crate into pkg/: the bindings, and the wasm as compressed text for the script to carry.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { output, root, run, runPackage } from "./shell.mjs";

export function buildWasm() {
  // Panic locations would otherwise carry the builder's home folder into the script.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;
  const flags = `target.wasm32-unknown-unknown.rustflags=${JSON.stringify([remap])}`;
  run("cargo", "build", "--locked", "--profile", "web", "--target", "wasm32-unknown-unknown", "--config", flags);

  const { target_directory } = JSON.parse(output("cargo", "metadata", "--format-version", "1", "--no-deps"));
  const compiled = join(target_directory, "wasm32-unknown-unknown/web/bfs_frontier.wasm");
  const inlined = join(root, "pkg/inline.js");
  if (existsSync(inlined) && statSync(inlined).mtimeMs > Math.max(statSync(compiled).mtimeMs, statSync(new URL(import.meta.url)).mtimeMs)) return;

  const wasm = join(root, "pkg/bfs_frontier_bg.wasm");
  run("wasm-bindgen", compiled, "--target", "web", "--omit-default-module-path", "--remove-producers-section", "--out-dir", "pkg");
  runPackage("binaryen/bin/wasm-opt", wasm, "-o", wasm, "-Os", "--strip-debug", "--strip-target-features");
  writeFileSync(join(root, "pkg/inline.d.ts"), "export declare const deflatedWasm: string;\n");
  writeFileSync(inlined, `export const deflatedWasm = "${deflateSync(readFileSync(wasm), { level: 9, memLevel: 6 }).toString("base64")}";\n`);
}
