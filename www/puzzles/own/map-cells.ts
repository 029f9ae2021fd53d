// Paints the cells of a caller's map: its walls, the states by depth, and on large cells the distances and parents.

import { DIGIT_WIDTH, depthSize, showsDepths, showsParents } from "../../draw/cell-labels.js";
import { DenseMap, EXTRA, MISSING, SAME } from "../../draw/dense-map.js";
import { boxAround, clamp, distance, mix, type Point } from "../../draw/geometry.js";
import { drawArrowhead, drawEnqueued, drawFrontier } from "../../draw/glyphs.js";
import type { Cell, Grid } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import type { Raster } from "../../engine/facts.js";
import { lastLayerIn, referenceIn, tintOf } from "../../state/scene.js";
import type { OwnRecord, OwnView } from "./record.js";

/** On smaller cells, only the colours are drawn. */
const LEAST_SIGNED = 10;

export interface OwnMap extends OwnView {
  pen: Pen;
  grid: Grid;
  /** The grid counts from 0, and the rules' cells need not. */
  origin: Cell;
}

export const onGrid = ({ origin }: OwnMap, { row, col }: Cell): Cell => ({
  row: row - origin.row,
  col: col - origin.col,
});

const cellAt = (map: OwnMap, index: number): Cell =>
  onGrid(map, { row: map.record.rows[index], col: map.record.cols[index] });

/** Calls `each` with the pixel of every state in a range that is in view, from the last state to the first. */
function forEachPixel(
  { grid, origin }: OwnMap,
  { rows, cols }: Raster,
  record: OwnRecord,
  [from, to]: number[],
  each: (pixel: number, index: number) => void,
): void {
  const [first, last] = grid.corners;
  const stride = (rows.length > 1 ? rows[1] - rows[0] : cols[1] - cols[0]) || 1;
  const [top, left] = [first.row + origin.row, first.col + origin.col];
  for (let index = to - 1; index >= from; index--) {
    const [down, right] = [record.rows[index] - top, record.cols[index] - left];
    if (down < 0 || right < 0 || down > last.row - first.row || right > last.col - first.col) continue;
    each(Math.floor(down / stride) * cols.length + Math.floor(right / stride), index);
  }
}

/** For each pixel, 1 if a search has a state there by the layer in view. */
function reachedPixels(map: OwnMap, raster: Raster, record: OwnRecord): Uint8Array {
  const reached = new Uint8Array(raster.rows.length * raster.cols.length);
  forEachPixel(map, raster, record, [0, record.start(map.scene.depth + 1)], (pixel) => {
    reached[pixel] = 1;
  });
  return reached;
}

function imageOf(map: OwnMap, raster: Raster, depth: number): ImageData {
  const { record, origin, scene } = map;
  const { rows, cols, tints } = raster;
  const image = new ImageData(cols.length, rows.length);
  const pixels = new Uint32Array(image.data.buffer);
  const [blocked, unseen, frontier, ...shades] = new Uint32Array(
    Uint8Array.of(...raster.blocked, ...raster.unseen, ...raster.frontier, ...tints).buffer,
  );
  pixels.fill(unseen);
  for (const [down, row] of rows.entries()) {
    const signs = record.board[row + origin.row];
    for (let right = 0; signs && right < cols.length; right++)
      if (signs[cols[right] + origin.col] === "#") pixels[down * cols.length + right] = blocked;
  }
  if (scene.bare) return image;

  // Layers are painted in bands of one tint, the deepest first, so that a cell keeps the tint of its first visit.
  const paint = (from: number, to: number, colour: number): void =>
    forEachPixel(map, raster, record, [record.start(from), record.start(to)], (pixel) => {
      pixels[pixel] = colour;
    });
  const firstLayerOf = (shade: number): number =>
    Math.min(depth, Math.ceil((shade * raster.lastLayer) / (shades.length - 1)));
  for (let shade = shades.length - 1; shade >= 0; shade--)
    paint(firstLayerOf(shade), firstLayerOf(shade + 1), shades[shade]);
  paint(depth, depth + 1, frontier);
  return image;
}

/** Each cell in view once, with the first of these states that is on it. */
function statesInView(map: OwnMap, raster: Raster, from: number, to: number): Map<number, number> {
  const states = new Map<number, number>();
  if (map.grid.cellWidth >= LEAST_SIGNED && !map.scene.bare)
    forEachPixel(map, raster, map.record, [from, to], (pixel, index) => states.set(pixel, index));
  return states;
}

/** `drawRoute` is called between the cells and their labels. */
export function drawCells(map: OwnMap, drawRoute: () => void): void {
  const { pen, grid, record, scene } = map;
  const dense = new DenseMap(pen, grid, {
    rowNumber: (row) => row,
    colNumber: (col) => col,
    blocked: pen.pixel("wall"),
    unseen: pen.pixel("open"),
    lastLayer: lastLayerIn(map),
    hidesSearch: scene.hidesSearch,
  });
  const { raster } = dense;
  dense.drawLayer(scene.depth, scene.motion.layer, (_, depth) => imageOf(map, raster, depth));
  dense.drawLines();
  pen.polygons([grid.outline], undefined, "wall");

  const layerEnd = record.start(scene.depth + 1);
  const seen = statesInView(map, raster, 0, layerEnd);
  const frontier = statesInView(map, raster, scene.hidesSearch ? layerEnd : record.start(scene.depth), layerEnd);
  const radius = clamp(grid.cellWidth * 0.22, 2.6, 12);
  pen.nearMap(grid, 1, () => {
    drawBoardSigns(map);
    for (const index of showsParents(grid, scene) ? seen.values() : []) drawParent(map, index);
    for (const index of statesInView(map, raster, layerEnd, scene.tail ?? 0).values())
      drawEnqueued(pen, grid.centre(cellAt(map, index)), radius);
    if (!showsDepths(grid, scene))
      for (const index of frontier.values()) drawFrontier(pen, grid.centre(cellAt(map, index)), radius);
    drawRoute();
    for (const [pixel, index] of showsDepths(grid, scene) ? seen : []) drawDepth(map, index, frontier.has(pixel));
    drawDifferences(map, dense);
  });
}

/** A board's other signs stand in the corners of their cells. */
function drawBoardSigns({ pen, grid, record, origin }: OwnMap): void {
  if (grid.cellWidth < 26) return;
  for (const row of grid.rowsInView) {
    for (const col of grid.colsInView) {
      const sign = record.board[row + origin.row]?.[col + origin.col] ?? " ";
      const point = grid.centre({ row: row - 0.32, col: col - 0.34 });
      if (!"#. ".includes(sign)) pen.text(sign, point, { size: grid.cellWidth * 0.24 + 2, align: "center" });
    }
  }
}

/** An arrow to a neighbour is on the border between the two cells. One that leaps has its whole line. */
function drawParent(map: OwnMap, index: number): void {
  const { pen, grid, record } = map;
  const parent = record.parent(index);
  if (parent === undefined) return;
  const [from, to] = [grid.centre(cellAt(map, index)), grid.centre(cellAt(map, parent))];
  const [length, size] = [distance(from, to), Math.min(8, grid.cellWidth * 0.2 + 1.5)];
  if (!length) return;
  const along = (reach: number): Point => mix(from, to, reach / length);
  const isLeap = length > 1.5 * grid.cellWidth;
  const tip = along((isLeap ? 0.5 * grid.cellWidth : length / 2) + size / 2);
  if (isLeap) pen.faded(0.3, () => pen.segment(tip, to, "text"));
  pen.segment(along(0.3 * grid.cellWidth), along(distance(from, tip) - size / 2), "text", 1.25);
  drawArrowhead(pen, from, tip, size * 0.8, "text");
}

function drawDepth(map: OwnMap, index: number, isFrontier: boolean): void {
  const { pen, grid, record, scene } = map;
  const [x, y] = grid.centre(cellAt(map, index));
  const [depth, size] = [record.depthOf(index), depthSize(grid, scene.depth)];
  const width = Math.max(size, String(depth).length * size * DIGIT_WIDTH);
  if (!grid.covers([x - width / 2, y - size / 2]) || !grid.covers([x + width / 2, y + size / 2])) return;
  const isLit = isFrontier && scene.motion.layer > 0.5;
  const ink = isLit ? pen.inkOn("frontier") : "text";
  // A plate hides the route behind the label, and its edge tells the frontier without colour.
  const padding = clamp((grid.cellWidth - width) / 4, 0, 4);
  const plate = boxAround([x, y], width + 2 * padding, size + 2 * padding);
  pen.rect(plate, isLit ? "frontier" : tintOf(map, depth), size, isLit ? ink : undefined);
  pen.text(String(depth), [x, y + 0.5], { size, align: "center", bold: isLit, colour: ink });
}

/** On a wrong search's map: the cells that it lacks by the layer in view, and those that it alone has. */
function drawDifferences(map: OwnMap, dense: DenseMap): void {
  const reference = referenceIn(map);
  if (!reference || map.scene.depth > reference.horizon) return;
  const [right, wrong] = [reference.right, map.record].map((record) => reachedPixels(map, dense.raster, record));
  const differences = right.map((isReached, pixel) =>
    isReached === wrong[pixel] ? SAME : isReached ? MISSING : EXTRA,
  );
  dense.drawDifferences(differences, showsDepths(map.grid, map.scene));
}
