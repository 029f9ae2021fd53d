// A figure's state, what follows from it, and the actions that alone may change it. It has no DOM: the element is
// its host, and tests are another.
import { writeCamera, zoomed } from "../draw/camera.js";
import { clamp } from "../draw/geometry.js";
import type { Camera, Cell } from "../draw/grid.js";
import type { FrontierError } from "../engine/error.js";
import { copyOf, isSame } from "../engine/plain.js";
import type { SearchRecord } from "../engine/record.js";
import type { Job } from "../engine/scheduler.js";
import { type Translate, translator } from "../i18n/translate.js";
import type { Puzzle, States } from "../types.js";
import type { ControlContext, Descriptor, Descriptors, Part } from "./descriptor.js";
import { History } from "./history.js";
import { Loader } from "./loader.js";
import { type Mode, restingMode, triedIn } from "./mode.js";
import { type Passage, passageFrom, STEP_SECONDS } from "./passage.js";
import { isLongWalk, Playback, rateOf, type Track } from "./playback.js";
import { Choices, type Pointer, removalOf } from "./pointers.js";
import { ProgramComparison } from "./program/comparison.js";
import { positionAt, stepFrom } from "./queue.js";
import type { Scene } from "./scene.js";
import { type Changes, DEFAULT_PUZZLE, isBare, type Settings } from "./settings.js";
import type { AnswersAhead } from "./solve-ahead.js";
import { type Staging, stage } from "./staging.js";
import { drawnOnParts, shownParts, showsPanel, withPanels } from "./visibility.js";

export interface Host {
  /** Gives the input that `given`, the `src` attribute or the element's text stands for. */
  findInput(given: unknown, signal: AbortSignal): Promise<unknown>;
  /** Writes attributes. They come back through `configure`. */
  write(changes: Changes): void;
  emit(event: "layer" | "done" | "error" | "input" | "change", detail?: unknown): void;
  /** Draws by the next frame. */
  invalidate(): void;
  /** Draws at once. */
  paint(): void;
  language(): string;
  prefersStillness(): boolean;
}

export interface State {
  settings: Settings;
  /** The `input` attribute or property, or the reader's edit of it. */
  input: unknown;
  mode: Mode;
  /** The depth asked for. It outlasts a shorter search, so that an edit does not lose the reader's place. */
  wanted: number;
  /** While the route is being walked: the steps taken. */
  walked?: number;
  /** The state under the pointer, by name. */
  pointed?: string;
  form: ControlContext["form"];
  /** A refusal that is not about the input. */
  complaint?: FrontierError;
  /** The last change of the picture, if that was a single step. */
  passage?: Passage;
  /** Whether the figure fills the screen, and whether it then keeps back what the search has yet to find. */
  isLecture?: boolean;
  hidesAnswer?: boolean;
  /** The width of each half of the queue's panel, in characters. */
  queueRoom?: number;
}

export class Figure implements ControlContext {
  /** Its fields are for reading. */
  readonly loader: Readonly<Loader>;
  readonly comparison: ProgramComparison = new ProgramComparison({
    record: () => this.record,
    descriptor: () => this.descriptor,
    settings: () => this.settings,
    isDrawing: () => this.tool !== undefined,
    compute: (key, job) => this.compute(key, job),
    goTo: (depth) => this.goTo(depth),
    invalidate: () => this.#host.invalidate(),
    emitChange: () => this.#host.emit("change"),
  });
  readonly #host: Host;
  readonly #descriptors: Descriptors;
  readonly #playback = new Playback();
  readonly #histories = new Map<Descriptor, History>();
  readonly #chosen = new Choices();
  #state: State;
  /** The input as it was when it was set, since its owner may change it in place. */
  #inputCopy: unknown = null;
  /** The reader's own last edit, which must not set playback off again. */
  #edited?: string;
  #announced?: number;

  constructor(host: Host, descriptors: Descriptors, settings: Settings) {
    this.#host = host;
    this.#descriptors = descriptors;
    this.#state = { settings, input: null, mode: restingMode(settings), wanted: 0, form: {} };
    this.loader = new Loader({
      findInput: (signal) => host.findInput(this.#inputCopy, signal),
      setUp: () => this,
      opened: () => this.#opened(),
      progressed: () => {
        this.comparison.update();
        this.#followMoment();
      },
      settled: () => this.#settled(),
    });
  }

  // What follows from the state

  get state(): Readonly<State> {
    return this.#state;
  }

  get settings(): Settings {
    return this.#state.settings;
  }

  get camera(): Camera {
    const { record, descriptor, settings } = this;
    return (record && descriptor.camera?.toMap(record, settings.camera)) ?? settings.camera;
  }

  get form(): ControlContext["form"] {
    return this.#state.form;
  }

  get pending(): string {
    return this.t(this.loader.isHalted ? "halted" : "working");
  }

  get tool(): string | undefined {
    const { mode } = this.#state;
    return mode.kind === "drawing" ? mode.tool : undefined;
  }

  get t(): Translate {
    return translator(this.#host.language());
  }

  /** An unknown puzzle is refused by the loader, and meanwhile framed as the default one. */
  get descriptor(): Descriptor {
    const { puzzle } = this.settings;
    return this.#descriptors[Object.keys(this.#descriptors).includes(puzzle) ? puzzle : DEFAULT_PUZZLE];
  }

  /** The right search, then perhaps a wrong one or the reader's. None that is still another puzzle's, or another mistake's. */
  get records(): SearchRecord[] {
    const { loader, settings } = this;
    const records = loader.records.filter((record) => record.puzzle === settings.puzzle);
    const { programSearch } = this.comparison;
    if (programSearch) return [records[0], programSearch.record];
    return loader.mistake === settings.mistake ? records : records.slice(0, 1);
  }

  get record(): SearchRecord | undefined {
    return this.loader.records.find((record) => record.puzzle === this.settings.puzzle);
  }

  /** Whether the picture has a second search beside the right one, or keeps the room for it. */
  get isPaired(): boolean {
    return Boolean(this.settings.mistake || this.comparison.programSearch);
  }

  /** The wrong program that is asked for, unless the puzzle has no such. */
  get mistake(): Descriptor["mistakes"][number] | undefined {
    return this.descriptor.mistakes.find(({ name }) => name === this.settings.mistake);
  }

  get finished(): boolean {
    return this.loader.phase === "settled" || this.loader.phase === "stopped";
  }

  get playing(): boolean {
    return this.#playback.playing;
  }

  get bare(): boolean {
    return isBare(this.settings);
  }

  get parts(): Part[] {
    const parts = (this.tool ? drawnOnParts : shownParts)(this.settings, this.descriptor);
    // Those at the side tell what a search makes of each move, which is not known of the reader's.
    return this.comparison.programSearch ? parts.filter(({ aside }) => !aside) : parts;
  }

  /** The last layer whose findings may be told. */
  get known(): number {
    const { isLecture, hidesAnswer } = this.#state;
    return isLecture && hidesAnswer && this.depth < this.layerCount - 1 ? this.depth : Infinity;
  }

  /** What is known ahead of the right search's layers. A hidden answer stays hidden until they find it. */
  get ahead(): AnswersAhead {
    const { record } = this;
    const { isLecture, hidesAnswer } = this.#state;
    const isTold = record?.hasAnswer && !this.keepsBack(record);
    return record && (isTold || !(isLecture && hidesAnswer)) ? this.loader.ahead : {};
  }

  get layerCount(): number {
    return Math.max(0, ...this.records.map((record) => record.layerCount));
  }

  /** The first and the last depth that can be shown. */
  get bounds(): { first: number; last: number } {
    const deepest = Math.max(0, this.layerCount - 1);
    const { from = 0, to = deepest } = this.settings.range ?? {};
    return { first: Math.min(from, deepest), last: Math.min(to, deepest) };
  }

  get depth(): number {
    const { first, last } = this.bounds;
    return clamp(this.#state.wanted, first, last);
  }

  /** The length of the route that can be walked at this depth, or 0. */
  get walkLength(): number {
    const { record, settings } = this;
    const goal = record?.goal(settings.longest);
    return goal && !settings.select && this.depth >= goal.depth ? goal.depth : 0;
  }

  /** On the site a selection may have come with a link, and is the reader's all the same. */
  get ownsSelection(): boolean {
    return this.#chosen.has("select") || (this.settings.editable && this.settings.show.includes("default"));
  }

  /** Whether a search's answer is hidden, because the layer in view does not have it yet. */
  keepsBack(record: SearchRecord): boolean {
    return this.known < (record.firstGoal?.depth ?? record.last);
  }

  /** Whether the reader has buttons that open the panels. */
  get offersPanels(): boolean {
    return this.settings.controls === "full" && this.settings.show.includes("default");
  }

  shows(panel: string): boolean {
    return showsPanel(this.settings, panel);
  }

  canUndo(by: 1 | -1): boolean {
    return this.#history().canMove(by);
  }

  /** The scene in view, or another. */
  scene<P extends Puzzle, Spot>(record: SearchRecord<P, Spot>, other?: Partial<Staging>): Scene<Spot, States[P]> {
    const { descriptor, depth, camera } = this;
    const isAnswerHidden = this.record !== undefined && this.keepsBack(this.record);
    const [isRight, isDiscreet] = [record === this.record, this.known < Infinity];
    const knowledge = { isRight, isDiscreet, isAnswerHidden, solvedRoute: this.ahead.route };
    const { printed, programSearch } = this.comparison;
    // The fault of states that are cells alone lies in no one of them.
    const finding = programSearch?.report.finding ?? undefined;
    const accused = finding?.fault.kind === "keysOutsideState" ? undefined : finding;
    const told = { accused, printedRoute: printed?.kind === "route" ? printed : undefined };
    return stage(record, { ...this.#state, descriptor, depth, camera, ...knowledge, ...told, ...other });
  }

  compute<T>(key: string, job: () => Job<T>): T | undefined {
    return this.loader.compute(key, job);
  }

  // Setting up

  configure(settings: Settings): void {
    const before = this.settings;
    const changed = (name: keyof Settings): boolean => settings[name] !== before[name];
    this.#set({ settings, passage: undefined });
    this.#chosen.follow(before, settings);
    const restsOtherwise = restingMode(settings).kind !== restingMode(before).kind;
    if (changed("puzzle") || (restsOtherwise && !this.tool)) this.rest();
    if (changed("puzzle") || changed("src")) this.#erase(...this.#chosen.all);
    if (changed("floor") && this.#chosen.has("camera")) this.#erase("camera");
    if (changed("moment")) this.#followMoment();
    if (changed("longest")) this.#set({ walked: undefined });
    if (changed("autoplay") && this.record) this.#autoplay();
    if (changed("puzzle") || changed("src") || changed("until") || changed("mistake")) this.reload();
  }

  /** An input that equals the present one is not searched again. No input means looking at `src` or the text anew. */
  setInput(input: unknown): void {
    const isNew = input == null || !isSame(input, this.#inputCopy);
    this.#set({ input });
    this.#remember(input);
    if (!isNew) return;
    this.#inputCopy = copyOf(input);
    this.fill({ unfolded: undefined });
    this.#erase(...this.#chosen.all);
    this.reload();
  }

  start(): void {
    if (this.loader.phase === "unstarted") this.#load();
  }

  /** Reads the input again, unless the figure is still waiting to start. */
  reload(): void {
    if (this.loader.phase !== "unstarted") this.#load();
  }

  change(changes: Changes): void {
    // Another floor opens whole.
    const opensFloor = "floor" in changes && changes.floor !== this.settings.floor;
    this.#host.write(opensFloor ? { camera: undefined, ...changes } : changes);
    this.#chosen.claim(changes);
    this.#host.emit("change");
  }

  togglePanels(panels: string[], open: boolean): void {
    this.rest();
    this.point(undefined);
    if (!open && panels.includes("inspect") && this.ownsSelection) this.#letGo("select");
    this.change({ show: withPanels(this.settings, panels, open) });
  }

  fill(fields: ControlContext["form"]): void {
    this.#set({ form: { ...this.form, ...fields } });
  }

  // Watching

  seek(depth: number): void {
    this.#set({ wanted: Math.max(0, Math.trunc(depth) || 0), walked: undefined, passage: undefined });
    if (this.finished && this.layerCount) this.#set({ wanted: this.depth });
    if (this.#state.mode.kind === "stepping") this.#erase("moment");
    this.announce();
  }

  /** A seek that ends playback, and any steps into the queue. */
  goTo(depth: number): void {
    this.pause();
    this.#letGo("moment");
    this.seek(depth);
  }

  /** Steps add up while the search has yet to get there. */
  step(by: number): void {
    const { wanted } = this.#state;
    this.#glide(STEP_SECONDS, () => this.goTo((this.finished || wanted === Infinity ? this.depth : wanted) + by));
  }

  /** Shows this many steps of the route. At its end the walk is over. */
  walk(steps: number): void {
    this.#set({ walked: steps < this.walkLength ? steps : undefined, passage: undefined });
  }

  /** Plays the walk along the route, from its start unless it is under way. */
  playWalk(): void {
    if (this.#state.walked === undefined) this.walk(0);
    this.play();
  }

  /** Playback tells the story of the answer, so the reader's selection gives way. */
  play(by: "reader" | "author" = "reader"): void {
    if (by === "reader" && this.ownsSelection) this.#letGo("select");
    else if (this.#chosen.has("select")) this.#erase("select");
    const { first, last } = this.bounds;
    if (this.#state.walked === undefined && this.finished && this.depth >= last) this.seek(first);
    this.#playback.play();
    this.#host.invalidate();
  }

  pause(): void {
    this.#playback.pause();
    this.#host.invalidate();
  }

  /** Moves playback on to a frame's time. Without one, as out of sight, it waits. */
  tick(time?: number): void {
    if (time === undefined || !this.playing || !this.layerCount) {
      this.#playback.rest();
      return;
    }
    const track = this.#track();
    const cue = this.#playback.advance(time, track);
    if (!cue) return;
    this.#glide(1 / (rateOf(track) * track.speed), () =>
      "depth" in cue ? this.seek(cue.depth) : this.walk(cue.walked),
    );
  }

  #track(): Track {
    const { settings, descriptor, depth, walkLength, finished, record } = this;
    const { speed, loop, range, longest } = settings;
    const watchable = descriptor.watchablePace?.(settings);
    return {
      ...this.bounds,
      depth,
      walked: this.#state.walked,
      walkLength,
      walksAtEnd:
        !range && !this.#host.prefersStillness() && !(descriptor.followsRoute && isLongWalk(walkLength, watchable)),
      watchable,
      watchedUntil: descriptor.followsRoute ? (record?.goal(longest)?.depth ?? 0) : 0,
      finished,
      speed,
      loop,
    };
  }

  /** Fires `layer` if the layer in view is another than last time. */
  announce(): void {
    const { depth } = this;
    const record = this.records.filter(({ layerCount }) => depth < layerCount).pop();
    if (!record || this.loader.phase === "reading" || this.#announced === depth) return;
    this.#announced = depth;
    this.#host.emit("layer", { depth, size: record.size(depth) });
  }

  /** The picture shows a selection only while it is not stepping through the queue. */
  select(name?: string): void {
    if (this.#state.mode.kind === "stepping") this.rest();
    this.change({ select: name });
  }

  point(name?: string): void {
    if (name !== this.#state.pointed) this.#set({ pointed: name });
  }

  look(camera: Camera): void {
    const { record, descriptor } = this;
    this.change({ camera: writeCamera((record && descriptor.camera?.toAttribute(record, camera)) ?? camera) });
  }

  zoom(factor: number): void {
    const { record, descriptor } = this;
    this.look(zoomed(this.camera, factor, record && descriptor.aim?.({ record, scene: this.scene(record) })));
  }

  present(isLecture: boolean): void {
    this.#set({ isLecture });
  }

  hideAnswer(hidesAnswer: boolean): void {
    this.#set({ hidesAnswer });
  }

  measureQueue(queueRoom: number): void {
    if (queueRoom !== this.#state.queueRoom) this.#set({ queueRoom });
  }

  // The other modes

  /** Leaves the present mode. */
  rest(): void {
    if (this.#state.mode.kind === "stepping") this.#letGo("moment");
    this.#set({ mode: restingMode(this.settings) });
  }

  stepQueue(by: 1 | -1): void {
    const { record } = this;
    if (!record?.layerCount) return;
    const from = { depth: Math.min(this.depth, record.last), moment: this.settings.moment };
    const to = stepFrom(record, from, by, this.bounds);
    if (!to) return;
    this.rest();
    this.goTo(to.depth);
    if (to.moment) this.change({ moment: String(to.moment) });
  }

  tryMove(move: string): void {
    if (!this.record) return;
    const tried = triedIn(this.#state.mode);
    const { moves, obstacle } = this.record.walk([...tried.moves, move]);
    const { pieces } = this.descriptor.steering;
    const moved = { ...tried, moves, blocked: obstacle ?? undefined, ...(pieces && { piece: pieces.ofMove(move) }) };
    this.#glide(STEP_SECONDS, () => this.#set({ mode: moved }));
  }

  choosePiece(piece: number): void {
    this.#set({ mode: { ...triedIn(this.#state.mode), piece, blocked: undefined } });
  }

  takeBack(count: number): void {
    const tried = triedIn(this.#state.mode);
    const moves = tried.moves.slice(0, -count);
    this.#glide(STEP_SECONDS, () => this.#set({ mode: { ...tried, moves, blocked: undefined } }));
  }

  compare(comparing: boolean): void {
    this.#set({ mode: { ...triedIn(this.#state.mode), comparing } });
  }

  /** Choosing the tool in use puts it away. */
  useTool(tool?: string): void {
    const { mode } = this.#state;
    this.#letGo("moment");
    // A stroke changes the route, and the map must not move with that.
    if (this.camera.follows) this.#letGo("camera");
    if (tool === undefined || tool === this.tool) this.rest();
    else this.#set({ mode: mode.kind === "drawing" ? { ...mode, tool } : { kind: "drawing", tool } });
  }

  moveCursor(cursor: Cell): void {
    const { mode } = this.#state;
    if (mode.kind === "drawing" || mode.kind === "trying") this.#set({ mode: { ...mode, cursor } });
  }

  // Editing

  /** The reader has changed the input. Edits with the same gesture undo as one. */
  edit(text: string, gesture?: unknown): void {
    if (text === this.loader.text && this.loader.phase !== "reading") return;
    this.#remember(text, gesture);
    this.#inputCopy = this.#edited = text;
    this.#set({ input: text });
    this.#letGo("moment");
    if (this.ownsSelection) this.#letGo("select");
    // Each stroke is a new input, and must not move the map.
    if (!this.tool) this.#letGo("camera");
    this.#load(text);
    this.#host.emit("input", { puzzle: this.settings.puzzle, input: text });
  }

  undo(by: 1 | -1): void {
    const text = this.#history().move(by);
    if (text !== undefined) this.edit(text);
  }

  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#set({ complaint: error as FrontierError });
    }
  }

  #set(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    this.#host.invalidate();
  }

  /** Makes a change, which the picture then shows in motion if it is a single step. */
  #glide(seconds: number, change: () => void): void {
    const place = (): Passage["from"] => ({ depth: this.depth, walked: this.#state.walked, mode: this.#state.mode });
    const from = place();
    change();
    if (!this.#host.prefersStillness()) this.#set({ passage: passageFrom(from, place(), this.walkLength, seconds) });
  }

  /** Removes attributes for the reader. */
  #letGo(...names: Pointer[]): void {
    if (this.#erase(...names)) this.#host.emit("change");
  }

  /** Removes those of these attributes that are set. Returns whether any was. */
  #erase(...names: Pointer[]): boolean {
    const removal = removalOf(this.settings, names);
    if (removal) this.#host.write(removal);
    return removal !== undefined;
  }

  /** Steps into the queue as far as the `moment` attribute says, once the search has the layer. */
  #followMoment(): void {
    const { record, depth, finished } = this;
    const { mode, wanted, settings } = this.#state;
    this.#host.invalidate();
    if (mode.kind !== "watching" && mode.kind !== "stepping") return;
    const hasLayer = record && this.loader.phase !== "reading" && (finished || wanted <= depth);
    const position = hasLayer ? positionAt(record, { depth, moment: settings.moment }) : undefined;
    this.#set({ mode: position ? { kind: "stepping", position } : { kind: "watching" } });
  }

  #load(typed?: string): void {
    this.loader.load(typed);
    this.#host.invalidate();
  }

  #opened(): void {
    this.#remember(this.loader.text);
    this.comparison.update();
    if (this.loader.error) return;
    this.#announced = undefined;
    this.#set({ walked: undefined, pointed: undefined, complaint: undefined, passage: undefined });
    // Each stroke is a new input, and must not end the drawing.
    if (!this.tool) this.#set({ mode: restingMode(this.settings) });
    if (this.#state.input !== this.#edited) this.#autoplay();
  }

  #settled(): void {
    const { error, result, phase } = this.loader;
    this.comparison.update();
    this.#followMoment();
    this.#host.paint();
    if (error) this.#host.emit("error", error);
    else if (result && phase === "settled") this.#host.emit("done", copyOf(result));
  }

  #autoplay(): void {
    if (this.settings.autoplay && !this.#host.prefersStillness()) this.play("author");
  }

  /** Each puzzle has its own. */
  #history(): History {
    const history = this.#histories.get(this.descriptor) ?? new History();
    this.#histories.set(this.descriptor, history);
    return history;
  }

  #remember(text: unknown, gesture?: unknown): void {
    if (this.settings.editable && typeof text === "string") this.#history().record(text, gesture);
  }
}
