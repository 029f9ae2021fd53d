// What a figure says of any search.
import { type FrontierError, putInWords } from "../engine/error.js";
import { MOST_LISTED_MOVES } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import { isBuiltIn } from "../engine/rules/definitions.js";
import { keepEnd, keepEnds, keepStart } from "../i18n/abridge.js";
import type { Translate } from "../i18n/translate.js";
import type { ProgramSearch } from "./program/comparison.js";
import { hidesAnswerOf, type Snapshot, shownPlaces } from "./snapshot.js";
import { showsPanel } from "./visibility.js";

/** A path is cut to this many characters. A name with coordinates needs all its parts, and those of robots are long. */
const LONGEST_PATH = 34;
const LONGEST_PLACE = 100;
/** The name of the vault's empty path, which is translated. A caller's state of that name is not. */
export const START = "start";

/** A state's name for the reader. A long name keeps its end, which is where paths differ. */
function spellName({ t, descriptor }: Snapshot, name: string): string {
  if (name === START && !descriptor.hasOwnMoves) return t("start");
  return keepEnd(name, name.includes(",") ? LONGEST_PLACE : LONGEST_PATH);
}

/** A state in a sentence. */
export function spellState(snapshot: Snapshot, name: string): string {
  const { t, descriptor, record } = snapshot;
  const located = descriptor.words.spell && record?.locate(name);
  return (record && located && descriptor.words.spell?.(t, record, located.spot)) || spellName(snapshot, name);
}

/** A state in a list of states, or in the field that takes one. */
export function listState(snapshot: Snapshot, name: string): string {
  const { spellBriefly } = snapshot.descriptor.words;
  const located = spellBriefly && snapshot.record?.locate(name);
  return located ? spellBriefly(located.spot) : spellName(snapshot, name);
}

/** The moves of a caller's rules may have blanks in their names. */
export const spellMoves = ({ t, descriptor }: Snapshot, moves: readonly string[], most: number): string =>
  keepEnds(moves, most, (count) => t("more", count), descriptor.hasOwnMoves ? " · " : " ");

/** The words for the moves past the first `listed`. A list of the greatest length may have been cut. */
export const moreMoves = (t: Translate, count: number, listed: number): string =>
  t(count === MOST_LISTED_MOVES ? "moreAtLeast" : "more", count - listed);

export const explainError = (t: Translate, error: FrontierError): string => putInWords(error.remark, t);

/** The puzzle's name, and how its input was read. */
export const caption = ({ t, descriptor }: Snapshot, record: SearchRecord): string =>
  `${isBuiltIn(record.puzzle) ? t(record.puzzle) : record.puzzle}: ${descriptor.words.summary(t, record)}`;

/** Why a search has no more layers for now, unless it has come to its proper end. */
function progress({ t, loader }: Snapshot, { status, visited }: SearchRecord): string {
  if (status === "running") return t(loader.isHalted ? "stopped" : "searching", visited);
  return status === "limit" ? t("limit", visited) : "";
}

/** Whether solving has found the answer before the layers have. */
const isAhead = ({ ahead }: Snapshot, record: SearchRecord): boolean => ahead.steps !== undefined && !record.hasAnswer;

/** The layers may find another route of the same length, so the solved one is told only once they have stopped. */
const tellsSolvedRoute = (snapshot: Snapshot, record: SearchRecord): boolean =>
  isAhead(snapshot, record) && snapshot.ahead.route !== undefined && (record.done || snapshot.loader.isHalted);

const stepsOrNone = (t: Translate, steps: number): string => (steps < 0 ? t("minusOne") : t("steps", steps));

/** The right search's answer. */
export function answer(snapshot: Snapshot, record: SearchRecord): string {
  const { t, ahead } = snapshot;
  const wrong = shownPlaces(snapshot)[0] > 0 && snapshot.records.at(1);
  if (wrong !== false) return `${programName(snapshot, 1)}: ${wrong ? printout(snapshot, wrong) : "…"}`;
  if (hidesAnswerOf(snapshot, record)) return t("untold");
  const { words } = snapshot.descriptor;
  if (isAhead(snapshot, record)) {
    if (tellsSolvedRoute(snapshot, record) && ahead.route) return words.describeRoute(t, record, ahead.route, Infinity);
    return ahead.steps === -1 ? t("noRoute") : t("steps", ahead.steps ?? 0);
  }
  if (!record.hasStart) return t("noStart");
  if (!record.hasGoal) return progress(snapshot, record) || t("inAllLayers", record.visited, record.layerCount);
  const route = record.route();
  if (route)
    return `${words.describeRoute(t, record, route, snapshot.revealedDepth)} ${progress(snapshot, record)}`.trim();
  return progress(snapshot, record) || `${t("noRoute")} ${words.explainNoRoute(t, record)}`;
}

/** The answer to the other question about the same input, if it has one. */
export function otherAnswer({ t, ahead: { otherPart }, descriptor }: Snapshot): string {
  if (!otherPart) return "";
  const steps = otherPart.steps === null ? t("notWithinLimit") : stepsOrNone(t, otherPart.steps);
  return descriptor.words.describeOtherPart?.(t, steps) ?? "";
}

/** What stands under the answer: how far the layers have come if they lag behind, and any other answer. */
export function besideAnswer(snapshot: Snapshot, record: SearchRecord): string {
  if (shownPlaces(snapshot)[0] > 0) return "";
  const layers = record.status === "limit" ? snapshot.t("layersLimit", record.visited) : progress(snapshot, record);
  const isTold = !hidesAnswerOf(snapshot, record);
  const other = (isTold && snapshot.descriptor.words.ownAnswer?.(record)) || otherAnswer(snapshot);
  const caveat = tellsSolvedRoute(snapshot, record) && snapshot.t("otherRoutes");
  return [caveat, isAhead(snapshot, record) && layers, other].filter(Boolean).join(" ");
}

function programAnswer(t: Translate, { answer, ending }: ProgramSearch): string {
  if (answer !== undefined) return keepStart(answer, LONGEST_PATH);
  return t(ending === "stopped" ? "wasStopped" : "noAnswer");
}

/** The answer in a pane's title: what the program of this search prints. */
export function printout(snapshot: Snapshot, record: SearchRecord): string {
  const { t, descriptor } = snapshot;
  const { firstGoal, deepestGoal, status } = record;
  if (record === snapshot.programSearch?.record) return programAnswer(t, snapshot.programSearch);
  if (status === "running" || status === "limit") {
    const steps = record === snapshot.record ? snapshot.ahead.steps : undefined;
    return steps === undefined ? progress(snapshot, record) : stepsOrNone(t, steps);
  }
  if (hidesAnswerOf(snapshot, record)) return "?";
  if (!record.hasGoal) return t("inAllLayers", record.visited, record.layerCount);
  if (!firstGoal) return t("minusOne");
  const steps = t("steps", firstGoal.depth);
  const knowsLongest = descriptor.asksLongest && record.ranOut && snapshot.revealedDepth >= record.last;
  return knowsLongest ? `${steps}, ${t("longest")} ${deepestGoal?.depth}` : steps;
}

export function narrate(snapshot: Snapshot, record: SearchRecord, depth: number): string {
  const { t, descriptor } = snapshot;
  if (depth >= record.layerCount) return progress(snapshot, record) || t("noLayer", depth);
  const whereabouts = descriptor.words.whereabouts?.(t, record, depth) ?? "";
  const layer = t("layer", depth, record.size(depth), whereabouts, record.start(depth + 1));
  const goals = record.goals(depth);
  return goals ? `${layer} ${t("atGoal", goals)}` : layer;
}

/** The name of the right program, which comes first, or of the wrong one. */
export const programName = ({ t, mistake }: Snapshot, place: number): string =>
  t(place > 0 ? (mistake?.name ?? "yourProgram") : "rightProgram");

/** A sentence on the layer. Where there are two programs there is one for each, by name. */
export function narrateAll(snapshot: Snapshot, depth: number): string[] {
  const places = shownPlaces(snapshot);
  return places.flatMap((place) => {
    const record = snapshot.records.at(place);
    const name = places.length > 1 ? `${programName(snapshot, place)}. ` : "";
    return record ? name + narrate(snapshot, record, depth) : [];
  });
}

/** Where and why the wrong search on show parts from the right one. */
export function explainMistake(snapshot: Snapshot): string {
  const { t, mistake, descriptor, loader, records, settings } = snapshot;
  // An author who shows the wrong program alone and without narration explains it in their own words.
  const isLeftToAuthor = settings.hide.includes("right") && !showsPanel(settings, "narration");
  if (!mistake || !records.length || isLeftToAuthor) return "";
  const why = t(`why-${mistake.name}`);
  const [right, wrong] = records;
  if (!wrong || !loader.isWhole) return why;
  const { divergence } = loader;
  if ((divergence?.depth ?? snapshot.layerCount) > snapshot.revealedDepth) return why;
  if (!divergence)
    return `${t(records.some(({ status }) => status === "limit") ? "noDivergenceYet" : "noDivergence")} ${why}`;
  const where = t(divergence.missed ? "misses" : "adds", divergence.depth, spellState(snapshot, divergence.state));
  return [where, why, descriptor.words.explainDivergence?.(t, right, wrong, divergence)].filter(Boolean).join(" ");
}
