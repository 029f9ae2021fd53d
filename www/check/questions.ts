// Decides which of a program's values are its answers, by how they follow a few small inputs: the probes. The program
// may be wrong, so a value need not be right on all of them.
import type { Trial } from "../engine/check.js";
import { type Asked, asAnswer, expectedOf, type Question, type Slot, valueAt, valuesOf } from "./answers.js";
import type { Probe } from "./result.js";
import { CELLS } from "./values.js";

export interface ScoredQuestion extends Required<Question> {
  /** On how many probes it is right, and on how many at most off by one, or by the passcode's length. */
  right: number;
  near: number;
}

/** Of a long output, only the labels of so many values at its end are looked at. */
const MOST_LABELS = 32;
const MOST_FROM_THE_END = 8;
const PASSCODE_LENGTH = 8;

export const isSecondPart = ({ asked }: Question): boolean => asked === "longest" || asked === "robots";

export const labelsPartTwo = ({ label = "" }: { label?: string }): boolean => /longest|part[ _]?(2|two)\b/i.test(label);

const ANSWER_WORDS = /answer|result|part[ _]?(1|one)\b|total (steps|dist|len|moves|cost)/i;

/** Values with a label come before the same values by their place alone, and the later before the earlier. */
function slotsIn(probes: Probe[]): Slot[] {
  const labels = new Set(probes.flatMap(({ values }) => values.slice(-MOST_LABELS).map(({ label }) => label)));
  return [...new Set([...[...labels].reverse(), undefined, CELLS])].flatMap((label) =>
    [true, false].flatMap((isPath): Slot[] => {
      const counts = probes.map(({ values }) => valuesOf(values, { isPath, label }).length).filter(Boolean);
      if (!counts.length) return [];
      const [count] = counts;
      if (counts.some((other) => other !== count)) return [-1, -2, 0].map((at) => ({ isPath, label, at }));
      const places = Array.from({ length: Math.min(count, MOST_FROM_THE_END) }, (_, at) => -1 - at);
      return places.map((at) => ({ isPath, label, at, count }));
    }),
  );
}

/** Whether it is the very last value wherever there is one. */
const isFinal = (slot: Slot, probes: Probe[]): boolean =>
  probes.every(({ values }) => valueAt(slot, values) === values.at(-1));

/** The part that a label or a function's name speaks of, if it speaks of one. */
function partNamedBy(name: string): 1 | 2 | undefined {
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  const isSecond = /longest|second|(^|[^a-z])max|part[ _]?(2|two|b)\b/.test(words);
  const isFirst = /short|first|(^|[^a-z])min|part[ _]?(1|one|a)\b/.test(words);
  return isFirst === isSecond ? undefined : isFirst ? 1 : 2;
}

/** The questions that a value could answer. */
function askable({ isPath }: Slot, { input, partTwo }: Trial, name: string): Asked[] {
  const isVault = "passcode" in input;
  if (isPath && !isVault) return [];
  const first = isPath ? "path" : "steps";
  if (partTwo === null) return [first];
  // Both parts of a maze ask for the shortest route.
  const named = partNamedBy(isVault ? name : name.replace(/short|min/gi, ""));
  const second = isVault ? "longest" : "robots";
  return named ? [named === 1 ? first : second] : [first, second];
}

const lengthsIn = (slot: Slot, probes: Probe[]): number[] =>
  probes.map(({ values }) => Number(asAnswer("steps", valueAt(slot, values))));

/** Nothing unless the value follows the right answer to this question. */
function score(asked: Asked, slot: Slot, probes: Probe[]): ScoredQuestion | undefined {
  const lengths = lengthsIn(slot, probes);
  const expected = (asked: Asked, at: number): number =>
    Number(expectedOf({ asked: asked === "path" ? "steps" : asked }, probes[at].trial));
  const excesses = lengths.map((length, at) => length - expected(asked, at));
  const slips = [0, 1, -1, ...("passcode" in probes[0].trial.input ? [PASSCODE_LENGTH] : [])];
  const right = excesses.filter((excess) => excess === 0).length;
  const near = excesses.filter((excess) => slips.includes(excess)).length;
  const given = probes.map(({ values }) => valueAt(slot, values)?.value);
  // A wrong search of a vault may find a path for only one of the passcodes.
  const varies = new Set(given.filter((value) => slot.isPath || value !== undefined)).size > 1;
  // Every route through the vault has an even length.
  const areRoutes = lengths.every(
    (length, at) => length % 2 === 0 && expected("steps", at) <= length && excesses[at] <= 0,
  );
  const isVaultsAnswer = asked === "path" || (asked === "longest" && (areRoutes || labelsPartTwo(slot)));
  const isShifted = probes.length > 3 && excesses.every((excess) => excess === excesses[0]);
  const follows = isVaultsAnswer || isShifted || right > (isSecondPart({ asked }) ? 2 : 1) || 2 * near > probes.length;
  // A value from among a program's progress has more to show.
  const isProgress = !slot.count && (slot.isPath || !isFinal(slot, probes));
  return varies && (isProgress ? near === probes.length : follows) ? { asked, slot, right, near } : undefined;
}

/**
 * The higher, the likelier it is the answer. Being right counts only among numbers that always come: one of a program's
 * progress, or a path from a test of its own, may be right where the answer is not. A path says more than its length.
 */
function rankOf({ asked, slot, right }: ScoredQuestion, probes: Probe[]): number {
  if (!slot.count) return Number(isFinal(slot, probes));
  // A list of cells counts only where no number does.
  if (slot.label === CELLS) return 2 + right / 100;
  return 3 + (asked === "path" ? probes.length + 1 : right);
}

/** At most one question for each part. `name` is that of the function, if the values are what one has returned. */
export function questionsOf(probes: Probe[], name?: string): ScoredQuestion[] {
  const hasOneValue = probes.every(({ values }) => values.length <= 1);
  const found = slotsIn(probes).flatMap((slot) => {
    // Without its own label, a value goes by that which it has on the first probe.
    const label = slot.label ?? valueAt(slot, probes[0].values)?.label ?? "";
    const possible = askable(slot, probes[0].trial, name && hasOneValue ? name : label);
    const scored = possible.flatMap((asked) => score(asked, slot, probes) ?? []);
    return scored.sort((one, other) => other.right - one.right).slice(0, 1);
  });
  found.sort((one, other) => rankOf(other, probes) - rankOf(one, probes));
  // Where a label says which line has the answer, no value of another is taken for it, however right.
  const isLabelled = probes.some(({ values }) =>
    values.some((it) => ANSWER_WORDS.test(it.label) && !labelsPartTwo(it)),
  );
  const isAnswer = ({ slot }: ScoredQuestion): boolean =>
    !isLabelled || probes.some(({ values }) => ANSWER_WORDS.test(valueAt(slot, values)?.line ?? ""));
  const first = found.find((it) => !isSecondPart(it) && isAnswer(it));
  // A number that only repeats the first part's answer, or its path's length, answers nothing unless its label says so.
  const isRepeat = ({ slot, asked }: ScoredQuestion): boolean =>
    String(lengthsIn(slot, probes)) === String(first && lengthsIn(first.slot, probes)) &&
    !(asked === "longest" && labelsPartTwo(slot));
  const second = found.find((it) => isSecondPart(it) && !isRepeat(it));
  return [first ?? [], second ?? []].flat();
}
