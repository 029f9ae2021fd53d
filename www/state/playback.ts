// Playback runs through the layers and then along the route. It keeps the time, and says where to go next.

const HOLD_SECONDS = 1.2;
/** After a stall, playback goes on from where it was and does not jump. */
const LONGEST_FRAME_SECONDS = 0.2;
const WALK_SPEEDUP = 1.6;
/** Playback has a slow stretch while it follows a route, and then a fast one. Each takes at most this long. */
const STRETCH_SECONDS = 12;

/** Steps a second. 8 layers take 4 seconds, 80 take 19, and 4,000 take 29. */
export const pace = (count: number): number => Math.max(2, count / (8 + 2.5 * Math.log(count + 1)));

/** A route that the layers have shown already is not walked again unasked, if that takes long. */
export const isLongWalk = (steps: number, watchable = Infinity): boolean => steps / watchable > STRETCH_SECONDS;

/** What is being played, and how far it has come. */
export interface Track {
  first: number;
  last: number;
  depth: number;
  /** The steps of the route taken so far, while it is being walked, and its length. */
  walked?: number;
  walkLength: number;
  /** Whether the walk follows the last layer by itself. */
  walksAtEnd: boolean;
  /** The most steps a second at which a state can be followed, and the depth up to which a state is followed. */
  watchable?: number;
  watchedUntil: number;
  /** Whether the search has no more layers to come. */
  finished: boolean;
  speed: number;
  loop: boolean;
}

/** Steps a second, where the track now is. */
export function rateOf({ first, last, depth, walked, walkLength, watchable = Infinity, watchedUntil }: Track): number {
  if (walked !== undefined) return Math.min(watchable, pace(walkLength) * WALK_SPEEDUP);
  const usual = pace(last - first);
  if (usual <= watchable || watchedUntil <= first) return usual;
  if (depth >= watchedUntil) return Math.max(watchable, (last - watchedUntil) / STRETCH_SECONDS);
  return Math.min(usual, Math.max(watchable, (watchedUntil - first) / STRETCH_SECONDS));
}

export class Playback {
  #playing = false;
  #previousTime?: number;
  /** Seconds not yet spent on a step. Below zero, the picture is being held. */
  #credit = 0;
  #ended = false;

  get playing(): boolean {
    return this.#playing;
  }

  play(): void {
    this.#playing = true;
    this.#ended = false;
    this.#credit = 0;
    this.skipTime();
  }

  pause(): void {
    this.#playing = false;
  }

  /** The time until the next frame will not count. */
  skipTime(): void {
    this.#previousTime = undefined;
  }

  /** Called once a frame, with the time in milliseconds. Returns where to go, if a step is due. */
  advance(time: number, track: Track): { depth: number } | { walked: number } | undefined {
    const { first, last, depth, walked, walkLength } = track;
    const steps = this.#stepsDue(time, track);
    if (steps < 1) return;
    if (this.#ended) {
      this.#ended = false;
      return { depth: first };
    }
    if (walked !== undefined) {
      if (walked + steps >= walkLength) this.#end(track);
      return { walked: walked + steps };
    }
    if (depth < last) return { depth: Math.min(last, depth + steps) };
    if (walkLength && track.walksAtEnd) return { walked: 0 };
    if (track.finished) this.#end(track);
  }

  #stepsDue(time: number, track: Track): number {
    const seconds = (time - (this.#previousTime ?? time)) / 1000;
    this.#previousTime = time;
    this.#credit += Math.min(LONGEST_FRAME_SECONDS, seconds) * track.speed;
    const rate = rateOf(track);
    const steps = Math.max(0, Math.floor(this.#credit * rate));
    this.#credit -= steps / rate;
    return steps;
  }

  #end({ loop }: Track): void {
    this.#playing = loop;
    this.#ended = true;
    this.#credit = -HOLD_SECONDS;
  }
}
