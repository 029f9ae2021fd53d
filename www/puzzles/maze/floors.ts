// Every floor as a map of its own, grouped by number of keys, with the stairs between them.
import { type Box, type Grid, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawKey } from "../../draw/picture.js";
import type { Scene } from "../../draw/scene.js";
import { drawFloor, floorGrid, TITLE } from "./floor.js";
import { type Floor, legsOf, type MazeModel } from "./model.js";

export interface Plan {
  cell: number;
  boxes: Box[];
}

/** What a floor needs around its map: the title above, a leg's length below. */
const MARGIN = TITLE + 14;

/** Lays maps out in lines, each line centred, as columns or as rows. `gap` is the room between lines. */
function plan([x, y, width, height]: Box, model: MazeModel, lines: number[], asColumns: boolean, gap: number): Plan {
  const longest = Math.max(...lines);
  const [across, down] = asColumns ? [lines.length, longest] : [longest, lines.length];
  const [gapX, gapY] = asColumns ? [gap, 0] : [gap ? 14 : 18, gap];
  const roomX = (width + gapX) / across - gapX;
  const roomY = (height + gapY) / down - gapY;
  const cell = roomX < 84 ? 0 : Math.min((roomX - 2) / model.cols, (roomY - MARGIN) / model.rows.length, 56);
  const [boxWidth, boxHeight] = [Math.max(84, cell * model.cols + 2), cell * model.rows.length + MARGIN];
  const pitchX = Math.min(roomX, boxWidth + 40) + gapX;
  const pitchY = Math.min(roomY, boxHeight + 24) + gapY;
  const boxes = lines.flatMap((count, line) =>
    range(count).map((at): Box => {
      const steps = [at - (count - 1) / 2, line - (lines.length - 1) / 2];
      const [right, below] = asColumns ? steps.reverse() : steps;
      return [
        x + (width - boxWidth) / 2 + right * pitchX,
        y + (height - boxHeight) / 2 + below * pitchY,
        boxWidth,
        boxHeight,
      ];
    }),
  );
  return { cell, boxes };
}

const largest = (plans: Plan[]): Plan => plans.reduce((best, next) => (next.cell > best.cell ? next : best));

/** Maps in reading order, as large as they can be. */
export function flowPlan(box: Box, model: MazeModel, count: number): Plan {
  const wrap = (across: number): number[] =>
    range(Math.ceil(count / across)).map((line) => Math.min(across, count - line * across));
  return largest(range(count, 1).map((across) => plan(box, model, wrap(across), false, 0)));
}

/** Returns false, having drawn nothing, if the floors would be too small to read. */
export function drawFloors(pen: Pen, box: Box, model: MazeModel, scene: Scene): boolean {
  if (model.floors.length > 40) return false;
  const groups = model.groups
    .filter((group) => group.length)
    .map((group) => [...group].sort((a, b) => a.keys - b.keys));
  const floors = groups.flat();
  const lines = groups.map((group) => group.length);
  const [columns, rows] = [plan(box, model, lines, true, 42), plan(box, model, lines, false, 16)];
  const [grouped, flow] = [largest([columns, rows]), flowPlan(box, model, floors.length)];
  const chosen = grouped.cell >= Math.min(16, Math.max(7, flow.cell * 0.62)) ? grouped : flow;
  if (chosen.cell < 7) return false;

  const grids = new Map(floors.map((floor, at) => [floor.id, floorGrid(pen, chosen.boxes[at], model)]));
  const legs = scene.trail ? legsOf(scene.trail).filter((leg) => leg.from <= scene.at) : [];
  const onRoute = (...pair: Floor[]): boolean => pair.every((floor) => legs.some((leg) => leg.keys === floor.keys));
  const stairs = model.stairs.filter(
    (stair, at, all) => all.findIndex(({ from, to }) => from === stair.from && to === stair.to) === at,
  );
  const labels = stairs.map((stair) => {
    const [from, to] = [stair.from, stair.to].map((id) => grids.get(id) as Grid);
    const taken = onRoute(model.floors[stair.from], model.floors[stair.to]);
    const sideways = chosen === columns || (chosen === flow && from.top === to.top);
    const adjacent = chosen !== flow || (sideways && to.left - from.left < from.box[2] * 2);
    const alpha = taken || stair.depth <= scene.depth ? 1 : 0.25;
    if (!adjacent) return undefined;
    const points = stairway(from, to, from.centre(stair)[1], sideways);
    pen.within(alpha, undefined, () => pen.line(points, taken ? "route" : "wall", taken ? 2.5 : 1.25));
    // Off centre, where two flights that cross do not meet.
    const middle = points[0].map(
      (start, axis) =>
        start +
        (points[points.length - 1][axis] - start) *
          (Math.abs(to.top - from.top) > from.box[3] && Math.abs(to.left - from.left) > from.box[2] ? 0.68 : 0.5),
    );
    return () => pen.within(alpha, undefined, () => drawKey(pen, middle, 7, model.rows[stair.row][stair.col]));
  });
  model.depthMaps(floors, scene.depth);
  for (const [at, floor] of floors.entries()) drawFloor(pen, chosen.boxes[at], model, scene, floor);
  for (const label of labels) label?.();
  return true;
}

/** A flight of steps from the edge of one map to the edge of the next. */
function stairway(from: Grid, to: Grid, keyY: number, sideways: boolean): number[][] {
  const [x, y, width, height] = from.box;
  const shift = to.left - from.left;
  const [startX, startY] = sideways ? [x + width, keyY] : [x + width * (shift < -1 ? 0.12 : 0.88), y + height];
  const [endX, endY] = sideways ? [to.left, keyY + to.top - y] : [to.left + width * (shift > 1 ? 0.45 : 0.62), to.top];
  const steps = 4;
  // Level floors get a short drop, so that their link still reads as stairs.
  const drop =
    sideways && Math.abs(endY - startY) < 8 ? Math.min(12, height / 2) * (keyY > y + height / 2 ? -1 : 1) : 0;
  const point = (across: number, down: number): number[] => [
    startX + ((endX - startX) * across) / (steps + Number(sideways)),
    startY + ((endY + drop - startY) * down) / (steps + Number(!sideways)),
  ];
  return range(steps + 1).flatMap((step) => [
    point(step, step),
    sideways ? point(step + 1, step) : point(step, step + 1),
  ]);
}
