// A single step of the picture, which is shown in motion: to the next layer, along the route, or back.
import { type Mode, triedIn } from "./mode.js";

/** No step is in motion for longer. */
export const STEP_SECONDS = 0.32;
/** A shorter step is over before it can be seen. */
const LEAST_SECONDS = 0.04;

/** What a single step changes. */
export interface Position {
  depth: number;
  walked?: number;
  mode: Mode;
}

export interface Transition {
  from: Position;
  isBackward: boolean;
  milliseconds: number;
}

/** Undefined unless the two positions are exactly one step apart. A walk that is over stands at `walkLength`. */
export function transitionBetween(
  from: Position,
  to: Position,
  walkLength: number,
  seconds: number,
): Transition | undefined {
  const tried = triedIn(to.mode).moves.length - triedIn(from.mode).moves.length;
  const walked = (to.walked ?? walkLength) - (from.walked ?? walkLength);
  // Going back to the walk's start is a jump, however short the route is.
  const steps = tried || to.depth - from.depth || Math.max(0, walked);
  if (Math.abs(steps) !== 1 || seconds < LEAST_SECONDS) return;
  return { from, isBackward: steps < 0, milliseconds: 1000 * Math.min(seconds, STEP_SECONDS) };
}
