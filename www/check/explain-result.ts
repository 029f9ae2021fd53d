// Puts the result of a check into sentences.
import type { JudgeInput } from "../engine/check.js";
import { keepStart } from "../i18n/abridge.js";
import type { Formatter } from "../i18n/format.js";
import type { page } from "../i18n/languages/en.js";
import type { Translate } from "../i18n/translate.js";
import type { Language, Outcome } from "../runners/protocol.js";
import type { CheckedPuzzle } from "../types.js";
import { explainFault } from "./explain-finding.js";
import { PROBLEMS } from "./problems.js";
import { expectedOf } from "./questions.js";
import { type Attempt, type Cause, type CheckResult, printsItsAnswer } from "./result.js";
import { TOP_LEVEL_MILLISECONDS } from "./runner.js";

type Say = Formatter<keyof typeof page>;

/** The sentences of one language. Those on verdicts are in its `page` table, and those on faults in the figure's. */
export interface Wording {
  say: Say;
  t: Translate;
}

export const LANGUAGE_NAMES: Record<Language, string> = { javascript: "JavaScript", python: "Python" };

export const dialectName = (say: Say, language: Language, isOld?: boolean): string =>
  language === "python" ? `Python ${isOld ? 2 : 3}` : say("withQueues", isOld ? 5 : 6);

const LONGEST_VALUE = 60;
const LONGEST_MESSAGE = 300;
const LONGEST_INPUT = 60;
const IMPOSSIBLE_STATE_FAULTS = ["takes", "goesOn", "gains", "loses", "leaps"];

/** As the judge writes it, unless that is too long to read. */
function spellInput(say: Say, input: JudgeInput): string {
  if (Array.isArray(input)) {
    const rows = JSON.stringify(input);
    return rows.length > LONGEST_INPUT ? say("largeMaze", input.length, input[0].length) : rows;
  }
  if ("passcode" in input) return `"${keepStart(input.passcode, LONGEST_INPUT)}"`;
  const { target, deadends } = input;
  const codes = JSON.stringify(deadends);
  return codes.length > LONGEST_INPUT
    ? say("largeLock", target, deadends.length)
    : `target "${target}", deadends ${codes}`;
}

/** An exception, or why the program was stopped. */
function explainHalt(say: Say, outcome: Outcome, milliseconds = TOP_LEVEL_MILLISECONDS): string {
  if (outcome.kind === "returned") return "";
  const line = String(outcome.line);
  if (outcome.kind !== "stopped") {
    const message = keepStart(outcome.message, LONGEST_MESSAGE);
    return outcome.line ? say("errorAtLine", line, message) : message;
  }
  return `${say(`stopped-${outcome.why}`, milliseconds / 1000)} ${outcome.line ? say("wasAtLine", line) : ""}`.trim();
}

/** Such as "yours gives 5, the answer is 10". */
function compare(say: Say, { outcome, answer, question, trial }: Attempt): string {
  const expected = String(expectedOf(question, trial));
  if (outcome.kind !== "returned") return say(outcome.kind === "stopped" ? "yoursIsStopped" : "yoursThrows", expected);
  const isOfItsKind = typeof answer === (question.asked === "path" ? "string" : "number") && answer !== "";
  return say("yoursGives", keepStart(isOfItsKind ? String(answer) : outcome.shown, LONGEST_VALUE), expected);
}

export const callOf = (puzzle: CheckedPuzzle, name = PROBLEMS[puzzle].name ?? "solve"): string =>
  `${name}(${PROBLEMS[puzzle].parameters.join(", ")})`;

/** Why the search is not drawn. A `visit` line is suggested only for a search whose states could not be read. */
function explainTraceError(say: Say, { puzzle, source, traceError, failure }: CheckResult): string {
  if (!traceError || !failure) return "";
  const isSearching = failure.outcome.kind === "stopped" || failure.answer !== undefined;
  const helps = traceError === "visitUnread" || (traceError === "noStates" && isSearching);
  // Many programs have a `visit` of their own.
  const isTaken = traceError !== "visitUnread" && /\bvisit\b/.test(source);
  const line = `${isTaken ? "bfs_visit" : "visit"}(${PROBLEMS[puzzle].visitArguments})`;
  return `${say(`search-${traceError}`)} ${helps ? say("addVisit", line) : ""}`.trim();
}

/** How the program was run, and which questions it was taken to answer. */
function explainRun(say: Say, { puzzle, language, isOld, solver, failure, topLevel }: CheckResult): string {
  if (!language || !solver) return "";
  const questions = failure ? [failure.question] : solver.questions;
  return [
    say("ranAs", isOld ? dialectName(say, language, isOld) : LANGUAGE_NAMES[language], callOf(puzzle, solver.name)),
    ...questions.flatMap(({ asked }) => (asked === "steps" ? [] : say(`asked-${asked}`))),
    ...(topLevel ? [say("topLevelLeftOut", explainHalt(say, topLevel))] : []),
  ].join(" ");
}

/** A name is most likely undefined because the top level failed before it could define it. */
const haltOf = (outcome: Outcome, { topLevel }: CheckResult): Outcome =>
  outcome.kind === "unrunnable" && outcome.why === "name" && topLevel?.kind === "unrunnable" ? topLevel : outcome;

function explainCause(say: Say, cause: Cause, result: CheckResult): string[] {
  const { puzzle, language = "javascript", isOld, solver, others } = result;
  switch (cause.kind) {
    case "halted": {
      const outcome = haltOf(cause.outcome, result);
      if (outcome.kind !== "unrunnable") return [say("topLevelFailed"), explainHalt(say, outcome)];
      if (outcome.why === "syntax") return [explainHalt(say, outcome), say("readAsLanguage", LANGUAGE_NAMES[language])];
      return [say(`lacks-${outcome.why}`, callOf(puzzle)), explainHalt(say, outcome)];
    }
    case "beyondRunner":
      return [say(`beyond-${cause.why}`, say(cause.isOwn ? "onYourInput" : "onOtherInput"))];
    case "dialect":
      return [say("dialect", dialectName(say, language, isOld), dialectName(say, language, !isOld))];
    case "tooLong":
      return [say("tooLong", cause.most)];
    case "otherLanguage":
      return [say("otherLanguage", cause.name)];
    case "otherPuzzle":
      return [say("otherPuzzle", PROBLEMS[cause.puzzle].name ?? "", say(cause.puzzle))];
    case "noRunner":
      return [say("noRunner", cause.reason)];
    case "ownOutside":
      return [say(`outside-${puzzle}`)];
    case "unprovenSolver":
      return [say(cause.kind, callOf(puzzle, others[0]))];
    default:
      return [say(cause.kind, callOf(puzzle, solver?.name))];
  }
}

/** What the replay tells of a program that had to be stopped: that it left the puzzle, or that it is only slow. */
function explainStop({ say, t }: Wording, { replay }: CheckResult): { before?: string; after?: string } {
  const { finding, lacksKeys } = replay?.report ?? {};
  if (replay && finding && IMPOSSIBLE_STATE_FAULTS.includes(finding.fault.kind))
    return { before: explainFault(t, replay) };
  const isOnlySlow = replay?.isAdvancing && !finding && !lacksKeys;
  return { after: isOnlySlow ? explainFault(t, replay) : say("mayBeEndless") };
}

function explainFailure(wording: Wording, failure: Attempt, result: CheckResult, offersUndo: boolean): string[] {
  const { say } = wording;
  const { own, tried, isCutShort, cause } = result;
  const { outcome, trial, milliseconds } = failure;
  const { before = "", after = "" } = outcome.kind === "stopped" ? explainStop(wording, result) : {};
  const onOwn = !own || own === failure ? "" : own.isRight ? say("ownIsRight") : say("ownFails", compare(say, own));
  return [
    before,
    say("failsOn", spellInput(say, trial.input), compare(say, failure)),
    `${explainHalt(say, outcome, milliseconds)} ${after}`.trim(),
    printsItsAnswer(failure) ? say("printsItsAnswer") : "",
    failure.dependsOnEarlierCalls ? say("dependsOnEarlierCalls") : "",
    [
      say(isCutShort ? "smallestSoFar" : "smallest", tried),
      onOwn,
      ...(cause ? explainCause(say, cause, result) : []),
      offersUndo && own !== failure ? say("undoLeadsBack") : "",
    ].join(" "),
    explainTraceError(say, result),
  ];
}

/** The first paragraph is the headline. `offersUndo` is for a page that has put the failing input on show. */
export function explainResult(wording: Wording, result: CheckResult, offersUndo = false): string[] {
  const { say } = wording;
  const { failure, cause, tried } = result;
  const run = explainRun(say, result);
  if (failure) return [...explainFailure(wording, failure, result, offersUndo), run].filter(Boolean);
  if (!cause) return [say("passed", tried), run];
  const ranOn = tried ? [say("unjudgedAfter", tried), run] : [];
  return [...explainCause(say, cause, result), ...ranOn];
}

/** The line at which the search went wrong, or else the one that an error names. */
export function lineOf(result: CheckResult): number | undefined {
  const { failure, cause, replay } = result;
  const outcome = failure?.outcome ?? (cause?.kind === "halted" ? haltOf(cause.outcome, result) : undefined);
  return replay?.report.finding?.line ?? (outcome && "line" in outcome ? outcome.line : undefined);
}
