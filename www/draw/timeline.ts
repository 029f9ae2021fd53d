// The timeline is the bar chart of layer sizes.
import { type Box, clamp, range } from "./geometry.js";
import type { Pen } from "./pen.js";

/** The room at either end for the knob. */
export const TIMELINE_MARGIN = 7;

export interface TimelineChart {
  /** The right search, then perhaps a wrong one. A layer that a search lacks has size 0. */
  searches: { size(depth: number): number }[];
  layers: number;
  depth: number;
  /** The layer of the first goal. */
  goal?: number;
  /** The first layer at which two searches differ. */
  divergence?: number;
}

export function drawTimeline(
  pen: Pen,
  [left, y, fullWidth, fullHeight]: Box,
  { searches, layers, depth, goal, divergence }: TimelineChart,
): void {
  const [x, width] = [left + TIMELINE_MARGIN, fullWidth - 2 * TIMELINE_MARGIN];
  const bars = Math.min(layers, Math.floor(width / 2));
  const [pitch, height] = [width / bars, fullHeight - 7];
  const gap = pitch > 4 ? Math.min(3, pitch / 5) : 0;
  const middle = (layer: number): number => x + ((layer + 0.5) / layers) * width;
  const layerOf = (bar: number): number => Math.floor(((bar + 0.5) * layers) / bars);
  const [sizes, wrongSizes] = searches.map((search) => range(bars).map((bar) => search.size(layerOf(bar))));
  const tallest = Math.max(1, ...sizes, ...(wrongSizes ?? []));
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
  if (goal !== undefined) pen.dot([middle(goal), y + height], 3, "route");
  if (divergence !== undefined) {
    pen.segment([middle(divergence), y], [middle(divergence), y + height], "danger", 1.5, true);
    pen.pill("≠", [clamp(middle(divergence), x + 9, x + width - 9), y + 8], "danger");
  }
  pen.segment([middle(depth), y + 1], [middle(depth), y + height], "text");
  pen.dot([middle(depth), y + height], 5.5, "frontier", "text", 1.25);
}
