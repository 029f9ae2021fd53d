// When a figure is painted: at most once a frame, seldom while it searches, and not for a search out of sight.
import type { Figure } from "../state/figure.js";
import { windowOf } from "./environment.js";

/** A search that ends this soon is never shown half done, and a longer one only this often. */
const GRACE_MILLISECONDS = 120;

export class PaintScheduler {
  #isInSight = true;
  /** The window that has been asked for a frame. A window that the element has left may never give it. */
  #askedWindow?: Window;
  /** Whether anything has changed since the last paint. */
  #isStale = false;
  #hasPaintedEarly = false;
  #paintedDepth = 0;
  /** While the figure reads or searches: since when its progress has gone unpainted. */
  #busySince?: number;

  constructor(
    private readonly figure: Figure,
    private readonly paint: () => void,
    private readonly element: Element,
  ) {}

  setInSight(isInSight: boolean): void {
    this.#isInSight = isInSight;
    this.invalidate();
  }

  /** Paints by the next frame. */
  invalidate(): void {
    this.#isStale = true;
    const view = windowOf(this.element);
    if (this.#askedWindow === view) return;
    this.#askedWindow = view;
    // Each window's frames count time from its own start.
    view.requestAnimationFrame(() => this.#askedWindow === view && this.#onFrame(performance.now()));
  }

  paintNow(): void {
    this.#isStale = false;
    this.#paintedDepth = this.figure.timeline.wanted;
    this.paint();
  }

  /** Paints a seek in the idle time before the next frame, and not in that frame. Once a frame is enough. */
  paintEarly(): void {
    queueMicrotask(() => {
      if (this.#hasPaintedEarly || !this.#isStale || !this.figure.loader.finished) return;
      this.#hasPaintedEarly = true;
      this.paintNow();
    });
  }

  get #isPlayingInSight(): boolean {
    return this.figure.timeline.playing && this.#isInSight && this.element.isConnected;
  }

  #onFrame(time: number): void {
    const { figure } = this;
    figure.timeline.tick(this.#isPlayingInSight ? time : undefined);
    this.#askedWindow = undefined;
    this.#hasPaintedEarly = false;

    const isBusy = figure.loader.phase === "reading" || figure.loader.phase === "searching";
    this.#busySince = isBusy ? (this.#busySince ?? time) : undefined;
    const isWaiting = this.#leavesTimeToSearch(time);
    if (this.#isStale && !isWaiting && (this.#isInSight || !isBusy)) {
      this.paintNow();
      if (isBusy) this.#busySince = performance.now();
    }
    if (isWaiting || this.#isPlayingInSight) this.invalidate();
  }

  /** Whether to put a paint off so that the search gets the time. A stroke or a seek is never put off. */
  #leavesTimeToSearch(time: number): boolean {
    const { interaction, timeline } = this.figure;
    if (this.#busySince === undefined || interaction.tool || timeline.wanted !== this.#paintedDepth) return false;
    return time - this.#busySince < GRACE_MILLISECONDS;
  }
}
