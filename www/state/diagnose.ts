// Finds the bug in a reader's program from the answer that it printed.
import type { SearchRecord } from "../engine/record.js";
import { type Job, STEP_MILLISECONDS } from "../engine/scheduler.js";
import { Search } from "../engine/search.js";
import type { Translate } from "../i18n/translate.js";
import type { Options, Result } from "../types.js";
import type { Figure } from "./figure.js";
import { wrongSearch } from "./loader.js";
import { asMoves, type Question, readNumbers, readQuestion, readWords } from "./printed.js";
import { otherAnswer } from "./sentences.js";
import { explainRoute, shortestSteps, whyUnjudged } from "./trace.js";

/** What one program gives. The right one has no mistake. */
interface Outcome {
  mistake?: Options["mistake"];
  result: Readonly<Result>;
}

/** The right program's outcome, then each wrong one's. */
function* runMistakes(figure: Figure, record: SearchRecord): Job<Outcome[]> {
  const outcomes: Outcome[] = [{ result: { ...record.result, steps: shortestSteps(figure, record) ?? null } }];
  for (const { name } of figure.descriptor.mistakes) {
    const wrong = new Search(wrongSearch(record, name));
    try {
      while (wrong.advance(STEP_MILLISECONDS)) yield;
      outcomes.push({ mistake: name, result: wrong.result });
    } finally {
      wrong.free();
    }
  }
  return outcomes;
}

const describeMistake = (t: Translate, mistake: NonNullable<Outcome["mistake"]>): string =>
  `${t(mistake)}. ${t(`why-${mistake}`)}`;

/** Each known way to get this count. None of them need be the reader's. */
function causesOf(t: Translate, count: number, question: Question, outcomes: Outcome[]): string[] {
  const right = outcomes[0].result[question];
  return outcomes.flatMap(({ mistake, result: { [question]: given } }) => {
    // A mistake that changes nothing here explains nothing.
    if (given === null || (mistake && given === right)) return [];
    const miscount = count - given;
    // −1 stands for no route, and is not miscounted.
    if (miscount !== 0 && (Math.abs(miscount) !== 1 || given < 0 || count < 0)) return [];
    const offByOne = miscount ? t(miscount > 0 ? "oneTooMany" : "oneTooFew") : "";
    return t("possibleCause", `${mistake ? describeMistake(t, mistake) : ""} ${offByOne}`.trim());
  });
}

function explainCount({ t, descriptor }: Figure, count: number, outcomes: Outcome[], named?: Question): string[] {
  const right = outcomes[0].result;
  const possible: Question[] = named ? [named] : ["steps", "longest"];
  const asked: Question[] = descriptor.asksLongest ? possible : ["steps"];
  const questions = asked.filter((question) => right[question] !== null);
  const about = (question: Question, sentence: string): string =>
    descriptor.asksLongest ? `${t(`takenAs-${question}`)} ${sentence}` : sentence;
  if (!questions.length) return [t("longestUnknown")];

  const answered = questions.filter((question) => right[question] === count);
  if (answered.length) return answered.map((question) => about(question, t("printedRight")));
  const causes = questions.flatMap((question) =>
    causesOf(t, count, question, outcomes).map((cause) => about(question, cause)),
  );
  const caveats = questions.length < asked.length ? [t("longestUnknown")] : [];
  if (causes.length) return [...causes, ...caveats];
  const unfinished = outcomes.flatMap(({ mistake, result }) =>
    mistake && result.status === "limit" ? t("mistakeUnfinished", t(mistake)) : [],
  );
  const unknown =
    questions.length > 1 ? `${t("takenAs-either")} ${t("printedUnknown")}` : about(questions[0], t("printedUnknown"));
  return [unknown, ...unfinished, ...caveats];
}

/** Any shortest route is right, and not only the search's own. */
function explainMoves(figure: Figure, record: SearchRecord, moves: string[], outcomes: Outcome[]): string[] {
  const { t, descriptor } = figure;
  const { steps, longest } = outcomes[0].result;
  const trail = record.walk(moves);
  const isRoute = trail.arrived && trail.moves.length === moves.length;
  if (isRoute && moves.length === steps) return [`${t("shortestRoute", t("steps", steps))} ${t("printedRight")}`];
  if (isRoute && descriptor.asksLongest && moves.length === longest) return [t("longestRoute", t("steps", longest))];
  const causes = outcomes.flatMap(({ mistake, result }) =>
    mistake && result.moves?.join() === moves.join() ? t("possibleCause", describeMistake(t, mistake)) : [],
  );
  return [...explainRoute(figure, record, moves, trail), ...causes];
}

export function explainAnswer(figure: Figure, record: SearchRecord, printed: string): string[] {
  const { t } = figure;
  const words = readWords(printed);
  const moves = asMoves(words);
  const isRoute = moves.length > 0 && moves.every((move) => record.moves.includes(move));
  const numbers = isRoute ? [] : readNumbers(printed);
  if (!isRoute && numbers.length !== 1) return [t(numbers.length ? "severalNumbers" : "noNumber")];
  if (!isRoute && words.some((word) => /^[UDLR]{2,}$/.test(word))) return [t("routeAndNumber")];
  const [count] = numbers;
  if (!isRoute && !Number.isInteger(count)) return [t("notWhole")];

  const unjudged = whyUnjudged(figure, record);
  const outcomes = unjudged ? undefined : figure.compute("mistakes", () => runMistakes(figure, record));
  const reading = printed.trim() === String(count) ? [] : [t("readAs", count)];
  const shortest = shortestSteps(figure, record);
  const minusOne = shortest !== undefined && figure.descriptor.words.explainMinusOne?.(t, record, shortest);
  if (minusOne && count === -1) return [...reading, `${t("printedRight")} ${minusOne}`];
  if (minusOne && count === shortest) return [...reading, minusOne];
  // The right answer can be told before the layers are there. The cause of a wrong one cannot.
  if (!outcomes && !isRoute && count === figure.ahead.steps) return [...reading, t("printedRight")];
  if (!outcomes) return [unjudged ?? figure.pending];
  if (isRoute) return explainMoves(figure, record, moves, outcomes);
  const isOtherPart = count === figure.ahead.otherPart?.steps && count !== shortest;
  if (isOtherPart) return [...reading, `${t("printedOtherPart")} ${otherAnswer(figure)}`];
  return [...reading, ...explainCount(figure, count, outcomes, readQuestion(printed))];
}
