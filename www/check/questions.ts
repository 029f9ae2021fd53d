// Decides which of a program's values are its answers, by how they follow a few small inputs: the probes. The program
// may be wrong, so a value need not be right on all of them.
import type { Trial } from "../engine/check.js";
import { type Asked, expectedOf, type Question, type Slot, type Value, valueFor, valuesOf } from "./answers.js";

/** What a program has given for a small input. */
export interface Probe {
  trial: Trial;
  values: Value[];
}

type ScoredQuestion = Required<Question>;

interface Candidate {
  slot: Slot;
  /** Whether as many such values come for every input. Those of a program's progress do not. */
  isSteady: boolean;
}

/** Labels that vary with the input are passed over, and of all values only so many from the end are looked at. */
const MOST_FROM_THE_END = 8;
const PASSCODE_LENGTH = 8;

/** Values with a label come before the same values by their place alone, and the later before the earlier. */
function candidatesIn(probes: Probe[]): Candidate[] {
  const labels = new Set(
    probes.flatMap(({ values }) => values.slice(-4 * MOST_FROM_THE_END).map(({ label }) => label)),
  );
  return [...[...labels].reverse(), undefined].flatMap((label) =>
    [true, false].flatMap((isPath) => {
      const counts = probes.map(({ values }) => valuesOf(values, { isPath, label }).length).filter(Boolean);
      const isSteady = new Set(counts).size === 1;
      const fromTheEnd = Array.from({ length: Math.min(counts[0], MOST_FROM_THE_END) }, (_, at) => -1 - at);
      const places = counts.length < 2 ? [] : isSteady ? fromTheEnd : [-1, -2, 0];
      return places.map((at) => ({ slot: { isPath, label, at }, isSteady }));
    }),
  );
}

/** The part that a label or a function's name speaks of, if it speaks of one. */
function partNamedBy(name: string): 1 | 2 | undefined {
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  const isSecond = /long|second|(^|[^a-z])max|part[ _]?(2|two|b)\b/.test(words);
  const isFirst = /short|first|(^|[^a-z])min|part[ _]?(1|one|a)\b/.test(words);
  return isFirst === isSecond ? undefined : isFirst ? 1 : 2;
}

export const isSecondPart = ({ asked }: Question): boolean => asked === "longest" || asked === "robots";

/** Nothing unless the value follows the right answer to this question. */
function score(asked: Asked, { slot, isSteady }: Candidate, probes: Probe[]): ScoredQuestion | undefined {
  const lengthOf = (value?: number | string): number =>
    typeof value === "string" ? value.length : (value ?? Number.NaN);
  const answers = probes.map(({ trial, values }) => ({
    given: lengthOf(valueFor(asked, slot, values)),
    expected: lengthOf(expectedOf({ asked }, trial)),
    shortest: lengthOf(trial.expected),
    // A count may be off by one, or have the passcode in it.
    slips: [0, 1, -1, ...("passcode" in trial.input ? [PASSCODE_LENGTH] : [])],
  }));
  const right = answers.filter(({ given, expected }) => given === expected).length;
  const near = answers.filter(({ given, expected, slips }) => slips.includes(given - expected)).length;
  const varies = new Set(answers.map(({ given }) => given).filter(Number.isFinite)).size > 1;
  // Every route through the vault has an even length.
  const areRoutes = answers.every(
    ({ given, expected, shortest }) => given % 2 === 0 && shortest <= given && given <= expected,
  );
  const isEvident = asked === "path" || (asked === "longest" && areRoutes);
  const follows = isEvident || right > (isSecondPart({ asked }) ? 2 : 1) || 2 * near > probes.length;
  const isLast = slot.at === -1 && !slot.isPath;
  return varies && (isSteady || isLast ? follows : near === probes.length) ? { asked, slot, right } : undefined;
}

/** At most one question for each part. `name` is that of the function, if the values are what one has returned. */
export function questionsOf(probes: Probe[], name = ""): ScoredQuestion[] {
  const [{ input, partTwo }] = probes.map(({ trial }) => trial);
  const second: Asked[] = partTwo === undefined ? [] : ["passcode" in input ? "longest" : "robots"];
  const found = candidatesIn(probes).flatMap((candidate) => {
    const { isPath, label = "" } = candidate.slot;
    if (isPath && !("passcode" in input)) return [];
    const isOnly = probes.every(({ values }) => values.length <= 1);
    const named = "passcode" in input ? partNamedBy(name ? (isOnly ? name : "") : label) : undefined;
    const possible: Asked[] = [
      ...(named === 2 ? [] : ([isPath ? "path" : "steps"] as Asked[])),
      ...(named === 1 ? [] : second),
    ];
    const [best] = possible.flatMap((asked) => score(asked, candidate, probes) ?? []).sort((a, b) => b.right - a.right);
    return best
      ? { question: best, rank: candidate.isSteady ? 1 + best.right + (best.asked === "path" ? probes.length : 0) : 0 }
      : [];
  });
  const ranked = found.sort((a, b) => b.rank - a.rank).map(({ question }) => question);
  return [false, true].flatMap((isSecond) => ranked.find((it) => isSecondPart(it) === isSecond) ?? []);
}
