// Points, boxes and lines, in the units of a picture.

export type Point = number[];
export type Box = [x: number, y: number, width: number, height: number];

export interface Size {
  width: number;
  height: number;
}

/** The same proportions, at no more than a width. */
export const narrowed = ({ width, height }: Size, most: number): Size =>
  width > most ? { width: most, height: (height * most) / width } : { width, height };

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
export const range = (length: number, from = 0): number[] => Array.from({ length }, (_, at) => from + at);
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const contains = ([left, top, width, height]: Box, x: number, y: number): boolean =>
  x >= left && y >= top && x < left + width && y < top + height;

export const overlap = ([x, y, width, height]: Box, [left, top, otherWidth, otherHeight]: Box): boolean =>
  x < left + otherWidth && left < x + width && y < top + otherHeight && top < y + height;

export const boxAround = ([x, y]: Point, width: number, height = width): Box => [
  x - width / 2,
  y - height / 2,
  width,
  height,
];

export function boundsOf(points: Point[]): Box {
  const [across, down] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...across), Math.min(...down)];
  return [x, y, Math.max(...across) - x, Math.max(...down) - y];
}

export const centreOf = ([x, y, width, height]: Box): Point => [x + width / 2, y + height / 2];

export const grown = ([x, y, width, height]: Box, by: number): Box => [x - by, y - by, width + 2 * by, height + 2 * by];

export const distance = ([x, y]: Point, [otherX, otherY]: Point): number => Math.hypot(otherX - x, otherY - y);

/** The point or box that lies this share of the way from one to another. */
export const mix = <T extends number[]>(from: T, to: T, share: number): T =>
  from.map((start, axis) => start + (to[axis] - start) * share) as T;

/** The beginning of a line, as a share of its length. */
export function beginningOf(line: Point[], share: number): Point[] {
  const lengths = line.slice(1).map((point, at) => distance(line[at], point));
  let left = sum(lengths) * share;
  for (const [at, length] of lengths.entries()) {
    if (left < length) return [...line.slice(0, at + 1), mix(line[at], line[at + 1], left / length)];
    left -= length;
  }
  return line;
}

export const pointAlong = (line: Point[], share: number): Point => beginningOf(line, share).at(-1) as Point;

/** An S-curve between two points, horizontal at both ends. */
export function sCurve(from: Point, to: Point): Point[] {
  const pieces = 16;
  return range(pieces + 1).map((piece) => {
    const even = mix(from, to, piece / pieces);
    const eased = mix(from, to, (1 - Math.cos((Math.PI * piece) / pieces)) / 2);
    return [even[0], eased[1]];
  });
}

/** The largest value up to `most` that fits, where all smaller ones fit too. It is 0 if none does. */
export function largestFitting(most: number, fits: (value: number) => boolean): number {
  if (fits(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Boxes that cover a line of this width, and little else. */
export function boxesAlong([from, to]: Point[], width: number): Box[] {
  const count = Math.ceil(distance(from, to) / 10);
  return range(count).map((at) => grown(boundsOf([at, at + 1].map((end) => mix(from, to, end / count))), width / 2));
}
