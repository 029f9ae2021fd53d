// Paints a figure on the canvases of its frame, and remembers what lies where.
import { clamp, type Point } from "../draw/geometry.js";
import type { Grid } from "../draw/grid.js";
import { Pen, type Target } from "../draw/pen.js";
import { drawPicture, fittedHeight } from "../draw/picture.js";
import { newContext } from "../draw/theme.js";
import { drawTimeline, TIMELINE_MARGIN } from "../draw/timeline.js";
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
/** The size of the frame's type, but in a lecture. */
const USUAL_TYPE = 14;
/** A picture larger than this is drawn with larger type and signs. */
const ROOMY = { width: 1100, height: 520 };
/** A lecture's large type leaves the picture at least this much room. */
const LEAST = { width: 600, height: 370 };
const MARGIN = 4;
/** Of a fixed-width font, over its size. */
const CHARACTER_WIDTH = 0.61;

/** A canvas, with its size in the units of its pen. */
interface Surface {
  pen: Pen;
  width: number;
  height: number;
}

export class Screen {
  readonly frame: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly #figure: Figure;
  readonly #host: Pick<Host, "invalidate">;
  readonly #motion = new Motion();
  /** The last paint's pen, and the search that it showed. */
  #painted?: { pen: Pen; record: SearchRecord };
  /** A long first search pays the start-up cost in three paints: its frame, then the bare puzzle, then all of it. */
  #firstPaint: "frame" | "puzzle" | "over" = "frame";
  /** The CSS pixels in a unit of the picture. */
  #scale = 1;
  #scrap?: CanvasRenderingContext2D;

  constructor(figure: Figure, host: Pick<Host, "invalidate">, root: ParentNode) {
    this.#figure = figure;
    this.#host = host;
    this.frame = root.querySelector(".frame") as HTMLElement;
    this.canvas = root.querySelector(".stage canvas") as HTMLCanvasElement;
  }

  get hasFocus(): boolean {
    return (this.frame.getRootNode() as ShadowRoot).activeElement !== null;
  }

  /** The maps that the camera moves. */
  get zoomables(): Grid[] {
    return this.#painted?.pen.zoomables ?? [];
  }

  zoomableAt(point: Point): Grid | undefined {
    return this.zoomables.findLast((grid) => grid.covers(point));
  }

  pointOf({ offsetX, offsetY }: MouseEvent): Point {
    return [offsetX / this.#scale, offsetY / this.#scale];
  }

  /** Nothing while the canvas still shows a search that has been replaced. */
  targetAt(point: Point): Target | undefined {
    return this.#painted?.record === this.#figure.record ? this.#painted?.pen.targetAt(point) : undefined;
  }

  paint(): void {
    this.#setStyles();
    if (this.#figure.loader.phase === "unstarted") return;
    if (this.#firstPaint === "frame" && this.#figure.record && !this.#figure.finished) {
      this.#firstPaint = "puzzle";
      this.#host.invalidate();
      return;
    }
    this.#paintPicture();
    this.#paintTimeline();
    this.#measureQueue();
  }

  /** Gives the canvases' memory back. */
  clear(): void {
    this.#painted = undefined;
    for (const canvas of this.frame.querySelectorAll("canvas")) canvas.width = 0;
  }

  /** A page's first paint loads fonts and compiles code. Rehearsed in pieces, it makes no long task. */
  *rehearse(): Job {
    const pen = this.#penOn(newContext(400, 300), 1);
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
    const { loader } = this.#figure;
    const { wide, narrow } = heightsOf(this.#figure);
    const { style } = this.frame;
    style.setProperty("--wide", `${wide}px`);
    style.setProperty("--narrow", `${narrow}px`);
    style.setProperty("--mark-line", String(loader.error?.line ?? NOWHERE));
    style.setProperty("--mark-column", String(loader.error?.column ?? NOWHERE));
  }

  #paintPicture(): void {
    const figure = this.#figure;
    const { record, state, settings } = figure;
    if (this.#motion.advance(state.passage)) this.#host.invalidate();
    const picture = record && pictureOf(figure, (shown) => this.#sceneOf(shown));
    const width = this.canvas.clientWidth - 2 * MARGIN;
    const fitted = picture?.contentHeight && width > 0 && fittedHeight(this.#ruler(), width, picture);
    this.frame.style.setProperty("--fitted", fitted ? `${fitted + 2 * MARGIN}px` : "");

    this.#scale = this.#pictureScale();
    const surface = this.#prepare(this.canvas, this.#scale);
    this.#painted = surface && record && { pen: surface.pen, record };
    if (!surface || !picture) return;
    drawPicture(surface.pen, [MARGIN, MARGIN, surface.width - 2 * MARGIN, surface.height - 2 * MARGIN], picture);
    this.#firstPaint = "over";
    // A map takes a pinch and a sideways drag. The page keeps the upright swipe.
    this.canvas.style.touchAction = this.zoomables.length && settings.controls !== "none" ? "pan-y" : "";
  }

  get #typeScale(): number {
    return Number.parseFloat(getComputedStyle(this.frame).fontSize) / USUAL_TYPE || 1;
  }

  #pictureScale(): number {
    const { clientWidth, clientHeight } = this.canvas;
    const { state, settings } = this.#figure;
    const timesOver = ({ width, height }: typeof ROOMY): number => Math.min(clientWidth / width, clientHeight / height);
    if (state.isLecture) return clamp(timesOver(LEAST), 1, this.#typeScale);
    return settings.fit ? 1 : clamp(timesOver(ROOMY), 1, 1.5);
  }

  #sceneOf(record: SearchRecord): Scene {
    const scene = this.#motion.sceneOf(this.#figure, record);
    return this.#firstPaint === "over" || this.#figure.finished ? scene : { ...scene, bare: true };
  }

  #paintTimeline(): void {
    const { layerCount, depth } = this.#figure;
    const canvas = this.frame.querySelector<HTMLCanvasElement>(".timeline canvas");
    const scale = this.#typeScale;
    const surface = canvas && this.#prepare(canvas, scale);
    if (!surface || !layerCount) return;
    drawTimeline(surface.pen, [0, 0, surface.width, surface.height], timelineOf(this.#figure, depth));
    // Lines the slider's stops up with the middles of the bars.
    const inset = TIMELINE_MARGIN + (surface.width - 2 * TIMELINE_MARGIN) / layerCount / 2;
    canvas.parentElement?.style.setProperty("--inset", `${inset * scale}px`);
  }

  #measureQueue(): void {
    const list = this.frame.querySelector(".queue .states");
    const character = list && Number.parseFloat(getComputedStyle(list).fontSize) * CHARACTER_WIDTH;
    if (character) this.#figure.measureQueue(list.clientWidth / character);
  }

  /** A pen that only measures, for use before the canvas has its size. */
  #ruler(): Pen {
    this.#scrap ??= newContext(1, 1);
    return this.#penOn(this.#scrap, 1);
  }

  #penOn(context: CanvasRenderingContext2D, ratio: number): Pen {
    return new Pen(context, ratio, getComputedStyle(this.frame), this.#figure.t);
  }

  /** Sizes and clears a canvas, unless it is too small to draw on. */
  #prepare(canvas: HTMLCanvasElement, scale: number): Surface | undefined {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width < 40 || height < 20) return;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / width / height));
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (size.width !== canvas.width || size.height !== canvas.height) Object.assign(canvas, size);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    return { pen: this.#penOn(context, ratio * scale), width: width / scale, height: height / scale };
  }
}
