// The lock searched with strings and with integers: a pair of bars each for time, allocations and memory.
import { html, type TemplateResult } from "lit/html.js";
import type { ControlContext } from "../../state/descriptor.js";
import type { LockRecord } from "./record.js";

const VARIANTS = ["strings", "integers"] as const;
const MEASURES = ["milliseconds", "allocations", "bytes"] as const;

export function raceRow(context: ControlContext, record: LockRecord): TemplateResult | undefined {
  const { t } = context;
  const timed = context.compute("race", () => record.race());
  if (!timed) return;
  const costs = VARIANTS.map((variant) => ({
    ...timed[variant],
    milliseconds: Number(timed[variant].milliseconds.toPrecision(2)),
  }));

  const pair = (measure: (typeof MEASURES)[number]): TemplateResult[] => {
    const most = Math.max(...costs.map((lap) => lap[measure])) || 1;
    return costs.map(
      (lap, at) =>
        html`<svg class=${VARIANTS[at]}><rect width="${Math.max(0.4, (100 * lap[measure]) / most)}%" height="100%" rx="2"></rect></svg><span>${t(measure, lap[measure])}</span>`,
    );
  };
  const sentences = costs.map(
    ({ milliseconds, allocations, bytes }, at) =>
      html`<p class="unseen">${t("lap", t(VARIANTS[at]), milliseconds, allocations, bytes)}</p>`,
  );
  return html`${sentences}<div class="race" aria-hidden="true">
    <div class="row">${VARIANTS.map((variant) => html`<small class=${variant}>${t(variant)}</small>`)}</div>
    ${MEASURES.map((measure) => html`<div class="pair">${pair(measure)}</div>`)}
  </div>`;
}
