// Every floor as a map of its own, grouped by number of keys, with the stairs between them.
import { drawKey } from "../../draw/glyphs.js";
import { type Box, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawFloor } from "./floor.js";
import { floorGrid, planFloors, planStairway } from "./plan.js";
import type { Floor, MazeRecord, MazeScene } from "./record.js";
import { binary } from "./words.js";

const MOST_FLOORS = 40;

/** The floors by number of keys, each group in the order of its masks. */
function groupFloors(record: MazeRecord): Floor[][] {
  const mask = (floor: Floor): string => binary(record, floor.keys);
  const floors = record.allFloors().sort((one, other) => (mask(one) < mask(other) ? -1 : 1));
  const groups = range(record.keys.length + 1).map((count) => floors.filter((floor) => floor.keys.length === count));
  return groups.filter((group) => group.length);
}

/** Returns false, having drawn nothing, if the floors would be too small to read. */
export function drawFloors(pen: Pen, box: Box, record: MazeRecord, scene: MazeScene): boolean {
  if (record.floorCount > MOST_FLOORS) return false;
  const groups = groupFloors(record);
  const sizes = groups.map((group) => group.length);
  const plan = planFloors(box, record.shape, sizes);
  if (!plan) return false;

  const floors = groups.flat();
  const gridOf = (id: number) =>
    floorGrid(plan.boxes[floors.findIndex((floor) => floor.id === id)], record.shape, pen.ratio);
  const onRoute = scene.trail ? record.floorsAlong(scene.trail, scene.at).map((floor) => floor.id) : [];
  const stairways = record.stairs.flatMap((stair) => {
    const from = gridOf(stair.from);
    const [, keyY] = from.centre(stair);
    const stairway = planStairway(plan, from, gridOf(stair.to), keyY);
    const taken = onRoute.includes(stair.from) && onRoute.includes(stair.to);
    const alpha = taken || stair.depth <= scene.depth ? 1 : 0.25;
    return stairway ? { ...stairway, taken, alpha, key: record.squareAt(stair) } : [];
  });

  for (const { points, taken, alpha } of stairways) {
    pen.within(alpha, undefined, () => pen.line(points, taken ? "route" : "wall", taken ? 2.5 : 1.25));
  }
  record.prepareImages(floors, scene.depth);
  for (const [at, floor] of floors.entries()) drawFloor(pen, plan.boxes[at], record, scene, floor);
  for (const { label, alpha, key } of stairways) pen.within(alpha, undefined, () => drawKey(pen, label, 7, key));
  return true;
}
