// The bar chart of layer sizes, which serves as the timeline.
import { type Box, clamp, range } from "../draw/geometry.js";
import type { Pen } from "../draw/pen.js";
import { type Snapshot, shownPlaces } from "./snapshot.js";

/** The room at either end for the knob. */
export const TIMELINE_MARGIN = 7;
/** While the answer is hidden, the timeline grows in steps of this size, since its true length would give it away. */
const LAYERS_AT_A_TIME = 10;

/** The first layer at which two searches differ. */
function divergenceOf({ programSearch, records, loader, layerCount }: Snapshot): number | undefined {
  if (!programSearch) return records[1] && loader.divergence?.depth;
  const { finding } = programSearch.report;
  return finding && finding.fault.kind !== "miscounts" ? Math.min(finding.depth, layerCount - 1) : undefined;
}

export function drawTimeline(pen: Pen, [left, y, fullWidth, fullHeight]: Box, snapshot: Snapshot, depth: number): void {
  const { records, layerCount, revealedDepth, printed } = snapshot;
  const layers =
    revealedDepth < Infinity ? (Math.floor(revealedDepth / LAYERS_AT_A_TIME) + 1) * LAYERS_AT_A_TIME : layerCount;
  const printedSizes = printed?.kind === "sizes" ? [{ size: (layer: number) => printed.sizes[layer] ?? 0 }] : [];
  const [x, width] = [left + TIMELINE_MARGIN, fullWidth - 2 * TIMELINE_MARGIN];
  const bars = Math.min(layers, Math.floor(width / 2));
  const [pitch, height] = [width / bars, fullHeight - 7];
  const gap = pitch > 4 ? Math.min(3, pitch / 5) : 0;
  const middle = (layer: number): number => x + ((layer + 0.5) / layers) * width;
  const layerOf = (bar: number): number => Math.floor(((bar + 0.5) * layers) / bars);
  const [sizes = [], wrongSizes] = [
    ...shownPlaces(snapshot).flatMap((place) => records[place] ?? []),
    ...printedSizes,
  ].map((search) => range(bars).map((bar) => (layerOf(bar) <= revealedDepth ? search.size(layerOf(bar)) : 0)));
  const tallest = Math.max(1, ...sizes, ...(wrongSizes ?? []));
  const top = (size: number): number => y + height - (size && Math.max(2, (size / tallest) * (height - 3)));
  const current = Math.floor(((depth + 0.5) * bars) / layers);
  sizes.forEach((size, bar) => {
    const box: Box = [x + bar * pitch + gap / 2, top(size), gap ? pitch - gap : pitch + 0.5, y + height - top(size)];
    pen.blocks([box], bar > current ? "line" : bar < current ? 0.35 + (0.65 * bar) / bars : "frontier");
  });
  if (wrongSizes) {
    const outline = wrongSizes.flatMap((size, bar) => [0, 1].map((side) => [x + (bar + side) * pitch, top(size)]));
    pen.line(outline, "danger", 1.5);
  }
  pen.blocks([[x, y + height, width, 1]], "muted");
  const [goal, divergence] = [records[shownPlaces(snapshot)[0]]?.firstGoal?.depth, divergenceOf(snapshot)];
  if (goal !== undefined && goal <= revealedDepth) pen.dot([middle(goal), y + height], 3, "route");
  if (divergence !== undefined && divergence <= revealedDepth) {
    pen.segment([middle(divergence), y], [middle(divergence), y + height], "danger", 1.5, true);
    pen.pill("≠", [clamp(middle(divergence), x + 9, x + width - 9), y + 8], "danger");
  }
  pen.segment([middle(depth), y + 1], [middle(depth), y + height], "text");
  pen.dot([middle(depth), y + height], 5.5, "frontier", "text", 1.25);
}
