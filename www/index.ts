import { checkFunction } from "./check/function.js";
import { refusal, toNote } from "./engine/error.js";
import { checkOptions, shown, toSource } from "./engine/input.js";
import { PublicRun } from "./engine/run.js";
import { finish } from "./engine/scheduler.js";
import { open, Search } from "./engine/search.js";
import { loadWasm } from "./engine/wasm.js";
import type {
  CheckedPuzzle,
  CheckOptions,
  CheckReport,
  Input,
  Options,
  Puzzle,
  Run,
  Solution,
  SolveOptions,
  Solver,
} from "./types.js";

export { FrontierError, type Reading } from "./engine/error.js";
export type {
  CheckedPuzzle,
  CheckFailure,
  CheckInputs,
  CheckOptions,
  CheckProgress,
  CheckReport,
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
  Solver,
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
    const solution = await finish(unsearched.solve({ maxStates: options.maxStates, fallsBack: true }));
    return { ...solution, notes: unsearched.notes.map(toNote) };
  } finally {
    unsearched.free();
  }
}

/**
 * Tries a solver on inputs that the puzzle's judge could set, and shrinks the first that it fails. It rejects with a
 * `FrontierError` for a bad option or input, and never for what the solver does.
 */
export async function check<P extends CheckedPuzzle>(
  puzzle: P,
  solver: Solver<P>,
  options: CheckOptions<P> = {},
): Promise<CheckReport<P>> {
  await loadWasm();
  checkOptions(puzzle, options, ["input", "answer", "seed", "signal", "onProgress"]);
  if (typeof solver !== "function") throw refusal("invalid-option", "bad-option", "solver", shown(solver));
  return checkFunction(puzzle, solver, options);
}
