import { Core } from "./engine/core.js";
import { checkOptions, toRequest } from "./engine/input.js";
import { CoreRun } from "./engine/run.js";
import { loadWasm } from "./engine/wasm.js";
import type { Input, Options, Puzzle, Run } from "./types.js";

export { FrontierError } from "./engine/error.js";
export type { Input, Layer, Note, Options, Puzzle, Result, Run, States } from "./types.js";

/** Reads a puzzle and prepares its search. Nothing is searched yet. Rejects with a `FrontierError`. */
export async function search<P extends Puzzle>(puzzle: P, input: Input<P>, options: Options<P> = {}): Promise<Run<P>> {
  checkOptions(puzzle, options);
  await loadWasm();
  return new CoreRun(new Core(toRequest(puzzle, input), options));
}
