// Writes the site's runners: for each language the script of its worker, and the files that the page hands to that.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const FOLDER = "runners";

/** @typedef {(entry: string, name: string) => Promise<string>} BundleScript Gives a script that declares `name`. */

/** @param {string} path */
const fromPackage = (path) => readFileSync(join(root, "node_modules", path));

/** @param {Record<string, string | Buffer>} files */
function write(files) {
  return Object.entries(files).map(([name, content]) => {
    const address = `${FOLDER}/${createHash("sha256").update(content).digest("hex").slice(0, 8)}-${name}`;
    writeFileSync(join(root, "dist/site", address), content);
    return { name, address, bytes: Buffer.byteLength(content) };
  });
}

/** Gives each language's files, as www/page/program/downloads.ts wants them. @param {BundleScript} script */
export async function buildRunners(script) {
  mkdirSync(join(root, "dist/site", FOLDER), { recursive: true });
  // These run inside a program's realm, so the command needs them too.
  const inRealm = {
    "guest.js": await script("www/runners/javascript/guest/index.ts", "guest"),
    "lodash.js": await script("www/runners/javascript/lodash.ts", "lodash"),
  };
  for (const [name, code] of Object.entries(inRealm)) writeFileSync(join(root, "dist/command", name), code);
  return {
    javascript: write({
      "runner.js": await script("www/runners/javascript/index.ts", "runner"),
      ...inRealm,
      "quickjs.wasm": fromPackage("@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm"),
    }),
    python: write({
      "runner.js": await script("www/runners/python/index.ts", "runner"),
      "pyodide.asm.wasm": fromPackage("pyodide/pyodide.asm.wasm"),
      "python_stdlib.zip": fromPackage("pyodide/python_stdlib.zip"),
    }),
  };
}
