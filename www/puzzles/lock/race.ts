// The lock searched with strings and with integers: a pair of bars each for time, allocations and memory.
import { html, type TemplateResult } from "lit/html.js";
import { barChart } from "../../controls/bars.js";
import type { ControlContext } from "../../state/descriptor.js";
import type { LockRecord } from "./record.js";

const VARIANTS = ["strings", "integers"] as const;
const MEASURES = ["milliseconds", "allocations", "bytes"] as const;

export function raceRow(context: ControlContext, record: LockRecord): TemplateResult | undefined {
  const { t } = context;
  const laps = context.compute("race", () => record.race());
  if (!laps) return;
  const bars = MEASURES.map((measure) => {
    const pair = VARIANTS.map((variant) => {
      const value = measure === "milliseconds" ? Number(laps[variant][measure].toPrecision(2)) : laps[variant][measure];
      return { label: t(variant), value, text: t(measure, value), isOwn: variant === "integers" };
    });
    return barChart(t(`race-${measure}`), pair);
  });
  return html`${bars}`;
}
