// What a check and a runner say to each other. On the page a runner is a worker with one language's interpreter,
// and in a terminal it is a process.

export type Language = "javascript" | "python";

/** A function of the program that could be its solver. */
export interface Declared {
  /** Such as `openLock` or `Solution.openLock`. */
  name: string;
  /** How many arguments it needs, and how many it can take. */
  required: number;
  most: number;
  /** The names that its body mentions. */
  mentions: string[];
}

/** How a program's top level is run. */
export interface LoadOptions {
  /** As Python 2, or with version 5 of LeetCode's priority queues. */
  isOld?: boolean;
  /** If given, the statements that mention these functions are left out, and those that fail are passed over. */
  leftOut?: string[];
}

export interface Watch {
  /** The channels to log, or else all. A channel is one use of one collection, such as `take queue`. */
  channels?: string[];
  /** For each channel. If channels are given, the whole log ends when the first of them is full. */
  mostEvents: number;
}

/** One run of a whole program, as a script. */
export interface ScriptRun {
  kind: "run";
  source: string;
  isOld?: boolean;
  /** Its standard input and the text of the first file that it opens, and then that of any other file. */
  input: string;
  laterInput: string;
  args: string[];
  /** The words for which the source has the input. A compiled program takes them from the input as it runs. */
  constants: string[];
}

/** With `watch`, a program is loaded or run with hooks in it, and the reply has their log. */
export type RunnerRequest = { milliseconds: number; watch?: Watch } & (
  | { kind: "parse"; source: string; isOld?: boolean }
  /** Runs the program's top level afresh. */
  | ({ kind: "load"; source: string } & LoadOptions)
  | { kind: "call"; name: string; args: unknown[] }
  | ScriptRun
);

/** Why a program cannot run here. A `file` may also be standard input. */
export type WhyUnrunnable = "syntax" | "module" | "file" | "name" | "python2";

export type Outcome =
  /** `value` is a number or a string, and otherwise absent. `shown` is how the language writes it. */
  | { kind: "returned"; value?: unknown; shown: string }
  | { kind: "threw"; message: string; line?: number }
  /** An error that says nothing of the program's search. */
  | { kind: "unrunnable"; why: WhyUnrunnable; message: string; line?: number }
  | { kind: "stopped"; why: "time" | "memory" | "depth" | "crash"; line?: number };

/** What the program has printed, up to a limit, and how long all of it was. */
export interface Printout {
  text: string;
  length: number;
  /** The last of what did not fit into `text`. */
  end: string;
}

export interface Reply {
  outcome: Outcome;
  printed: Printout;
  /** What it has written to its standard error. */
  errors?: Printout;
  /** In the reply to `parse`: the program's functions, and whether it is TypeScript. */
  functions?: Declared[];
  hasTypes?: boolean;
  /** A line for each event: the channel, the program's line and the value, with tabs between. */
  log?: string;
  isCut?: boolean;
  /** Whether the interpreter can no longer be used. */
  isBroken?: boolean;
}

/** A runner's files, by name. A runner can fetch nothing, so it is handed them. */
export type Files = Record<string, ArrayBuffer>;
