// Puts the result of a check into sentences.
import type { Given, JudgeInput } from "../engine/check.js";
import { hasQuadrants } from "../engine/judge.js";
import { keepStart } from "../i18n/abridge.js";
import type { Outcome } from "../runners/protocol.js";
import { expectedOf } from "./answers.js";
import { explainFault, paragraph } from "./explain-finding.js";
import {
  callOf,
  dialectName,
  explainHalt,
  explainRun,
  explainWay,
  languageName,
  type Say,
  type Wording,
} from "./explain-run.js";
import { PROBLEMS } from "./problems.js";
import { isSecondPart } from "./questions.js";
import { type Attempt, type Cause, type CheckResult, type Probe, printsItsAnswer } from "./result.js";
import { PROBE_MILLISECONDS } from "./runner.js";
import { endsOf, isPrinting, type Way } from "./ways.js";

const LONGEST_VALUE = 60;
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

function spellGiven(say: Say, way: Way, { input, exact }: Given): string {
  if (way.kind === "script" || !way.hasEnds) return spellInput(say, input);
  return say("fromTo", spellInput(say, input), ...endsOf(exact).map((cell) => `(${cell.join(", ")})`));
}

/** Such as "yours gives 5, the answer is 10". */
function compare(say: Say, { way, outcome, answer, question, trial }: Attempt): string {
  const expected = String(expectedOf(question, trial));
  if (outcome.kind !== "returned") return say(outcome.kind === "stopped" ? "yoursIsStopped" : "yoursThrows", expected);
  const isOfItsKind = typeof answer === (question.asked === "path" ? "string" : "number");
  const given = keepStart(isOfItsKind ? String(answer) : outcome.shown, LONGEST_VALUE);
  const isAbsent = isPrinting(way) && answer === undefined;
  const words = isAbsent ? say("yoursPrintsNone", expected) : say("yoursGives", given, expected);
  return isSecondPart(question) ? say("inPartTwo", words) : words;
}

/** Why the search is not drawn. A `visit` line is suggested only for a search whose states could not be read. */
function explainTraceError(say: Say, { puzzle, source, language, traceError, failure }: CheckResult): string {
  if (!traceError || !failure) return "";
  const hasVisit = language === "python" || language === "javascript";
  if (!hasVisit && (traceError === "noStates" || traceError === "noSearch"))
    return say("printStates", PROBLEMS[puzzle].visitArguments);
  const isSearching = failure.outcome.kind === "stopped" || failure.answer !== undefined;
  const helps = traceError === "visitUnread" || (traceError === "noStates" && isSearching);
  // Many programs have a `visit` of their own.
  const isTaken = traceError !== "visitUnread" && /\bvisit\b/.test(source);
  const line = `${isTaken ? "bfs_visit" : "visit"}(${PROBLEMS[puzzle].visitArguments})`;
  return paragraph(say(`search-${traceError}`), helps && say("addVisit", line));
}

/** A name is most likely undefined because the top level failed before it could define it. */
const haltOf = (outcome: Outcome, { topLevel }: CheckResult): Outcome =>
  outcome.kind === "unrunnable" && outcome.why === "name" && topLevel?.kind === "unrunnable" ? topLevel : outcome;

/** One run of a program that gave no answer, for the reader to see what it was given. */
function explainProbe(say: Say, result: CheckResult, probe?: Probe): string[] {
  if (!probe) return [];
  const { way, trial, outcome } = probe;
  const example = say("forExample", spellGiven(say, way, trial), String(trial.expected));
  const isReturned = outcome.kind === "returned" && way.kind === "function";
  const ending = isReturned
    ? say("functionGave", way.name, keepStart(outcome.shown, LONGEST_VALUE))
    : explainHalt(say, outcome, PROBE_MILLISECONDS);
  return [paragraph(explainWay(say, way, result), example, ending)];
}

/** In C++ and Java only LeetCode's functions are called. */
function takesFunction({ puzzle, language }: CheckResult): boolean {
  if (language === "cpp" || language === "java") return Boolean(PROBLEMS[puzzle].name);
  return language !== "command";
}

function explainCause(say: Say, cause: Cause, result: CheckResult): string[] {
  const { puzzle, language = "javascript", isOld, solvers } = result;
  const way = solvers.at(-1)?.way;
  switch (cause.kind) {
    case "halted": {
      const outcome = haltOf(cause.outcome, result);
      if (outcome.kind !== "unrunnable") return [say("topLevelFailed"), explainHalt(say, outcome)];
      if (outcome.why === "syntax")
        return [explainHalt(say, outcome), say("readAsLanguage", languageName(say, result))];
      return [say(`lacks-${outcome.why}`), explainHalt(say, outcome)];
    }
    case "beyondRunner":
      return [say(`beyond-${cause.why}`, say(cause.isOwn ? "onYourInput" : "onOtherInput"))];
    case "dialect":
      return [say("dialect", dialectName(say, language, isOld), dialectName(say, language, !isOld))];
    case "otherPuzzle":
      return [say("otherPuzzle", say(cause.puzzle))];
    case "ownOutside":
      if (way && hasQuadrants(way.judge)) return [say("ownLeftOut")];
      return [say(way && puzzle === "maze" && way.judge.name !== "usual" ? "outside-advent" : `outside-${puzzle}`)];
    case "lateError":
      return [say("lateError"), explainHalt(say, cause.outcome, PROBE_MILLISECONDS)];
    case "noAnswer":
      return [
        takesFunction(result) ? say(cause.kind, callOf(puzzle)) : say("noPrintedAnswer"),
        ...explainProbe(say, result, cause.example),
        ...(puzzle === "exit" ? [say("otherSigns")] : []),
      ];
    case "adventOnly":
      return [say(cause.kind, callOf(puzzle, way))];
    default:
      return ["detail" in cause ? say(cause.kind, cause.detail) : say(cause.kind)];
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
  const { way, outcome, trial, milliseconds } = failure;
  const { before = "", after = "" } = outcome.kind === "stopped" ? explainStop(wording, result) : {};
  const onOwn = !own || own === failure ? "" : own.isRight ? say("ownIsRight") : say("ownFails", compare(say, own));
  return [
    before,
    say("failsOn", spellGiven(say, way, trial), compare(say, failure)),
    paragraph(explainHalt(say, outcome, milliseconds), after),
    printsItsAnswer(failure) ? say("printsItsAnswer") : "",
    failure.dependsOnEarlierCalls ? say("dependsOnEarlierCalls") : "",
    paragraph(
      say(isCutShort ? "smallestSoFar" : "smallest", tried),
      onOwn,
      ...(cause ? explainCause(say, cause, result) : []),
      offersUndo && own !== failure && say("undoLeadsBack"),
    ),
    explainTraceError(say, result),
  ];
}

/** The first paragraph is the headline. `offersUndo` is for a page that has put the failing input on show. */
export function explainResult(wording: Wording, result: CheckResult, offersUndo = false): string[] {
  const { say } = wording;
  const { failure, cause, tried } = result;
  const run = explainRun(say, result);
  if (failure) return [...explainFailure(wording, failure, result, offersUndo), run].filter(Boolean);
  if (!cause) return [say("passed", tried), result.isOwnLeftOut ? say("ownLeftOut") : "", run].filter(Boolean);
  const ranOn = tried ? [say("unjudgedAfter", tried), run] : [];
  return [...explainCause(say, cause, result), ...ranOn];
}

/** The line at which the search went wrong, or else the one that an error names. */
export function lineOf(result: CheckResult): number | undefined {
  const { failure, cause, replay } = result;
  const outcome = failure?.outcome ?? (cause?.kind === "halted" ? haltOf(cause.outcome, result) : undefined);
  return replay?.report.finding?.line ?? (outcome && "line" in outcome ? outcome.line : undefined);
}
