// Checks a reader's program: finds its solver, tries that on input after input, and watches its search.
import { bothOutputs } from "../runners/printout.js";
import { findSolvers } from "./find-solver.js";
import type { CheckRequest, RunningCheck } from "./request.js";
import { type Cause, type CheckResult, type CheckState, Unjudged, verdictOf } from "./result.js";
import { type Runner, RunningProgram, TOP_LEVEL_MILLISECONDS } from "./runner.js";
import { dialectOf, languageOf, MOST_CHARACTERS, type ProgramLanguage, tidy } from "./source.js";
import { Trials } from "./trials.js";
import { watchSearch } from "./watch.js";

function runnerFor({ runner }: CheckRequest, source: string): [ProgramLanguage, Runner] {
  if ("native" in runner) return [runner.language, runner.native];
  const language = languageOf(source);
  if (typeof language !== "string") throw new Unjudged({ kind: "otherLanguage", detail: language.other });
  return [language, runner.interpreter(language)];
}

async function runCheck(request: CheckRequest, state: CheckState): Promise<void> {
  const { engine, choice } = request;
  if (request.source.length > MOST_CHARACTERS) throw new Unjudged({ kind: "tooLong", detail: MOST_CHARACTERS });
  const source = tidy(request.source);
  const [language, runner] = runnerFor(request, source);
  if (!source.trim() && language !== "command") throw new Unjudged({ kind: "empty" });
  const dialect = choice?.isOld === undefined ? dialectOf(language, source) : { isOld: choice.isOld };
  Object.assign(state, { language, ...dialect });

  const { isOld } = dialect;
  const parsing = runner({ kind: "parse", source, isOld, milliseconds: TOP_LEVEL_MILLISECONDS });
  const [{ outcome, functions = [], hasTypes }] = await Promise.all([parsing, engine.loadWasm()]);
  state.hasTypes = hasTypes;
  if (outcome.kind !== "returned") throw new Unjudged({ kind: "halted", outcome });

  const program = new RunningProgram(runner, source, { isOld });
  const check: RunningCheck = { ...request, program, state };
  const solvers = await findSolvers(check, functions);
  if (solvers[0].way.kind === "function") {
    program.restart({ isOld });
    const reply = await program.load();
    const { outcome } = reply;
    state.printedFirst = bothOutputs(reply);
    // The top level may try its own solver, and so fail by the very bug that is looked for.
    if (outcome.kind !== "returned" && !solvers[0].questions[0].slot) state.topLevel = outcome;
  }
  for (const solver of solvers) {
    state.solvers.push(solver);
    await new Trials(check, solver).run();
    if (state.failure) break;
  }
  await watchSearch(check);
  // Beside a failure, these no longer matter.
  if (state.failure && ["unclear", "partTwoUnread", "halted"].includes(state.cause?.kind ?? ""))
    state.cause = undefined;
  if (request.hasUnreadableInput) state.cause ??= { kind: "ownUnreadable" };
}

/** Never rejects: a check that is stopped, or whose runner fails, resolves with what is known by then. */
export async function checkProgram(request: CheckRequest): Promise<CheckResult> {
  const state: CheckState = { puzzle: request.puzzle, source: request.source, tried: 0, notes: [], solvers: [] };
  try {
    await runCheck(request, state);
  } catch (error) {
    const detail = (error as Error).message;
    const unforeseen: Cause = request.signal?.aborted ? { kind: "interrupted" } : { kind: "noRunner", detail };
    if (state.failure) state.isCutShort = true;
    else state.cause = error instanceof Unjudged ? error.cause : unforeseen;
  }
  return { ...state, verdict: verdictOf(state) };
}
