// The map of all codes: the first wheels run down its side, and the last along its top.
import { type Box, type Camera, type Cell, clamp, Grid, range } from "../../draw/grid.js";

export interface Label {
  text: string;
  point: number[];
}

export interface CodeMap {
  grid: Grid;
  /** Rows are labelled 02·· and columns ··02, at round numbers as dense as the room allows. */
  rowLabels: Label[];
  colLabels: Label[];
}

const colWheels = (wheels: number): number => Math.ceil(wheels / 2);
export const colsOf = (wheels: number): number => 10 ** colWheels(wheels);

export const cellOf = (cols: number, code: number): Cell => ({ row: Math.floor(code / cols), col: code % cols });
export const codeAt = (cols: number, { row, col }: Cell): number => row * cols + col;

/** The round numbers between two cells that stand at least `room` apart. */
function ticks(from: number, to: number, cellSize: number, room: number): number[] {
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * cellSize >= room) ?? 500;
  return range(to - from + 1, from).filter((at) => at % every === 0);
}

export function layOutCodes([left, top, width, height]: Box, wheels: number, ratio: number, camera: Camera): CodeMap {
  const cols = colsOf(wheels);
  const rows = 10 ** wheels / cols;
  const margin = rows > 1 ? 12 + wheels * 6 : 4;
  // With an odd number of wheels, tall cells keep the map square.
  const aspect = rows < cols && rows > 1 ? 10 : 1;
  const grid = new Grid([left + margin, top + 16, width - margin - 6, height - 22], rows, cols, ratio, camera, aspect);
  const [x, y, , mapHeight] = grid.box;
  const [first, last] = grid.corners;

  const colLabels = ticks(first.col, last.col, grid.cellWidth, wheels * 6 + 12).flatMap((col) => {
    const [middle] = grid.centre({ row: 0, col });
    const text = String(col).padStart(colWheels(wheels), "0").padStart(wheels, "·");
    return middle + wheels * 3 < left + width ? { text, point: [middle, y - 9] } : [];
  });
  const rowLabels = (rows > 1 ? ticks(first.row, last.row, grid.cellHeight, 26) : []).map((row) => {
    const [, middle] = grid.centre({ row, col: 0 });
    const digits = String(row).padStart(wheels - colWheels(wheels), "0");
    return { text: digits.padEnd(wheels, "·"), point: [x - 8, clamp(middle, y + 3, y + mapHeight)] };
  });
  return { grid, rowLabels, colLabels };
}
