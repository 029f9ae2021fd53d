// <bfs-frontier>: the host of one figure. It turns attributes and calls into the figure's actions, and shows it.

import { render } from "lit/html.js";
import { themeRules } from "../draw/theme.js";
import { unlessAborted } from "../engine/abort.js";
import { refusal } from "../engine/error.js";
import { copyOf, isSame } from "../engine/plain.js";
import { finish, schedule } from "../engine/scheduler.js";
import { exportGif } from "../export/gif.js";
import { exportPng, exportSvg } from "../export/still.js";
import { keepingFocus } from "../focus.js";
import { type FigureInternals, INTERNALS } from "../internals.js";
import { DESCRIPTORS } from "../puzzles/table.js";
import { Figure } from "../state/figure.js";
import type { Host } from "../state/host.js";
import { readSettings, type Settings } from "../state/settings.js";
import type { ExportFormat, ExportOptions, Input, Result } from "../types.js";
import {
  adoptStyles,
  checkBrowser,
  languageAround,
  pageLoaded,
  prefersDark,
  prefersReducedMotion,
  watch,
} from "./environment.js";
import { findInput } from "./find-input.js";
import { frame } from "./frame.js";
import { internalsOf } from "./internals.js";
import { listenToKeys } from "./keyboard.js";
import { followFullScreen } from "./lecture.js";
import { PaintScheduler } from "./paint-scheduler.js";
import { listenToPointer } from "./pointer.js";
import { printFollower } from "./print.js";
import type { FigureApi } from "./public-api.js";
import { REFLECTED, ReflectingElement, writeAttribute } from "./reflecting.js";
import { type Print, Screen } from "./screen.js";
import controlsRules from "./styles/controls.css?inline";
import frameRules from "./styles/frame.css?inline";
import panelsRules from "./styles/panels.css?inline";
import printRules from "./styles/print.css?inline";
import widthsRules from "./styles/widths.css?inline";

const STYLES = themeRules + controlsRules + frameRules + panelsRules + widthsRules + printRules;
const EXPORTERS = { png: exportPng, svg: exportSvg, gif: exportGif };

let hasWarmedUp = false;

export class FigureElement extends ReflectingElement implements FigureApi {
  static observedAttributes = [...Object.keys(REFLECTED), "input", "until", "depth", "moment", "speed", "marks"];

  readonly #host: Host = {
    checkBrowser,
    findInput: (signal) => findInput(this, signal),
    pageLoaded: () => pageLoaded(this),
    read: (name) => this.getAttribute(name) ?? undefined,
    write: (changes) => {
      for (const [name, value] of Object.entries(changes)) writeAttribute(this, name, value);
    },
    emit: (event, detail) => {
      if (event === "layer" && !this.#figure.timeline.playing) this.#painter.paintEarly();
      this.dispatchEvent(new CustomEvent(`bfs-${event}`, { detail, bubbles: true, composed: true }));
    },
    invalidate: () => this.#painter.invalidate(),
    paint: () => this.#painter.paintNow(),
    language: () => languageAround(this),
    prefersReducedMotion,
  };
  readonly #figure: Figure = new Figure(this.#host, DESCRIPTORS, this.#readSettings());
  readonly #painter: PaintScheduler = new PaintScheduler(this.#figure, () => this.#paint(), this);
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #screen: Screen;
  readonly #followPrint: (isOn: boolean) => void;
  #queueRoom = 0;
  /** Attributes from before the upgrade that a property has overridden. The browser still reports each once. */
  readonly #overridden = new Set<string>();
  #stopWatching?: () => void;
  /** The result that callers were last given, and what it is a copy of. */
  #given?: { copy: Result | null; original: Readonly<Result> | null };

  constructor() {
    super();
    // A property that was set before the upgrade hides its accessor.
    for (const name of FigureElement.observedAttributes.filter((name) => Object.keys(this).includes(name))) {
      const value = Reflect.get(this, name);
      if (this.hasAttribute(name)) this.#overridden.add(name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#figure.configure(this.#readSettings());
    adoptStyles(this.#root, STYLES);
    this.#render();
    this.#screen = new Screen(this.#figure, this.#host.invalidate, this.#root);
    this.#followPrint = printFollower(this.#figure, this.#screen, this.#host.paint);
    listenToPointer(this.#figure, this.#screen);
    listenToKeys(this.#figure, this.#screen);
    followFullScreen(this.#figure.interaction, this.#screen.frame);
  }

  get input(): Input | null {
    return this.#figure.editing.input as Input | null;
  }

  set input(input: Input | null) {
    this.#figure.editing.setInput(input);
  }

  get until(): FigureApi["until"] {
    return (this.getAttribute("until") as FigureApi["until"] | null) ?? this.#figure.attributes.descriptor.until;
  }

  set until(until: FigureApi["until"]) {
    writeAttribute(this, "until", until);
  }

  get depth(): number {
    return this.#figure.loader.finished ? this.#figure.timeline.depth : this.#figure.timeline.wanted;
  }

  set depth(depth: number | string | null) {
    this.#figure.timeline.seek(String(depth) === "last" ? Infinity : Number(depth));
  }

  get speed(): number {
    return this.#figure.attributes.settings.speed;
  }

  set speed(speed: number) {
    writeAttribute(this, "speed", speed);
  }

  get moment(): number {
    return this.#figure.attributes.settings.moment;
  }

  set moment(moment: number) {
    writeAttribute(this, "moment", moment || null);
  }

  get marks(): Record<string, string> {
    return Object.fromEntries(this.#figure.attributes.settings.marks ?? []);
  }

  set marks(marks: Record<string, string> | string | null) {
    const plain = marks instanceof Map ? Object.fromEntries(marks) : marks;
    writeAttribute(this, "marks", plain && typeof plain === "object" ? JSON.stringify(plain) : plain);
  }

  get text(): string | null {
    return this.#figure.loader.text ?? null;
  }

  /** The same object until the search moves on, as frameworks expect, or until its holder has changed it. */
  get result(): Result | null {
    const original = this.#figure.loader.result;
    if (this.#given?.original !== original || !isSame(this.#given.copy, original)) {
      this.#given = { copy: copyOf(original), original };
    }
    return this.#given.copy;
  }

  get layerCount(): number {
    return this.#figure.timeline.layerCount;
  }

  get ready(): Promise<void> {
    return this.#started().loader.ready;
  }

  /** @internal */
  get [INTERNALS](): FigureInternals {
    return internalsOf(this.#figure, this.#root);
  }

  play(): void {
    this.#started().timeline.play("author");
  }

  pause(): void {
    this.#started().timeline.pause();
  }

  step(n = 1): void {
    this.#started().timeline.step(Number(n) || 0);
  }

  seek(depth: number): void {
    this.#started().timeline.seek(Number(depth));
  }

  undo(): void {
    this.#started().editing.undo(-1);
  }

  redo(): void {
    this.#started().editing.undo(1);
  }

  async export(format: ExportFormat, options: ExportOptions = {}): Promise<Blob> {
    if (!Object.hasOwn(EXPORTERS, format)) throw refusal("invalid-option", "bad-option", "format", String(format));
    if (!Number.isInteger(options.depth ?? 0))
      throw refusal("invalid-option", "bad-option", "depth", String(options.depth));
    const { loader } = this.#figure;
    // The input may change again before this function's turn, and a paint has the panels ask for their computations.
    do {
      await unlessAborted(
        this.ready.then(() => finish(loader.computing())),
        options.signal,
      );
      this.#painter.paintNow();
    } while (!loader.finished || loader.isComputing);
    options.signal?.throwIfAborted();
    const { record } = loader;
    if (!record) throw refusal("invalid-input", "empty");
    const { frame, pictureSize: size } = this.#screen;
    return EXPORTERS[format]({ figure: this.#figure, record, frame, size }, options);
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#figure.configure(this.#readSettings());
    if (this.#overridden.delete(name)) return;
    if (name === "input") this.input = value;
    if (name === "depth") this.depth = value;
  }

  /** Observers and style sheets belong to one window, so a move to another document needs new ones. */
  adoptedCallback(): void {
    adoptStyles(this.#root, STYLES);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  connectedCallback(): void {
    if (this.#stopWatching) return;
    const figure = this.#figure;
    // At once, so that the figure has its height in the page's first layout.
    this.#paint();
    this.#stopWatching = watch(this, {
      cameNear: () => figure.loader.start(),
      sightChanged: (isInSight) => this.#painter.setInSight(isInSight),
      restyled: () => this.#painter.invalidate(),
      defined: () => figure.loader.followDefinition(),
      printing: this.#followPrint,
      rewritten: () => {
        if (figure.editing.input == null && figure.attributes.settings.src === undefined) figure.loader.reload();
      },
    });
    figure.loader.followDefinition();
    figure.loader.prepare();
    if (!hasWarmedUp) schedule(this.#screen.warmUp(), () => {});
    hasWarmedUp = true;
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion in one go, and keeps its search.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
      this.#figure.dispose();
      this.#screen.clear();
    });
  }

  #render(print?: Print): void {
    const { theme } = this.#figure.attributes.settings;
    const isDark = theme === "dark" || (theme !== "light" && prefersDark());
    render(frame(this.#figure, { isDark, print, queueRoom: this.#queueRoom }), this.#root);
  }

  #paint(): void {
    keepingFocus(this.#root, () => this.#render(this.#screen.print));
    this.#screen.paint();
    // How many states the queue's panel can list is known only once it is laid out.
    const queueRoom = this.#screen.queueRoom ?? this.#queueRoom;
    if (queueRoom !== this.#queueRoom) this.#painter.invalidate();
    this.#queueRoom = queueRoom;
    this.#figure.timeline.announce();
  }

  #readSettings(): Settings {
    return readSettings((name) => this.getAttribute(name));
  }

  #started(): Figure {
    this.#figure.loader.start();
    return this.#figure;
  }
}
