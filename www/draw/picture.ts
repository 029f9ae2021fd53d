// The whole picture: one search or two side by side, each laid out in parts, and the legend.
import { type Box, clamp } from "./grid.js";
import { drawLegend, LEGEND_HEIGHT, type Sample } from "./legend.js";
import type { Pen } from "./pen.js";

/** From this width on, things stand side by side. */
const WIDE = 560;
const GAP = 20;
const TITLE = 28;
/** A part that is taller than this is a map: it gets a legend, and a column of its own. */
const MAP_HEIGHT = 200;

/** One search in a picture. */
export interface Shot {
  title?: string;
  /** Draws the part that has this place in the picture's `heights`. */
  draw(pen: Pen, box: Box, part: number): void;
}

export interface Picture {
  /** The height that each part wants. */
  heights: number[];
  /** Nothing for the bare puzzle, which has no legend. */
  legend?: Sample[];
  shots: Shot[];
}

/** The height that a picture wants in a wide and in a narrow frame. It does not depend on the input. */
export function pictureHeights(heights: number[], bare: boolean, shots: number): { wide: number; narrow: number } {
  if (!heights.length) return { wide: 0, narrow: 0 };
  const stacked = heights.reduce((sum, height) => sum + height + GAP, 0);
  const narrow = bare ? Math.min(stacked, 420) : stacked + LEGEND_HEIGHT;
  const wide = shots > 1 ? Math.min(640, narrow) : Math.min(bare ? 340 : 480, stacked + LEGEND_HEIGHT);
  return { wide, narrow: narrow * shots };
}

/** Equal boxes, side by side where there is room, and else one under another. */
export function layOutShots([x, y, width, height]: Box, count: number): Box[] {
  return Array.from({ length: count }, (_, at): Box => {
    const pitch = ((width < WIDE ? height : width) + GAP) / count;
    return width < WIDE ? [x, y + at * pitch, width, pitch - GAP] : [x + at * pitch, y, pitch - GAP, height];
  });
}

/** Stacks the parts. Where there is room, a map that comes last stands to the right of the others. */
export function layOutParts([x, y, width, height]: Box, heights: number[]): Box[] {
  if (width >= WIDE && heights.length > 1 && heights[heights.length - 1] > MAP_HEIGHT) {
    const left = Math.min(340, width * 0.4);
    const map: Box = [x + left + 2 * GAP, y, width - left - 2 * GAP, height];
    return [...layOutParts([x, y, left, height], heights.slice(0, -1)), map];
  }
  const scale = (height - GAP * (heights.length - 1)) / heights.reduce((sum, wanted) => sum + wanted, 0);
  let top = y;
  return heights.map((wanted) => {
    const box: Box = [x, top, width, wanted * scale];
    top += wanted * scale + GAP;
    return box;
  });
}

export function drawPicture(pen: Pen, box: Box, { heights, legend, shots }: Picture): void {
  const [x, y, width, height] = box;
  const legendHeight = legend && heights.some((wanted) => wanted > MAP_HEIGHT) ? drawLegend(pen, box, legend) : 0;
  const shotBoxes = layOutShots([x, y, width, height - legendHeight], shots.length);
  for (const [at, { title, draw }] of shots.entries()) {
    const rest = title ? drawTitle(pen, shotBoxes[at], title, at > 0) : shotBoxes[at];
    for (const [part, partBox] of layOutParts(rest, heights).entries()) draw(pen, partBox, part);
  }
}

/** Returns the room that is left under it. */
function drawTitle(pen: Pen, [x, y, width, height]: Box, title: string, isWrong: boolean): Box {
  const colour = isWrong ? "danger" : "text";
  // Its end has the numbers to compare, so it shrinks before it is cut.
  const size = clamp(Math.floor((13 * width) / pen.measure(title, { size: 13, bold: true })), 10, 13);
  pen.text(title, [x, y + 9], { size, bold: true, colour, room: width });
  pen.blocks([[x, y + 20, width, 1]], colour);
  return [x, y + TITLE, width, height - TITLE];
}
