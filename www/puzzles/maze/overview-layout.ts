// A tile for every floor. The floors with one number of keys form a bar, which grows upward from an axis.
import { type Box, clamp } from "../../draw/geometry.js";

export interface Bar {
  left: number;
  /** The tiles in one of its rows. */
  across: number;
}

export interface Tiling {
  top: number;
  height: number;
  /** The rows that fit in the height. */
  rows: number;
  /** A tile's side, with the gap to the next, and that gap. */
  size: number;
  inset: number;
  bars: Bar[];
}

const LARGEST_TILE = 96;
const MOST_ROWS = 1e5;

/** The largest tiles with which groups of these sizes fit side by side. */
export function layOutTiles([left, top, width, height]: Box, groupSizes: number[], ratio: number): Tiling {
  const share = width / groupSizes.length;
  const gap = clamp(share / 5, 1, 14);
  const narrowest = Math.min(14, share / 2);
  const spanOf = (count: number, rows: number): number =>
    Math.max(narrowest, (Math.ceil(count / rows) * height) / rows) + gap;
  const totalSpan = (rows: number): number => groupSizes.reduce((sum, count) => sum + spanOf(count, rows), 0);
  let rows = Math.ceil(height / LARGEST_TILE);
  while (totalSpan(rows) > width && rows < MOST_ROWS) rows = Math.ceil(rows * 1.03);

  const size = height / rows;
  const spare = width - totalSpan(rows);
  const slack = Math.min(30, spare / groupSizes.length);
  let edge = left + (spare - slack * groupSizes.length) / 2;
  const bars = groupSizes.map((count) => {
    const span = spanOf(count, rows) + slack;
    const across = Math.ceil(count / rows);
    edge += span;
    return { left: edge - span / 2 - (across * size) / 2, across };
  });
  return { top, height, rows, size, inset: insetFor(size, ratio), bars };
}

function insetFor(size: number, ratio: number): number {
  if (size > 12) return 3;
  return size > 3 ? 1 / ratio : 0;
}

export function tileBox({ top, height, size, inset }: Tiling, { left, across }: Bar, rank: number): Box {
  const side = Math.max(1, size - inset);
  return [left + (rank % across) * size, top + height - (Math.floor(rank / across) + 1) * size, side, side];
}

/** Covers a stretch of ranks with at most three boxes: the end of a row, whole rows, and the start of a row. */
export function stretchBoxes(tiling: Tiling, bar: Bar, start: number, end: number): Box[] {
  const { across } = bar;
  const boxes: Box[] = [];
  let rank = start;
  while (rank < end) {
    const column = rank % across;
    const rows = column === 0 ? Math.max(1, Math.floor((end - rank) / across)) : 1;
    const columns = Math.min(across - column, end - rank);
    const [x, y] = tileBox(tiling, bar, rank + (rows - 1) * across);
    boxes.push([x, y, Math.max(1, columns * tiling.size), Math.max(1, rows * tiling.size)]);
    rank += rows * columns;
  }
  return boxes;
}

/** The rank under a point of a bar. It may be past the bar's last tile. */
export function rankAt({ top, height, size }: Tiling, { left, across }: Bar, x: number, y: number): number {
  return Math.floor((top + height - y) / size) * across + Math.min(across - 1, Math.floor((x - left) / size));
}
