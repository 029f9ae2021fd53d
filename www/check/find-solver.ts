// Finds how a program is to be run. The judge's function is called if there is one. Otherwise the program is run as a
// script, or else its other functions are called, in each way in turn until what comes out follows the input.
import { type Judge, USUAL } from "../engine/judge.js";
import type { Declared } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import { PROBE_COUNT, Prober } from "./prober.js";
import { CHECKED_PUZZLES, PROBLEMS } from "./problems.js";
import type { RunningCheck } from "./request.js";
import { type Solver, Unjudged } from "./result.js";
import { functionWays, scriptWays, shortName, type Way } from "./ways.js";

/** The names of some functions, and of all that call them, however indirectly. */
function withCallers(some: Declared[], functions: Declared[]): string[] {
  const names = new Set(some.map(({ name }) => shortName(name)));
  for (const callee of names)
    for (const it of functions) if (it.mentions.includes(callee)) names.add(shortName(it.name));
  return [...names];
}

/** The functions whose results follow the input. One that another of them calls is a helper. */
async function findFunctions(
  check: RunningCheck,
  prober: Prober,
  functions: Declared[],
  ownJudge?: Judge,
): Promise<Solver[]> {
  const waysOf = (it: Declared): Way[] => functionWays(check.puzzle, it, ownJudge);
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
  const fitting = named.filter((it) => functionWays(puzzle, it).length);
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
  const asScript = new Prober(check, puzzle);
  const script = await asScript.bestOf(scriptWays(puzzle, program.source, ownJudge));
  if (script) return [script];
  const asFunctions = new Prober(check, puzzle);
  const solvers = await findFunctions(check, asFunctions, functions, ownJudge);
  const { outcome, printed } = asScript.example ?? {};
  if (solvers.length) {
    if (outcome?.kind !== "returned") state.topLevel = outcome;
    // Its functions may be right, but its author would see this error in place of their answer.
    if (outcome?.kind === "threw" && !outcome.message.startsWith("SystemExit"))
      state.cause = { kind: "halted", outcome };
    return solvers;
  }

  for (const other of asScript.stops ? [] : others) {
    const ways = scriptWays(other, program.source).filter(({ rarity }) => !rarity);
    if (await new Prober(check, other).bestOf(ways)) throw new Unjudged({ kind: "otherPuzzle", puzzle: other });
  }
  const isSilent = outcome?.kind === "returned" && !printed?.length;
  const { example, lack } = isSilent && asFunctions.example ? asFunctions : asScript;
  state.printedLast = example?.printed;
  throw new Unjudged(lack ? { kind: "halted", outcome: lack } : { kind: "noAnswer", example });
}
