// Single steps through the queue, and the line of the pseudocode that each one runs.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../controls/buttons.js";
import { range } from "../draw/grid.js";
import { isObstacle, type Moment } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";
import type { Figure } from "../state/figure.js";
import { shorten } from "../state/sentences.js";

/** Each line with the moments at which it is lit. */
const CODE: [line: string, ...litBy: string[]][] = [
  ["queue = [start]", "start"],
  ["seen = {start}"],
  ["while queue is not empty:", "layer"],
  ["  state = queue.take_first()", "take"],
  ["  for move in moves:"],
  ["    next = apply(state, move)"],
  ["    if next is blocked: continue", "wall", "door", "dead"],
  ["    if next in seen: continue", "seen"],
  ["    seen.add(next)", "new"],
  ["    if next is goal: answer(next)", "goal"],
  ["    queue.add_last(next)", "enqueue"],
  ["no route, unless answered"],
];
const LISTED_STATES = 5;

/** The state being expanded and the moment in that, while the reader is stepping. */
function current({ state: { mode } }: Figure, record: SearchRecord): (Moment & { index: number }) | undefined {
  if (mode.kind !== "stepping") return;
  const { index, step } = mode.position;
  return { index, ...record.moments(index)[step] };
}

export function codePanel(figure: Figure, record: SearchRecord): TemplateResult {
  const now = current(figure, record);
  const betweenLayers = figure.depth ? "layer" : "start";
  const lit = (now?.action === "judge" ? now.neighbour?.verdict : now?.action) ?? betweenLayers;
  const lines = CODE.map(
    ([line, ...litBy]) => html`<li aria-current=${litBy.includes(lit) ? "step" : nothing}>${line}</li>`,
  );
  return html`<ol class="code said" lang="en">${lines}</ol>`;
}

function describe(t: Translate, record: SearchRecord, now: Moment & { index: number }, depth: number): string {
  const { index, action, neighbour } = now;
  if (!neighbour) {
    const name = shorten(record.nameOf(index));
    if (record.expands(index)) return t("take", name);
    return t(record.isGoal(index) ? "takeGoal" : "takeLast", name);
  }
  const { move, verdict } = neighbour;
  const name = shorten(neighbour.name ?? "");
  if (action === "enqueue") return t("enqueue", name, depth + 1);
  return `${move}: ${isObstacle(verdict) ? t(`blocked-${verdict}`) : t(`judge-${verdict}`, name)}`;
}

/** One layer's part of the queue. Of a long one only the front or the back is listed. */
function stretch(
  t: Translate,
  record: SearchRecord,
  depth: number,
  from: number,
  to: number,
  listed: "front" | "back",
): TemplateResult {
  const count = Math.min(LISTED_STATES, to - from);
  const states = range(count, listed === "front" ? from : to - count).map(
    (index) => html`<li><code>${shorten(record.nameOf(index))}</code></li>`,
  );
  const rest = to - from > count ? html`<li>${t("more", to - from - count)}</li>` : nothing;
  const items = listed === "front" ? [states, rest] : [rest, states];
  return html`<div><small>${t("layerField")} ${depth}</small><ul class="states">${items}</ul></div>`;
}

export function queuePanel(figure: Figure, record: SearchRecord): TemplateResult {
  const { t } = figure;
  if (!record.layerCount) return html``;
  const depth = Math.min(figure.depth, record.last);
  const now = current(figure, record);
  const front = now ? now.index + 1 : record.start(depth);
  const layerEnd = record.start(depth + 1);
  const sentence = now ? describe(t, record, now, depth) : t("queueStart", depth);
  return html`<div class="row">
      ${button(t("stepBack"), () => figure.stepQueue(-1))}
      ${button(t("stepOn"), () => figure.stepQueue(1))}
    </div>
    <p class="said sentence" aria-live=${now ? "polite" : "off"}>${sentence}</p>
    <div class="queue said">
      ${stretch(t, record, depth, front, layerEnd, "front")}
      ${stretch(t, record, depth + 1, layerEnd, now?.tail ?? layerEnd, "back")}
    </div>`;
}
