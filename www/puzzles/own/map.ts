// The map of rules that have a `cell`: its layout, the route on it, and what can be pointed at.

import { centredOn } from "../../draw/camera.js";
import { axisRoom, drawAxes, lacksRoom, showsDepths } from "../../draw/cell-labels.js";
import { type Box, clamp, distance, grown, mix, type Point } from "../../draw/geometry.js";
import { drawOutlinedLine } from "../../draw/glyphs.js";
import { type Camera, type Cell, Grid, isSameCell, LARGEST_CELL, type Shape } from "../../draw/grid.js";
import type { Pen, Target } from "../../draw/pen.js";
import type { Trail } from "../../engine/facts.js";
import type { RulesSpot } from "../../engine/rules/record.js";
import { isGoalNumber } from "../../engine/rules/table.js";
import { type ShownSearch, spotInView, trailColour } from "../../state/scene.js";
import { drawCells, type OwnMap, onGrid } from "./map-cells.js";
import { include, type OwnRecord, type OwnView } from "./record.js";

const HEADING = 18;
/** Under `fit`, a map is no taller than this. */
const TALLEST = 480;
/** Of a longer route, only so many of its points are drawn. Its cells are then less than a pixel. */
const MOST_POINTS = 20_000;
/** A map of up to this many cells across keeps its size as the search spreads. */
const WIDEST_FIXED = 60;
/** A longer move, such as one round the edge of a torus, is dotted. */
const LONGEST_LEAP = 3;
const MOST_GOALS = 500;

/**
 * The part of the plane that is drawn, which searches side by side share. Where the states spread far beyond any board,
 * the map grows with them, in steps so that it stands still most of the time.
 */
function extentOf({ all, record, scene }: OwnView): { origin: Cell; shape: Shape } {
  const whole = all[0].record.boundsBy(Infinity);
  const isWide = Math.max(whole.bottom - whole.top, whole.right - whole.left) > WIDEST_FIXED;
  const reached = Math.max(scene.bare ? 0 : scene.depth, scene.at + 1, 2);
  const depth = isWide ? 2 ** Math.ceil(Math.log2(reached)) : Infinity;
  const bounds = { ...record.boundsBy(depth) };
  for (const { top, left, bottom, right } of all.map((showing) => showing.record.boundsBy(depth))) {
    include(bounds, top, left);
    include(bounds, bottom, right);
  }
  // A reader may walk where the search never came.
  const walked = scene.ways ? (scene.trail?.spots ?? []) : [];
  const ahead = scene.ways?.flatMap(({ spot }) => spot ?? []) ?? [];
  for (const spot of [...walked, ...ahead]) {
    const { row, col } = record.cellOf(spot.number);
    include(bounds, row, col);
  }
  const { top, left, bottom, right } = bounds;
  return { origin: { row: top, col: left }, shape: { rows: bottom - top + 1, cols: right - left + 1 } };
}

const marginsOf = ({ scene }: OwnView): { left: number; top: number } => ({
  left: axisRoom(scene).width * 1.5,
  top: axisRoom(scene).height + (scene.bare || scene.hidden.includes("heading") ? 0 : HEADING),
});

export function mapHeight(width: number, view: OwnView): number {
  const { shape } = extentOf(view);
  const { left, top } = marginsOf(view);
  return Math.min(TALLEST, top + 2 + shape.rows * Math.min(LARGEST_CELL, (width - left - 2) / shape.cols));
}

export function aim({ record, scene }: ShownSearch<OwnRecord>): Camera {
  const number = spotInView(scene)?.number ?? record.table.starts()?.[0];
  if (!record.hasCells || number === undefined) return scene.camera;
  const { origin, shape } = extentOf({ record, scene, all: [{ record, scene }] });
  const { row, col } = record.cellOf(number);
  return centredOn(scene.camera, { row: row - origin.row, col: col - origin.col }, shape);
}

export function drawMap(pen: Pen, [x, y, width, height]: Box, view: OwnView): void {
  const { scene } = view;
  const { origin, shape } = extentOf(view);
  const { left, top } = marginsOf(view);
  const room: Box = [x + left + 1, y + top + 1, width - left - 2, height - top - 2];
  const grid = new Grid(room, shape, { ratio: pen.ratio, camera: { ...scene.camera, follows: false } });
  const map: OwnMap = { ...view, pen, grid, origin };

  drawCells(map, () => drawRoute(map));
  pen.nearMap(grid, 4, () => drawRings(map));
  for (const { name, spot } of scene.marked) pen.markCell(name, grid, cellOf(map, spot));
  if (scene.labels.includes("axes")) drawAxes(pen, grid, origin);
  if (lacksRoom(grid, scene) && top >= HEADING)
    pen.text(pen.t("zoomForLabels"), [x, y + 7], { size: 13, colour: "muted", room: width });
  pen.hitCells(grid, (cell) => targetOn(map, cell));
  pen.zoomables.push(grid);
}

const cellOf = (map: OwnMap, { number }: RulesSpot): Cell => onGrid(map, map.record.cellOf(number));

function lineOf(map: OwnMap, { spots }: Trail<RulesSpot>, steps: number): Point[] {
  const stride = Math.ceil((steps + 1) / MOST_POINTS);
  const passed = spots.filter((_, step) => step === steps || (step < steps && step % stride === 0));
  return passed.map((spot) => map.grid.centre(cellOf(map, spot)));
}

function drawRoute(map: OwnMap): void {
  const { pen, grid, scene } = map;
  const { trail, at, shortest, motion } = scene;
  const width = clamp(grid.cellWidth * 0.09, 1.75, 4);
  if (shortest) pen.line(lineOf(map, shortest, shortest.moves.length), "accent", width, true);
  if (!trail?.spots.length) return;
  const line = lineOf(map, trail, at);
  const end = mix(line.at(-2) ?? line[0], line[line.length - 1], motion.step);
  const isLong = (step: number): boolean =>
    at < MOST_POINTS && distance(line[step - 1], line[step]) > LONGEST_LEAP * grid.cellWidth;
  let stretch = [line[0]];
  for (const [step, point] of line.with(-1, end).entries()) {
    if (step > 0 && isLong(step)) {
      drawOutlinedLine(pen, stretch, trailColour(scene), width);
      pen.segment(line[step - 1], point, trailColour(scene), width * 0.7, true);
      stretch = [];
    }
    stretch.push(point);
  }
  drawOutlinedLine(pen, stretch, trailColour(scene), width);
  pen.dot(
    end,
    clamp(grid.cellWidth * (showsDepths(grid, scene) ? 0.36 : 0.2), 3, 21),
    trailColour(scene),
    "background",
  );
}

/** The goals that are found, the state that is pointed out, and where the reader can go. */
function drawRings(map: OwnMap): void {
  const { pen, grid, record, scene } = map;
  const ring = (spot: RulesSpot, colour: "success" | "text" | "accent", inset: number): void =>
    pen.rect(grown(grid.square(cellOf(map, spot), 10), grid.cellWidth < 20 ? 0 : -inset), undefined, 4, colour, 2.5);
  const isTold = !scene.isAnswerHidden && (!scene.hidesUnreached || (record.firstGoal?.depth ?? 0) <= scene.depth);
  const layer = isTold ? record.firstGoal?.depth : undefined;
  const numbers = layer === undefined ? [] : record.run.packed(record.start(layer), record.start(layer + 1));
  for (const number of numbers.filter(isGoalNumber).slice(0, MOST_GOALS)) ring({ number }, "success", 2);
  if (scene.mark) ring(scene.mark, "text", 0);
  const judged = scene.judgedName === undefined ? null : record.locate(scene.judgedName);
  if (judged) ring(judged.spot, "accent", 0);
  for (const { spot } of scene.ways ?? []) {
    if (spot) pen.dot(grid.centre(cellOf(map, spot)), clamp(grid.cellWidth * 0.12, 2, 7), "open", "accent", 2);
  }
}

function targetOn(map: OwnMap, cell: Cell): Target {
  const { record, scene, origin } = map;
  if (scene.bare) return { move: scene.ways?.find(({ spot }) => spot && isSameCell(cell, cellOf(map, spot)))?.move };
  const [row, col] = [cell.row + origin.row, cell.col + origin.col];
  const index = record.rows.findIndex((other, at) => other === row && record.cols[at] === col);
  return index < 0 ? {} : { select: record.nameOf(index) };
}
