// Checks a reader's program: finds its solver, tries that on input after input, and watches its search.
import { findSolver } from "./find-solver.js";
import type { CheckRequest, RunningCheck } from "./request.js";
import { type Cause, type CheckResult, type CheckState, printsItsAnswer, Unjudged, verdictOf } from "./result.js";
import { RunningProgram } from "./runner.js";
import { dialectOf, languageOf, MOST_CHARACTERS, tidy } from "./source.js";
import { Trials } from "./trials.js";
import { watchSearch } from "./watch.js";

async function runCheck(request: CheckRequest, state: CheckState): Promise<void> {
  const { engine, choice } = request;
  if (request.source.length > MOST_CHARACTERS) throw new Unjudged({ kind: "tooLong", most: MOST_CHARACTERS });
  const source = tidy(request.source);
  if (!source.trim()) throw new Unjudged({ kind: "empty" });
  const language = languageOf(source);
  if (typeof language !== "string") throw new Unjudged({ kind: "otherLanguage", name: language.other });
  const dialect = choice?.isOld === undefined ? dialectOf(language, source) : { isOld: choice.isOld };
  Object.assign(state, { language, ...dialect });

  const program = new RunningProgram(request.runner, language, source);
  program.restart({ isOld: state.isOld });
  const [{ outcome, printed, functions = [] }] = await Promise.all([program.load(), engine.loadWasm()]);
  state.printedFirst = printed;
  // A script may try its own solver at the top level, and so fail by the very bug that is looked for.
  if (outcome.kind !== "returned") state.topLevel = outcome;
  if (state.topLevel && !functions.length) throw new Unjudged({ kind: "halted", outcome });

  const check: RunningCheck = { ...request, program, state };
  const solver = await findSolver(check, functions);
  state.solver = solver;
  const trials = new Trials(check, solver);
  for (const question of solver.questions) if (!state.failure) await trials.run(question);

  const watched = state.failure ?? (state.cause ? undefined : state.own);
  if (watched && !watched.dependsOnEarlierCalls && !printsItsAnswer(watched)) {
    request.onStage?.({ stage: "watching" });
    const search = await watchSearch(request, watched, (...call) => trials.callHooked(...call));
    if (typeof search === "string") state.traceError = search;
    else state.replay = search;
  }
  if (request.hasUnreadableInput) state.cause ??= { kind: "ownUnreadable" };
}

/** Never rejects: a check that is stopped, or whose runner fails, resolves with what is known by then. */
export async function checkProgram(request: CheckRequest): Promise<CheckResult> {
  const state: CheckState = { puzzle: request.puzzle, source: request.source, tried: 0, others: [] };
  try {
    await runCheck(request, state);
  } catch (error) {
    const reason = (error as Error).message;
    const unforeseen: Cause = request.signal?.aborted ? { kind: "interrupted" } : { kind: "noRunner", reason };
    if (state.failure) state.isCutShort = true;
    else state.cause = error instanceof Unjudged ? error.cause : unforeseen;
  }
  return { ...state, verdict: verdictOf(state) };
}
