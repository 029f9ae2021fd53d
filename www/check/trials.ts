// Tries a program's solver on the inputs of a check. A failure counts only if it comes again in a fresh run, in every
// way in which the program's author may have run it.
import type { NextStep, Trial } from "../engine/check.js";
import { hasQuadrants } from "../engine/judge.js";
import { bothOutputs } from "../runners/printout.js";
import type { LoadOptions, Outcome } from "../runners/protocol.js";
import { answerTo, isRightAnswer, saysNoRoute } from "./answers.js";
import { isUnusual, SMALL_SEARCH } from "./problems.js";
import type { RunningCheck } from "./request.js";
import { type Attempt, type Cause, type Solver, Unjudged, verdictOf } from "./result.js";

const SHRINKING_MILLISECONDS = 10_000;
/** An input on which the program had to be stopped is not shrunk below this many states. */
const TINY_SEARCH = 20;
/** Where more states than this can be reached, a right recursion may be too deep for the runner. */
const SHALLOW_SEARCH = 100;

const LONGEST_SECONDS = 60;

/** Hundreds of times what a plain program needs on a small search, and still several times on the largest. */
const timeFor = (effort: number): number =>
  1000 * Math.min(Math.round(2 + Math.min(effort, SMALL_SEARCH) / 1250 + effort / 10_000), LONGEST_SECONDS);

export class Trials {
  #options: LoadOptions;
  /** An input with this many states has been beyond the runner. A larger one would only show the same, slowly. */
  #tooLarge = Infinity;
  #shrinkingEnds = Infinity;
  #last?: Trial;
  #tried = 0;

  constructor(
    private readonly check: RunningCheck,
    private readonly solver: Solver,
  ) {
    this.#options = { isOld: check.state.isOld, leftOut: solver.leftOut };
  }

  /** Tries the solver, and writes what it finds into the check's state. */
  async run(): Promise<void> {
    const { puzzle, inputs, seed, engine, state, program } = this.check;
    const { way, lateError, isPartTwoUnread } = this.solver;
    if (lateError?.kind === "stopped") throw new Unjudged({ kind: "lateError", outcome: lateError });
    program.restart(this.#options);
    const options = { judge: way.judge, seed };
    const { notes, skipped } = await engine.tryInputs(puzzle, inputs, options, (trial) => this.#tryOne(trial));
    state.notes = notes;
    if (lateError) state.cause ??= { kind: "lateError", outcome: lateError };
    if (isPartTwoUnread) state.cause ??= { kind: "partTwoUnread" };
    if (state.isCutShort) return;
    for (const text of skipped) {
      const trial = puzzle === "vault" ? undefined : engine.trialOf(puzzle, way.judge, text, SMALL_SEARCH);
      if (trial && hasQuadrants(way.judge)) state.isOwnLeftOut = true;
      else if (state.failure || !trial || !(await this.#isRightOn(trial))) state.cause ??= { kind: "ownOutside" };
    }
  }

  /** Gives the first question that is answered wrongly, or else the first. */
  async #attempt(trial: Trial, milliseconds = timeFor(trial.effort)): Promise<Attempt> {
    const { way, questions, lateError } = this.solver;
    const reply = await this.check.program.ask(way, trial, milliseconds);
    const isKnownError =
      reply.outcome.kind === lateError?.kind || (reply.outcome.kind === "threw" && saysNoRoute(reply, way, trial));
    const outcome: Outcome = isKnownError ? { kind: "returned", shown: "" } : reply.outcome;
    const answers = questions.map((question) => ({ question, ...answerTo(question, reply, way, trial) }));
    const wrong = answers.find(({ question, answer }) => !isRightAnswer(question, answer, trial));
    const isRight = !wrong && outcome.kind === "returned";
    return { ...(wrong ?? answers[0]), way, trial, outcome, isRight, printed: bothOutputs(reply), milliseconds };
  }

  /** Whether a stop may be the runner's fault. It has less stack than the author may have, and the page's is slow. */
  #isBeyondRunner(outcome: Outcome, { effort, reachable }: Trial): outcome is Outcome & { kind: "stopped" } {
    if (outcome.kind !== "stopped") return false;
    if (outcome.why === "depth") return reachable > SHALLOW_SEARCH;
    return outcome.why === "crash" || ("interpreter" in this.check.runner && effort > SMALL_SEARCH);
  }

  async #tryOne(trial: Trial): Promise<NextStep> {
    const { state, onStage } = this.check;
    const { failure } = state;
    const isStopped = failure?.outcome.kind === "stopped";
    // Another stop would take its whole time, twice.
    const nextEnds = performance.now() + (isStopped ? 2 * timeFor(trial.effort) : 0);
    if (nextEnds > this.#shrinkingEnds || (isStopped && failure.trial.effort <= TINY_SEARCH)) {
      state.isCutShort = true;
      return "stop";
    }
    if (trial.reachable >= this.#tooLarge) return "next";
    onStage?.({ stage: failure ? "shrinking" : "trying", tried: this.#tried, planned: trial.planned });
    const judged = await this.#judge(trial);
    if (!judged) return "next";
    if ("kind" in judged) {
      if (judged.kind === "beyondRunner") this.#tooLarge = trial.reachable;
      if (!failure) state.cause ??= judged;
      // Another input may still show a failure.
      if (failure || ["beyondRunner", "ownUnusual", "unclear"].includes(judged.kind)) return "next";
      throw new Unjudged(judged);
    }
    state.tried = ++this.#tried;
    state.printedLast = judged.printed;
    if (trial.isOwn) state.own = judged;
    if (judged.isRight) return "next";
    state.failure = judged;
    this.#shrinkingEnds = Math.min(this.#shrinkingEnds, performance.now() + SHRINKING_MILLISECONDS);
    return "shrink";
  }

  /** For an input of the reader's that the judge would not set. A program need not answer it, but most do. */
  async #isRightOn(trial: Trial): Promise<boolean> {
    const { isRight } = await this.#attempt(trial);
    this.check.state.tried += Number(isRight);
    return isRight;
  }

  /** Gives nothing for a stop once a wrong answer is known, since the wrong answer says more. */
  async #judge(trial: Trial): Promise<Attempt | Cause | undefined> {
    const { state, program } = this.check;
    let judged: Attempt | Cause = await this.#attempt(trial);
    if (judged.outcome.kind === "stopped" && verdictOf(state) === "failed") return undefined;
    if (!judged.isRight && !this.#isBeyondRunner(judged.outcome, trial)) {
      judged = await this.#confirm(judged);
      program.restart(this.#options);
    }
    this.#last = trial;
    if ("kind" in judged) return judged;
    const { outcome, isRight } = judged;
    if (this.#isBeyondRunner(outcome, trial)) return { kind: "beyondRunner", why: outcome.why, isOwn: trial.isOwn };
    if (!isRight && judged.isUnclear && outcome.kind === "returned") return { kind: "unclear" };
    if (!isRight && isUnusual(trial.input)) return { kind: "ownUnusual" };
    return !isRight && this.solver.mayBeForAdvent ? { kind: "adventOnly" } : judged;
  }

  /** Tries a failing input again. */
  async #confirm(first: Attempt): Promise<Attempt | Cause> {
    const { topLevel, failure, isOld, isDialectOpen } = this.check.state;
    const afresh = (options = this.#options): Promise<Attempt> => {
      this.check.program.restart(options);
      return this.#attempt(first.trial);
    };
    let again = await afresh();
    if (again.isRight) {
      // State that is kept between calls is a bug only if a judge calls the function for one input after another.
      if (!this.solver.hasJudgesForm) return again;
      await this.#attempt(this.#last ?? first.trial, first.milliseconds);
      // A program that only just fits its time must not be blamed for keeping state.
      const later = await this.#attempt(first.trial, (first.outcome.kind === "stopped" ? 2 : 1) * first.milliseconds);
      if (later.isRight) return first.outcome.kind === "stopped" ? again : { kind: "unsteady" };
      const isAlike = later.outcome.kind === first.outcome.kind && later.outcome.kind !== "unrunnable";
      return isAlike ? { ...later, dependsOnEarlierCalls: true } : { kind: "unsteady" };
    }
    const { kind } = again.outcome;
    if (kind !== first.outcome.kind && (await afresh()).outcome.kind !== kind) return { kind: "unsteady" };
    // A statement that was left out of the top level may have set up something that the solver needs.
    if (this.#options.leftOut?.length && topLevel?.kind !== "stopped" && !failure) {
      const options = { isOld, leftOut: [] };
      const whole = await afresh(options);
      if (whole.isRight || kind === "unrunnable") [again, this.#options] = [whole, options];
    }
    if (again.isRight) return again;
    if (isDialectOpen && (await afresh({ ...this.#options, isOld: !isOld })).isRight) return { kind: "dialect" };
    return again.outcome.kind === "unrunnable" ? { kind: "halted", outcome: again.outcome } : again;
  }
}
