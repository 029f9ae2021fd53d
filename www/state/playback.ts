// The pace of playback, and the clock that says when its next step is due.

const HOLD_SECONDS = 1.2;
/** After a stall, playback goes on from where it was and does not jump. */
const LONGEST_FRAME_SECONDS = 0.2;
const WALK_SPEEDUP = 1.6;
/** Playback has a slow stretch while it follows a route, and then a fast one. Each takes at most this long. */
const STRETCH_SECONDS = 12;

/** The first and the last depth that can be shown. */
export interface Bounds {
  first: number;
  last: number;
}

/** Steps a second. 8 layers take 4 seconds, 80 take 19, and 4,000 take 29. */
export const pace = (count: number): number => Math.max(2, count / (8 + 2.5 * Math.log(count + 1)));

/** A route that the layers have shown already is not walked again unasked, if that takes long. */
export const isLongWalk = (steps: number, watchable = Infinity): boolean => steps / watchable > STRETCH_SECONDS;

/** Steps a second along a route. `watchable` is the most at which its state can be followed. */
export const walkRate = (steps: number, watchable = Infinity): number =>
  Math.min(watchable, pace(steps) * WALK_SPEEDUP);

/** Layers a second at a depth, where a state is followed as far as the layer `watchedUntil`. */
export function layerRate({ first, last }: Bounds, depth: number, watchedUntil: number, watchable = Infinity): number {
  const usual = pace(last - first);
  if (usual <= watchable || watchedUntil <= first) return usual;
  if (depth >= watchedUntil) return Math.max(watchable, (last - watchedUntil) / STRETCH_SECONDS);
  return Math.min(usual, Math.max(watchable, (watchedUntil - first) / STRETCH_SECONDS));
}

export class Clock {
  #previousTime?: number;
  /** Seconds not yet spent on a step. Below zero, the picture is being held. */
  #credit = 0;

  /** Called once a frame, with the time in milliseconds and the steps a second at normal speed. */
  stepsDue(time: number, rate: number, speed: number): number {
    const seconds = (time - (this.#previousTime ?? time)) / 1000;
    this.#previousTime = time;
    this.#credit += Math.min(LONGEST_FRAME_SECONDS, seconds) * speed;
    const steps = Math.max(0, Math.floor(this.#credit * rate));
    this.#credit -= steps / rate;
    return steps;
  }

  /** The time until the next frame will not count. */
  skipTime(): void {
    this.#previousTime = undefined;
  }

  /** Holds the picture for a moment. */
  hold(): void {
    this.#credit = -HOLD_SECONDS;
  }
}
