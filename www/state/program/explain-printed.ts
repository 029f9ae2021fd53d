// What a figure says of the text that a reader's program printed: how it was read, and what follows from it.

import { explainLayout, explainReplay } from "../../check/explain-finding.js";
import { MOST_CHARACTERS, MOST_LINES, type PrintedRoute, type PrintedStates } from "../../check/printed/read.js";
import type { PrintedSizes } from "../../check/printed/sizes.js";
import type { SearchRecord } from "../../engine/record.js";
import { keepStart } from "../../i18n/abridge.js";
import { whyUnjudged } from "../judge-route.js";
import { spellMoves } from "../sentences.js";
import type { Snapshot } from "../snapshot.js";
import type { PrintedField, ProgramSearch } from "./comparison.js";
import { explainPrintedCount, explainPrintedRoute } from "./explain-answer.js";

const LONGEST_QUOTE = 20;
const MOST_MOVES_QUOTED = 12;

function explainSizes(
  snapshot: Snapshot,
  record: SearchRecord,
  { sizes, lacksStart, endsEmpty }: PrintedSizes,
): string[] {
  const { t, descriptor } = snapshot;
  const reading = `${t("readAsSizes", Number(lacksStart))} ${endsEmpty ? t("finalZero") : ""}`.trim();
  if (descriptor.reduction) return [reading, `${t(descriptor.reduction)} ${t("sizesUncompared")}`];
  // A search that has stopped early does not know the later layers.
  const known = record.ranOut ? sizes : sizes.slice(0, record.layerCount);
  // A program may stop in the goal's layer, or keep the goal out of it.
  const goalDepth = record.firstGoal?.depth ?? Infinity;
  const mayBeShort = (depth: number): boolean => depth >= goalDepth && depth === sizes.length - 1;
  const depth = known.findIndex((size, depth) => size !== record.size(depth));
  if (depth >= 0) {
    const isShort = mayBeShort(depth) && sizes[depth] < record.size(depth);
    return [reading, t(isShort ? "sizesShortAtGoal" : "sizeDiffers", depth, sizes[depth], record.size(depth))];
  }
  const agree = t("sizesAgree", known.length, record.layerCount);
  const rest = sizes.length - known.length;
  if (rest) return [reading, `${agree} ${t(record.done ? "sizesBeyond" : "sizesAhead", rest)}`];
  const endsEarly = endsEmpty && sizes.length < Math.min(goalDepth, record.layerCount);
  return [reading, endsEarly ? t("sizeDiffers", sizes.length, 0, record.size(sizes.length)) : agree];
}

function explainRoute(snapshot: Snapshot, record: SearchRecord, route: PrintedRoute): string[] {
  const { t } = snapshot;
  const { steps, layout, isCut, isReversed } = route;
  const reading = layout
    ? t(isReversed ? "readAsReversed" : "readAsRoute", explainLayout(t, layout))
    : t("readAsMoves", spellMoves(snapshot, steps, MOST_MOVES_QUOTED));
  return [isCut ? `${reading} ${t("upToEllipsis")}` : reading, ...explainPrintedRoute(snapshot, record, route)];
}

function explainStates(
  snapshot: Snapshot,
  record: SearchRecord,
  { states }: PrintedStates,
  search?: ProgramSearch,
): string[] {
  const { t, mistake } = snapshot;
  if (!search) return [whyUnjudged(snapshot, record) ?? (record.hasAnswer ? snapshot.pending : t("answerUnknown"))];
  const { report, answer } = search;
  const skipped = states[report.unread[0]];
  const reading = [
    t("readAsStates", report.shown, explainLayout(t, report.layout)),
    report.lacksKeys && t("keysFilledIn"),
    skipped && t("linesLeftOut", report.unread.length, String(skipped.line), keepStart(skipped.text, LONGEST_QUOTE)),
    answer === undefined ? t("addAnswer") : t("readAnswer", keepStart(answer, LONGEST_QUOTE)),
    mistake && t("notDrawnBesideMistake"),
  ];
  return [reading.filter(Boolean).join(" "), explainReplay(t, search)];
}

export function explainPrinted(
  snapshot: Snapshot,
  record: SearchRecord,
  { text, printed, search }: PrintedField,
): string[] {
  const { t, loader } = snapshot;
  if (!printed) return [];
  if (loader.error) return [t("inputFirst")];
  switch (printed.kind) {
    case "count":
      return explainPrintedCount(snapshot, record, printed.count, text);
    case "route":
      return explainRoute(snapshot, record, printed);
    case "sizes":
      return explainSizes(snapshot, record, printed);
    case "states":
      return explainStates(snapshot, record, printed, search);
    case "tooLong":
      return [t("printedTooLong", MOST_LINES, MOST_CHARACTERS)];
    case "unreadable": {
      const { why, word } = printed;
      const unknownMove = word && t("unreadStep", keepStart(word, LONGEST_QUOTE), record.moves.join(" "));
      const expected = t(snapshot.descriptor.printLine ? "whatIsRead" : "whatIsReadOfRobots");
      return [`${t("cannotRead")} ${unknownMove ?? (why ? t(why) : expected)}`];
    }
  }
}
