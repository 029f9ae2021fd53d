// The robots on a map: each with its number, the walker filled, and one that waits with the door that it waits at.
import { boxAround, clamp, distance, type Point, range } from "../../../draw/geometry.js";
import { drawDoor, LEAST_LETTERED } from "../../../draw/glyphs.js";
import type { Cell } from "../../../draw/grid.js";
import type { Pen } from "../../../draw/pen.js";
import { signRoom } from "../cells.js";
import type { FloorMap } from "../floor-map.js";
import { cellDuring } from "../route.js";
import { positionsOn, type RobotsView } from "./positions.js";

/** A robot is never too small for its number. */
const LEAST_RADIUS = 6.5;
const LEAST_WITH_DOOR = 9;
const NUDGES = 12;

export interface RobotMarker {
  /** A marker in the legend has no number. */
  number?: number;
  point: Point;
  radius: number;
  isWalker: boolean;
  /** The key that the robot waits for. */
  wants?: string;
}

export interface RobotMarkers {
  cells: Cell[];
  markers: RobotMarker[];
}

export function drawRobot(pen: Pen, { number, point, radius, isWalker, wants }: RobotMarker): void {
  const [x, y] = point;
  // A hexagon, since a key is round and a door is square.
  const corner = (turn: number): Point => [x + 1.12 * radius * Math.sin(turn), y + 1.12 * radius * Math.cos(turn)];
  const body = range(6).map((side) => corner(((side + 0.5) * Math.PI) / 3));
  pen.polygons([body], isWalker ? "text" : "open", isWalker ? "background" : "text", 1.25);
  const colour = isWalker ? "background" : "text";
  if (number)
    pen.text(String(number), [x, y + 0.5], { size: clamp(radius * 1.15, 10, 22), bold: true, align: "center", colour });
  if (wants && radius >= LEAST_WITH_DOOR) {
    drawDoor(pen, [x + radius * 1.05, y - radius * 0.85], clamp(radius * 0.42, LEAST_LETTERED, 8), wants.toUpperCase());
  }
}

/** Robots on one cell, or on small cells near each other, step aside until each can be seen. */
function spreadOut(points: Point[], gap: number): Point[] {
  const spread = points.map(([x, y]) => [x, y]);
  for (const _ of range(NUDGES)) {
    for (const [at, one] of spread.entries()) {
      for (const other of spread.slice(at + 1)) {
        const [right, down] = [other[0] - one[0], other[1] - one[1]];
        const overlap = gap - Math.max(Math.abs(right), Math.abs(down));
        if (overlap <= 0) continue;
        const length = distance(one, other);
        const push = length ? [right / length, down / length] : [Math.cos(at), Math.sin(at)];
        for (const axis of [0, 1]) {
          one[axis] -= (push[axis] * overlap) / 2;
          other[axis] += (push[axis] * overlap) / 2;
        }
      }
    }
  }
  return spread;
}

/** Lays the markers out and reserves their room, so that no sign or label is put there. */
export function placeRobots(pen: Pen, { grid, keys, presence }: FloorMap, view: RobotsView): RobotMarkers | undefined {
  const positions = presence === 1 ? positionsOn(view, keys) : undefined;
  if (!positions) return;
  const { spot, walker, inMotion } = positions;
  const cells = spot.robots ?? [];
  const radius = clamp(signRoom(grid) * 0.36, LEAST_RADIUS, 20);
  const statuses = radius >= LEAST_WITH_DOOR ? view.record.statusesOn(spot.keys) : [];
  const moving = cells.map((cell, at) =>
    inMotion && spot.mover === at + 1 ? cellDuring(inMotion.stride, inMotion.share) : cell,
  );
  const centres = moving.map((cell) => grid.centre(cell));
  const markers = spreadOut(centres, 2 * radius).map((point, at): RobotMarker => {
    const status = statuses.at(at);
    const wants = status?.kind === "waits" ? status.key : undefined;
    return { number: at + 1, point, radius, isWalker: walker === at + 1, wants };
  });
  const shown = markers.filter((_, at) => grid.shows(moving[at]));
  for (const { point } of shown) pen.reserve(boxAround(point, 2 * radius));
  return { cells, markers: shown };
}
