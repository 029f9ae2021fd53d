// The timeline is the bar chart of layer sizes.
import type { Model } from "../puzzles/model.js";
import { type Box, clamp, range } from "./grid.js";
import type { Pen } from "./pen.js";

export interface Timeline {
  /** The right search, then perhaps a wrong one. */
  models: Model[];
  layers: number;
  depth: number;
  /** The first layer at which two searches differ. */
  parting?: number;
}

export function drawTimeline(
  pen: Pen,
  [x, y, width, fullHeight]: Box,
  { models, layers, depth, parting }: Timeline,
): void {
  const bars = Math.min(layers, Math.floor(width / 2));
  const [pitch, height] = [width / bars, fullHeight - 7];
  const gap = pitch > 4 ? Math.min(3, pitch / 5) : 0;
  const middle = (layer: number): number => x + ((layer + 0.5) / layers) * width;
  const [sizes, wrongSizes] = models.map((model) =>
    range(bars).map((bar) => {
      const layer = Math.floor(((bar + 0.5) * layers) / bars);
      return layer < model.layers ? model.core.size(layer) : 0;
    }),
  );
  const tallest = Math.max(...sizes, ...(wrongSizes ?? []));
  const top = (size: number): number => y + height - (size && Math.max(2, (size / tallest) * (height - 3)));
  const current = Math.floor(((depth + 0.5) * bars) / layers);
  sizes.forEach((size, bar) => {
    const box: Box = [x + bar * pitch + gap / 2, top(size), gap ? pitch - gap : pitch + 0.5, y + height - top(size)];
    pen.blocks([box], bar > current ? "line" : bar < current ? 0.35 + (0.65 * bar) / bars : "frontier");
  });
  if (wrongSizes) {
    pen.line(
      wrongSizes.flatMap((size, bar) => [0, 1].map((side) => [x + (bar + side) * pitch, top(size)])),
      "danger",
      1.5,
    );
  }
  pen.blocks([[x, y + height, width, 1]], "muted");
  const goal = models[0].core.firstGoal;
  if (goal) pen.dot([clamp(middle(goal.depth), x + 3, x + width - 3), y + height], 3, "route");
  if (parting !== undefined) {
    pen.line(
      [
        [middle(parting), y],
        [middle(parting), y + height],
      ],
      "danger",
      1.5,
      true,
    );
    pen.pill("≠", [clamp(middle(parting), x + 9, x + width - 9), y + 8], "danger");
  }
  const handle = clamp(middle(depth), x + 6, x + width - 6);
  pen.line(
    [
      [middle(depth), y + 1],
      [middle(depth), y + height],
    ],
    "text",
  );
  pen.dot([handle, y + height], 5.5, "frontier", "text", 1.25);
}
