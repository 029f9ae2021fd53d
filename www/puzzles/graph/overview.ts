// A whole search as a band, as thick as each layer is large. Within a layer states stand in the order of their
// parents, so lines between layers never cross.
import { type Box, boxAround, clamp, range } from "../../draw/geometry.js";
import type { Pen } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import type { SearchRecord } from "../../engine/record.js";
import { lastLayerIn, trailColour, type View } from "../../state/scene.js";
import type { Window } from "./model.js";
import { LABEL_BAND, labelRoutes } from "./route-labels.js";

const TICKS = 14;
const SAMPLES = 120;
/** About this many points along a sample. */
const SAMPLE_POINTS = 160;
/** Following lineages through more layers would hold up the page. */
const MOST_SAMPLED_LAYERS = 20_000;
const GOLDEN_RATIO = 0.618034;

/** A state's depth, and how far it stands from the middle of its layer. */
interface TreePoint {
  depth: number;
  offset: number;
}

const samples = new WeakMap<SearchRecord, TreePoint[][]>();

const treePointOf = (record: SearchRecord, index: number, depth: number): TreePoint => ({
  depth,
  offset: index + 0.5 - (record.start(depth) + record.start(depth + 1)) / 2,
});

/** Some lineages, each up to where it meets another. They show how a large tree forks. */
function sampleLineages(record: SearchRecord): TreePoint[][] {
  const drawn = new Set<number>();
  const stride = Math.ceil(record.layerCount / SAMPLE_POINTS);
  return range(record.layerCount > MOST_SAMPLED_LAYERS ? 0 : Math.min(SAMPLES, record.visited)).map((sample) => {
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

/** `window` is the layers that any columns below show. `goals` are marked under the band, if they are given. */
export function drawOverview(pen: Pen, box: Box, view: View, window?: Window, goals?: Uint32Array): void {
  const [x, y, width, fullHeight] = box;
  const { record, scene, all } = view;
  const last = lastLayerIn(view);
  const known = Math.min(record.last, scene.hidesUnreached ? scene.depth : Infinity);
  const height = Math.max(4, fullHeight - 4 - (goals ? TICKS + LABEL_BAND : 0));
  const scale = Math.min(window ? 8 : 16, height / Math.max(...all.map((showing) => showing.record.widestLayer)));
  const across = (depth: number): number => x + 4 + (depth / last) * (width - 8);
  const pointOf = ({ depth, offset }: TreePoint): number[] => [across(depth), y + height / 2 + offset * scale];
  const columns = Math.min(last, Math.floor(width / 2));
  const depths = range(columns + 1)
    .map((column) => Math.round((column * last) / columns))
    .filter((depth) => depth <= known);

  for (const depth of depths) {
    const thickness = Math.max(1.5, record.size(depth) * scale);
    const pitch = width / columns;
    const [from, to] = [Math.max(x, across(depth) - pitch / 2), Math.min(x + width, across(depth) + pitch / 2 + 0.5)];
    const column: Box = [from, y + (height - thickness) / 2, to - from, thickness];
    pen.blocks([column], depth > scene.depth || scene.hidesSearch ? "panel" : 0.15 + (0.85 * depth) / last);
  }
  if (record.done && !samples.has(record)) samples.set(record, sampleLineages(record));
  pen.faded(goals ? 1 : 0.4, () => {
    for (const lineage of samples.get(record) ?? [])
      pen.line(lineage.filter(({ depth }) => depth <= known).map(pointOf), "wall", 0.4);
  });

  const drawTrail = (indices: ArrayLike<number>, steps: number, colour: Colour): void => {
    const passed = [...depths.filter((depth) => depth < steps), steps].filter((depth) => depth < indices.length);
    const points = passed.map((depth) => pointOf(treePointOf(record, indices[depth], depth)));
    pen.line(points, colour, 2);
  };
  drawTrail(scene.onward?.indices ?? [], scene.depth, "accent");
  drawTrail(scene.trail?.indices ?? [], scene.at, trailColour(scene));
  if (!scene.hidesSearch) pen.blocks([[across(Math.min(scene.depth, last)) - 1, y, 2, height]], "frontier");
  if (window) {
    const [left, right] = [across(window.first), across(window.first + window.count - 1)];
    pen.rect([left - 3, y - 2, right - left + 6, height + 4], undefined, 3, "muted");
  }
  for (const { name, index } of scene.marked) {
    const point = index === null ? undefined : treePointOf(record, index, record.depthOf(index));
    if (point && point.depth <= known) pen.marked.push({ name, box: boxAround(pointOf(point), 11) });
  }

  // Goals are ticks under the band, and a click there takes the next one.
  pen.hit(box, ([pointerX, pointerY]) => {
    const depth = clamp(Math.round(((pointerX - x - 4) / (width - 8)) * last), 0, known);
    const [start, size] = [record.start(depth), record.size(depth)];
    const rank = clamp(Math.floor((pointerY - y - height / 2) / scale + size / 2), 0, size - 1);
    const ticked = pointerY > y + height ? goals : undefined;
    return { select: record.nameOf(ticked?.find((index) => index >= start) ?? ticked?.at(-1) ?? start + rank) };
  });
  if (!goals) return;
  const hasGoal = (depth: number, column: number): boolean => {
    const before = depths[column - 1] ?? -1;
    return range(depth - before, before + 1).some((layer) => record.goals(layer) > 0);
  };
  const ticks = depths.filter(hasGoal).map((depth): Box => [across(depth) - 0.5, y + height + 6, 1, 7]);
  pen.faded(0.7, () => pen.blocks(ticks, "success"));
  const band: Box = [x, y + height + TICKS + 1, width, LABEL_BAND];
  labelRoutes(pen, band, view, ({ depth }) => [across(depth), y + height + 6]);
}
