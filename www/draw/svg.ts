// The canvas calls that a pen makes, written down as the shapes and texts of an SVG file.
import type { Box } from "./geometry.js";
import { newContext, toPixel } from "./theme.js";

type Attributes = Record<string, string | number | false | undefined>;

const ANCHORS = { left: "start", center: "middle", right: "end" };
/** Smaller cells get no outline against the seams between them, since it would change their size. */
const LEAST_OUTLINED = 4;

const numbers = (...values: number[]): string => values.map((value) => Number(value.toFixed(3))).join(" ");

/** Slide programs do not know the newer notations of CSS. */
const toHex = (pixel: ArrayLike<number>): string =>
  `#${((pixel[0] << 16) | (pixel[1] << 8) | pixel[2]).toString(16).padStart(6, "0")}`;

function create(name: string, attributes: Attributes): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes))
    if (value !== undefined && value !== false) element.setAttribute(attribute, String(value));
  return element;
}

export class SvgContext {
  fillStyle = "";
  strokeStyle = "";
  lineWidth = 1;
  globalAlpha = 1;
  font = "";
  textAlign: keyof typeof ANCHORS = "left";
  readonly #root: Element;
  readonly #ruler = newContext(1, 1);
  /** What `save` keeps. A clip is a group, which takes the elements that follow. */
  #state: { matrix: DOMMatrix; group: Element };
  readonly #saved: { matrix: DOMMatrix; group: Element }[] = [];
  /** The path so far, and the matrix under which it was traced. */
  #path = { data: "", matrix: new DOMMatrix() };
  #dashes: number[] = [];

  constructor(width: number, height: number, title: string) {
    const corners = { "stroke-linecap": "round", "stroke-linejoin": "round" };
    this.#root = create("svg", { width, height, viewBox: numbers(0, 0, width, height), role: "img", ...corners });
    this.#root.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
    this.#root.appendChild(create("title", {})).textContent = title;
    this.#state = { matrix: new DOMMatrix(), group: this.#root };
  }

  toBlob(): Blob {
    // XML has no way to write a control character, which the name of a caller's state may hold.
    const text = new XMLSerializer().serializeToString(this.#root).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
    return new Blob([text], { type: "image/svg+xml" });
  }

  save(): void {
    this.#saved.push(this.#state);
  }

  restore(): void {
    this.#state = this.#saved.pop() ?? this.#state;
  }

  transform(...matrix: number[]): void {
    this.#state = { ...this.#state, matrix: this.#state.matrix.multiply(new DOMMatrix(matrix)) };
  }

  setLineDash(dashes: number[]): void {
    this.#dashes = dashes;
  }

  beginPath(): void {
    this.#path.data = "";
  }

  moveTo(x: number, y: number): void {
    this.#trace(`M${numbers(x, y)}`);
  }

  lineTo(x: number, y: number): void {
    this.#trace(`${this.#path.data ? "L" : "M"}${numbers(x, y)}`);
  }

  closePath(): void {
    this.#trace("Z");
  }

  rect(...[x, y, width, height]: Box): void {
    this.#trace(`M${numbers(x, y)}h${numbers(width)}v${numbers(height)}H${numbers(x)}Z`);
  }

  /** `radii` has one radius, or one for each corner, clockwise from the top left. */
  roundRect(x: number, y: number, width: number, height: number, radii: number[]): void {
    const [right, bottom] = [x + width, y + height];
    const corner = (at: number, cornerX: number, cornerY: number, [fromX, fromY]: number[]): string => {
      const radius = Math.min(radii[at] ?? radii[0], Math.abs(width) / 2, Math.abs(height) / 2);
      const arc = `a${numbers(radius, radius, 0, 0, 1, (-fromX + fromY) * radius, (-fromY - fromX) * radius)}`;
      return `${at ? "L" : "M"}${numbers(cornerX + fromX * radius, cornerY + fromY * radius)}${radius ? arc : ""}`;
    };
    const top = corner(0, x, y, [0, 1]) + corner(1, right, y, [-1, 0]);
    this.#trace(`${top}${corner(2, right, bottom, [0, -1])}${corner(3, x, bottom, [1, 0])}Z`);
  }

  fill(): void {
    this.#add("path", { d: this.#path.data, ...this.#paint("fill", this.fillStyle) });
  }

  stroke(): void {
    const line = { "stroke-width": numbers(this.lineWidth), "stroke-dasharray": numbers(...this.#dashes) || undefined };
    this.#add("path", { d: this.#path.data, fill: "none", ...this.#paint("stroke", this.strokeStyle), ...line });
  }

  fillRect(...box: Box): void {
    const [x, y, width, height] = box.map((value) => numbers(value));
    this.#add("rect", { x, y, width, height, ...this.#paint("fill", this.fillStyle) });
  }

  clip(): void {
    const outline = create("path", { d: this.#path.data, transform: transformOf(this.#path.matrix) });
    // The id follows from the outline, so that it cannot clash with another picture's in the same page.
    const id = `clip${this.#path.data}${this.#path.matrix}`.replace(/[^\w.-]+/g, "_");
    if (!this.#root.querySelector(`[id="${id}"]`)) this.#root.appendChild(create("clipPath", { id })).append(outline);
    const group = this.#state.group.appendChild(create("g", { "clip-path": `url(#${id})` }));
    this.#state = { ...this.#state, group };
  }

  measureText(text: string): TextMetrics {
    this.#ruler.font = this.font;
    return this.#ruler.measureText(text);
  }

  /** `y` is the middle of the line. Slide programs can only set a text on its baseline. */
  fillText(text: string, x: number, y: number): void {
    const [, weight, size, family] = /^(\d+) (\S+)px (.*)/s.exec(this.font) ?? [];
    const font = { "font-family": family, "font-size": size, "font-weight": weight !== "400" && "bold" };
    const place = { x: numbers(x), y: numbers(y + 0.3 * Number(size)), "text-anchor": ANCHORS[this.textAlign] };
    this.#add("text", { ...place, ...font, ...this.#paint("fill", this.fillStyle) }).textContent = text;
  }

  /** An image's pixels as cells that fill a box: a path for each colour. */
  fillCells({ data, width, height }: ImageData, [x, y, boxWidth, boxHeight]: Box): void {
    const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
    const paths = new Map<number, string>();
    for (let at = 0, length = 1; at < pixels.length; at += length) {
      for (length = 1; (at + length) % width && pixels[at + length] === pixels[at]; ) length++;
      const run = `M${at % width} ${Math.floor(at / width)}h${length}v1h${-length}Z`;
      paths.set(pixels[at], (paths.get(pixels[at]) ?? "") + run);
    }
    const side = boxWidth / width;
    this.save();
    this.transform(side, 0, 0, boxHeight / height, x, y);
    const group = this.#add("g", side < LEAST_OUTLINED ? { "shape-rendering": "crispEdges" } : {});
    this.restore();
    for (const [pixel, d] of paths) {
      const rgba = new Uint8Array(Uint32Array.of(pixel).buffer);
      const outline = side < LEAST_OUTLINED ? {} : { stroke: toHex(rgba), "stroke-width": numbers(0.5 / side) };
      const opacity = rgba[3] < 255 && numbers(rgba[3] / 255);
      if (rgba[3]) group.append(create("path", { d, fill: toHex(rgba), opacity, ...outline }));
    }
  }

  #trace(data: string): void {
    this.#path = { data: this.#path.data + data, matrix: this.#state.matrix };
  }

  #paint(attribute: "fill" | "stroke", css: string): Attributes {
    const pixel = toPixel(css);
    return { [attribute]: toHex(pixel), [`${attribute}-opacity`]: pixel[3] < 255 && numbers(pixel[3] / 255) };
  }

  #add(name: string, attributes: Attributes): Element {
    const { group, matrix } = this.#state;
    const opacity = this.globalAlpha < 1 && numbers(this.globalAlpha);
    return group.appendChild(create(name, { ...attributes, opacity, transform: transformOf(matrix) }));
  }
}

const transformOf = (matrix: DOMMatrix): string | false => !matrix.isIdentity && String(matrix);
