// The colours of both themes. Each can be replaced by the custom property `--bfs-` + its name.
import type { Rgba } from "../engine/facts.js";

export const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

const PALETTE = {
  background: ["#fdfcf9", "#15171c"],
  panel: ["#f1efe8", "#22252d"],
  text: ["#22252d", "#e9e7e1"],
  muted: ["#606573", "#a0a5b1"],
  line: ["#d3d1c8", "#3b404c"],
  open: ["#fff", "#1c1f26"],
  wall: ["#5d6476", "#929aad"],
  shadow: ["#3d4250", "#5f6678"],
  near: ["#e0f1f8", "#1e3245"],
  far: ["#94c0ef", "#1f4d86"],
  frontier: ["#ff9f1a", "#ffb23e"],
  route: ["#c4165c", "#ff7aab"],
  accent: ["#1d5fb4", "#8dbcff"],
  danger: ["#b3261e", "#ff968c"],
  success: ["#0b7261", "#5fd6bd"],
};

/** A colour of the theme, or a CSS function that the browser has computed. */
export type Colour = keyof typeof PALETTE | `key-${string}` | `${string}(${string})`;

/** Red, green, blue, purple, brown and petrol: the six keys that most mazes have. */
const FIRST_KEYS = [
  ["#cf2a20", "#ff7f73"],
  ["#1c7d26", "#6fd66a"],
  ["#1f4fe0", "#8fb0ff"],
  ["#a11fb8", "#e78ff7"],
  ["#7d5410", "#d9c08a"],
  ["#00707f", "#4fdbe8"],
];

/** The other hues step by the golden angle, which keeps neighbours apart, and every other one is duller. */
const keyColours = ALPHABET.map((key, at) => {
  const shades = at % 2 ? ["0.42 0.08", "0.86 0.07"] : ["0.5 0.14", "0.76 0.13"];
  return [`key-${key}`, FIRST_KEYS[at] ?? shades.map((shade) => `oklch(${shade} ${(at * 137.5 + 250) % 360})`)];
});
const COLOURS = [...Object.entries(PALETTE), ...keyColours] as [Colour, string[]][];

const declare = (cssOf: (name: Colour, pair: string[]) => string): string =>
  COLOURS.map(([name, pair]) => `--${name}:${cssOf(name, pair)}`).join(";");

/** A figure that is dark on screen, by its theme or by its author's colours, is `bleached` for print. */
export const themeRules = `.frame{${declare((name, [light]) => `var(--bfs-${name},${light})`)}}
  .dark{${declare((name, [, dark]) => `var(--bfs-${name},${dark})`)}}
  .bleached{${declare((_, [light]) => light)}}`;

/** Gives one frame the colours and the font that another has come to. */
export function copyTheme(from: CSSStyleDeclaration, to: CSSStyleDeclaration): void {
  for (const [name] of [...COLOURS, ["font"]]) to.setProperty(`--${name}`, from.getPropertyValue(`--${name}`));
}

/** For a figure outside the document, which has no computed style: the light theme, or a font. */
export const fallback = (name: string): string => COLOURS.find(([colour]) => colour === name)?.[1][0] ?? "sans-serif";

const pixels = new Map<string, Rgba>();
let probe: CanvasRenderingContext2D | undefined;

export function newContext(width: number, height: number, willReadFrequently = false): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently }) as CanvasRenderingContext2D;
}

/** Any CSS colour as the pixel that `ImageData` holds for it. */
export function toPixel(css: string): Rgba {
  const known = pixels.get(css);
  if (known) return known;
  probe ??= newContext(1, 1, true);
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = css;
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = probe.getImageData(0, 0, 1, 1).data;
  pixels.set(css, [red, green, blue, alpha]);
  return [red, green, blue, alpha];
}

export function blend(from: Rgba, to: Rgba, share: number): Rgba {
  const channel = (at: number): number => Math.trunc(from[at] * (1 - share) + to[at] * share);
  return [channel(0), channel(1), channel(2), 255];
}

export function luminance([red, green, blue]: Rgba): number {
  const linear = (channel: number): number =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: Rgba, other: Rgba): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}
