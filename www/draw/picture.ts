// The whole picture: one search or two side by side, each laid out in parts, and the legend.
import { type Box, sum } from "./geometry.js";
import { drawLegend, LEGEND_HEIGHT, type LegendEntry, layOutLegend } from "./legend.js";
import type { Pen } from "./pen.js";
import { fitOf, GAP, layOutPanes, layOutParts, type PartSize, WIDE } from "./picture-layout.js";

const TITLE = 28;
const LEAST_FIT = 0.75;
const MAP_HEIGHT = 480;
const BARE_MAP_HEIGHT = 340;

/** One search in a picture. */
export interface Pane {
  title?: { name: string; outcome: string; isWrong: boolean };
  /** Draws the part that has this index in the picture's `parts`. */
  draw(pen: Pen, box: Box, part: number): void;
}

export interface Picture {
  parts: PartSize[];
  /** The parts that are left out when showing all would make them too small to read. */
  optional: PartSize[];
  legend: LegendEntry[];
  panes: Pane[];
  /** The height that the content of a lone part takes at a width, if that depends on the input. */
  contentHeight?(width: number): number;
}

/** The height that a picture wants in a wide and in a narrow frame. It does not depend on the input. */
export function pictureHeights(parts: PartSize[], bare: boolean, panes: number): { wide: number; narrow: number } {
  if (!parts.length) return { wide: 0, narrow: 0 };
  const heights = parts.map(({ height }) => height);
  const extra = GAP + (bare ? 0 : LEGEND_HEIGHT) + (panes > 1 ? TITLE : 0);
  const stacked = sum(heights) + GAP * (parts.length - 1) + extra;
  const hasMap = parts.some(({ isMap }) => isMap);
  const alone = hasMap ? (bare ? BARE_MAP_HEIGHT : MAP_HEIGHT) : Math.max(...heights) + extra;
  const beside = Math.min(640, Math.max(alone, stacked));
  return { wide: panes > 1 ? beside : alone, narrow: bare ? Math.min(stacked, 420) : stacked * panes };
}

/** The height under the `fit` attribute, if the picture's content decides it. */
export function fittedHeight(pen: Pen, width: number, { legend, panes, contentHeight }: Picture): number | undefined {
  if (!contentHeight) return;
  const across = width < WIDE ? 1 : panes.length;
  const pane = contentHeight((width + GAP) / across - GAP) + (panes.length > 1 ? TITLE : 0);
  const down = panes.length / across;
  // Two searches stay one under the other only while the picture is taller than wide.
  const least = down > 1 ? width + 1 : 0;
  return Math.ceil(Math.max(least, (pane + GAP) * down - GAP) + layOutLegend(pen, width, legend).height);
}

export function drawPicture(pen: Pen, box: Box, { parts, optional, legend, panes }: Picture): void {
  const [x, y, width, height] = box;
  const legendHeight = drawLegend(pen, box, legend);
  const paneBoxes = layOutPanes([x, y, width, height - legendHeight], panes.length);
  for (const [at, { title, draw }] of panes.entries()) {
    const [left, top, , paneHeight] = paneBoxes[at];
    if (left > x) pen.blocks([[left - GAP / 2, top, 1, paneHeight]], "line");
    const rest = title ? drawTitle(pen, paneBoxes[at], title) : paneBoxes[at];
    const isCramped = fitOf(layOutParts(rest, parts), parts) < LEAST_FIT;
    const drawn = parts.filter((part) => !(isCramped && optional.includes(part)));
    for (const [place, partBox] of layOutParts(rest, drawn).entries()) draw(pen, partBox, parts.indexOf(drawn[place]));
  }
}

/** Returns the room that is left under the title. */
function drawTitle(pen: Pen, box: Box, { name, outcome, isWrong }: NonNullable<Pane["title"]>): Box {
  const [x, y, width, height] = box;
  const style = { size: 13, bold: true, colour: isWrong ? "danger" : "text", room: width } as const;
  const line = `${name}: ${outcome}`;
  // The title ends with the numbers to compare, so it wraps rather than being cut.
  if (pen.measure(line, { ...style, size: 10 }) <= width) {
    pen.text(line, [x, y + 9], style);
  } else {
    pen.text(`${name}:`, [x, y + 3], { ...style, size: 10 });
    pen.text(outcome, [x, y + 14], { ...style, size: 10 });
  }
  pen.blocks([[x, y + 21, width, 1]], style.colour);
  return [x, y + TITLE, width, height - TITLE];
}
