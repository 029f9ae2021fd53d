// The wrapper around one search in the crate. Here a state is known by its index in the search's log.
import { Run } from "../../pkg/bfs_frontier.js";
import type { LayerArrays, Neighbour, Options, Puzzle, ReadInputs, Result, Solution, States } from "../types.js";
import { type Remark, refusing } from "./error.js";
import type { Goal, Progress } from "./facts.js";
import { withRoomFor } from "./room.js";
import type { Job } from "./scheduler.js";
import { answerOf } from "./task.js";

/** A search that is prepared, for one wrapper to own. */
export interface Handle {
  puzzle: Puzzle;
  until: "goal" | "end";
  run: Run;
}

/** More states than fit in memory, and still a number that crosses the boundary unwrapped. */
const MOST_STATES = 2 ** 32 - 1;

/** States are unpacked this many at a time, so that a huge layer needs no huge buffer in the crate. */
const BATCH = 4096;

const capped = (maxStates?: number): number | undefined => maxStates && Math.min(maxStates, MOST_STATES);

/** From one list for each field to one object for each state. */
export function toStates<State>(columns: Record<string, ArrayLike<unknown>>): State[] {
  const states: Record<string, unknown>[] = [];
  for (const [field, values] of Object.entries(columns)) {
    for (let at = 0; at < values.length; at++) {
      states[at] ??= {};
      states[at][field] = values[at];
    }
  }
  return states as State[];
}

/** About how many characters a text or a list of rows has. */
function sizeOf(source: unknown): number {
  if (Array.isArray(source)) return source.length * sizeOf(typeof source[0] === "string" ? source[0] : "");
  return typeof source === "string" ? source.length : 0;
}

/** Reads text or exact data. The options must have been checked. */
export function open(puzzle: Puzzle, source: unknown, { until = "goal", maxStates, mistake }: Options): Handle {
  const run = withRoomFor(sizeOf(source), () => new Run(puzzle, source, until, capped(maxStates), mistake));
  return { puzzle, until, run };
}

export class Search<P extends Puzzle = Puzzle> {
  readonly puzzle: Puzzle;
  readonly until: "goal" | "end";
  readonly notes: Remark[];
  #run?: Run;
  /** These three hold until the search goes on. */
  #progress?: Progress;
  #result?: Result;
  #layerCount?: number;

  constructor({ puzzle, until, run }: Handle) {
    this.puzzle = puzzle;
    this.until = until;
    this.#run = run;
    this.notes = run.notes();
  }

  /** Only `engine/` and the puzzles' records call it. */
  get run(): Run {
    if (!this.#run) throw new Error("This run has been freed.");
    return this.#run;
  }

  /** The run, for a call that may search further. */
  #moving(): Run {
    const { run } = this;
    this.#progress = this.#result = this.#layerCount = undefined;
    return run;
  }

  #known(): Progress {
    this.#progress ??= this.run.progress() as Progress;
    return this.#progress;
  }

  get status(): Result["status"] {
    return this.#known().status;
  }

  get firstGoal(): Goal | null {
    return this.#known().firstGoal;
  }

  get deepestGoal(): Goal | null {
    return this.#known().deepestGoal;
  }

  /** It is shared, so callers outside the package get a copy. */
  get result(): Readonly<Result> {
    this.#result ??= this.run.result() as Result;
    return this.#result;
  }

  get layerCount(): number {
    this.#layerCount ??= this.run.layerCount();
    return this.#layerCount;
  }

  readInput(): ReadInputs[P] {
    return this.run.input();
  }

  /** Another search of the same board, within the same limit on memory. */
  another({ until = this.until, maxStates, mistake }: Options): Handle {
    const run = withRoomFor(0, () => this.run.another(until, capped(maxStates), mistake));
    return { puzzle: this.puzzle, until, run };
  }

  /** Solves the same board by itself, whatever this search has done. Where its shortcut gives up, it may fall back on layers. */
  solve({ maxStates, fallsBack }: { maxStates?: number; fallsBack: boolean }): Job<Solution> {
    return answerOf(() => withRoomFor(0, () => this.run.solve(capped(maxStates), fallsBack)));
  }

  /** The depth of the iterator's next layer, unless there is none. */
  nextLayer(): number | undefined {
    return this.#moving().nextLayer();
  }

  /** Returns whether there is more to do. */
  advance(milliseconds: number): boolean {
    return this.#moving().advance(milliseconds);
  }

  /** The index of a layer's first state. Past the last layer, that is where the layers end. */
  start(depth: number): number {
    return this.run.layerStart(depth);
  }

  size(depth: number): number {
    return this.start(depth + 1) - this.start(depth);
  }

  goals(depth: number): number {
    return this.run.layerGoals(depth);
  }

  states(depth: number): States[P][] {
    const end = this.start(depth + 1);
    const states: States[P][] = [];
    for (let from = this.start(depth); from < end; from += BATCH) {
      states.push(...toStates<States[P]>(refusing(() => this.run.columns(from, Math.min(end, from + BATCH)))));
    }
    return states;
  }

  arrays(depth: number): LayerArrays[P] {
    return refusing(() => this.run.layerArrays(depth));
  }

  depthOf(index: number): number {
    return this.run.depthOf(index);
  }

  parent(index: number): number | undefined {
    return this.run.parent(index);
  }

  pathTo(index: number): States[P][] {
    return toStates(refusing(() => this.run.pathTo(index)));
  }

  find(state: unknown): number | undefined {
    return refusing(() => this.run.find(state));
  }

  /** May search one more layer. */
  neighbours(index: number): Neighbour<P>[] {
    return this.#moving().neighbours(index);
  }

  /** Keeps `result` and `layerCount` readable. */
  free(): void {
    this.#result = this.result;
    this.#layerCount = this.layerCount;
    this.#run?.free();
    this.#run = undefined;
  }
}
