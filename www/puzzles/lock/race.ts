// Strings against integers: a pair of bars for each thing that they cost.
import { html, type TemplateResult } from "lit/html.js";
import type { Desk } from "../../state/descriptor.js";
import type { LockRecord } from "./record.js";

const RUNNERS = ["strings", "integers"] as const;
const MEASURES = ["milliseconds", "allocations", "bytes"] as const;

export function raceRow(desk: Desk, record: LockRecord): TemplateResult | undefined {
  const { t } = desk;
  const timed = desk.compute("race", () => record.race());
  if (!timed) return;
  const laps = RUNNERS.map((runner) => ({
    ...timed[runner],
    milliseconds: Number(timed[runner].milliseconds.toPrecision(2)),
  }));

  const pair = (measure: (typeof MEASURES)[number]): TemplateResult[] => {
    const most = Math.max(...laps.map((lap) => lap[measure])) || 1;
    return laps.map(
      (lap, at) =>
        html`<svg class=${RUNNERS[at]}><rect width="${Math.max(0.4, (100 * lap[measure]) / most)}%" height="100%" rx="2"></rect></svg><span>${t(measure, lap[measure])}</span>`,
    );
  };
  const sentences = laps.map(
    ({ milliseconds, allocations, bytes }, at) =>
      html`<p class="unseen">${t("lap", t(RUNNERS[at]), milliseconds, allocations, bytes)}</p>`,
  );
  return html`${sentences}<div class="race" aria-hidden="true">
    <div class="row">${RUNNERS.map((runner) => html`<small class=${runner}>${t(runner)}</small>`)}</div>
    ${MEASURES.map((measure) => html`<div class="pair">${pair(measure)}</div>`)}
  </div>`;
}
