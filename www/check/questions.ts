// Decides which of a program's values are its answers, by how they follow a few small inputs: the probes. The program
// may be wrong, so a value need not be right on all of them.
import type { Trial } from "../engine/check.js";
import { type Asked, expectedOf, type Question, type Slot, type Value, valueFor, valuesOf } from "./answers.js";

/** What a program has given for a small input. */
export interface Probe {
  trial: Trial;
  values: Value[];
}

/** Of a long output, only the labels of so many values at its end are looked at. */
const MOST_LABELS = 32;
const MOST_FROM_THE_END = 8;
const PASSCODE_LENGTH = 8;

export const isSecondPart = ({ asked }: Question): boolean => asked === "longest" || asked === "robots";

/** Values with a label come before the same values by their place alone, and the later before the earlier. */
function slotsIn(probes: Probe[]): Slot[] {
  const labels = new Set(probes.flatMap(({ values }) => values.slice(-MOST_LABELS).map(({ label }) => label)));
  return [...[...labels].reverse(), undefined].flatMap((label) =>
    [true, false].flatMap((isPath): Slot[] => {
      const counts = probes.map(({ values }) => valuesOf(values, { isPath, label }).length).filter(Boolean);
      if (!counts.length) return [];
      const [count] = counts;
      if (counts.some((other) => other !== count)) return [-1, -2, 0].map((at) => ({ isPath, label, at }));
      return Array.from({ length: Math.min(count, MOST_FROM_THE_END) }, (_, at) => ({
        isPath,
        label,
        at: -1 - at,
        count,
      }));
    }),
  );
}

/** Whether it is the very last value wherever there is one. */
const isFinal = (slot: Slot, probes: Probe[]): boolean =>
  probes.every(({ values }) => valuesOf(values, slot).at(slot.at) === values.at(-1));

/** The part that a label or a function's name speaks of, if it speaks of one. */
function partNamedBy(name: string): 1 | 2 | undefined {
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  const isSecond = /longest|second|(^|[^a-z])max|part[ _]?(2|two|b)\b/.test(words);
  const isFirst = /short|first|(^|[^a-z])min|part[ _]?(1|one|a)\b/.test(words);
  return isFirst === isSecond ? undefined : isFirst ? 1 : 2;
}

export const labelsPartTwo = ({ label = "" }: { label?: string }): boolean => /longest|part[ _]?(2|two)\b/i.test(label);

/** The questions that a value could answer. */
function askable({ isPath }: Slot, { input, partTwo }: Trial, name: string): Asked[] {
  const isVault = "passcode" in input;
  if (isPath && !isVault) return [];
  const first = isPath ? "path" : "steps";
  if (partTwo === undefined) return [first];
  // Both parts of a maze ask for the shortest route.
  const named = partNamedBy(isVault ? name : name.replace(/short|min/gi, ""));
  const second = isVault ? "longest" : "robots";
  return named ? [named === 1 ? first : second] : [first, second];
}

const lengthOf = (value?: number | string): number =>
  typeof value === "string" ? value.length : (value ?? Number.NaN);

/** Nothing unless the value follows the right answer to this question. */
function score(asked: Asked, slot: Slot, probes: Probe[]): Required<Question> | undefined {
  const answers = probes.map(({ trial, values }) => ({
    given: lengthOf(valueFor(asked, slot, values)),
    expected: lengthOf(expectedOf({ asked }, trial)),
    shortest: lengthOf(trial.expected),
  }));
  // A count may be off by one, or have the passcode in it.
  const slips = [0, 1, -1, ...("passcode" in probes[0].trial.input ? [PASSCODE_LENGTH] : [])];
  const right = answers.filter(({ given, expected }) => given === expected).length;
  const near = answers.filter(({ given, expected }) => slips.includes(given - expected)).length;
  const values = probes.map(({ values }) => valuesOf(values, slot).at(slot.at)?.value);
  // A wrong search of a vault may find a path for only one of the passcodes.
  const varies = new Set(values.filter((value) => slot.isPath || value !== undefined)).size > 1;
  // Every route through the vault has an even length.
  const areRoutes = answers.every(
    ({ given, expected, shortest }) => given % 2 === 0 && shortest <= given && given <= expected,
  );
  const isEvident = asked === "path" || (asked === "longest" && (areRoutes || labelsPartTwo(slot)));
  const follows = isEvident || right > (isSecondPart({ asked }) ? 2 : 1) || 2 * near > probes.length;
  // A value from among a program's progress has more to show.
  const isProgress = !slot.count && (slot.isPath || !isFinal(slot, probes));
  return varies && (isProgress ? near === probes.length : follows) ? { asked, slot, right, near } : undefined;
}

/** At most one question for each part. `name` is that of the function, if the values are what one has returned. */
export function questionsOf(probes: Probe[], name?: string): Question[] {
  const hasOneValue = probes.every(({ values }) => values.length <= 1);
  const found = slotsIn(probes).flatMap((slot) => {
    // Without its own label, a value goes by that which it has on the first probe.
    const label = valuesOf(probes[0].values, slot).at(slot.at)?.label ?? slot.label ?? "";
    const possible = askable(slot, probes[0].trial, name && hasOneValue ? name : label);
    const scored = possible.flatMap((asked) => score(asked, slot, probes) ?? []);
    return scored.sort((one, other) => other.right - one.right).slice(0, 1);
  });
  // A path says more than its length. Among a program's progress, being right is no sign of being the answer.
  const rank = ({ asked, slot, right }: Required<Question>): number =>
    slot.count ? 2 + right + (asked === "path" ? probes.length : 0) : Number(isFinal(slot, probes));
  found.sort((one, other) => rank(other) - rank(one));
  const first = found.find((it) => !isSecondPart(it));
  const lengthsOf = ({ slot }: Required<Question>): string =>
    probes.map(({ values }) => valueFor("steps", slot, values)).join();
  // A number that only repeats the length of the first part's path answers nothing, unless its label says so.
  const isRepeat = (it: Required<Question>): boolean =>
    lengthsOf(it) === (first && lengthsOf(first)) && !labelsPartTwo(it.slot);
  const second = found.find((it) => isSecondPart(it) && !isRepeat(it));
  return [first ?? [], second ?? []].flat();
}
