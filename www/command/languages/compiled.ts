// What the runners of C++ and Java share: one build, a harness that gets the judge's arguments, and a log of the queues.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PROBLEMS } from "../../check/problems.js";
import type { Runner } from "../../check/runner.js";
import { NOT_PRINTED } from "../../runners/printout.js";
import type { Declared, Outcome, Reply, RunnerRequest } from "../../runners/protocol.js";
import { type Workspace, writeFiles } from "../harness.js";
import { type Launch, runToEnd } from "../process.js";

const COMPILE_MILLISECONDS = 120_000;
/** The log has the events of all queues, and more states enter a queue than leave it. */
const EVENTS_FOR_EACH = 3;
/** A string that names a file to read. It is given the name of the file that has the input. */
const INPUT_FILE = /(?<!#\s*include\s*)"(?![^"]*out)(?:[^"\s]*\.(?:txt|in|inp|input|dat)|(?:[^"\s]*[/\\])?input\d*)"/gi;

export type Exchange = Extract<RunnerRequest, { kind: "load" | "call" | "run" }>;

export interface Compiler {
  /** An expression for the passcode, as a string. */
  passcode: string;
  /** Gives what is wrong, unless the program has been built. `name` is that of the judge's function, if it has one. */
  build(source: string, name?: string): Promise<Outcome | undefined>;
  /** `events` is how many of them the program is to log. */
  answer(request: Exchange, events: number): Promise<Reply>;
}

export const withoutComments = (source: string): string => source.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");

/** The judge's arguments on one line: the length of the list, its items, and then perhaps the target. */
export function argumentLine([list, ...rest]: unknown[]): string {
  const items = list as string[];
  return [items.length, ...items, ...rest].join(" ");
}

/** Gives the compiler's first error, with its line if that is in the file that `place` matches. */
export async function compile(launch: Launch, place: RegExp): Promise<Outcome | undefined> {
  const { status, errors, isOverdue } = await runToEnd(launch, "", COMPILE_MILLISECONDS);
  if (isOverdue) throw new Error(`${launch.command[0]} did not finish.`);
  if (status === 0) return undefined;
  const [, message = errors.text.trim()] = /(?:error: |(?=undefined reference))(.*)/.exec(errors.text) ?? [];
  // Java names an unknown symbol some lines further down.
  const [symbol = ""] = /(?<=^ +symbol):.*/m.exec(errors.text) ?? [];
  const why = /No such file|file not found|does not exist/.test(message) ? "module" : "syntax";
  return {
    kind: "unrunnable",
    why,
    message: message + symbol.replace(/ +/, " "),
    line: Number(place.exec(errors.text)?.[1]) || undefined,
  };
}

function judgesFunctionIn(source: string): Declared | undefined {
  const code = withoutComments(source);
  const { name, parameters = [] } =
    Object.values(PROBLEMS).find((it) => it.name && new RegExp(`\\b${it.name}\\s*\\(`).test(code)) ?? {};
  return name ? { name, required: parameters.length, most: parameters.length, mentions: [] } : undefined;
}

export function compiled({ folder, source }: Workspace, compiler: Compiler): Runner {
  const declared = judgesFunctionIn(source);
  const logFile = join(folder, "watch.log");
  let built: { constants: string; fault?: Outcome } | undefined;

  /** Builds again only if other constants are to give way to the passcode. */
  async function build(constants: string[]): Promise<Outcome | undefined> {
    if (built?.constants === constants.join()) return built.fault;
    const code = constants.reduce((text, word) => text.replaceAll(`"${word}"`, compiler.passcode), source);
    const [firstFile] = withoutComments(code).match(INPUT_FILE) ?? [];
    const withFiles = code.replace(INPUT_FILE, (file) => (file === firstFile ? '"input.txt"' : '"later.txt"'));
    const fault = await compiler.build(withFiles, declared?.name);
    built = { constants: constants.join(), fault };
    return fault;
  }

  return async (request) => {
    const fault = await build(request.kind === "run" ? request.constants : []);
    if (fault || request.kind === "parse")
      return {
        outcome: fault ?? { kind: "returned", shown: "" },
        printed: NOT_PRINTED,
        functions: declared && [declared],
      };
    if (request.kind === "run") writeFiles(folder, { "input.txt": request.input, "later.txt": request.laterInput });
    if (!request.watch) return compiler.answer(request, 0);
    const events = EVENTS_FOR_EACH * request.watch.mostEvents;
    rmSync(logFile, { force: true });
    const reply = await compiler.answer(request, events);
    const lines = existsSync(logFile) ? readFileSync(logFile, "utf8").split("\n").slice(0, -1) : [];
    return { ...reply, log: lines.join("\n"), isCut: lines.length >= events };
  };
}
