// Python and JavaScript in the reader's own interpreters, with the page's runners inside them. And any other command.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Runner } from "../../check/runner.js";
import { DONE } from "../../runners/printout.js";
import { Harness, type Workspace, writeFiles } from "../harness.js";
import { findTool, type Launch, REPLY_MARK, type ReadCrash, runToEnd } from "../process.js";

const PYTHON_FILES = import.meta.glob<string>(["../../runners/python/*.py", "./*.py"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const START_PYTHON = `import sys
if sys.version_info < (3, 10): sys.exit("Python 3.10 or later is needed.")
from bfs_frontier.serve import serve
serve(*sys.argv[1:])`;

/** The runner interrupts a program itself, and then tells its line. If it cannot, its process ends this much later. */
const GRACE_MILLISECONDS = 1500;

/** An interpreter that dies has run out of memory, or else of the stack that it has here. */
const readCrash: ReadCrash = (errors) =>
  /Python 3\.10/.test(errors)
    ? undefined
    : { kind: "stopped", why: /out of memory|MemoryError/.test(errors) ? "memory" : "crash" };

function serving(launch: () => Launch): Runner {
  const harness = new Harness();
  return (request) => harness.ask(launch(), JSON.stringify(request), request.milliseconds + GRACE_MILLISECONDS);
}

export function python({ folder, source, home }: Workspace): Runner {
  for (const [path, code] of Object.entries(PYTHON_FILES))
    writeFiles(folder, { [path.replace(/.*\//, "bfs_frontier/")]: code });
  // Sets have the same order in every run, and no __pycache__ appears beside the reader's own modules.
  const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONUTF8: "1", PYTHONSAFEPATH: "" };
  // A script that extends its path nearly always means the folder above its own.
  const homes = source.includes("sys.path") ? [home, dirname(home)] : [home];
  let tool: string | undefined;
  return serving(() => {
    tool ??= findTool("Python", ...(process.platform === "win32" ? ["py", "python"] : ["python3", "python"]));
    return { command: [tool, "-c", START_PYTHON, REPLY_MARK, ...homes], cwd: folder, env, readCrash };
  });
}

export function javascript({ folder, home }: Workspace): Runner {
  const script = join(dirname(fileURLToPath(import.meta.url)), "node-harness.js");
  return serving(() => ({ command: [process.execPath, script, REPLY_MARK, home], cwd: folder, readCrash }));
}

/** It runs where the reader is, since its words may be paths from there. */
export function anyCommand(command: string[]): Runner {
  return async (request) => {
    if (request.kind !== "run") return DONE;
    return { ...(await runToEnd({ command, cwd: process.cwd() }, request.input, request.milliseconds)), log: "" };
  };
}
