// What stands in a node: a state's name, or its board.

import { type Box, boxAround, clamp, type Size } from "../../draw/geometry.js";
import type { Pen } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import { keepStartAndEnd } from "../../i18n/abridge.js";
import type { Face } from "./model.js";

const [TYPE_SIZE, CHARACTER_WIDTH, LINE_HEIGHT] = [12, 7.3, 14];
const [LINE_LENGTH, LONGEST_LINE, MOST_LINES] = [16, 20, 4];
const PIECE = /.{1,18}/gu;
const [LARGEST_TILE, LARGEST_BOARD, BOARD_MARGIN] = [14, 66, 3];
/** A smaller tile has no letter. */
const LEAST_LETTERED = 8;

/** A long name is broken after a comma or a word if it can be, but not after a field's name. Only then is it cut. */
function faceOfName(name: string): Face {
  const words = keepStartAndEnd(name, 60, 60).split(/(?<=[,;]|[^\s:] )(?! )/);
  const lines: string[] = [];
  for (const piece of words.flatMap((word) => (word.length > LONGEST_LINE ? (word.match(PIECE) ?? []) : word))) {
    const fits = lines.length > 0 && (lines[lines.length - 1] + piece).trimEnd().length <= LINE_LENGTH;
    if (fits || lines.length === MOST_LINES) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return { lines: lines.map((line) => keepStartAndEnd(line.trimEnd(), LONGEST_LINE / 2, LONGEST_LINE / 2)) };
}

/** A state shows its board if it has one. */
export const faceOf = (name: string, rows?: readonly string[]): Face =>
  rows ? { lines: rows, isBoard: true } : faceOfName(name);

/** In characters of a fixed-width font, in which East Asian signs and emoji take two. */
export const lengthOf = (text: string): number => text.replace(/[\u2e80-\u{10ffff}]/gu, "..").length;

const columnsOf = (rows: readonly string[]): number => rows.reduce((most, row) => Math.max(most, [...row].length), 1);

export function sizeOfFace({ lines, isBoard }: Face): Size {
  if (!isBoard)
    return {
      width: 12 + CHARACTER_WIDTH * Math.max(2, ...lines.map(lengthOf)),
      height: 7 + LINE_HEIGHT * lines.length,
    };
  const cols = columnsOf(lines);
  const tile = Math.min(LARGEST_TILE, LARGEST_BOARD / lines.length, (2 * LARGEST_BOARD) / cols);
  return { width: 2 * BOARD_MARGIN + tile * cols, height: 2 * BOARD_MARGIN + tile * Math.max(1, lines.length) };
}

/** `scale` is the node's size over its usual one. */
export function drawFace(pen: Pen, box: Box, face: Face, scale: number, ink: Colour, bold: boolean): void {
  const [x, y, width, height] = box;
  const { lines } = face;
  if (face.isBoard) {
    drawBoard(pen, box, lines, scale, ink === "muted");
    return;
  }
  const style = { size: TYPE_SIZE * scale, mono: true, align: "center", colour: ink, bold, room: width - 4 } as const;
  const pitch = Math.min(LINE_HEIGHT * scale, height / lines.length);
  for (const [at, line] of lines.entries())
    pen.text(line, [x + width / 2, y + height / 2 + 0.5 + (at - (lines.length - 1) / 2) * pitch], style);
}

/** A blank has no tile, a dot an empty one, and `#` a wall. */
function drawBoard(
  pen: Pen,
  [x, y, width, height]: Box,
  rows: readonly string[],
  scale: number,
  isFaint: boolean,
): void {
  const [cols, margin] = [columnsOf(rows), 2 * BOARD_MARGIN * scale];
  const tile = Math.min((width - margin) / cols, (height - margin) / rows.length);
  const side = tile - clamp(tile / 12, 0, 2);
  const colour = isFaint ? "muted" : "text";
  for (const [row, signs] of rows.entries()) {
    for (const [col, sign] of [...signs].entries()) {
      if (sign === " ") continue;
      const point = [
        x + width / 2 + (col - (cols - 1) / 2) * tile,
        y + height / 2 + (row - (rows.length - 1) / 2) * tile,
      ];
      const [wall, ground] = isFaint ? (["line", "panel"] as const) : (["wall", "open"] as const);
      pen.blocks([boxAround(point, side)], sign === "#" ? wall : ground);
      if (sign === "#" || sign === ".") continue;
      if (tile < LEAST_LETTERED) pen.blocks([boxAround(point, side / 2)], colour);
      else pen.text(sign, [point[0], point[1] + tile / 20], { size: tile * 0.8, mono: true, align: "center", colour });
    }
  }
}
