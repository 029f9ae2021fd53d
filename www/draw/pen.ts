// A canvas context with the theme, the language, drawing primitives and hit-testing, for the screen and for exports.

import type { Rgba } from "../engine/facts.js";
import type { Translate } from "../i18n/translate.js";
import {
  type Box,
  boundsOf,
  boxAround,
  boxesAlong,
  clamp,
  contains,
  grown,
  overlap,
  type Point,
  range,
} from "./geometry.js";
import type { Cell, Grid } from "./grid.js";
import type { SvgContext } from "./svg.js";
import { blend, type Colour, contrast, fallback, toPixel } from "./theme.js";

/** What lies under the pointer. */
export interface Target {
  /** A state, by name. */
  select?: string;
  /** The picture moves with the selection here, so only a click selects. */
  clickOnly?: boolean;
  floor?: string;
  /** A cell, and the grid that it is on. */
  spot?: { cell: Cell; grid: Grid };
  move?: string;
  /** A robot that the reader may choose to move next. */
  piece?: number;
}

export interface TextStyle {
  size?: number;
  colour?: Colour;
  align?: "left" | "center" | "right";
  bold?: boolean;
  mono?: boolean;
  /** Longer text is set smaller, and then cut with an ellipsis. */
  room?: number;
  /** Whether the background is painted under the text, so that a line may pass behind it. */
  clears?: boolean;
}

/** Something drawn that a caption should keep off, and how much that matters. */
export interface Obstacle {
  box: Box;
  weight: number;
}

const SHADES = 64;
const LEAST_SIZE = 9;
const LEAST_RING = 18;
const SMALL_CELL = 20;
/** A caption would sooner cover a map or a line than a sign, and sooner a sign than a text. */
const WEIGHTS = { map: 1, line: 8, sign: 8, text: 40 };
/** A larger shape is a background, and a longer line lies on a map. */
const [LARGEST_SIGN, LONGEST_LINE] = [150, 200];

export class Pen {
  /** The maps that the camera moves. */
  readonly zoomables: Grid[] = [];
  /** The tints of depth, as a raster takes them. */
  readonly tints: number[];
  /** Where the states that an author has marked are drawn, by name. */
  readonly marked: { name: string; box: Box }[] = [];
  /** What has been drawn since this was set. It is kept only for a picture with captions. */
  obstacles?: Obstacle[];
  /** Whether the background is left clear, for whatever the picture is put on. */
  isClear = false;
  readonly #colours: Record<string, string> = {};
  readonly #hits: ((point: Point) => Target | undefined)[] = [];
  readonly #claimed: Box[] = [];
  readonly #tints: Rgba[];
  #font?: string;

  constructor(
    readonly context: CanvasRenderingContext2D | SvgContext,
    readonly ratio: number,
    private readonly style: Pick<CSSStyleDeclaration, "getPropertyValue">,
    readonly t: Translate,
  ) {
    this.#tints = range(SHADES).map((shade) => blend(this.pixel("near"), this.pixel("far"), shade / (SHADES - 1)));
    this.tints = this.#tints.flat();
    if (!("canvas" in context)) return;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.textBaseline = "middle";
    context.lineCap = context.lineJoin = "round";
    // Not `reset()`, which Safari has only since 17.2.
    context.clearRect(0, 0, context.canvas.width / ratio, context.canvas.height / ratio);
  }

  /** A number is a share of the way from the start to the last layer, and gives that depth's tint. */
  css(colour: Colour | "font" | "mono" | number): string {
    if (typeof colour === "number") {
      const [red, green, blue] = this.#tints[Math.trunc(Math.min(1, colour) * (SHADES - 1))];
      return `rgb(${red} ${green} ${blue})`;
    }
    if (colour.endsWith(")")) return colour;
    this.#colours[colour] ??= this.style.getPropertyValue(`--${colour}`) || fallback(colour);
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

  rect(box: Box, fill?: Colour | number, radius: number | number[] = 0, stroke?: Colour, width?: number): void {
    const corners = [radius].flat().map((corner) => Math.max(0, corner));
    if (Math.max(box[2], box[3]) <= LARGEST_SIGN) this.obstacles?.push({ box, weight: WEIGHTS.sign });
    this.context.roundRect(...box, corners);
    this.#paint(fill, stroke, width);
  }

  /** Many plain rectangles of one colour, far faster than one by one. */
  blocks(boxes: Box[], fill: Colour | number): void {
    this.context.fillStyle = this.css(fill);
    for (const box of boxes) this.context.fillRect(...box);
  }

  dot([x, y]: Point, radius: number, fill?: Colour | number, stroke?: Colour, width?: number): void {
    this.rect([x - radius, y - radius, 2 * radius, 2 * radius], fill, radius, stroke, width);
  }

  /** As one shape, so that no seam shows where two of them meet. */
  polygons(polygons: Point[][], fill?: Colour, stroke?: Colour, width?: number): void {
    for (const [[firstX, firstY], ...rest] of polygons) {
      this.context.moveTo(firstX, firstY);
      for (const [x, y] of rest) this.context.lineTo(x, y);
      this.context.closePath();
    }
    this.#paint(fill, stroke, width);
  }

  line(points: Point[], stroke: Colour, width = 1, dashed = false): void {
    if (this.obstacles && points.length <= LONGEST_LINE) {
      for (const [at, point] of points.slice(1).entries())
        for (const box of boxesAlong([points[at], point], width + 2))
          this.obstacles.push({ box, weight: WEIGHTS.line });
    }
    for (const [x, y] of points) this.context.lineTo(x, y);
    this.context.setLineDash(dashed ? [width, 2.2 * width] : []);
    this.#paint(undefined, stroke, width);
    this.context.setLineDash([]);
  }

  segment(from: Point, to: Point, stroke: Colour, width = 1, dashed = false): void {
    this.line([from, to], stroke, width, dashed);
  }

  text(text: string, [x, y]: Point, wanted: TextStyle = {}): void {
    const { colour = "text", align = "left", size = 12, room } = wanted;
    const fitting = room === undefined ? size : Math.floor((2 * size * room) / this.measure(text, wanted)) / 2;
    const style = { ...wanted, size: clamp(fitting, Math.min(size, LEAST_SIZE), size) };
    let shown = text;
    for (let length = text.length; room !== undefined && this.measure(shown, style) > room + 1 && length > 0; ) {
      shown = `${text.slice(0, --length)}…`;
    }
    if (wanted.clears || this.obstacles) {
      const width = this.measure(shown, style);
      const box = boxAround([x + width * { left: 0.5, center: 0, right: -0.5 }[align], y], width + 2, style.size + 1);
      if (wanted.clears && !this.isClear) this.blocks([box], "background");
      this.obstacles?.push({ box, weight: WEIGHTS.text });
    }
    this.#useFont(style);
    this.context.fillStyle = this.css(colour);
    this.context.textAlign = align;
    this.context.fillText(shown, x, y);
  }

  measure(text: string, style: TextStyle = {}): number {
    this.#useFont(style);
    return this.context.measureText(text).width;
  }

  /** Breaks a text into lines of at most this width: between words, and within one that is too long for a line. */
  wrap(text: string, width: number, style: TextStyle): string[] {
    const fits = (line: string): boolean => this.measure(line.trimEnd(), style) <= width;
    const lines: string[] = [];
    for (const piece of text.split(/(?<=\s)(?=\S)/).flatMap((word) => (fits(word) ? word : [...word]))) {
      if (lines.length && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trimEnd()).filter(Boolean);
  }

  /** Setting a font is slow even if it is the same one. */
  #useFont({ size = 12, bold, mono }: TextStyle): void {
    const font = `${bold ? 600 : 400} ${size}px ${this.css(mono ? "mono" : "font")}`;
    if (font !== this.#font) this.context.font = font;
    this.#font = font;
  }

  pillBox(text: string, point: Point, size = 11): Box {
    return boxAround(point, Math.max(size + 5, this.measure(text, { size, bold: true }) + 10), size + 5);
  }

  /** Text on a coloured lozenge, centred on a point. */
  pill(text: string, [x, y]: Point, fill: Colour, size = 11): void {
    this.rect(this.pillBox(text, [x, y], size), fill, size, "background");
    this.text(text, [x, y + 0.5], { size, bold: true, align: "center", colour: this.inkOn(fill) });
  }

  /** Whichever of the text and the background colours stands out more against a fill. */
  inkOn(fill: Colour): Colour {
    const against = (ink: Colour): number => contrast(this.pixel(ink), this.pixel(fill));
    return against("text") > against("background") ? "text" : "background";
  }

  /** Reserves a box for a label, unless it overlaps one already reserved. Returns whether it was free. */
  claim(box: Box): boolean {
    const isFree = !this.#claimed.some((other) => overlap(box, other));
    if (isFree) this.#claimed.push(box);
    return isFree;
  }

  /** Reserves a box whether or not it is free. */
  reserve(box: Box): void {
    this.#claimed.push(box);
  }

  /** Runs `draw` between a save and a restore of the context. */
  isolated(draw: () => void): void {
    this.context.save();
    try {
      draw();
    } finally {
      this.context.restore();
      this.#font = undefined;
    }
  }

  /** Draws with this opacity. Not for text, which must keep its contrast. */
  faded(alpha: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * alpha;
    draw();
    this.context.globalAlpha = before;
  }

  clipped(box: Box, draw: () => void): void {
    this.#within(() => this.context.rect(...box), draw);
  }

  /** Clips to a map, and applies its lean to what is drawn. */
  onMap(grid: Grid, draw: () => void): void {
    // On large cells a caption hides less of the map.
    const weight = WEIGHTS.map * Math.min(1, SMALL_CELL / grid.cellHeight) ** 2;
    this.obstacles?.push({ box: boundsOf(grid.outline), weight });
    this.#within(() => this.#traceMap(grid, 0), draw);
  }

  /** Clips to a map and a margin around it. */
  nearMap(grid: Grid, margin: number, draw: () => void): void {
    this.#within(() => this.isolated(() => this.#traceMap(grid, margin)), draw);
  }

  /** Leaves the context leaning. */
  #traceMap({ lean, bottom, box }: Grid, margin: number): void {
    this.context.transform(1, 0, -lean, 1, lean * bottom, 0);
    this.context.rect(...grown(box, margin));
  }

  #within(trace: () => void, draw: () => void): void {
    this.isolated(() => {
      trace();
      this.context.clip();
      this.context.beginPath();
      draw();
    });
  }

  /** Draws something of a fixed size in the middle of a box, smaller if need be. `draw` works from the origin. */
  fitted([x, y, width, height]: Box, [ownWidth, ownHeight]: number[], draw: () => void): void {
    const scale = clamp(Math.min(width / ownWidth, height / ownHeight), 0.01, 1);
    const [left, top] = [x + (width - ownWidth * scale) / 2, y + (height - ownHeight * scale) / 2];
    const [earlierHits, earlierMarked, earlierObstacles] = [
      this.#hits.length,
      this.marked.length,
      this.obstacles?.length,
    ];
    this.isolated(() => {
      this.context.transform(scale, 0, 0, scale, left, top);
      draw();
    });
    for (const hit of this.#hits.splice(earlierHits)) {
      this.#hits.push(([pointX, pointY]) => hit([(pointX - left) / scale, (pointY - top) / scale]));
    }
    for (const drawn of [...this.marked.slice(earlierMarked), ...(this.obstacles?.slice(earlierObstacles) ?? [])]) {
      const [boxX, boxY, boxWidth, boxHeight] = drawn.box.map((length) => length * scale);
      drawn.box = [left + boxX, top + boxY, boxWidth, boxHeight];
    }
  }

  /** Notes that a marked state stands on a cell, if that is in view. */
  markCell(name: string, grid: Grid, cell: Cell): void {
    const side = Math.max(LEAST_RING, Math.min(grid.cellWidth * 0.94, grid.cellHeight * 1.7));
    if (grid.shows(cell)) this.marked.push({ name, box: boxAround(grid.centre(cell), side) });
  }

  hit(box: Box, target: (point: Point) => Target): void {
    this.#hits.push((point) => (contains(box, point[0], point[1]) ? target(point) : undefined));
  }

  hitCells(grid: Grid, target: (cell: Cell) => Target): void {
    this.#hits.push((point) => {
      const cell = grid.cellAt(point);
      return grid.covers(point) ? { spot: { cell, grid }, ...target(cell) } : undefined;
    });
  }

  /** What was drawn last lies on top. */
  targetAt(point: Point): Target | undefined {
    return this.#hits.findLast((hit) => hit(point))?.(point);
  }
}
