// What runs a reader's program, and the program as a check calls it.
import type { Given } from "../engine/check.js";
import type { LoadOptions, Reply, RunnerRequest, Watch } from "../runners/protocol.js";
import { Unjudged } from "./result.js";
import { argumentsOf, textOf, type Way, withPasscode } from "./ways.js";

/** Answers one request. After a reply that `isBroken`, the next request must get a fresh interpreter. */
export type Runner = (request: RunnerRequest) => Promise<Reply>;

/** A program's top level may work out its author's own answer. */
export const TOP_LEVEL_MILLISECONDS = 5000;
/** For one of the small inputs on which it shows how a program is to be run. */
export const PROBE_MILLISECONDS = 3000;

/** Runs the program's top level whenever a call needs that. */
export class RunningProgram {
  #isLoaded = false;

  constructor(
    private readonly runner: Runner,
    readonly source: string,
    private options: LoadOptions,
  ) {}

  /** The next call comes in a fresh run of the top level, in which nothing is left of earlier calls. */
  restart(options: LoadOptions): void {
    this.options = options;
    this.#isLoaded = false;
  }

  async load(watch?: Watch): Promise<Reply> {
    const { source, options } = this;
    const reply = await this.runner({ kind: "load", source, milliseconds: TOP_LEVEL_MILLISECONDS, watch, ...options });
    this.#isLoaded = !reply.isBroken;
    return reply;
  }

  /** Gives the program one input. A call that is watched gets a fresh run of the top level, with the hooks in it. */
  async ask(way: Way, { input, exact, split = [] }: Given, milliseconds: number, watch?: Watch): Promise<Reply> {
    if (way.kind === "script") {
      const { constants = [], hasArgument } = way;
      const text = textOf(way.split === "all" ? split : input, way);
      const lineEnd = way.hasNoLineEnd ? "" : "\n";
      this.#isLoaded = false;
      return this.runner({
        kind: "run",
        source: withPasscode(this.source, constants, text),
        isOld: this.options.isOld,
        input: text + lineEnd,
        laterInput: (way.split ? textOf(split, way) : text) + lineEnd,
        args: hasArgument ? ["passcode" in input ? text : "input.txt"] : [],
        constants,
        milliseconds,
        watch,
      });
    }
    if (watch || !this.#isLoaded) {
      const { outcome } = await this.load(watch);
      if (outcome.kind !== "returned") throw new Unjudged({ kind: "halted", outcome });
    }
    const args = argumentsOf(input, exact, way);
    const reply = await this.runner({ kind: "call", name: way.name, args, milliseconds, watch });
    this.#isLoaded = !reply.isBroken;
    return reply;
  }
}
