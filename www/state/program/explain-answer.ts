// Looks among the known mistakes for the one that gives the answer which a reader's program printed.

import type { PrintedRoute } from "../../check/printed/read.js";
import { type Measure, measureNamedIn } from "../../check/printed/words.js";
import type { SearchRecord } from "../../engine/record.js";
import { type Job, STEP_MILLISECONDS } from "../../engine/scheduler.js";
import { Search } from "../../engine/search.js";
import type { Translate } from "../../i18n/translate.js";
import type { Options, Result } from "../../types.js";
import { explainRoute, shortestSteps, whyUnjudged } from "../judge-route.js";
import { wrongSearch } from "../loader.js";
import { otherAnswer } from "../sentences.js";
import type { Snapshot } from "../snapshot.js";

/** What the search gives with one known mistake, or with none. */
interface KnownResult {
  mistake?: Options["mistake"];
  result: Readonly<Result>;
}

/** The right program's result, then each wrong one's. */
function* runMistakes(snapshot: Snapshot, record: SearchRecord): Job<KnownResult[]> {
  const results: KnownResult[] = [{ result: { ...record.result, steps: shortestSteps(snapshot, record) ?? null } }];
  for (const { name } of snapshot.descriptor.mistakes) {
    // This one costs time, but never changes the answer.
    if (name === "no-visited-set") continue;
    const wrong = new Search(wrongSearch(record, name));
    try {
      while (wrong.advance(STEP_MILLISECONDS)) yield;
      results.push({ mistake: name, result: wrong.result });
    } finally {
      wrong.free();
    }
  }
  return results;
}

const describeMistake = (t: Translate, mistake: NonNullable<KnownResult["mistake"]>): string =>
  `${t(mistake)}. ${t(`why-${mistake}`)}`;

/** Each known way to get this count. None of them need be the reader's. */
function causesOf(t: Translate, count: number, measure: Measure, results: KnownResult[]): string[] {
  const right = results[0].result[measure];
  return results.flatMap(({ mistake, result: { [measure]: given } }) => {
    // A mistake that changes nothing here explains nothing.
    if (given === null || (mistake && given === right)) return [];
    const miscount = count - given;
    // −1 stands for no route, and is not miscounted.
    if (miscount !== 0 && (Math.abs(miscount) !== 1 || given < 0 || count < 0)) return [];
    const offByOne = miscount ? t(miscount > 0 ? "oneTooMany" : "oneTooFew") : "";
    return t("possibleCause", `${mistake ? describeMistake(t, mistake) : ""} ${offByOne}`.trim());
  });
}

function explainCount({ t, descriptor }: Snapshot, count: number, results: KnownResult[], named?: Measure): string[] {
  const right = results[0].result;
  const possible: Measure[] = named ? [named] : ["steps", "longest"];
  const asked: Measure[] = descriptor.asksLongest ? possible : ["steps"];
  const measures = asked.filter((measure) => right[measure] !== null);
  const about = (measure: Measure, sentence: string): string =>
    descriptor.asksLongest ? `${t(`takenAs-${measure}`)} ${sentence}` : sentence;
  if (!measures.length) return [t("longestUnknown")];

  const answered = measures.filter((measure) => right[measure] === count);
  if (answered.length) return answered.map((measure) => about(measure, t("printedRight")));
  const causes = measures.flatMap((measure) =>
    causesOf(t, count, measure, results).map((cause) => about(measure, cause)),
  );
  const caveats = measures.length < asked.length ? [t("longestUnknown")] : [];
  if (causes.length) return [...causes, ...caveats];
  const unfinished = results.flatMap(({ mistake, result }) =>
    mistake && result.status === "limit" ? t("mistakeUnfinished", t(mistake)) : [],
  );
  const unknown =
    measures.length > 1 ? `${t("takenAs-either")} ${t("printedUnknown")}` : about(measures[0], t("printedUnknown"));
  return [unknown, ...unfinished, ...caveats];
}

function knownResultsOf(snapshot: Snapshot, record: SearchRecord): KnownResult[] | undefined {
  return whyUnjudged(snapshot, record)
    ? undefined
    : snapshot.loader.compute("mistakes", () => runMistakes(snapshot, record));
}

/** Any shortest route is right, and not only the search's own. */
export function explainPrintedRoute(
  snapshot: Snapshot,
  record: SearchRecord,
  { steps, trail }: PrintedRoute,
): string[] {
  const { t, descriptor } = snapshot;
  const verdict = explainRoute(snapshot, record, steps, trail);
  const isRoute = trail.arrived && trail.moves.length === steps.length;
  if (whyUnjudged(snapshot, record)) return verdict;
  if (isRoute && steps.length === shortestSteps(snapshot, record)) {
    return [`${t("shortestRoute", t("steps", steps.length))} ${t("printedRight")}`];
  }
  if (isRoute && descriptor.asksLongest && steps.length === record.result.longest) {
    return [t("longestRoute", t("steps", steps.length))];
  }
  const causes = knownResultsOf(snapshot, record)?.flatMap(({ mistake, result }) =>
    mistake && result.moves?.join() === steps.join() ? t("possibleCause", describeMistake(t, mistake)) : [],
  );
  return [...new Set([...verdict, ...(causes ?? [snapshot.pending])])];
}

export function explainPrintedCount(
  snapshot: Snapshot,
  record: SearchRecord,
  count: number,
  printed: string,
): string[] {
  const { t } = snapshot;
  const results = knownResultsOf(snapshot, record);
  const reading = printed.trim() === String(count) ? [] : [t("readAs", count)];
  const shortest = shortestSteps(snapshot, record);
  const minusOne = shortest !== undefined && snapshot.descriptor.words.explainMinusOne?.(t, record, shortest);
  if (minusOne && count === -1) return [...reading, `${t("printedRight")} ${minusOne}`];
  if (minusOne && count === shortest) return [...reading, minusOne];
  // The right answer can be told before the layers are there. The cause of a wrong one cannot.
  if (!results && count === snapshot.ahead.steps) return [...reading, t("printedRight")];
  if (!results) return [whyUnjudged(snapshot, record) ?? snapshot.pending];
  const isOtherPart = count === snapshot.ahead.otherPart?.steps && count !== shortest;
  if (isOtherPart) return [...reading, `${t("printedOtherPart")} ${otherAnswer(snapshot)}`];
  return [...reading, ...explainCount(snapshot, count, results, measureNamedIn(printed))];
}
