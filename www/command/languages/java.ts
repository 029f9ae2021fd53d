// Java. One virtual machine serves all inputs, and each fresh run has its classes loaded anew.
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Runner } from "../../check/runner.js";
import type { Outcome } from "../../runners/protocol.js";
import { Harness, type Workspace, writeFiles } from "../harness.js";
import { findTool, REPLY_MARK, type ReadCrash } from "../process.js";
import harnessCode from "./BfsHarness.java?raw";
import watchCode from "./BfsWatch.java?raw";
import { argumentLine, compile, compiled, withoutComments } from "./compiled.js";

/** What LeetCode provides. They stand on the first line, so that every line keeps its number. */
const IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
/** The package, and the imports that a judge would not have or that would hide a watched class. */
const DROPPED =
  /^[ \t]*(package\s|import\s+(java\.util\.(LinkedList|ArrayDeque|PriorityQueue)\b|(?!(static\s+)?java\.|\s)))[^;\n]*;/gm;
const QUICK_START = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-Duser.language=en",
  "-Dfile.encoding=UTF-8",
];
const COMPILING = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-sourcepath", "none", "-d", "classes"];
const ERROR_LINE = /Program\.java:(\d+): error/;

/** The classes of BfsWatch.java, but for those that the program has itself. */
function providedClasses(code: string): string {
  const isOwn = (name: string): boolean => new RegExp(`\\b(class|record|interface)\\s+${name}\\b`).test(code);
  return watchCode.replace(/^class (\w+)[\s\S]*?^}/gm, (declaration, name) => (isOwn(name) ? "" : declaration));
}

/** With the judge's imports and the watched queues. In a file of another name than its own, no class may be public. */
const asProgram = (source: string): string =>
  IMPORTS +
  source
    .replace(DROPPED, "")
    .replace(/(?<=\bnew )java\.util\.(?=LinkedList|ArrayDeque|PriorityQueue)/g, "")
    .replace(/\bpublic(?=\s+((final|abstract)\s+)?class\b)/g, "");

const readCrash: ReadCrash = (errors) => {
  const [, message, stack = ""] =
    /^(?:Exception in thread ".*" )?([\w.$]+(?:Exception|Error)\b.*)((?:\r?\n\tat .*)+)/m.exec(errors) ?? [];
  const line = Number(/\((?!Bfs)\w+\.java:(\d+)\)/.exec(stack.replace(/at java\.\w+\/.*/g, ""))?.[1]) || undefined;
  if (errors.includes("StackOverflowError")) return { kind: "stopped", why: "depth", line };
  if (errors.includes("OutOfMemoryError")) return { kind: "stopped", why: "memory", line };
  if (!message) return undefined;
  if (/FileNotFound|NoSuchFile/.test(message)) return { kind: "unrunnable", why: "file", message, line };
  return /NoSuchMethodException/.test(message)
    ? { kind: "unrunnable", why: "name", message }
    : { kind: "threw", message, line };
};

export function java(workspace: Workspace): Runner {
  const { folder } = workspace;
  const harness = new Harness();
  let launcher = "";

  async function build(source: string): Promise<Outcome | undefined> {
    const compiler = findTool("Java compiler", "javac");
    launcher = findTool("Java runtime", "java");
    const code = withoutComments(source);
    writeFiles(folder, {
      "Program.java": asProgram(source),
      "BfsHarness.java": harnessCode,
      "BfsWatch.java": providedClasses(code),
    });
    harness.end();
    rmSync(join(folder, "classes"), { recursive: true, force: true });
    const javac = [compiler, ...QUICK_START.map((flag) => `-J${flag}`), ...COMPILING];
    const attempt = (...files: string[]): Promise<Outcome | undefined> =>
      compile({ command: [...javac, "Program.java", "BfsHarness.java", ...files], cwd: folder }, ERROR_LINE);
    const fault = await attempt("BfsWatch.java");
    // Without the provided classes it may fail only for lack of `Pair`, so the first fault is the one to tell.
    return fault && (await attempt()) && fault;
  }

  return compiled(workspace, {
    passcode: 'System.getProperty("bfs.passcode")',
    build,
    answer(request, events) {
      const command = [launcher, ...QUICK_START, "-Xmx1g", "-cp", "classes", "BfsHarness", REPLY_MARK];
      const words = [request.kind, String(events)];
      if (request.kind === "call") words.push(request.name, argumentLine(request.args));
      if (request.kind === "run") words.push(...request.args);
      return harness.ask({ command, cwd: folder, readCrash }, words.join(" "), request.milliseconds);
    },
  });
}
