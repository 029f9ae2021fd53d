// Flat maps: every floor side by side with the stairs between them, or one alone.
import { centredOn } from "../../draw/camera.js";
import type { Box } from "../../draw/geometry.js";
import { type Camera, Grid } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawMaps } from "./draw-maps.js";
import { type Arrangement, arrangeFloors, type MapSpace, marginsOf, planMaps, roomIn } from "./flat-layout.js";
import { type FloorMap, type MazeView, mapOf, presenceOf, type Stairway } from "./floor-map.js";
import type { Stair } from "./record.js";
import { cellDuring } from "./route.js";
import { focusedTrail, groupedFloors } from "./shown-floors.js";
import { planStair } from "./stairs-layout.js";
import { drawTitles } from "./titles.js";

/** The size of a floor that is not reached, beside one that is. */
const UNREACHED_SIZE = 0.42;
/** With more stairs than this, only those of the layer in view and of the route are drawn. */
const MOST_STAIRS = 16;

export const spaceOf = (box: Box, { record, scene }: MazeView): MapSpace => ({
  box,
  shape: record.shape,
  margins: marginsOf(scene),
});

export function flatMap(pen: Pen, box: Box, view: MazeView, keys?: string, camera = view.scene.camera): FloorMap {
  const room = roomIn(box, marginsOf(view.scene));
  return mapOf(view, new Grid(room, view.record.shape, { ratio: pen.ratio, camera }), keys);
}

/** Without `keys`, all floors are folded into one map. */
export function drawOneMap(pen: Pen, box: Box, view: MazeView, keys?: string, camera?: Camera): FloorMap[] {
  const map = flatMap(pen, box, view, keys, camera);
  drawMaps(pen, { maps: [map] }, view);
  if (!view.scene.bare) drawTitles(pen, box, map, view);
  return [map];
}

/** The walker's floor, centred on the walker. Before the goal, the walker is the route's state in the layer. */
export function drawFollowed(pen: Pen, box: Box, view: MazeView): FloorMap[] {
  const { record, scene } = view;
  const { trail, at } = focusedTrail(view);
  const [from, to] = [trail.spots[Math.max(0, at - 1)], trail.spots[at]];
  const cell = cellDuring({ from, to }, scene.anchor ? scene.motion.step : scene.motion.layer);
  // Nothing happens on the top floor, so the walk ends with its last leg in view.
  const last = trail.arrived && at === trail.moves.length ? from : to;
  const keys = scene.floor === "all" && !record.isFlat ? undefined : last.keys;
  return drawOneMap(pen, box, view, keys, centredOn(scene.camera, cell, record.shape));
}

export function stairsInView({ record, scene }: MazeView): Stair[] {
  const stairs = record.stairs.filter(({ depth }) => depth <= scene.depth || !scene.hidesUnreached);
  return record.stairs.length > MOST_STAIRS ? stairs.filter(({ depth }) => depth === scene.depth) : stairs;
}

/** Undefined if there are too many floors to draw each. */
export function arrangementOf(box: Box, view: MazeView): { arrangement: Arrangement; floors: string[] } | undefined {
  const groups = groupedFloors(view);
  if (!groups) return;
  const sizes = groups.map((group) => group.length);
  const arrangement = arrangeFloors(spaceOf(box, view), sizes);
  return arrangement && { arrangement, floors: groups.flat() };
}

export function drawSideBySide(pen: Pen, box: Box, view: MazeView): FloorMap[] | undefined {
  const { arrangement, floors } = arrangementOf(box, view) ?? {};
  if (!arrangement || !floors) return;
  const scales = floors.map((keys) => UNREACHED_SIZE + (1 - UNREACHED_SIZE) * presenceOf(view, keys));
  const { boxes } = planMaps(spaceOf(box, view), arrangement, scales);
  const boxOf = ({ keys }: FloorMap): Box => boxes[floors.indexOf(keys ?? "")];
  const maps = floors.map((keys, at) => flatMap(pen, boxes[at], view, keys));
  const stairway: Stairway = (from, to, cell) => {
    const [lower, upper] = [from, to].map((map) => ({
      point: map.grid.centre(cell),
      box: boxOf(map),
      map: map.grid.box,
    }));
    return from.grid.shows(cell) && to.grid.shows(cell) ? planStair(arrangement, boxes, lower, upper) : undefined;
  };
  // In a flow all stairs share the same few gaps, so only those that are being taken are drawn.
  const stairs = stairsInView(view).filter(
    ({ depth }) => arrangement.grouping !== "flow" || depth === view.scene.depth,
  );
  drawMaps(pen, { maps, stairway }, view, stairs);
  for (const map of maps) drawTitles(pen, boxOf(map), map, view);
  return maps;
}
