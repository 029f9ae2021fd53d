// Finds the bug in a reader's program from the answer that it printed.
import type { SearchRecord } from "../engine/record.js";
import { type Job, STEP_MILLISECONDS } from "../engine/scheduler.js";
import { Search } from "../engine/search.js";
import type { Translate } from "../i18n/translate.js";
import type { Options, Result } from "../types.js";
import type { Descriptor } from "./descriptor.js";
import { wrongSearch } from "./loader.js";

/** What one program gives. The right one has no mistake. */
export interface Outcome {
  mistake?: Options["mistake"];
  result: Readonly<Result>;
}

/** The right program's outcome, then each wrong one's. */
export function* runMistakes(record: SearchRecord, { mistakes }: Descriptor): Job<Outcome[]> {
  const outcomes: Outcome[] = [{ result: record.result }];
  for (const { name } of mistakes) {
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

/** A number is a count of steps, of the shortest route or of the longest. Letters are a route. */
function wouldPrint({ steps, longest, moves }: Readonly<Result>, miscount: number, text: string): boolean {
  if (!/^-?\d+$/.test(text)) return miscount === 0 && moves?.join("") === text;
  const counts = [steps, longest].filter((count) => count !== null);
  // −1 stands for no route, and is not miscounted.
  return counts.some((count) => count + miscount === Number(text) && (count >= 0 || miscount === 0));
}

export function explainAnswer(t: Translate, printed: string, outcomes: Outcome[]): string[] {
  const text = printed
    .replace(/[\s"',.]/g, "")
    .replace("−", "-")
    .toUpperCase();
  const right = outcomes[0].result;
  if (wouldPrint(right, 0, text)) return [t("printedRight")];
  const causes: string[] = [];
  for (const { mistake, result } of outcomes) {
    for (const miscount of [0, 1, -1]) {
      // A mistake that changes nothing here explains nothing.
      if (!wouldPrint(result, miscount, text) || (mistake && wouldPrint(right, miscount, text))) continue;
      const bug = mistake ? `${t(mistake)}: ${t(`why-${mistake}`)}` : "";
      const offByOne = miscount ? t(miscount > 0 ? "oneTooMany" : "oneTooFew") : "";
      causes.push(`${bug} ${offByOne}`.trim());
    }
  }
  return causes.length ? causes : [t("printedUnknown")];
}
