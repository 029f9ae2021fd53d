// One floor, or all floors folded into one, with the place where it is drawn.

import type { Point } from "../../draw/geometry.js";
import type { Cell, Grid } from "../../draw/grid.js";
import type { Floor } from "../../engine/facts.js";
import type { View } from "../../state/scene.js";
import { floorsOf, type MazeRecord, type MazeSpot } from "./record.js";

export type MazeView = View<MazeRecord>;

export interface FloorMap {
  grid: Grid;
  /** Undefined when all floors are folded into one. */
  keys?: string;
  /** This search's floor with those keys, if it has one. */
  floor?: Floor;
  /** 0 for a floor that is not reached, which is drawn small and faint; 1 once it is; between while it comes in. */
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

const firstDepthOn = ({ all }: MazeView, keys: string): number =>
  Math.min(...all.map(({ record }) => record.questions.floorWith(keys)?.first ?? Infinity));

/** Whether any of the searches has come to a floor by this depth, or the trail in view passes over it. */
export function isReached(view: MazeView, keys: string): boolean {
  const { anchor, depth } = view.scene;
  return firstDepthOn(view, keys) <= depth || (anchor !== undefined && floorsOf(anchor).includes(keys));
}

/** A floor's `presence`. */
export const presenceOf = (view: MazeView, keys: string): number =>
  firstDepthOn(view, keys) === view.scene.depth ? view.scene.motion.layer : Number(isReached(view, keys));

export function mapOf(view: MazeView, grid: Grid, keys?: string): FloorMap {
  if (keys === undefined) return { grid, presence: 1 };
  const { trail, mark } = view.scene;
  const isPointedAt = mark?.keys === keys || (mark && trail && floorsOf(trail).includes(keys));
  return {
    grid,
    keys,
    floor: view.record.questions.floorWith(keys),
    presence: isPointedAt ? 1 : presenceOf(view, keys),
  };
}
