// What a figure says of any search.
import { type FrontierError, putInWords } from "../engine/error.js";
import type { SearchRecord } from "../engine/record.js";
import { keepEnd, keepEnds, keepStart } from "../i18n/abridge.js";
import type { Translate } from "../i18n/translate.js";
import type { Figure } from "./figure.js";
import type { ProgramSearch } from "./program/comparison.js";
import type { SearchContext } from "./search-context.js";

/** A path is cut to so many characters. A name with coordinates needs all its parts, and those of robots are long. */
const LONGEST_PATH = 34;
const LONGEST_PLACE = 100;
/** The one name of a state that is a word: that of a path with no moves yet. */
export const START = "start";

/** A state's name for the reader. A long one keeps its end, which is where paths differ. */
export const spellState = (t: Translate, name: string): string =>
  name === START ? t("start") : keepEnd(name, name.includes(",") ? LONGEST_PLACE : LONGEST_PATH);

export const spellMoves = (t: Translate, moves: readonly string[], most: number): string =>
  keepEnds(moves, most, (count) => t("more", count));

export const explainError = (t: Translate, error: FrontierError): string => putInWords(error.remark, t);

/** The puzzle's name, and how its input was read. */
export const caption = ({ t, descriptor }: Figure, record: SearchRecord): string =>
  `${t(record.puzzle)}: ${descriptor.words.summary(t, record)}`;

/** Why a search has no more layers for now, unless it has come to its proper end. */
function progress({ t, loader }: Figure, { status, visited }: SearchRecord): string {
  if (status === "running") return t(loader.isHalted ? "stopped" : "searching", visited);
  return status === "limit" ? t("limit", visited) : "";
}

/** Whether it is solving that has given the answer, and not the layers. */
const isAhead = ({ ahead }: Figure, record: SearchRecord): boolean => ahead.steps !== undefined && !record.hasAnswer;

const stepsOrNone = (t: Translate, steps: number): string => (steps < 0 ? t("minusOne") : t("steps", steps));

/** That of the right search. */
export function answer(figure: Figure, record: SearchRecord): string {
  const { t, ahead } = figure;
  if (figure.keepsBack(record)) return t("untold");
  const { words } = figure.descriptor;
  if (isAhead(figure, record)) {
    if (ahead.route) return words.describeRoute(t, record, ahead.route, Infinity);
    return ahead.steps === -1 ? t("noRoute") : t("steps", ahead.steps ?? 0);
  }
  const route = record.route();
  if (route) return `${words.describeRoute(t, record, route, figure.known)} ${progress(figure, record)}`.trim();
  return progress(figure, record) || `${t("noRoute")} ${words.explainNoRoute(t, record)}`;
}

/** The answer to the other question about the same input, if it has one. */
export function otherAnswer({ t, ahead: { otherPart }, descriptor }: SearchContext): string {
  if (!otherPart) return "";
  const steps = otherPart.steps === null ? t("notWithinLimit") : stepsOrNone(t, otherPart.steps);
  return descriptor.words.describeOtherPart?.(t, steps) ?? "";
}

/** What stands under the answer: how far the layers have come if they lag behind, and the other answer. */
export function besideAnswer(figure: Figure, record: SearchRecord): string {
  const layers = record.status === "limit" ? figure.t("layersLimit", record.visited) : progress(figure, record);
  return `${isAhead(figure, record) ? layers : ""} ${otherAnswer(figure)}`.trim();
}

function yourPrintout(t: Translate, { answer, ending }: ProgramSearch): string {
  if (answer !== undefined) return keepStart(answer, LONGEST_PATH);
  return t(ending === "stopped" ? "wasStopped" : "noAnswer");
}

/** What this program would print. */
export function printout(figure: Figure, record: SearchRecord): string {
  const { t, descriptor } = figure;
  const { firstGoal, deepestGoal, status } = record;
  if (record === figure.comparison.programSearch?.record) return yourPrintout(t, figure.comparison.programSearch);
  if (status === "running" || status === "limit") {
    const steps = record === figure.record ? figure.ahead.steps : undefined;
    return steps === undefined ? progress(figure, record) : stepsOrNone(t, steps);
  }
  if (figure.keepsBack(record)) return "?";
  if (!firstGoal) return t("minusOne");
  const steps = t("steps", firstGoal.depth);
  const knowsLongest = descriptor.asksLongest && record.ranOut && figure.known >= record.last;
  return knowsLongest ? `${steps}, ${t("longest")} ${deepestGoal?.depth}` : steps;
}

export function narrate(figure: Figure, record: SearchRecord, depth: number): string {
  const { t, descriptor } = figure;
  if (depth >= record.layerCount) return progress(figure, record) || t("noLayer", depth);
  const whereabouts = descriptor.words.whereabouts?.(t, record, depth) ?? "";
  const layer = t("layer", depth, record.size(depth), whereabouts, record.start(depth + 1));
  const goals = record.goals(depth);
  return goals ? `${layer} ${t("atGoal", goals)}` : layer;
}

/** The name of the right program, which comes first, or of the wrong one. */
export const programName = ({ t, mistake }: Figure, place: number): string =>
  t(place > 0 ? (mistake?.name ?? "yourProgram") : "rightProgram");

/** A sentence on the layer. Where there are two programs there is one for each, by name. */
export function narrateAll(figure: Figure, depth: number): string[] {
  const sentences = figure.records.map((record) => narrate(figure, record, depth));
  return figure.mistake || figure.comparison.programSearch
    ? sentences.map((sentence, place) => `${programName(figure, place)}. ${sentence}`)
    : sentences;
}

/** Where and why the wrong search on show parts from the right one. */
export function explainMistake(figure: Figure): string {
  const { t, mistake, descriptor, loader, records } = figure;
  if (!mistake || !records.length) return "";
  const why = t(`why-${mistake.name}`);
  const [right, wrong] = records;
  if (!wrong || !loader.isWhole) return why;
  const { parting } = loader;
  if ((parting?.depth ?? figure.layerCount) > figure.known) return why;
  if (!parting) return `${t(records.some(({ status }) => status === "limit") ? "noPartingYet" : "noParting")} ${why}`;
  const where = t(parting.missed ? "misses" : "adds", parting.depth, spellState(t, parting.state));
  const { explainName, explainParting } = descriptor.words;
  const sentences = [where, explainName?.(t, right, parting.state), why, explainParting?.(t, right, wrong, parting)];
  return sentences.filter(Boolean).join(" ");
}
