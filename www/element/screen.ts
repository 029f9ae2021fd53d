// Paints a figure on the canvases of its frame, and remembers what lies where. It only reads the figure.
import { clamp, grown, type Point, type Size } from "../draw/geometry.js";
import type { Grid } from "../draw/grid.js";
import { Pen, type Target } from "../draw/pen.js";
import { luminance, newContext, toPixel } from "../draw/theme.js";
import type { SearchRecord } from "../engine/record.js";
import type { Job } from "../engine/scheduler.js";
import type { Translate } from "../i18n/translate.js";
import { sceneDuring } from "../state/build-scene.js";
import type { Figure } from "../state/figure.js";
import { drawTimeline, TIMELINE_MARGIN } from "../state/layer-chart.js";
import { drawPicture, fittedHeight, heightsOf } from "../state/picture.js";
import type { Scene } from "../state/scene.js";
import type { Snapshot } from "../state/snapshot.js";
import type { Transition } from "../state/timeline.js";

/** Safari on iOS refuses a canvas of more than 4,096² pixels. */
const MAX_PIXELS = 16e6;
/** A line and a column outside any text. */
const NOWHERE = -9;
/** The frame's font size outside a lecture. */
const USUAL_TYPE = 14;
/** A picture larger than this is drawn with larger type and signs. */
const ROOMY = { width: 1100, height: 520 };
/** A lecture's large type leaves the picture at least this much room. */
const LEAST = { width: 600, height: 370 };
const MARGIN = 4;
/** A picture that is not laid out is taken to be this wide. */
const USUAL_WIDTH = 764;
/** Canvas pixels to a unit in print, which gives about 300 to an inch. */
const PRINT_RATIO = 3;
const TIMELINE_HEIGHT = 44;
/** A character's width in a fixed-width font, as a share of the font size. */
const CHARACTER_WIDTH = 0.61;

/** A canvas, with its size in the units of its pen. */
interface Surface extends Size {
  pen: Pen;
}

/** How a figure is printed: the size of its picture, and whether it is dark on screen. */
export interface Print {
  size: Size;
  wasDark: boolean;
}

export class Screen {
  readonly frame: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  print?: Print;
  #animated: { transition?: Transition; since: number } = { since: 0 };
  /** The last paint's pen, and the search that it showed. */
  #painted?: { pen: Pen; record: SearchRecord };
  /** A long first search pays the start-up cost in three paints: its frame, then the bare puzzle, then all of it. */
  #firstPaint: "frame" | "puzzle" | "over" = "frame";
  /** The CSS pixels in a unit of the picture. */
  #scale = 1;
  #scrap?: CanvasRenderingContext2D;

  constructor(
    private readonly figure: Figure,
    private readonly invalidate: () => void,
    root: ParentNode,
  ) {
    this.frame = root.querySelector(".frame") as HTMLElement;
    this.canvas = root.querySelector(".stage canvas") as HTMLCanvasElement;
  }

  get hasFocus(): boolean {
    return (this.frame.getRootNode() as ShadowRoot).activeElement === this.canvas;
  }

  get isDark(): boolean {
    return luminance(toPixel(getComputedStyle(this.frame).getPropertyValue("--text") || "#000")) > 0.2;
  }

  /** The picture's size in its own units: as it is on screen, or as it would be. */
  get pictureSize(): Size {
    const snapshot = this.figure.snapshot();
    const { clientWidth, clientHeight } = this.canvas;
    if (this.print) return this.print.size;
    const inUnits = (length: number): number => Math.max(0, length / this.#scale - 2 * MARGIN);
    if (clientWidth) return { width: inUnits(clientWidth), height: inUnits(clientHeight) };
    const stage = getComputedStyle(this.canvas.parentElement as Element);
    const given = stage.getPropertyValue("--bfs-height") && Number.parseFloat(stage.height);
    const fitted = fittedHeight(() => this.#ruler(snapshot.t), USUAL_WIDTH, snapshot);
    return { width: USUAL_WIDTH, height: given || (fitted ?? heightsOf(snapshot).wide) };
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

  /** Undefined while the canvas still shows a search that has been replaced. */
  targetAt(point: Point): Target | undefined {
    return this.#painted?.record === this.figure.loader.record ? this.#painted?.pen.targetAt(point) : undefined;
  }

  /** The width of each half of the queue's panel in characters, while that is open. */
  get queueRoom(): number | undefined {
    const list = this.frame.querySelector(".queue .states");
    const character = list && Number.parseFloat(getComputedStyle(list).fontSize) * CHARACTER_WIDTH;
    return character ? list.clientWidth / character : undefined;
  }

  paint(): void {
    const snapshot = this.figure.snapshot();
    const { phase, finished } = this.figure.loader;
    this.#setStyles(snapshot);
    if (phase === "unstarted") return;
    if (this.#firstPaint === "frame" && snapshot.record && !finished && !this.print) {
      this.#firstPaint = "puzzle";
      this.invalidate();
      return;
    }
    this.#paintPicture(snapshot);
    this.#paintTimeline(snapshot);
  }

  /** Gives the canvases' memory back. */
  clear(): void {
    this.#painted = undefined;
    for (const canvas of this.frame.querySelectorAll("canvas")) canvas.width = 0;
  }

  /** A page's first paint loads fonts and compiles code. Doing that ahead, in pieces, avoids a long task. */
  *warmUp(): Job {
    const context = newContext(400, 300);
    const pen = this.#penOn(context, 1, this.figure.snapshot().t);
    yield;
    const sample = pen.t("steps", 0);
    for (const style of [{}, { bold: true }, { mono: true }]) {
      yield;
      pen.text(sample, [0, 9], style);
    }
    yield;
    context.getImageData(0, 0, 1, 1);
  }

  /** Properties are set one by one, since a strict content security policy forbids a `style` attribute. */
  #setStyles(snapshot: Snapshot): void {
    const { loader } = snapshot;
    const { wide, narrow } = heightsOf(snapshot);
    const { style } = this.frame;
    style.setProperty("--wide", `${wide}px`);
    style.setProperty("--narrow", `${narrow}px`);
    style.setProperty("--mark-line", String(loader.error?.line ?? NOWHERE));
    style.setProperty("--mark-column", String(loader.error?.column ?? NOWHERE));
  }

  #paintPicture(snapshot: Snapshot): void {
    const { t, record, settings } = snapshot;
    const { transition } = this.figure.timeline;
    const printedSize = this.print?.size;
    const progress = printedSize ? 1 : this.#progressOf(transition);
    if (progress < 1) this.invalidate();
    const isPuzzleOnly = this.#firstPaint !== "over" && !this.figure.loader.finished && !printedSize;
    const sceneFor = (shown: SearchRecord): Scene => {
      const scene = sceneDuring(snapshot, shown, transition, progress);
      return isPuzzleOnly ? { ...scene, bare: true } : scene;
    };
    if (!printedSize) {
      const width = this.canvas.clientWidth - 2 * MARGIN;
      const fitted = width > 0 && fittedHeight(() => this.#ruler(t), width, snapshot);
      this.frame.style.setProperty("--fitted", fitted ? `${fitted + 2 * MARGIN}px` : "");
    }
    this.#scale = printedSize ? 1 : this.#pictureScale(snapshot);
    const surface = this.#prepare(this.canvas, this.#scale, t, (printedSize?.height ?? 0) + 2 * MARGIN);
    this.#painted = surface && record && { pen: surface.pen, record };
    if (!surface || !record) return;
    const box = grown([0, 0, surface.width, surface.height], -MARGIN);
    drawPicture(surface.pen, box, snapshot, sceneFor);
    this.#firstPaint = "over";
    // A map takes a pinch and a sideways drag. The page keeps the upright swipe.
    this.canvas.style.touchAction = this.zoomables.length && settings.controls !== "none" ? "pan-y" : "";
  }

  get #typeScale(): number {
    return Number.parseFloat(getComputedStyle(this.frame).fontSize) / USUAL_TYPE || 1;
  }

  #pictureScale({ isLecture, settings }: Snapshot): number {
    const { clientWidth, clientHeight } = this.canvas;
    const timesOver = ({ width, height }: typeof ROOMY): number => Math.min(clientWidth / width, clientHeight / height);
    if (isLecture) return clamp(timesOver(LEAST), 1, this.#typeScale);
    return settings.fit ? 1 : clamp(timesOver(ROOMY), 1, 1.5);
  }

  /** How far the last step is taken. Its time counts from the first paint that shows it. */
  #progressOf(transition?: Transition): number {
    const now = performance.now();
    if (transition !== this.#animated.transition) this.#animated = { transition, since: now };
    return transition ? (now - this.#animated.since) / transition.milliseconds : 1;
  }

  #paintTimeline(snapshot: Snapshot): void {
    const { t, layerCount, depth } = snapshot;
    const canvas = this.frame.querySelector<HTMLCanvasElement>(".timeline canvas");
    const scale = this.#typeScale;
    const surface = canvas && this.#prepare(canvas, scale, t, TIMELINE_HEIGHT);
    if (!surface || !layerCount) return;
    drawTimeline(surface.pen, [0, 0, surface.width, surface.height], snapshot, depth);
    // Lines the slider's stops up with the middles of the bars.
    const inset = TIMELINE_MARGIN + (surface.width - 2 * TIMELINE_MARGIN) / layerCount / 2;
    canvas.parentElement?.style.setProperty("--inset", `${inset * scale}px`);
  }

  /** A pen that only measures, for use before the canvas has its size. */
  #ruler(t: Translate): Pen {
    this.#scrap ??= newContext(1, 1);
    return this.#penOn(this.#scrap, 1, t);
  }

  #penOn(context: CanvasRenderingContext2D, ratio: number, t: Translate): Pen {
    return new Pen(context, ratio, getComputedStyle(this.frame), t);
  }

  /** Sizes a canvas and gives it its background, unless it is too small to draw on. */
  #prepare(canvas: HTMLCanvasElement, scale: number, t: Translate, printedHeight: number): Surface | undefined {
    const printedSize = this.print?.size;
    const [width, height] = printedSize
      ? [printedSize.width + 2 * MARGIN, printedHeight]
      : [canvas.clientWidth, canvas.clientHeight];
    if (printedSize) this.frame.style.setProperty("--printed-width", `${width}px`);
    else if (width < 40 || height < 20) return;
    const ratio = Math.min(printedSize ? PRINT_RATIO : devicePixelRatio, Math.sqrt(MAX_PIXELS / width / height));
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (size.width !== canvas.width || size.height !== canvas.height) Object.assign(canvas, size);
    const pen = this.#penOn(canvas.getContext("2d") as CanvasRenderingContext2D, ratio * scale, t);
    pen.blocks([[0, 0, size.width / pen.ratio, size.height / pen.ratio]], "background");
    return { pen, width: width / scale, height: height / scale };
  }
}
