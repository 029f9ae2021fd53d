// <bfs-frontier>: the host of one figure. It turns attributes and calls into the figure's actions, and shows it.
import { type PropertyDeclarations, type TemplateResult, unsafeCSS } from "lit";
import { themeRules } from "../draw/theme.js";
import { unlessAborted } from "../engine/abort.js";
import { refusal } from "../engine/error.js";
import { copyOf, isSame } from "../engine/plain.js";
import { schedule } from "../engine/scheduler.js";
import { exportGif, exportPng } from "../export/files.js";
import { keepingFocus } from "../focus.js";
import { type FigureInternals, INTERNALS } from "../internals.js";
import { DESCRIPTORS } from "../puzzles/table.js";
import { Figure, type Host } from "../state/figure.js";
import { DEFAULT_PUZZLE, readSettings, type Settings } from "../state/settings.js";
import type { ExportOptions, Input, Result } from "../types.js";
import { checkBrowser } from "./browser.js";
import { frame } from "./frame.js";
import { internalsOf } from "./internals.js";
import { listenToKeys } from "./keyboard.js";
import { followFullScreen } from "./lecture.js";
import { Pacer } from "./pacer.js";
import { listenToPointer } from "./pointer.js";
import { flag, own, ReflectingElement, text } from "./reflecting.js";
import { Screen } from "./screen.js";
import { findInput } from "./source.js";
import controlsRules from "./styles/controls.css?inline";
import frameRules from "./styles/frame.css?inline";
import panelsRules from "./styles/panels.css?inline";
import widthsRules from "./styles/widths.css?inline";
import type { Surface } from "./surface.js";
import { adoptStyles, languageAround, prefersDark, prefersStillness, watch } from "./surroundings.js";

const STYLES = themeRules + controlsRules + frameRules + panelsRules + widthsRules;

let hasRehearsed = false;

export class FigureElement extends ReflectingElement implements Surface {
  static override styles = unsafeCSS(STYLES);

  static override properties: PropertyDeclarations = {
    puzzle: text(DEFAULT_PUZZLE),
    input: own(),
    src: text(),
    until: own(),
    mistake: text(),
    depth: own(),
    select: text(),
    camera: text(),
    moment: own(),
    floor: text(),
    route: text("shortest"),
    show: text(),
    labels: text(),
    hide: text(),
    fit: flag(),
    range: text(),
    speed: own(),
    controls: text("full"),
    theme: text("auto"),
    autoplay: flag(),
    loop: flag(),
    editable: flag(),
  };

  declare puzzle: Surface["puzzle"];
  declare src: Surface["src"];
  declare mistake: Surface["mistake"];
  declare select: Surface["select"];
  declare camera: Surface["camera"];
  declare floor: Surface["floor"];
  declare route: Surface["route"];
  declare show: Surface["show"];
  declare labels: Surface["labels"];
  declare hide: Surface["hide"];
  declare fit: boolean;
  declare range: Surface["range"];
  declare controls: Surface["controls"];
  declare theme: Surface["theme"];
  declare autoplay: boolean;
  declare loop: boolean;
  declare editable: boolean;

  readonly #host: Host = {
    findInput: async (given, signal) => {
      checkBrowser();
      return findInput(this, given, signal);
    },
    write: (changes) => {
      for (const [name, value] of Object.entries(changes)) this.writeAttribute(name, value);
    },
    emit: (event, detail) => {
      if (event === "layer" && !this.#figure.playing) this.#pacer.paintEarly();
      this.dispatchEvent(new CustomEvent(`bfs-${event}`, { detail, bubbles: true, composed: true }));
    },
    invalidate: () => this.#pacer.invalidate(),
    paint: () => this.#pacer.paintNow(),
    language: () => languageAround(this),
    prefersStillness,
  };
  readonly #figure: Figure = new Figure(this.#host, DESCRIPTORS, this.#readSettings());
  readonly #pacer: Pacer = new Pacer(this.#figure, () => this.#updateNow(), this);
  #screen?: Screen;
  #stopWatching?: () => void;
  /** Whether it has come from another document, and so has lost its style sheet. */
  #isUnstyled = false;
  /** The result that callers were last given, and what it is a copy of. */
  #given?: { copy: Result | null; original: Readonly<Result> | null };

  constructor() {
    super();
    // Lit would wait for a document to render, and to apply the properties that were set before the upgrade.
    this.#updateNow();
    this.#figure.configure(this.#readSettings());
  }

  get input(): Input | null {
    return this.#figure.state.input as Input | null;
  }

  set input(input: Input | null) {
    this.#figure.setInput(input);
  }

  get until(): Surface["until"] {
    return (this.getAttribute("until") as Surface["until"] | null) ?? this.#figure.descriptor.until;
  }

  set until(until: Surface["until"]) {
    this.writeAttribute("until", until);
  }

  get depth(): number {
    return this.#figure.finished ? this.#figure.depth : this.#figure.state.wanted;
  }

  set depth(depth: number | string | null) {
    this.#figure.seek(String(depth) === "last" ? Infinity : Number(depth));
  }

  get speed(): number {
    return this.#figure.settings.speed;
  }

  set speed(speed: number) {
    this.writeAttribute("speed", speed);
  }

  get moment(): number {
    return this.#figure.settings.moment;
  }

  set moment(moment: number) {
    this.writeAttribute("moment", moment || null);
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
    return this.#figure.layerCount;
  }

  get ready(): Promise<void> {
    return this.#started().loader.ready;
  }

  /** @internal */
  get [INTERNALS](): FigureInternals {
    return internalsOf(this.#figure);
  }

  play(): void {
    this.#started().play("author");
  }

  pause(): void {
    this.#started().pause();
  }

  step(n = 1): void {
    this.#started().step(Number(n) || 0);
  }

  seek(depth: number): void {
    this.#started().seek(Number(depth));
  }

  undo(): void {
    this.#started().undo(-1);
  }

  redo(): void {
    this.#started().undo(1);
  }

  async export(format: "png" | "gif", options: ExportOptions = {}): Promise<Blob> {
    if (format !== "png" && format !== "gif") throw refusal("invalid-option", "bad-option", "format", String(format));
    // The input may change again between the promise and this function's turn.
    do await unlessAborted(this.ready, options.signal);
    while (!this.#figure.finished);
    options.signal?.throwIfAborted();
    this.#pacer.paintNow();
    const { record } = this.#figure;
    if (!record || !this.#screen) throw refusal("invalid-input", "empty");
    const subject = { figure: this.#figure, record, frame: this.#screen.frame };
    return format === "png" ? exportPng(subject) : exportGif(subject, options);
  }

  override attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#figure.configure(this.#readSettings());
    if (name === "input") this.input = value;
    if (name === "depth") this.depth = value;
  }

  /** What watches and styles it belongs to one window. */
  adoptedCallback(): void {
    this.#isUnstyled = true;
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#isUnstyled) this.#isUnstyled = !adoptStyles(this, STYLES);
    if (this.#stopWatching) return;
    const figure = this.#figure;
    // At once, so that the figure has its height in the page's first layout.
    this.#updateNow();
    this.#pacer.setConnected(true);
    this.#stopWatching = watch(this, {
      cameNear: () => figure.start(),
      sightChanged: (isInSight) => this.#pacer.setInSight(isInSight),
      restyled: () => this.#pacer.invalidate(),
      rewritten: () => {
        if (figure.state.input == null && figure.settings.src === undefined) figure.reload();
      },
    });
    if (!hasRehearsed && this.#screen) schedule(this.#screen.rehearse(), () => {});
    hasRehearsed = true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move is a removal and an insertion in one go, and keeps its search.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
      this.#pacer.setConnected(false);
      this.#figure.present(false);
      this.#figure.loader.dispose();
      this.#figure.comparison.dispose();
      this.#screen?.clear();
    });
  }

  protected override render(): TemplateResult {
    const { theme } = this.#figure.settings;
    return frame(this.#figure, theme === "dark" || (theme !== "light" && prefersDark()));
  }

  protected override firstUpdated(): void {
    this.#screen = new Screen(this.#figure, this.#host, this.renderRoot);
    listenToPointer(this.#figure, this.#screen);
    listenToKeys(this.#figure, this.#screen);
    followFullScreen(this.#figure, this.#screen.frame);
  }

  protected override updated(): void {
    this.#screen?.paint();
    this.#figure.announce();
  }

  /** The pacer decides when to paint, and not Lit. */
  #updateNow(): void {
    this.requestUpdate();
    if (this.shadowRoot) keepingFocus(this.shadowRoot, () => this.performUpdate());
    else this.performUpdate();
  }

  #readSettings(): Settings {
    return readSettings((name) => this.getAttribute(name));
  }

  #started(): Figure {
    this.#figure.start();
    return this.#figure;
  }
}
