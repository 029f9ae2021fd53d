// Paints the map of all codes, and beside it the block of the code in view.
import { depthSize, showsDepths } from "../../draw/cell-labels.js";
import { DenseMap } from "../../draw/dense-map.js";
import { type Box, boxAround, clamp, distance, grown, mix, type Point } from "../../draw/geometry.js";
import { drawArrowhead, drawCross, drawEnqueued, drawFrontier } from "../../draw/glyphs.js";
import type { Grid } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { faultsIn, lastLayerIn, referenceIn, trailColour } from "../../state/scene.js";
import { BLOCK, blockOf, codeSize, LEAST_CODE_SIZE, layOutCodes, loupeOn } from "./map.js";
import { codeInView, type LockView } from "./record.js";
import { copyOf, drawFarEdges } from "./wrap.js";

/** With more frontier dots or crosses than these, only the cells' colours show them. */
const MOST_SPECKS = 3000;
const MOST_CROSSES = 1500;
/** Of a longer trail, such as a stack's, only the end is drawn, since it would cover the map. */
const TRAIL_STEPS = 200;
const AXIS_STYLE = { size: 10, mono: true, colour: "muted" } as const;

/** What the functions that paint one map share. */
interface MapPainting extends LockView {
  pen: Pen;
  grid: Grid;
  /** The layer whose paint is in view. The bare lock has none. */
  depth?: number;
  /** Whether each cell has its code or its distance. */
  isLabelled: boolean;
  hasFarEdges: boolean;
}

const centreOf = ({ grid, record }: MapPainting, code: number | string): Point => grid.centre(record.map.cellOf(code));

/** The first few of these codes that are in view. There can be a million. */
function inView({ grid, record: { map } }: MapPainting, codes: Uint32Array, most = Infinity): number[] {
  const rows = new Set(grid.rowsInView.map((row) => map.down.numberAt(row)));
  const cols = new Set(grid.colsInView.map((col) => map.across.numberAt(col)));
  const shown: number[] = [];
  for (let at = 0; at < codes.length && shown.length < most; at++) {
    if (rows.has(Math.floor(codes[at] / map.cols)) && cols.has(codes[at] % map.cols)) shown.push(codes[at]);
  }
  return shown;
}

export function drawCodes(pen: Pen, box: Box, view: LockView): void {
  const { record, scene } = view;
  const { grid, rowLabels, colLabels, loupe } = layOutCodes(box, record.map, pen.ratio, scene.camera);
  const hasFarEdges = record.map.showsWrap && scene.camera.zoom === 1;
  if (hasFarEdges) drawFarEdges(pen, grid, view);
  drawMap(pen, grid, view, hasFarEdges);
  pen.zoomables.push(grid);
  if (scene.labels.includes("depths") && !scene.bare && !loupe && !showsDepths(grid, scene))
    pen.pill(pen.t("zoomForLabels"), [grid.box[0] + grid.box[2] / 2, grid.box[1] + 12], "panel");
  for (const { text, point } of colLabels) pen.text(text, point, { ...AXIS_STYLE, align: "center" });
  for (const { text, point } of rowLabels) pen.text(text, point, { ...AXIS_STYLE, align: "right" });
  if (scene.trail && scene.at > TRAIL_STEPS) {
    const [x, y, width, height] = grid.box;
    pen.pill(pen.t("lastSteps", TRAIL_STEPS, scene.at), [x + width / 2, y + height - 12], trailColour(scene), 10);
  }
  if (loupe) drawLoupe(pen, loupe, grid, view);
}

function drawLoupe(pen: Pen, room: Box, whole: Grid, view: LockView): void {
  const { record, scene } = view;
  const { map } = record;
  // The loupe follows the route and the selection. Following the pointer would move the code from under it.
  const followed = scene.anchor?.spots[scene.anchorAt ?? 0].code ?? codeInView(record, scene);
  const block = blockOf(scene.cursor && !scene.trail ? scene.cursor : map.cellOf(followed));
  const [x, y] = whole.square(block);
  const outline = grown([x, y, BLOCK * whole.cellWidth, BLOCK * whole.cellHeight], 0.5);
  pen.nearMap(whole, 2, () => pen.rect(outline, undefined, 2, "text", 1.25));
  drawMap(pen, loupeOn(room, map, block), view);
  pen.rect(grown(room, 0.5), undefined, 2, "text", 1.25);
  const pattern = map.down.patternAt(block.row, BLOCK) + map.across.patternAt(block.col, BLOCK);
  const style = { colour: "muted", align: "center", room: room[2] } as const;
  pen.text(pen.t("block", pattern), [room[0] + room[2] / 2, room[1] - 10], style);
}

function drawMap(pen: Pen, grid: Grid, view: LockView, hasFarEdges = false): void {
  const { record, scene } = view;
  const { map } = record;
  const depth = scene.bare || scene.hidesSearch ? undefined : scene.depth;
  const isLabelled = codeSize(grid.cellWidth, record.wheels) >= LEAST_CODE_SIZE || showsDepths(grid, scene);
  const painting = { ...view, pen, grid, depth, isLabelled, hasFarEdges };
  const dense = new DenseMap(pen, grid, {
    rowNumber: (row) => map.down.numberAt(row) * map.cols,
    colNumber: (col) => map.across.numberAt(col),
    blocked: pen.pixel(grid.cellWidth < 8 ? "text" : "line"),
    unseen: pen.pixel("panel"),
    lastLayer: lastLayerIn(view),
    hidesSearch: scene.hidesSearch,
  });
  if (depth === undefined) dense.draw(record.questions.image(dense.raster));
  else dense.drawLayer(depth, scene.motion.layer, (raster, layer) => record.questions.image(raster, layer));
  drawGaps(painting);

  pen.nearMap(grid, hasFarEdges ? grid.cellWidth : isLabelled ? 1 : 7, () => {
    drawQueue(painting);
    drawDeadEnds(painting);
    drawRoute(painting);
    if (isLabelled) drawLabels(painting);
    const reference = referenceIn(view);
    if (reference) dense.drawDifferences(record.differences(reference, dense.raster, scene.depth), isLabelled);
    const codes = faultsIn(view).filter(({ state }) => state.place.length === record.wheels);
    const marks = codes.map(({ state, isMissing }) => ({ square: Number(state.place), isMissing }));
    dense.drawFaults(marks, isLabelled);
    drawRings(painting);
  });
  for (const { name, spot } of scene.marked) pen.markCell(name, grid, map.cellOf(spot.code));
  pen.hitCells(grid, (cell) => ({ select: scene.bare ? undefined : record.code(map.codeAt(cell)) }));
}

/** The gaps between cells, between blocks, and between blocks of blocks, where there is room for each. */
function drawGaps({ pen, grid }: MapPainting): void {
  const [x, y, width, height] = grid.box;
  const gapAt = (place: number, cell: number): number => {
    const stretch = [100, BLOCK, 1].find((size) => place % size === 0) ?? 1;
    if (stretch === 1) return cell >= 8 ? 1 : 0;
    return stretch * cell >= 16 ? clamp(cell * 0.3, 1, 3) * (stretch > BLOCK && cell > 1.6 ? 2 : 1) : 0;
  };
  const upright = grid.colsInView.slice(1).map((col): Box => {
    const gap = gapAt(col, grid.cellWidth);
    return [grid.left + col * grid.cellWidth - gap / 2, y, gap, height];
  });
  const level = grid.rowsInView.slice(1).map((row): Box => {
    const gap = gapAt(row, grid.cellHeight);
    return [x, grid.top + row * grid.cellHeight - gap / 2, width, gap];
  });
  const gaps = [...upright, ...level].filter(([, , across, down]) => across && down);
  pen.blocks(gaps, "background");
}

const isLeap = ({ grid }: MapPainting, from: Point, to: Point): boolean => distance(from, to) > 1.5 * grid.cellHeight;

/** The frontier, and what has joined the queue behind it. */
function drawQueue(painting: MapPainting): void {
  const { pen, grid, record, scene, depth, isLabelled } = painting;
  if (depth === undefined) return;
  const size = grid.cellWidth;
  const radius = clamp(size * 0.28, 2.6, 7);
  const between = (from: number, to: number): number[] =>
    size < 8 && to - from > MOST_SPECKS ? [] : [...new Set(inView(painting, record.run.packed(from, to)))];
  const squareOf = (code: number, least = 0): Box => grid.square(record.map.cellOf(code), least);
  const strides = scene.motion.layer < 1 && size >= 8 ? record.strides(depth) : [];

  for (const stride of strides) {
    const [from, to] = [centreOf(painting, stride.from.code), centreOf(painting, stride.to.code)];
    if (!isLeap(painting, from, to)) drawFrontier(pen, mix(from, to, scene.motion.layer), radius);
  }
  const frontier = strides.length ? [] : between(record.start(depth), record.start(depth + 1));
  for (const code of size >= 8 ? frontier : []) {
    if (isLabelled) pen.rect(grown(squareOf(code), -2), undefined, 5, pen.inkOn("frontier"));
    else drawFrontier(pen, centreOf(painting, code), radius);
  }
  // The map's image skips cells of less than a pixel, and would lose a thin frontier.
  const speck = frontier.length < 200 ? 3 : 1.5;
  const specks = size < speck ? frontier.map((code) => squareOf(code, speck)) : [];
  pen.blocks(specks, "frontier");
  for (const code of scene.tail ? between(record.start(depth + 1), scene.tail) : []) {
    if (isLabelled) pen.rect(grown(squareOf(code), -2), undefined, 5, "frontier", 2.5);
    else drawEnqueued(pen, centreOf(painting, code), radius);
  }
}

function drawDeadEnds(painting: MapPainting): void {
  const { pen, grid, record } = painting;
  // Where a cell can be seen and has no room for a cross, its colour is enough.
  if (grid.cellWidth >= 2 && grid.cellWidth < 8) return;
  const deadEnds = inView(painting, record.setting.deadEnds, MOST_CROSSES);
  if (deadEnds.length >= MOST_CROSSES) return;
  const radius = clamp(grid.cellWidth * 0.26, deadEnds.length > 60 ? 1.2 : 2.2, 14);
  for (const code of deadEnds) drawCross(pen, centreOf(painting, code), radius);
}

function drawRoute(painting: MapPainting): void {
  const { pen, grid, record, scene, isLabelled } = painting;
  const { trail, at, motion } = scene;
  const colour = trailColour(scene);
  const width = clamp(grid.cellWidth * 0.09, 1.5, 3.5);
  const cells =
    trail?.spots.slice(Math.max(0, at - TRAIL_STEPS), at + 1).map(({ code }) => record.map.cellOf(code)) ?? [];
  const points = cells.map((cell) => grid.centre(cell));
  const drawStep = (from: Point, end: Point, progress: number): void => {
    pen.segment(from, mix(from, end, progress), colour, width);
    const tip = mix(from, end, 0.5 + 4 / distance(from, end));
    if (grid.cellWidth >= 20 && progress === 1) drawArrowhead(pen, from, tip, 8, colour);
  };
  for (let step = 1; step < points.length; step++) {
    const [from, end] = [points[step - 1], points[step]];
    const progress = step === points.length - 1 ? motion.step : 1;
    if (!isLeap(painting, from, end)) {
      drawStep(from, end, progress);
    } else if (painting.hasFarEdges) {
      // The step leaves the map at one edge, and comes in at the other. It stops short of the copies' labels.
      const [before, after] = [cells[step - 1], cells[step]].map((cell) =>
        grid.centre(copyOf(grid, cell, from[1] === end[1])),
      );
      drawStep(from, mix(from, after, 0.72), progress);
      drawStep(mix(end, before, 0.72), end, progress);
    } else {
      // A step between distant cells is dotted, and keeps clear of the labels of the codes that it passes.
      const aside = isLabelled ? grid.cellWidth / 2 : 0;
      const shifted = ([x, y]: Point): Point => (from[0] === end[0] ? [x - aside, y] : [x, y - aside]);
      pen.segment(shifted(from), shifted(mix(from, end, progress)), colour, width * 0.8, true);
    }
  }
  for (const point of isLabelled ? points.slice(0, -1) : []) {
    pen.rect(boxAround(point, grid.cellWidth - 1, grid.cellHeight - 1), undefined, 3, colour, 1.25);
  }
}

/** Each cell's code, or under `labels="depths"` its distance. */
function drawLabels(painting: MapPainting): void {
  const { pen, grid, record, scene } = painting;
  const isCode = !showsDepths(grid, scene);
  const size = isCode ? codeSize(grid.cellWidth, record.wheels) : depthSize(grid, scene.depth);
  const width = pen.measure(isCode ? record.setting.start : String(scene.depth), { size, mono: isCode });
  for (const row of grid.rowsInView) {
    for (const col of grid.colsInView) {
      const code = record.map.codeAt({ row, col });
      const shade = record.questions.shade(code, isCode ? painting.depth : scene.depth);
      const [x, y] = grid.centre({ row, col });
      const isWhole = grid.covers([x - width / 2, y - size / 2]) && grid.covers([x + width / 2, y + size / 2]);
      if (shade.kind === "blocked" || !isWhole || (shade.kind === "unseen" && !isCode)) continue;
      const isFrontier = shade.kind === "frontier" && scene.motion.layer > 0.5 && !scene.hidesSearch;
      const tint = shade.kind === "seen" && !scene.hidesSearch ? shade.depth / lastLayerIn(painting) : "panel";
      // A plate hides the route behind the label.
      const padding = clamp((grid.cellWidth - width) / 2 - 6, 0, 3);
      pen.rect(grown([x - width / 2, y - size / 2, width, size], padding), isFrontier ? "frontier" : tint, 2);
      const ink = shade.kind === "unseen" ? "muted" : "text";
      const colour = isFrontier ? pen.inkOn("frontier") : ink;
      const text = isCode ? record.code(code) : String(shade.kind === "seen" ? shade.depth : scene.depth);
      pen.text(text, [x, y + 0.5], { size, mono: isCode, align: "center", bold: isFrontier, colour });
    }
  }
}

/** The target, the code on the wheels, and the keyboard's cursor. */
function drawRings(painting: MapPainting): void {
  const { pen, grid, record, scene, isLabelled } = painting;
  const target = record.map.cellOf(record.setting.target);
  if (isLabelled) pen.rect(grown(grid.square(target), -0.5), undefined, grid.cellWidth * 0.3, "success", 2.5);
  else pen.dot(grid.centre(target), Math.max(4.5, grid.cellWidth * 0.5), undefined, "success", 2);
  const isOnTarget = codeInView(record, scene) === record.setting.target;
  const current = grid.square(record.map.cellOf(codeInView(record, scene)), 7);
  pen.rect(grown(current, isOnTarget ? 2.5 : 0), undefined, 2, trailColour(scene), 2);
  if (scene.cursor && !scene.trail) pen.rect(grid.square(scene.cursor, 11), undefined, 2, "accent", 2.5);
}
