// The one wrapper around the bindings. A state is known by its index in the search's log.
import * as bindings from "../../pkg/bfs_frontier.js";
import type { Options, Puzzle, Result } from "../types.js";
import { FrontierError, type Remark } from "./error.js";
import { PUZZLES, type Spot } from "./puzzles.js";
import { memory } from "./wasm.js";

export interface Request {
  puzzle: Puzzle;
  /** One text to read, or the strings of `exact` data. */
  parts: string[];
  exact: boolean;
}

export interface Goal {
  depth: number;
  index: number;
}

export type Obstacle = "wall" | "door" | "dead";

export interface Neighbour {
  move: number;
  obstacle?: Obstacle;
  /** Where the move points, unless that is off the grid. */
  spot?: Spot;
  packed: number;
}

/** Moves played from the start, as far as the rules allow. */
export interface Trail {
  moves: number[];
  spots: Spot[];
  end?: Obstacle | "goal";
}

export const NONE = 0xffffffff;
const CHUNK = 1 << 15;
const STATUSES = ["running", "found", "unreachable", "limit"] as const;
const ENDS = [undefined, "wall", "door", "dead", "goal"] as const;
/** States expanded between two looks at the clock. */
const BUDGET = 2048;

/** The crate throws its errors as remarks. */
function calling<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw Array.isArray(thrown) ? new FrontierError(thrown as Remark) : thrown;
  }
}

export const decode = (bytes: Uint8Array): string => calling(() => bindings.decode(bytes));
export const generateMaze = (rows: number, cols: number, keys: number, seed: number): string =>
  calling(() => bindings.generate_maze(rows, cols, keys, seed));
export const startRace = (codes: string[], asStrings: boolean): bindings.Race =>
  calling(() => new bindings.Race(codes, asStrings));

const spotAt = (words: Uint32Array, at: number): Spot => ({ row: words[at], col: words[at + 1], value: words[at + 2] });
const toSpots = (words: Uint32Array): Spot[] =>
  Array.from({ length: words.length / 3 }, (_, at) => spotAt(words, 3 * at));

export class Core {
  readonly request: Request;
  readonly options: Options;
  readonly notes: Remark[];
  #run?: bindings.Run;
  #progress?: Int32Array;
  #result?: Result;
  #route?: string[];
  #moveNames?: string[];
  #text?: string;

  constructor(request: Request, { until = "goal", maxStates = 32_000_000, mistake }: Options = {}) {
    const { puzzle, parts, exact } = request;
    const number = Object.keys(PUZZLES).indexOf(puzzle);
    const wrong = mistake && PUZZLES[puzzle].mistakes.indexOf(mistake as never);
    this.request = request;
    this.options = { until, maxStates, mistake };
    this.#run = calling(
      () => new bindings.Run(number, parts, exact, until === "end", Math.min(maxStates, NONE), wrong),
    );
    this.notes = this.#run.notes();
  }

  get #live(): bindings.Run {
    if (!this.#run) throw new Error("This run has been freed.");
    return this.#run;
  }

  get #searching(): bindings.Run {
    const run = this.#live;
    this.#progress = this.#result = undefined;
    return run;
  }

  get #numbers(): Int32Array {
    this.#progress ??= this.#live.progress();
    return this.#progress;
  }

  #goalAt(at: number): Goal | undefined {
    const [depth, index] = this.#numbers.subarray(at);
    return depth < 0 ? undefined : { depth, index };
  }

  get status(): Result["status"] {
    return STATUSES[this.#numbers[0]];
  }

  get layerCount(): number {
    return this.#numbers[1];
  }

  get firstGoal(): Goal | undefined {
    return this.#goalAt(2);
  }

  get deepestGoal(): Goal | undefined {
    return this.#goalAt(4);
  }

  get result(): Result {
    if (!this.#result) {
      const { status, firstGoal } = this;
      const ranOut = this.options.until === "end" && (status === "found" || status === "unreachable");
      this.#route ??= firstGoal && this.nameMoves(this.movesTo(firstGoal.index));
      this.#result = {
        status,
        steps: firstGoal?.depth ?? (status === "unreachable" ? -1 : null),
        moves: this.#route ?? null,
        longest: ranOut ? (this.deepestGoal?.depth ?? -1) : null,
        visited: this.start(this.layerCount),
      };
    }
    return this.#result;
  }

  /** The maze's rows, the passcode or the target, as read. */
  get text(): string {
    this.#text ??= this.#live.text();
    return this.#text;
  }

  get moveNames(): string[] {
    this.#moveNames ??= this.#live.move_names().trim().split(" ");
    return this.#moveNames;
  }

  nameMoves(moves: number[]): string[] {
    const names = this.moveNames;
    return moves.map((move) => names[move]);
  }

  layout(): Uint32Array {
    return this.#live.layout();
  }

  /** The depth of the next layer of the iterator, or −1. */
  nextLayer(): number {
    return this.#searching.next_layer();
  }

  advance(milliseconds: number): boolean {
    const run = this.#searching;
    if (milliseconds === Infinity) return run.advance(NONE);
    const deadline = performance.now() + milliseconds;
    while (run.advance(BUDGET)) if (performance.now() >= deadline) return true;
    return false;
  }

  /** The index of a layer's first state. `layerCount` gives the end of the last. */
  start(depth: number): number {
    return this.#live.layer_start(depth);
  }

  size(depth: number): number {
    return this.start(depth + 1) - this.start(depth);
  }

  goals(depth: number): number {
    return this.#live.layer_goals(depth);
  }

  depthOf(index: number): number {
    let [low, high] = [0, this.layerCount - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.start(middle) <= index) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Packed states in place, up to `to` or the end of their chunk. Any call that allocates may empty the view. */
  piece(from: number, to: number): Uint32Array {
    const address = this.#live.state_address(from) >>> 0;
    return new Uint32Array(memory.buffer, address, Math.min(to - from, CHUNK - (from % CHUNK)));
  }

  /** Visits a range of packed states piece by piece. */
  scan(from: number, to: number, visit: (states: Uint32Array, first: number) => void): void {
    for (let first = from; first < to; first += CHUNK - (first % CHUNK)) visit(this.piece(first, to), first);
  }

  packed(index: number): number {
    return this.piece(index, index + 1)[0];
  }

  /** The index of a packed state within a range, or −1. */
  find(packed: number, from: number, to: number): number {
    let index = -1;
    this.scan(from, to, (states, first) => {
      const at = index < 0 ? states.indexOf(packed) : -1;
      if (at >= 0) index = first + at;
    });
    return index;
  }

  parent(index: number): number {
    return this.#live.parent(index);
  }

  /** A state's children reach from here to the first child of the next state. */
  firstChild(index: number): number {
    return this.#live.first_child(index);
  }

  isGoal(index: number): boolean {
    return this.#live.is_goal(index);
  }

  movesTo(index: number): number[] {
    return Array.from(this.#live.moves_to(index));
  }

  spots(from: number, to: number): Spot[] {
    return toSpots(this.#live.spots(from, to));
  }

  spot(index: number): Spot {
    return this.spots(index, index + 1)[0];
  }

  neighbours(index: number): Neighbour[] {
    const words = this.#live.neighbours(index, index + 1);
    return this.moveNames.map((_, move) => ({
      move,
      obstacle: ENDS[words[5 * move]] as Obstacle | undefined,
      spot: words[5 * move + 1] === NONE ? undefined : spotAt(words, 5 * move + 1),
      packed: words[5 * move + 4],
    }));
  }

  /** For each state in a range and each of its moves, the packed state that it leads to, or `NONE`. */
  successors(from: number, to: number): Uint32Array {
    return this.#live.neighbours(from, to).filter((_, at) => at % 5 === 4);
  }

  walk(moves: number[]): Trail {
    const words = this.#live.walk(Uint8Array.from(moves));
    const spots = toSpots(words);
    return { moves: moves.slice(0, spots.length - 1), spots, end: ENDS[words[words.length - 1]] };
  }

  /** Keeps the result readable. */
  free(): void {
    this.#result = this.result;
    this.#run?.free();
    this.#run = undefined;
  }
}
