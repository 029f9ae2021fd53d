// Tries a program's solver on the inputs of a check. A failure counts only if it comes again in a fresh run, in every
// way in which the program's author may have run it.
import type { Accepts, JudgeInput, NextStep, Trial } from "../engine/check.js";
import type { LoadOptions, Outcome, Reply, Watch } from "../runners/protocol.js";
import type { FoundSolver } from "./find-solver.js";
import { problemOf, SMALL_SEARCH } from "./problems.js";
import { answerTo, expectedOf, type Question } from "./questions.js";
import type { RunningCheck } from "./request.js";
import { type Attempt, type Cause, Unjudged, verdictOf } from "./result.js";

const SHRINKING_MILLISECONDS = 10_000;
/** An input on which the program had to be stopped is not shrunk below this many states. */
const TINY_SEARCH = 20;
/** Where more states than this can be reached, a right recursion may be too deep for the browser. */
const SHALLOW_SEARCH = 100;

/** Hundreds of times what a plain program needs on a small search, and still several times on the largest. */
const timeFor = (effort: number): number =>
  1000 * Math.round(2 + Math.min(effort, SMALL_SEARCH) / 1250 + effort / 10_000);

/** Whether a stop may be the interpreter's fault: it is many times slower than a judge's, and has less stack. */
function isBeyondRunner(outcome: Outcome, { effort, reachable }: Trial): outcome is Outcome & { kind: "stopped" } {
  if (outcome.kind !== "stopped") return false;
  return outcome.why === "crash" || (outcome.why === "depth" ? reachable > SHALLOW_SEARCH : effort > SMALL_SEARCH);
}

export class Trials {
  #options: LoadOptions;
  /** By input, so that a solver of two questions is called once for both. */
  readonly #replies = new Map<string, Reply>();
  /** An input with this many states has been beyond the runner. A larger one would only show the same, slowly. */
  #tooLarge = Infinity;
  #shrinkingEnds = Infinity;
  #lastInput?: JudgeInput;

  constructor(
    private readonly check: RunningCheck,
    private readonly solver: FoundSolver,
  ) {
    this.#options = { isOld: check.state.isOld, leftOut: solver.leftOut };
  }

  /** Tries the solver's answers to one question, and writes what it finds into the check's state. */
  async run(question: Question): Promise<void> {
    const { puzzle, inputs, engine, state, program } = this.check;
    const answer = question.asked === "longest" ? "longest" : "shortest";
    program.restart(this.#options);
    const { skipped } = await engine.tryInputs(puzzle, inputs, { answer }, (trial, accepts) =>
      this.#tryOne(trial, question, accepts),
    );
    if (state.isCutShort) return;
    for (const input of skipped)
      if (state.failure || !(await this.#isRightOnSkipped(input))) state.cause ??= { kind: "ownOutside" };
  }

  /** Calls the solver in a fresh run of the program that has hooks in it. */
  callHooked(input: JudgeInput, milliseconds: number, watch: Watch): Promise<Reply> {
    this.check.program.restart({ ...this.#options, isHooked: true });
    return this.#call(input, milliseconds, watch);
  }

  #call(input: JudgeInput, milliseconds: number, watch?: Watch): Promise<Reply> {
    const args = problemOf(this.check.puzzle).argumentsFor(input);
    return this.check.program.call(this.solver.name, args, milliseconds, watch);
  }

  async #tryOne(trial: Trial, question: Question, accepts: Accepts): Promise<NextStep> {
    const { state, onStage } = this.check;
    const { failure, tried } = state;
    const isStopped = failure?.outcome.kind === "stopped";
    // Another stop would take its whole time, twice.
    const nextEnds = performance.now() + (isStopped ? 2 * timeFor(trial.effort) : 0);
    if (nextEnds > this.#shrinkingEnds || (isStopped && failure.trial.effort <= TINY_SEARCH)) {
      state.isCutShort = true;
      return "stop";
    }
    if (trial.reachable >= this.#tooLarge) return "next";
    onStage?.({ stage: failure ? "shrinking" : "trying", tried, planned: trial.planned });
    const judged = await this.#judge(trial, question, accepts);
    if (!judged) return "next";
    if ("kind" in judged) {
      if (judged.kind === "beyondRunner") this.#tooLarge = trial.reachable;
      if (!failure) state.cause ??= judged;
      if (failure || judged.kind === "beyondRunner" || judged.kind === "ownUnusual") return "next";
      throw new Unjudged(judged);
    }
    state.tried = this.#replies.size;
    state.printedLast = judged.printed;
    if (trial.isOwn) state.own = judged;
    if (judged.isRight) return "next";
    state.failure = judged;
    this.#shrinkingEnds = Math.min(this.#shrinkingEnds, performance.now() + SHRINKING_MILLISECONDS);
    return "shrink";
  }

  /** For an input of the reader's that the judge would not set. A program need not answer it, but most do. */
  async #isRightOnSkipped(text: string): Promise<boolean> {
    const { puzzle, engine, state } = this.check;
    const { input, result } = engine.solveWithin(puzzle, text, SMALL_SEARCH);
    if (puzzle === "vault" || result.steps === null) return false;
    const { outcome } = await this.#call(input, timeFor(result.visited));
    const isRight = outcome.kind === "returned" && outcome.value === result.steps;
    state.tried += Number(isRight);
    return isRight;
  }

  /** Gives nothing for a stop once a wrong answer is known, since the wrong answer says more. */
  async #judge(trial: Trial, question: Question, accepts: Accepts): Promise<Attempt | Cause | undefined> {
    const { puzzle, state, program } = this.check;
    const [key, milliseconds] = [JSON.stringify(trial.input), timeFor(trial.effort)];
    const attemptOf = ({ outcome, printed }: Reply): Attempt => {
      const answer = outcome.kind === "returned" ? answerTo(question, outcome.value, trial.input) : undefined;
      const isRight = answer === expectedOf(question, trial) || (question.asked === "path" && accepts(answer));
      return { trial, question, outcome, answer, isRight, printed, milliseconds };
    };
    const attempt = async (options?: LoadOptions, time = milliseconds): Promise<Attempt> => {
      if (options) program.restart(options);
      return attemptOf(await this.#call(trial.input, time));
    };
    const reply = this.#replies.get(key) ?? (await this.#call(trial.input, milliseconds));
    if (reply.outcome.kind === "stopped" && verdictOf(state) === "failed") return undefined;
    let judged: Attempt | Cause = attemptOf(reply);
    if (!judged.isRight && !isBeyondRunner(reply.outcome, trial)) {
      judged = await this.#confirm(judged, attempt);
      program.restart(this.#options);
    }
    this.#lastInput = trial.input;
    if ("kind" in judged) return judged;
    const { outcome, isRight } = judged;
    if (isBeyondRunner(outcome, trial)) return { kind: "beyondRunner", why: outcome.why, isOwn: trial.isOwn };
    if (!isRight && problemOf(puzzle).isUnusual?.(trial.input)) return { kind: "ownUnusual" };
    if (!isRight && this.solver.mayBeForAdvent) return { kind: "adventOnly" };
    this.#replies.set(key, reply);
    return judged;
  }

  /** Tries a failing input again. `attempt` runs the top level afresh if it is given options. */
  async #confirm(
    first: Attempt,
    attempt: (options?: LoadOptions, time?: number) => Promise<Attempt>,
  ): Promise<Attempt | Cause> {
    const { topLevel, failure, isOld, isDialectOpen } = this.check.state;
    let again = await attempt(this.#options);
    if (again.isRight) {
      // State that is kept between calls is a bug only if a judge calls the function for one input after another.
      if (!this.solver.hasJudgesForm) return again;
      await this.#call(this.#lastInput ?? first.trial.input, first.milliseconds);
      // A program that only just fits its time must not be blamed for keeping state.
      const later = await attempt(undefined, (first.outcome.kind === "stopped" ? 2 : 1) * first.milliseconds);
      if (later.isRight) return first.outcome.kind === "stopped" ? again : { kind: "unsteady" };
      const isAlike = later.outcome.kind === first.outcome.kind && later.outcome.kind !== "unrunnable";
      return isAlike ? { ...later, dependsOnEarlierCalls: true } : { kind: "unsteady" };
    }
    const { kind } = again.outcome;
    if (kind !== first.outcome.kind && (await attempt(this.#options)).outcome.kind !== kind)
      return { kind: "unsteady" };
    // A statement that was left out of the top level may have set up something that the solver needs.
    if (this.#options.leftOut?.length && topLevel?.kind !== "stopped" && !failure) {
      const options = { isOld, leftOut: [] };
      const whole = await attempt(options);
      if (whole.isRight || kind === "unrunnable") [again, this.#options] = [whole, options];
    }
    if (again.isRight) return again;
    if (isDialectOpen && (await attempt({ ...this.#options, isOld: !isOld })).isRight) return { kind: "dialect" };
    return again.outcome.kind === "unrunnable" ? { kind: "halted", outcome: again.outcome } : again;
  }
}
