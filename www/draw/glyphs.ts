// The small signs that pictures and their legends share.
import type { Pen } from "./pen.js";

/** A small letter is a key and round; a capital is a door and square. So neither needs its colour. */
export function drawKey(pen: Pen, [x, y]: number[], radius: number, letter: string): void {
  const key = letter.toLowerCase();
  pen.rect([x - radius, y - radius, 2 * radius, 2 * radius], `key-${key}`, key === letter ? radius : radius / 5);
  if (radius < 4) return;
  pen.text(letter, [x, y + radius / 14], { size: radius * 1.45, bold: true, align: "center", colour: "background" });
}

export function drawCross(pen: Pen, [x, y]: number[], radius: number): void {
  const width = Math.max(1.4, radius / 3);
  pen.segment([x - radius, y + radius], [x + radius, y - radius], "text", width);
  pen.segment([x - radius, y - radius], [x + radius, y + radius], "text", width);
}

export function drawFrontier(pen: Pen, point: number[], radius: number): void {
  pen.dot(point, radius, "frontier", pen.inkOn("frontier"), Math.min(1.25, radius / 3));
}

/** A state of the next layer that is in the queue already. */
export function drawEnqueued(pen: Pen, point: number[], radius: number): void {
  pen.dot(point, radius, "open", "frontier", 2);
}

export function drawArrival(pen: Pen, [x, y]: number[], radius: number): void {
  const top = [x, y - radius];
  pen.line([top, [x + radius, y], [x, y + radius], [x - radius, y], top], "key-a", 2);
}
