// Playback runs through the layers and then along the route. It is advanced once a frame.
import type { Figure } from "./figure.js";

const HOLD_SECONDS = 1.2;

/** Steps a second. 8 layers take 4 seconds, 80 take 19, and 4,000 take 29. */
export const pace = (count: number): number => Math.max(2, count / (8 + 2.5 * Math.log(count + 1)));

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Playback {
  playing = false;
  readonly #figure: Figure;
  #previousTime?: number;
  /** Seconds not yet spent on a step. Below zero, the picture is being held. */
  #credit = 0;
  #ended = false;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  play(): void {
    const figure = this.#figure;
    const [first, last] = figure.bounds;
    if (figure.walked === undefined && figure.finished && figure.depth >= last) figure.seek(first);
    this.playing = true;
    this.#ended = false;
    this.#credit = 0;
    this.rest();
    figure.invalidate();
  }

  pause(): void {
    this.playing = false;
    this.#figure.invalidate();
  }

  /** The time until the next frame will not count. */
  rest(): void {
    this.#previousTime = undefined;
  }

  advance(time: number): void {
    const figure = this.#figure;
    const { depth, walked, settings } = figure;
    const [first, last] = figure.bounds;
    const length = figure.walkLength;
    // A stall is not made up for with a leap.
    this.#credit += Math.min(0.2, (time - (this.#previousTime ?? time)) / 1000) * settings.speed;
    this.#previousTime = time;
    const rate = walked === undefined ? pace(last - first) : pace(length) * 1.6;
    const steps = Math.floor(this.#credit * rate);
    if (steps < 1 || !figure.layerCount) return;
    this.#credit -= steps / rate;
    if (this.#ended) {
      this.#ended = false;
      figure.seek(first);
    } else if (walked !== undefined) {
      figure.walked = walked + steps < length ? walked + steps : undefined;
      if (figure.walked === undefined) this.#end();
    } else if (depth < last) {
      figure.seek(Math.min(last, depth + steps));
    } else if (length && !settings.range && !prefersStillness()) {
      figure.walked = 0;
    } else if (figure.finished) {
      this.#end();
    }
  }

  #end(): void {
    this.playing = this.#figure.settings.loop;
    this.#ended = true;
    this.#credit = -HOLD_SECONDS;
  }
}
