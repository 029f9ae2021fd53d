// The labels that any map of cells may have: which of them have room, the size of its distances, and its coordinates.

import type { Cell, Grid } from "./grid.js";
import type { Pen } from "./pen.js";

const LEAST_DEPTH_SIZE = 8;
const LEAST_ARROWED_CELL = 10;
export const DIGIT_WIDTH = 0.66;
const AXIS_STYLE = { size: 10, colour: "muted", clears: true } as const;

/** The size of a distance's digits. */
export const depthSize = (grid: Grid, depth: number): number =>
  Math.min(
    20,
    grid.cellHeight * (grid.lean ? 0.72 : 0.38) + (grid.lean ? 0 : 2),
    (grid.cellWidth - 3) / String(depth).length / DIGIT_WIDTH,
  );

/** What decides a map's labels. A scene has all of it. */
interface Labelling {
  labels: string[];
  depth: number;
  bare: boolean;
}

export const showsDepths = (grid: Grid, { labels, depth, bare }: Labelling): boolean =>
  labels.includes("depths") && !bare && depthSize(grid, depth) >= LEAST_DEPTH_SIZE;

export const showsParents = (grid: Grid, { labels, bare }: Labelling): boolean =>
  labels.includes("parents") && !bare && grid.cellHeight >= LEAST_ARROWED_CELL;

/** Whether the cells are too small for labels that are asked for. */
export const lacksRoom = (grid: Grid, scene: Labelling): boolean =>
  (scene.labels.includes("depths") && !showsDepths(grid, scene)) ||
  (scene.labels.includes("parents") && !showsParents(grid, scene));

/** The room that coordinates take beside a map, and above or under it. */
export const axisRoom = ({ labels }: Labelling): { width: number; height: number } =>
  labels.includes("axes") ? { width: 22, height: 14 } : { width: 0, height: 0 };

/** The round numbers from `first` to `last`, such that they stand at least `room` apart. */
function ticks(first: number, last: number, cellSize: number, room: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(room / cellSize)));
  const every = power * ([1, 2, 5].find((step) => step * power * cellSize >= room) ?? 10);
  const from = Math.ceil(first / every);
  return Array.from({ length: Math.floor(last / every) - from + 1 }, (_, at) => (from + at) * every);
}

/**
 * Coordinates go above and left of a flat map, and in front and right of a leaning one, clear of its name. `origin` is
 * the number of its first row and column.
 */
export function drawAxes(pen: Pen, grid: Grid, origin: Cell = { row: 0, col: 0 }): void {
  const [first, last] = grid.corners.map(({ row, col }) => ({ row: row + origin.row, col: col + origin.col }));
  const [x, y, width, height] = grid.box;
  const digits = Math.max(String(first.col).length, String(last.col).length);
  for (const col of ticks(first.col, last.col, grid.cellWidth, 7 * digits + 5)) {
    const middle = grid.left + (col - origin.col + 0.5) * grid.cellWidth;
    if (middle < x || middle > x + width) continue;
    pen.text(String(col), [middle, grid.lean ? y + height + 10 : y - 7], { ...AXIS_STYLE, align: "center" });
  }
  for (const row of ticks(first.row, last.row, grid.cellHeight, 11)) {
    const middle = grid.top + (row - origin.row + 0.5) * grid.cellHeight;
    if (middle < y || middle > y + height) continue;
    const point = grid.lean ? grid.leaning([x + width + 8, middle]) : [x - 4, middle];
    pen.text(String(row), point, { ...AXIS_STYLE, align: grid.lean ? "left" : "right" });
  }
}
