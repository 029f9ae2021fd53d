// The values that cross the boundary, for any puzzle. A spot is as much of a state as is needed to draw it.
import type { Result, Verdict } from "../types.js";

export interface Goal {
  depth: number;
  index: number;
}

export interface Progress {
  status: Result["status"];
  firstGoal: Goal | null;
  deepestGoal: Goal | null;
}

export type Obstacle = "wall" | "door" | "dead";

export const isObstacle = (verdict: Verdict): verdict is Obstacle => ["wall", "door", "dead"].includes(verdict);

/** A part of a trail, by step. Each but the first begins with a gain, such as a key. */
export interface Leg {
  from: number;
  to: number;
}

/** Moves played from the start, as far as the rules allow. */
export interface Trail<Spot = unknown> {
  moves: string[];
  /** The start, then where each move has led. */
  spots: Spot[];
  legs: Leg[];
  arrived: boolean;
  /** Whether the start itself is forbidden, so that there is no move at all. */
  stuck: boolean;
  /** What stopped the move after the last one. */
  obstacle: Obstacle | null;
  /** For a trail of the search's own: the index of each of its states. */
  indices?: Uint32Array;
}

/** The move by which a state was found. */
export interface Stride<Spot> {
  from: Spot;
  to: Spot;
}

/** One move from the end of a trail: where it leads, or else what stops it. */
export interface Way<Spot> {
  move: string;
  spot: Spot | null;
  obstacle: Obstacle | null;
}

/** Why no right search could reach a state, however long it ran. Steps count from 1. */
export type Flaw =
  | { kind: "noSuchKey" | "lockedDoor" | "keyLeftLying"; keys: string }
  | { kind: "deadEnd" }
  | { kind: "blockedStep"; step: number; obstacle: Obstacle }
  | { kind: "pastGoal"; step: number };

/** A state that was asked for by name. It has no index if the search has not reached it. */
export interface Located<Spot> {
  spot: Spot;
  index: number | null;
  flaw: Flaw | null;
}

/** One move from a state. It has no state and no name if it points off the grid. */
export interface Judged<State = unknown> {
  move: string;
  state: State | null;
  name: string | null;
  verdict: Verdict;
}

/** A step in the expansion of one state. */
export interface Moment<State = unknown> {
  action: "take" | "judge" | "enqueue";
  neighbour: Judged<State> | null;
  /** The index at which the queue ends. */
  tail: number;
}

/** The state being expanded, and which of its moments it is: 0 takes it off the queue. */
export interface QueuePosition {
  index: number;
  step: number;
}

/** Gives the first step, from 1, after which a legal route is on no shortest route, if that is known. */
export type RouteJudge = (moves: string[]) => number | undefined;

/** The first layer in which a wrong search differs from the right one, and a state that only one of them has. */
export interface Parting {
  depth: number;
  state: string;
  /** Whether it is the wrong search that lacks the state. */
  missed: boolean;
}

/** The states enqueued if they are marked on entering the queue, and if on leaving it: with copies skipped, and not. */
export interface MarkingCost {
  early: number;
  skipping: number;
  repeating: number;
  /** Whether counting `repeating` gave up. */
  capped: boolean;
}

/** The states generated if the goal is tested on entering the queue, and if on leaving it. */
export interface TestingCost {
  early: number;
  late: number;
  /** Whether counting gave up. */
  capped: boolean;
}

export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** Which squares of a map the crate is to paint, one to a pixel, and in which colours. */
export interface Raster {
  /** A pixel's square is the sum of the numbers of its row and its column. */
  rows: Uint32Array;
  cols: Uint32Array;
  /** The depth that gets the last tint. */
  lastLayer: number;
  blocked: Rgba;
  unseen: Rgba;
  frontier: Rgba;
  /** The colours of seen states, end to end, from the start to the last layer. */
  tints: number[];
}
