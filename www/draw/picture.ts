// The whole picture: one search or two side by side, each laid out in parts, and the legend.
import type { Key } from "../i18n/translate.js";
import type { Model } from "../puzzles/model.js";
import { VIEWS, type View } from "../puzzles/views.js";
import { type Box, range } from "./grid.js";
import type { Pen } from "./pen.js";
import type { Scene } from "./scene.js";

const WIDE = 560;
const GAP = 20;
const LEGEND = 28;

export interface Shot {
  model: Model;
  scene: Scene;
  title?: string;
}

const shownParts = (view: View, shows: Scene["shows"]): [string, number][] =>
  Object.entries(view.parts).filter(([name]) => shows(name));

/** The height that a picture wants in a wide and in a narrow frame. It does not depend on the input. */
export function pictureHeights(view: View, shows: Scene["shows"], bare: boolean, shots: number): number[] {
  const parts = shownParts(view, shows);
  const stacked = parts.reduce((sum, [, height]) => sum + height + GAP, 0);
  if (!parts.length) return [0, 0];
  const wide = Math.min(bare ? 340 : 480, stacked + LEGEND);
  const narrow = bare ? Math.min(stacked, 420) : stacked + LEGEND;
  return [shots > 1 ? Math.min(640, narrow) : wide, narrow * shots];
}

export function drawPicture(pen: Pen, [x, y, width, fullHeight]: Box, shots: Shot[]): void {
  const view = VIEWS[shots[0].model.puzzle];
  const { bare, shows } = shots[0].scene;
  const hasLegend = !bare && shownParts(view, shows).some(([, height]) => height > 200);
  const height = fullHeight - (hasLegend ? drawLegend(pen, [x, y + fullHeight, width], view.legend) : 0);
  shots.forEach(({ model, scene, title }, at) => {
    const share = (length: number): number => (length + GAP) / shots.length;
    const box: Box =
      width < WIDE
        ? [x, y + at * share(height), width, share(height) - GAP]
        : [x + at * share(width), y, share(width) - GAP, height];
    if (title) {
      const colour = at ? "danger" : "text";
      pen.text(title, [box[0], box[1] + 9], { size: 13, bold: true, colour, room: box[2] });
      pen.blocks([[box[0], box[1] + 20, box[2], 1]], colour);
      box[1] += 28;
      box[3] -= 28;
    }
    for (const [part, partBox] of layOut(box, shownParts(view, shows)))
      view.draw(pen, partBox, model as never, scene, part);
  });
}

/** Stacks the parts. Where there is room, the last stands to the right of the others. */
function layOut([x, y, width, height]: Box, parts: [string, number][]): [string, Box][] {
  const [last, lastHeight] = parts.at(-1) ?? ["", 0];
  if (width >= WIDE && parts.length > 1 && lastHeight > 200) {
    const left = Math.min(340, width * 0.4);
    return [
      ...layOut([x, y, left, height], parts.slice(0, -1)),
      [last, [x + left + 2 * GAP, y, width - left - 2 * GAP, height]],
    ];
  }
  const scale = (height - GAP * (parts.length - 1)) / parts.reduce((sum, [, wanted]) => sum + wanted, 0);
  let top = y;
  return parts.map(([name, wanted]) => {
    const box: Box = [x, top, width, wanted * scale];
    top += box[3] + GAP;
    return [name, box];
  });
}

export function drawKey(pen: Pen, [x, y]: number[], radius: number, letter: string): void {
  const key = letter.toLowerCase();
  // A key is round and a door is square, so that neither needs its colour.
  pen.rect([x - radius, y - radius, 2 * radius, 2 * radius], `key-${key}`, key === letter ? radius : radius / 5);
  if (radius >= 4)
    pen.text(letter, [x, y + radius / 14], { size: radius * 1.45, bold: true, align: "center", colour: "background" });
}

export function drawCross(pen: Pen, [x, y]: number[], radius: number): void {
  for (const sign of [-1, 1])
    pen.line(
      [
        [x - radius, y - sign * radius],
        [x + radius, y + sign * radius],
      ],
      "text",
      Math.max(1.4, radius / 3),
    );
}

export function drawFrontier(pen: Pen, point: number[], radius: number): void {
  pen.dot(point, radius, "frontier", pen.inkOn("frontier"), Math.min(1.25, radius / 3));
}

export function drawArrival(pen: Pen, [x, y]: number[], radius: number): void {
  pen.line(
    [
      [x, y - radius],
      [x + radius, y],
      [x, y + radius],
      [x - radius, y],
      [x, y - radius],
    ],
    "key-a",
    2,
  );
}

const SAMPLES = {
  seen: (pen, [x, y]) => range(4).map((shade) => pen.rect([x - 8 + 4 * shade, y - 6, 4, 12], shade / 3)),
  frontier: (pen, point) => drawFrontier(pen, point, 5),
  route: (pen, [x, y]) =>
    pen.line(
      [
        [x - 7, y],
        [x + 7, y],
      ],
      "route",
      3,
    ),
  key: (pen, point) => drawKey(pen, point, 7, "a"),
  door: (pen, point) => drawKey(pen, point, 7, "A"),
  arrival: (pen, point) => drawArrival(pen, point, 6),
  dead: (pen, point) => drawCross(pen, point, 4),
  target: (pen, point) => pen.dot(point, 6, undefined, "key-a", 2),
} satisfies { [key in Key]?: (pen: Pen, point: number[]) => unknown };

export type Sample = keyof typeof SAMPLES;

/** Draws upward from the bottom edge, on two lines if need be. Returns the height it took. */
function drawLegend(pen: Pen, [left, bottom, width]: number[], samples: Sample[]): number {
  const widths = samples.map((sample) => pen.measure(pen.t(sample)) + 34);
  const wraps = widths.reduce((sum, next) => sum + next) - 12 > width;
  let [x, y] = [left, bottom - (wraps ? 26 : 9)];
  samples.forEach((sample, at) => {
    if (x + widths[at] - 12 > left + width) [x, y] = [left, y + 17];
    SAMPLES[sample](pen, [x + 8, y]);
    pen.text(pen.t(sample), [x + 20, y], { colour: "muted" });
    x += widths[at];
  });
  return LEGEND + (wraps ? 17 : 0);
}
