// What runs a reader's program, and the program as a check calls it.
import type { Language, LoadOptions, Reply, RunnerRequest, Watch } from "../runners/protocol.js";
import { Unjudged } from "./result.js";

/**
 * Answers one request with an interpreter of the language. After a reply that `isBroken`, the next request must get a
 * fresh interpreter. The page's runner is a sandboxed worker.
 */
export type Runner = (language: Language, request: RunnerRequest) => Promise<Reply>;

/** A program's top level may work out its author's own answer. */
export const TOP_LEVEL_MILLISECONDS = 5000;

/** Runs the program's top level whenever a call needs that. */
export class RunningProgram {
  #options: LoadOptions = {};
  #isLoaded = false;

  constructor(
    private readonly runner: Runner,
    private readonly language: Language,
    private readonly source: string,
  ) {}

  /** The next call comes in a fresh run of the top level, in which nothing is left of earlier calls. */
  restart(options: LoadOptions): void {
    this.#options = options;
    this.#isLoaded = false;
  }

  load(): Promise<Reply> {
    return this.#ask({ kind: "load", source: this.source, milliseconds: TOP_LEVEL_MILLISECONDS, ...this.#options });
  }

  async call(name: string, args: unknown[], milliseconds: number, watch?: Watch): Promise<Reply> {
    if (!this.#isLoaded) {
      const { outcome } = await this.load();
      if (outcome.kind !== "returned") throw new Unjudged({ kind: "halted", outcome });
    }
    return this.#ask({ kind: "call", name, args, milliseconds, watch });
  }

  async #ask(request: RunnerRequest): Promise<Reply> {
    const reply = await this.runner(this.language, request);
    this.#isLoaded = !reply.isBroken;
    return reply;
  }
}
