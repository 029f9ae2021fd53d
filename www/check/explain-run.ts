// Says how a program is being or was run, and which of its values were taken for its answers.
import type { Judge } from "../engine/judge.js";
import { keepStart } from "../i18n/abridge.js";
import type { Formatter } from "../i18n/format.js";
import type { page } from "../i18n/languages/en.js";
import type { Translate } from "../i18n/translate.js";
import type { Outcome } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import type { Question } from "./answers.js";
import { paragraph } from "./explain-finding.js";
import { PROBLEMS } from "./problems.js";
import { isSecondPart } from "./questions.js";
import type { CheckStage } from "./request.js";
import type { CheckResult } from "./result.js";
import { TOP_LEVEL_MILLISECONDS } from "./runner.js";
import type { ProgramLanguage } from "./source.js";
import { CELLS } from "./values.js";
import { isPrinting, type Way } from "./ways.js";

export type Say = Formatter<keyof typeof page>;

/** The sentences of one language. Those on verdicts are in its `page` table, and those on faults in the figure's. */
export interface Wording {
  say: Say;
  t: Translate;
}

const LONGEST_MESSAGE = 300;

export const LANGUAGE_NAMES = { javascript: "JavaScript", python: "Python", cpp: "C++", java: "Java" };

export const dialectName = (say: Say, language: ProgramLanguage, isOld?: boolean): string =>
  language === "python" ? `Python ${isOld ? 2 : 3}` : say("withQueues", isOld ? 5 : 6);

export function languageName(say: Say, { language = "command", isOld, hasTypes }: CheckResult): string {
  if (language === "command") return "";
  return isOld ? dialectName(say, language, isOld) : hasTypes ? "TypeScript" : LANGUAGE_NAMES[language];
}

export function explainStage(say: Say, at: CheckStage): string {
  if (at.stage === "watching") return say(at.stage);
  return at.stage === "trying" ? say(at.stage, at.tried + 1, at.planned) : say(at.stage, at.tried);
}

export function callOf(puzzle: CheckedPuzzle, way?: Way): string {
  const { name = PROBLEMS[puzzle].name ?? "solve", hasEnds = false } = way?.kind === "function" ? way : {};
  return `${name}(${[...PROBLEMS[puzzle].parameters, ...(hasEnds ? ["start", "end"] : [])].join(", ")})`;
}

/** An exception, or why the program was stopped. */
export function explainHalt(say: Say, outcome: Outcome, milliseconds = TOP_LEVEL_MILLISECONDS): string {
  if (outcome.kind === "returned") return "";
  const line = String(outcome.line);
  if (outcome.kind !== "stopped") {
    const message = keepStart(outcome.message, LONGEST_MESSAGE);
    return outcome.line ? say("errorAtLine", line, message) : message;
  }
  return `${say(`stopped-${outcome.why}`, milliseconds / 1000)} ${outcome.line ? say("wasAtLine", line) : ""}`.trim();
}

function explainJudge(say: Say, { name, signs, keys }: Judge): string {
  if (!signs) return name === "advent" || name === "quadrants" || name === "alphabet" ? say(`judge-${name}`) : "";
  if (signs["@"] === signs["."])
    return say(name === "corners" ? "judge-corners" : "judge-unmarked", signs["."], signs["#"]);
  const walls = name === "walledExit" ? ` ${say("judge-walled")}` : "";
  return say(keys ? "judge-keys" : "judge-plain", signs["@"], signs["^"], signs["#"]) + walls;
}

const INPUT_WORDS = {
  javascript: "asStandardInput",
  python: "asStandardInput",
  cpp: "asCompiledInput",
  java: "asCompiledInput",
  command: "asCommandInput",
} as const;

/** What the program was given, and how. */
export function explainWay(say: Say, way: Way, { language = "command" }: CheckResult): string {
  const judge = explainJudge(say, way.judge);
  if (way.kind === "function") return paragraph(judge, way.grid && say(`grid-${way.grid}`));
  const { constants, sizeGap, isSpaced, hasArgument } = way;
  const place = constants
    ? say("inPlaceOf", constants.map((word) => `"${word}"`).join(", "))
    : say(INPUT_WORDS[language]);
  return paragraph(
    place,
    sizeGap && say("afterItsSize"),
    isSpaced && say("spacedCells"),
    hasArgument && say("withArgument"),
    judge,
    way.split && say(`split-${way.split}`),
  );
}

function explainQuestion(say: Say, { asked, slot }: Question, way: Way): string {
  if (!slot) return "";
  const { isPath, label, at } = slot;
  if (label === CELLS) return say("printedAs", say(`asked-${asked}`), say("listOfCells"));
  if (!isPrinting(way)) return say("returnedAs", say(`asked-${asked}`));
  const kind = isPath ? "path" : "number";
  const place = at < -1 ? say(`${kind}FromEnd`, -at) : say(at ? `last-${kind}` : `first-${kind}`);
  const value = label === undefined ? place : say(label ? "afterLabel" : "atLineStart", place, label);
  return say("printedAs", say(`asked-${asked}`), value);
}

export function explainRun(say: Say, result: CheckResult): string {
  const { puzzle, solvers, failure, topLevel } = result;
  const language = languageName(say, result);
  const runs = (failure ? solvers.slice(-1) : solvers).flatMap(({ way, questions }) => [
    way.kind === "function" ? say("ranAs", language, callOf(puzzle, way)) : language && say("ranAsScript", language),
    explainWay(say, way, result),
    ...questions.map((question) => explainQuestion(say, question, way)),
  ]);
  const isOfAdvent = solvers.some(
    ({ way }) => way.kind === "script" && (puzzle === "vault" || (!way.sizeGap && puzzle === "maze")),
  );
  const parts = new Set(solvers.flatMap(({ questions }) => questions.map(isSecondPart)));
  return paragraph(
    ...runs,
    isOfAdvent && !failure && !result.cause && parts.size === 1 && say("onePartOnly"),
    topLevel && result.cause?.kind !== "halted" && say("topLevelLeftOut", explainHalt(say, topLevel)),
  );
}
