// Holds a program to its time, its memory and its share of output, in either language.
import { NOT_PRINTED, withPrinted } from "./printout.js";

const MOST_BYTES = 512 << 20;
const GRACE_MILLISECONDS = 200;
/** A longer time between two looks at the clock is a pause of the browser, and counts as only this much. */
const LONGEST_STEP_MILLISECONDS = 250;
const PAGE_BYTES = 1 << 16;

export class Limits {
  /** The limit that the program has met. It is kept here, since the program may catch the error that stops it. */
  exceeded?: "time" | "memory";
  outputs = { printed: NOT_PRINTED, errors: NOT_PRINTED };
  #millisecondsLeft = Infinity;
  #lookedAt = 0;

  /** Neither interpreter's own limit holds, but both take a refusal to grow as being out of memory. */
  constructor() {
    const { grow } = WebAssembly.Memory.prototype;
    const limits = this;
    WebAssembly.Memory.prototype.grow = function (pages: number): number {
      if (this.buffer.byteLength + pages * PAGE_BYTES <= MOST_BYTES) return grow.call(this, pages);
      limits.exceeded ??= "memory";
      throw new RangeError("The program's memory is used up.");
    };
  }

  begin(milliseconds: number): void {
    this.#millisecondsLeft = milliseconds;
    this.#lookedAt = performance.now();
    this.exceeded = undefined;
    this.outputs = { printed: NOT_PRINTED, errors: NOT_PRINTED };
  }

  end(): void {
    this.#millisecondsLeft = Infinity;
  }

  isOverdue(): boolean {
    const now = performance.now();
    this.#millisecondsLeft -= Math.min(now - this.#lookedAt, LONGEST_STEP_MILLISECONDS);
    this.#lookedAt = now;
    if (this.#millisecondsLeft > 0) return false;
    this.exceeded ??= "time";
    // The interpreter needs a moment to unwind and to report. A program that catches the interruption gets another.
    this.#millisecondsLeft = GRACE_MILLISECONDS;
    return true;
  }

  print(stream: "printed" | "errors", text: string): void {
    this.outputs[stream] = withPrinted(this.outputs[stream], text);
  }
}
