// Where the floors' maps stand, and the stairs between them.
import { type Box, type Camera, Grid, range } from "../../draw/grid.js";

export interface Shape {
  rows: number;
  cols: number;
}

export interface Plan {
  /** How the floors with one number of keys stand together. In a flow they do not. */
  grouping: "columns" | "rows" | "flow";
  /** The size of a cell. */
  cell: number;
  boxes: Box[];
}

/** What a floor needs around its map: the title above, a leg's length below. */
export const TITLE = 22;
const FOOT = 14;
/** A map of one or two columns is narrower than any title. */
export const LEAST_WIDTH = 84;
const LEAST_CELL = 7;
const LARGEST_CELL = 56;
const GAPS = { columns: { x: 42, y: 0 }, rows: { x: 14, y: 16 }, flow: { x: 18, y: 0 } };

/** The map inside a floor's box. */
export function floorGrid(
  [x, y, width, height]: Box,
  shape: Shape,
  ratio: number,
  title = TITLE,
  camera?: Camera,
): Grid {
  return new Grid([x + 1, y + title + 1, width - 2, height - title - FOOT], shape.rows, shape.cols, ratio, camera);
}

/** Lays maps out in lines of these lengths, each line centred. */
function planLines([x, y, width, height]: Box, shape: Shape, lines: number[], grouping: Plan["grouping"]): Plan {
  const asColumns = grouping === "columns";
  const gap = GAPS[grouping];
  const longest = Math.max(...lines);
  const roomX = (width + gap.x) / (asColumns ? lines.length : longest) - gap.x;
  const roomY = (height + gap.y) / (asColumns ? longest : lines.length) - gap.y;
  const margin = TITLE + FOOT;
  const fitting = Math.min((roomX - 2) / shape.cols, (roomY - margin) / shape.rows, LARGEST_CELL);
  const cell = roomX < LEAST_WIDTH ? 0 : fitting;
  const boxWidth = Math.max(LEAST_WIDTH, cell * shape.cols + 2);
  const boxHeight = cell * shape.rows + margin;
  const pitchX = Math.min(roomX, boxWidth + 40) + gap.x;
  const pitchY = Math.min(roomY, boxHeight + 24) + gap.y;
  const boxes = lines.flatMap((count, line) =>
    range(count).map((at): Box => {
      const along = at - (count - 1) / 2;
      const across = line - (lines.length - 1) / 2;
      const left = x + (width - boxWidth) / 2 + (asColumns ? across : along) * pitchX;
      const top = y + (height - boxHeight) / 2 + (asColumns ? along : across) * pitchY;
      return [left, top, boxWidth, boxHeight];
    }),
  );
  return { grouping, cell, boxes };
}

const largest = (plans: Plan[]): Plan => plans.reduce((best, next) => (next.cell > best.cell ? next : best));

/** Maps in reading order, as large as they can be. */
export function planFlow(box: Box, shape: Shape, count: number): Plan {
  const wrap = (across: number): number[] =>
    range(Math.ceil(count / across)).map((line) => Math.min(across, count - line * across));
  return largest(range(count, 1).map((across) => planLines(box, shape, wrap(across), "flow")));
}

/** Groups of these sizes, unless a flow is much larger. Nothing if the floors would be too small to read. */
export function planFloors(box: Box, shape: Shape, groupSizes: number[]): Plan | undefined {
  const grouped = largest([planLines(box, shape, groupSizes, "columns"), planLines(box, shape, groupSizes, "rows")]);
  const count = groupSizes.reduce((sum, size) => sum + size);
  const flow = planFlow(box, shape, count);
  const plan = grouped.cell >= Math.min(16, Math.max(LEAST_CELL, flow.cell * 0.62)) ? grouped : flow;
  return plan.cell < LEAST_CELL ? undefined : plan;
}

/** A flight of steps from the edge of one map to the edge of the next, and where its key stands. */
export function planStairway(
  { grouping }: Plan,
  from: Grid,
  to: Grid,
  keyY: number,
): { points: number[][]; label: number[] } | undefined {
  const [, , width, height] = from.box;
  const sideways = grouping === "columns" || (grouping === "flow" && from.top === to.top);
  const areNeighbours = grouping !== "flow" || (sideways && to.left - from.left < width * 2);
  if (!areNeighbours) return;
  const points = sideways ? flightAcross(from, to, keyY) : flightDown(from, to);
  // Off centre, where two flights that cross do not meet.
  const share = Math.abs(to.top - from.top) > height && Math.abs(to.left - from.left) > width ? 0.68 : 0.5;
  const end = points[points.length - 1];
  return { points, label: points[0].map((start, axis) => start + (end[axis] - start) * share) };
}

const STEPS = 4;

function flightAcross(from: Grid, to: Grid, keyY: number): number[][] {
  const [x, y, width, height] = from.box;
  const startX = x + width;
  const endY = keyY + to.top - y;
  // Level floors get a short drop, so that their link still reads as stairs.
  const drop = Math.abs(endY - keyY) < 8 ? Math.min(12, height / 2) * (keyY > y + height / 2 ? -1 : 1) : 0;
  const point = (across: number, down: number): number[] => [
    startX + ((to.left - startX) * across) / (STEPS + 1),
    keyY + ((endY + drop - keyY) * down) / STEPS,
  ];
  return range(STEPS + 1).flatMap((step) => [point(step, step), point(step + 1, step)]);
}

function flightDown(from: Grid, to: Grid): number[][] {
  const [x, y, width, height] = from.box;
  const shift = to.left - from.left;
  const startX = x + width * (shift < -1 ? 0.12 : 0.88);
  const endX = to.left + width * (shift > 1 ? 0.45 : 0.62);
  const point = (across: number, down: number): number[] => [
    startX + ((endX - startX) * across) / STEPS,
    y + height + ((to.top - (y + height)) * down) / (STEPS + 1),
  ];
  return range(STEPS + 1).flatMap((step) => [point(step, step), point(step, step + 1)]);
}
