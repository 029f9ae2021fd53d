// As much of Node, Deno and Bun as scripts use to read their input. Every file has the input in it.
import type { ScriptRun } from "../../protocol.js";

type Listener = (...values: unknown[]) => unknown;

/** Thrown by `process.exit`. */
export class Exit extends Error {
  override name = "Error";

  constructor(readonly status: unknown) {
    super(`It exited with the code ${status}.`);
  }
}

/** The state of one run. Only a script has an input. */
export const script = {
  run: undefined as ScriptRun | undefined,
  firstFile: undefined as string | undefined,
  argv: ["node", "program.js"],
  /** The callbacks that have been set off. One that throws ends the run. */
  pending: [] as Promise<unknown>[],
  hasExited: false,

  begin(run: ScriptRun): void {
    this.run = run;
    this.argv.push(...run.args);
  },

  async finish(): Promise<void> {
    for (const callback of this.pending) await callback;
  },
};

function later(callback: () => unknown): void {
  script.pending.push(Promise.resolve().then(callback));
}

function read(path: unknown = 0): string {
  if (!script.run) throw Object.assign(new Error("There are no files."), { lack: "file" });
  script.firstFile ??= String(path);
  return String(path) === script.firstFile ? script.run.input : script.run.laterInput;
}

/** Without an encoding Node gives a `Buffer`, of which scripts only take the text. */
const readFile = (path: unknown, encoding?: unknown): unknown =>
  encoding ? read(path) : { toString: () => read(path) };

/** Sends its events once the script has set its listeners. `items` can also be read with `for await`. */
function stream(items: () => string[], itemEvent: string, lastEvents: string[]) {
  const listeners: [event: string, listener: Listener, isOnce?: boolean][] = [];
  let left: string[] | undefined;
  let isClosed = false;
  const take = (): string | undefined => {
    left ??= items();
    return left.shift();
  };
  const emit = (event: string, ...values: unknown[]): void => {
    for (const entry of listeners.filter(([name]) => name === event)) {
      if (entry[2]) listeners.splice(listeners.indexOf(entry), 1);
      const result = entry[1].apply(self, values);
      later(() => result);
    }
  };
  const flow = (): void => {
    const isHeard = (): boolean => listeners.some(([event]) => event === itemEvent);
    for (let item = isHeard() ? take() : undefined; item !== undefined; item = take()) emit(itemEvent, item);
    self.close();
  };
  const listen = (event: string, listener: Listener, isOnce?: boolean): object => {
    if (!listeners.length) later(flow);
    listeners.push([event, listener, isOnce]);
    return self;
  };
  const self = {
    fd: 0,
    on: (event: string, listener: Listener) => listen(event, listener),
    once: (event: string, listener: Listener) => listen(event, listener, true),
    question: (_prompt: string, answered: Listener) => later(() => answered(take())),
    setEncoding: (): object => self,
    resume: (): object => self,
    close(): void {
      if (isClosed) return;
      isClosed = true;
      for (const event of lastEvents) emit(event);
    },
    async *[Symbol.asyncIterator](): AsyncGenerator<string> {
      for (let item = take(); item !== undefined; item = take()) yield item;
    },
  };
  return self;
}

const chunks = (): object => stream(() => [read()], "data", ["end", "close"]);
const ignore = (): void => {};
const readLater = async (path: unknown, encoding?: unknown): Promise<unknown> => readFile(path, encoding);
const fsPromises = { readFile: readLater, writeFile: async () => {} };
const anyPath = (...parts: unknown[]): string => parts.join("/");

/** A script knows the answers that it asserts only for its author's input or an example, so none is tested. */
const assert: unknown = new Proxy(ignore, { get: () => assert });

export const SCRIPT_MODULES: Record<string, unknown> = {
  fs: {
    readFileSync: readFile,
    readFile: (path: unknown, ...rest: unknown[]) =>
      later(() => (rest.at(-1) as Listener)(null, readFile(path, rest.length > 1))),
    createReadStream: chunks,
    existsSync: () => Boolean(script.run),
    writeFileSync: ignore,
    promises: fsPromises,
  },
  "fs/promises": fsPromises,
  readline: { createInterface: () => stream(() => read().replace(/\n$/, "").split("\n"), "line", ["close"]) },
  path: { join: anyPath, resolve: anyPath, dirname: () => ".", basename: anyPath, sep: "/" },
  url: { fileURLToPath: () => script.argv[1] },
  os: { EOL: "\n" },
  perf_hooks: { performance: { now: Date.now } },
  assert,
  "assert/strict": assert,
};

export function scriptGlobals(...outputs: ((text: string) => void)[]) {
  const hrtime = Object.assign(() => [0, 0], { bigint: () => 0n });
  const exit = (status: unknown): never => {
    script.hasExited = true;
    throw new Exit(status);
  };
  const [stdout, stderr] = outputs.map((send) => ({ write: (text: unknown) => send(String(text)) }));
  const { argv } = script;
  return {
    process: {
      argv,
      env: {},
      platform: "linux",
      stdin: chunks(),
      stdout,
      stderr,
      exit,
      hrtime,
      cwd: () => ".",
      nextTick: later,
    },
    setTimeout: later,
    setImmediate: later,
    URL: class {},
    Deno: { args: [], readTextFileSync: read, readTextFile: async (path: unknown) => read(path) },
    Bun: { argv, file: (path: unknown) => ({ text: async () => read(path) }), stdin: { text: async () => read() } },
    $bfsImportMeta: { url: `file://${argv[1]}`, dirname: ".", dir: ".", filename: argv[1], main: true },
  };
}
