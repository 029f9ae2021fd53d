import { type Box, clamp } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import type { Goal } from "../../engine/facts.js";
import type { VaultRecord } from "./record.js";

/** Labels the shortest and the longest arrival, above wherever they are in view. */
export function labelRoutes(
  pen: Pen,
  [left, , width]: Box,
  { firstGoal, deepestGoal, ranOut }: VaultRecord,
  pointOf: (goal: Goal) => number[] | undefined,
): void {
  const label = (word: "shortest" | "longest" | "deepestSoFar", goal: Goal): void => {
    const point = pointOf(goal);
    if (!point) return;
    const [x, y] = point;
    const text = `${pen.t(word)} ${goal.depth}`;
    const half = pen.measure(text, { size: 11, bold: true }) / 2 + 6;
    pen.pill(text, [clamp(x, left + half, left + width - half), y - 18], "key-a");
  };
  if (firstGoal) label("shortest", firstGoal);
  if (deepestGoal && deepestGoal.index !== firstGoal?.index) label(ranOut ? "longest" : "deepestSoFar", deepestGoal);
}
