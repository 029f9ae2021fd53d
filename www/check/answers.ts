// Finds a program's answers among the values that it prints or returns.
import type { Trial } from "../engine/check.js";
import { keepEnd } from "../i18n/abridge.js";
import { MOST_PRINTED } from "../runners/printout.js";
import type { Reply } from "../runners/protocol.js";
import { isPrinting, type Way } from "./ways.js";

/** The first part asks for `steps` or a vault's `path`. The second asks for a vault's `longest`, or a maze's `robots`. */
export type Asked = "steps" | "path" | "longest" | "robots";

/** Where a value stands: among the numbers or the paths that have this label, or among all of them. */
export interface Slot {
  isPath: boolean;
  label?: string;
  /** From the end if negative. */
  at: number;
  /** How many there are, if as many come for every input. Those of a program's progress do not. */
  count?: number;
}

export interface Question {
  asked: Asked;
  /** Without one, the answer is just what the function returns. */
  slot?: Slot;
  /** On how many of the probes it was right, and on how many at least nearly so. */
  right?: number;
  near?: number;
}

export interface Value {
  value: number | string;
  /** What stands before it on its line, with an ellipsis for each earlier value. */
  label: string;
}

const LONGEST_LABEL = 60;
const ANSI_CODE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*[A-Za-z]`, "g");
/** A whole number, unless it is that of a part or has a unit of time. */
const NUMBER =
  /(?<![\w.]|\b[Pp](?:art|ART)[ _#]?(?=[12]\b))-?\d+(?:\.0+)?(?!\.?\d| ?(?:[mnuµμ]?s|secs?|\w*seconds?)\b)/;
/** A vault's path, as a word or letter by letter. Four letters or fewer may be only a room's open doors. */
const PATH = /[UDLR]{5,}|\b[udlr]{6,}\b|\b[UDLR](?:\W{1,4}[UDLR]\b){4,}/;
const VALUE = new RegExp(`${PATH.source}|${NUMBER.source}`, "g");

/** What holds the answers: all that a script has printed, or its two ends, or else what a function has returned. */
export function outputOf({ outcome, printed: { text, length, end } }: Reply, way: Way): string {
  if (!isPrinting(way)) return outcome.kind === "returned" ? outcome.shown : "";
  const kept = length === text.length + end.length ? text + end : `${text}\n${end}`;
  return kept.length > 2 * MOST_PRINTED ? `${kept.slice(0, MOST_PRINTED)}\n${kept.slice(-MOST_PRINTED)}` : kept;
}

export function valuesIn(output: string, { input, expected, partTwo }: Trial): Value[] {
  let text = output.replace(ANSI_CODE, "");
  if ("passcode" in input && input.passcode) text = text.replaceAll(input.passcode, "…");
  // In `1,204` the comma may part two numbers, unless that is the answer.
  for (const answer of [expected, partTwo ?? 0]) text = text.replaceAll(answer.toLocaleString("en"), String(answer));
  return text.split(/[\r\n]/).flatMap((line) => {
    let [label, from] = ["", 0];
    return [...line.matchAll(VALUE)].map(({ 0: written, index }) => {
      label = keepEnd(`${label}${from ? "…" : ""}${line.slice(from, index)}`, LONGEST_LABEL);
      from = index + written.length;
      const value = /\d/.test(written) ? Number(written) : written.replace(/\W/g, "").toUpperCase();
      return { value, label: label.trim() };
    });
  });
}

export const valuesOf = (values: Value[], { isPath, label }: Pick<Slot, "isPath" | "label">): Value[] =>
  values.filter((it) => (typeof it.value === "string") === isPath && (label === undefined || it.label === label));

/** A path counts as its length, unless the path itself is asked for. */
export function valueFor(asked: Asked, slot: Slot, values: Value[]): number | string | undefined {
  const value = valuesOf(values, slot).at(slot.at)?.value;
  return typeof value === "string" && asked !== "path" ? value.length : value;
}

/** A vault's trial has the shortest path, where the question may want its length. */
export function expectedOf({ asked }: Question, { expected, partTwo = -1 }: Trial): number | string {
  if (asked === "longest" || asked === "robots") return partTwo;
  return asked === "steps" && typeof expected === "string" ? expected.length : expected;
}

export function answerTo({ asked, slot }: Question, reply: Reply, way: Way, trial: Trial): unknown {
  if (!slot) return reply.outcome.kind === "returned" ? reply.outcome.value : undefined;
  const values = valuesIn(outputOf(reply, way), trial);
  const answer = valueFor(asked, slot, values);
  if (answer !== undefined) return answer;
  // Some answers have a label of their own, above all that there is no route.
  const expected = expectedOf({ asked }, trial);
  // Only Baekjoon says how to write that a maze has no way out. Elsewhere `None` or a sentence will do.
  const mayOmit =
    expected === -1 && way.judge.signs !== undefined && way.judge.signs["@"] + way.judge.signs["^"] !== "01";
  return mayOmit || values.some(({ value }) => value === expected) ? expected : undefined;
}

/** Whether a script has printed a varying number of values, with the right answer among them. It may mean that one. */
export function isUnclear({ asked, slot }: Question, reply: Reply, way: Way, trial: Trial): boolean {
  if (!slot || !isPrinting(way)) return false;
  const values = valuesOf(valuesIn(outputOf(reply, way), trial), slot);
  const isRight = (value: Value): boolean =>
    valueFor(asked, { ...slot, at: 0 }, [value]) === expectedOf({ asked }, trial);
  return values.length !== slot.count && values.some(isRight);
}
