// A canvas context with the theme, the language and a short vocabulary. The screen, PNG and GIF each make one.
import type { Raster, Rgba } from "../engine/facts.js";
import type { Translate } from "../i18n/translate.js";
import { type Box, type Cell, contains, type Grid, range } from "./grid.js";
import { blend, type Colour, fallback, newContext, toPixel } from "./theme.js";

/** What lies under the pointer. */
export interface Target {
  /** A state, by name. */
  select?: string;
  /** The picture moves with the selection here, so only a click selects. */
  clickOnly?: boolean;
  floor?: string;
  cell?: Cell;
  move?: string;
}

interface Lettering {
  size?: number;
  colour?: Colour;
  align?: CanvasTextAlign;
  bold?: boolean;
  mono?: boolean;
  /** Longer text is cut with an ellipsis. */
  room?: number;
}

const SHADES = 64;
let scratch: CanvasRenderingContext2D | undefined;

export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly ratio: number;
  readonly t: Translate;
  /** The maps that the camera moves: one for each search. */
  readonly zoomables: Grid[] = [];
  readonly #style: CSSStyleDeclaration;
  readonly #colours: Record<string, string> = {};
  readonly #hits: [Box, (x: number, y: number) => Target][] = [];
  readonly #tints: Rgba[];
  #font?: string;

  constructor(context: CanvasRenderingContext2D, ratio: number, style: CSSStyleDeclaration, t: Translate) {
    this.context = context;
    this.ratio = ratio;
    this.t = t;
    this.#style = style;
    this.#tints = range(SHADES).map((shade) => blend(this.pixel("near"), this.pixel("far"), shade / (SHADES - 1)));
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.textBaseline = "middle";
    context.lineCap = context.lineJoin = "round";
    // Not `reset()`, which Safari has only since 17.2.
    const whole: Box = [0, 0, context.canvas.width / ratio, context.canvas.height / ratio];
    context.clearRect(...whole);
    this.blocks([whole], "background");
  }

  /** A number is a share of the way from the start to the last layer, and gives that depth's tint. */
  css(colour: Colour | "font" | "mono" | number): string {
    if (typeof colour === "number") {
      const [red, green, blue] = this.#tints[Math.trunc(Math.min(1, colour) * (SHADES - 1))];
      return `rgb(${red} ${green} ${blue})`;
    }
    this.#colours[colour] ??= this.#style.getPropertyValue(`--${colour}`) || fallback(colour);
    return this.#colours[colour];
  }

  pixel(colour: Colour): Rgba {
    return toPixel(this.css(colour));
  }

  #paint(fill?: Colour | number, stroke?: Colour, width = 1): void {
    const { context } = this;
    if (fill !== undefined) {
      context.fillStyle = this.css(fill);
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = this.css(stroke);
      context.lineWidth = width;
      context.stroke();
    }
    context.beginPath();
  }

  rect(box: Box, fill?: Colour | number, radius = 0, stroke?: Colour, width?: number): void {
    this.context.roundRect(...box, Math.max(0, radius));
    this.#paint(fill, stroke, width);
  }

  /** Many plain rectangles of one colour, far faster than one by one. */
  blocks(boxes: Box[], fill: Colour | number): void {
    this.context.fillStyle = this.css(fill);
    for (const box of boxes) this.context.fillRect(...box);
  }

  dot([x, y]: number[], radius: number, fill?: Colour | number, stroke?: Colour, width?: number): void {
    this.rect([x - radius, y - radius, 2 * radius, 2 * radius], fill, radius, stroke, width);
  }

  line(points: number[][], stroke: Colour, width = 1, dashed = false): void {
    for (const [x, y] of points) this.context.lineTo(x, y);
    this.context.setLineDash(dashed ? [width, 2.2 * width] : []);
    this.#paint(undefined, stroke, width);
    this.context.setLineDash([]);
  }

  segment(from: number[], to: number[], stroke: Colour, width = 1, dashed = false): void {
    this.line([from, to], stroke, width, dashed);
  }

  text(text: string, [x, y]: number[], lettering: Lettering = {}): void {
    const { colour = "text", align = "left", room } = lettering;
    let shown = text;
    for (let length = text.length; room !== undefined && this.measure(shown, lettering) > room && length > 0; ) {
      shown = `${text.slice(0, --length)}…`;
    }
    this.#useFont(lettering);
    this.context.fillStyle = this.css(colour);
    this.context.textAlign = align;
    this.context.fillText(shown, x, y);
  }

  measure(text: string, lettering: Lettering = {}): number {
    this.#useFont(lettering);
    return this.context.measureText(text).width;
  }

  /** Setting a font is slow even if it is the same one. */
  #useFont({ size = 12, bold, mono }: Lettering): void {
    const font = `${bold ? 600 : 400} ${size}px ${this.css(mono ? "mono" : "font")}`;
    if (font !== this.#font) this.context.font = font;
    this.#font = font;
  }

  /** Text on a coloured lozenge, centred on a point. */
  pill(text: string, [x, y]: number[], fill: Colour, size = 11): void {
    const width = Math.max(size + 5, this.measure(text, { size, bold: true }) + 10);
    this.rect([x - width / 2, y - size / 2 - 2.5, width, size + 5], fill, size, "background");
    this.text(text, [x, y + 0.5], { size, bold: true, align: "center", colour: this.inkOn(fill) });
  }

  /** Whichever of the text and the background colours stands out more against a fill. */
  inkOn(fill: Colour): Colour {
    // Green carries most of a colour's brightness.
    const green = (colour: Colour): number => this.pixel(colour)[1];
    const gap = (ink: Colour): number => Math.abs(green(ink) - green(fill));
    return gap("text") > gap("background") ? "text" : "background";
  }

  /** Draws with less ink, or only inside a box. */
  within(alpha: number, box: Box | undefined, draw: () => void): void {
    const { context } = this;
    if (alpha === 1 && !box) {
      draw();
      return;
    }
    context.save();
    context.globalAlpha *= alpha;
    if (box) {
      context.rect(...box);
      context.clip();
      context.beginPath();
    }
    try {
      draw();
    } finally {
      context.restore();
      this.#font = undefined;
    }
  }

  /** Shows the cells in view as one image, of no more pixels than the screen has for it. */
  cells(grid: Grid, blocked: Rgba, paint: (raster: Raster) => ImageData): void {
    const [first, last] = grid.corners;
    const { cellWidth, cellHeight, cols } = grid;
    const stride = Math.max(1, Math.floor(1 / (cellWidth * this.ratio)));
    const width = Math.floor((last.col - first.col) / stride) + 1;
    const height = Math.floor((last.row - first.row) / stride) + 1;
    const colours = {
      blocked,
      unseen: this.pixel("open"),
      frontier: this.pixel("frontier"),
      tints: this.#tints.flat(),
    };
    const image = paint({ cols, firstRow: first.row, firstCol: first.col, stride, width, height, ...colours });
    scratch ??= newContext(1, 1, true);
    Object.assign(scratch.canvas, { width, height });
    scratch.putImageData(image, 0, 0);
    const [x, y] = grid.square(first);
    this.context.imageSmoothingEnabled = cellWidth * this.ratio < 3;
    this.context.drawImage(scratch.canvas, x, y, width * stride * cellWidth, height * stride * cellHeight);
    if (cellWidth < 9) return;
    const [across, down] = [width * cellWidth, height * cellHeight];
    const hair = 1 / this.ratio;
    this.within(0.18, undefined, () => {
      this.blocks(
        range(width).map((col) => [x + col * cellWidth, y, hair, down]),
        "wall",
      );
      this.blocks(
        range(height).map((row) => [x, y + row * cellHeight, across, hair]),
        "wall",
      );
    });
  }

  hit(box: Box, target: (x: number, y: number) => Target): void {
    this.#hits.unshift([box, target]);
  }

  targetAt(x: number, y: number): Target | undefined {
    return this.#hits.find(([box]) => contains(box, x, y))?.[1](x, y);
  }
}
