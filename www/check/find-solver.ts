// Finds how a program is to be run. The judge's function is called if there is one. Otherwise the program is run as a
// script, or else its other functions are called, in each way in turn until what comes out follows the input.
import type { Trial } from "../engine/check.js";
import { type Judge, USUAL } from "../engine/judge.js";
import type { Declared, Outcome } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import { outputOf, valuesIn } from "./answers.js";
import { CHECKED_PUZZLES, PROBLEMS } from "./problems.js";
import { isSecondPart, labelsPartTwo, type Probe, questionsOf } from "./questions.js";
import type { RunningCheck } from "./request.js";
import { type FirstProbe, type Solver, Unjudged } from "./result.js";
import { PROBE_MILLISECONDS } from "./runner.js";
import { functionWays, judgesOfExit, scriptWays, type Way } from "./ways.js";

const PROBE_COUNT = 8;
/** A smaller answer could be met by any count. */
const LEAST_ANSWER = 5;
/** A way is given up if so many probes have the same output, and the search if so many runs have to be stopped. */
const MOST_ALIKE = 4;
const MOST_STOPS = 3;

/** Without its class: `openLock` for `Solution.openLock`. */
const shortName = (name: string): string => name.replace(/.*\./, "");

/** The names of some functions, and of all that call them, however indirectly. */
function withCallers(some: Declared[], functions: Declared[]): string[] {
  const names = new Set(some.map(({ name }) => shortName(name)));
  for (const callee of names)
    for (const it of functions) if (it.mentions.includes(callee)) names.add(shortName(it.name));
  return [...names];
}

class Prober {
  /** How the first probe has ended, and the first that could not be run. They explain a program without an answer. */
  first?: FirstProbe;
  lack?: Outcome;
  stops = 0;
  readonly #inputs = new Map<string, Trial[]>();

  constructor(
    private readonly check: RunningCheck,
    private readonly puzzle: CheckedPuzzle,
  ) {}

  /** The solver of the way in which the program is right most often. */
  async bestOf(ways: Way[], leftOut?: string[]): Promise<Solver | undefined> {
    let best: { solver: Solver; merit: number } | undefined;
    for (const way of ways) {
      if (this.stops >= MOST_STOPS) break;
      if (best && way.kind === "script" && way.isLastResort) continue;
      const solver = await this.#probe(way, leftOut);
      if (!solver) continue;
      const { questions } = solver;
      // Quadrants make larger failing inputs, so they are only for a script that needs them.
      const handicap = way.judge.name === "quadrants" && !questions.some(isSecondPart) ? 0.5 : 0;
      const merit = questions.reduce((sum, { right = 0, near = 0 }) => sum + right + near / 100, 0) - handicap;
      if (!best || merit > best.merit) best = { solver, merit };
      if (merit >= PROBE_COUNT) break;
    }
    return best?.solver;
  }

  /** The judge's first inputs that differ in their answers. */
  async #inputsOf(judge: Judge): Promise<Trial[]> {
    const trials = this.#inputs.get(JSON.stringify(judge)) ?? [];
    if (trials.length) return trials;
    const stepsOf = ({ expected }: Trial): number => (typeof expected === "string" ? expected.length : expected);
    await this.check.engine.tryInputs(this.puzzle, [], { judge }, async (trial) => {
      const isNew = trials.every((other) => stepsOf(other) !== stepsOf(trial));
      const partsDiffer = Math.abs((trial.partTwo ?? 0) - stepsOf(trial)) > (this.puzzle === "vault" ? 2 : 1);
      if (isNew && partsDiffer && stepsOf(trial) >= LEAST_ANSWER) trials.push(trial);
      return trials.length < PROBE_COUNT ? "next" : "stop";
    });
    this.#inputs.set(JSON.stringify(judge), trials);
    return trials;
  }

  async #probe(way: Way, leftOut?: string[]): Promise<Solver | undefined> {
    const { program, state } = this.check;
    const probes: Probe[] = [];
    const [outputs, outcomes] = [new Set<string>(), [] as Outcome[]];
    for (const trial of await this.#inputsOf(way.judge)) {
      program.restart({ isOld: state.isOld, leftOut });
      const reply = await program.ask(way, trial, PROBE_MILLISECONDS);
      const { outcome } = reply;
      this.first ??= { way, trial, outcome, printed: reply.printed };
      // The name may be defined by a statement that was left out.
      if (outcome.kind === "unrunnable" && outcome.why === "name" && leftOut?.length) return this.#probe(way, []);
      if (outcome.kind === "unrunnable") this.lack ??= outcome;
      const output = outputOf(reply, way);
      const values = valuesIn(output, trial);
      probes.push({ trial, values });
      outputs.add(output);
      outcomes.push(outcome);
      this.stops += Number(outcome.kind === "stopped");
      // A script that has printed its first part's answer may be endless only in its second.
      const isHopeless = outcome.kind === "stopped" && (!values.length || this.stops >= MOST_STOPS);
      if (isHopeless || (outputs.size === 1 && probes.length === MOST_ALIKE)) break;
    }
    const questions = questionsOf(probes, way.kind === "function" ? shortName(way.name) : undefined);
    if (!questions.length) return undefined;
    // Only a maze's second part may rely on its author's own input. Elsewhere the program is at fault.
    const lateError =
      this.puzzle === "maze" && outcomes.every(({ kind }) => kind !== "returned") ? outcomes[0] : undefined;
    const isPartTwoUnread =
      this.puzzle === "maze" && !questions.some(isSecondPart) && probes[0].values.some(labelsPartTwo);
    return { way, questions, leftOut, lateError, isPartTwoUnread };
  }
}

/** The functions whose results follow the input. One that another of them calls is a helper. */
async function findFunctions(
  check: RunningCheck,
  prober: Prober,
  functions: Declared[],
  exitJudges: Judge[],
): Promise<Solver[]> {
  const waysOf = (it: Declared): Way[] => functionWays(check.puzzle, it, exitJudges);
  const fitting = functions.filter((it) => waysOf(it).length);
  const isHelper = (it: Declared): boolean =>
    fitting.some((other) => other !== it && withCallers([it], functions).includes(shortName(other.name)));
  const solvers: Solver[] = [];
  for (const it of fitting.filter((it) => !isHelper(it))) {
    const solver = await prober.bestOf(waysOf(it), withCallers(fitting, functions));
    if (!solver) continue;
    // A function of a maze's rows is held to LeetCode's mazes, unless it may be for Advent of Code's.
    const isOfRows = check.puzzle === "maze" && solver.way.kind === "function" && solver.way.grid !== "text";
    const mayBeForAdvent = isOfRows && !check.choice?.isForLeetCode && solver.questions[0].right === PROBE_COUNT;
    solvers.push(isOfRows ? { ...solver, way: { ...solver.way, judge: USUAL }, mayBeForAdvent } : solver);
  }
  return solvers;
}

/** LeetCode calls the method of `Solution` if there is one. Of two functions with one name, the later counts. */
function judgesFunction(puzzle: CheckedPuzzle, functions: Declared[]): Declared | undefined {
  const named = functions.filter(({ name }) => shortName(name) === PROBLEMS[puzzle].name);
  const fitting = named.filter((it) => functionWays(puzzle, it, []).length);
  return fitting.findLast(({ name }) => name.startsWith("Solution.")) ?? fitting.at(-1);
}

/** Gives one solver, or else each function that answers a question. Throws `Unjudged` if there is none. */
export async function findSolvers(check: RunningCheck, functions: Declared[]): Promise<Solver[]> {
  const { puzzle, engine, inputs, program, state } = check;
  const named = judgesFunction(puzzle, functions);
  if (named) {
    const { name } = named;
    // In Python the judge takes only a class.
    const hasJudgesForm = state.language !== "python" || name.startsWith("Solution.");
    const way: Way = { kind: "function", judge: USUAL, name };
    return [{ way, questions: [{ asked: "steps" }], hasJudgesForm, leftOut: withCallers([named], functions) }];
  }
  const others = CHECKED_PUZZLES.filter((other) => other !== puzzle);
  const meant = others.find((other) => judgesFunction(other, functions));
  if (meant) throw new Unjudged({ kind: "otherPuzzle", puzzle: meant });

  const ownJudge = puzzle === "exit" && inputs.length ? engine.judgeOf(inputs[0]) : undefined;
  const exitJudges = judgesOfExit(program.source, ownJudge);
  const asScript = new Prober(check, puzzle);
  const script = await asScript.bestOf(scriptWays(puzzle, program.source, exitJudges));
  if (script) return [script];
  const asFunctions = new Prober(check, puzzle);
  const solvers = await findFunctions(check, asFunctions, functions, exitJudges);
  if (solvers.length) return solvers;

  for (const other of asScript.stops ? [] : others)
    if (await new Prober(check, other).bestOf(scriptWays(other, program.source, exitJudges)))
      throw new Unjudged({ kind: "otherPuzzle", puzzle: other });
  const isSilent = asScript.first?.outcome.kind === "returned" && !asScript.first.printed.length;
  const first = (isSilent && asFunctions.first) || asScript.first;
  state.printedLast = first?.printed;
  const lack = asScript.lack ?? (isSilent ? asFunctions.lack : undefined);
  throw new Unjudged(lack ? { kind: "halted", outcome: lack } : { kind: "noAnswer", probe: first });
}
