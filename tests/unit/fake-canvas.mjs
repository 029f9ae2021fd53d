// A canvas for Node that draws nothing, and notes the box of each text that is written on it.

/** A character's width over its size. These are on the wide side, as DejaVu's are. */
const WIDTHS = { mono: 0.602, plain: 0.55, bold: 0.62 };
/** The height of a line's ink over its size. */
const INK = 0.76;

class FakeContext {
  written = [];
  font = "400 12px sans-serif";
  textAlign = "left";
  #place = { scaleX: 1, scaleY: 1, x: 0, y: 0 };
  #saved = [];

  constructor(canvas) {
    this.canvas = canvas;
  }

  get #size() {
    return Number(/([\d.]+)px/.exec(this.font)[1]);
  }

  save() {
    this.#saved.push({ place: this.#place, font: this.font });
  }

  restore() {
    ({ place: this.#place, font: this.font } = this.#saved.pop());
  }

  transform(across, _down, _slant, upright, x, y) {
    const { scaleX, scaleY, x: left, y: top } = this.#place;
    this.#place = { scaleX: scaleX * across, scaleY: scaleY * upright, x: left + scaleX * x, y: top + scaleY * y };
  }

  measureText(text) {
    const weight = this.font.startsWith("600") ? "bold" : "plain";
    return { width: text.length * this.#size * WIDTHS[this.font.includes("monospace") ? "mono" : weight] };
  }

  fillText(text, x, y) {
    const { scaleX, scaleY, x: left, y: top } = this.#place;
    const [width, height] = [this.measureText(text).width * scaleX, this.#size * INK * scaleY];
    const before = { left: 0, center: 0.5, right: 1 }[this.textAlign] * width;
    if (text.trim())
      this.written.push({ text, box: [left + x * scaleX - before, top + y * scaleY - height / 2, width, height] });
  }

  getImageData() {
    return { data: [0, 0, 0, 255] };
  }

  createLinearGradient() {
    return { addColorStop() {} };
  }
}

const STROKES = "setTransform clearRect fillRect roundRect rect moveTo lineTo closePath beginPath fill stroke clip";
for (const name of [...STROKES.split(" "), "setLineDash", "putImageData", "drawImage"])
  FakeContext.prototype[name] = () => {};

export const newFakeContext = (width, height) => new FakeContext({ width, height });

export const STYLE = { getPropertyValue: (name) => (name === "--mono" ? "monospace" : "") };

/** Gives Node the little of a document that drawing needs. Lit must be loaded first, or it takes this for a browser. */
export function pretendBrowser() {
  globalThis.document = { createElement: () => ({ getContext: () => newFakeContext(1, 1) }) };
  globalThis.ImageData = class {
    constructor(...args) {
      const [data, width, height] =
        typeof args[0] === "number" ? [new Uint8Array(4 * args[0] * args[1]), ...args] : args;
      Object.assign(this, { data, width, height: height ?? data.length / 4 / width });
    }
  };
}
