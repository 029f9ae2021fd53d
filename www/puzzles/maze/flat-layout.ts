// Where flat maps stand side by side.

import { axisRoom } from "../../draw/cell-labels.js";
import { type Box, largestFitting, range, sum } from "../../draw/geometry.js";
import { LARGEST_CELL, type Shape } from "../../draw/grid.js";
import type { MazeScene } from "./record.js";

/** What a floor needs around its map: the title above, a leg's length below, and perhaps coordinates. */
export interface Margins {
  top: number;
  bottom: number;
  left: number;
}

export interface Arrangement {
  /** How the floors with one number of keys stand together. A flow is reading order, with no groups. */
  grouping: "columns" | "rows" | "flow";
  /** How many maps each column or row has. */
  lines: number[];
}

export interface Plan {
  /** The size of a cell, on a map of full size. */
  cell: number;
  boxes: Box[];
}

/** The box that all maps share, and each map's shape and margins. */
export interface MapSpace {
  box: Box;
  shape: Shape;
  margins: Margins;
}

export const TITLE = 24;
export const FOOT = 21;
/** A map of one or two columns is narrower than any title. */
const LEAST_WIDTH = 76;
const LEAST_CELL = 7;
export const GAPS = { columns: { x: 40, y: 4 }, rows: { x: 18, y: 12 }, flow: { x: 18, y: 12 } };

export function marginsOf(scene: MazeScene): Margins {
  const { bare } = scene;
  const axis = axisRoom(scene);
  return { top: (bare ? 1 : TITLE) + axis.height, bottom: bare ? 4 : FOOT, left: axis.width };
}

/** The room of the map inside a floor's box. */
export const roomIn = ([x, y, width, height]: Box, { top, bottom, left }: Margins): Box => [
  x + left + 1,
  y + top,
  width - left - 2,
  height - top - bottom,
];

/** Each map is as large as its scale says, from 0 to 1, and the largest as large as they can be. */
export function planMaps({ box, shape, margins }: MapSpace, { grouping, lines }: Arrangement, scales?: number[]): Plan {
  const [x, y, width, height] = box;
  // `along` is the axis on which the maps of a line follow each other.
  const [along, across] = grouping === "columns" ? [1, 0] : [0, 1];
  const room = [width, height];
  const gap = [GAPS[grouping].x, GAPS[grouping].y];
  const spanOf = (sizes: number[], axis: number): number => sum(sizes) + gap[axis] * (sizes.length - 1);
  const sizesAt = (cell: number): number[][][] =>
    lines.map((count, line) =>
      range(count, sum(lines.slice(0, line))).map((at) => {
        const side = cell * (scales?.[at] ?? 1);
        return [
          Math.max(LEAST_WIDTH, side * shape.cols + margins.left + 2),
          side * shape.rows + margins.top + margins.bottom,
        ];
      }),
    );
  const sidesOf = (line: number[][], axis: number): number[] => line.map((size) => size[axis]);
  const lengthOf = (line: number[][]): number => spanOf(sidesOf(line, along), along);
  const thicknessOf = (line: number[][]): number => Math.max(...sidesOf(line, across));
  const cell = largestFitting(LARGEST_CELL, (cell) => {
    const sizes = sizesAt(cell);
    return (
      sizes.every((line) => lengthOf(line) <= room[along]) && spanOf(sizes.map(thicknessOf), across) <= room[across]
    );
  });

  const sizes = sizesAt(cell);
  const spare = room[across] - spanOf(sizes.map(thicknessOf), across);
  const slack = Math.max(0, Math.min(grouping === "columns" ? 50 : 16, spare / lines.length));
  let lineStart = (spare - slack * (lines.length - 1)) / 2;
  const boxes = sizes.flatMap((line) => {
    const thickness = thicknessOf(line);
    const air = Math.max(0, Math.min(grouping === "flow" ? 56 : 24, (room[along] - lengthOf(line)) / line.length));
    let start = (room[along] - lengthOf(line) - air * (line.length - 1)) / 2;
    const placed = line.map((size): Box => {
      const corner = [start, lineStart + (thickness - size[across]) / 2];
      start += size[along] + gap[along] + air;
      return [x + corner[along], y + corner[across], size[0], size[1]];
    });
    lineStart += thickness + gap[across] + slack;
    return placed;
  });
  return { cell, boxes };
}

function largest(space: MapSpace, arrangements: Arrangement[]): Arrangement {
  const cells = arrangements.map((arrangement) => planMaps(space, arrangement).cell);
  return arrangements[cells.indexOf(Math.max(...cells))];
}

/** Maps in reading order, as large as they can be. */
export function arrangeFlow(space: MapSpace, count: number): Arrangement {
  const wrap = (across: number): number[] =>
    range(Math.ceil(count / across)).map((line) => Math.min(across, count - line * across));
  const flows = range(count).map((fewer): Arrangement => ({ grouping: "flow", lines: wrap(count - fewer) }));
  return largest(space, flows);
}

/** Groups of these sizes, unless a flow is much larger. Undefined if the floors would be too small to read. */
export function arrangeFloors(space: MapSpace, lines: number[]): Arrangement | undefined {
  const cellOf = (arrangement: Arrangement): number => planMaps(space, arrangement).cell;
  const grouped = largest(space, [
    { grouping: "columns", lines },
    { grouping: "rows", lines },
  ]);
  const flow = arrangeFlow(space, sum(lines));
  const chosen = cellOf(grouped) >= Math.min(18, Math.max(LEAST_CELL, cellOf(flow) * 0.62)) ? grouped : flow;
  return cellOf(chosen) < LEAST_CELL ? undefined : chosen;
}
