import { type Box, boxAround, clamp, contains, type Point, range } from "./geometry.js";

/** The point of a map, from 0 to 1 each way, that is in the middle of the view. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
  /** Whether the camera follows the state in view, and ignores `x` and `y`. */
  follows?: boolean;
}

export interface Cell {
  row: number;
  col: number;
}

export interface Shape {
  rows: number;
  cols: number;
}

export interface Projection {
  /** Device pixels to a unit. If given, large cells snap to whole pixels, so that they are all the same size. */
  ratio?: number;
  camera?: Camera;
  /** A cell's height over its width. */
  aspect?: number;
  /** How far the map leans to the right for each unit of its height. */
  lean?: number;
}

/** The change of cell that each move on a grid makes. */
export const DIRECTIONS = {
  U: { down: -1, right: 0 },
  D: { down: 1, right: 0 },
  L: { down: 0, right: -1 },
  R: { down: 0, right: 1 },
};
export type Direction = keyof typeof DIRECTIONS;

export const WHOLE: Camera = { x: 0.5, y: 0.5, zoom: 1 };
export const LARGEST_CELL = 96;
const SMALLEST_CELL = 1e-8;
/** Rounding a smaller cell down would give away too much of the room. */
const LEAST_SNAPPED_PIXELS = 14;
const HAIR = 1e-3;

export const isSameCell = (one: Cell, other?: Cell): boolean => one.row === other?.row && one.col === other.col;

/** Rows and columns of cells, centred in a box or seen through a camera, and perhaps leaning. */
export class Grid {
  readonly rows: number;
  readonly cols: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly lean: number;
  /** Before the lean is applied: the grid's corner, the box that it was given, and the part of that box it covers. */
  readonly left: number;
  readonly top: number;
  readonly room: Box;
  readonly box: Box;

  constructor(room: Box, { rows, cols }: Shape, { ratio, camera = WHOLE, aspect = 1, lean = 0 }: Projection = {}) {
    const [x, y, width, height] = room;
    const fitting = clamp(Math.min(width / cols, height / rows / aspect), SMALLEST_CELL, LARGEST_CELL);
    const whole = ratio && fitting * ratio >= LEAST_SNAPPED_PIXELS ? Math.floor(fitting * ratio) / ratio : fitting;
    this.rows = rows;
    this.cols = cols;
    this.lean = lean;
    this.room = room;
    this.cellWidth = whole * camera.zoom;
    this.cellHeight = this.cellWidth * aspect;

    const place = (from: number, span: number, size: number, middle: number): number[] => {
      // A zoomed map covers the same box as the whole one, so that any point can stay put under a zoom.
      const covered = camera.follows ? Math.min(span, size) : size / camera.zoom;
      const margin = (span - covered) / 2;
      const exact = from + clamp(span / 2 - middle * size, span - margin - size, margin);
      const start = ratio ? Math.round(exact * ratio) / ratio : exact;
      const [first, last] = [Math.max(from, start), Math.min(from + span, start + size)];
      return [start, first, last - first];
    };
    const [left, boxLeft, boxWidth] = place(x, width, cols * this.cellWidth, camera.x);
    const [top, boxTop, boxHeight] = place(y, height, rows * this.cellHeight, camera.y);
    this.left = left;
    this.top = top;
    this.box = [boxLeft, boxTop, boxWidth, boxHeight];
  }

  /** The edge that the lean leaves in place. */
  get bottom(): number {
    return this.box[1] + this.box[3];
  }

  leaning([x, y]: Point): Point {
    return [x + (this.bottom - y) * this.lean, y];
  }

  upright([x, y]: Point): Point {
    return [x - (this.bottom - y) * this.lean, y];
  }

  /** A row and a column may be fractions. */
  centre({ row, col }: Cell): Point {
    return this.leaning([this.left + (col + 0.5) * this.cellWidth, this.top + (row + 0.5) * this.cellHeight]);
  }

  /** A box about a cell's centre, as large as the cell or as `least`. */
  square(cell: Cell, least = 0): Box {
    return boxAround(this.centre(cell), Math.max(least, this.cellWidth), Math.max(least, this.cellHeight));
  }

  /** The corners of the part in view, clockwise from the top left. */
  get outline(): Point[] {
    const [x, y, width, height] = this.box;
    const corners = [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
    return corners.map((corner) => this.leaning(corner));
  }

  covers(point: Point): boolean {
    const [x, y] = this.upright(point);
    return contains(this.box, x, y);
  }

  shows(cell: Cell): boolean {
    return this.covers(this.centre(cell));
  }

  cellAt(point: Point): Cell {
    return this.#cellAtUpright(this.upright(point));
  }

  /** The first and the last cell in view. */
  get corners(): [Cell, Cell] {
    const [x, y, width, height] = this.box;
    return [this.#cellAtUpright([x + HAIR, y + HAIR]), this.#cellAtUpright([x + width - HAIR, y + height - HAIR])];
  }

  get rowsInView(): number[] {
    const [first, last] = this.corners;
    return range(last.row - first.row + 1, first.row);
  }

  get colsInView(): number[] {
    const [first, last] = this.corners;
    return range(last.col - first.col + 1, first.col);
  }

  /** The distance between the centres of two neighbouring cells. */
  pitch(isHorizontal: boolean): number {
    return isHorizontal ? this.cellWidth : this.cellHeight * Math.hypot(1, this.lean);
  }

  #cellAtUpright([x, y]: Point): Cell {
    return {
      row: clamp(Math.floor((y - this.top) / this.cellHeight), 0, this.rows - 1),
      col: clamp(Math.floor((x - this.left) / this.cellWidth), 0, this.cols - 1),
    };
  }
}
