// Turns the crate into pkg/: the bindings, and the wasm as gzipped text for the script to carry.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { root, run, runAsync, runAsyncIn, runPackage, WASM_TARGET } from "./shell.mjs";

/** Cargo's levels are under `[profile.web]` in Cargo.toml. */
const WASM_OPT = [
  // Rust puts its stack first, so the lowest kilobyte is used only just before the stack overflows.
  "--low-memory-unused",
  // Binaryen's recipe for rebuilding control flow, which takes two more rounds to pay off.
  ...["-Os", "--flatten", "--rereloop", "-Os", "-Os"],
  // Gzip gains from like functions that stay whole, and lie near each other.
  "--one-caller-inline-max-function-size=40",
  "--reorder-functions-by-name",
  "--strip-producers",
  "--strip-target-features",
];

const GENERATOR = ["--quiet", "--locked", "--package", "write-bindings", "--profile", "tool"];

export async function compileGenerator() {
  await runAsync("cargo", "build", ...GENERATOR);
}

/** A panic names its source file, and another crate's lies in the builder's home folder. So that folder is cut off. */
async function withoutBuildersPaths() {
  const metadata = await runAsync(
    "cargo",
    "metadata",
    "--locked",
    "--format-version=1",
    `--filter-platform=${WASM_TARGET}`,
  );
  /** @type {{ source: string | null, manifest_path: string }[]} */
  const packages = JSON.parse(metadata).packages;
  const folders = new Set(packages.filter(({ source }) => source).map((it) => dirname(dirname(it.manifest_path))));
  const own = process.env.CARGO_ENCODED_RUSTFLAGS?.split("\x1f") ?? process.env.RUSTFLAGS?.split(" ") ?? [];
  const flags = [...folders].map((folder) => `--remap-path-prefix=${folder}=`).concat(own.filter(Boolean));
  return { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/** @returns {Promise<{ wasm: string, crates: string[] }>} Its path, and the folders of the crates linked into it. */
export async function compileWasm() {
  // Built as a cdylib alone: beside an rlib, cargo leaves out link-time optimization.
  const library = ["--package", "bfs-frontier", "--lib", "--crate-type", "cdylib"];
  const options = ["--locked", "--profile", "web", "--target", WASM_TARGET, "--message-format=json-render-diagnostics"];
  const report = await runAsyncIn(await withoutBuildersPaths(), "cargo", "rustc", ...library, ...options);
  const messages = report.split("\n").map((line) => JSON.parse(line));
  // Macros and build scripts are compiled for this machine, outside the target's folder.
  const linked = messages.filter(({ filenames }) => filenames?.[0].includes(join(WASM_TARGET, "web")));
  return {
    wasm: linked.flatMap(({ filenames }) => filenames).findLast((name) => name.endsWith(".wasm")),
    crates: linked.map(({ manifest_path }) => dirname(manifest_path)),
  };
}

/** @param {string[]} paths */
function fingerprint(...paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(readFileSync(path));
  return hash.digest("hex");
}

/** Writes pkg/, unless it was made from the same wasm by the same tools. @param {string} wasm */
export async function writePkg(wasm) {
  const pkg = join(root, "pkg");
  const stamp = join(pkg, "fingerprint");
  const tools = ["scripts/write-bindings/main.rs", "package-lock.json"].map((name) => join(root, name));
  const wanted = fingerprint(wasm, fileURLToPath(import.meta.url), ...tools);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;

  rmSync(pkg, { recursive: true, force: true });
  run("cargo", "run", ...GENERATOR, "--", wasm, pkg);
  const bound = join(pkg, "bfs_frontier_bg.wasm");
  runPackage("binaryen/bin/wasm-opt", ...WASM_OPT, bound, "--output", bound);

  // Zopfli writes ordinary gzip, 6% smaller than zlib's. It is imported late, as set-up may only just have installed it.
  const { gzipAsync } = await import("@gfx/zopfli");
  const gzipped = await gzipAsync(readFileSync(bound), { blocksplittingmax: 0 });
  const base64 = Buffer.from(gzipped).toString("base64");
  writeFileSync(join(pkg, "inline.js"), `export const gzippedWasm = "${base64}";\n`);
  writeFileSync(join(pkg, "inline.d.ts"), "export declare const gzippedWasm: string;\n");
  writeFileSync(stamp, wanted);
}
