// What the runners of C++ and Java share: one build, a harness that gets the judge's arguments, and a log of the queues.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { PROBLEMS } from "../../check/problems.js";
import type { Runner } from "../../check/runner.js";
import { DONE, NOT_PRINTED, withPrinted } from "../../runners/printout.js";
import type { Declared, Outcome, Reply, RunnerRequest } from "../../runners/protocol.js";
import { type Workspace, writeFiles } from "../harness.js";
import { type Launch, runToEnd } from "../process.js";

const COMPILE_MILLISECONDS = 120_000;
const MOST_FILE_BYTES = 64 << 20;
/** The log has the events of all queues, and more states enter a queue than leave it. */
const EVENTS_FOR_EACH = 3;
/** A string that names a file. It is given the name of one in the temporary folder, so that the reader's own are safe. */
const FILE_NAME =
  /(?<!#\s*include\s*)"(?:[^"\n]*\.(?:txt|in|inp|input|dat|out|log|ans|csv)|(?:[^"\n]*[/\\])?(?:in|out)put\d*)"/gi;
const OUTPUT_FILE = /["/\\_-](out|result|answer)[^/\\]*$|\.(out|log|ans)"/i;

export interface Compiler {
  /** An expression for the passcode, as a string. */
  passcode: string;
  /** Gives what is wrong, unless the program has been built. `name` is that of the judge's function, if it has one. */
  build(source: string, name?: string): Promise<Outcome | undefined>;
  /** `events` is how many of them the program is to log. */
  answer(request: Exclude<RunnerRequest, { kind: "parse" }>, events: number): Promise<Reply>;
}

export const withoutComments = (source: string): string => source.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");

/** The judge's arguments on one line: the length of the list, its items, and then perhaps the target. */
export function argumentLine([list, ...rest]: unknown[]): string {
  const items = list as string[];
  return [items.length, ...items, ...rest].join(" ");
}

/** Gives the compiler's first error, with its line if that is in the file that `place` matches. */
export async function compile(launch: Launch, place: RegExp): Promise<Outcome | undefined> {
  const { outcome, errors = NOT_PRINTED } = await runToEnd(launch, "", COMPILE_MILLISECONDS);
  if (outcome.kind === "stopped") throw new Error(`${launch.command[0]} ran out of ${outcome.why}.`);
  if (outcome.kind === "returned") return undefined;
  const [, message = errors.text.trim()] =
    /(?:error: |(?=undefined reference|relocation truncated))(.*)/.exec(errors.text) ?? [];
  // Java names an unknown symbol some lines further down.
  const [symbol = ""] = /(?<=^ +symbol):.*/m.exec(errors.text) ?? [];
  const why = /No such file|file not found|does not exist/.test(message) ? "module" : "syntax";
  const line = Number(place.exec(errors.text)?.[1]) || undefined;
  return { kind: "unrunnable", why, message: message + symbol.replace(/ +/, " "), line };
}

function judgesFunctionIn(source: string): Declared | undefined {
  const code = withoutComments(source);
  const { name, parameters = [] } =
    Object.values(PROBLEMS).find((it) => it.name && new RegExp(`\\b${it.name}\\s*\\(`).test(code)) ?? {};
  return name ? { name, required: parameters.length, most: parameters.length, mentions: [] } : undefined;
}

function withOurFiles(source: string): string {
  const first = withoutComments(source)
    .match(FILE_NAME)
    ?.find((name) => !OUTPUT_FILE.test(name));
  return source.replace(
    FILE_NAME,
    (name) => `"${OUTPUT_FILE.test(name) ? "output" : name === first ? "input" : "later"}.txt"`,
  );
}

export function compiled({ folder, source }: Workspace, compiler: Compiler): Runner {
  const declared = judgesFunctionIn(source);
  /** The text of a file that a run may have written. */
  const take = (name: string): string => {
    const path = join(folder, name);
    const text = existsSync(path) && statSync(path).size <= MOST_FILE_BYTES ? readFileSync(path, "utf8") : "";
    rmSync(path, { force: true });
    return text;
  };
  let built: { constants: string; fault?: Outcome } | undefined;

  /** Builds again only if other constants are to give way to the passcode. */
  async function build(constants: string[]): Promise<Outcome | undefined> {
    if (built?.constants === constants.join()) return built.fault;
    const code = constants.reduce((text, word) => text.replaceAll(`"${word}"`, compiler.passcode), source);
    const fault = await compiler.build(withOurFiles(code), declared?.name);
    built = { constants: constants.join(), fault };
    return fault;
  }

  return async (request) => {
    const constants = request.kind === "run" ? request.constants : [];
    const fault = await build(constants);
    // A constant that cannot give way to the passcode, such as an array's initializer, is no fault of the program's.
    if (fault) return constants.length ? DONE : { ...DONE, outcome: fault };
    if (request.kind === "parse") return { ...DONE, functions: declared && [declared] };
    if (request.kind === "run") writeFiles(folder, { "input.txt": request.input, "later.txt": request.laterInput });
    const events = EVENTS_FOR_EACH * (request.watch?.mostEvents ?? 0);
    const reply = await compiler.answer(request, events);
    const lines = take("watch.log").split("\n").slice(0, -1);
    // At some judges the answer goes into a file.
    const printed = withPrinted(reply.printed, take("output.txt"));
    return { ...reply, printed, log: lines.join("\n"), isCut: lines.length >= events };
  };
}
