// Where the floors of the stack stand: a level for each number of keys, from the bottom up.
import { type Box, clamp, largestFitting, range } from "../../draw/geometry.js";
import type { Projection, Shape } from "../../draw/grid.js";

const LEAN = 0.8;
/** A cell's height over its width is between these. */
const [FLATTEST, STEEPEST] = [0.36, 0.6];
const WIDEST_CELL = 72;
/** The two lines beside a floor need this much. */
const LEAST_PITCH = 46;
const COLUMN_GAP = 10;

export interface StackSpace {
  box: Box;
  shape: Shape;
  /** The room of each floor's name, to its left, and of coordinates in front of it and to its right. */
  nameWidth: number;
  axis: { width: number; height: number };
}

export interface Levels {
  cell: number;
  projection: Projection;
  /** From the top of the highest floor to the bottom of the lowest. */
  height: number;
  /** Each floor's room, as if it did not lean. The first of a level is in the main column. */
  rooms: Box[][];
}

/** How many levels there is room for, if each is to stay readable. */
export const mostLevels = ({ box: [, , , height], shape }: StackSpace): number =>
  Math.max(2, Math.floor(height / clamp(shape.rows * 4 + 24, LEAST_PITCH + 4, 124)));

/** `counts` has the number of floors on each level. */
export function planLevels({ box, shape, nameWidth, axis }: StackSpace, counts: number[]): Levels {
  const [x, y, width, height] = box;
  const columns = Math.max(...counts);
  const fullPitch = height / counts.length;
  const gap = clamp(fullPitch * 0.17, 12, 30) + axis.height;
  const mostRowHeight = Math.max(0.01, (height + gap * 0.3) / counts.length - gap) / shape.rows;
  const rowHeightAt = (cell: number): number => Math.min(mostRowHeight, cell * STEEPEST);
  // A name reaches into the corner that its floor leans away from.
  const indentAt = (cell: number): number =>
    Math.max(0, nameWidth - Math.max(0, (rowHeightAt(cell) * shape.rows) / 2 - 20) * LEAN);
  const columnWidthAt = (cell: number): number =>
    indentAt(cell) + cell * shape.cols + rowHeightAt(cell) * shape.rows * LEAN + axis.width + COLUMN_GAP;
  const widest = Math.min(WIDEST_CELL, mostRowHeight / FLATTEST);
  const cell = largestFitting(widest, (cell) => columnWidthAt(cell) * columns - COLUMN_GAP <= width);

  const floorHeight = rowHeightAt(cell) * shape.rows;
  const pitch = Math.min(
    (height - floorHeight - gap * 0.7) / (counts.length - 1 || 1),
    Math.max(LEAST_PITCH, floorHeight * 1.22 + gap),
  );
  const used = pitch * (counts.length - 1) + floorHeight;
  const columnWidth = Math.min(columnWidthAt(cell) + 40, (width + COLUMN_GAP) / columns);
  const left = x + (width + COLUMN_GAP - columnWidth * (columns - 1) - columnWidthAt(cell)) / 2 + indentAt(cell);
  const main = Math.floor((columns - 1) / 2);
  // The others stand to the right and to the left of the main column by turns.
  const columnOf = (rank: number): number => main + Math.ceil(rank / 2) * (rank % 2 ? 1 : -1);
  const rooms = counts.map((count, level) =>
    range(count).map((rank): Box => {
      const top = y + (height - axis.height + used) / 2 - floorHeight - level * pitch;
      return [left + columnOf(rank) * columnWidth, top, cell * shape.cols, floorHeight];
    }),
  );
  return {
    cell,
    projection: { aspect: rowHeightAt(cell) / cell || STEEPEST, lean: LEAN },
    height: used + gap * 0.7 + 20,
    rooms,
  };
}
