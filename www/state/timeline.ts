// Where a figure is in time: the layer in view, the walk along the route, and playback through both.
import { clamp } from "../draw/geometry.js";
import type { SearchRecord } from "../engine/record.js";
import type { Attributes } from "./attributes.js";
import type { Host } from "./host.js";
import type { Loader } from "./loader.js";
import type { Mode } from "./mode.js";
import { isLongWalk, Playback, rateOf, type Track } from "./playback.js";
import { type Position, STEP_SECONDS, type Transition, transitionBetween } from "./transition.js";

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
  readonly #host: Host;
  readonly #attributes: Attributes;
  readonly #loader: Loader;
  readonly #shown: Shown;
  readonly #playback = new Playback();
  #announced?: number;

  constructor(host: Host, attributes: Attributes, loader: Loader, shown: Shown) {
    this.#host = host;
    this.#attributes = attributes;
    this.#loader = loader;
    this.#shown = shown;
  }

  get playing(): boolean {
    return this.#playback.playing;
  }

  get layerCount(): number {
    return Math.max(0, ...this.#shown.records().map((record) => record.layerCount));
  }

  /** The first and the last depth that can be shown. */
  get bounds(): { first: number; last: number } {
    const deepest = Math.max(0, this.layerCount - 1);
    const { from = 0, to = deepest } = this.#attributes.settings.range ?? {};
    return { first: Math.min(from, deepest), last: Math.min(to, deepest) };
  }

  get depth(): number {
    const { first, last } = this.bounds;
    return clamp(this.wanted, first, last);
  }

  /** The length of the route that can be walked at this depth, or 0. */
  get walkLength(): number {
    const { longest, select } = this.#attributes.settings;
    const goal = this.#loader.record?.goal(longest);
    return goal && !select && this.depth >= goal.depth ? goal.depth : 0;
  }

  seek(depth: number): void {
    this.wanted = Math.max(0, Math.trunc(depth) || 0);
    if (this.#loader.finished && this.layerCount) this.wanted = this.depth;
    this.endWalk();
    if (this.#shown.mode().kind === "stepping") this.#attributes.remove("moment");
    this.announce();
  }

  /** The reader's seek, which also ends playback. */
  goTo(depth: number): void {
    this.pause();
    this.#attributes.clear("moment");
    this.seek(depth);
  }

  /** Steps add up while the search has yet to get there. */
  step(by: number): void {
    const from = this.#loader.finished || this.wanted === Infinity ? this.depth : this.wanted;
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
    this.#host.invalidate();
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
    if (by === "reader" && this.#attributes.isReadersSelection) this.#attributes.clear("select");
    else this.#attributes.removeReaders(["select"]);
    const { first, last } = this.bounds;
    if (this.walked === undefined && this.#loader.finished && this.depth >= last) this.seek(first);
    this.#playback.play();
    this.#host.invalidate();
  }

  pause(): void {
    this.#playback.pause();
    this.#host.invalidate();
  }

  /** Moves playback on to a frame's time. Without a time, as while the figure is out of sight, playback waits. */
  tick(time?: number): void {
    if (time === undefined || !this.playing || !this.layerCount) {
      this.#playback.skipTime();
      return;
    }
    const track = this.#track();
    const next = this.#playback.advance(time, track);
    if (!next) return;
    const seconds = 1 / (rateOf(track) * track.speed);
    this.animate(() => ("depth" in next ? this.seek(next.depth) : this.walk(next.walked)), seconds);
  }

  /** Fires `layer` if the layer in view has changed since it was last fired. */
  announce(): void {
    const { depth } = this;
    const record = this.#shown
      .records()
      .filter(({ layerCount }) => depth < layerCount)
      .pop();
    if (!record || this.#loader.phase === "reading" || this.#announced === depth) return;
    this.#announced = depth;
    this.#host.emit("layer", { depth, size: record.size(depth) });
  }

  /** Makes a change, which the picture then shows in motion if it is a single step. */
  animate(change: () => void, seconds = STEP_SECONDS): void {
    const position = (): Position => ({ depth: this.depth, walked: this.walked, mode: this.#shown.mode() });
    const from = position();
    change();
    if (this.#host.prefersReducedMotion()) return;
    this.transition = transitionBetween(from, position(), this.walkLength, seconds);
    this.#host.invalidate();
  }

  #track(): Track {
    const { depth, walked, walkLength } = this;
    const { settings, descriptor } = this.#attributes;
    const { finished, record } = this.#loader;
    const { speed, loop, range, longest } = settings;
    const watchable = descriptor.watchablePace?.(settings);
    const skipsWalk = descriptor.followsRoute && isLongWalk(walkLength, watchable);
    const walksAtEnd = !range && !skipsWalk && !this.#host.prefersReducedMotion();
    const watchedUntil = descriptor.followsRoute ? (record?.goal(longest)?.depth ?? 0) : 0;
    return { ...this.bounds, depth, walked, walkLength, walksAtEnd, watchable, watchedUntil, finished, speed, loop };
  }
}
