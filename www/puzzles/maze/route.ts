// What moves over the maps: the route leg by leg, the walker, and the frontier in motion.
import { showsDepths, showsParents } from "../../draw/cell-labels.js";
import { beginningOf, clamp, mix, type Point, pointAlong, range } from "../../draw/geometry.js";
import { drawArrowhead, drawFrontier, drawOutlinedLine, keyColour } from "../../draw/glyphs.js";
import type { Cell, Grid } from "../../draw/grid.js";
import { drawDirection, Lanes } from "../../draw/lanes.js";
import type { Pen } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import type { Leg, Stride, Trail } from "../../engine/facts.js";
import { stepsInView } from "../../state/scene.js";
import { frontierRadius, hasFrontier, signRoom } from "./cells.js";
import { type FloorMap, isOn, type Maps, type MazeView } from "./floor-map.js";
import { keysOn, type MazeRecord, type MazeSpot, originOf } from "./record.js";

/** Of a step onto a key, this share is on the floor, and the rest on the stairs. */
const ON_FLOOR = 0.35;
/** A line of more corners is drawn without an outline or arrows. */
const MOST_DECORATED = 3000;
const STAIR_SAMPLES = 60;

const lanesByTrail = new WeakMap<Trail<MazeSpot>, Lanes>();

function lanesOf(trail: Trail<MazeSpot>): Lanes {
  const { spots } = trail;
  const lanes =
    lanesByTrail.get(trail) ?? new Lanes(spots, (step) => originOf({ from: spots[step - 1], to: spots[step] }));
  lanesByTrail.set(trail, lanes);
  return lanes;
}

/** A stretch of a trail, in the parts that one robot walks without a break. */
function walksIn({ spots }: Trail<MazeSpot>, { from, to }: Leg): Leg[] {
  if (!spots[0].robots) return [{ from, to }];
  const ends = range(to - from, from + 1).filter((step) => step === to || spots[step].mover !== spots[step + 1].mover);
  return ends.map((end, at) => ({ from: ends[at - 1] ?? from, to: end }));
}

/** The key that a leg ends on. A trail's last leg may have none. */
export const keyAfter = (record: MazeRecord, trail: Trail<MazeSpot>, leg: Leg): string | undefined =>
  trail.spots[leg.to].keys === keysOn(trail, leg) ? undefined : record.squareAt(trail.spots[leg.to]);

export const legColour = (key?: string): Colour => (key ? keyColour(key) : "route");

const thicknessOn = (grid: Grid): number => clamp(signRoom(grid) * 0.13, grid.cellWidth < 12 ? 1.8 : 2.6, 6);

/** A leg, as far as it is walked. Only on folded floors can a route meet itself, so only there it takes lanes. */
function legLine({ grid, keys }: FloorMap, trail: Trail<MazeSpot>, leg: Leg, steps: number): Point[] {
  const lanes = lanesOf(trail);
  const spacing =
    keys === undefined ? Math.min((1.9 * thicknessOn(grid)) / grid.cellWidth, 0.4 / (lanes.widest || 1)) : 0;
  return lanes.line(grid, leg.from, Math.min(leg.to, steps), spacing);
}

/** The stairs that a move takes, if it picks up a key and both floors are in view. */
function stairsOf({ maps, stairway }: Maps, { from, to }: Stride<MazeSpot>): Point[] | undefined {
  if (from.keys === to.keys) return;
  const [lower, upper] = [from, to].map((spot) => maps.find((map) => map.keys === spot.keys));
  return lower && upper && stairway?.(lower, upper, to);
}

/** The walker's cell, in fractions, when this share of a step is taken. */
export function cellDuring(stride: Stride<MazeSpot>, share: number): Cell {
  const origin = originOf(stride);
  const [row, col] = mix([origin.row, origin.col], [stride.to.row, stride.to.col], share);
  return { row, col };
}

/** Where a move has come to, and on which map. */
function placeDuring(layout: Maps, stride: Stride<MazeSpot>, progress: number): { map: FloorMap; point: Point }[] {
  const { from, to } = stride;
  const stairs = stairsOf(layout, stride);
  if (stairs && progress > ON_FLOOR && progress < 1) {
    const point = pointAlong(stairs, (progress - ON_FLOOR) / (1 - ON_FLOOR));
    return layout.maps.filter((map) => map.keys === to.keys).map((map) => ({ map, point }));
  }
  const share = stairs ? Math.min(1, progress / ON_FLOOR) : progress;
  const cell = cellDuring(stride, share);
  const maps = layout.maps.filter((map) => isOn(map, stairs && progress < 1 ? from : to) && map.grid.shows(cell));
  return maps.map((map) => ({ map, point: map.grid.centre(cell) }));
}

function drawDottedRoute(pen: Pen, grid: Grid, shortest: Trail<MazeSpot>): void {
  for (const { from, to } of walksIn(shortest, { from: 0, to: shortest.moves.length })) {
    const line = lanesOf(shortest).line(grid, from, to, 0);
    if (line.length) pen.nearMap(grid, 4, () => pen.line(line, "accent", thicknessOn(grid) + 2, true));
  }
}

export function drawRoute(pen: Pen, layout: Maps, view: MazeView): void {
  const { record, scene } = view;
  const { trail, shortest, at, motion } = scene;
  if (shortest) for (const { grid } of layout.maps) drawDottedRoute(pen, grid, shortest);
  if (!trail) return;
  for (const leg of trail.legs.filter(({ from, to }) => from < at && from < to)) {
    const colour = legColour(keyAfter(record, trail, leg));
    const stairs = leg.to <= at && stairsOf(layout, { from: trail.spots[leg.to - 1], to: trail.spots[leg.to] });
    const progress = leg.to === at ? motion.step : 1;
    const steps = stairs ? leg.to - 1 + Math.min(1, progress / ON_FLOOR) : stepsInView(scene);
    for (const map of layout.maps.filter((map) => isOn(map, trail.spots[leg.from]))) {
      for (const walk of walksIn(trail, leg).filter(({ from }) => from < steps)) {
        drawLeg(pen, map.grid, legLine(map, trail, walk, steps), colour, !showsParents(map.grid, scene));
      }
      if (stairs && progress > ON_FLOOR) {
        drawTakenStairs(pen, layout, map.grid, beginningOf(stairs, (progress - ON_FLOOR) / (1 - ON_FLOOR)), colour);
      }
    }
  }
}

/** `hasArrows` is false beside arrows to parents, which point the other way. */
function drawLeg(pen: Pen, grid: Grid, line: Point[], colour: Colour, hasArrows: boolean): void {
  const thickness = thicknessOn(grid);
  pen.nearMap(grid, 4, () => {
    if (line.length > MOST_DECORATED) {
      pen.line(line, colour, thickness);
      return;
    }
    if (grid.cellWidth < 6) pen.line(line, colour, thickness);
    else drawOutlinedLine(pen, line, colour, thickness);
    if (hasArrows) drawDirection(pen, grid, line, colour, 3 + thickness * 1.9, Math.max(44, 2.5 * grid.cellWidth));
  });
}

/** Solid in the open, and dotted where it passes under a leaning floor or over the walls of a flat one. */
function drawTakenStairs(pen: Pen, { maps }: Maps, grid: Grid, line: Point[], colour: Colour): void {
  const thickness = Math.min(3.5, thicknessOn(grid));
  const covers = maps.map((map) => map.grid).filter((other) => !grid.lean || other !== grid);
  const shares = range(STAIR_SAMPLES + 1).map((sample) => sample / STAIR_SAMPLES);
  const isOpen = (point: Point): boolean => !covers.some((cover) => cover.covers(point));
  const open = shares.filter((share) => isOpen(pointAlong(line, share)));
  pen.line(line, colour, thickness * 0.7, true);
  const drawArrow = (along: Point[], share: number): void =>
    drawArrowhead(pen, pointAlong(along, share - 0.02), pointAlong(along, share), 4 + thickness * 1.9, colour);
  const [from = 0, to = 1] = [open[0], open.at(-1)];
  const solid = beginningOf(beginningOf(line, to).toReversed(), 1 - from / (to || 1)).toReversed();
  if (open.length > 1) drawOutlinedLine(pen, solid, colour, thickness);
  drawArrow(grid.lean ? line : solid, grid.lean ? 0.55 : 0.75);
}

/** On folded floors, each leg's length stands on it wherever there is room. */
export function drawLegLengths(pen: Pen, map: FloorMap, { record, scene: { trail, at } }: MazeView): void {
  // Among robots, a length could be mistaken for a robot's number.
  if (!trail || map.keys !== undefined || map.grid.cellWidth < 12 || trail.spots[0].robots) return;
  const isOnOpenCell = (point: Point): boolean => record.squareAt(map.grid.cellAt(point)) === ".";
  for (const leg of trail.legs) {
    const key = keyAfter(record, trail, leg);
    const endsAtExit = record.squareAt(trail.spots[leg.to]) === "^";
    if (!(key || endsAtExit) || leg.to > at) continue;
    const [line, length] = [legLine(map, trail, leg, at), leg.to - leg.from];
    const text = String(length);
    const onOpenCells = [0.72, 0.6, 0.4, 0.28, 0.5].map((share) => pointAlong(line, share)).filter(isOnOpenCell);
    // Between two signs there is room only if they are large.
    const onBorder = map.grid.cellWidth >= 36 ? [pointAlong(line, 0.5 / length)] : [];
    const point = [...onOpenCells, ...onBorder].find(
      (point) => map.grid.covers(point) && pen.claim(pen.pillBox(text, point)),
    );
    if (point) pen.pill(text, point, legColour(key));
  }
}

/** Returns whether the frontier is in motion, and so has been drawn. */
export function drawMovingFrontier(pen: Pen, layout: Maps, view: MazeView): boolean {
  const { depth, motion } = view.scene;
  const strides = motion.layer < 1 ? view.record.strides(depth) : [];
  for (const { map, point } of strides.flatMap((stride) => placeDuring(layout, stride, motion.layer))) {
    if (hasFrontier(map, view)) drawFrontier(pen, point, frontierRadius(map.grid));
  }
  return strides.length > 0;
}

export function drawWalker(pen: Pen, layout: Maps, { record, scene }: MazeView): void {
  const { trail, at, motion } = scene;
  if (!trail) return;
  const stride = { from: trail.spots[Math.max(0, at - 1)], to: trail.spots[at] };
  for (const { map, point } of placeDuring(layout, stride, motion.step)) {
    // Folded floors keep their keys and doors, and the walker must not hide one. Nor may it hide an exit.
    const sign = record.squareAt(stride.to);
    const isOnSign =
      motion.step === 1 && (sign === "^" || (map.keys === undefined && !scene.bare && /[a-z]/i.test(sign)));
    // A ring would cross the flag in the corner, and the answer is mark enough.
    if (isOnSign && sign === "^" && showsDepths(map.grid, scene)) continue;
    if (isOnSign) pen.dot(point, Math.max(8, signRoom(map.grid) * 0.56), undefined, "route", 2.5);
    else pen.dot(point, clamp(signRoom(map.grid) * 0.24, 4.5, 13), "route", "background", 1.5);
  }
}
