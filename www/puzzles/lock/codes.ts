// Paints the map of all codes.
import { drawCross, drawEnqueued, drawFrontier } from "../../draw/glyphs.js";
import { type Box, clamp, type Grid, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { trailColour } from "../../state/scene.js";
import { cellOf, codeAt, layOutCodes } from "./map.js";
import { codeInView, type LockRecord, type LockScene } from "./record.js";

/** Past these, single signs would bury the map, and its colours speak alone. */
const MOST_DOTS = 40;
const MOST_CROSSES = 1500;
const AXIS_LETTERING = { size: 10, mono: true, colour: "muted" } as const;

/** The map that is being drawn. */
interface Sheet {
  pen: Pen;
  grid: Grid;
  record: LockRecord;
  scene: LockScene;
  /** The layer in view. The bare lock has none. */
  depth?: number;
  /** Whether each cell has room for its code. */
  isLabelled: boolean;
}

const centreOf = (grid: Grid, code: number | string): number[] => grid.centre(cellOf(grid.cols, Number(code)));

/** The first few of these codes that are in view. There can be a million. */
function inView(grid: Grid, codes: Uint32Array, most = Infinity): number[] {
  const [first, last] = grid.corners;
  const [lowest, highest] = [codeAt(grid.cols, first), codeAt(grid.cols, last)];
  const shown: number[] = [];
  for (let at = 0; at < codes.length && shown.length < most; at++) {
    if (codes[at] < lowest || codes[at] > highest) continue;
    const { col } = cellOf(grid.cols, codes[at]);
    if (col >= first.col && col <= last.col) shown.push(codes[at]);
  }
  return shown;
}

export function drawCodes(pen: Pen, box: Box, record: LockRecord, scene: LockScene): void {
  const { grid, rowLabels, colLabels } = layOutCodes(box, record.wheels, pen.ratio, scene.camera);
  const depth = scene.bare ? undefined : scene.depth;
  const sheet = { pen, grid, record, scene, depth, isLabelled: grid.cellWidth > record.wheels * 7 + 6 };

  drawGround(sheet);
  for (const { text, point } of colLabels) pen.text(text, point, { ...AXIS_LETTERING, align: "center" });
  for (const { text, point } of rowLabels) pen.text(text, point, { ...AXIS_LETTERING, align: "right" });
  const [x, y, width, height] = grid.box;
  pen.within(1, [x - 7, y - 7, width + 14, height + 14], () => {
    drawQueue(sheet);
    drawDeadEnds(sheet);
    drawRoute(sheet);
    if (sheet.isLabelled) drawLabels(sheet);
    drawMarks(sheet);
  });
  pen.hit(grid.box, (pointerX, pointerY) => {
    const cell = grid.cellAt(pointerX, pointerY);
    return { cell, select: scene.bare ? undefined : record.code(codeAt(grid.cols, cell)) };
  });
  pen.zoomables.push(grid);
}

function drawGround({ pen, grid, record, depth }: Sheet): void {
  const dead = pen.pixel(grid.cellWidth < 4 ? "text" : "line");
  pen.within(1, grid.box, () => pen.cells(grid, dead, (raster) => record.image(raster, depth)));
  pen.rect(grid.box, undefined, 1, "wall");
  if (grid.cols === 10) return;
  // A faint line wherever the first wheel of either half changes.
  const [x, y, width, height] = grid.box;
  const lines = range(9, 1).flatMap((digit): Box[] => [
    [grid.left + digit * ((grid.cols * grid.cellWidth) / 10), y, 0.5, height],
    [x, grid.top + digit * ((grid.rows * grid.cellHeight) / 10), width, 0.5],
  ]);
  pen.within(0.5, grid.box, () => pen.blocks(lines, "line"));
}

/** The frontier, and what has joined the queue behind it. */
function drawQueue({ pen, grid, record, scene, depth, isLabelled }: Sheet): void {
  if (depth === undefined) return;
  const size = grid.cellWidth;
  const radius = isLabelled ? size * 0.4 : clamp(size * 0.3, 2.8, 7);
  const drawRange = (from: number, to: number, drawSign: typeof drawFrontier): void => {
    if (to - from >= MOST_DOTS && size < 8) return;
    for (const code of inView(grid, record.codes(from, to))) drawSign(pen, centreOf(grid, code), radius);
  };
  drawRange(record.start(depth), record.start(depth + 1), drawFrontier);
  if (scene.tail) drawRange(record.start(depth + 1), scene.tail, drawEnqueued);
}

function drawDeadEnds({ pen, grid, record }: Sheet): void {
  const deadEnds = inView(grid, record.setting.deadEnds, MOST_CROSSES);
  if (deadEnds.length >= MOST_CROSSES) return;
  const radius = clamp(grid.cellWidth * 0.3, deadEnds.length > 60 ? 1.2 : 2.2, 14);
  for (const code of deadEnds) drawCross(pen, centreOf(grid, code), radius);
}

function drawRoute({ pen, grid, scene }: Sheet): void {
  const { trail, at } = scene;
  const colour = trailColour(scene);
  const points = trail?.spots.slice(0, at + 1).map(({ code }) => centreOf(grid, code)) ?? [];
  for (let step = 1; step < points.length; step++) {
    const [from, to] = [points[step - 1], points[step]];
    // A turn that lands far away on the map is dotted, since it passes none of the codes between.
    const isLeap = Math.hypot(to[0] - from[0], to[1] - from[1]) > 1.5 * grid.cellHeight;
    pen.segment(from, to, colour, 1.75, isLeap);
  }
  for (const point of points) pen.dot(point, 2.5, colour);
}

function drawLabels({ pen, grid, record, depth }: Sheet): void {
  const [first, last] = grid.corners;
  for (let row = first.row; row <= last.row; row++) {
    for (let col = first.col; col <= last.col; col++) {
      const code = codeAt(grid.cols, { row, col });
      const shade = record.shade(code, depth);
      if (shade === "blocked") continue;
      const colour = shade === "frontier" ? pen.inkOn("frontier") : "text";
      pen.text(record.code(code), grid.centre({ row, col }), { size: 11, mono: true, align: "center", colour });
    }
  }
}

/** The target, the code on the wheels, and the keyboard's cursor. */
function drawMarks({ pen, grid, record, scene }: Sheet): void {
  pen.dot(centreOf(grid, record.setting.target), Math.max(6.5, grid.cellWidth * 0.46), undefined, "key-a", 2.5);
  pen.rect(grid.square(cellOf(grid.cols, Number(codeInView(record, scene))), 9), undefined, 2, trailColour(scene), 2);
  if (scene.cursor && !scene.trail) pen.rect(grid.square(scene.cursor, 11), undefined, 2, "accent", 2.5);
}
