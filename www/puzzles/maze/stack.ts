// The maze in three dimensions: floors seen from the side, with stairs straight up from each key's cell.

import { axisRoom } from "../../draw/cell-labels.js";
import { type Box, clamp } from "../../draw/geometry.js";
import { Grid } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawMaps } from "./draw-maps.js";
import { stairsInView } from "./flat.js";
import { type FloorMap, isReached, type MazeView, mapOf, type Stairway } from "./floor-map.js";
import { floorsOf, type Stair } from "./record.js";
import { drawnSearches, focusedTrail, groupedFloors, mainTrail } from "./shown-floors.js";
import { type Levels, mostLevels, planLevels, type StackSpace } from "./stack-layout.js";
import { BADGE, drawBadges, drawKeyStrip, holdingIn, legLabel } from "./titles.js";
import { floorName } from "./words.js";

/** Every floor is drawn if that leaves the cells this wide, or nearly as wide as in the main column alone. */
const ROOMY_CELL = 17;
const NEARLY = 0.75;

export interface Stack {
  /** The keys of the floors on each level. */
  floors: string[][];
  levels: Levels;
  nameWidth: number;
  /** Whether these are all floors, and not only those of one trail. */
  isWhole: boolean;
}

export function planStack(box: Box, view: MazeView): Stack {
  const axis = axisRoom(view.scene);
  const nameWidth = clamp(box[2] * 0.24, 72, view.record.keys.length > 6 ? 190 : 112);
  const space: StackSpace = { box, shape: view.record.shape, nameWidth, axis };
  const stackOf = (floors: string[][], isWhole: boolean): Stack => {
    const counts = floors.map((level) => level.length);
    return { floors, levels: planLevels(space, counts), nameWidth, isWhole };
  };
  const most = mostLevels(space);

  const main = floorsOf(mainTrail(view));
  const groups = groupedFloors(view)?.map((group) => [
    ...new Set([...main.filter((keys) => group.includes(keys)), ...group]),
  ]);
  if (groups && groups.length <= most) {
    const whole = stackOf(groups, true);
    const mainColumn = groups.map(([first]) => [first]);
    const alone = stackOf(mainColumn, false);
    if (whole.levels.cell >= Math.min(ROOMY_CELL, alone.levels.cell * NEARLY)) return whole;
  }

  const { trail, at } = focusedTrail(view);
  const floors = floorsOf(trail).filter((keys) => !view.scene.hidesUnreached || isReached(view, keys));
  const level = trail.spots[at].keys.length;
  // A walk turns a page of levels at a time, so that they stand still. A search has nothing yet on the levels above.
  const page = Math.min(Math.floor(level / (most - 1)) * (most - 1), floors.length - most);
  const lowest = Math.max(0, drawnSearches(view)[0].scene.anchor ? page : level - most + 1);
  const levels = floors.slice(lowest, lowest + most).map((keys) => [keys]);
  return stackOf(levels, false);
}

/** The stairs of the trail whose floors are drawn. */
function stairsOfFocusedTrail(view: MazeView): Stair[] {
  const { trail } = focusedTrail(view);
  return trail.legs.slice(1).map(({ from: depth }) => {
    const { row, col, keys } = trail.spots[depth];
    return { row, col, depth, from: trail.spots[depth - 1].keys, to: keys };
  });
}

/** Stairs to a floor in another column cross over in the gap between the two levels. */
const straightUp: Stairway = (from, to, cell) => {
  if (!from.grid.shows(cell)) return;
  const [start, end] = [from.grid.centre(cell), to.grid.centre(cell)];
  const gap = (from.grid.box[1] + to.grid.bottom) / 2;
  return [start, [start[0], gap], [end[0], gap], end];
};

export function drawStack(pen: Pen, box: Box, view: MazeView): { maps: FloorMap[]; isWhole: boolean } {
  const { record, scene } = view;
  const { floors, levels, nameWidth, isWhole } = planStack(box, view);
  const projection = { ...levels.projection, camera: scene.camera };
  const maps = floors.flatMap((level, at) =>
    level.map((keys, rank) => mapOf(view, new Grid(levels.rooms[at][rank], record.shape, projection), keys)),
  );
  drawMaps(pen, { maps, stairway: straightUp }, view, isWhole ? stairsInView(view) : stairsOfFocusedTrail(view));
  for (const map of maps) drawName(pen, map, view, nameWidth - 8);
  return { maps, isWhole };
}

/** To the left of a floor: the keys held there, and under them the route's leg. */
function drawName(pen: Pen, map: FloorMap, view: MazeView, room: number): void {
  const { grid, keys = "" } = map;
  const [x, y, , height] = grid.box;
  const middle = y + height / 2;
  const [edge] = grid.leaning([x, Math.min(grid.bottom, middle + 20)]);
  const right = edge - 8;
  const [leg, style] = legLabel(pen, map, view) ?? [];
  const hasBadges = keys.length > 0 && keys.length * BADGE <= room;
  const holding = holdingIn(pen, room, view.record);
  const badgesWidth = holding.width + keys.length * BADGE;
  const stripWidth = Math.min(room, 12 * view.record.keys.length);
  if (hasBadges) drawBadges(pen, [right - badgesWidth, middle - 9], keys, holding);
  else if (keys) drawKeyStrip(pen, [right - stripWidth, middle - 18, stripWidth, 18], view.record.keys, keys);
  else pen.text(pen.t("noKeys"), [right, middle - 9], { bold: true, align: "right", room });
  if (keys && !hasBadges && height >= 70) {
    pen.text(pen.t("keyCount", keys.length), [right, middle - 27], { colour: "muted", align: "right", room });
  }
  pen.hit([right - room, middle - 20, room, 40], () => ({ floor: floorName(keys) }));
  if (leg) pen.text(leg, [right, middle + 9], { ...style, align: "right", room });
}
