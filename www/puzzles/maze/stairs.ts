// The way of a stair between flat maps. It leaves from its key's cell, and keeps to the gaps between the maps.
import { type Box, mix, type Point, range } from "../../draw/geometry.js";
import { type Arrangement, GAPS } from "./plan.js";

const STEPS = 4;

/** One end of a stair: a cell's centre, and the box of its floor. */
export interface Landing {
  point: Point;
  box: Box;
}

function flight(from: Point, to: Point): Point[] {
  const corner = (across: number, down: number): Point => [
    mix(from, to, across / (STEPS + 1))[0],
    mix(from, to, down / STEPS)[1],
  ];
  return range(STEPS + 1).flatMap((step) => [corner(step, step), corner(step + 1, step)]);
}

const rightOf = ([x, , width]: Box): number => x + width;
const bottomOf = ([, y, , height]: Box): number => y + height;

/** `boxes` are those of all floors. There is no way between floors that others stand between. */
export function planStair({ grouping }: Arrangement, boxes: Box[], from: Landing, to: Landing): Point[] | undefined {
  const [[, startY], [, endY]] = [from.point, to.point];
  if (grouping === "columns") {
    // The widest floors of the two columns bound the gap.
    const middle = ([x, , width]: Box): number => x + width / 2;
    const inColumnOf = ({ box }: Landing): Box[] => boxes.filter((other) => Math.abs(middle(other) - middle(box)) < 1);
    const [left, right] = [Math.max(...inColumnOf(from).map(rightOf)), Math.min(...inColumnOf(to).map(([x]) => x))];
    return [from.point, ...flight([left, startY], [right, endY]), to.point];
  }

  const { x: gapX, y: gapY } = GAPS[grouping];
  const isLevelWith =
    ({ box }: Landing) =>
    (other: Box): boolean =>
      other[1] < bottomOf(box) && box[1] < bottomOf(other);
  const isLevel = isLevelWith(from)(to.box);
  const under = Math.max(...boxes.filter(isLevelWith(from)).map(bottomOf)) + gapY / 2;
  const isBetween = (box: Box): boolean => box[1] > under && bottomOf(box) < to.box[1];
  if (to.box[1] < from.box[1] && !isLevel) return;
  if (boxes.some(isBetween)) return;
  if (isLevel && to.box[0] > from.box[0] && to.box[0] - rightOf(from.box) < 3 * gapX) {
    return [from.point, ...flight([rightOf(from.box), startY], [to.box[0], endY]), to.point];
  }
  const sideOf = ({ point, box }: Landing): number =>
    point[0] < box[0] + box[2] / 2 ? box[0] - gapX / 5 : rightOf(box) + gapX / 5;
  const [out, into] = [sideOf(from), sideOf(to)];
  return [from.point, [out, startY], [out, under], [into, under], [into, endY], to.point];
}
