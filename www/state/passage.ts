// A single step of the picture, which is shown in motion: to the next layer, along the route, or back.
import { triedIn } from "./mode.js";
import type { Staging } from "./staging.js";

/** No step is in motion for longer. */
export const STEP_SECONDS = 0.32;
/** A shorter one is over before it can be seen. */
const LEAST_SECONDS = 0.04;

type Place = Pick<Staging, "depth" | "walked" | "mode">;

export interface Passage {
  from: Place;
  isBackward: boolean;
  milliseconds: number;
}

/** Nothing for a leap, or for no step at all. A walk that is over stands at `walkLength`. */
export function passageFrom(from: Place, to: Place, walkLength: number, seconds: number): Passage | undefined {
  const tried = triedIn(to.mode).moves.length - triedIn(from.mode).moves.length;
  const walked = (to.walked ?? walkLength) - (from.walked ?? walkLength);
  // The walk's start is a leap, however short the route is.
  const steps = tried || to.depth - from.depth || Math.max(0, walked);
  if (Math.abs(steps) !== 1 || seconds < LEAST_SECONDS) return;
  return { from, isBackward: steps < 0, milliseconds: 1000 * Math.min(seconds, STEP_SECONDS) };
}
