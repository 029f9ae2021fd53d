/** The public data types. Their unions and objects may gain members in later releases. */

export interface States {
  /** `keys` is alphabetical. Rows and columns count from 0. */
  maze: { row: number; col: number; keys: string };
  exit: { row: number; col: number; keys: string };
  /** `walker` counts from 1. It is `null` at the start and after a pick-up, when any robot may set out. */
  robots: { robots: { row: number; col: number }[]; walker: number | null; keys: string };
  vault: { row: number; col: number; path: string };
  lock: { code: string };
}

export interface ExactInputs {
  maze: readonly string[];
  exit: readonly string[];
  robots: readonly string[];
  vault: { passcode: string };
  lock: { target: string; deadends?: readonly string[]; start?: string };
}

/** Exact data with nothing left out, as a run gives it back. */
export interface ReadInputs {
  /** The rows, all of one length. */
  maze: string[];
  exit: string[];
  /** With an `@` for each robot. */
  robots: string[];
  vault: { passcode: string };
  lock: { target: string; deadends: string[]; start: string };
}

/** A layer as one typed array for each field of its states. */
export interface LayerArrays {
  /** `keys` holds masks: `a` is 1, `b` is 2, `c` is 4. */
  maze: { row: Uint32Array; col: Uint32Array; keys: Uint32Array };
  exit: { row: Uint32Array; col: Uint32Array; keys: Uint32Array };
  /** `row` and `col` hold the first state's robots, then the second's, and so on. `walker` is 0 where there is none. */
  robots: { row: Uint32Array; col: Uint32Array; walker: Uint32Array; keys: Uint32Array };
  /** `path` holds the paths in ASCII, end to end. Each is as long as the layer is deep. */
  vault: { row: Uint32Array; col: Uint32Array; path: Uint8Array };
  /** `0202` is 202. */
  lock: { code: Uint32Array };
}

/** The mistakes that any search with a visited set can make. */
export type LoopMistake = "stack-for-queue" | "no-visited-set";

export interface Mistakes {
  maze: "visited-ignores-keys" | "nearest-key-first" | LoopMistake;
  exit: Mistakes["maze"];
  robots: Mistakes["maze"];
  vault: "visited-rooms" | "hash-drops-zeros";
  lock: "no-wraparound" | "dead-start-ignored" | LoopMistake;
}

export type Puzzle = keyof States;

/** A built-in puzzle's name, or one that `definePuzzle` was given. */
export type PuzzleName = Puzzle | (string & {});

/** A puzzle of your own. The rules must give the same each time, and must not change a state. */
export interface Rules<State> {
  /** The state at depth 0. Give this or `starts`. */
  start?: State;
  /** Several states at depth 0. Repeats count once. */
  starts?: Iterable<State>;
  /** Each move's name with the state that it leads to, in the order in which to try them. */
  moves(state: State): Iterable<readonly [name: string | number, next: State]>;
  /** Without it the search runs to the end. */
  isGoal?(state: State): boolean;
  /** States with one name are one state. Strings and plain data need none. */
  name?(state: State): string | number;
  /** Rows of characters, which a figure draws as a small board in place of the name. */
  rows?(state: State): readonly string[];
  /** Where a figure puts the state on a map. */
  cell?(state: State): readonly number[];
  /** That map's rows, with `#` for a wall. */
  board?: readonly string[];
  /** A line for a figure to show under its own answer. `depth` is that of the last layer, or 0. */
  answer?(search: { steps: number; visited: number; depth: number }): string;
}

/** Text in any form that people paste, a file's bytes, or exact data. */
export type Input<P extends Puzzle = Puzzle> = string | Uint8Array | ExactInputs[P];

export interface Options<P extends Puzzle = Puzzle> {
  /** Stop after the first layer with a goal (the default), or when no states are left. */
  until?: "goal" | "end";
  /** A run that would pass this many states ends with status `"limit"`. 32 million by default. */
  maxStates?: number;
  /** Runs a wrong program on purpose. */
  mistake?: Mistakes[P];
}

export interface RulesOptions extends Pick<Options, "until"> {
  /** A run that would pass this many states ends with status `"limit"`. A million by default. */
  maxStates?: number;
  /** Runs a wrong program on purpose. */
  mistake?: LoopMistake;
}

export interface Result {
  /** It is `"failed"` once rules of your own have thrown. */
  status: "running" | "found" | "unreachable" | "limit" | "failed";
  /** The length of the shortest route: −1 if there is none, `null` while unknown. */
  steps: number | null;
  /** The route to the first goal: `U D L R`, `2+` and `4-` for wheels, or `3U` for robots, both counted from 1. */
  moves: string[] | null;
  /** The depth of the deepest goal (−1 if none), once `until: "end"` has run out. */
  longest: number | null;
  /** The states in all layers so far. */
  visited: number;
}

export type SolveOptions = Pick<Options, "maxStates">;

/** The answer without the layers. */
export interface Solution {
  status: "found" | "unreachable" | "limit";
  /** The length of a shortest route: −1 if there is none, `null` at the limit. */
  steps: number | null;
  /** One such route, which need not be the layers' own. */
  moves: string[] | null;
  notes: Note[];
}

/** A convention that was applied while reading the input, such as what its signs mean. */
export interface Note {
  code: string;
  message: string;
}

/** Where a state stands: its layer, and its place in that layer. */
export interface Position {
  depth: number;
  index: number;
}

/** What stops a move, or else whether its state was found before, is new, or is new and a goal. */
export type Verdict = "wall" | "door" | "dead" | "seen" | "new" | "goal";

/** One move from a state, and what the search makes of it. */
export interface NeighbourOf<State> {
  move: string;
  /** Where the move points, even if something is in the way; `null` if it points off the grid. */
  state: State;
  verdict: Verdict;
}

export type Neighbour<P extends Puzzle = Puzzle> = NeighbourOf<States[P] | null>;

/** The states at one distance from the start. It stays valid until its run is freed. */
export interface LayerOf<State> {
  readonly depth: number;
  readonly size: number;
  /** How many of its states are goals. */
  readonly goals: number;
  /** Its states, first in, first out. */
  states(): State[];
}

export interface Layer<P extends Puzzle = Puzzle> extends LayerOf<States[P]> {
  /** The same states as typed arrays, which the caller owns. */
  arrays(): LayerArrays[P];
}

/** A resumable search, and an iterator of its layers. */
export interface RunOf<State, L = LayerOf<State>, N = NeighbourOf<State>, I = string | null> {
  /** A fresh copy each time. */
  readonly result: Result;
  /** The puzzle as it was read. A fresh copy each time. A defined puzzle has its text, and rules alone have none. */
  readonly input: I;
  readonly notes: readonly Note[];
  /** The number of finished layers. */
  readonly layerCount: number;
  /** The layer after the last one yielded, searched now if need be. */
  next(): IteratorResult<L, undefined>;
  [Symbol.iterator](): this;
  /** Works for about this long, pausing inside a layer if need be. Returns whether there is more to do. */
  advance(milliseconds: number): boolean;
  /** Searches the remaining layers. */
  finish(): Result;
  /** Any finished layer, without searching again. */
  layer(depth: number): L;
  /** The states from the start to the state at this place in a layer. */
  pathTo(depth: number, index: number): State[];
  /** Where a state stands in the finished layers, or `null`. */
  find(state: State): Position | null;
  /** The place of a state's parent in the layer before; `null` for the start. */
  parentOf(depth: number, index: number): number | null;
  /** Each move from a state, in order. A goal has none. The next layer is searched first if need be. */
  neighbours(depth: number, index: number): N[];
  /** Releases the run's memory. Only `result`, `notes` and `layerCount` stay readable. */
  free(): void;
}

/** The run of a built-in puzzle. */
export interface Run<P extends Puzzle = Puzzle> extends RunOf<States[P], Layer<P>, Neighbour<P>, ReadInputs[P]> {}

export type ExportFormat = "png" | "svg" | "gif";

export interface ExportOptions {
  /** With `false`, the picture alone, on a clear background. */
  caption?: boolean;
  /** The layer of a PNG or an SVG, if not the one in view. */
  depth?: number;
  /** Cancels the export, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each frame of a GIF. */
  onProgress?: (done: number, frames: number) => void;
}

/** What a solver is given: exact data, as its judge would pass it. */
export interface CheckInputs {
  maze: string[];
  /** In the signs of the option `input`, or else in our own. */
  exit: string[];
  vault: { passcode: string };
  lock: { deadends: string[]; target: string };
}

export type CheckedPuzzle = keyof CheckInputs;

/** Returns the steps, or −1. For the vault it returns a shortest path, or the length of the longest. */
export type Solver<P extends CheckedPuzzle = CheckedPuzzle> = (input: CheckInputs[P]) => unknown;

export interface CheckProgress {
  /** Inputs are tried until one fails, and then simpler ones. */
  phase: "trying" | "shrinking";
  tried: number;
  /** How many inputs a right solver is given. Shrinking may take more. */
  planned: number;
}

export interface CheckOptions<P extends CheckedPuzzle = CheckedPuzzle> {
  /** Tried first. One that the judge could not set is skipped, with a note. */
  input?: Input<P>;
  /** What the solver returns. Only the vault has `"longest"`. */
  answer?: "shortest" | "longest";
  /** A whole number below 2³². The same seed gives the same inputs. */
  seed?: number;
  /** Cancels the check, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each input. */
  onProgress?: (progress: CheckProgress) => void;
}

export interface CheckFailure<P extends CheckedPuzzle = CheckedPuzzle> {
  status: "failed";
  /** The smallest failing input that was found. */
  input: CheckInputs[P];
  /** The right answer. Of a vault's shortest paths, one. */
  expected: number | string;
  /** What the solver returned, unless it threw. */
  got?: unknown;
  /** What it threw. */
  error?: unknown;
}

export type CheckReport<P extends CheckedPuzzle = CheckedPuzzle> = ({ status: "passed" } | CheckFailure<P>) & {
  /** How many inputs the solver was given. */
  tried: number;
  notes: Note[];
};
