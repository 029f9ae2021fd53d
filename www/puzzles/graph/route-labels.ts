import { type Box, clamp, type Point } from "../../draw/geometry.js";
import type { Pen } from "../../draw/pen.js";
import type { Goal } from "../../engine/facts.js";
import type { View } from "../../state/scene.js";

/** The labels have a band to themselves, so that they cover nothing. */
export const LABEL_BAND = 20;

/** Labels the shortest and the longest arrival, each with a line to wherever it is in view. */
export function labelRoutes(pen: Pen, band: Box, view: View, pointOf: (goal: Goal) => Point | undefined): void {
  const [left, top, width] = band;
  const { firstGoal, deepestGoal, ranOut } = view.record;
  const { hidesUnreached, depth } = view.scene;
  const knownDepth = hidesUnreached ? depth : Infinity;
  const hasLongest = deepestGoal?.index !== firstGoal?.index && knownDepth >= view.record.last;
  const goals = [
    { word: "shortest", goal: firstGoal },
    { word: ranOut ? "longest" : "deepestSoFar", goal: hasLongest ? deepestGoal : null },
  ] as const;
  const labels = goals.flatMap(({ word, goal }) => {
    const point = goal && goal.depth <= knownDepth && pointOf(goal);
    const text = `${pen.t(word)} ${goal?.depth}`;
    return point ? { text, point, half: pen.pillBox(text, point)[2] / 2 } : [];
  });

  const y = top + LABEL_BAND / 2;
  let [from, reserved] = [left, labels.reduce((total, { half }) => total + 2 * half + 4, -4)];
  for (const { text, point, half } of labels) {
    const x = clamp(point[0], from + half, left + width - reserved + half);
    [from, reserved] = [x + half + 4, reserved - 2 * half - 4];
    pen.segment([clamp(point[0], x - half + 6, x + half - 6), y], point, "success", 1.25, true);
    pen.pill(text, [x, y], "success");
  }
}
