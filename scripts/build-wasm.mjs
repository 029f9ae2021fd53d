// Compiles the crate into pkg/: the bindings, and the wasm as compressed text for the script to carry.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, root, run } from "./shell.mjs";
import { shrink } from "./shrink-wasm.mjs";

export async function buildWasm() {
  const { target_directory } = JSON.parse(output("cargo", "metadata", "--format-version", "1", "--no-deps"));
  const map = join(target_directory, "wasm32-unknown-unknown/web/link.map");
  // Built as a cdylib alone: beside an rlib, cargo leaves out link-time optimization.
  run(
    "cargo",
    "rustc",
    "--locked",
    "--lib",
    "--crate-type",
    "cdylib",
    "--profile",
    "web",
    "--target",
    "wasm32-unknown-unknown",
    "--",
    `-Clink-arg=-Map=${map}`,
  );
  const compiled = join(target_directory, "wasm32-unknown-unknown/web/bfs_frontier.wasm");
  const inlined = join(root, "pkg/inline.js");
  const changed = Math.max(
    statSync(compiled).mtimeMs,
    ...["build-wasm.mjs", "shrink-wasm.mjs"].map((name) => statSync(new URL(name, import.meta.url)).mtimeMs),
  );
  if (existsSync(inlined) && statSync(inlined).mtimeMs > changed) return;

  run("wasm-bindgen", compiled, "--target", "web", "--omit-default-module-path", "--out-dir", "pkg");
  const path = join(root, "pkg/bfs_frontier_bg.wasm");
  const wasm = await shrink(readFileSync(path), readFileSync(map, "utf8"));
  writeFileSync(path, wasm);

  const { compress } = await import("lzma1");
  const LZMA_HEADER = 13;
  const packed = Buffer.from(compress(wasm, 9)).subarray(LZMA_HEADER).toString("base64");
  writeFileSync(
    join(root, "pkg/inline.d.ts"),
    "export declare const packedWasm: string;\nexport declare const wasmLength: number;\n",
  );
  writeFileSync(inlined, `export const packedWasm = "${packed}";\nexport const wasmLength = ${wasm.length};\n`);
}
