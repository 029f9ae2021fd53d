// Runs Python in Pyodide, which is CPython compiled to WebAssembly.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Limits } from "../limits.js";
import type { Files } from "../protocol.js";
import { type Interpreter, serving } from "../serve.js";

const MODULES = import.meta.glob<string>("./*.py", { eager: true, query: "?raw", import: "default" });
const FOLDER = "/bfs_frontier";
/** Pyodide wants addresses for its files. Nothing is ever asked of this one: `fetch` is replaced, and is forbidden. */
const NOWHERE = "https://files.invalid/";
const SIGINT = 2;

async function start(files: Files, limits: Limits): Promise<Interpreter> {
  globalThis.fetch = async (address) => {
    const file = files[String(address).replace(NOWHERE, "")];
    if (!file) throw new TypeError("A program has no network here.");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    lockFileContents: { info, packages: {} } as never,
    createPyodideModule,
    // Sets then have the same order in every run.
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.setStdin({ error: true });
  pyodide.FS.mkdirTree(FOLDER);
  for (const [path, code] of Object.entries(MODULES)) pyodide.FS.writeFile(FOLDER + path.slice(1), code);
  pyodide.runPython("import sys; sys.path.append('/')");
  const runner = pyodide.pyimport("bfs_frontier.runner");
  const print = (text: string): void => limits.print("printed", text);
  const printError = (text: string): void => limits.print("errors", text);

  // Python looks here for a signal every few steps. Memory shared with the page would need headers that few hosts send.
  const signal = {
    get 0(): number {
      return limits.isOverdue() ? SIGINT : 0;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signal as never);
  return (request) => JSON.parse(runner.answer(JSON.stringify(request), print, printError, () => limits.end()));
}

export default serving(start);
