// How a map of one or two wheels wraps round: beside each edge stands a faint copy of the far one.
import { showsDepths } from "../../draw/cell-labels.js";
import { grown, range } from "../../draw/geometry.js";
import { drawCross } from "../../draw/glyphs.js";
import type { Cell, Grid } from "../../draw/grid.js";
import type { LegendEntry } from "../../draw/legend.js";
import type { Pen } from "../../draw/pen.js";
import { tintOf } from "../../state/scene.js";
import { codeSize, LEAST_CODE_SIZE, WRAP_GAP } from "./map.js";
import type { LockView } from "./record.js";

export const FAR_EDGE: LegendEntry = {
  word: "farEdge",
  draw: (pen, [x, y]) => pen.rect([x - 6, y - 6, 12, 12], undefined, 3, "line"),
};

/** Where the copy of a cell on an edge stands, beyond the far edge. */
export function copyOf({ rows, cols }: Grid, { row, col }: Cell, isAcross: boolean): Cell {
  const beyond = (place: number, count: number): number => (place ? -1 - WRAP_GAP : count + WRAP_GAP);
  return isAcross ? { row, col: beyond(col, cols) } : { row: beyond(row, rows), col };
}

export function drawFarEdges(pen: Pen, grid: Grid, view: LockView): void {
  const { record, scene } = view;
  const { rows, cols } = grid;
  const size = codeSize(grid.cellWidth, record.wheels) * 0.8;
  // Beside distances, a code would be read as one.
  const labelOf = (code: number): string => {
    if (!showsDepths(grid, scene)) return record.code(code);
    const shade = record.questions.shade(code, scene.depth);
    if (shade.kind === "seen") return String(shade.depth);
    return shade.kind === "frontier" ? String(scene.depth) : "";
  };
  const drawCopy = (cell: Cell, isAcross: boolean): void => {
    const code = record.map.codeAt(cell);
    const shade = record.questions.shade(code, scene.bare || scene.hidesSearch ? undefined : scene.depth);
    const copy = copyOf(grid, cell, isAcross);
    const fill = shade.kind === "seen" ? tintOf(view, shade.depth) : shade.kind === "frontier" ? "frontier" : undefined;
    pen.faded(0.42, () => {
      pen.rect(grown(grid.square(copy), -1.5), fill, 4, "line");
      if (shade.kind === "blocked") drawCross(pen, grid.centre(copy), grid.cellWidth * 0.2);
    });
    if (shade.kind !== "blocked" && size >= LEAST_CODE_SIZE)
      pen.text(labelOf(code), grid.centre(copy), {
        size,
        mono: true,
        align: "center",
        colour: fill === undefined ? "muted" : "text",
      });
  };
  for (const row of range(rows)) for (const col of [0, cols - 1]) drawCopy({ row, col }, true);
  for (const col of rows > 1 ? range(cols) : []) for (const row of [0, rows - 1]) drawCopy({ row, col }, false);
}
