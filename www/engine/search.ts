// The wrapper around one search in the crate. Here a state is known by its index in the search's log.
import { type Goal, type Judged, open as openRun, type Progress, type Run } from "../../pkg/bfs_frontier.js";
import type {
  LayerArrays,
  Neighbour,
  Options,
  Puzzle,
  PuzzleName,
  ReadInputs,
  Result,
  Solution,
  States,
} from "../types.js";
import type { Place, Remark } from "./error.js";
import type { StateTable } from "./rules/table.js";
import type { Job } from "./scheduler.js";
import { answerOf } from "./task.js";
import { refusing } from "./wasm.js";

/** A search that is prepared, for one wrapper to own. */
export interface Handle {
  puzzle: PuzzleName;
  until: "goal" | "end";
  run: Run;
  /** Only the search of a caller's rules has these. */
  table?: StateTable;
  mistake?: Options["mistake"];
}

export type Answer = Omit<Solution, "notes">;

/** A part of the input's text that the puzzle was made of. */
interface Taken {
  part: "rows" | "passcode" | "deadends" | "target" | "start";
  start: Place;
  end: Place;
}

/** More states than fit in memory, and still a number that crosses the boundary unwrapped. */
const MOST_STATES = 2 ** 32 - 1;

/** States are unpacked this many at a time, so that a huge layer needs no huge buffer in the crate. */
const BATCH = 4096;

export const capped = (maxStates?: number): number | undefined => maxStates && Math.min(maxStates, MOST_STATES);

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

/** Reads text or exact data. The options must have been checked. */
export function open(puzzle: PuzzleName, source: unknown, { until = "goal", maxStates, mistake }: Options): Handle {
  const run = refusing(() => openRun(puzzle, source, until === "end", capped(maxStates), mistake));
  return { puzzle, until, run };
}

export class Search<P extends Puzzle = Puzzle> {
  readonly puzzle: PuzzleName;
  readonly until: "goal" | "end";
  readonly notes: Remark[];
  readonly taken: Taken[];
  /** A built-in puzzle's moves, in the order in which they are tried. The crate knows them by their place here. */
  readonly moves: string[];
  #run?: Run;
  readonly #owned: { free(): void }[] = [];
  /** These three hold until the search goes on. */
  #progress?: Progress;
  #result?: Result;
  #layerCount?: number;

  constructor({ puzzle, until, run }: Handle) {
    this.puzzle = puzzle;
    this.until = until;
    this.#run = run;
    this.notes = run.notes() as Remark[];
    this.taken = run.taken() as Taken[];
    this.moves = run.moves();
  }

  /** Only `engine/` and the puzzles' records call it. */
  get run(): Run {
    if (!this.#run) throw new Error("This run has been freed.");
    return this.#run;
  }

  /** Takes an object of the crate that holds on to this search, to be freed with it. */
  protected own<T extends { free(): void }>(object: T): T {
    this.#owned.push(object);
    return object;
  }

  /** The run, for a call that may search further. */
  #moving(): Run {
    const { run } = this;
    this.#progress = this.#result = this.#layerCount = undefined;
    return run;
  }

  #known(): Progress {
    this.#progress ??= this.run.progress();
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
    if (this.#result) return this.#result;
    const { status, firstGoal, deepestGoal } = this;
    const longest = this.ranOut && this.until === "end" ? (deepestGoal?.depth ?? -1) : null;
    const route = this.#routeOf(status, firstGoal && this.movesTo(firstGoal.index));
    this.#result = { status, ...route, longest, visited: this.visited };
    return this.#result;
  }

  /** Whether it has ended because no states were left. Only then is its deepest goal the longest route's. */
  get ranOut(): boolean {
    return this.status === "unreachable" || (this.status === "found" && this.until === "end");
  }

  get visited(): number {
    return this.start(this.layerCount);
  }

  /** The steps are −1 if there is no route, and `null` while that is unknown. */
  #routeOf(status: Result["status"], moves: string[] | null): Pick<Result, "steps" | "moves"> {
    return { steps: moves?.length ?? (status === "unreachable" ? -1 : null), moves };
  }

  protected movesTo(index: number): string[] {
    return this.nameMoves(this.run.movesTo(index));
  }

  protected nameMoves(numbers: Uint32Array): string[] {
    return Array.from(numbers, (number) => this.moves[number]);
  }

  get layerCount(): number {
    this.#layerCount ??= this.run.layerCount();
    return this.#layerCount;
  }

  readInput(): ReadInputs[P] {
    return this.run.input() as ReadInputs[P];
  }

  /** Another search of the same board, within the same limit on memory. */
  another({ until = this.until, maxStates, mistake }: Options): Handle {
    const run = refusing(() => this.run.another(until === "end", capped(maxStates), mistake));
    return { puzzle: this.puzzle, until, run };
  }

  /** Solves the same board by itself, whatever this search has done. Where its shortcut gives up, it may fall back on layers. */
  *solve({ maxStates, fallsBack }: { maxStates?: number; fallsBack: boolean }): Job<Answer> {
    const { status, moves } = yield* answerOf(() => refusing(() => this.run.solve(capped(maxStates), fallsBack)));
    return { status: status as Solution["status"], ...this.#routeOf(status, moves && this.nameMoves(moves)) };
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
      states.push(...toStates<States[P]>(refusing(() => this.run.states(from, Math.min(end, from + BATCH)))));
    }
    return states;
  }

  arrays(depth: number): LayerArrays[P] {
    return refusing(() => this.run.layerArrays(depth) as LayerArrays[P]);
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
    // A copy, so that no getter of the caller's runs inside the crate.
    const copy = { ...(state as object) };
    return refusing(() => this.run.find(this.puzzle, copy));
  }

  /** What the search makes of each move from a state. */
  judge(index: number): Judged<States[P]>[] {
    return this.run.judge(index) as Judged<States[P]>[];
  }

  /** A goal has none. The next layer is searched first if need be, so that no verdict changes later. */
  neighbours(index: number): Neighbour<P>[] {
    if (this.run.isGoal(index)) return [];
    this.#moving().reach(this.depthOf(index) + 1);
    return this.judge(index).map(({ move, state, verdict }) => ({ move, state, verdict }));
  }

  /** Keeps `result` and `layerCount` readable. */
  free(): void {
    this.#result = this.result;
    this.#layerCount = this.layerCount;
    for (const object of this.#owned.splice(0)) object.free();
    this.#run?.free();
    this.#run = undefined;
  }
}

/** Reads an input, and lends its search to `use`. */
export function reading<T>(puzzle: PuzzleName, source: unknown, use: (search: Search) => T, options: Options = {}): T {
  const search = new Search(open(puzzle, source, options));
  try {
    return use(search);
  } finally {
    search.free();
  }
}
