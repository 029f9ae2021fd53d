// What common choices cost, counted or timed on the reader's input.
import { html, type TemplateResult } from "lit/html.js";
import { paragraphs } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";

function marking(figure: Figure, record: SearchRecord): string {
  const { t } = figure;
  if (!figure.descriptor.hasVisitedSet) return t("noMarking");
  const cost = figure.compute("marking", () => record.costOfMarkingLate());
  return cost ? t(cost.capped ? "markingCapped" : "marking", cost.early, cost.late) : t("working");
}

function testing(figure: Figure, record: SearchRecord): string {
  const { t } = figure;
  if (!record.firstGoal) return t("noTesting");
  const cost = figure.compute("testing", () => record.costOfTestingLate());
  return cost ? t(cost.capped ? "testingCapped" : "testing", cost.early, cost.late) : t("working");
}

export function costsPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const common = [marking(figure, record), testing(figure, record)];
  const own = figure.descriptor.costs?.(figure, record) ?? [];
  return html`<div class="said">${paragraphs([...common, ...own])}</div>`;
}
