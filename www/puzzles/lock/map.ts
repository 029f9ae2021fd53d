// The map of all codes: the first wheels run down its side, and the last along its top. Each wheel's digits are
// turned so that the start's is in the middle, and so the search spreads from the middle of the map and of each block.
// One or two wheels keep their digits in order instead, so that 9 is seen to be next to 0.
import { CAMERA_PRECISION } from "../../draw/camera.js";
import { type Box, clamp, type Point, range } from "../../draw/geometry.js";
import { type Camera, type Cell, Grid, LARGEST_CELL, type Shape, WHOLE } from "../../draw/grid.js";

/** The side of a block, in which one wheel of each half turns. */
export const BLOCK = 10;
/** The place of the start's digit among the ten. */
const MIDDLE = 4;
/** The gap between the map and a copy of its far edge, in cells. */
export const WRAP_GAP = 0.15;
const TOP = 18;
const DIGIT_WIDTH = 6.1;
/** A code is written on its cell in digits of at least this size. */
export const LEAST_CODE_SIZE = 8.5;

/** The wheels that run along one side of the map. */
class Axis {
  readonly length: number;

  /** `start` is the digits that these wheels have in the middle. */
  constructor(private readonly start: string) {
    this.length = 10 ** start.length;
  }

  #turn(number: number, by: 1 | -1): number {
    let turned = 0;
    for (let wheel = this.start.length - 1, place = 1; wheel >= 0; wheel--, place *= 10) {
      const shift = by * (MIDDLE - Number(this.start[wheel]));
      turned += ((Math.floor(number / place) + shift + 10) % 10) * place;
    }
    return turned;
  }

  placeOf(number: number): number {
    return this.#turn(number, 1);
  }

  numberAt(place: number): number {
    return this.#turn(place, -1);
  }

  /** A fraction of the numbers in their order as a fraction of the places, or with −1 the other way. */
  turnFraction(fraction: number, by: 1 | -1): number {
    const exact = clamp(fraction, 0, 1) * this.length;
    const whole = Math.min(Math.floor(exact), this.length - 1);
    // Rounded for the attribute, the fraction must not slip into the next number, which may stand far away.
    const margin = CAMERA_PRECISION * this.length;
    return (this.#turn(whole, by) + clamp(exact - whole, margin, 1 - margin)) / this.length;
  }

  /** The digits that a stretch of 1, 10 or 100 places shares, with a dot for each of the others. */
  patternAt(place: number, stretch: number): string {
    const wheels = this.start.length;
    const digits = String(this.numberAt(place)).padStart(wheels, "0");
    return digits.slice(0, wheels - Math.round(Math.log10(stretch))).padEnd(wheels, "·");
  }
}

export class CodeMap implements Shape {
  readonly wheels: number;
  /** Whether each edge has a copy of the far edge beside it. */
  readonly showsWrap: boolean;
  readonly down: Axis;
  readonly across: Axis;
  readonly rows: number;
  readonly cols: number;

  constructor(start: string) {
    this.wheels = start.length;
    this.showsWrap = this.wheels <= 2;
    const middle = this.showsWrap ? String(MIDDLE).repeat(this.wheels) : start;
    this.down = new Axis(middle.slice(0, Math.floor(start.length / 2)));
    this.across = new Axis(middle.slice(Math.floor(start.length / 2)));
    this.rows = this.down.length;
    this.cols = this.across.length;
  }

  cellOf(code: number | string): Cell {
    const number = Number(code);
    return { row: this.down.placeOf(Math.floor(number / this.cols)), col: this.across.placeOf(number % this.cols) };
  }

  /** The `camera` attribute measures the codes in their order, so that it names the same code whatever the start is. */
  turnCamera(camera: Camera, by: 1 | -1): Camera {
    // The default is the middle of the map.
    if (by === 1 && camera.x === WHOLE.x && camera.y === WHOLE.y) return camera;
    return { ...camera, x: this.across.turnFraction(camera.x, by), y: this.down.turnFraction(camera.y, by) };
  }

  codeAt({ row, col }: Cell): number {
    return this.down.numberAt(row) * this.cols + this.across.numberAt(col);
  }
}

export interface Label {
  text: string;
  point: Point;
}

export interface CodeLayout {
  grid: Grid;
  /** Rows are labelled 0··· or 02··, and columns ··0· or ··02, as finely as the room allows. */
  rowLabels: Label[];
  colLabels: Label[];
  /** The room of one block drawn large, if there is some beside the map. */
  loupe?: Box;
}

export const codeSize = (cellWidth: number, wheels: number): number =>
  Math.min(15, (cellWidth * 0.86 - 1) / wheels / 0.62);

/** A side of a map as it is seen: where its first cell begins, a cell's size, and the ends of what is in view. */
interface Side {
  origin: number;
  cell: number;
  from: number;
  to: number;
}

function labelsAlong(axis: Axis, { origin, cell, from, to }: Side, room: number): { pattern: string; at: number }[] {
  const stretch = [1, 10, 100].find((size) => size * cell >= room && size < axis.length) ?? axis.length / 10;
  const span = stretch * cell;
  const every = [1, 2, 4].find((step) => step * span >= room) ?? 10;
  return range(axis.length / stretch).flatMap((count) => {
    const [start, end] = [Math.max(from, origin + count * span), Math.min(to, origin + (count + 1) * span)];
    const isShown = (count - MIDDLE) % every === 0 && end - start >= Math.min(span, room) - 1;
    return isShown ? { pattern: axis.patternAt(count * stretch, stretch), at: (start + end) / 2 } : [];
  });
}

/** The room of the far edges' copies: a cell, and a gap before it. */
function borderIn([, , width, height]: Box, { rows, cols }: Shape): { across: number; down: number } {
  const cells = (count: number): number => (count > 1 ? count + 2 * (1 + WRAP_GAP) : 1);
  const border = Math.min(LARGEST_CELL, width / cells(cols), height / cells(rows)) * (1 + WRAP_GAP);
  return { across: border, down: rows > 1 ? border : 0 };
}

export function layOutCodes(box: Box, map: CodeMap, ratio: number, camera: Camera): CodeLayout {
  const [left, top, width, fullHeight] = box;
  const { wheels, rows, cols } = map;
  const margin = rows > 1 ? 8 + wheels * DIGIT_WIDTH : 0;
  const height = fullHeight - TOP - 2;
  const loupeSide = Math.min(height, (width - margin) / 2 - 12);
  const mapWidth = Math.min(height, width - margin - loupeSide - 24);
  const hasLoupe =
    cols > BLOCK && mapWidth > Math.min(height * 0.8, 300) && codeSize(loupeSide / BLOCK, wheels) >= LEAST_CODE_SIZE;
  const x = left + margin + (hasLoupe ? (width - margin - mapWidth - 22 - loupeSide) / 2 : 0);
  const room: Box = [x, top + TOP, hasLoupe ? mapWidth : width - margin - 2, height];
  // With an odd number of wheels, tall cells let the map use the height.
  const aspect = rows > 1 ? clamp((height / rows) * (cols / room[2]), 1, cols / rows) : 1;
  const border = map.showsWrap && camera.zoom === 1 ? borderIn(room, map) : { across: 0, down: 0 };
  const inner: Box = [
    room[0] + border.across,
    room[1] + border.down,
    room[2] - 2 * border.across,
    height - 2 * border.down,
  ];
  const grid = new Grid(inner, map, { ratio, camera, aspect });

  const [mapLeft, mapTop, shownWidth, shownHeight] = grid.box;
  const across = { origin: grid.left, cell: grid.cellWidth, from: mapLeft, to: mapLeft + shownWidth };
  const down = { origin: grid.top, cell: grid.cellHeight, from: mapTop, to: mapTop + shownHeight };
  const colLabels = labelsAlong(map.across, across, wheels * DIGIT_WIDTH + 3).map(({ pattern, at }) => ({
    text: pattern.padStart(wheels, "·"),
    point: [at, mapTop - border.down - 9],
  }));
  const rowLabels = (rows > 1 ? labelsAlong(map.down, down, 13) : []).map(({ pattern, at }) => ({
    text: pattern.padEnd(wheels, "·"),
    point: [mapLeft - border.across - 6, at],
  }));
  const loupe: Box = [x + mapWidth + 20, top + TOP + (height - loupeSide) / 2, loupeSide, loupeSide];
  return { grid, rowLabels, colLabels, loupe: hasLoupe ? loupe : undefined };
}

/** The first cell of the block that has this one. */
export const blockOf = ({ row, col }: Cell): Cell => ({ row: row - (row % BLOCK), col: col - (col % BLOCK) });

/** The whole map, enlarged so that one block fills a square room. */
export function loupeOn(room: Box, map: CodeMap, block: Cell): Grid {
  const camera = {
    x: (block.col + BLOCK / 2) / map.cols,
    y: (block.row + BLOCK / 2) / map.rows,
    zoom: map.cols / BLOCK,
  };
  return new Grid(room, map, { camera });
}
