// One floor, or all floors folded into one, with the place where it is drawn.
import type { Point } from "../../draw/geometry.js";
import type { Cell, Grid } from "../../draw/grid.js";
import type { View } from "../../state/scene.js";
import { type Floor, keysOn, type MazeRecord, type MazeSpot } from "./record.js";

export type MazeView = View<MazeRecord>;

export interface FloorMap {
  grid: Grid;
  /** Nothing for all floors folded. */
  keys?: string;
  /** This search's floor with those keys, if it has one. */
  floor?: Floor;
  /** From 0, for a floor that is not reached and recedes, to 1. */
  presence: number;
}

/** The way from a key's cell on one floor to the same cell on the next, if one is drawn. */
export type Stairway = (from: FloorMap, to: FloorMap, cell: Cell) => Point[] | undefined;

/** The maps in view, and what links them. */
export interface Maps {
  maps: FloorMap[];
  stairway?: Stairway;
}

export const isOn = ({ keys }: FloorMap, spot?: MazeSpot): spot is MazeSpot =>
  spot !== undefined && (keys === undefined || spot.keys === keys);

/** How far a floor has come forward, in any of the searches, at this depth. */
export function presenceOf({ all, scene }: MazeView, keys: string): number {
  const first = Math.min(...all.map(({ record }) => record.floorWith(keys)?.first ?? Infinity));
  if (first === scene.depth) return scene.motion.layer;
  const isAskedFor = scene.anchor?.legs.some((leg) => scene.anchor && keysOn(scene.anchor, leg) === keys);
  return Number(first < scene.depth || isAskedFor === true);
}

export function mapOf(view: MazeView, grid: Grid, keys?: string): FloorMap {
  if (keys === undefined) return { grid, presence: 1 };
  const { trail, mark } = view.scene;
  const isPointedAt = mark?.keys === keys || (mark && trail?.legs.some((leg) => keysOn(trail, leg) === keys));
  return { grid, keys, floor: view.record.floorWith(keys), presence: isPointedAt ? 1 : presenceOf(view, keys) };
}
