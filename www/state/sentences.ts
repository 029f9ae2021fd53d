// What a figure says of any search.
import { type FrontierError, putInWords } from "../engine/error.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";
import type { Figure } from "./figure.js";

/** Long names keep their end, which is where paths differ. */
export const shorten = (name: string): string => (name.length > 34 ? `…${name.slice(-30)}` : name);

export const explainError = (t: Translate, error: FrontierError): string =>
  error.remark ? putInWords(error.remark, t) : error.message;

/** The puzzle's name, and how its input was read. */
export const caption = ({ t, descriptor }: Figure, record: SearchRecord): string =>
  `${t(record.puzzle)}: ${descriptor.words.summary(t, record)}`;

export function answer({ t, descriptor: { words } }: Figure, record: SearchRecord): string {
  const route = record.route();
  const limit = record.status === "limit" ? t("limit", record.visited) : "";
  if (route) return `${words.describeRoute(t, record, route)} ${limit}`.trim();
  if (!record.done) return t("searching", record.visited);
  return limit || `${t("noRoute")} ${words.explainNoRoute(t, record)}`;
}

/** What this program would print. */
export function printout(t: Translate, record: SearchRecord): string {
  const { steps, longest, status, visited } = record.result;
  if (status === "limit") return t("limit", visited);
  if (steps === null) return "…";
  if (steps < 0) return t("minusOne");
  return longest === null ? t("steps", steps) : `${t("steps", steps)}, ${t("longest")} ${longest}`;
}

export function narrate({ t, descriptor: { words } }: Figure, record: SearchRecord, depth: number): string {
  if (depth >= record.layerCount) return record.done ? t("noLayer", depth) : "";
  const whereabouts = words.whereabouts?.(t, record, depth) ?? "";
  const layer = t("layer", depth, record.size(depth), whereabouts, record.start(depth + 1));
  const goals = record.goals(depth);
  return goals ? `${layer} ${t("atGoal", goals)}` : layer;
}

/** Where and why the wrong search on show parts from the right one. */
export function explainMistake({ t, mistake, loader: { parting, phase } }: Figure): string {
  if (!mistake || phase !== "settled") return "";
  const where = parting ? t(parting.missed ? "misses" : "adds", parting.depth, shorten(parting.state)) : t("noParting");
  return `${where} ${t(`why-${mistake.name}`)}`;
}
