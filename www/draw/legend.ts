import type { Key } from "../i18n/translate.js";
import { type Box, type Point, range } from "./geometry.js";
import { drawExtra, drawFrontier, drawMissing } from "./glyphs.js";
import type { Pen } from "./pen.js";
import type { Colour } from "./theme.js";

export const LEGEND_HEIGHT = 28;
const LINE = 17;
const SYMBOL_WIDTH = 20;
const GAP = 12;

export interface LegendEntry {
  word: Key;
  draw(pen: Pen, point: Point): void;
}

/** A line in one colour, or in several one after another. */
export const lineEntry = (word: Key, colours: Colour[]): LegendEntry => ({
  word,
  draw(pen, [x, y]) {
    const length = 16 / colours.length;
    for (const [at, colour] of colours.entries()) pen.blocks([[x - 8 + at * length, y - 1.5, length, 3]], colour);
  },
});

export const dashedEntry = (word: Key, colour: Colour, width: number): LegendEntry => ({
  word,
  draw: (pen, [x, y]) => pen.segment([x - 7, y], [x + 8, y], colour, width, true),
});

/** What every search shows. */
export const SEARCH_ENTRIES: LegendEntry[] = [
  {
    word: "seen",
    draw(pen, [x, y]) {
      for (const shade of range(4)) pen.rect([x - 8 + 4 * shade, y - 6, 4, 12], shade / 3);
    },
  },
  { word: "frontier", draw: (pen, point) => drawFrontier(pen, point, 5) },
];

export const missingEntry = (word: Key): LegendEntry => ({ word, draw: (pen, point) => drawMissing(pen, point, 5.5) });
export const extraEntry = (word: Key): LegendEntry => ({ word, draw: (pen, point) => drawExtra(pen, point, 5.5) });

/** Where each entry stands relative to the legend's corner, and the height of them all. */
export function layOutLegend(pen: Pen, width: number, entries: LegendEntry[]): { points: Point[]; height: number } {
  let [x, y] = [0, 0];
  const points = entries.map(({ word }) => {
    const length = SYMBOL_WIDTH + pen.measure(pen.t(word));
    if (x > 0 && x + length > width) [x, y] = [0, y + LINE];
    const point = [x, y];
    x += length + GAP;
    return point;
  });
  return { points, height: entries.length ? LEGEND_HEIGHT + y : 0 };
}

/** Draws at the bottom of a box. Returns the height that it took. */
export function drawLegend(pen: Pen, [left, top, width, fullHeight]: Box, entries: LegendEntry[]): number {
  const { points, height } = layOutLegend(pen, width, entries);
  for (const [at, { word, draw }] of entries.entries()) {
    const [x, y] = [left + points[at][0], top + fullHeight - height + 19 + points[at][1]];
    draw(pen, [x + 8, y]);
    pen.text(pen.t(word), [x + SYMBOL_WIDTH, y], { colour: "muted" });
  }
  return height;
}
