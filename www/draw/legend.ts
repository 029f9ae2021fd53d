import type { Key } from "../i18n/translate.js";
import { drawFrontier } from "./glyphs.js";
import { type Box, range } from "./grid.js";
import type { Pen } from "./pen.js";
import type { Colour } from "./theme.js";

export const LEGEND_HEIGHT = 28;
const SECOND_LINE = 17;

export interface Sample {
  word: Key;
  draw(pen: Pen, point: number[]): void;
}

export const lineSample = (word: Key, colour: Colour): Sample => ({
  word,
  draw: (pen, [x, y]) => pen.segment([x - 7, y], [x + 7, y], colour, 3),
});

/** What every search shows. The lines in view and a puzzle's own samples follow these. */
const SEARCH_SAMPLES: Sample[] = [
  {
    word: "seen",
    draw(pen, [x, y]) {
      for (const shade of range(4)) pen.rect([x - 8 + 4 * shade, y - 6, 4, 12], shade / 3);
    },
  },
  { word: "frontier", draw: (pen, point) => drawFrontier(pen, point, 5) },
];

/** Draws at the bottom of a box, on two lines if need be. Returns the height that it took. */
export function drawLegend(pen: Pen, [left, top, width, height]: Box, ownSamples: Sample[]): number {
  const samples = [...SEARCH_SAMPLES, ...ownSamples];
  const widths = samples.map(({ word }) => pen.measure(pen.t(word)) + 34);
  const wraps = widths.reduce((sum, next) => sum + next) - 12 > width;
  const extra = wraps ? SECOND_LINE : 0;
  let x = left;
  let y = top + height - 9 - extra;
  for (const [at, { word, draw }] of samples.entries()) {
    if (x + widths[at] - 12 > left + width) {
      x = left;
      y += SECOND_LINE;
    }
    draw(pen, [x + 8, y]);
    pen.text(pen.t(word), [x + 20, y], { colour: "muted" });
    x += widths[at];
  }
  return LEGEND_HEIGHT + extra;
}
