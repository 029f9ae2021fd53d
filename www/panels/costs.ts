// What common choices cost, counted or timed on the reader's input.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { paragraphs } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";

function marking(figure: Figure, record: SearchRecord): string[] {
  const { t } = figure;
  if (!figure.descriptor.hasVisitedSet) return [t("noMarking")];
  if (record.status === "limit") return [t("noCosts")];
  const cost = figure.compute("marking", () => record.costOfMarkingLate());
  if (!cost) return [figure.pending];
  const counts = t(cost.capped ? "markingCapped" : "marking", cost.early, cost.repeating);
  return [`${counts} ${t("markingRepeats")} ${t("markingSkips", cost.skipping)}`];
}

function testing(figure: Figure, record: SearchRecord): string {
  const { t } = figure;
  if (record.status === "unreachable") return t("noTesting");
  if (!record.firstGoal) return record.done ? t("noCosts") : figure.pending;
  const cost = figure.compute("testing", () => record.costOfTestingLate());
  return cost ? t(cost.capped ? "testingCapped" : "testing", cost.early, cost.late) : figure.pending;
}

export function costsPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const isShown = (row: string): boolean => !figure.settings.hide.includes(row);
  const { cost } = figure.descriptor;
  const own = cost && isShown(cost.name) ? (cost.row(figure, record) ?? figure.pending) : undefined;
  // Several may be waiting, or lacking, for one reason.
  const sentences = new Set([
    ...(isShown("marking") ? marking(figure, record) : []),
    isShown("goal-test") && testing(figure, record),
    typeof own === "string" && own,
  ]);
  return html`<div class="said">${paragraphs([...sentences])}${typeof own === "object" ? own : nothing}</div>`;
}
