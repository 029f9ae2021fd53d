import type { Camera, Cell } from "../draw/grid.js";
import type { Colour } from "../draw/theme.js";
import type { Trail } from "../engine/facts.js";

/** Everything, besides the record, that decides what a picture looks like. */
export interface Scene<Spot = unknown, State = unknown> {
  depth: number;
  /** The puzzle alone, with nothing of the search. */
  bare: boolean;
  /** The route that is drawn, and how many of its steps. */
  trail?: Trail<Spot>;
  at: number;
  /** Whether the trail only leads to the last state found, for want of a route. */
  isStandIn?: boolean;
  /** The route that decides which floors or which branch are in view. Unlike `trail`, it ignores the pointer. */
  anchor?: Trail<Spot>;
  anchorAt?: number;
  /** A second route, for comparison. */
  ghost?: Trail<Spot>;
  /** A state to point out, reached or not. */
  mark?: Spot;
  /** While stepping through the queue: the index at which it ends, and the neighbour that is being judged. */
  tail?: number;
  judged?: State;
  /** While the state in view glides in: where from, and how far along, from 0 to 1. */
  motion?: { from: Spot; progress: number };
  /** The floor that is opened: its keys, `none`, or `all` for every floor folded into one. */
  floor?: string;
  camera: Camera;
  cursor?: Cell;
}

export const spotInView = <Spot>({ mark, trail, at }: Scene<Spot>): Spot | undefined => mark ?? trail?.spots[at];

/** What stands in for a route must not look like one. */
export const trailColour = ({ isStandIn }: Pick<Scene, "isStandIn">): Colour => (isStandIn ? "accent" : "route");
