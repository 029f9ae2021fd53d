// The reader's own program beside the right search: what it printed or was seen to do, and which of the two is drawn.
import type { SearchRecord } from "../../engine/record.js";
import type { Job } from "../../engine/scheduler.js";
import type { Descriptor } from "../descriptor.js";
import { type Output, Outputs, type WatchedOn } from "../outputs.js";
import { isBare, type Settings } from "../settings.js";
import { showsPanel } from "../visibility.js";
import { Follower, type YourSearch } from "./follower.js";
import type { Printed } from "./printed.js";

/** All that a comparison knows of its figure, and can do to it. */
export interface ComparisonHost {
  /** The right search, once the input has been read. */
  record(): SearchRecord | undefined;
  descriptor(): Descriptor;
  settings(): Settings;
  isDrawing(): boolean;
  compute<T>(key: string, job: () => Job<T>): T | undefined;
  goTo(depth: number): void;
  /** Draws by the next frame. */
  invalidate(): void;
  /** Tells the page that the view has changed. */
  emitChange(): void;
}

export class Comparison {
  readonly follower = new Follower();
  readonly #host: ComparisonHost;
  readonly #outputs = new Outputs();
  #hasWorkshop = false;

  constructor(host: ComparisonHost) {
    this.#host = host;
  }

  /** Whether the site has its editor for the reader's program open. */
  get hasWorkshop(): boolean {
    return this.#hasWorkshop;
  }

  /** What the reader's program printed for this input. */
  get output(): Output {
    const record = this.#host.record();
    return record ? this.#outputs.of(record, this.#host.descriptor()) : {};
  }

  /** What the reader's program printed, while its field is in view and nothing else has the picture. */
  get printed(): Printed | undefined {
    const isInView = showsPanel(this.#host.settings(), "mistakes") || this.#hasWorkshop;
    const givesWay = this.#hasWorkshop && this.output.newest === "watched";
    return this.#mayDraw && isInView && !givesWay ? this.follower.printed : undefined;
  }

  /** The reader's own search, if that is on show. */
  get yours(): YourSearch | undefined {
    const { printed, follower } = this;
    if (printed?.kind === "states") return follower.searches.printed;
    const isFree = printed?.kind !== "route" && printed?.kind !== "sizes";
    return isFree && this.#mayDraw && this.#hasWorkshop ? follower.searches.watched : undefined;
  }

  get #mayDraw(): boolean {
    const host = this.#host;
    const settings = host.settings();
    return !settings.mistake && !isBare(settings) && !host.isDrawing() && this.follower.follows(host.record());
  }

  enterPrinted(text: string): void {
    const record = this.#host.record();
    if (record) this.#outputs.print(record, this.#host.descriptor(), text);
    this.update();
    const { printed } = this;
    if (printed?.kind === "route") this.#host.goTo(printed.trail.moves.length);
  }

  enterWatched(search?: WatchedOn): void {
    this.#outputs.watch(search);
    this.update();
  }

  openWorkshop(hasWorkshop: boolean): void {
    this.#hasWorkshop = hasWorkshop;
    this.#host.invalidate();
  }

  /** Called whenever the right search has changed or moved on. A new search of the reader's is shown at its fault. */
  update(): void {
    const host = this.#host;
    const record = host.record();
    const isReady = (): boolean => Boolean(record?.hasAnswer && host.compute("routes", () => record.routeJudge()));
    const search = this.follower.update(record, host.descriptor(), this.output, isReady);
    host.invalidate();
    if (!search || search !== this.yours) return;
    host.goTo(search.report.finding?.depth ?? search.record.last);
    host.emitChange();
  }

  dispose(): void {
    this.follower.dispose();
  }
}
