// C++. The judge's function gets all inputs in one process, and a program with a `main` gets a process for each.
import { join } from "node:path";
import type { Runner } from "../../check/runner.js";
import { DONE } from "../../runners/printout.js";
import type { Outcome } from "../../runners/protocol.js";
import { Harness, type Workspace, writeFiles } from "../harness.js";
import { findTool, REPLY_MARK, type ReadCrash, runToEnd } from "../process.js";
import { argumentLine, compile, compiled, withoutComments } from "./compiled.js";
import harnessCode from "./harness.cpp?raw";
import watchCode from "./watch.hpp?raw";

/** Stand in for GCC's `<bits/stdc++.h>`, which other compilers lack, and are what LeetCode provides. */
const HEADERS =
  `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring
  ctime deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random set
  sstream stack string string_view tuple unordered_map unordered_set utility vector`.split(/\s+/);

const WATCHING = ["-std=gnu++2a", "-include", "watch.hpp"];
const SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

const readCrash: ReadCrash = (errors) => {
  const line = Number(/program\.cpp:(\d+)/.exec(errors)?.[1]) || undefined;
  if (/stack-overflow/.test(errors)) return { kind: "stopped", why: "depth", line };
  if (/bad_alloc|out.of.memory|allocation-size-too-big/.test(errors)) return { kind: "stopped", why: "memory", line };
  const [message] = /runtime error: .*|what\(\): .*|Assertion .*|AddressSanitizer: [\w-]+/.exec(errors) ?? [];
  return message ? { kind: "threw", message, line } : undefined;
};

export function cpp(workspace: Workspace): Runner {
  const { folder, home } = workspace;
  const harness = new Harness();

  async function build(source: string, name?: string): Promise<Outcome | undefined> {
    const compiler = process.env.CXX || findTool("C++ compiler", "g++", "clang++", "c++");
    const owner = /\b(class|struct)\s+Solution\b/.test(withoutComments(source)) ? "Solution()." : "";
    writeFiles(folder, {
      "program.cpp": source,
      "watch.hpp": watchCode,
      "harness.cpp": `#define BFS_SOLVER ${owner}${name}\n#define BFS_MARK "${REPLY_MARK}"\n${harnessCode}`,
      "include/bits/stdc++.h": HEADERS.map((header) => `#include <${header}>\n`).join(""),
    });
    const libraries = source.includes("openssl/") ? ["-lcrypto"] : [];
    const files = [name ? "harness.cpp" : "program.cpp", "-o", "program.exe", ...libraries];
    const common = ["-Og", "-g1", "-w", "-DONLINE_JUDGE", "-DBOJ", "-Iinclude", "-iquote", home];
    // A name of the program's may clash with the watcher's headers, or with a newer standard than its author had.
    const unwatched = name ? ["-std=gnu++2a"] : [];
    const attempt = (...flags: string[]): Promise<Outcome | undefined> =>
      compile(
        { command: [compiler, ...common, ...flags, ...files], cwd: folder, env: { LC_ALL: "C" } },
        /program\.cpp:(\d+):\d+: (?:fatal )?error/,
      );
    let fault: Outcome | undefined;
    for (const sanitizers of [SANITIZERS, []]) {
      fault = (await attempt(...WATCHING, ...sanitizers)) && (await attempt(...unwatched, ...sanitizers));
      // A program may lack a header that its author's library included with another.
      if (fault && !name && !(await attempt(...WATCHING, "-include", "bits/stdc++.h", ...sanitizers))) return undefined;
      if (!fault || ("line" in fault && fault.line)) break;
    }
    return fault;
  }

  return compiled(workspace, {
    passcode: 'std::getenv("BFS_PASSCODE")',
    build,
    async answer(request, events) {
      const env = { ...SANITIZER_OPTIONS, BFS_EVENTS: String(events) };
      const launch = { command: [join(folder, "program.exe")], cwd: folder, env, readCrash };
      if (request.kind === "call") return harness.ask(launch, argumentLine(request.args), request.milliseconds);
      harness.end();
      if (request.kind === "load") return DONE;
      const { input, args, milliseconds } = request;
      const script = { ...launch, command: [...launch.command, ...args], env: { ...env, BFS_PASSCODE: input.trim() } };
      return runToEnd(script, input, milliseconds);
    },
  });
}
