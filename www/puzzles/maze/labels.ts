// What the `labels` attribute puts on a map: distances, and arrows to parents.

import { DIGIT_WIDTH, depthSize, showsDepths, showsParents } from "../../draw/cell-labels.js";
import { mix } from "../../draw/geometry.js";
import { drawArrowhead } from "../../draw/glyphs.js";
import { type Cell, DIRECTIONS, isSameCell } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import type { SeenCell } from "../../engine/facts.js";
import { tintOf } from "../../state/scene.js";
import { denseMap, hasFrontier, signRoom } from "./cells.js";
import type { FloorMap, MazeView } from "./floor-map.js";
import { heldOn } from "./items.js";

/** The walker or a robot stands on each of the `occupied` cells. */
export function drawCellLabels(pen: Pen, map: FloorMap, view: MazeView, occupied: Cell[]): void {
  const { grid, keys, floor } = map;
  const { record, scene } = view;
  const [hasDepths, hasParents] = [showsDepths(grid, scene), showsParents(grid, scene)];
  if (!(hasDepths || hasParents) || (keys !== undefined && !floor) || map.presence < 1) return;
  const seen = record.questions
    .seenCells(denseMap(pen, grid, view).raster, floor?.id, scene.depth)
    .filter((cell) => grid.shows(cell));
  for (const { cameBy, isPickUp, ...cell } of hasParents ? seen : []) {
    // A parent on another floor is at the foot of the stairs, and not in the next cell.
    if (!cameBy || (isPickUp && keys !== undefined)) continue;
    const parent = { row: cell.row - DIRECTIONS[cameBy].down, col: cell.col - DIRECTIONS[cameBy].right };
    // The arrow is on the cell's border, which leaves the middle free for the distance.
    const [from, to] = [grid.centre(cell), grid.centre(parent)];
    const size = Math.min(9, grid.cellHeight * 0.26 + 1.5);
    const step = grid.pitch(parent.row === cell.row);
    drawArrowhead(pen, from, mix(from, to, 0.5 + size / 2 / step), size, "text");
  }
  for (const cell of hasDepths ? seen : []) drawDepth(pen, map, view, cell, occupied);
}

function drawDepth(pen: Pen, map: FloorMap, view: MazeView, cell: SeenCell, occupied: Cell[]): void {
  const { grid } = map;
  const { record, scene } = view;
  const sign = record.squareAt(cell);
  const isTaken =
    (sign !== "^" && occupied.some((other) => isSameCell(cell, other))) ||
    (/[a-z]/i.test(sign) && !heldOn(map, view).includes(sign.toLowerCase()));
  const isFrontier = cell.depth === scene.depth && hasFrontier(map, view);
  const text = String(cell.depth);
  const size = isTaken ? 10 : depthSize(grid, scene.depth);
  const width = text.length * size * DIGIT_WIDTH;
  // Where a sign has the middle, the distance gets a corner, if the cell has one to spare.
  if (isTaken && (grid.lean || signRoom(grid) < 18 + width)) return;
  const [left, top] = grid.square(cell);
  const [x, y] = isTaken ? [left + width / 2 + 2, top + 7] : grid.centre(cell);
  const coversEnd = ({ down, right }: typeof DIRECTIONS.U): boolean =>
    grid.covers([x + (right * width) / 2, y + down * size * 0.4]);
  if (!Object.values(DIRECTIONS).every(coversEnd)) return;
  if (!isTaken && !pen.claim([x - width / 2, y - size * 0.4, width, size * 0.8])) return;
  // A plate hides the route behind the label.
  const plate = isFrontier ? "frontier" : tintOf(view, cell.depth);
  pen.rect([x - width / 2 - 1, y - size / 2, width + 2, size], plate, 3);
  const colour = isFrontier ? pen.inkOn("frontier") : "text";
  pen.text(text, [x, y + 0.5], { size, align: "center", bold: isFrontier, colour });
}
