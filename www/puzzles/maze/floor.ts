// One floor as a map, with its title.
import { type Box, type Camera, type Cell, clamp, Grid } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawFrontier, drawKey } from "../../draw/picture.js";
import type { Scene } from "../../draw/scene.js";
import { blend } from "../../draw/theme.js";
import { keyLetters, type Spot } from "../../engine/puzzles.js";
import { type Floor, legsOf, type MazeModel } from "./model.js";

export const TITLE = 22;

/** The value of the `floor` attribute that opens this floor. Without one, it is all floors folded. */
export const floorName = (floor?: Floor): string => (floor ? keyLetters(floor.keys).join("") || "none" : "all");

/** Walls, and seen cells by depth. A `folded` map needs its frontier listed. This is all that a thumbnail shows. */
export function drawGround(
  pen: Pen,
  grid: Grid,
  model: MazeModel,
  depths: Int32Array | undefined,
  depth: number,
  folded?: Set<number>,
): void {
  const { numbers } = model;
  const [open, frontier] = [pen.pixel("open"), pen.pixel("frontier")];
  // Fine walls would drown the tints between them.
  const wall = blend(pen.pixel("wall"), open, grid.cellWidth < 5 ? 0.4 : 0);
  const last = model.last || 1;
  pen.cells(grid, (square) => {
    const cell = numbers[square];
    if (cell < 0) return wall;
    const seen = depths ? depths[cell] : Infinity;
    return seen > depth ? open : (folded?.has(cell) ?? seen === depth) ? frontier : pen.tint(seen / last);
  });
}

/** Draws a floor, or all floors folded into one, centred in the box under a title. */
export function drawFloor(pen: Pen, box: Box, model: MazeModel, scene: Scene, floor?: Floor, camera?: Camera): Grid {
  const { core, rows } = model;
  const { bare, depth, trail, at, tail } = scene;
  const titleHeight = bare ? 0 : TITLE;
  const grid = floorGrid(pen, box, model, titleHeight, camera);
  const [x, y, width, height] = grid.box;
  const size = grid.cellWidth;
  const held = floor?.keys ?? (bare ? (trail?.spots[at].value ?? 0) : 0);
  const here = (spot?: Spot): spot is Spot => !!spot && (!floor || spot.value === floor.keys);
  const leg = trail && legsOf(trail).find((leg) => leg.keys === floor?.keys && leg.from <= at);
  // Folded, every frontier at once would bury the route.
  const hasFrontier = !bare && depth < model.layers && (floor || tail || !trail);
  const frontier = hasFrontier ? model.cellsIn(core.start(depth), core.start(depth + 1), floor) : new Set<number>();
  const reached = !floor || floor.first <= depth || leg || here(scene.mark);

  pen.within(reached ? 1 : 0.3, undefined, () => {
    if (!bare) drawTitle(pen, [x, y - TITLE / 2 - 1, width], model, floor);
    pen.within(1, [x - 6, y - 4, width + 12, height + 10], () => {
      pen.within(1, grid.box, () => {
        drawGround(
          pen,
          grid,
          model,
          bare ? undefined : floor ? model.depthMaps([floor], depth)[0] : model.folded,
          depth,
          floor ? undefined : frontier,
        );
      });
      pen.rect(grid.box, undefined, 1, "wall");
      if ((floor ? size >= 5 : size >= 12) || frontier.size <= 60) {
        for (const cell of frontier) drawFrontier(pen, grid.centre(model.cellOf(cell)), Math.max(2.8, size * 0.26));
      }
      // Below a pixel a cell, the ground's image skips cells, and would lose a thin frontier.
      if (floor && size < 1)
        pen.blocks(
          Array.from(frontier, (cell) => grid.square(model.cellOf(cell), 2)),
          "frontier",
        );
      for (const cell of tail ? model.cellsIn(core.start(depth + 1), tail, floor) : []) {
        pen.dot(grid.centre(model.cellOf(cell)), Math.max(2.5, size * 0.26), "open", "frontier", 2);
      }
      const thickness = clamp(size * 0.16, 1.8, 5);
      if (scene.ghost)
        pen.line(
          scene.ghost.spots.map((spot) => grid.centre(spot)),
          "accent",
          thickness + 2,
          true,
        );
      const spots = trail?.spots.slice(leg?.from, Math.min(leg?.to ?? at, at) + 1);
      if (spots && (leg || !floor))
        pen.line(
          spots.map((spot) => grid.centre(spot)),
          "route",
          thickness,
        );
      drawItems(pen, grid, model, held);
      const walker = trail?.spots[at];
      if (here(walker)) pen.dot(grid.centre(walker), Math.max(4.5, size * 0.24), "route", "background", 1.5);
      const ring = (cell: Cell, colour: "text" | "accent"): void =>
        pen.rect(grid.square(cell, 12), undefined, 3, colour, 2.5);
      if (here(scene.mark)) ring(scene.mark, "text");
      if (scene.judged && here(scene.mark)) ring(scene.judged, "accent");
      if (scene.cursor) ring(scene.cursor, "accent");
    });
  });
  if (leg && leg.to > leg.from)
    pen.pill(pen.t("steps", Math.min(leg.to, at) - leg.from), [x + width / 2, y + height + 5], "route");

  pen.hit([x, y - titleHeight, width, titleHeight], () => ({ floor: floorName(floor) }));
  pen.hit(grid.box, (pointerX, pointerY) => {
    const cell = grid.cellAt(pointerX, pointerY);
    const number = model.numbers[cell.row * model.cols + cell.col];
    if (bare || rows[cell.row][cell.col] === "#") return { cell };
    const select = model.name({ ...cell, value: (floor ?? model.floors[model.firstFloors[number]])?.keys ?? 0 });
    return size < 7 && !camera ? { select, floor: floorName(floor) } : { select, cell };
  });
  if (camera) pen.zoomable = grid;
  return grid;
}

export function floorGrid(
  pen: Pen,
  [x, y, width, height]: Box,
  model: MazeModel,
  title = TITLE,
  camera?: Camera,
): Grid {
  return new Grid(
    [x + 1, y + title + 1, width - 2, height - title - 14],
    model.rows.length,
    model.cols,
    pen.ratio,
    camera,
  );
}

/** The start, and the keys and doors that still exist for whoever holds these keys. */
function drawItems(pen: Pen, grid: Grid, model: MazeModel, held: number): void {
  const [first, last] = grid.corners;
  const size = grid.cellWidth;
  const gone = keyLetters(held);
  let budget = 3000;
  for (let row = first.row; row <= last.row; row++) {
    for (const { 0: letter, index } of model.rows[row].slice(first.col, last.col + 1).matchAll(/[^#.]/g)) {
      const point = grid.centre({ row, col: first.col + index });
      if (budget-- < 0) return;
      if (letter === "@") {
        const radius = Math.max(5, size * 0.36);
        pen.dot(point, radius, "open", "muted");
        pen.text("@", point, { size: radius * 1.4, align: "center" });
      } else if (!gone.includes(letter.toLowerCase())) {
        drawKey(
          pen,
          point,
          Math.max(grid.box[2] > 190 || model.keys.length < 9 ? 5.5 : 2.5, size * (letter < "a" ? 0.45 : 0.38)),
          letter,
        );
      }
    }
  }
}

function drawTitle(pen: Pen, [left, y, mapWidth]: number[], model: MazeModel, floor?: Floor): void {
  // A map of one or two columns is narrower than any title.
  const width = Math.max(mapWidth, 84);
  const x = left - (width - mapWidth) / 2;
  const keys = keyLetters(floor?.keys ?? 0);
  const mask = floor ? model.binary(floor.keys) : "";
  const lettering = { size: 11, mono: true, colour: "muted", align: "right" } as const;
  const maskWidth = pen.measure(mask, lettering) + 6;
  const fits = (pitch: number): boolean => Math.max(keys.length * pitch, 44) + maskWidth <= width;
  if (fits(7)) pen.text(mask, [x + width, y], lettering);
  if (keys.length && fits(16)) for (const [at, key] of keys.entries()) drawKey(pen, [x + 7 + at * 16, y], 7, key);
  else
    pen.text(keys.join("") || pen.t(floor ? "noKeys" : "allFloors"), [x, y], {
      bold: true,
      room: width - (fits(7) ? maskWidth : 0),
    });
}
