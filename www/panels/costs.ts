// What common choices cost, counted or timed on the reader's input.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { paragraphs } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { ControlContext } from "../state/descriptor.js";
import type { Snapshot } from "../state/snapshot.js";

function marking(snapshot: Snapshot, record: SearchRecord): string[] {
  const { t } = snapshot;
  if (!snapshot.descriptor.hasVisitedSet) return [t("noMarking")];
  if (record.status === "limit") return [t("noCosts")];
  const cost = snapshot.loader.compute("marking", () => record.costOfMarkingLate());
  if (!cost) return [snapshot.pending];
  // Expanding every copy never enqueues less than skipping does, which may be the better lower bound.
  const counts = t(cost.capped ? "markingCapped" : "marking", cost.early, Math.max(cost.repeating, cost.skipping));
  return [`${counts} ${t("markingRepeats")} ${t("markingSkips", cost.skipping)}`];
}

function testing(snapshot: Snapshot, record: SearchRecord): string {
  const { t } = snapshot;
  if (record.status === "unreachable") return t("noTesting");
  if (!record.firstGoal) return record.done ? t("noCosts") : snapshot.pending;
  const cost = snapshot.loader.compute("testing", () => record.costOfTestingLate());
  return cost ? t(cost.capped ? "testingCapped" : "testing", cost.early, cost.late) : snapshot.pending;
}

export function costsPanel(snapshot: Snapshot, record: SearchRecord, context: ControlContext): TemplateResult {
  const isShown = (row: string): boolean => !snapshot.settings.hide.includes(row);
  const { cost } = snapshot.descriptor;
  const own = cost && isShown(cost.name) ? (cost.row(context, record) ?? snapshot.pending) : undefined;
  // Several may be waiting, or lacking, for one reason.
  const sentences = new Set([
    ...(isShown("marking") ? marking(snapshot, record) : []),
    isShown("goal-test") && record.hasGoal && testing(snapshot, record),
    typeof own === "string" && own,
  ]);
  return html`<div class="said">${paragraphs([...sentences])}${typeof own === "object" ? own : nothing}</div>`;
}
