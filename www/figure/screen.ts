// Puts a figure on the screen: at most one paint a frame, and none while it is out of sight.
import { render } from "lit-html";
import { Pen } from "../draw/pen.js";
import { drawPicture, pictureHeights } from "../draw/picture.js";
import { newContext, themeRules } from "../draw/theme.js";
import { drawTimeline } from "../draw/timeline.js";
import type { Spot } from "../engine/puzzles.js";
import { type Job, schedule } from "../engine/scheduler.js";
import { translator } from "../i18n/translate.js";
import { Figure } from "./figure.js";
import { frame } from "./frame.js";
import { listenToKeys } from "./keyboard.js";
import { prefersStillness } from "./playback.js";
import { listenToPointer } from "./pointer.js";
import styles from "./styles.css?inline";

/** Safari on iOS refuses a canvas of more than 4,096² pixels. */
const MAX_PIXELS = 16e6;
/** A search that ends this soon is never shown half done. */
const GRACE_MILLISECONDS = 120;
const ROLL_MILLISECONDS = 240;
let rehearsed = false;
let sheet: CSSStyleSheet | undefined;

export class Screen {
  readonly figure: Figure;
  readonly root: ShadowRoot;
  /** The pen of the last paint, which knows what lies where. */
  pen?: Pen;
  readonly #darkness = matchMedia("(prefers-color-scheme: dark)");
  #watching?: AbortController;
  #frame = 0;
  #visible = true;
  #stale = false;
  #hasDrawn = false;
  #paintedEarly = false;
  #busySince = 0;
  #paintedDepth = 0;
  #roll?: { spot: Spot; previous?: Spot; since: number };

  constructor(host: HTMLElement) {
    this.figure = new Figure(host, this.invalidate, () => this.paint());
    this.root = host.attachShadow({ mode: "open" });
    // A constructed sheet needs no permission for inline styles.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(themeRules + styles);
    }
    this.root.adoptedStyleSheets = [sheet];
    this.#render();
    listenToPointer(this);
    listenToKeys(this);
    host.addEventListener("bfs-layer", () => this.figure.playback.playing || this.#paintEarly());
  }

  readonly invalidate = (): void => {
    this.#stale = true;
    this.#frame ||= requestAnimationFrame((time) => {
      const { playback, loader, tool } = this.figure;
      if (playback.playing && this.#visible && this.#watching) playback.advance(time);
      else playback.rest();
      this.#stale ||= playback.playing;
      this.#frame = 0;
      const depth = this.figure.wanted;
      const busy = loader.phase === "reading" || loader.phase === "searching";
      this.#busySince = busy ? this.#busySince || time : 0;
      const waiting = busy && !tool && depth === this.#paintedDepth && time - this.#busySince < GRACE_MILLISECONDS;
      this.#paintedEarly = false;
      if (this.#stale && !waiting && (this.#visible || !busy)) {
        this.paint();
        // Progress alone is painted only now and then, which leaves the time to the search.
        if (busy) this.#busySince = performance.now();
      }
      if (waiting || (playback.playing && this.#visible && this.#watching)) this.invalidate();
    });
  };

  connect(): void {
    if (this.#watching) return;
    if (!rehearsed) schedule(this.#rehearse(), () => {});
    rehearsed = true;
    const { figure, invalidate } = this;
    const { host } = figure;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const near = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && figure.start(), {
      rootMargin: "400px",
    });
    const inSight = new IntersectionObserver((entries) => {
      this.#visible = !!entries.at(-1)?.isIntersecting;
      invalidate();
    });
    const resized = new ResizeObserver(invalidate);
    for (const observer of [near, inSight, resized]) observer.observe(host);
    // The page may switch its language or, by a class, its colours.
    const restyled = new MutationObserver(invalidate);
    for (const node of [document.documentElement, document.body ?? host, host])
      restyled.observe(node, { attributes: true });
    const rewritten = new MutationObserver(
      () => figure.input == null && !host.hasAttribute("src") && figure.loader.phase !== "unstarted" && figure.load(),
    );
    rewritten.observe(host, { childList: true, characterData: true, subtree: true });
    this.#darkness.addEventListener("change", invalidate, { signal });
    // Zooming the page changes the density of the screen.
    addEventListener("resize", invalidate, { signal });
    signal.onabort = () => {
      for (const observer of [near, inSight, resized, restyled, rewritten]) observer.disconnect();
    };
    this.#render();
  }

  disconnect(): void {
    this.#watching?.abort();
    this.#watching = this.pen = undefined;
    this.figure.loader.dispose();
    for (const canvas of this.root.querySelectorAll("canvas")) canvas.width = 0;
  }

  find<T extends HTMLElement>(selector: string): T {
    return this.root.querySelector(selector) as T;
  }

  /** Renders all but the canvases, at the height that the figure will keep. */
  #render(): void {
    const { figure } = this;
    const { settings, loader, bare } = figure;
    let language = "";
    for (
      let node: Element | undefined = figure.host;
      node && !language;
      node = (node.getRootNode() as ShadowRoot).host
    ) {
      language = node.closest("[lang]")?.getAttribute("lang") ?? "";
    }
    figure.t = translator(language);
    render(
      frame(figure, settings.theme === "dark" || (settings.theme !== "light" && this.#darkness.matches)),
      this.root,
    );
    const [wide, narrow] = pictureHeights(figure.view, figure.shows, bare, settings.mistake && !bare ? 2 : 1);
    const properties = {
      wide: `${wide}px`,
      narrow: `${narrow}px`,
      "mark-line": loader.error?.line ?? -9,
      "mark-column": loader.error?.column ?? -9,
    };
    for (const [name, value] of Object.entries(properties))
      this.find(".frame").style.setProperty(`--${name}`, String(value));
  }

  /** Paints a seek in the idle time before the next frame, and not in that frame. Once a frame is enough. */
  #paintEarly(): void {
    queueMicrotask(() => {
      if (this.#paintedEarly || !this.#stale || !this.figure.finished) return;
      this.#paintedEarly = true;
      this.paint();
    });
  }

  paint(): void {
    const { figure } = this;
    this.#stale = false;
    this.#render();
    this.#paintedDepth = figure.wanted;
    if (figure.loader.phase === "unstarted") return;
    const shots = figure.model?.puzzle === figure.settings.puzzle ? figure.shots() : [];
    const stage = this.find<HTMLCanvasElement>(".stage canvas");
    stage.style.touchAction = figure.tool || figure.camera.zoom > 1 ? "none" : "";
    this.pen = this.#draw(stage, (pen, width, height) => {
      if (!shots.length) return;
      // The first paint of a long search is the bare puzzle, which takes its share of the start-up cost.
      if (!this.#hasDrawn && !figure.finished) for (const { scene } of shots) scene.bare = true;
      this.#hasDrawn = true;
      this.#rollWheels(shots[0].scene);
      drawPicture(pen, [4, 4, width - 8, height - 6], shots);
    });
    this.#draw(this.find(".timeline canvas"), (pen, width, height) => {
      const { layers } = figure.timeline;
      if (!layers || !shots.length) return;
      drawTimeline(pen, [0, 0, width, height], figure.timeline);
      // Lines the slider's stops up with the middles of the bars.
      this.find(".timeline").style.setProperty("--inset", `${width / layers / 2}px`);
    });
    figure.announce();
  }

  #draw(canvas: HTMLCanvasElement | null, draw: (pen: Pen, width: number, height: number) => void): Pen | undefined {
    const [width, height] = [canvas?.clientWidth ?? 0, canvas?.clientHeight ?? 0];
    if (!canvas || width < 40 || height < 20) return;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / width / height));
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (size.width !== canvas.width || size.height !== canvas.height) Object.assign(canvas, size);
    const pen = new Pen(
      canvas.getContext("2d") as CanvasRenderingContext2D,
      ratio,
      getComputedStyle(this.find(".frame")),
      this.figure.t,
    );
    draw(pen, width, height);
    return pen;
  }

  /** A page's first paint loads fonts and compiles code. Rehearsed in pieces, it makes no long task. */
  *#rehearse(): Job {
    const pen = new Pen(newContext(400, 300), 1, getComputedStyle(this.find(".frame")), this.figure.t);
    yield;
    const sample = this.figure.t("steps", 0);
    for (const lettering of [{}, { bold: true }, { mono: true }]) {
      yield;
      pen.text(sample, [0, 9], lettering);
    }
    yield;
    pen.context.getImageData(0, 0, 1, 1);
  }

  #rollWheels(scene: ReturnType<Figure["scene"]>): void {
    const spot = scene.mark ?? scene.trail?.spots[scene.at];
    if (!spot || !("wheels" in this.figure.view.parts) || prefersStillness()) return;
    const now = performance.now();
    if (spot.value !== this.#roll?.spot.value) this.#roll = { spot, previous: this.#roll?.spot, since: now };
    const rolled = (now - this.#roll.since) / ROLL_MILLISECONDS;
    if (rolled >= 1 || !this.#roll.previous) return;
    Object.assign(scene, { previous: this.#roll.previous, rolled });
    this.invalidate();
  }
}
