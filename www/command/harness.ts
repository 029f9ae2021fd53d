// A harness is a process that runs the reader's program for one request after another.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Reply } from "../runners/protocol.js";
import { type Launch, Process } from "./process.js";

const START_MILLISECONDS = 20_000;

/** What a language's runner is given. */
export interface Workspace {
  /** A temporary folder, in which all is built and run. */
  folder: string;
  source: string;
  /** The reader's folder. Their own headers and modules are read from there. */
  home: string;
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export class Harness {
  #process?: Process;

  end(): void {
    this.#process?.end();
  }

  /** Starts the process unless it is running. Its first reply says that it is ready. */
  async ask(launch: Launch, request: string, milliseconds: number): Promise<Reply> {
    if (!this.#process?.isRunning) {
      this.#process = new Process(launch);
      const { isBroken, outcome } = await this.#process.send("", START_MILLISECONDS);
      if (isBroken) throw new Error(`it did not start. ${"message" in outcome ? outcome.message : ""}`.trim());
    }
    return this.#process.send(`${request}\n`, milliseconds);
  }
}
