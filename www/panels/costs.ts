import { html, type TemplateResult } from "lit-html";
import { paragraphs } from "../figure/buttons.js";
import type { Figure } from "../figure/figure.js";
import { LockModel } from "../puzzles/lock/model.js";
import type { Model } from "../puzzles/model.js";
import { ENQUEUE_CAP, enqueuedWhenMarkedLate, generatedWhenTestedLate, race } from "../study/costs.js";

export function costsPanel(figure: Figure, model: Model): TemplateResult {
  const { t } = figure;
  const goal = model.core.firstGoal;
  const once = <T>(value: T | undefined, say: (value: T) => string[]): string[] =>
    value === undefined ? [t("working")] : say(value);
  const marking =
    model.puzzle === "vault"
      ? [t("noMarking")]
      : once(
          figure.compute("marking", () => enqueuedWhenMarkedLate(model)),
          (late) => [t(late > ENQUEUE_CAP ? "markingCapped" : "marking", model.visited, Math.min(late, ENQUEUE_CAP))],
        );
  const testing = goal
    ? once(
        figure.compute("testing", () => generatedWhenTestedLate(model, goal)),
        (late) => [t(late < 0 ? "testingCapped" : "testing", goal.index + 1, late)],
      )
    : [t("noTesting")];
  const laps =
    model instanceof LockModel
      ? once(
          figure.compute("race", () => race(model)),
          (both) =>
            both.map(({ milliseconds, allocations, bytes }, at) =>
              t("lap", t(at ? "integers" : "strings"), Number(milliseconds.toPrecision(2)), allocations, bytes),
            ),
        )
      : [];
  return html`<div class="said">${paragraphs([...marking, ...testing, ...laps])}</div>`;
}
