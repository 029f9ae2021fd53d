// A map with a state in each cell. The crate paints it as one image, of no more pixels than the screen has for it.
import type { Raster, Rgba } from "../engine/facts.js";
import { type Box, clamp, range } from "./geometry.js";
import { drawExtra, drawMissing } from "./glyphs.js";
import type { Cell, Grid } from "./grid.js";
import type { Pen } from "./pen.js";
import { newContext } from "./theme.js";

/** The values in the crate's arrays of differences. */
export const [SAME, MISSING, EXTRA] = [0, 1, 2];
/** More difference signs than this would be slow to draw, so coloured cells replace them. */
const MOST_SIGNS = 600;

export interface RasterOptions {
  /** The crate numbers a cell as `rowNumber(row) + colNumber(col)`. */
  rowNumber(row: number): number;
  colNumber(col: number): number;
  blocked: Rgba;
  unseen: Rgba;
  /** The depth that gets the last tint. */
  lastLayer: number;
  /** Whether the seen cells and the frontier look like unseen ones. */
  hidesSearch: boolean;
}

let exact: CanvasRenderingContext2D | undefined;
let enlarged: CanvasRenderingContext2D | undefined;

export class DenseMap {
  readonly raster: Raster;
  readonly #first: Cell;
  /** The cells from one pixel to the next. */
  readonly #stride: number;

  constructor(
    private readonly pen: Pen,
    private readonly grid: Grid,
    { rowNumber, colNumber, hidesSearch, ...colours }: RasterOptions,
  ) {
    const [first, last] = grid.corners;
    const stride = Math.max(1, Math.floor(1 / (grid.cellWidth * pen.ratio)));
    const numbers = (from: number, to: number, numberOf: (at: number) => number): Uint32Array =>
      Uint32Array.from(range(Math.floor((to - from) / stride) + 1), (at) => numberOf(from + at * stride));
    this.#first = first;
    this.#stride = stride;
    this.raster = {
      ...colours,
      rows: numbers(first.row, last.row, rowNumber),
      cols: numbers(first.col, last.col, colNumber),
      frontier: hidesSearch ? colours.unseen : pen.pixel("frontier"),
      tints: hidesSearch ? pen.tints.map((_, at) => colours.unseen[at % 4]) : pen.tints,
    };
  }

  /** While a layer comes in, `progress` is below 1, and the layer before shows through. */
  drawLayer(depth: number, progress: number, paint: (raster: Raster, depth: number) => ImageData): void {
    if (progress < 1) this.draw(paint(this.raster, depth - 1));
    this.pen.faded(progress, () => this.draw(paint(this.raster, depth)));
  }

  draw(image: ImageData): void {
    const { pen, grid } = this;
    const [cellWidth, cellHeight] = [grid.cellWidth * this.#stride, grid.cellHeight * this.#stride];
    const [x, y] = [grid.left + this.#first.col * grid.cellWidth, grid.top + this.#first.row * grid.cellHeight];
    const box: Box = [x, y, image.width * cellWidth, image.height * cellHeight];
    const { context } = pen;
    if ("fillCells" in context) {
      pen.onMap(grid, () => context.fillCells(image, box));
      return;
    }
    const [across, down] = [cellWidth * pen.ratio, cellHeight * pen.ratio];
    // Cells of a few pixels would be uneven, and leaning ones ragged, so the image is enlarged and then smoothed.
    const isSmoothed = grid.lean !== 0 || (!Number.isInteger(across) && across < 14);
    exact ??= newContext(1, 1, true);
    Object.assign(exact.canvas, { width: image.width, height: image.height });
    exact.putImageData(image, 0, 0);
    const source = isSmoothed ? enlarge(exact.canvas, across, down) : exact.canvas;
    pen.onMap(grid, () => {
      context.imageSmoothingEnabled = isSmoothed;
      context.drawImage(source, ...box);
    });
  }

  /** Faint lines between the cells, where those are large enough. */
  drawLines(): void {
    const { pen, grid } = this;
    if (grid.cellWidth < 9) return;
    const [x, y, width, height] = grid.box;
    const hair = 1 / pen.ratio;
    const lines = [
      ...grid.colsInView.map((col): Box => [grid.left + col * grid.cellWidth, y, hair, height]),
      ...grid.rowsInView.map((row): Box => [x, grid.top + row * grid.cellHeight, width, hair]),
    ];
    pen.faded(0.16, () => pen.onMap(grid, () => pen.blocks(lines, "wall")));
  }

  /** Marks squares, given by their numbers, as missing or as not belonging. The last mark on a square wins. */
  drawFaults(marks: { square: number; isMissing: boolean }[], leavesMiddle = false): void {
    if (!marks.length) return;
    const kinds = new Map(marks.map(({ square, isMissing }) => [square, isMissing ? MISSING : EXTRA]));
    const { rows, cols } = this.raster;
    const kindAt = (_: unknown, at: number): number =>
      kinds.get(rows[Math.floor(at / cols.length)] + cols[at % cols.length]) ?? 0;
    this.drawDifferences(Uint8Array.from({ length: rows.length * cols.length }, kindAt), leavesMiddle);
  }

  /** Marks the cells that a wrong program lacks, and those that it alone has. There is a value for each pixel. */
  drawDifferences(differences: Uint8Array, leavesMiddle = false): void {
    const { pen, grid } = this;
    const [width, height] = [this.raster.cols.length, this.raster.rows.length];
    const count = differences.reduce((total, kind) => total + Number(kind !== 0), 0);
    if (count > MOST_SIGNS) {
      const image = new ImageData(width, height);
      const [red, green, blue] = pen.pixel("danger");
      const [pale, full] = [Uint8Array.of(red, green, blue, 110), Uint8Array.of(red, green, blue, 255)];
      differences.forEach((kind, at) => {
        if (kind) image.data.set(kind === EXTRA ? full : pale, 4 * at);
      });
      this.draw(image);
      return;
    }
    const radius = clamp(
      Math.min(grid.cellWidth * 0.28, grid.cellHeight * 0.42),
      count > 60 ? 1.6 : 3,
      leavesMiddle ? 4.5 : 8,
    );
    differences.forEach((kind, at) => {
      if (!kind) return;
      const row = this.#first.row + Math.floor(at / width) * this.#stride;
      const cell = { row, col: this.#first.col + (at % width) * this.#stride };
      const corner = {
        row: cell.row - 0.5 + (radius + 1) / grid.cellHeight,
        col: cell.col + 0.5 - (radius + 1) / grid.cellWidth,
      };
      if (grid.shows(cell))
        (kind === MISSING ? drawMissing : drawExtra)(pen, grid.centre(leavesMiddle ? corner : cell), radius);
    });
  }
}

/** Each pixel becomes a block of whole pixels, at least this large. */
function enlarge(source: HTMLCanvasElement, across: number, down: number): HTMLCanvasElement {
  const timesFor = (pixels: number): number => clamp(Math.round(pixels), 1, 48);
  const [width, height] = [source.width * timesFor(across), source.height * timesFor(down)];
  enlarged ??= newContext(1, 1, true);
  Object.assign(enlarged.canvas, { width, height });
  enlarged.imageSmoothingEnabled = false;
  enlarged.drawImage(source, 0, 0, width, height);
  return enlarged.canvas;
}
