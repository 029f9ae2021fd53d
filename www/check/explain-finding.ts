// Puts into sentences what the replay of a program's search shows: its first fault, and how its states were read.
import type { Finding, Layout, ObservedState } from "../engine/facts.js";
import type { Replay } from "../engine/trace.js";
import { keepEnd } from "../i18n/abridge.js";
import type { Translate } from "../i18n/translate.js";
import type { PrintedStates } from "./printed/read.js";

const LONGEST_PLACE = 34;

/** Joins the sentences that apply. */
export const paragraph = (...sentences: (string | false | undefined)[]): string => sentences.filter(Boolean).join(" ");

const spellKeys = (t: Translate, keys: string): string =>
  t(keys.length > 1 ? "theKeys" : "theKey", [...keys].join(" "));

function spellPlace(t: Translate, layout: Layout, state: ObservedState): string {
  const place = keepEnd(state.place, LONGEST_PLACE);
  if (layout.kind === "cell") return t("cellAt", ...place.replaceAll("-", "−").split(","));
  if (layout.kind === "path") return place ? t("thePath", place) : t("theStart");
  return place;
}

function spellState(t: Translate, layout: Layout, state: ObservedState): string {
  const place = spellPlace(t, layout, state);
  return state.keys ? t("withKeys", place, spellKeys(t, state.keys)) : place;
}

function faultSentence(t: Translate, layout: Layout, { fault, state, depth }: Finding): string {
  const [place, withKeys] = [spellPlace(t, layout, state), spellState(t, layout, state)];
  switch (fault.kind) {
    case "takes":
    case "goesOn":
    case "endsOn":
    case "mayEndOn":
      return t(`fault-${fault.kind}`, place, t(`violation-${fault.violation}`));
    case "gains":
    case "loses":
    case "leavesKey":
      return t(`fault-${fault.kind}`, place, spellKeys(t, fault.keys));
    case "leaps":
      return fault.from ? t("fault-leapsFrom", place, spellPlace(t, layout, fault.from)) : t("fault-leaps", place);
    case "repeats":
      return t("fault-repeats", withKeys, t("ordinals").split(" ")[fault.times - 2] ?? String(fault.times));
    case "misses":
      return t(fault.isReturn ? "fault-neverReturns" : "fault-misses", withKeys, spellState(t, layout, fault.from));
    case "late":
      return t("fault-late", withKeys, spellState(t, layout, fault.from), t("steps", fault.steps), fault.due);
    case "overlooksGoal":
      return t("fault-overlooksGoal", withKeys, spellState(t, layout, fault.from));
    case "passesGoal":
      return t("fault-passesGoal", withKeys, depth);
    case "stopsShort":
      return t("fault-stopsShort", withKeys);
    case "keysOutsideState":
      return t("fault-keysOutsideState");
    case "miscounts":
      return t(
        fault.meetsGoal ? "fault-miscounts" : "fault-miscountsOrGoal",
        t(fault.isWhole ? "statesAgree" : "routeAgrees"),
      );
  }
}

function whereFound(t: Translate, { line, fault }: Finding, printed?: PrintedStates): string {
  if (line === null) return "";
  const isAboutParent = ["misses", "late", "overlooksGoal"].includes(fault.kind);
  if (!printed) return t(isAboutParent ? "parentAtLine" : "atLine", String(line));
  return t(isAboutParent ? "parentAtPrintedLine" : "atPrintedLine", String(printed.states[line].line));
}

/** Why no fault is named. */
function noFinding(t: Translate, { report, ending, isAdvancing }: Replay): string {
  if (ending === "right") return t("answerIsRight");
  if (!report.shown) return t("noStateTaken");
  if (report.lacksKeys) return t("keysNeeded");
  return ending === "stopped" ? t(isAdvancing ? "onlySlow" : "stalled", report.shown) : t("nothingImpossible");
}

/** The one sentence on the fault, or on why none is named. */
export function explainFault(t: Translate, replay: Replay): string {
  const { finding, layout } = replay.report;
  return finding ? faultSentence(t, layout, finding) : noFinding(t, replay);
}

/** The fault and its line. Where the program's answer is not known, the fault holds only if that is wrong. */
function explainFinding(t: Translate, replay: Replay, finding: Finding, printed?: PrintedStates): string {
  const { fault } = finding;
  const isUnknown = replay.ending === "unknown";
  if (isUnknown && fault.kind === "miscounts")
    return t("agreesUnanswered", t(fault.isWhole ? "statesAgree" : "routeAgrees"));
  const condition = paragraph(replay.report.fitsSwapped && t("fitsSwapped"), isUnknown && t("ifAnswerIsWrong"));
  return paragraph(condition, explainFault(t, replay), whereFound(t, finding, printed));
}

/** All that is said of a replay. A search whose answer is right has no finding. */
export function explainReplay(t: Translate, replay: Replay & { printed?: PrintedStates }): string {
  const { report, ending, isCut } = replay;
  const { finding, order } = report;
  return paragraph(
    report.variant === "reversed" && t("worksBackwards"),
    order !== "layers" && !report.lacksKeys && t(`order-${order}`),
    finding ? explainFinding(t, replay, finding, replay.printed) : noFinding(t, replay),
    isCut && ending !== "stopped" && t("onlyBeginning", report.shown),
    report.hasMoreMissing && t("someMissingMarked"),
  );
}

/** Which part of a line was taken for what. */
export function explainLayout(t: Translate, layout: Layout): string {
  if (layout.kind !== "cell") return t(`layout-${layout.kind}`);
  const { row, col, keys, keysAt, countsFromOne } = layout;
  const cell =
    col === null ? t("layout-number", row + 1) : t(countsFromOne ? "layout-fromOne" : "layout-cell", row + 1, col + 1);
  return keys ? `${cell}; ${t(`field-${keys}`, keysAt + 1)}` : cell;
}
