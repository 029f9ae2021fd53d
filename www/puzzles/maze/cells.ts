// Paints the cells of a map: walls, seen cells by depth, and the frontier.
import { DenseMap } from "../../draw/dense-map.js";
import { clamp, type Point } from "../../draw/geometry.js";
import { drawEnqueued, drawFrontier } from "../../draw/glyphs.js";
import type { Grid } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { blend } from "../../draw/theme.js";
import type { Raster } from "../../engine/facts.js";
import { faultsIn, lastLayerIn, referenceIn } from "../../state/scene.js";
import type { FloorMap, MazeView } from "./floor-map.js";
import { groupedFloors } from "./shown-floors.js";

/** The opacity of a floor that is not reached. */
const UNREACHED_OPACITY = 0.28;
const LEAST_RAISED_CELL = 10;
const MOST_DOTS = 60;
const MOST_COMPARED_STATES = 50_000;

export const opacityOf = ({ presence }: FloorMap): number => UNREACHED_OPACITY + (1 - UNREACHED_OPACITY) * presence;

/** A cell's smaller side, or a little more for a flattened one, on which signs stand up. */
export const signRoom = ({ cellWidth, cellHeight }: Grid): number => Math.min(cellWidth, cellHeight * 1.3);

export const frontierRadius = (grid: Grid): number => clamp(signRoom(grid) * 0.22, 2.6, 12);

export function denseMap(pen: Pen, grid: Grid, view: MazeView): DenseMap {
  return new DenseMap(pen, grid, {
    rowNumber: (row) => row * grid.cols,
    colNumber: (col) => col,
    // Fine walls would drown the tints between them.
    blocked: blend(pen.pixel("wall"), pen.pixel("open"), grid.cellWidth < 2.5 ? 0.3 : 0),
    unseen: pen.pixel("open"),
    lastLayer: lastLayerIn(view),
    hidesSearch: view.scene.hidesSearch,
  });
}

/** On folded floors the frontier is left out while there is a route, which it would cover. */
export function hasFrontier({ keys, floor }: FloorMap, { scene }: MazeView): boolean {
  if (scene.hidesSearch) return false;
  return keys === undefined ? !scene.bare && Boolean(scene.tail || !scene.trail) : floor !== undefined;
}

export function drawCells(pen: Pen, map: FloorMap, view: MazeView): void {
  const { grid, keys, floor } = map;
  const { record, scene } = view;
  const dense = denseMap(pen, grid, view);
  const paint = (raster: Raster, depth: number): ImageData => {
    if (floor) return record.questions.floorImage(raster, floor.id, depth);
    const layer = scene.bare || keys !== undefined ? undefined : depth;
    return record.questions.foldedImage(raster, layer, hasFrontier(map, view));
  };
  // What lies behind a faded floor must not show through it.
  if (map.presence < 1) pen.polygons([grid.outline], "background");
  if (grid.lean) pen.faded(opacityOf(map), () => drawEdge(pen, grid));
  pen.faded(opacityOf(map), () => {
    dense.drawLayer(scene.depth, map.presence < 1 ? 1 : scene.motion.layer, paint);
    dense.drawLines();
    pen.polygons([grid.outline], undefined, "wall", grid.lean ? 0.75 : 1);
    if (grid.lean && grid.cellWidth >= LEAST_RAISED_CELL && map.presence > 0) drawRaisedWalls(pen, grid, record.rows);
  });
}

/** The thickness of a floor that is seen from the side. */
function drawEdge(pen: Pen, grid: Grid): void {
  const [, back, right, left] = grid.outline;
  const lowered = ([x, y]: Point): Point => [x, y + 3];
  pen.polygons([[left, right, back, ...[back, right, left].map(lowered)]], "line");
}

function drawRaisedWalls(pen: Pen, grid: Grid, rows: string[]): void {
  const [first, last] = grid.corners;
  const raised = ([x, y]: Point): Point => [x, y - Math.min(7, grid.cellHeight * 0.26)];
  const [sides, tops]: Point[][][] = [[], []];
  for (let row = first.row; row <= last.row; row++) {
    for (const { 0: wall, index } of rows[row].slice(first.col, last.col + 1).matchAll(/#+/g)) {
      const corner = (down: number, right: number): Point =>
        grid.centre({ row: row + down - 0.5, col: first.col + index + right * wall.length - 0.5 });
      const [backLeft, backRight, frontRight, frontLeft] = [corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)];
      sides.push([frontLeft, raised(frontLeft), raised(backRight), backRight, frontRight]);
      tops.push([backLeft, backRight, frontRight, frontLeft].map(raised));
    }
  }
  pen.nearMap(grid, 7, () => {
    pen.polygons(sides, "shadow");
    pen.polygons(tops, "wall");
  });
}

/** The frontier's dots, and what has joined the queue behind it. With `isMoving` the dots are drawn elsewhere. */
export function drawQueue(pen: Pen, map: FloorMap, view: MazeView, isMoving: boolean): void {
  if (!hasFrontier(map, view)) return;
  const { grid, floor } = map;
  const { record, scene } = view;
  const cellsOf = (squares: Uint32Array) => Array.from(squares, (square) => record.cellOf(square));
  const frontier = record.questions.frontier(scene.depth, floor?.id);
  if (!isMoving && (grid.cellWidth >= (floor ? 5 : 12) || frontier.length <= MOST_DOTS)) {
    // An exit has the middle of its cell.
    for (const cell of cellsOf(frontier))
      if (grid.shows(cell) && record.squareAt(cell) !== "^") drawFrontier(pen, grid.centre(cell), frontierRadius(grid));
  } else if (floor && grid.cellWidth < 1) {
    // Below a pixel a cell, the map's image skips cells, and would lose a thin frontier.
    const shown = cellsOf(frontier).filter((cell) => grid.shows(cell));
    const specks = shown.map((cell) => grid.square(cell, 2));
    pen.blocks(specks, "frontier");
  }
  const enqueued = scene.tail
    ? cellsOf(record.questions.squaresUnder(record.start(scene.depth + 1), scene.tail, floor?.id))
    : [];
  for (const cell of enqueued) if (grid.shows(cell)) drawEnqueued(pen, grid.centre(cell), frontierRadius(grid));
}

/** The marks of one floor, or of all. A key that the maze lacks makes no floor of its own. */
function marksOn(view: MazeView, floor?: string): { square: number; isMissing: boolean }[] {
  const { shape, keys } = view.record;
  return faultsIn(view).flatMap(({ state, isMissing }) => {
    const [row, col] = state.place.split(",").map(Number);
    const isOnFloor = floor === undefined || floor === keys.filter((key) => state.keys.includes(key)).join("");
    return isOnFloor && col >= 0 && col < shape.cols ? { square: row * shape.cols + col, isMissing } : [];
  });
}

/** On a wrong search's map: the states that it lacks, and those that it alone has. */
export function drawDifferences(pen: Pen, { grid, keys }: FloorMap, view: MazeView, leavesMiddle: boolean): void {
  if (view.record.report) denseMap(pen, grid, view).drawFaults(marksOn(view, keys), leavesMiddle);
  const reference = referenceIn(view);
  if (!reference) return;
  const dense = denseMap(pen, grid, view);
  const on = (floor?: string): Uint8Array => view.record.differences(reference, dense.raster, floor, view.scene.depth);
  // Folded, a cell is marked if any floor's is. Of many floors only the first visit to each cell is compared.
  const isSmall = view.all.every(({ record }) => record.visited <= MOST_COMPARED_STATES);
  const floors = (keys === undefined && isSmall && groupedFloors(view)?.flat()) || [];
  const merged = floors.map(on).reduce((all, next) => all.map((kind, at) => kind || next[at]), on(keys));
  dense.drawDifferences(merged, leavesMiddle);
}
