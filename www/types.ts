/** The public data types. Their unions and objects may gain members in later releases. */

export interface States {
  /** `keys` is alphabetical. Rows and columns count from 0. */
  maze: { row: number; col: number; keys: string };
  vault: { row: number; col: number; path: string };
  lock: { code: string };
}

export interface ExactInputs {
  maze: readonly string[];
  vault: { passcode: string };
  lock: { target: string; deadends?: readonly string[]; start?: string };
}

export interface Mistakes {
  maze: "visited-ignores-keys" | "nearest-key-first";
  vault: "visited-rooms" | "hash-drops-zeros";
  lock: "no-wraparound" | "dead-start-ignored";
}

export type Puzzle = keyof States;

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

export interface Result {
  status: "running" | "found" | "unreachable" | "limit";
  /** The length of the shortest route: −1 if there is none, `null` while unknown. */
  steps: number | null;
  /** The route to the first goal: `U D L R`, or `2+` and `4-` for wheels counted from 1. */
  moves: string[] | null;
  /** The depth of the deepest goal (−1 if none), once `until: "end"` has run out. */
  longest: number | null;
  /** The states in all layers so far. */
  visited: number;
}

/** Something that was assumed while reading the input. */
export interface Note {
  code: string;
  message: string;
}

/** The states at one distance from the start. It stays valid until its run is freed. */
export interface Layer<P extends Puzzle = Puzzle> {
  readonly depth: number;
  readonly size: number;
  /** How many of its states are goals. */
  readonly goals: number;
  /** Its states, first in, first out. */
  states(): States[P][];
}

/** A resumable search, and an iterator of its layers. */
export interface Run<P extends Puzzle = Puzzle> {
  readonly result: Result;
  readonly notes: readonly Note[];
  /** The number of finished layers. */
  readonly layerCount: number;
  /** The layer after the last one yielded, searched now if need be. */
  next(): IteratorResult<Layer<P>, undefined>;
  [Symbol.iterator](): Run<P>;
  /** Works for about this long, pausing inside a layer if need be. Returns whether there is more to do. */
  advance(milliseconds: number): boolean;
  /** Searches the remaining layers. */
  finish(): Result;
  /** Any finished layer, without searching again. */
  layer(depth: number): Layer<P>;
  /** The states from the start to the state at this place in a layer. */
  pathTo(depth: number, index: number): States[P][];
  /** Releases the run's memory. Only `result`, `notes` and `layerCount` stay readable. */
  free(): void;
}

export interface ExportOptions {
  /** Cancels the export, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each frame of a GIF. */
  onProgress?: (done: number, frames: number) => void;
}
