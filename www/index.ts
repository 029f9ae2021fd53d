import { checkOptions, toSource } from "./engine/input.js";
import { PublicRun } from "./engine/run.js";
import { finish } from "./engine/scheduler.js";
import { open, Search } from "./engine/search.js";
import { loadWasm } from "./engine/wasm.js";
import type { Input, Options, Puzzle, Run, Solution, SolveOptions } from "./types.js";

export { FrontierError } from "./engine/error.js";
export type {
  Input,
  Layer,
  Neighbour,
  Note,
  Options,
  Position,
  Puzzle,
  Result,
  Run,
  Solution,
  SolveOptions,
  States,
  Verdict,
} from "./types.js";

/** Reads a puzzle and prepares its search. Nothing is searched yet. Rejects with a `FrontierError`. */
export async function search<P extends Puzzle>(puzzle: P, input: Input<P>, options: Options<P> = {}): Promise<Run<P>> {
  await loadWasm();
  checkOptions(puzzle, options);
  return new PublicRun(new Search<P>(open(puzzle, toSource(input), options)));
}

/** Finds a shortest route without keeping any layers. A long search works in slices. Rejects with a `FrontierError`. */
export async function solve<P extends Puzzle>(
  puzzle: P,
  input: Input<P>,
  options: SolveOptions = {},
): Promise<Solution> {
  await loadWasm();
  checkOptions(puzzle, options, ["maxStates"]);
  const unsearched = new Search(open(puzzle, toSource(input), {}));
  try {
    return await finish(unsearched.solve({ maxStates: options.maxStates, fallsBack: true }));
  } finally {
    unsearched.free();
  }
}
