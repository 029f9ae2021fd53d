// Where a figure is in time: the layer in view, the walk along the route, and playback through both.

import { clamp } from "../draw/geometry.js";
import type { SearchRecord } from "../engine/record.js";
import type { Attributes } from "./attributes.js";
import type { Host } from "./host.js";
import type { Loader } from "./loader.js";
import { type Mode, triedIn } from "./mode.js";
import { type Bounds, Clock, isLongWalk, layerRate, walkRate } from "./playback.js";

/** No step is in motion for longer. */
const STEP_SECONDS = 0.32;
/** A shorter step is over before it can be seen. */
const LEAST_SECONDS = 0.04;

/** A single step of the picture, which is shown in motion: to the next layer, along the route, or back. */
export interface Transition {
  from: { depth: number; walked?: number; mode: Mode };
  isBackward: boolean;
  milliseconds: number;
}

/** What a timeline reads from the parts of the figure that are built on it. */
interface Shown {
  records(): SearchRecord[];
  mode(): Mode;
}

export class Timeline {
  /** The depth asked for. It outlasts a shorter search, so that an edit does not lose the reader's place. */
  wanted = 0;
  /** While the route is being walked: the steps taken. */
  walked?: number;
  /** The last change of the picture, if that was a single step. */
  transition?: Transition;
  playing = false;
  #clock = new Clock();
  /** Whether playback has come to its end, so that the next step of a loop leads to the start. */
  #hasEnded = false;
  #announced?: number;

  constructor(
    private readonly host: Host,
    private readonly attributes: Attributes,
    private readonly loader: Loader,
    private readonly shown: Shown,
  ) {}

  get layerCount(): number {
    return Math.max(0, ...this.shown.records().map((record) => record.layerCount));
  }

  get bounds(): Bounds {
    const deepest = Math.max(0, this.layerCount - 1);
    const { from = 0, to = deepest } = this.attributes.settings.range ?? {};
    return { first: Math.min(from, deepest), last: Math.min(to, deepest) };
  }

  get depth(): number {
    const { first, last } = this.bounds;
    return clamp(this.wanted, first, last);
  }

  /** The length of the route that can be walked at this depth, or 0. */
  get walkLength(): number {
    const { longest, select } = this.attributes.settings;
    const goal = this.loader.record?.goal(longest);
    return goal && !select && this.depth >= goal.depth ? goal.depth : 0;
  }

  seek(depth: number): void {
    this.wanted = Math.max(0, Math.trunc(depth) || 0);
    if (this.loader.finished && this.layerCount) this.wanted = this.depth;
    this.endWalk();
    if (this.shown.mode().kind === "stepping") this.attributes.remove("moment");
    this.announce();
  }

  /** The reader's seek, which also ends playback. */
  goTo(depth: number): void {
    this.pause();
    this.attributes.clear("moment");
    this.seek(depth);
  }

  /** Steps add up while the search has yet to get there. */
  step(by: number): void {
    const from = this.loader.finished || this.wanted === Infinity ? this.depth : this.wanted;
    this.animate(() => this.goTo(from + by));
  }

  /** Shows this many steps of the route. At its end the walk is over. */
  walk(steps: number): void {
    this.walked = steps < this.walkLength ? steps : undefined;
    this.endTransition();
  }

  endWalk(): void {
    this.walked = undefined;
    this.endTransition();
  }

  endTransition(): void {
    this.transition = undefined;
    this.host.invalidate();
  }

  /** Begins anew for another search, at the same depth. */
  reset(): void {
    this.#announced = undefined;
    this.endWalk();
  }

  /** Plays the walk along the route, from its start unless it is under way. */
  playWalk(): void {
    if (this.walked === undefined) this.walk(0);
    this.play();
  }

  /** Playback shows the route, so it ends the reader's selection. */
  play(by: "reader" | "author" = "reader"): void {
    if (by === "reader" && this.attributes.isReadersSelection) this.attributes.clear("select");
    else this.attributes.removeReaders("select");
    const { first, last } = this.bounds;
    if (this.walked === undefined && this.loader.finished && this.depth >= last) this.seek(first);
    this.playing = true;
    this.#hasEnded = false;
    this.#clock = new Clock();
    this.host.invalidate();
  }

  pause(): void {
    this.playing = false;
    this.host.invalidate();
  }

  /** Moves playback on to a frame's time. Without a time, as while the figure is out of sight, playback waits. */
  tick(time?: number): void {
    if (time === undefined || !this.playing || !this.layerCount) {
      this.#clock.skipTime();
      return;
    }
    const { settings, descriptor } = this.attributes;
    const watchable = descriptor.watchablePace?.(settings);
    const watchedUntil = descriptor.followsRoute ? (this.loader.record?.goal(settings.longest)?.depth ?? 0) : 0;
    const rate =
      this.walked === undefined
        ? layerRate(this.bounds, this.depth, watchedUntil, watchable)
        : walkRate(this.walkLength, watchable);
    const steps = this.#clock.stepsDue(time, rate, settings.speed);
    const move = steps > 0 && this.#nextMove(steps, watchable);
    if (move) this.animate(move, 1 / (rate * settings.speed));
  }

  /** Fires `layer` if the layer in view has changed since it was last fired. */
  announce(): void {
    const { depth } = this;
    const record = this.shown
      .records()
      .filter(({ layerCount }) => depth < layerCount)
      .pop();
    if (!record || this.loader.phase === "reading" || this.#announced === depth) return;
    this.#announced = depth;
    this.host.emit("layer", { depth, size: record.size(depth) });
  }

  /** Makes a change, which the picture then shows in motion if it is a single step. */
  animate(change: () => void, seconds = STEP_SECONDS): void {
    const from = { depth: this.depth, walked: this.walked, mode: this.shown.mode() };
    change();
    if (this.host.prefersReducedMotion()) return;
    const tried = triedIn(this.shown.mode()).moves.length - triedIn(from.mode).moves.length;
    const walked = (this.walked ?? this.walkLength) - (from.walked ?? this.walkLength);
    // Going back to the walk's start is a jump, however short the route is.
    const steps = tried || this.depth - from.depth || Math.max(0, walked);
    const isSeen = Math.abs(steps) === 1 && seconds >= LEAST_SECONDS;
    const milliseconds = 1000 * Math.min(seconds, STEP_SECONDS);
    this.transition = isSeen ? { from, isBackward: steps < 0, milliseconds } : undefined;
    this.host.invalidate();
  }

  /** Playback runs through the layers and then along the route. */
  #nextMove(steps: number, watchable?: number): (() => void) | undefined {
    const { depth, walked, walkLength, bounds } = this;
    const { settings, descriptor } = this.attributes;
    if (this.#hasEnded) {
      this.#hasEnded = false;
      return () => this.seek(bounds.first);
    }
    if (walked !== undefined) {
      if (walked + steps >= walkLength) this.#endPlayback();
      return () => this.walk(walked + steps);
    }
    if (depth < bounds.last) return () => this.seek(Math.min(bounds.last, depth + steps));
    const skipsWalk = settings.range || (descriptor.followsRoute && isLongWalk(walkLength, watchable));
    if (walkLength && !skipsWalk && !this.host.prefersReducedMotion()) return () => this.walk(0);
    if (this.loader.finished) this.#endPlayback();
  }

  #endPlayback(): void {
    this.playing = this.attributes.settings.loop;
    this.#hasEnded = true;
    this.#clock.hold();
  }
}
