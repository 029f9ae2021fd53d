// One floor as a map, with its title. Without a floor, it is all floors folded into one.
import { drawEnqueued, drawFrontier, drawKey } from "../../draw/glyphs.js";
import { type Box, type Camera, type Cell, clamp, type Grid } from "../../draw/grid.js";
import type { Pen, Target } from "../../draw/pen.js";
import { blend } from "../../draw/theme.js";
import type { Leg, Raster, Trail } from "../../engine/facts.js";
import { floorGrid, LEAST_WIDTH, TITLE } from "./plan.js";
import { type Floor, keysOn, type MazeRecord, type MazeScene, type MazeSpot } from "./record.js";
import { binary, floorName } from "./words.js";

/** More keys and doors than this would hide one another, and take long. */
const MOST_ITEMS = 3000;

/** One map that is being drawn. */
interface FloorMap {
  pen: Pen;
  grid: Grid;
  record: MazeRecord;
  scene: MazeScene;
  floor?: Floor;
  /** The part of the trail that lies on this floor. */
  leg?: Leg;
}

const isOn = (floor: Floor | undefined, spot?: MazeSpot): spot is MazeSpot =>
  spot !== undefined && (!floor || spot.keys === floor.keys);

/** Walls, and seen cells by depth. This is all that a thumbnail shows. */
export function drawGround(pen: Pen, grid: Grid, paint: (raster: Raster) => ImageData): void {
  // Fine walls would drown the tints between them.
  pen.cells(grid, blend(pen.pixel("wall"), pen.pixel("open"), grid.cellWidth < 5 ? 0.4 : 0), paint);
}

/** Draws a map centred in the box. With a camera, it is the one that zooms. */
export function drawFloor(
  pen: Pen,
  box: Box,
  record: MazeRecord,
  scene: MazeScene,
  floor?: Floor,
  camera?: Camera,
): void {
  const { bare, depth, trail, at } = scene;
  const titleHeight = bare ? 0 : TITLE;
  const grid = floorGrid(box, record.shape, pen.ratio, titleHeight, camera);
  const [x, y, width, height] = grid.box;
  const leg = trail?.legs.find((leg) => keysOn(trail, leg) === floor?.keys && leg.from <= at);
  const map = { pen, grid, record, scene, floor, leg };
  const isReached = !floor || floor.first <= depth || leg || isOn(floor, scene.mark);

  pen.within(isReached ? 1 : 0.3, undefined, () => {
    if (!bare) drawTitle(map);
    pen.within(1, [x - 6, y - 4, width + 12, height + 10], () => {
      drawSearch(map);
      drawRoutes(map);
      drawItems(map);
      drawMarks(map);
    });
  });
  if (leg && leg.to > leg.from) {
    pen.pill(pen.t("steps", Math.min(leg.to, at) - leg.from), [x + width / 2, y + height + 5], "route");
  }
  pen.hit([x, y - titleHeight, width, titleHeight], () => ({ floor: floorName(floor) }));
  pen.hit(grid.box, (pointerX, pointerY) => targetOn(map, grid.cellAt(pointerX, pointerY), camera !== undefined));
  if (camera) pen.zoomables.push(grid);
}

function targetOn({ grid, record, scene, floor }: FloorMap, cell: Cell, zooms: boolean): Target {
  if (record.squareAt(cell) === "#") return { cell };
  if (scene.bare) {
    const ways = scene.trail ? record.waysAfter(scene.trail.moves) : [];
    return { cell, move: ways.find(({ spot }) => spot?.row === cell.row && spot.col === cell.col)?.move };
  }
  const keys = (floor ?? record.firstFloorAt(cell))?.keys;
  const select = keys ? `${cell.row},${cell.col},${keys}` : `${cell.row},${cell.col}`;
  // A map too small to point at opens instead.
  return grid.cellWidth < 7 && !zooms ? { select, floor: floorName(floor) } : { select, cell };
}

/** The ground, the frontier, and what has joined the queue behind it. */
function drawSearch({ pen, grid, record, scene, floor }: FloorMap): void {
  const { bare, depth, trail, tail } = scene;
  const size = grid.cellWidth;
  // Folded, every frontier at once would bury the route.
  const hasFrontier = !bare && Boolean(floor || tail || !trail);
  const paint = (raster: Raster): ImageData =>
    floor ? record.floorImage(raster, floor, depth) : record.foldedImage(raster, bare ? undefined : depth, hasFrontier);
  pen.within(1, grid.box, () => drawGround(pen, grid, paint));
  pen.rect(grid.box, undefined, 1, "wall");

  const layerEnd = record.start(depth + 1);
  const frontier = hasFrontier ? record.frontier(depth, floor) : [];
  const centre = (square: number): number[] => grid.centre(record.cellOf(square));
  if (size >= (floor ? 5 : 12) || frontier.length <= 60) {
    for (const square of frontier) drawFrontier(pen, centre(square), Math.max(2.8, size * 0.26));
  }
  // Below a pixel a cell, the ground's image skips cells, and would lose a thin frontier.
  if (floor && size < 1) {
    const blocks = Array.from(frontier, (square) => grid.square(record.cellOf(square), 2));
    pen.blocks(blocks, "frontier");
  }
  const enqueued = tail ? record.squaresUnder(layerEnd, tail, floor) : [];
  for (const square of enqueued) drawEnqueued(pen, centre(square), Math.max(2.5, size * 0.26));
}

/** Both ends of a stretch of steps, and where it turns. The rest of a long route would only slow the painting. */
function cornersOf(grid: Grid, { moves, spots }: Trail<MazeSpot>, from: number, to: number): number[][] {
  const corners: number[][] = [];
  for (let step = from; step <= to; step++) {
    if (step === from || step === to || moves[step - 1] !== moves[step]) corners.push(grid.centre(spots[step]));
  }
  return corners;
}

function drawRoutes({ pen, grid, scene: { ghost, trail, at }, floor, leg }: FloorMap): void {
  const thickness = clamp(grid.cellWidth * 0.16, 1.8, 5);
  if (ghost) pen.line(cornersOf(grid, ghost, 0, ghost.moves.length), "accent", thickness + 2, true);
  if (!trail || (floor && !leg)) return;
  const { from = 0, to = trail.moves.length } = leg ?? {};
  pen.line(cornersOf(grid, trail, from, Math.min(to, at)), "route", thickness);
}

/** The start, and the keys and doors that still exist for whoever stands on this map. */
function drawItems({ pen, grid, record, scene, floor }: FloorMap): void {
  const [first, last] = grid.corners;
  const size = grid.cellWidth;
  const held = floor?.keys ?? (scene.bare ? scene.trail?.spots[scene.at].keys : undefined) ?? "";
  const [, , mapWidth] = grid.box;
  const leastRadius = mapWidth > 190 || record.keys.length < 9 ? 5.5 : 2.5;
  let count = 0;
  for (let row = first.row; row <= last.row; row++) {
    for (const { 0: letter, index } of record.rows[row].slice(first.col, last.col + 1).matchAll(/[^#.]/g)) {
      if (++count > MOST_ITEMS) break;
      const point = grid.centre({ row, col: first.col + index });
      const key = letter.toLowerCase();
      if (letter === "@") {
        const radius = Math.max(5, size * 0.36);
        pen.dot(point, radius, "open", "muted");
        pen.text("@", point, { size: radius * 1.4, align: "center" });
      } else if (!held.includes(key)) {
        drawKey(pen, point, Math.max(leastRadius, size * (letter === key ? 0.38 : 0.45)), letter);
      }
    }
    if (count > MOST_ITEMS) break;
  }
  if (count <= MOST_ITEMS) return;
  const [x, y, width, height] = grid.box;
  pen.pill(pen.t("itemsLeftOut", MOST_ITEMS), [x + width / 2, y + height - 12], "panel");
}

/** The walker, the state that is pointed out, and the keyboard's cursor. */
function drawMarks({ pen, grid, scene: { trail, at, mark, judged, cursor }, floor }: FloorMap): void {
  const ring = (cell: Cell, colour: "text" | "accent"): void =>
    pen.rect(grid.square(cell, 12), undefined, 3, colour, 2.5);
  const walker = trail?.spots[at];
  if (isOn(floor, walker))
    pen.dot(grid.centre(walker), Math.max(4.5, grid.cellWidth * 0.24), "route", "background", 1.5);
  if (isOn(floor, mark)) {
    ring(mark, "text");
    if (judged) ring(judged, "accent");
  }
  if (cursor) ring(cursor, "accent");
}

function drawTitle({ pen, grid, record, floor }: FloorMap): void {
  const [mapLeft, mapTop, mapWidth] = grid.box;
  const width = Math.max(mapWidth, LEAST_WIDTH);
  const x = mapLeft - (width - mapWidth) / 2;
  const y = mapTop - TITLE / 2 - 1;
  const keys = floor?.keys ?? "";
  const mask = floor ? binary(record, keys) : "";
  const lettering = { size: 11, mono: true, colour: "muted", align: "right" } as const;
  const maskWidth = pen.measure(mask, lettering) + 6;
  const fitsBesideMask = (keyWidth: number): boolean => Math.max(keys.length * keyWidth, 44) + maskWidth <= width;
  const showsMask = fitsBesideMask(7);
  if (showsMask) pen.text(mask, [x + width, y], lettering);
  if (keys && fitsBesideMask(16)) {
    for (const [at, key] of [...keys].entries()) drawKey(pen, [x + 7 + at * 16, y], 7, key);
    return;
  }
  const title = keys || pen.t(floor ? "noKeys" : "allFloors");
  pen.text(title, [x, y], { bold: true, room: showsMask ? width - maskWidth : width });
}
