// Paints a figure on the canvases of its frame, and remembers what lies where.
import { contains, type Grid } from "../draw/grid.js";
import { Pen, type Target } from "../draw/pen.js";
import { drawPicture } from "../draw/picture.js";
import { newContext } from "../draw/theme.js";
import { drawTimeline } from "../draw/timeline.js";
import type { SearchRecord } from "../engine/record.js";
import type { Job } from "../engine/scheduler.js";
import type { Figure, Host } from "../state/figure.js";
import { heightsOf, pictureOf, timelineOf } from "../state/pictures.js";
import type { Scene } from "../state/scene.js";
import { Motion } from "./motion.js";

/** Safari on iOS refuses a canvas of more than 4,096² pixels. */
const MAX_PIXELS = 16e6;
/** A line and a column outside any text. */
const NOWHERE = -9;

interface Surface {
  pen: Pen;
  width: number;
  height: number;
}

export class Screen {
  readonly frame: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly #figure: Figure;
  readonly #host: Pick<Host, "invalidate" | "prefersStillness">;
  readonly #motion = new Motion();
  /** The last paint's pen, and the search that it showed. */
  #painted?: { pen: Pen; record: SearchRecord };
  #hasDrawn = false;

  constructor(figure: Figure, host: Pick<Host, "invalidate" | "prefersStillness">, root: ParentNode) {
    this.#figure = figure;
    this.#host = host;
    this.frame = root.querySelector(".frame") as HTMLElement;
    this.canvas = root.querySelector(".stage canvas") as HTMLCanvasElement;
  }

  get hasFocus(): boolean {
    return (this.frame.getRootNode() as ShadowRoot).activeElement !== null;
  }

  /** Of the maps that the camera moves, the one under a point, or else the first. */
  zoomableAt([x, y]: number[] = []): Grid | undefined {
    const grids = this.#painted?.pen.zoomables ?? [];
    return grids.find(({ box }) => contains(box, x, y)) ?? grids[0];
  }

  /** Nothing while the canvas still shows a search that has been replaced. */
  targetAt(x: number, y: number): Target | undefined {
    return this.#painted?.record === this.#figure.record ? this.#painted?.pen.targetAt(x, y) : undefined;
  }

  paint(): void {
    this.#setStyles();
    if (this.#figure.loader.phase === "unstarted") return;
    this.#paintPicture();
    this.#paintTimeline();
  }

  /** Gives the canvases' memory back. */
  clear(): void {
    this.#painted = undefined;
    for (const canvas of this.frame.querySelectorAll("canvas")) canvas.width = 0;
  }

  /** A page's first paint loads fonts and compiles code. Rehearsed in pieces, it makes no long task. */
  *rehearse(): Job {
    const pen = new Pen(newContext(400, 300), 1, getComputedStyle(this.frame), this.#figure.t);
    yield;
    const sample = pen.t("steps", 0);
    for (const lettering of [{}, { bold: true }, { mono: true }]) {
      yield;
      pen.text(sample, [0, 9], lettering);
    }
    yield;
    pen.context.getImageData(0, 0, 1, 1);
  }

  /** One by one, since a strict content security policy forbids a `style` attribute. */
  #setStyles(): void {
    const { loader, tool, camera } = this.#figure;
    const { wide, narrow } = heightsOf(this.#figure);
    const { style } = this.frame;
    style.setProperty("--wide", `${wide}px`);
    style.setProperty("--narrow", `${narrow}px`);
    style.setProperty("--mark-line", String(loader.error?.line ?? NOWHERE));
    style.setProperty("--mark-column", String(loader.error?.column ?? NOWHERE));
    this.canvas.style.touchAction = tool || camera.zoom > 1 ? "none" : "";
  }

  #paintPicture(): void {
    const { record } = this.#figure;
    const surface = this.#prepare(this.canvas);
    this.#painted = surface && record && { pen: surface.pen, record };
    if (!surface || !record) return;
    const picture = pictureOf(this.#figure, (shown) => this.#sceneOf(shown));
    drawPicture(surface.pen, [4, 4, surface.width - 8, surface.height - 6], picture);
    this.#hasDrawn = true;
  }

  #sceneOf(record: SearchRecord): Scene {
    const figure = this.#figure;
    const scene = figure.scene(record);
    // The first paint of a long search is the bare puzzle, which takes its share of the start-up cost.
    if (!this.#hasDrawn && !figure.finished) scene.bare = true;
    const { motionMilliseconds } = figure.descriptor;
    if (motionMilliseconds && record === figure.record && !this.#host.prefersStillness()) {
      scene.motion = this.#motion.towards(scene, motionMilliseconds);
      if (scene.motion) this.#host.invalidate();
    }
    return scene;
  }

  #paintTimeline(): void {
    const { layerCount, depth } = this.#figure;
    const canvas = this.frame.querySelector<HTMLCanvasElement>(".timeline canvas");
    const surface = canvas && this.#prepare(canvas);
    if (!surface || !layerCount) return;
    drawTimeline(surface.pen, [0, 0, surface.width, surface.height], timelineOf(this.#figure, depth));
    // Lines the slider's stops up with the middles of the bars.
    canvas.parentElement?.style.setProperty("--inset", `${surface.width / layerCount / 2}px`);
  }

  /** Sizes and clears a canvas, unless it is too small to draw on. */
  #prepare(canvas: HTMLCanvasElement): Surface | undefined {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width < 40 || height < 20) return;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / width / height));
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (size.width !== canvas.width || size.height !== canvas.height) Object.assign(canvas, size);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    return { pen: new Pen(context, ratio, getComputedStyle(this.frame), this.#figure.t), width, height };
  }
}
