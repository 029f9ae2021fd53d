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
  wall: ["#7d8190", "#596072"],
  near: ["#dcf0f7", "#1d3b52"],
  far: ["#86b4e8", "#3471b8"],
  frontier: ["#ff9f1a", "#ffb23e"],
  route: ["#c4165c", "#ff7aab"],
  accent: ["#1d5fb4", "#8dbcff"],
  danger: ["#b3261e", "#ff968c"],
};

export type Colour = keyof typeof PALETTE | `key-${string}`;

/** Hues step by the golden ratio, which keeps them apart, and avoid the frontier's orange and the route's pink. */
const keyColours = ALPHABET.map((key, at) => [
  `key-${key}`,
  ["0.52 0.13", "0.78 0.12"].map((shade) => `oklch(${shade} ${110 + ((40 + at * 136) % 220)})`),
]);
const COLOURS = [...Object.entries(PALETTE), ...keyColours] as [Colour, string[]][];

export const themeRules = [".frame", ".dark"]
  .map(
    (selector, theme) =>
      `${selector}{${COLOURS.map(([name, pair]) => `--${name}:var(--bfs-${name},${pair[theme]})`).join(";")}}`,
  )
  .join("");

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
