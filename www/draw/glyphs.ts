// The small signs that pictures and their legends share.
import { type Box, boxAround, distance, grown, type Point } from "./geometry.js";
import type { Pen } from "./pen.js";
import type { Colour } from "./theme.js";

/** A smaller sign has no letter. */
export const LEAST_LETTERED = 5;
/** From this radius on, a key has its blade and a door its arch. */
const LEAST_SHAPED = 9;

export const keyColour = (letter: string): Colour => `key-${letter.toLowerCase()}`;

function drawLetter(pen: Pen, [x, y]: Point, radius: number, letter: string): void {
  if (radius < LEAST_LETTERED) return;
  const style = { size: radius * 1.5, bold: true, align: "center", colour: pen.inkOn(keyColour(letter)) } as const;
  pen.text(letter, [x, y + radius / 14], style);
}

/** A key is round and a door is square, so that colour is not needed to tell them apart. */
export function drawKey(pen: Pen, point: Point, radius: number, letter: string): void {
  const colour = keyColour(letter);
  if (radius < LEAST_SHAPED) {
    pen.dot(point, radius, colour);
    drawLetter(pen, point, radius, letter);
    return;
  }
  const [x, y] = point;
  const [bow, bowRadius, stem] = [[x - radius * 0.42, y], radius * 0.68, radius * 0.26];
  const teeth = [0.5, 0.88].map((tooth): Box => [x + radius * tooth, y, stem * 0.9, radius * 0.48]);
  const blade: Box[] = [[x, y - stem / 2, radius * 1.12, stem], ...teeth];
  // A pale outline sets the key off from a route of the same colour.
  for (const piece of blade) pen.rect(grown(piece, 1.5), "open", stem / 2);
  pen.dot(bow, bowRadius + 1.5, "open");
  for (const piece of blade) pen.rect(piece, colour, stem / 4);
  pen.dot(bow, bowRadius, colour);
  drawLetter(pen, bow, bowRadius, letter);
}

/** `openness` runs from 0, shut, to 1, where only the frame is left. */
export function drawDoor(pen: Pen, point: Point, radius: number, letter: string, openness = 0): void {
  const colour = keyColour(letter);
  const isShaped = radius >= LEAST_SHAPED;
  const frame = boxAround(point, radius * (isShaped ? 1.6 : 2), radius * 2);
  const corners = isShaped ? [radius, radius, 1, 1] : radius / 5;
  if (openness === 0) {
    pen.rect(frame, colour, corners);
    drawLetter(pen, [point[0], point[1] + (isShaped ? radius / 10 : 0)], radius * (isShaped ? 0.8 : 1), letter);
    return;
  }
  const [x, y, width, height] = frame;
  const leaf: Box = [x, y, width * (1 - openness), height];
  pen.clipped(leaf, () => pen.rect(frame, colour, corners));
  pen.rect(frame, undefined, corners, colour, 1);
}

export function drawCross(pen: Pen, [x, y]: Point, radius: number): void {
  const width = Math.max(1.4, radius / 3);
  pen.segment([x - radius, y + radius], [x + radius, y - radius], "text", width);
  pen.segment([x - radius, y - radius], [x + radius, y + radius], "text", width);
}

export function drawFrontier(pen: Pen, point: Point, radius: number): void {
  pen.dot(point, radius, "frontier", pen.inkOn("frontier"), Math.min(1.25, radius / 3));
}

/** A state of the next layer that is in the queue already. */
export function drawEnqueued(pen: Pen, point: Point, radius: number): void {
  pen.dot(point, radius, "open", "frontier", 2);
}

export function drawArrival(pen: Pen, [x, y]: Point, radius: number): void {
  const corners = [
    [x, y - radius],
    [x + radius, y],
    [x, y + radius],
    [x - radius, y],
  ];
  pen.polygons([corners], undefined, "success", 2);
}

/** A state that only the right program has. */
export function drawMissing(pen: Pen, point: Point, radius: number): void {
  pen.dot(point, radius, "open", "danger", Math.min(1.75, radius / 3.2));
  const [x, y] = point;
  if (radius >= 3) pen.segment([x - radius * 0.4, y], [x + radius * 0.4, y], "danger", Math.min(1.5, radius / 3.5));
}

/** A state that only the wrong program has. */
export function drawExtra(pen: Pen, [x, y]: Point, radius: number): void {
  pen.dot([x, y], radius, "danger");
  if (radius < 4) return;
  pen.segment([x - radius / 2, y], [x + radius / 2, y], "background", 1.5);
  pen.segment([x, y - radius / 2], [x, y + radius / 2], "background", 1.5);
}

/** The head of an arrow, with its tip at `to`. */
export function drawArrowhead(pen: Pen, from: Point, to: Point, size: number, colour: Colour): void {
  const length = distance(from, to) || 1;
  const [right, down] = [((to[0] - from[0]) * size) / length, ((to[1] - from[1]) * size) / length];
  const wing = (side: number): Point => [to[0] - right + side * down, to[1] - down - side * right];
  pen.polygons([[to, wing(0.6), wing(-0.6)]], colour);
}

/** A line with an edge of the background's colour, which sets it off from any tint. */
export function drawOutlinedLine(pen: Pen, points: Point[], colour: Colour, width: number): void {
  pen.line(points, "background", width + Math.min(2, width * 0.7));
  pen.line(points, colour, width);
}

/** A flag on a disc, which sets it off from any tint. */
export function drawExit(pen: Pen, [x, y]: Point, radius: number): void {
  pen.dot([x, y], Math.max(radius * 0.95, Math.min(radius * 1.25, LEAST_SHAPED)), "open", "success", 1.25);
  const size = radius < LEAST_SHAPED ? radius * 0.8 : radius * 0.62;
  const [pole, top] = [x - size * 0.55, y - size];
  pen.segment([pole, top], [pole, y + size], "success", Math.max(1.2, size * 0.18));
  const flag = [
    [pole, top],
    [x + size, y - size * 0.4],
    [pole, y + size * 0.2],
  ];
  pen.polygons([flag], "success");
}
