// <bfs-frontier>: the public surface, and nothing else. docs/embedding.md is its reference.
import type { FrontierError } from "./engine/error.js";
import { refusal } from "./engine/error.js";
import { exportGif, exportPng } from "./export/files.js";
import type { Figure } from "./figure/figure.js";
import { Screen } from "./figure/screen.js";
import { FLAG_ATTRIBUTES, readSettings, TEXT_ATTRIBUTES } from "./figure/settings.js";
import type { ExportOptions, Input, Options, Puzzle, Result } from "./types.js";

export type { BfsFrontierProps } from "./jsx.js";
export type { ExportOptions } from "./types.js";

const TAG = "bfs-frontier";
const SEARCHED = ["puzzle", "input", "src", "until", "mistake"];
const PROPERTIES = [...TEXT_ATTRIBUTES, ...FLAG_ATTRIBUTES, "input", "depth", "speed"];

/** On a server there is no HTMLElement, and importing this module must not throw. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class BfsFrontierElement extends Base {
  /** @internal */
  static observedAttributes = [...PROPERTIES, "lang"];

  declare puzzle: Puzzle;
  declare src: string | null;
  declare until: "goal" | "end";
  declare mistake: NonNullable<Options["mistake"]> | null;
  declare select: string | null;
  declare floor: string | null;
  declare route: "shortest" | "longest";
  declare show: string | null;
  declare range: string | null;
  declare controls: "full" | "minimal" | "none";
  declare theme: "auto" | "light" | "dark";
  declare autoplay: boolean;
  declare loop: boolean;
  declare editable: boolean;

  readonly #screen = new Screen(this);
  readonly #figure = this.#screen.figure;

  static {
    const defaults: Record<string, string> = { route: "shortest", theme: "auto", controls: "full" };
    for (const name of TEXT_ATTRIBUTES) {
      Object.defineProperty(BfsFrontierElement.prototype, name, {
        get(this: BfsFrontierElement) {
          const { puzzle, until } = this.#figure.settings;
          return this.getAttribute(name) ?? { ...defaults, puzzle, until }[name as "until"] ?? null;
        },
        set(this: BfsFrontierElement, value: unknown) {
          if (value == null) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
    for (const name of FLAG_ATTRIBUTES) {
      Object.defineProperty(BfsFrontierElement.prototype, name, {
        get(this: BfsFrontierElement) {
          return this.hasAttribute(name);
        },
        set(this: BfsFrontierElement, value: unknown) {
          // Frameworks pass the empty string for an attribute that is simply there.
          this.toggleAttribute(name, value === "" || !!value);
        },
      });
    }
  }

  /** Text, a file's bytes or exact data. After the reader has edited it, their text. */
  get input(): Input | null {
    return this.#figure.input as Input | null;
  }

  set input(input: Input | null) {
    this.#figure.input = input;
    this.#figure.remember(input);
    this.#reload();
  }

  /** The input as text, once it has been read. */
  get text(): string | null {
    return this.#figure.loader.text ?? null;
  }

  /** The layer in view. */
  get depth(): number {
    return this.#figure.finished ? this.#figure.depth : this.#figure.wanted;
  }

  set depth(depth: number) {
    this.#figure.seek(String(depth) === "last" ? Infinity : Number(depth));
  }

  get speed(): number {
    return this.#figure.settings.speed;
  }

  set speed(speed: number) {
    this.setAttribute("speed", String(speed));
  }

  /** The search's result so far; with `mistake`, the wrong program's. `null` without a readable input. */
  get result(): Result | null {
    return this.#figure.loader.result;
  }

  get layerCount(): number {
    return this.#figure.layerCount;
  }

  /** Resolves when the current input is searched and drawn. Reading it starts the work. */
  get ready(): Promise<void> {
    return this.#started.loader.ready;
  }

  play(): void {
    this.#started.playback.play();
  }

  pause(): void {
    this.#started.playback.pause();
  }

  step(n = 1): void {
    this.#started.step(Number(n) || 0);
  }

  seek(depth: number): void {
    this.#started.seek(Number(depth));
  }

  /** Takes back the last change to an `editable` figure's input. */
  undo(): void {
    this.#started.undo(-1);
  }

  redo(): void {
    this.#started.undo(1);
  }

  /** A PNG of the layer in view, or a looping GIF of the search and then the route. */
  async export(format: "png" | "gif", options: ExportOptions = {}): Promise<Blob> {
    if (format !== "png" && format !== "gif") throw refusal("invalid-option", "bad-option", "format", String(format));
    await this.ready;
    if (!this.#figure.model) throw refusal("invalid-input", "empty");
    this.#screen.paint();
    return format === "png" ? exportPng(this.#screen) : exportGif(this.#screen, options);
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#screen.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    // A move is a removal and an insertion in one go, and keeps its search.
    queueMicrotask(() => this.isConnected || this.#screen.disconnect());
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const figure = this.#figure;
    figure.settings = readSettings(this);
    figure.invalidate();
    if (name === "input") this.input = value;
    else if (name === "depth") this.depth = value as never;
    else if (old !== value) {
      if (name === "puzzle") figure.tool = figure.cursor = undefined;
      if (name === "floor") figure.zoom(0);
      if (name === "route") figure.walked = undefined;
      if (name === "autoplay" && figure.model) figure.autoplay();
      if (SEARCHED.includes(name)) this.#reload();
    }
  }

  get #started(): Figure {
    this.#figure.start();
    return this.#figure;
  }

  #reload(): void {
    if (this.#figure.loader.phase !== "unstarted") this.#figure.load();
  }
}

/** `<a data-bfs-for="id" data-bfs-depth="4">` makes a sentence of prose a link to a layer or a state. */
function followProseLink(event: MouseEvent): void {
  const link = (event.target as Element).closest?.<HTMLElement>("[data-bfs-for]");
  const figure = link && document.getElementById(link.dataset.bfsFor as string);
  if (!(figure instanceof BfsFrontierElement)) return;
  const { bfsDepth, bfsSelect } = (link as HTMLElement).dataset;
  event.preventDefault();
  figure.pause();
  figure.select = bfsSelect ?? null;
  if (bfsDepth) figure.depth = bfsDepth as never;
  figure.scrollIntoView({ block: "nearest" });
}

if (globalThis.customElements && !customElements.get(TAG)) {
  customElements.define(TAG, BfsFrontierElement);
  document.addEventListener("click", followProseLink, true);
}

declare global {
  interface HTMLElementTagNameMap {
    "bfs-frontier": BfsFrontierElement;
  }
  interface GlobalEventHandlersEventMap {
    "bfs-layer": CustomEvent<{ depth: number; size: number }>;
    "bfs-done": CustomEvent<Result>;
    "bfs-input": CustomEvent<{ puzzle: Puzzle; input: string }>;
    "bfs-change": CustomEvent<null>;
    "bfs-error": CustomEvent<FrontierError>;
  }
}
