export type Box = [x: number, y: number, width: number, height: number];

/** The point of a map, from 0 to 1 each way, that is in the middle of the view. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

export interface Cell {
  row: number;
  col: number;
}

export const WHOLE: Camera = { x: 0.5, y: 0.5, zoom: 1 };
export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
export const range = (length: number, from = 0): number[] => Array.from({ length }, (_, at) => from + at);
export const contains = ([left, top, width, height]: Box, x: number, y: number): boolean =>
  x >= left && y >= top && x < left + width && y < top + height;

/** Rows and columns of cells, centred in a box or seen through a camera. */
export class Grid {
  readonly rows: number;
  readonly cols: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly left: number;
  readonly top: number;
  /** The part of the box that the grid covers. */
  readonly box: Box;

  /** `ratio` is device pixels to a CSS pixel; cells are whole device pixels, so that they are all alike. */
  constructor([x, y, width, height]: Box, rows: number, cols: number, ratio: number, camera = WHOLE, aspect = 1) {
    const snap = (size: number): number => (size * ratio < 3 ? size : Math.floor(size * ratio) / ratio);
    this.rows = rows;
    this.cols = cols;
    this.cellWidth = snap(Math.max(0.01, Math.min(width / cols, height / rows / aspect, 64)) * camera.zoom);
    this.cellHeight = this.cellWidth * aspect;
    const place = (from: number, room: number, size: number, middle: number): number[] => {
      const offset = size <= room ? (room - size) / 2 : clamp(room / 2 - middle * size, room - size, 0);
      const start = Math.round((from + offset) * ratio) / ratio;
      return [start, Math.max(from, start), Math.min(room, size)];
    };
    const [left, boxLeft, boxWidth] = place(x, width, cols * this.cellWidth, camera.x);
    const [top, boxTop, boxHeight] = place(y, height, rows * this.cellHeight, camera.y);
    this.left = left;
    this.top = top;
    this.box = [boxLeft, boxTop, boxWidth, boxHeight];
  }

  centre({ row, col }: Cell): [number, number] {
    return [this.left + (col + 0.5) * this.cellWidth, this.top + (row + 0.5) * this.cellHeight];
  }

  /** A cell's box, at least this large. */
  square(cell: Cell, least = 0): Box {
    const [x, y] = this.centre(cell);
    const [width, height] = [Math.max(least, this.cellWidth), Math.max(least, this.cellHeight)];
    return [x - width / 2, y - height / 2, width, height];
  }

  cellAt(x: number, y: number): Cell {
    return {
      row: clamp(Math.floor((y - this.top) / this.cellHeight), 0, this.rows - 1),
      col: clamp(Math.floor((x - this.left) / this.cellWidth), 0, this.cols - 1),
    };
  }

  /** The first and the last cell in view. */
  get corners(): [Cell, Cell] {
    const [x, y, width, height] = this.box;
    return [this.cellAt(x, y), this.cellAt(x + width, y + height)];
  }
}
