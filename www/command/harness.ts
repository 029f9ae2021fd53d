// A harness is a process that runs the reader's program for one request after another.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { keptText } from "../runners/printout.js";
import type { Outcome, Reply } from "../runners/protocol.js";
import { type Launch, Process, type Turn } from "./process.js";

const START_MILLISECONDS = 20_000;

/** What a language's runner is given. */
export interface Workspace {
  /** A temporary folder, in which all is built and run. */
  folder: string;
  source: string;
  /** The reader's folder. Their own headers and modules are read from there. */
  home: string;
}

/** Reads why a program has crashed from what it wrote to its standard error. */
export type ReadCrash = (errors: string) => Outcome | undefined;

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

function outcomeOf({ exceeded, status, errors }: Turn, readCrash?: ReadCrash): Outcome {
  if (exceeded) return { kind: "stopped", why: exceeded };
  if (status === 0) return { kind: "returned", shown: "nothing" };
  const ending = typeof status === "string" ? `It was ended by ${status}.` : `It exited with the code ${status}.`;
  const lastLine = keptText(errors).trimEnd().split("\n").at(-1);
  return readCrash?.(keptText(errors)) ?? { kind: "threw", message: `${ending} ${lastLine}`.trim() };
}

/** A process that has not replied is judged by how it has ended. */
export function replyOf(turn: Turn, readCrash?: ReadCrash): Reply {
  const { printed, errors, reply } = turn;
  return { printed, errors, ...(reply ? JSON.parse(reply) : { outcome: outcomeOf(turn, readCrash), isBroken: true }) };
}

export class Harness {
  #process?: Process;

  constructor(private readonly readCrash?: ReadCrash) {}

  end(): void {
    this.#process?.end();
  }

  /** Starts the process unless it is running. Its first reply says that it is ready. */
  async ask(launch: Launch, request: string, milliseconds: number): Promise<Reply> {
    if (!this.#process?.isRunning) {
      this.#process = new Process(launch);
      const greeting = await this.#process.send("", START_MILLISECONDS);
      if (greeting.reply === undefined) {
        const outcome = outcomeOf(greeting, this.readCrash);
        throw new Error(`it did not start. ${"message" in outcome ? outcome.message : ""}`.trim());
      }
    }
    return replyOf(await this.#process.send(`${request}\n`, milliseconds), this.readCrash);
  }
}
