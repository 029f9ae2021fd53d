// What a figure says of the reader's own search.
import type { Finding, Reading, Sight } from "../../engine/trace.js";
import { keepEnd } from "../../i18n/abridge.js";
import type { SearchContext } from "../search-context.js";
import type { YourSearch } from "./follower.js";

type Speaker = Pick<SearchContext, "t" | "descriptor">;

const LONGEST_PLACE = 34;

const spellKeys = ({ t }: Speaker, keys: string): string =>
  t(keys.length > 1 ? "theKeys" : "theKey", [...keys].join(" "));

function spellPlace({ t, descriptor }: Speaker, { place }: Sight): string {
  const short = keepEnd(place, LONGEST_PLACE);
  return descriptor.words.spellPlace?.(t, short) ?? short;
}

function spellSight(context: Speaker, sight: Sight): string {
  const place = spellPlace(context, sight);
  return sight.keys ? context.t("withKeys", place, spellKeys(context, sight.keys)) : place;
}

function faultSentence(context: Speaker, { fault, state, depth }: Finding): string {
  const { t } = context;
  const [place, sight] = [spellPlace(context, state), spellSight(context, state)];
  switch (fault.kind) {
    case "takes":
    case "goesOn":
    case "endsOn":
    case "mayEndOn":
      return t(`fault-${fault.kind}`, place, t(`bar-${fault.bar}`));
    case "gains":
    case "loses":
    case "leavesKey":
      return t(`fault-${fault.kind}`, place, spellKeys(context, fault.keys));
    case "leaps":
      return fault.from ? t("fault-leapsFrom", place, spellPlace(context, fault.from)) : t("fault-leaps", place);
    case "repeats":
      return t("fault-repeats", sight, t("ordinals").split(" ")[fault.times - 2] ?? String(fault.times));
    case "misses":
      return t(fault.isReturn ? "fault-neverReturns" : "fault-misses", sight, spellSight(context, fault.from));
    case "late":
      return t("fault-late", sight, spellSight(context, fault.from), t("steps", fault.steps), fault.due);
    case "overlooksGoal":
      return t("fault-overlooksGoal", sight, spellSight(context, fault.from));
    case "passesGoal":
      return t("fault-passesGoal", sight, depth);
    case "stopsShort":
      return t("fault-stopsShort", sight);
    case "keysOutsideState":
      return t("fault-keysOutsideState");
    case "miscounts":
      return t(
        fault.meetsGoal ? "fault-miscounts" : "fault-miscountsOrGoal",
        t(fault.isWhole ? "statesAgree" : "routeAgrees"),
      );
  }
}

function whereFound({ t }: SearchContext, { printed }: YourSearch, { line, fault }: Finding): string {
  if (line === null) return "";
  const isAboutParent = ["misses", "late", "overlooksGoal"].includes(fault.kind);
  if (!printed) return t(isAboutParent ? "parentAtLine" : "atLine", String(line));
  return t(isAboutParent ? "parentAtPrintedLine" : "atPrintedLine", String(printed.states[line].line));
}

/** Why nothing is named. */
function noFinding({ t }: Speaker, { report, ending, isAdvancing }: YourSearch): string {
  if (ending === "right") return t("answerIsRight");
  if (!report.shown) return t("noStateTaken");
  if (report.lacksKeys) return t("keysNeeded");
  return ending === "stopped" ? t(isAdvancing ? "onlySlow" : "stalled", report.shown) : t("nothingImpossible");
}

export const explainFault = (speaker: Speaker, search: YourSearch): string =>
  search.report.finding ? faultSentence(speaker, search.report.finding) : noFinding(speaker, search);

/** Where the answer is not known, what is said depends on it. */
function accuse(context: SearchContext, search: YourSearch, finding: Finding): string[] {
  const { t } = context;
  const { fault } = finding;
  const isUnknown = search.ending === "unknown";
  if (isUnknown && fault.kind === "miscounts")
    return [t("agreesUnanswered", t(fault.isWhole ? "statesAgree" : "routeAgrees"))];
  const conditions = [
    ...(search.report.fitsSwapped ? [t("fitsSwapped")] : []),
    ...(isUnknown ? [t("ifAnswerIsWrong")] : []),
  ];
  return [...conditions, faultSentence(context, finding), whereFound(context, search, finding)];
}

/** Only a wrong answer starts an accusation. */
export function explainYourSearch(context: SearchContext, search: YourSearch): string {
  const { t } = context;
  const { report, ending, isCut } = search;
  const { finding, order } = report;
  const sentences = [
    report.variant === "reversed" && t("worksBackwards"),
    order !== "layers" && !report.lacksKeys && t(`order-${order}`),
    ...(finding ? accuse(context, search, finding) : [noFinding(context, search)]),
    isCut && ending !== "stopped" && t("onlyBeginning", report.shown),
    report.hasMoreMissing && t("someMissingMarked"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Which part of a line was taken for what. */
export function explainLayout({ t }: SearchContext, { layout }: Pick<Reading, "layout">): string {
  if (layout.kind !== "cell") return t(`layout-${layout.kind}`);
  const { row, col, keys, keysAt, countsFromOne } = layout;
  const cell =
    col === null ? t("layout-number", row + 1) : t(countsFromOne ? "layout-fromOne" : "layout-cell", row + 1, col + 1);
  return keys ? `${cell}; ${t(`field-${keys}`, keysAt + 1)}` : cell;
}
