// What common choices cost, counted or timed on the reader's input.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { barChart } from "../controls/bars.js";
import type { SearchRecord } from "../engine/record.js";
import type { ControlContext } from "../state/descriptor.js";
import { hidesAnswerOf, type Snapshot } from "../state/snapshot.js";
import { goalTestChart } from "./goal-test.js";

/** A chart, or the reason that there is none. */
type Row = TemplateResult | string;

function marking(snapshot: Snapshot, record: SearchRecord): Row {
  const { t } = snapshot;
  if (!snapshot.descriptor.hasVisitedSet) return t("noMarking");
  if (record.status === "limit") return t("noCosts");
  const cost = snapshot.loader.compute("marking", () => record.costOfMarkingLate());
  if (!cost) return snapshot.pending;
  const { early, skipping, capped } = cost;
  // Expanding every copy never enqueues less than skipping does, which may be the better lower bound.
  const repeating = Math.max(cost.repeating, skipping);
  const bars = [
    { label: t("onEntering"), value: early, text: t("enqueued", early), isOwn: true },
    { label: t("skippingCopies"), value: skipping, text: t("enqueued", skipping) },
    {
      label: t("expandingCopies"),
      value: repeating,
      text: t("enqueued", capped ? t("atLeast", repeating) : repeating),
    },
  ];
  return barChart(t("marking"), bars, t("toLastLayer"));
}

function testing(snapshot: Snapshot, record: SearchRecord): Row {
  const { t } = snapshot;
  const goal = record.firstGoal;
  if (hidesAnswerOf(snapshot, record)) return t("untold");
  if (record.status === "unreachable") return t("noTesting");
  if (!goal) return record.done ? t("noCosts") : snapshot.pending;
  const cost = snapshot.loader.compute("testing", () => record.costOfTestingLate());
  return cost ? goalTestChart(t, record, goal.depth, cost) : snapshot.pending;
}

export function costsPanel(snapshot: Snapshot, record: SearchRecord, context: ControlContext): TemplateResult {
  const isShown = (row: string): boolean => !snapshot.settings.hide.includes(row);
  const { cost } = snapshot.descriptor;
  // Several may be waiting, or lacking, for one reason.
  const rows = new Set([
    isShown("goal-test") && record.hasGoal && testing(snapshot, record),
    isShown("marking") && marking(snapshot, record),
    cost && isShown(cost.name) && (cost.row(context, record) ?? snapshot.pending),
  ]);
  return html`<div class="charts">${[...rows].map((row) => (typeof row === "string" ? html`<p>${row}</p>` : row || nothing))}</div>`;
}
