// A whole tree of paths as a band, as thick as each layer is large. Within a layer paths stand in the order of their
// parents, so lines between layers never cross.
import { type Box, clamp, range } from "../../draw/geometry.js";
import type { Pen } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import { lastLayerIn, trailColour } from "../../state/scene.js";
import type { VaultRecord, VaultView } from "./record.js";
import { LABEL_BAND, labelRoutes } from "./route-labels.js";

const TICKS = 14;
const SAMPLES = 120;
/** About this many points along a sample. */
const SAMPLE_POINTS = 160;
const GOLDEN_RATIO = 0.618034;

/** A path's depth, and how far it stands from the middle of its layer. */
interface TreePoint {
  depth: number;
  offset: number;
}

const samples = new WeakMap<VaultRecord, TreePoint[][]>();

const treePointOf = (record: VaultRecord, index: number, depth: number): TreePoint => ({
  depth,
  offset: index + 0.5 - (record.start(depth) + record.start(depth + 1)) / 2,
});

/** Some lineages, each up to where it meets another. They show how a large tree forks. */
function sampleLineages(record: VaultRecord): TreePoint[][] {
  const drawn = new Set<number>();
  const stride = Math.ceil(record.layerCount / SAMPLE_POINTS);
  return range(Math.min(SAMPLES, record.visited)).map((sample) => {
    const points: TreePoint[] = [];
    let index = Math.floor(((sample * GOLDEN_RATIO) % 1) * record.visited);
    for (let depth = record.depthOf(index); depth >= 0; depth--) {
      const meets = drawn.has(index);
      if (meets || !points.length || depth % stride === 0) points.push(treePointOf(record, index, depth));
      if (meets) break;
      drawn.add(index);
      index = record.parent(index) ?? 0;
    }
    return points;
  });
}

/** `window` is the depths that the branch below shows. */
export function drawOverview(pen: Pen, box: Box, view: VaultView, window: { from: number; to: number }): void {
  const [x, y, width, fullHeight] = box;
  const { record, scene, all } = view;
  const last = lastLayerIn(view);
  const known = Math.min(record.last, scene.hidesUnreached ? scene.depth : Infinity);
  const height = Math.max(4, fullHeight - TICKS - LABEL_BAND);
  const scale = Math.min(8, height / Math.max(...all.map((showing) => showing.record.questions.widestLayer())));
  const across = (depth: number): number => x + 4 + (depth / last) * (width - 8);
  const pointOf = ({ depth, offset }: TreePoint): number[] => [across(depth), y + height / 2 + offset * scale];
  const columns = Math.min(last, Math.floor(width / 2));
  const depths = range(columns + 1)
    .map((column) => Math.round((column * last) / columns))
    .filter((depth) => depth <= known);

  for (const depth of depths) {
    const thickness = Math.max(1, record.size(depth) * scale);
    const pitch = width / columns;
    const column: Box = [across(depth) - pitch / 2, y + (height - thickness) / 2, pitch + 0.5, thickness];
    pen.blocks([column], depth > scene.depth ? "panel" : 0.15 + (0.85 * depth) / last);
  }
  if (record.done && !samples.has(record)) samples.set(record, sampleLineages(record));
  for (const lineage of samples.get(record) ?? [])
    pen.line(lineage.filter(({ depth }) => depth <= known).map(pointOf), "wall", 0.4);

  const drawTrail = (indices: ArrayLike<number>, steps: number, colour: Colour): void => {
    const passed = [...depths.filter((depth) => depth < steps), steps].filter((depth) => depth < indices.length);
    const points = passed.map((depth) => pointOf(treePointOf(record, indices[depth], depth)));
    pen.line(points, colour, 2);
  };
  drawTrail(scene.onward?.indices ?? [], scene.depth, "accent");
  drawTrail(scene.trail?.indices ?? [], scene.at, trailColour(scene));
  pen.blocks([[across(Math.min(scene.depth, last)) - 1, y, 2, height]], "frontier");
  const windowWidth = across(window.to) - across(window.from) + 6;
  pen.rect([across(window.from) - 3, y - 2, windowWidth, height + 4], undefined, 3, "muted");

  // Arrivals are ticks under the band, and a click there takes the next one.
  const hasArrival = (depth: number, column: number): boolean => {
    const before = depths[column - 1] ?? -1;
    return range(depth - before, before + 1).some((layer) => record.goals(layer) > 0);
  };
  const ticks = depths.filter(hasArrival).map((depth): Box => [across(depth) - 0.5, y + height + 6, 1, 7]);
  pen.faded(0.7, () => pen.blocks(ticks, "success"));
  pen.hit(box, ([pointerX, pointerY]) => {
    const depth = clamp(Math.round(((pointerX - x - 4) / (width - 8)) * last), 0, known);
    const [start, size] = [record.start(depth), record.size(depth)];
    const rank = clamp(Math.floor((pointerY - y - height / 2) / scale + size / 2), 0, size - 1);
    const arrivals = pointerY > y + height ? [...record.questions.arrivals()] : [];
    return { select: record.nameOf(arrivals.find((index) => index >= start) ?? arrivals.at(-1) ?? start + rank) };
  });
  const band: Box = [x, y + height + TICKS + 1, width, LABEL_BAND];
  labelRoutes(pen, band, view, ({ depth }) => [across(depth), y + height + 6]);
}
