// The early against the late test for the goal: the goal's layer in the order of the queue, and how far each test lets
// the search get.
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { range } from "../draw/geometry.js";
import type { TestingCost } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";

/** Up to this many states each have a box of their own. */
const MOST_BOXES = 48;
/** In percent of the width: the gap between the two layers, and the most room for one state. */
const [GAP, WIDEST] = [3, 9];
/** A layer's name needs this much room. */
const NAME_WIDTH = 25;

export function goalTestChart(t: Translate, record: SearchRecord, depth: number, cost: TestingCost): TemplateResult {
  const { early, late, capped } = cost;
  const [first, next] = [record.start(depth), record.start(depth + 1)];
  const end = Math.max(next, late);
  const pitch = Math.min(WIDEST, (100 - GAP) / (end - first));
  const edge = (index: number): number => (index - first) * pitch + (index >= next ? GAP : 0);
  const hasBoxes = end - first <= MOST_BOXES;
  const box = (from: number, width: number, look: string): TemplateResult =>
    svg`<rect class=${look} x="${edge(from)}%" width="${width * pitch}%" y="1" height="18" rx="2"></rect>`;
  const states = (from: number, to: number, look: string): TemplateResult[] => {
    if (to <= from) return [];
    return hasBoxes ? range(to - from, from).map((index) => box(index, 0.84, look)) : [box(from, to - from, look)];
  };
  const goal = svg`<text class="goal" x="${edge(early - 1) + pitch * 0.42}%" y="15">★</text>`;
  const strip = (generated: number): TemplateResult =>
    html`<svg class="strip" aria-hidden="true">${[
      states(first, early, "needed"),
      states(early, next, generated > early ? "extra" : "spared"),
      states(next, end, generated > next ? "extra" : "spared"),
      goal,
    ]}</svg>`;
  const nextAt = Math.min(100 - NAME_WIDTH, Math.max(NAME_WIDTH, edge(next)));
  const nextName = svg`<text x="${nextAt < edge(next) ? 100 : nextAt}%" y="11" text-anchor=${nextAt < edge(next) ? "end" : nothing}>${t("layerNumber", depth + 1)}</text>`;
  const lateCount = t("generated", late);
  return html`<div class="chart">
    <p class="subject">${t("testing")}</p>
    <p>${t("onEntering")}: <b>${t("generated", early)}</b></p>${strip(early)}
    <p>${t("onLeaving")}: <b>${capped ? t("atLeast", lateCount) : lateCount}</b></p>${strip(late)}
    <svg class="names" aria-hidden="true"><text y="11">${t("layerNumber", depth)}</text>${end > next ? nextName : nothing}</svg>
    <p class="hint">${late > next ? t("whileGoalWaits") : ""} ${first ? t("earlierStates", first) : ""}</p>
  </div>`;
}
