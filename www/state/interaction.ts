// What the reader is doing with the picture: selecting, stepping through the queue, trying moves, drawing, lecturing.
import type { Cell } from "../draw/grid.js";
import type { Attributes } from "./attributes.js";
import type { Host } from "./host.js";
import type { Loader } from "./loader.js";
import { type Mode, NOTHING_TRIED, type Trying, triedIn, WALL_TOOL } from "./mode.js";
import { positionAt, stepFrom } from "./queue.js";
import type { Timeline } from "./timeline.js";
import { offersPanels, stepsThroughQueue, withPanels } from "./visibility.js";

export class Interaction {
  mode: Mode;
  /** The state under the pointer, by name. */
  pointed?: string;
  /** Whether the figure fills the screen. */
  isLecture = false;

  constructor(
    private readonly host: Host,
    private readonly attributes: Attributes,
    private readonly loader: Loader,
    private readonly timeline: Timeline,
  ) {
    this.mode = this.defaultMode;
  }

  /** The mode that a figure is in until the reader chooses another. */
  get defaultMode(): Mode {
    const { settings, descriptor } = this.attributes;
    if (settings.show.includes("try")) return NOTHING_TRIED;
    const isForDrawing = settings.editable && settings.hide.includes("text") && descriptor.editor.stroke;
    return isForDrawing && !stepsThroughQueue(settings) ? { kind: "drawing", tool: WALL_TOOL } : { kind: "watching" };
  }

  /** The drawing tool in use. */
  get tool(): string | undefined {
    return this.mode.kind === "drawing" ? this.mode.tool : undefined;
  }

  /** Begins anew for another search. Each stroke is a new input, so drawing goes on. */
  reset(): void {
    this.point(undefined);
    if (!this.tool) this.#setMode(this.defaultMode);
  }

  leaveMode(): void {
    if (this.mode.kind === "stepping") this.attributes.clear("moment");
    this.#setMode(this.defaultMode);
  }

  /** The picture shows a selection only while it is not stepping through the queue. */
  select(name?: string): void {
    if (this.mode.kind === "stepping") this.leaveMode();
    this.attributes.change({ select: name });
  }

  point(name?: string): void {
    if (name === this.pointed) return;
    this.pointed = name;
    this.host.invalidate();
  }

  togglePanels(panels: string[], open: boolean): void {
    const attributes = this.attributes;
    this.leaveMode();
    this.point(undefined);
    if (!open && panels.includes("inspect") && attributes.isReadersSelection) attributes.clear("select");
    // Trying hides the search, and so every other panel.
    const show = attributes.settings.show.filter(
      (name) => name !== "try" || !open || !offersPanels(attributes.settings),
    );
    attributes.change({ show: withPanels({ ...attributes.settings, show }, panels, open) });
  }

  setLecture(isOn: boolean): void {
    this.isLecture = isOn;
    this.host.invalidate();
  }

  /** Hiding goes back to the first layer, since a later one may have found the answer. */
  hideAnswer(isHidden: boolean): void {
    const others = this.attributes.settings.hide.filter((word) => word !== "answer");
    if (isHidden) this.timeline.goTo(0);
    this.attributes.change({ hide: [...others, ...(isHidden ? ["answer"] : [])].join(" ") || undefined });
  }

  stepQueue(by: 1 | -1): void {
    const { record } = this.loader;
    if (!record?.layerCount) return;
    const { depth, bounds } = this.timeline;
    const from = { depth: Math.min(depth, record.last), moment: this.attributes.settings.moment };
    const to = stepFrom(record, from, by, bounds);
    if (!to) return;
    this.leaveMode();
    this.timeline.goTo(to.depth);
    if (to.moment) this.attributes.change({ moment: String(to.moment) });
  }

  /** Steps into the queue as far as the `moment` attribute says, once the search has the layer. */
  followMoment(): void {
    if (this.mode.kind !== "watching" && this.mode.kind !== "stepping") return;
    const { record, phase, finished } = this.loader;
    const { depth, wanted } = this.timeline;
    const hasLayer = record && phase !== "reading" && (finished || wanted <= depth);
    const position = hasLayer ? positionAt(record, { depth, moment: this.attributes.settings.moment }) : undefined;
    this.#setMode(position ? { kind: "stepping", position } : { kind: "watching" });
  }

  tryMove(move: string): void {
    const { record } = this.loader;
    if (!record) return;
    const tried = triedIn(this.mode);
    const { moves, obstacle } = record.walk([...tried.moves, move], tried.start);
    const { pieces } = this.attributes.descriptor.steering;
    const piece = pieces && { piece: pieces.ofMove(move) };
    this.timeline.animate(() => this.#try({ moves, blocked: obstacle ?? undefined, ...piece }));
  }

  takeBack(count: number): void {
    this.timeline.animate(() => this.#try({ moves: triedIn(this.mode).moves.slice(0, -count), blocked: undefined }));
  }

  chooseStart(start: number): void {
    this.#try({ start, moves: [] });
  }

  choosePiece(piece: number): void {
    this.#try({ piece, blocked: undefined });
  }

  /** Shows the shortest route beside the reader's moves, or hides it. */
  compare(comparing: boolean): void {
    this.#try({ comparing });
  }

  /** Choosing the tool in use puts it away. */
  useTool(tool?: string): void {
    const { mode } = this;
    this.attributes.clear("moment");
    // A stroke changes the route, and the map must not move with that.
    if (this.attributes.settings.camera.follows) this.attributes.clear("camera");
    if (tool === undefined || tool === this.tool) this.leaveMode();
    else this.#setMode(mode.kind === "drawing" ? { ...mode, tool } : { kind: "drawing", tool });
  }

  moveCursor(cursor: Cell): void {
    if (this.mode.kind === "drawing" || this.mode.kind === "trying") this.#setMode({ ...this.mode, cursor });
  }

  #try(changes: Partial<Trying>): void {
    this.#setMode({ ...triedIn(this.mode), ...changes });
  }

  #setMode(mode: Mode): void {
    this.mode = mode;
    this.host.invalidate();
  }
}
