// The values that cross the boundary, for any puzzle. Their types are generated from the crate's.
// A spot is as much of a state as is needed to draw it.
import type { Judged, Obstacle, TrailLists, Verdict } from "../../pkg/bfs_frontier.js";

export type * from "../../pkg/bfs_frontier.js";

/** The moves of a state that no search has expanded may never end, so a list of them stops at this length. */
export const MOST_LISTED_MOVES = 10_000;

export const isObstacle = (verdict: Verdict): verdict is Obstacle => ["wall", "door", "dead"].includes(verdict);

/** Moves played from the start, as far as the rules allow. */
export interface Trail<Spot = unknown> extends Omit<TrailLists, "moves" | "spots"> {
  moves: string[];
  /** The start, then where each move has led. */
  spots: Spot[];
  /** For a trail of the search's own: the index of each of its states. */
  indices?: Uint32Array;
}

/** A step in the expansion of one state. */
export interface Moment<State = unknown> {
  action: "take" | "judge" | "enqueue";
  neighbour: Judged<State> | null;
  /** The index at which the queue ends. */
  tail: number;
}

/** The move by which a state was found. */
export interface Stride<Spot> {
  from: Spot;
  to: Spot;
}

/** Gives the first step, from 1, after which a legal route is on no shortest route, if that is known. */
export type RouteJudge = (moves: string[], start: number) => number | undefined;
