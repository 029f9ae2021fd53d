// The public run: JavaScript manners around a core.
import type { Layer, Note, Puzzle, Result, Run, States } from "../types.js";
import type { Core } from "./core.js";
import { putInWords, refusal } from "./error.js";
import { PUZZLES, type Spot } from "./puzzles.js";

/** States are unpacked this many at a time, so that a huge layer needs no huge buffer in wasm. */
const BATCH = 4096;

function checkIndex(name: string, value: number, count: number): void {
  if (!Number.isInteger(value) || value < 0 || value >= count) {
    throw new RangeError(`No such ${name}: it must be an integer from 0 to below ${count}.`);
  }
}

export class CoreRun<P extends Puzzle> implements Run<P> {
  readonly notes: Note[];
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
    this.notes = core.notes.map((note) => ({ code: note[1], message: putInWords(note) }));
  }

  get result(): Result {
    return this.#core.result;
  }

  get layerCount(): number {
    return this.#core.layerCount;
  }

  next(): IteratorResult<Layer<P>, undefined> {
    const depth = this.#core.nextLayer();
    return depth < 0 ? { done: true, value: undefined } : { done: false, value: this.#layer(depth) };
  }

  [Symbol.iterator](): this {
    return this;
  }

  advance(milliseconds: number): boolean {
    if (typeof milliseconds !== "number" || Number.isNaN(milliseconds)) {
      throw refusal("invalid-option", "bad-option", "milliseconds", String(milliseconds));
    }
    return this.#core.advance(milliseconds);
  }

  finish(): Result {
    this.#core.advance(Infinity);
    return this.result;
  }

  layer(depth: number): Layer<P> {
    // A freed run says so, whatever the depth.
    this.#core.start(0);
    checkIndex("depth", depth, this.layerCount);
    return this.#layer(depth);
  }

  pathTo(depth: number, index: number): States[P][] {
    const core = this.#core;
    checkIndex("index", index, this.layer(depth).size);
    const { moves, spots } = core.walk(core.movesTo(core.start(depth) + index));
    const path = core.nameMoves(moves).join("");
    return spots.map((spot, length) => this.#state(spot, () => path.slice(0, length)));
  }

  free(): void {
    this.#core.free();
  }

  #layer(depth: number): Layer<P> {
    const core = this.#core;
    const [start, end] = [core.start(depth), core.start(depth + 1)];
    const states = (): States[P][] => {
      const all: States[P][] = [];
      for (let from = start; from < end; from += BATCH) {
        for (const spot of core.spots(from, Math.min(end, from + BATCH))) {
          all.push(this.#state(spot, () => core.nameMoves(core.movesTo(start + all.length)).join("")));
        }
      }
      return all;
    };
    return { depth, size: end - start, goals: core.goals(depth), states };
  }

  #state(spot: Spot, path: () => string): States[P] {
    return PUZZLES[this.#core.request.puzzle as P].state(spot, path, this.#core.text);
  }
}
