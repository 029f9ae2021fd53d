// The processes that the command starts. Each is held to its time and memory, and ends with all that it has started.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { keptText, NOT_PRINTED, withPrinted } from "../runners/printout.js";
import type { Outcome, Printout, Reply } from "../runners/protocol.js";
import { residentBytes } from "./memory.js";

/** A harness writes this on both its outputs after each request. On the standard one, its reply follows as JSON. */
export const REPLY_MARK = "<bfs-frontier reply>";

/** Enough for the printed states of a search. Of any more, only the end is kept. */
const MOST_KEPT = 2_000_000;
const MOST_BYTES = 2 ** 31;
const MEMORY_CHECK_MILLISECONDS = 100;
const IS_WINDOWS = process.platform === "win32";

/** Reads why a program has crashed from what it wrote to its standard error. */
export type ReadCrash = (errors: string) => Outcome | undefined;

export interface Launch {
  /** The program and its arguments. They never pass through a shell. */
  command: string[];
  cwd: string;
  env?: Record<string, string>;
  readCrash?: ReadCrash;
}

/** One of a process's two outputs. What follows the mark, up to a line end, is a reply and no output. */
class Output {
  #printed = NOT_PRINTED;
  /** The reply so far, or else what could be the beginning of the mark. */
  #held = "";

  add(chunk: string): void {
    const text = this.#held + chunk;
    const markAt = text.indexOf(REPLY_MARK);
    const end = markAt < 0 ? Math.max(0, text.length - REPLY_MARK.length) : markAt;
    this.#printed = withPrinted(this.#printed, text.slice(0, end), MOST_KEPT);
    this.#held = text.slice(end);
  }

  get reply(): string | undefined {
    const end = this.#held.startsWith(REPLY_MARK) ? this.#held.indexOf("\n") : -1;
    return end < 0 ? undefined : this.#held.slice(REPLY_MARK.length, end);
  }

  take(): Printout {
    const printed = withPrinted(this.#printed, this.#held.startsWith(REPLY_MARK) ? "" : this.#held, MOST_KEPT);
    [this.#printed, this.#held] = [NOT_PRINTED, ""];
    return printed;
  }
}

const running = new Set<Process>();

export function endAllProcesses(): void {
  for (const it of running) it.end();
}

export class Process {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #outputs = [new Output(), new Output()];
  /** The exit code, or the name of the signal that ended the process. */
  #status?: number | string;
  #failure?: Error;
  #hasTooMuchMemory = false;
  #changed = (): void => {};

  constructor(private readonly launch: Launch) {
    const { command, cwd, env } = launch;
    const [program, ...args] = command;
    // A process group of its own lets it be ended together with its children.
    const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, detached: !IS_WINDOWS });
    this.#child = child;
    running.add(this);
    for (const [at, stream] of [child.stdout, child.stderr].entries())
      stream.setEncoding("utf8").on("data", (chunk: string) => {
        this.#outputs[at].add(chunk);
        this.#changed();
      });
    // A program need not read its input.
    child.stdin.on("error", () => {});
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      this.#failure = new Error(
        `“${program}” ${code === "ENOENT" ? "was not found" : `could not be started (${code})`}.`,
      );
      this.#changed();
    });
    child.on("exit", () => this.end());
    const memoryCheck = setInterval(() => {
      this.#hasTooMuchMemory ||= child.pid !== undefined && residentBytes(child.pid) > MOST_BYTES;
      this.#changed();
    }, MEMORY_CHECK_MILLISECONDS).unref();
    child.on("close", (code, signal) => {
      clearInterval(memoryCheck);
      this.#status = signal ?? code ?? undefined;
      this.#changed();
    });
  }

  get isRunning(): boolean {
    return running.has(this);
  }

  end(): void {
    const { pid } = this.#child;
    if (!running.delete(this) || !pid) return;
    try {
      if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
      else process.kill(-pid, "SIGKILL");
    } catch {
      // The group is gone already.
    }
  }

  #outcome(errors: string, exceeded?: "time" | "memory"): Outcome {
    if (exceeded) return { kind: "stopped", why: exceeded };
    const status = this.#status;
    if (status === 0) return { kind: "returned", shown: "nothing" };
    const ending = typeof status === "string" ? `It was ended by ${status}.` : `It exited with the code ${status}.`;
    const lastLine = errors.trimEnd().split("\n").at(-1);
    return this.launch.readCrash?.(errors) ?? { kind: "threw", message: `${ending} ${lastLine}`.trim() };
  }

  /**
   * Sends text, and waits for a reply on both outputs. A process that ends instead is judged by how it has ended, and so
   * is any process after its last input. Rejects if the process could not start.
   */
  send(text: string, milliseconds: number, isLast = false): Promise<Reply> {
    const { stdin } = this.#child;
    if (isLast) stdin.end(text);
    else stdin.write(text);
    return new Promise((resolve, reject) => {
      const settle = (exceeded?: "time" | "memory"): void => {
        clearTimeout(timer);
        this.#changed = () => {};
        if (exceeded) this.end();
        // A reply that has come on only one output would hide that the process is gone, with the program that it had loaded.
        const reply = exceeded || isLast ? undefined : this.#outputs[0].reply;
        const [printed, errors] = this.#outputs.map((output) => output.take());
        if (this.#failure) reject(this.#failure);
        else if (reply) resolve({ printed, errors, ...JSON.parse(reply) });
        else resolve({ printed, errors, outcome: this.#outcome(keptText(errors), exceeded), isBroken: true });
      };
      const timer = setTimeout(() => settle("time"), milliseconds);
      this.#changed = () => {
        const hasReplied = this.#outputs.every(({ reply }) => reply !== undefined);
        if (this.#hasTooMuchMemory) settle("memory");
        else if (hasReplied || this.#failure || this.#status !== undefined) settle();
      };
      this.#changed();
    });
  }
}

/** For a process that is no harness. */
export const runToEnd = (launch: Launch, input: string, milliseconds: number): Promise<Reply> =>
  new Process(launch).send(input, milliseconds, true);

/** The first of these programs that is on PATH. Throws, naming them, if none is. */
export function findTool(what: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.find((name) =>
    folders.some((folder) => existsSync(join(folder, IS_WINDOWS ? `${name}.exe` : name))),
  );
  if (!found) throw new Error(`there is no ${what} on PATH. Install ${names.join(" or ")}.`);
  return found;
}
