// Looks among the known mistakes for the one that gives the answer which a reader's program printed.
import type { SearchRecord } from "../../engine/record.js";
import { type Job, STEP_MILLISECONDS } from "../../engine/scheduler.js";
import { Search } from "../../engine/search.js";
import type { Translate } from "../../i18n/translate.js";
import type { Options, Result } from "../../types.js";
import { wrongSearch } from "../loader.js";
import { explainRoute, shortestSteps, whyUnjudged } from "../routes.js";
import type { SearchContext } from "../search-context.js";
import { otherAnswer } from "../sentences.js";
import type { PrintedRoute } from "./printed.js";
import { type Question, readQuestion } from "./words.js";

/** What one program gives. The right one has no mistake. */
interface Outcome {
  mistake?: Options["mistake"];
  result: Readonly<Result>;
}

/** The right program's outcome, then each wrong one's. */
function* runMistakes(context: SearchContext, record: SearchRecord): Job<Outcome[]> {
  const outcomes: Outcome[] = [{ result: { ...record.result, steps: shortestSteps(context, record) ?? null } }];
  for (const { name } of context.descriptor.mistakes) {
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

function explainCount(
  { t, descriptor }: SearchContext,
  count: number,
  outcomes: Outcome[],
  named?: Question,
): string[] {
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

function outcomesOf(context: SearchContext, record: SearchRecord): Outcome[] | undefined {
  return whyUnjudged(context, record) ? undefined : context.compute("mistakes", () => runMistakes(context, record));
}

/** Any shortest route is right, and not only the search's own. */
export function explainPrintedRoute(
  context: SearchContext,
  record: SearchRecord,
  { steps, trail }: PrintedRoute,
): string[] {
  const { t, descriptor } = context;
  const verdict = explainRoute(context, record, steps, trail);
  const isRoute = trail.arrived && trail.moves.length === steps.length;
  if (whyUnjudged(context, record)) return verdict;
  if (isRoute && steps.length === shortestSteps(context, record)) {
    return [`${t("shortestRoute", t("steps", steps.length))} ${t("printedRight")}`];
  }
  if (isRoute && descriptor.asksLongest && steps.length === record.result.longest) {
    return [t("longestRoute", t("steps", steps.length))];
  }
  const causes = outcomesOf(context, record)?.flatMap(({ mistake, result }) =>
    mistake && result.moves?.join() === steps.join() ? t("possibleCause", describeMistake(t, mistake)) : [],
  );
  return [...new Set([...verdict, ...(causes ?? [context.pending])])];
}

export function explainPrintedCount(
  context: SearchContext,
  record: SearchRecord,
  count: number,
  printed: string,
): string[] {
  const { t } = context;
  const outcomes = outcomesOf(context, record);
  const reading = printed.trim() === String(count) ? [] : [t("readAs", count)];
  const shortest = shortestSteps(context, record);
  const minusOne = shortest !== undefined && context.descriptor.words.explainMinusOne?.(t, record, shortest);
  if (minusOne && count === -1) return [...reading, `${t("printedRight")} ${minusOne}`];
  if (minusOne && count === shortest) return [...reading, minusOne];
  // The right answer can be told before the layers are there. The cause of a wrong one cannot.
  if (!outcomes && count === context.ahead.steps) return [...reading, t("printedRight")];
  if (!outcomes) return [whyUnjudged(context, record) ?? context.pending];
  const isOtherPart = count === context.ahead.otherPart?.steps && count !== shortest;
  if (isOtherPart) return [...reading, `${t("printedOtherPart")} ${otherAnswer(context)}`];
  return [...reading, ...explainCount(context, count, outcomes, readQuestion(printed))];
}
