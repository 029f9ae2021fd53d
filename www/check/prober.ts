// Tries the ways in which a program may take its input on a few small inputs, the probes, to see which of them works.
import type { Trial } from "../engine/check.js";
import { hasQuadrants, type Judge } from "../engine/judge.js";
import { bothOutputs } from "../runners/printout.js";
import type { Outcome } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import { asAnswer, fewestSteps, valueAt } from "./answers.js";
import { isSecondPart, labelsPartTwo, questionsOf, type ScoredQuestion } from "./questions.js";
import type { RunningCheck } from "./request.js";
import type { Probe, Solver } from "./result.js";
import { PROBE_MILLISECONDS } from "./runner.js";
import { outputOf, valuesIn } from "./values.js";
import { endsOf, shortName, type Way } from "./ways.js";

export const PROBE_COUNT = 8;
/** A smaller answer could be met by any count. */
const LEAST_ANSWER = 5;
/** A way is given up if so many probes have the same output, or half as many if it is a rare one. */
const MOST_ALIKE = 4;
/** No further way is tried once so many runs have had to be stopped. */
const MOST_STOPS = 3;

export interface ProbedSolver extends Solver {
  questions: ScoredQuestion[];
  /** About how many answers it has right. */
  merit: number;
  /** Whether it walks through walls. That is a rare bug, but the usual result of signs that are not its own. */
  ignoresWalls: boolean;
}

function ignoresWalls({ asked, slot }: ScoredQuestion, probes: Probe[]): boolean {
  return !probes.some(({ trial: { exact, expected }, values }) => {
    const [[top, left], [row, col]] = endsOf(exact);
    const isDetour = Number(expected) > Math.abs(row - top) + Math.abs(col - left) + 2;
    return isDetour && Number(asAnswer(asked, valueAt(slot, values))) >= Number(expected) - 1;
  });
}

/** Whether the next way need not be tried. A second part that has failed may only need another kind of maze. */
function isSettled({ way, merit, ignoresWalls, lateError, isPartTwoUnread }: ProbedSolver, next: Way): boolean {
  if (ignoresWalls || isPartTwoUnread || lateError?.kind === "threw") return false;
  return merit >= PROBE_COUNT || (next.rarity ?? 0) > (way.rarity ?? 0);
}

export class Prober {
  /** The run that best explains a program without an answer: the first of the way that has come furthest. */
  example?: Probe;
  /** The first run that lacked something. */
  lack?: Outcome;
  stops = 0;
  #exampleRank = -1;
  readonly #inputs = new Map<string, Trial[]>();

  constructor(
    private readonly check: RunningCheck,
    private readonly puzzle: CheckedPuzzle,
  ) {}

  /** The solver of the way in which the program is right most often. */
  async bestOf(ways: Way[], leftOut?: string[]): Promise<ProbedSolver | undefined> {
    let best: ProbedSolver | undefined;
    for (const way of ways) {
      if (this.stops >= MOST_STOPS || (best && isSettled(best, way))) break;
      const solver = await this.#probe(way, leftOut);
      const isOwnSigns = this.check.inputs.length > 0 && way.judge.signs === ways[0].judge.signs;
      if (solver && (isOwnSigns || !solver.ignoresWalls) && solver.merit > (best?.merit ?? -Infinity)) best = solver;
    }
    return best;
  }

  /** The judge's first inputs that differ in their answers. */
  async #inputsOf(judge: Judge): Promise<Trial[]> {
    const trials = this.#inputs.get(JSON.stringify(judge)) ?? [];
    if (trials.length) return trials;
    await this.check.engine.tryInputs(this.puzzle, [], { judge }, async (trial) => {
      const isNew = trials.every((other) => fewestSteps(other) !== fewestSteps(trial));
      const partsDiffer = Math.abs((trial.partTwo ?? 0) - fewestSteps(trial)) > (this.puzzle === "vault" ? 2 : 1);
      if (isNew && partsDiffer && fewestSteps(trial) >= LEAST_ANSWER) trials.push(trial);
      return trials.length < PROBE_COUNT ? "next" : "stop";
    });
    this.#inputs.set(JSON.stringify(judge), trials);
    return trials;
  }

  async #probe(way: Way, leftOut?: string[]): Promise<ProbedSolver | undefined> {
    const { program, state } = this.check;
    const runs: Probe[] = [];
    const outputs = new Set<string>();
    for (const trial of await this.#inputsOf(way.judge)) {
      program.restart({ isOld: state.isOld, leftOut });
      const reply = await program.ask(way, trial, PROBE_MILLISECONDS);
      const { outcome } = reply;
      // The name may be defined by a statement that was left out.
      if (outcome.kind === "unrunnable" && outcome.why === "name" && leftOut?.length) return this.#probe(way, []);
      if (outcome.kind === "unrunnable") this.lack ??= outcome;
      const output = outputOf(reply, way);
      const values = valuesIn(output, trial);
      runs.push({ way, trial, outcome, values, printed: bothOutputs(reply) });
      outputs.add(output);
      this.stops += Number(outcome.kind === "stopped");
      // A script that has printed its first part's answer may be endless only in its second.
      const isHopeless = outcome.kind === "stopped" && (!values.length || this.stops >= MOST_STOPS);
      if (isHopeless || (outputs.size === 1 && runs.length === MOST_ALIKE / (way.rarity ? 2 : 1))) break;
    }
    const [{ outcome }] = runs;
    // Of two runs that fail, the one at the later line has probably read its input.
    const rank = outputs.size > 1 ? 2 : outcome.kind === "returned" ? 1 : 1 - 1 / (outcome.line ?? 1);
    if (rank > this.#exampleRank) [this.example, this.#exampleRank] = [runs[0], rank];
    return this.#solverOf(way, runs, leftOut);
  }

  #solverOf(way: Way, runs: Probe[], leftOut?: string[]): ProbedSolver | undefined {
    const questions = questionsOf(runs, way.kind === "function" ? shortName(way.name) : undefined);
    if (!questions.length) return undefined;
    const errorCount = runs.filter(({ outcome }) => outcome.kind !== "returned").length;
    const hasOnePart = this.puzzle === "maze" && !questions.some(isSecondPart);
    const isPartTwoUnread = hasOnePart && runs[0].values.some(labelsPartTwo);
    // Quadrants make larger failing inputs, so a script gets them only if it does better on them.
    const handicap = hasOnePart && hasQuadrants(way.judge) ? 0.5 : 0;
    const rightCount = questions.reduce((sum, { right, near }) => sum + right + near / 100, 0);
    return {
      way,
      questions,
      leftOut,
      // Only a maze's second part may rely on its author's own input. Elsewhere the program is at fault.
      lateError: this.puzzle === "maze" && errorCount === runs.length ? runs[0].outcome : undefined,
      isPartTwoUnread,
      merit: rightCount + (questions.length - 1) - errorCount - (isPartTwoUnread ? 0 : handicap),
      ignoresWalls: this.puzzle === "exit" && ignoresWalls(questions[0], runs),
    };
  }
}
