// Paints the maps in view, however they are laid out.
import { drawAxes, showsDepths } from "../../draw/cell-labels.js";
import type { Point } from "../../draw/geometry.js";
import { keyColour } from "../../draw/glyphs.js";
import { type Cell, type Grid, isSameCell } from "../../draw/grid.js";
import type { Pen, Target } from "../../draw/pen.js";
import { drawCells, drawDifferences, drawQueue } from "./cells.js";
import { type FloorMap, isOn, type Maps, type MazeView } from "./floor-map.js";
import { drawItems } from "./items.js";
import { drawCellLabels } from "./labels.js";
import type { MazeSpot, Stair } from "./record.js";
import { drawRobot, placeRobots } from "./robots/markers.js";
import { hasRobots, movedCell } from "./robots/record.js";
import { drawLegLengths, drawMovingFrontier, drawRoute, drawWalker } from "./route.js";
import { floorName } from "./words.js";

/** A map with smaller cells is too small to point at. */
const LEAST_POINTED_CELL = 7;

/** `stairs` are drawn faintly, whether or not the route takes them. Maps that overlap come from the bottom up. */
export function drawMaps(pen: Pen, layout: Maps, view: MazeView, stairs: Stair[] = []): void {
  const { maps } = layout;
  const { record, scene } = view;
  const ids = maps.flatMap(({ floor }) => floor?.id ?? []);
  record.questions.prepareImages(ids, scene.depth);
  for (const map of maps) {
    drawCells(pen, map, view);
    for (const stair of stairs.filter(({ from }) => from === map.keys)) drawStair(pen, layout, map, stair, view);
  }
  const isMoving = drawMovingFrontier(pen, layout, view);
  for (const map of maps) drawQueue(pen, map, view, isMoving || showsDepths(map.grid, scene));
  drawRoute(pen, layout, view);
  const robots = maps.map((map) => (hasRobots(view) ? placeRobots(pen, map, view) : undefined));
  for (const [at, map] of maps.entries()) {
    const hasDistances = showsDepths(map.grid, scene);
    drawDifferences(pen, map, view, hasDistances);
    drawItems(pen, map, view, hasDistances, robots[at]?.cells ?? []);
    if (!hasDistances) drawLegLengths(pen, map, view);
  }
  if (!hasRobots(view)) drawWalker(pen, layout, view);
  for (const [at, map] of maps.entries()) {
    const walker = scene.trail?.spots[scene.at];
    drawCellLabels(pen, map, view, robots[at]?.cells ?? (isOn(map, walker) ? [walker] : []));
    if (scene.labels.includes("axes") && map.presence === 1) drawAxes(pen, map.grid);
    drawPointers(pen, map, view);
    noteMarked(pen, map, view);
    for (const marker of robots[at]?.markers ?? []) drawRobot(pen, marker);
    pen.hitCells(map.grid, (cell) => targetOn(map, cell, view, maps.length > 1));
    pen.zoomables.push(map.grid);
  }
}

function drawStair(
  pen: Pen,
  { maps, stairway }: Maps,
  from: FloorMap,
  stair: Stair,
  { record, scene }: MazeView,
): void {
  const to = maps.find(({ keys }) => keys === stair.to);
  const line = to && stairway?.(from, to, stair);
  const alpha = stair.depth <= scene.depth ? 0.65 : 0.3;
  if (line) pen.faded(alpha, () => pen.line(line, keyColour(record.squareAt(stair)), 1.4, true));
}

function targetOn({ grid, keys }: FloorMap, cell: Cell, { record, scene }: MazeView, isOneOfMany: boolean): Target {
  const opens = isOneOfMany && grid.cellWidth < LEAST_POINTED_CELL ? floorName(keys) : undefined;
  if (record.squareAt(cell) === "#") return { floor: opens };
  if (scene.bare) {
    const ways = scene.trail ? record.waysAfter(scene.trail.moves) : [];
    const toCell = ways.filter(({ spot }) => spot && isSameCell(cell, spot));
    const own = toCell.find(({ spot }) => spot?.mover === scene.piece);
    const robot = scene.trail?.spots[scene.at].robots?.findIndex((other) => isSameCell(cell, other)) ?? -1;
    return !own && robot >= 0 ? { piece: robot + 1 } : { move: (own ?? toCell.at(0))?.move };
  }
  return {
    select: record.nameAt(cell, keys ?? record.questions.firstFloorAt(cell.row, cell.col)?.keys ?? ""),
    floor: opens,
  };
}

function noteMarked(pen: Pen, map: FloorMap, { scene }: MazeView): void {
  for (const { name, spot } of scene.marked.filter(({ spot }) => isOn(map, spot))) {
    for (const cell of cellsOf(spot)) pen.markCell(name, map.grid, cell);
  }
}

/** Without a walker, a state is no more one robot's than another's. */
const cellsOf = (spot: MazeSpot): Cell[] => (spot.walker === null ? (spot.robots ?? []) : [spot]);

/** The border of a cell, or of a larger patch about a small one. */
function borderOf(grid: Grid, { row, col }: Cell): Point[] {
  const [down, right] = [Math.max(0.5, 5 / grid.cellHeight), Math.max(0.5, 6 / grid.cellWidth)];
  const corner = (rows: number, cols: number): Point => grid.centre({ row: row + rows, col: col + cols });
  return [corner(-down, -right), corner(-down, right), corner(down, right), corner(down, -right)];
}

/** The state that is pointed out, and the keyboard's cursor. */
function drawPointers(pen: Pen, map: FloorMap, { scene: { mark, judged, cursor } }: MazeView): void {
  const ring = (cell: Cell, colour: "text" | "accent"): void => {
    if (!map.grid.shows(cell)) return;
    pen.polygons([borderOf(map.grid, cell)], undefined, "background", 4.5);
    pen.polygons([borderOf(map.grid, cell)], undefined, colour, 2.5);
  };
  if (isOn(map, mark)) {
    for (const cell of cellsOf(mark)) ring(cell, "text");
    if (judged) ring("robots" in judged ? movedCell(mark, judged) : judged, "accent");
  }
  if (cursor) ring(cursor, "accent");
}
