// The public `check`: tries a caller's JavaScript function, in the caller's own thread.
import { unlessAborted } from "../engine/abort.js";
import { judgeOf, tryInputs } from "../engine/check.js";
import { ANY_EXITS } from "../engine/judge.js";
import { copyOf } from "../engine/plain.js";
import type { CheckedPuzzle, CheckFailure, CheckOptions, CheckReport, Solver } from "../types.js";

/** After working this long, the check lets timers and the page have a turn. */
const STRETCH_MILLISECONDS = 40;

async function outcomeOf<T>(solver: (input: T) => unknown, input: T): Promise<Pick<CheckFailure, "got" | "error">> {
  try {
    return { got: await solver(copyOf(input)) };
  } catch (error) {
    return { error };
  }
}

export async function checkFunction<P extends CheckedPuzzle>(
  puzzle: P,
  solver: Solver<P>,
  options: CheckOptions<P>,
): Promise<CheckReport<P>> {
  const { signal, onProgress } = options;
  const ownInputs = options.input === undefined ? [] : [options.input];
  const judge = puzzle === "exit" ? (ownInputs.map(judgeOf)[0] ?? ANY_EXITS) : undefined;
  let failure: CheckFailure<P> | undefined;
  let tried = 0;
  let restedAt = performance.now();
  const { notes } = await tryInputs(puzzle, ownInputs, { ...options, judge }, async (trial) => {
    const { input, expected, planned } = trial;
    signal?.throwIfAborted();
    const outcome = await unlessAborted(outcomeOf(solver, input), signal);
    tried++;
    const isRight = "got" in outcome && trial.accepts(outcome.got);
    if (!isRight) failure = { status: "failed", input, expected, ...outcome };
    onProgress?.({ phase: failure ? "shrinking" : "trying", tried, planned });
    if (performance.now() - restedAt > STRETCH_MILLISECONDS) {
      await new Promise((resolve) => setTimeout(resolve));
      restedAt = performance.now();
    }
    return isRight ? "next" : "shrink";
  });
  signal?.throwIfAborted();
  return { ...(failure ?? { status: "passed" }), tried, notes };
}
