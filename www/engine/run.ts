// The public run: JavaScript manners around a search. Callers know a state by its depth and its place in that layer.
import type { Layer, Neighbour, Note, Position, Puzzle, ReadInputs, Result, Run, States } from "../types.js";
import { refusal, toNote } from "./error.js";
import { copyOf } from "./plain.js";
import { isBuiltIn } from "./rules/definitions.js";
import type { Search } from "./search.js";

function checkIndex(name: string, value: number, count: number): void {
  if (!Number.isInteger(value) || value < 0 || value >= count) {
    throw new RangeError(`No such ${name}: it must be an integer from 0 to below ${count}.`);
  }
}

export class PublicRun<P extends Puzzle> implements Run<P> {
  readonly notes: Note[];
  readonly #search: Search<P>;
  #input?: ReadInputs[P];

  constructor(search: Search<P>) {
    this.#search = search;
    this.notes = search.notes.map(toNote);
  }

  get result(): Result {
    return copyOf(this.#search.result);
  }

  get input(): ReadInputs[P] {
    this.#input ??= this.#search.readInput();
    return copyOf(this.#input);
  }

  get layerCount(): number {
    return this.#search.layerCount;
  }

  next(): IteratorResult<Layer<P>, undefined> {
    const depth = this.#search.nextLayer();
    return depth === undefined ? { done: true, value: undefined } : { done: false, value: this.layer(depth) };
  }

  [Symbol.iterator](): this {
    return this;
  }

  advance(milliseconds: number): boolean {
    if (typeof milliseconds !== "number" || Number.isNaN(milliseconds)) {
      throw refusal("invalid-option", "bad-option", "milliseconds", String(milliseconds));
    }
    return this.#search.advance(milliseconds);
  }

  finish(): Result {
    this.#search.advance(Infinity);
    return this.result;
  }

  layer(depth: number): Layer<P> {
    const search = this.#search;
    // A freed run says so, whatever the depth.
    search.start(0);
    checkIndex("depth", depth, search.layerCount);
    const layer = { depth, size: search.size(depth), goals: search.goals(depth), states: () => search.states(depth) };
    // A caller's own states have no fields to make arrays of.
    return isBuiltIn(search.puzzle) ? { ...layer, arrays: () => search.arrays(depth) } : (layer as Layer<P>);
  }

  pathTo(depth: number, index: number): States[P][] {
    return this.#search.pathTo(this.#logIndex(depth, index));
  }

  find(state: States[P]): Position | null {
    const logIndex = this.#search.find(state);
    return logIndex === undefined ? null : this.#position(logIndex);
  }

  parentOf(depth: number, index: number): number | null {
    const parent = this.#search.parent(this.#logIndex(depth, index));
    return parent === undefined ? null : this.#position(parent).index;
  }

  neighbours(depth: number, index: number): Neighbour<P>[] {
    return this.#search.neighbours(this.#logIndex(depth, index));
  }

  free(): void {
    this.#input = undefined;
    this.#search.free();
  }

  #logIndex(depth: number, index: number): number {
    checkIndex("index", index, this.layer(depth).size);
    return this.#search.start(depth) + index;
  }

  #position(logIndex: number): Position {
    const depth = this.#search.depthOf(logIndex);
    return { depth, index: logIndex - this.#search.start(depth) };
  }
}
