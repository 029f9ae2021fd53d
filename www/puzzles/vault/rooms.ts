// The sixteen rooms, with the path in view and its doors.
import { drawArrival } from "../../draw/glyphs.js";
import { type Box, Grid, WHOLE } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { trailColour } from "../../state/scene.js";
import { type Path, pathInView } from "./path.js";
import type { Room, VaultRecord, VaultScene, VaultSpot } from "./record.js";

/** Of a longer trail only the end is drawn, since it would cover every room. */
const TRAIL_STEPS = 30;
const HEADINGS: Record<string, { right: number; down: number }> = {
  U: { right: 0, down: -1 },
  D: { right: 0, down: 1 },
  L: { right: -1, down: 0 },
  R: { right: 1, down: 0 },
};

export function drawRooms(pen: Pen, [left, top, width, height]: Box, record: VaultRecord, scene: VaultScene): void {
  const side = Math.min(width, height) - 8;
  const box: Box = [left + (width - side) / 2, top + (height - side) / 2, side, side];
  const grid = new Grid(box, 4, 4, pen.ratio, { ...WHOLE, zoom: Math.max(1, side / 256) });
  const rooms = record.rooms(scene.depth);
  const path = pathInView(record, scene);

  drawFloor(pen, grid, rooms, scene.bare ? -1 : scene.depth);
  if (scene.ghost) pen.line(trailPoints(grid, scene.ghost.spots), "accent", 3, true);
  const points = trailPoints(grid, path.spots.slice(-TRAIL_STEPS - 1));
  const isCut = path.moves.length > TRAIL_STEPS;
  for (let step = 1; step < points.length; step++) {
    const alpha = isCut ? step / points.length : 1;
    pen.within(alpha, undefined, () => pen.segment(points[step - 1], points[step], trailColour(scene), 2.5));
  }
  const head = points[points.length - 1];
  drawWays(pen, head, grid.cellWidth, path);
  pen.dot(head, grid.cellWidth * 0.1, trailColour(scene), "background", 1.5);
  if (!scene.bare) drawCounts(pen, grid, rooms);
  if (isCut) {
    const [x, y, mapSide] = grid.box;
    pen.pill(pen.t("lastSteps", TRAIL_STEPS, path.moves.length), [x + mapSide * 0.38, y + mapSide], "panel", 10);
  }
}

function drawFloor(pen: Pen, grid: Grid, rooms: Room[], depth: number): void {
  const size = grid.cellWidth;
  const [left, top, side] = grid.box;
  const latest = Math.max(1, ...rooms.map((room) => room.entered ?? 0));
  const [start, vault] = [rooms[0], rooms[rooms.length - 1]];
  pen.rect([left - 3, top - 3, side + 6, side + 6], "wall", 8);
  for (const room of rooms) {
    const [x, y] = grid.square(room);
    const fill = room.entered !== null && room.entered <= depth ? (0.6 * room.entered) / latest : "open";
    pen.rect([x + 2, y + 2, size - 4, size - 4], fill, 4);
    if (room === start || room === vault) {
      pen.text(pen.t(room === start ? "start" : "vaultRoom"), [x + 6, y + size - 11], { size: 10, room: size - 8 });
    }
  }
  drawArrival(pen, grid.centre(vault), size * 0.19);
}

function trailPoints(grid: Grid, spots: VaultSpot[]): number[][] {
  return spots.map((spot, step, { length }) => {
    // A slight drift keeps apart the steps that pass through one door.
    const drift = ((length - 1 - step) / Math.max(length, 12)) * grid.cellWidth * 0.26;
    return grid.centre(spot).map((position) => position - drift);
  });
}

/** A bar across each shut door, and an arrow through each open one. */
function drawWays(pen: Pen, [headX, headY]: number[], size: number, { moves, ways }: Path): void {
  for (const { move, obstacle } of ways) {
    const { right, down } = HEADINGS[move];
    const point = (out: number, along: number): number[] => [
      headX + size * (right * out + down * along),
      headY + size * (down * out + right * along),
    ];
    if (obstacle === "door") pen.segment(point(0.5, -0.2), point(0.5, 0.2), "text", 7);
    if (obstacle) continue;
    pen.segment(point(0.5, -0.15), point(0.5, 0.15), "open", 9);
    pen.line([point(0.45, -0.1), point(0.56, 0), point(0.45, 0.1)], "key-a", 2.5);
    const [x, y] = point(1, 0);
    pen.hit([x - size / 2, y - size / 2, size, size], () => ({ move, clickOnly: true, select: moves.join("") + move }));
  }
}

function drawCounts(pen: Pen, grid: Grid, rooms: Room[]): void {
  for (const room of rooms.filter(({ paths }) => paths > 0)) {
    const [x, y] = grid.square(room);
    const count = room.paths > 9999 ? `${Math.round(room.paths / 1000)}k` : String(room.paths);
    pen.pill(count, [x + grid.cellWidth - 10 - 3 * count.length, y + 13], "frontier");
  }
}
