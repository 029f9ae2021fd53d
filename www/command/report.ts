// The result of a check, for a terminal and as JSON.
import { expectedOf } from "../check/answers.js";
import { explainReplay } from "../check/explain-finding.js";
import { explainResult, lineOf } from "../check/explain-result.js";
import { explainHalt, type Wording } from "../check/explain-run.js";
import type { Attempt, CheckResult } from "../check/result.js";
import { textOf } from "../check/ways.js";
import { keepStart } from "../i18n/abridge.js";
import { formatter } from "../i18n/format.js";
import { page } from "../i18n/languages/en.js";
import { translator } from "../i18n/translate.js";

export const WORDING: Wording = { say: formatter("en", page), t: translator("en") };

const MOST_LINES_SHOWN = 10;
const LONGEST_LINE = 200;

/** A program's own text must not steer the terminal. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (sign) => (sign === "\r" ? "" : "\ufffd"));

/** As a script reads it, or as LeetCode's field for a test case takes it. */
function toPaste({ way, trial: { input } }: Attempt): string {
  if (way.kind === "script" || "passcode" in input || way.judge.name !== "usual")
    return textOf(input, way.kind === "script" ? way : {});
  return "target" in input ? `${JSON.stringify(input.deadends)}\n"${input.target}"` : JSON.stringify(input);
}

const findingOf = ({ failure, replay }: CheckResult): string | undefined =>
  failure && replay && explainReplay(WORDING.t, replay);

/** A program that gives no answer may have said why. */
function lastPrinted({ cause, failure, printedLast }: CheckResult): string {
  const isSilent = failure?.outcome.kind === "returned" && failure.answer === undefined;
  const printed = isSilent ? failure.printed : cause?.kind === "noAnswer" ? printedLast : undefined;
  const lines = printed?.text.trimEnd().split("\n") ?? [];
  if (!lines.join("")) return "";
  const title =
    lines.length > MOST_LINES_SHOWN ? `Of what it printed, the first ${MOST_LINES_SHOWN} lines:` : "It printed:";
  return [title, ...lines.slice(0, MOST_LINES_SHOWN).map((line) => keepStart(line, LONGEST_LINE))].join("\n");
}

export function toText(result: CheckResult): string {
  const { verdict, puzzle, failure } = result;
  const [headline, ...details] = explainResult(WORDING, result);
  const input = failure && `The input:\n${toPaste(failure)}`;
  // An error or a stop comes before the finding, and may hold it already.
  const halt = failure && failure.outcome.kind !== "returned" ? details.shift() : "";
  const finding = findingOf(result) ?? "";
  const isSaid = [headline, halt, ...details].join().includes(finding);
  const paragraphs = [
    `${verdict} (${puzzle})`,
    headline,
    halt,
    input,
    isSaid ? "" : finding,
    ...details,
    lastPrinted(result),
  ];
  return printable(paragraphs.filter(Boolean).join("\n\n"));
}

/** The report of the public `check`, with one of the four verdicts as its status. */
export function toReport(result: CheckResult): object {
  const { verdict, puzzle, failure, tried, notes } = result;
  const message = explainResult(WORDING, result).join(" ");
  if (!failure) return { status: verdict, puzzle, tried, notes, message };
  const { trial, question, outcome, answer = null } = failure;
  const given =
    outcome.kind === "returned" ? { got: answer } : { error: explainHalt(WORDING.say, outcome, failure.milliseconds) };
  const found = {
    input: trial.input,
    expected: expectedOf(question, trial),
    ...given,
    finding: findingOf(result) ?? null,
  };
  return { status: verdict, puzzle, ...found, line: lineOf(result) ?? null, tried, notes, message };
}
