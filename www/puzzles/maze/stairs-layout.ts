// The line of a stair between flat maps. It leaves from its key's cell, and keeps to the gaps between the maps.
import { type Box, mix, type Point, range } from "../../draw/geometry.js";
import { type Arrangement, GAPS } from "./flat-layout.js";

const STEPS = 4;
/** How far outside a map a stair runs along it. */
const OUTSIDE = 3;

/** One end of a stair: a cell's centre, the box of its floor, and that of the floor's map. */
export interface StairEnd {
  point: Point;
  box: Box;
  map: Box;
}

/** From a cell to a line beside its floor. It leaves the map by the nearest edge, so that it crosses little of it. */
function exit({ point, map }: StairEnd, side: number): Point[] {
  const [x, y] = point;
  const [above, under] = [map[1] - OUTSIDE, bottomOf(map) + OUTSIDE];
  const edge = y - above < under - y ? above : under;
  const across = side > x ? rightOf(map) - x : x - map[0];
  return across <= Math.abs(edge - y) ? [point, [side, y]] : [point, [x, edge], [side, edge]];
}

/** `link` leads from where the way out of one floor ends to where the way into the other begins. */
function joined(out: Point[], into: Point[], link: (from: Point, to: Point) => Point[]): Point[] {
  return [...out, ...link(out[out.length - 1], into[into.length - 1]), ...into.toReversed()];
}

function zigzag(from: Point, to: Point): Point[] {
  const corner = (across: number, down: number): Point => [
    mix(from, to, across / (STEPS + 1))[0],
    mix(from, to, down / STEPS)[1],
  ];
  return range(STEPS + 1).flatMap((step) => [corner(step, step), corner(step + 1, step)]);
}

const rightOf = ([x, , width]: Box): number => x + width;
const bottomOf = ([, y, , height]: Box): number => y + height;

/** `boxes` are those of all floors. There is no way between floors that others stand between. */
export function planStair({ grouping }: Arrangement, boxes: Box[], from: StairEnd, to: StairEnd): Point[] | undefined {
  if (grouping === "columns") {
    // The widest floors of the two columns bound the gap.
    const middle = ([x, , width]: Box): number => x + width / 2;
    const inColumnOf = ({ box }: StairEnd): Box[] => boxes.filter((other) => Math.abs(middle(other) - middle(box)) < 1);
    const [left, right] = [Math.max(...inColumnOf(from).map(rightOf)), Math.min(...inColumnOf(to).map(([x]) => x))];
    return joined(exit(from, left), exit(to, right), zigzag);
  }

  const { x: gapX, y: gapY } = GAPS[grouping];
  const isLevelWith =
    ({ box }: StairEnd) =>
    (other: Box): boolean =>
      other[1] < bottomOf(box) && box[1] < bottomOf(other);
  const isLevel = isLevelWith(from)(to.box);
  const under = Math.max(...boxes.filter(isLevelWith(from)).map(bottomOf)) + gapY / 2;
  const isBetween = (box: Box): boolean => box[1] > under && bottomOf(box) < to.box[1];
  if (to.box[1] < from.box[1] && !isLevel) return;
  if (boxes.some(isBetween)) return;
  if (isLevel && to.box[0] > from.box[0] && to.box[0] - rightOf(from.box) < 3 * gapX) {
    return joined(exit(from, rightOf(from.box)), exit(to, to.box[0]), zigzag);
  }
  const sideOf = ({ point, box }: StairEnd): number =>
    point[0] < box[0] + box[2] / 2 ? box[0] - gapX / 5 : rightOf(box) + gapX / 5;
  return joined(exit(from, sideOf(from)), exit(to, sideOf(to)), ([out], [into]) => [
    [out, under],
    [into, under],
  ]);
}
