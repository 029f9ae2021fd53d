// Which questions a solver answers, and where in what it returns each answer stands.
import type { JudgeInput, Solved, Trial } from "../engine/check.js";

/** `steps` is the one question of a maze or a lock. A vault's solver may answer any of the others, or two at once. */
export type Asked = "steps" | "path" | "shortest" | "longest";

export interface Question {
  asked: Asked;
  /** Which of the two it is, if the solver returns a pair of answers. */
  at?: number;
}

/** What a function has returned for a small input whose answers are known. */
export interface Probe extends Solved {
  value: unknown;
}

const isLetters = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string" && item.length === 1);

const isPair = (value: unknown): value is unknown[] => Array.isArray(value) && value.length === 2 && !isLetters(value);

/** A path may come as a list of letters, or after its passcode. If the longest is asked for, its length is taken. */
export function answerTo({ asked, at }: Question, value: unknown, input: JudgeInput): unknown {
  if (!("passcode" in input)) return value;
  const picked = at !== undefined && isPair(value) ? value[at] : value;
  const answer = isLetters(picked) ? picked.join("") : picked;
  if (typeof answer !== "string") return answer;
  const path = answer.startsWith(input.passcode) ? answer.slice(input.passcode.length) : answer;
  return asked === "longest" ? path.length : path;
}

/** The right answer to a question. A vault's trial has the shortest path, where the question may want its length. */
export const expectedOf = ({ asked }: Question, { expected }: Trial): number | string =>
  asked === "shortest" ? String(expected).length : expected;

/** Each probe has only one shortest path. */
function isRightOn(question: Question, { value, input, result }: Probe): boolean {
  const { moves, steps, longest } = result;
  const right = { steps, path: moves?.join(""), shortest: steps, longest };
  return answerTo(question, value, input) === right[question.asked];
}

export const countRight = (question: Question, probes: Probe[]): number =>
  probes.filter((probe) => isRightOn(question, probe)).length;

/** How many counts are right, off by one, or have the passcode counted in. Any other may be no answer at all. */
export const countNear = (question: Question, probes: Probe[]): number =>
  probes.filter(({ value, input, result }) => {
    const excess =
      Number(answerTo(question, value, input)) - Number(result[question.asked === "longest" ? "longest" : "steps"]);
    return Math.abs(excess) <= 1 || ("passcode" in input && excess === input.passcode.length);
  }).length;

export const isMostlyRight = (question: Question, probes: Probe[]): boolean =>
  2 * countRight(question, probes) > probes.length;

/** A whole number, or a vault's path. Four letters or fewer may be only a room's open doors. */
export function looksLikeAnswer({ at }: Question, { value, input }: Probe): boolean {
  const answer = answerTo({ asked: "path", at }, value, input);
  return (
    Number.isInteger(answer) || ("passcode" in input && /^[UDLR]{5,}$/.test(typeof answer === "string" ? answer : ""))
  );
}

export type Route = "shortest" | "longest";

/** The route that a function's name speaks of, if it speaks of one. */
export function routeNamedBy(name: string): Route | undefined {
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  const isLongest = /long|(^|[^a-z])max|part[ _]?(2|two|b)$/.test(words);
  const isShortest = /short|(^|[^a-z])min|part[ _]?(1|one|a)$/.test(words);
  return isLongest === isShortest ? undefined : isLongest ? "longest" : "shortest";
}

/** Takes each answer for that of the question which it mostly gets right, or else goes by its type and its size. */
export function questionsOfVault(probes: Probe[], route?: Route): Question[] {
  const questionAt = (at: number | undefined, given?: Route): Question => {
    const answers = probes.map(({ value, input }) => answerTo({ asked: "path", at }, value, input));
    const isCount =
      answers.some((answer) => typeof answer === "number") && !answers.some((it) => typeof it === "string");
    const shortest: Question = { asked: isCount ? "shortest" : "path", at };
    const longest: Question = { asked: "longest", at };
    if (given) return given === "longest" ? longest : shortest;
    const isNearLongest = ({ result: { steps, longest } }: Probe, index: number): boolean =>
      2 * Number(answers[index]) > Number(steps) + Number(longest);
    const seemsLongest = isCount && 2 * probes.filter(isNearLongest).length >= probes.length;
    return [shortest, longest].find((it) => isMostlyRight(it, probes)) ?? (seemsLongest ? longest : shortest);
  };
  return probes.some(({ value }) => isPair(value)) ? [questionAt(0), questionAt(1)] : [questionAt(undefined, route)];
}
