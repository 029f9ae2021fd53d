// Finds which function of a program is its solver. A function without the judge's name has to prove itself on a few
// small inputs, the probes. Otherwise a helper, or a function of something other than the input, would be blamed.
import type { Solved } from "../engine/check.js";
import type { Declared, Outcome } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import { PROBLEMS, problemOf, SMALL_SEARCH } from "./problems.js";
import {
  countNear,
  countRight,
  isMostlyRight,
  looksLikeAnswer,
  type Probe,
  type Question,
  questionsOfVault,
  type Route,
  routeNamedBy,
} from "./questions.js";
import type { RunningCheck } from "./request.js";
import { Unjudged } from "./result.js";

const PROBE_MILLISECONDS = 2000;
/** Watches what a function hashes first. A vault's solver begins with the passcode. */
const FIRST_HASH = { channels: ["mark md5"], mostEvents: 1 };

export interface FoundSolver {
  name: string;
  questions: Question[];
  /** Whether it has the judge's name and form. The judge calls it for one input after another, in one run. */
  hasJudgesForm: boolean;
  /** Whether it may be written for Advent of Code's mazes, which are walled, have no loops and can be solved. */
  mayBeForAdvent: boolean;
  /** The functions that could be the solver or lead to it. The top level's own trials of them are not run. */
  leftOut: string[];
}

/** Without its class: `openLock` for `Solution.openLock`. */
const shortName = (name: string): string => name.replace(/.*\./, "");

const hasJudgesName = (puzzle: CheckedPuzzle, { name }: Declared): boolean => shortName(name) === PROBLEMS[puzzle].name;

/** The names of some functions, and of all that call them, however indirectly. */
function withCallers(some: { name: string }[], functions: Declared[]): string[] {
  const names = new Set(some.map(({ name }) => shortName(name)));
  for (const callee of names)
    for (const it of functions) if (it.mentions.includes(callee)) names.add(shortName(it.name));
  return [...names];
}

/** What a function has shown on the probes. */
interface Candidate extends FoundSolver {
  /** Whether it returns what look like answers, and not the same one for every input. */
  isPlausible: boolean;
  /** Whether it is mostly right, or plainly works on the input while no other code uses its result. */
  isProven: boolean;
  /** The error, if it could not be run. */
  lack?: Outcome;
}

async function probe(
  check: RunningCheck,
  solved: Solved[],
  declared: Declared,
  leftOut: string[],
  route?: Route,
): Promise<Candidate> {
  const { puzzle, program, state } = check;
  const { name, isUsed } = declared;
  const probes: Probe[] = solved.map((it) => ({ ...it, value: undefined }));
  let lack: Outcome | undefined;
  let hashesPasscode = false;
  for (const it of probes) {
    program.restart({ isOld: state.isOld, leftOut, isHooked: puzzle === "vault" });
    const args = problemOf(puzzle).argumentsFor(it.input);
    const { outcome, log } = await program.call(name, args, PROBE_MILLISECONDS, FIRST_HASH);
    // The name may be defined by a statement that was left out.
    if (outcome.kind === "unrunnable" && outcome.why === "name" && leftOut.length)
      return probe(check, solved, declared, [], route);
    if (outcome.kind === "unrunnable") lack = outcome;
    if (outcome.kind === "stopped" || outcome.kind === "unrunnable") break;
    if (outcome.kind === "returned") it.value = outcome.value;
    hashesPasscode ||= "passcode" in it.input && Boolean(log?.endsWith(`\t"${it.input.passcode}"`));
  }

  const questions: Question[] =
    puzzle === "vault" ? questionsOfVault(probes, route ?? routeNamedBy(name)) : [{ asked: "steps" }];
  const isRight = (some: Question[]): boolean => some.every((question) => isMostlyRight(question, probes));
  // In a function that is right about the other route than its name says, either may be the mistake.
  const isMisnamed = puzzle === "vault" && isRight(questionsOfVault(probes));
  // The first answer that is wrong is the one that would be blamed.
  const wrong = questions.find((question) => countRight(question, probes) < probes.length) ?? questions[0];
  const isAnswer = wrong.asked === "path" || countNear(wrong, probes) > 1;
  const usesInput = isAnswer && (puzzle !== "vault" || hashesPasscode);
  const varies = new Set(probes.map(({ value }) => JSON.stringify(value))).size > 1;
  return {
    name,
    questions,
    leftOut,
    hasJudgesForm: false,
    mayBeForAdvent: puzzle === "maze" && countRight(questions[0], probes) === probes.length,
    isPlausible: varies && probes.some((it) => questions.every((question) => looksLikeAnswer(question, it))),
    isProven: isRight(questions) || (usesInput && !isUsed && !isMisnamed),
    lack,
  };
}

/** Throws `Unjudged` unless one function is the solver. The state gets the others that the reader could choose. */
export async function findSolver(check: RunningCheck, functions: Declared[]): Promise<FoundSolver> {
  const { puzzle, engine, state, choice = {} } = check;
  const count = PROBLEMS[puzzle].parameters.length;
  // Of two functions with one name, the later replaces the earlier.
  const declared = [...new Map(functions.map((it) => [it.name, it])).values()];
  const fitting = declared.filter(({ required, most }) => required <= count && count <= most);
  const named = fitting.filter((it) => hasJudgesName(puzzle, it));
  const meant = (Object.keys(PROBLEMS) as CheckedPuzzle[]).find((other) =>
    declared.some((it) => hasJudgesName(other, it)),
  );
  if (meant && meant !== puzzle && !named.length) throw new Unjudged({ kind: "otherPuzzle", puzzle: meant });
  const offer = (some: { name: string }[], taken?: string): void => {
    state.others = some.map(({ name }) => name).filter((name) => name !== taken);
  };

  const leftOut = withCallers(named.length ? named : fitting, functions);

  if (named.length) {
    const name = named.find((it) => named.length === 1 || it.name === choice.solver)?.name;
    offer(named, name);
    if (!name) throw new Unjudged({ kind: "whichSolver" });
    // In Python the judge takes only a class.
    const hasJudgesForm = state.language === "javascript" || name.startsWith("Solution.");
    return { name, questions: [{ asked: "steps" }], hasJudgesForm, mayBeForAdvent: false, leftOut };
  }

  const solved = PROBLEMS[puzzle].probes.map((text) => engine.solveWithin(puzzle, text, SMALL_SEARCH));
  const chosen = fitting.find(({ name }) => name === choice.solver);
  offer(fitting, chosen?.name);
  if (chosen) return { ...(await probe(check, solved, chosen, leftOut, choice.route)), mayBeForAdvent: false };

  const candidates: Candidate[] = [];
  for (const it of fitting) candidates.push(await probe(check, solved, it, leftOut));
  const plausible = candidates.filter(({ isPlausible }) => isPlausible);
  const isInner = (it: Candidate): boolean =>
    plausible.some((other) => other !== it && withCallers([it], functions).includes(shortName(other.name)));
  const outermost = plausible.filter((it) => !isInner(it));
  if (outermost.length === 1 && outermost[0].isProven) {
    offer(plausible, outermost[0].name);
    return outermost[0];
  }
  if (plausible.length) {
    offer(plausible);
    throw new Unjudged({ kind: plausible.length > 1 ? "whichSolver" : "unprovenSolver" });
  }
  const outcome = candidates.find(({ lack }) => lack)?.lack ?? state.topLevel;
  throw new Unjudged(outcome?.kind === "unrunnable" ? { kind: "halted", outcome } : { kind: "noSolver" });
}
