// A figure's state and its transitions. The frame and the stage show it, and call back into it.
import { type Cell, clamp, WHOLE } from "../draw/grid.js";
import type { Shot } from "../draw/picture.js";
import type { Scene } from "../draw/scene.js";
import type { Timeline } from "../draw/timeline.js";
import type { FrontierError } from "../engine/error.js";
import type { Job } from "../engine/scheduler.js";
import { translator } from "../i18n/translate.js";
import type { Model } from "../puzzles/model.js";
import { VIEWS, type View } from "../puzzles/views.js";
import { moment, type QueuePosition } from "../study/queue.js";
import { History } from "./history.js";
import { Loader } from "./loader.js";
import { Playback, prefersStillness } from "./playback.js";
import { type Changes, readSettings, type Settings } from "./settings.js";
import { findInput } from "./source.js";

const DEFAULT_PANELS = ["map", "answer", "narration", "timeline"];

export class Figure {
  readonly host: HTMLElement;
  readonly invalidate: () => void;
  readonly loader: Loader;
  readonly playback = new Playback(this);
  settings: Settings;
  t = translator("en");
  /** The `input` attribute or property, or the reader's edit of it. */
  input: unknown = null;
  /** The depth asked for. It outlasts a shorter search, so that an edit does not lose the reader's place. */
  wanted = 0;
  /** While the route is being walked: the steps taken. */
  walked?: number;
  /** While stepping through the queue. */
  position?: QueuePosition;
  /** The state under the pointer, by name. */
  pointed?: string;
  /** The reader's own moves, and whether they have asked to see the shortest route beside them. */
  tried: number[] = [];
  comparing = false;
  tool?: string;
  cursor?: Cell;
  camera = WHOLE;
  /** What stands in the panels' fields. */
  form: Record<string, string | undefined> = {};
  /** A refusal that is not about the input, such as an impossible size for the generator. */
  complaint?: FrontierError;
  readonly #histories = new Map<View, History>();
  /** The reader's own last edit, which must not set playback off again. */
  #edited?: string;
  #announced?: number;

  /** `paint` draws at once, and `invalidate` by the next frame. */
  constructor(host: HTMLElement, invalidate: () => void, paint: () => void) {
    this.host = host;
    this.invalidate = invalidate;
    this.settings = readSettings(host);
    this.loader = new Loader({
      progressed: invalidate,
      opened: () => {
        this.remember(this.loader.text);
        if (this.loader.error) return;
        this.walked = this.position = this.pointed = this.complaint = this.#announced = undefined;
        this.tried = [];
        this.comparing = false;
        if (!this.tool) this.camera = WHOLE;
        if (this.input !== this.#edited) this.autoplay();
      },
      settled: () => {
        const { error, result, phase } = this.loader;
        paint();
        if (error) this.emit("error", error);
        else if (result && phase === "settled") this.emit("done", result);
      },
    });
  }

  get model(): Model | undefined {
    return this.loader.models[0];
  }

  get view(): View {
    return Object.hasOwn(VIEWS, this.settings.puzzle) ? VIEWS[this.settings.puzzle] : VIEWS.maze;
  }

  get finished(): boolean {
    return this.loader.phase === "settled" || this.loader.phase === "stopped";
  }

  get layerCount(): number {
    return Math.max(0, ...this.loader.models.map((model) => model.layers));
  }

  /** The first and the last depth that can be shown. */
  get bounds(): [number, number] {
    const last = Math.max(0, this.layerCount - 1);
    const [from, to] = this.settings.range ?? [0, last];
    return [Math.min(from, last), Math.min(to, last)];
  }

  get depth(): number {
    return clamp(this.wanted, ...this.bounds);
  }

  get bare(): boolean {
    return this.settings.show.some((panel) => panel === "puzzle" || panel === "try");
  }

  /** The length of the route that can be walked at this depth, or 0. */
  get walkLength(): number {
    const length =
      (this.view.walksRoute && !this.settings.select && this.model?.route(this.settings.longest)?.moves.length) || 0;
    return this.depth >= length ? length : 0;
  }

  get history(): History {
    const history = this.#histories.get(this.view) ?? new History();
    this.#histories.set(this.view, history);
    return history;
  }

  get timeline(): Timeline {
    const { models, parting } = this.loader;
    return { models, layers: this.layerCount, depth: this.depth, parting: parting?.depth };
  }

  readonly shows = (panel: string): boolean => {
    const { show } = this.settings;
    const { parts, bareParts } = this.view;
    if (this.bare) return bareParts.includes(panel) || (panel === "try" && show.includes(panel));
    if (show.includes(panel)) return true;
    if (panel in parts) return show.includes("default") || (panel !== "neighbours" && show.includes("map"));
    return DEFAULT_PANELS.includes(panel) && show.includes("default");
  };

  scene(model: Model, depth = this.depth, walked = this.walked): Scene {
    const { settings, shows, camera, cursor, bare, tool, view } = this;
    const floor = tool ? "all" : settings.floor;
    const plain: Scene = { depth, shows, camera, cursor, bare, floor, at: 0 };
    if (bare) {
      const trail = shows("try") ? model.core.walk(this.tried) : undefined;
      return { ...plain, trail, at: trail?.moves.length ?? 0, ghost: this.comparing ? model.route() : undefined };
    }
    if (!model.layers || (tool && view.followsRoute)) return plain;
    const ending = (index: number): Partial<Scene> => {
      const trail = index < 0 ? undefined : model.trailTo(index);
      return { trail, at: trail?.moves.length ?? 0, mark: trail?.spots.at(-1) };
    };
    const pointingAt = (name?: string): Partial<Scene> | undefined => {
      const place = name === undefined ? undefined : model.locate(name);
      return place && { ...ending(place.index), mark: place.spot };
    };
    const following = (): Partial<Scene> => {
      // Without a route, the path to the last state found stands in for it.
      const trail = model.route(settings.longest) ?? (view.followsRoute ? model.trailTo(model.visited - 1) : undefined);
      const length = trail?.moves.length ?? 0;
      return view.followsRoute || depth >= length ? { trail, at: walked ?? Math.min(depth, length) } : {};
    };
    const stepping = (position: QueuePosition): Partial<Scene> => {
      const { tail, neighbour } = moment(model, position);
      return { ...ending(position.index), tail, judged: neighbour?.spot };
    };
    const chosen =
      this.position && model === this.model ? stepping(this.position) : (pointingAt(settings.select) ?? following());
    return { ...plain, ...chosen, anchor: chosen.trail, anchorAt: chosen.at, ...pointingAt(this.pointed) };
  }

  shots(depth?: number, walked?: number): Shot[] {
    const { t, bare, settings } = this;
    const models = this.loader.models.slice(0, bare ? 1 : 2);
    const title = (model: Model, wrong: number): string =>
      `${t(wrong && settings.mistake ? settings.mistake : "rightProgram")}: ${model.verdict(t)}`;
    return models.map((model, at) => ({
      model,
      scene: this.scene(model, depth, walked),
      title: models[1] && title(model, at),
    }));
  }

  emit(name: string, detail?: unknown): void {
    this.host.dispatchEvent(new CustomEvent(`bfs-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** Fires `bfs-layer` if the layer in view is another than last time. */
  announce(): void {
    const { depth, loader } = this;
    const model = loader.models.findLast((model) => depth < model.layers);
    if (!model || loader.phase === "reading" || this.#announced === depth) return;
    this.#announced = depth;
    this.emit("layer", { depth, size: model.core.size(depth) });
  }

  load(): void {
    this.loader.load(
      (signal) => findInput(this.host, this.input, signal),
      () => this.settings,
    );
    this.invalidate();
  }

  start(): void {
    if (this.loader.phase === "unstarted") this.load();
  }

  autoplay(): void {
    if (this.settings.autoplay && !prefersStillness()) this.playback.play();
  }

  seek(depth: number): void {
    this.wanted = Math.max(0, Math.trunc(depth) || 0);
    if (this.finished && this.layerCount) this.wanted = this.depth;
    this.walked = this.position = undefined;
    this.invalidate();
    this.announce();
  }

  step(by: number): void {
    this.playback.pause();
    this.seek((this.finished ? this.depth : this.wanted) + by);
  }

  change(changes: Changes): void {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) this.host.removeAttribute(name);
      else this.host.setAttribute(name, value);
    }
    this.emit("change");
  }

  togglePanels(panels: string[], open: boolean): void {
    const show = this.settings.show
      .filter((panel) => !panels.includes(panel))
      .concat(open ? panels : [])
      .join(" ");
    this.position = this.pointed = this.cursor = this.tool = undefined;
    this.change({ show: show === "default" ? undefined : show });
  }

  remember(text: unknown, gesture?: unknown): void {
    if (this.settings.editable && typeof text === "string") this.history.record(text, gesture);
  }

  /** The reader has changed the input. */
  edit(text: string, gesture?: unknown): void {
    if (text === this.loader.text && this.loader.phase !== "reading") return;
    this.remember(text, gesture);
    this.input = this.#edited = this.loader.text = text;
    this.load();
    this.emit("input", { puzzle: this.settings.puzzle, input: text });
  }

  undo(by: number): void {
    const text = this.history.move(by);
    if (text !== undefined) this.edit(text);
  }

  /** Choosing the tool in use puts it away. */
  useTool(tool?: string): void {
    this.tool = tool === this.tool ? undefined : tool;
    if (!this.tool) this.cursor = undefined;
    this.invalidate();
  }

  /** Plays one of the reader's own moves. A blocked one is kept in the form, to be explained. */
  tryMove(move: number): void {
    const { moves, end } = (this.model as Model).core.walk([...this.tried, move]);
    this.tried = moves;
    this.fill({ blocked: end === "goal" ? undefined : end });
  }

  zoom(factor: number): void {
    this.camera = { ...this.camera, zoom: clamp(this.camera.zoom * factor, 1, 128) };
    this.invalidate();
  }

  fill(fields: Figure["form"]): void {
    Object.assign(this.form, fields);
    this.invalidate();
  }

  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.complaint = error as FrontierError;
      this.invalidate();
    }
  }

  compute<T>(key: string, job: () => Job<T>): T | undefined {
    return this.loader.compute(key, job);
  }
}
