// Takes a program's answer to one question from among its values.
import type { Trial } from "../engine/check.js";
import { isBaekjoon } from "../engine/judge.js";
import { keptText } from "../runners/printout.js";
import type { Reply } from "../runners/protocol.js";
import { CELLS, outputOf, type Value, valuesIn } from "./values.js";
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
}

export interface Answer {
  answer?: unknown;
  /** Whether the program may mean another of its values, which would be right. */
  isUnclear?: boolean;
}

const NO_ROUTE =
  /\bno (\w+ )?(path|route|way|solution|exit)|not (be )?(found|possible|reach)|impossible|unreachable|unsolvable|can.?t reach|trapped|^no$/im;

export const valuesOf = (values: Value[], { isPath, label }: Pick<Slot, "isPath" | "label">): Value[] =>
  values.filter(
    (it) =>
      (typeof it.value === "string") === isPath && (label === undefined ? it.label !== CELLS : it.label === label),
  );

/** If fewer values have come than usual, it is the last that are missing. */
export function valueAt(slot: Slot, all: Value[]): Value | undefined {
  const { at, count = 0 } = slot;
  const values = valuesOf(all, slot);
  return values.at(values.length < count ? count + at : at);
}

/** A path counts as its length, unless the path itself is asked for. */
export const asAnswer = (asked: Asked, { value }: Partial<Value> = {}): number | string | undefined =>
  typeof value === "string" && asked !== "path" ? value.length : value;

/** A vault's trial has the shortest path itself. */
export const fewestSteps = ({ expected }: Trial): number => (typeof expected === "string" ? expected.length : expected);

export function expectedOf({ asked }: Question, trial: Trial): number | string {
  if (asked === "longest" || asked === "robots") return trial.partTwo ?? -1;
  return asked === "steps" ? fewestSteps(trial) : trial.expected;
}

/** A vault may have several shortest paths. */
export const isRightAnswer = (question: Question, answer: unknown, trial: Trial): boolean =>
  question.asked === "path" ? trial.accepts(answer) : answer === expectedOf(question, trial);

/** Only Baekjoon says how to write that a maze has no way out. Elsewhere `None` or a sentence will do. */
const maySayInWords = ({ judge: { signs } }: Way, trial: Trial): boolean =>
  trial.expected === -1 && signs !== undefined && !isBaekjoon(signs);

/** A program may also end with an error or an exit code to say that there is no route. */
export function saysNoRoute({ outcome, printed }: Reply, way: Way, trial: Trial): boolean {
  const message = "message" in outcome ? outcome.message : "";
  return maySayInWords(way, trial) && outcome.kind !== "stopped" && NO_ROUTE.test(`${keptText(printed)} ${message}`);
}

export function answerTo({ asked, slot }: Question, reply: Reply, way: Way, trial: Trial): Answer {
  if (!slot) return { answer: reply.outcome.kind === "returned" ? reply.outcome.value : undefined };
  const output = outputOf(reply, way);
  const values = valuesIn(output, trial);
  const expected = expectedOf({ asked }, trial);
  const isRight = (value: Value): boolean => asAnswer(asked, value) === expected;
  const answer = asAnswer(asked, valueAt(slot, values));
  const isInItsPlace = answer !== undefined && slot.label !== undefined && valuesOf(values, slot).length === slot.count;
  if (isInItsPlace) return { answer };
  if (saysNoRoute(reply, way, trial)) return { answer: -1 };
  if (answer !== undefined) return { answer, isUnclear: isPrinting(way) && valuesOf(values, slot).some(isRight) };
  // Some answers have a label of their own, above all −1.
  if (valuesOf(values, { isPath: slot.isPath }).some(isRight)) return { answer: expected };
  if (!maySayInWords(way, trial)) return {};
  // A number in its last line may be the length of a route that it claims.
  return valuesIn(output.trimEnd().split("\n").at(-1) ?? "", trial).length ? { isUnclear: true } : { answer: -1 };
}
