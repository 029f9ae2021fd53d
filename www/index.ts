import { checkFunction } from "./check/function.js";
import { refusal, toNote } from "./engine/error.js";
import { checkOptions, isRules, shown, toSource } from "./engine/input.js";
import { isBuiltIn } from "./engine/rules/definitions.js";
import { openDefined, openRules } from "./engine/rules/open.js";
import { RulesRecord } from "./engine/rules/record.js";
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
  Rules,
  RulesOptions,
  Run,
  RunOf,
  Solution,
  SolveOptions,
  Solver,
} from "./types.js";

export { FrontierError, type Reading } from "./engine/error.js";
export { definePuzzle } from "./engine/rules/definitions.js";
export type {
  CheckedPuzzle,
  CheckFailure,
  CheckInputs,
  CheckOptions,
  CheckProgress,
  CheckReport,
  Input,
  Layer,
  LayerOf,
  Neighbour,
  NeighbourOf,
  Note,
  Options,
  Position,
  Puzzle,
  Result,
  Rules,
  RulesOptions,
  Run,
  RunOf,
  Solution,
  SolveOptions,
  Solver,
  States,
  Verdict,
} from "./types.js";

/** Takes `(rules, options)` or `(puzzle, input, options)`. `names` are the options that are allowed. */
function prepare([puzzle, ...rest]: unknown[], names?: string[]): { search: Search; options: Options } {
  const [input, options = {}] = (isRules(puzzle) ? [undefined, ...rest] : rest) as [unknown, Options?];
  checkOptions(puzzle, options, names);
  if (isRules(puzzle)) return { search: new RulesRecord(openRules(puzzle, options)), options };
  const name = puzzle as string;
  if (isBuiltIn(name)) return { search: new Search(open(name, toSource(input), options)), options };
  return { search: new RulesRecord(openDefined(name, toSource(input ?? ""), options)), options };
}

/** Reads a puzzle and prepares its search. Nothing is searched yet. Rejects with a `FrontierError`. */
export function search<P extends Puzzle>(puzzle: P, input: Input<P>, options?: Options<P>): Promise<Run<P>>;
/** Prepares the search of your own rules. What they throw reaches the caller as it is. */
export function search<State>(rules: Rules<State>, options?: RulesOptions): Promise<RunOf<State>>;
/** The same for a puzzle that `definePuzzle` has named. */
export function search<Name extends string>(
  puzzle: Exclude<Name, Puzzle>,
  input?: string | Uint8Array,
  options?: RulesOptions,
): Promise<RunOf<unknown>>;
export async function search(...args: unknown[]): Promise<RunOf<unknown, unknown, unknown, unknown>> {
  await loadWasm();
  return new PublicRun(prepare(args).search);
}

/** Finds a shortest route without keeping any layers. A long search works in slices. Rejects with a `FrontierError`. */
export function solve<P extends Puzzle>(puzzle: P, input: Input<P>, options?: SolveOptions): Promise<Solution>;
/** The same for your own rules. What they throw reaches the caller as it is. */
export function solve<State>(rules: Rules<State>, options?: SolveOptions): Promise<Solution>;
/** The same for a puzzle that `definePuzzle` has named. */
export function solve<Name extends string>(
  puzzle: Exclude<Name, Puzzle>,
  input?: string | Uint8Array,
  options?: SolveOptions,
): Promise<Solution>;
export async function solve(...args: unknown[]): Promise<Solution> {
  await loadWasm();
  const { search, options } = prepare(args, ["maxStates"]);
  try {
    const solution = await finish(search.solve({ maxStates: options.maxStates, fallsBack: true }));
    return { ...solution, notes: search.notes.map(toNote) };
  } finally {
    search.free();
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
