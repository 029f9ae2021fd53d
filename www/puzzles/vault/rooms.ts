// The sixteen rooms, with the path in view and its doors.

import { showsDepths } from "../../draw/cell-labels.js";
import { type Box, boxAround, clamp, type Point, range } from "../../draw/geometry.js";
import { drawArrival, drawCross, drawExtra, drawMissing, drawOutlinedLine } from "../../draw/glyphs.js";
import { type Cell, DIRECTIONS, type Direction, Grid, LARGEST_CELL, WHOLE } from "../../draw/grid.js";
import { drawDirection, Lanes } from "../../draw/lanes.js";
import type { Pen } from "../../draw/pen.js";
import type { Room } from "../../engine/facts.js";
import { faultsIn, referenceIn } from "../../state/scene.js";
import { type Path, pathInView } from "./path.js";
import type { VaultView } from "./record.js";

const SIDE = 4;
/** The height of the captions "start", above the rooms, and "Vault", under them. */
const CAPTION = 19;
/** Of a longer trail only the end is drawn, since it would cover every room. */
const TRAIL_STEPS = 30;
/** The width of a doorway, in rooms. */
const DOORWAY = 0.5;

const sideIn = (width: number, height: number): number => clamp(Math.min(width - 8, height - 2 * CAPTION), 8, 440);

export const roomsHeight = (width: number): number => sideIn(width, 360) + 2 * CAPTION;

export function drawRooms(pen: Pen, [left, top, width, height]: Box, view: VaultView): void {
  const { record, scene } = view;
  const side = sideIn(width, height);
  const box: Box = [left + (width - side) / 2, top + (height - side) / 2, side, side];
  const camera = { ...WHOLE, zoom: Math.max(1, side / SIDE / LARGEST_CELL) };
  const grid = new Grid(box, { rows: SIDE, cols: SIDE }, { ratio: pen.ratio, camera });
  const rooms = record.questions.rooms(scene.depth);
  const path = pathInView(record, scene);

  drawFloor(pen, grid, rooms, view);
  drawCaptions(pen, grid, path);
  if (scene.shortest) pen.line(lineOf(grid, scene.shortest.spots, scene.shortest.moves.length), "accent", 3, true);
  if (path.progress === 1) drawWays(pen, grid, path);
  drawPath(pen, grid, path);
  if (!scene.bare && !scene.hidesSearch) drawCounts(pen, grid, rooms, view);
  if (showsDepths(grid, scene)) drawDistances(pen, grid, rooms, scene.depth);
  for (const { name, spot } of scene.marked.filter(({ flaw }) => !flaw)) {
    pen.marked.push({ name, box: boxAround(grid.centre(spot), grid.cellWidth * 0.56) });
  }
}

function drawFloor(pen: Pen, grid: Grid, rooms: Room[], { scene, all }: VaultView): void {
  const depth = scene.bare || scene.hidesSearch ? -1 : scene.depth;
  const latest = Math.max(
    1,
    ...all.flatMap(({ record }) => record.questions.rooms(0).map((room) => room.entered ?? 0)),
  );
  pen.rect(grid.box, "open");
  for (const { entered, ...cell } of rooms) {
    if (entered === null || entered > depth) continue;
    pen.faded(entered === depth ? scene.motion.layer : 1, () => pen.rect(grid.square(cell), (0.6 * entered) / latest));
  }
  const thickness = clamp(grid.cellWidth * 0.055, 2, 5);
  const corner = (row: number, col: number): Point => grid.centre({ row: row - 0.5, col: col - 0.5 });
  const stub = (1 - DOORWAY) / 2;
  for (const line of range(SIDE - 1, 1)) {
    for (const post of range(SIDE + 1)) {
      const [from, to] = [Math.max(0, post - stub), Math.min(SIDE, post + stub)];
      pen.segment(corner(line, from), corner(line, to), "wall", thickness);
      pen.segment(corner(from, line), corner(to, line), "wall", thickness);
    }
  }
  pen.rect(grid.box, undefined, 3, "wall", thickness);
  drawArrival(pen, grid.centre(rooms[rooms.length - 1]), grid.cellWidth * 0.24);
}

function drawCaptions(pen: Pen, grid: Grid, { moves }: Path): void {
  const [x, y, side] = grid.box;
  pen.text(pen.t("vaultRoom"), [x + side, y + side + 12], { colour: "success", bold: true, align: "right" });
  const cut = moves.length > TRAIL_STEPS ? pen.t("lastSteps", TRAIL_STEPS, moves.length) : "";
  const style = { size: 11, colour: "muted", align: "right", room: side } as const;
  if (cut) pen.text(cut, [x + side, y - 11], style);
  const hasRoom = pen.measure(pen.t("start")) + pen.measure(cut, style) + 8 <= side;
  if (hasRoom) pen.text(pen.t("start"), [x, y - 11], { colour: "muted" });
}

/** A walk as far as a step, in lanes that all fit through a doorway. */
function lineOf(grid: Grid, spots: Cell[], steps: number): Point[] {
  const lanes = new Lanes(spots);
  return lanes.line(grid, 0, steps, Math.min(0.1, (DOORWAY / 2 - 0.06) / (lanes.widest || 1)));
}

function drawPath(pen: Pen, grid: Grid, { trail, moves, progress, colour }: Path): void {
  const first = Math.max(0, moves.length - TRAIL_STEPS);
  // The steps to come keep their lanes free, so that the line stands still as it grows.
  const spots = trail.spots.slice(first, first + TRAIL_STEPS + 1);
  const line = lineOf(grid, spots, moves.length - first - 1 + progress);
  const thickness = clamp(grid.cellWidth * 0.036, 1.6, 3.5);
  drawOutlinedLine(pen, line, colour, thickness);
  drawDirection(pen, grid, line, colour, 3 + 1.6 * thickness, 0.7 * grid.cellWidth);
  pen.dot(line.at(-1) ?? grid.centre(spots[0]), Math.max(4, grid.cellWidth * 0.1), colour, "background", 1.5);
}

/** A bar across each shut door, and an arrow through each open one. */
function drawWays(pen: Pen, grid: Grid, { trail, moves, ways }: Path): void {
  const { row, col } = trail.spots[moves.length];
  for (const { move, obstacle } of ways) {
    const { right, down } = DIRECTIONS[move as Direction];
    const point = (out: number, along: number): Point =>
      grid.centre({ row: row + down * out + right * along, col: col + right * out + down * along });
    if (obstacle === "door")
      pen.segment(point(0.5, -0.22), point(0.5, 0.22), "text", clamp(grid.cellWidth * 0.1, 4, 8));
    if (obstacle) continue;
    pen.line([point(0.44, -0.17), point(0.6, 0), point(0.44, 0.17)], "success", 3);
    pen.hit(grid.square({ row: row + down, col: col + right }), () => ({
      move,
      clickOnly: true,
      select: moves.join("") + move,
    }));
  }
}

/** In each room's last free corner, the layer in which it is first entered. */
function drawDistances(pen: Pen, grid: Grid, rooms: Room[], depth: number): void {
  const style = { size: clamp(grid.cellWidth * 0.2, 9, 16), bold: true, align: "right" } as const;
  for (const { entered, row, col } of rooms) {
    if (entered !== null && entered <= depth)
      pen.text(String(entered), grid.centre({ row: row + 0.33, col: col + 0.42 }), style);
  }
}

const inBrief = (count: number): string => (count > 999 ? `${Math.round(count / 1000)}k` : String(count));

/** In a room's corners: the layer's paths that end there, those of them that die, and how the right search differs. */
function drawCounts(pen: Pen, grid: Grid, rooms: Room[], view: VaultView): void {
  const { depth } = view.scene;
  const reference = referenceIn(view);
  const rightRooms = reference && depth <= reference.horizon ? reference.right.questions.rooms(depth) : rooms;
  const marks = faultsIn(view)
    .filter((mark) => mark.depth === depth)
    .map(({ state, isMissing }) => ({ spot: view.record.locate(state.place)?.spot, isMissing }));
  const size = clamp(grid.cellWidth * 0.17, 9, 12);
  const inset = clamp(grid.cellWidth * 0.1, 1, 8);
  for (const [at, room] of rooms.entries()) {
    const [x, y, side] = grid.square(room);
    const count = inBrief(room.paths);
    const [, , width, height] = pen.pillBox(count, [0, 0], size);
    if (room.paths) pen.pill(count, [x + side - inset - width / 2, y + inset + height / 2], "frontier", size);
    // The tree marks dying paths too, so a small room shows only the count.
    const dying = side < 30 ? 0 : room.dying;
    if (dying) drawCross(pen, [x + inset + 5, y + side - inset - 5], 3);
    if (dying > 1) pen.text(inBrief(dying), [x + inset + 11, y + side - inset - 5], { size: 9 });
    const surplus = room.paths - rightRooms[at].paths;
    const mark = marks.findLast(({ spot }) => spot?.row === room.row && spot.col === room.col);
    if (surplus || mark)
      (surplus < 0 || mark?.isMissing ? drawMissing : drawExtra)(pen, [x + inset + 6, y + inset + 6], 5.5);
  }
}
