// Where the searches of a picture stand, and the parts of each.
import { type Box, sum } from "./geometry.js";

/** From this width on, two searches stand side by side. */
export const WIDE = 560;
export const GAP = 20;

/** The room that a part wants. */
export interface Wish {
  width: number;
  height: number;
  /** Whether it can use any room beyond that. */
  isMap?: boolean;
  /** Whether it is beside the point: `show="map"` leaves it out, and in a column it comes last. */
  aside?: boolean;
}

type Axis = "x" | "y";

/** Cuts a box into pieces in these proportions. */
function split([x, y, width, height]: Box, axis: Axis, shares: number[]): Box[] {
  const scale = ((axis === "x" ? width : height) - GAP * (shares.length - 1)) / sum(shares);
  let edge = axis === "x" ? x : y;
  return shares.map((share) => {
    const [start, size] = [edge, share * scale];
    edge += size + GAP;
    return axis === "x" ? [start, y, size, height] : [x, start, width, size];
  });
}

/** Equal boxes, side by side where there is room, and else one under another. */
export function layOutShots(box: Box, count: number): Box[] {
  const [, , width, height] = box;
  return split(box, width < WIDE && width < height ? "y" : "x", Array(count).fill(1));
}

const sizesOf = (wishes: Wish[], axis: Axis): number[] =>
  wishes.map((wish) => (axis === "x" ? wish.width : wish.height));

function inColumn(box: Box, wishes: Wish[]): Box[] {
  const ordered = [...wishes.filter(({ aside }) => !aside), ...wishes.filter(({ aside }) => aside)];
  const boxes = split(box, "y", sizesOf(ordered, "y"));
  return wishes.map((wish) => boxes[ordered.indexOf(wish)]);
}

/** The last part has one side of the box to itself, and all the room that the others can spare. */
function besideLast(box: Box, wishes: Wish[], axis: Axis): Box[] {
  const others = wishes.slice(0, -1);
  const across: Axis = axis === "x" ? "y" : "x";
  const room = (axis === "x" ? box[2] : box[3]) - GAP;
  const wanted = Math.max(...sizesOf(others, axis));
  const fair = (room * wanted) / (wanted + sizesOf(wishes, axis)[others.length]);
  const size = others.some(({ isMap }) => isMap) ? fair : Math.min(fair, wanted * 1.25);
  const [first, last] = split(box, axis, [size, room - size]);
  return [...split(first, across, sizesOf(others, across)), last];
}

/** How much of what it wants the part has that comes off worst. */
export const meritOf = (boxes: Box[], wishes: Wish[]): number =>
  Math.min(1, ...boxes.flatMap(([, , width, height], at) => [width / wishes[at].width, height / wishes[at].height]));

/** The arrangement with most merit. */
export function layOutParts(box: Box, wishes: Wish[]): Box[] {
  const layouts = [split(box, "x", sizesOf(wishes, "x")), inColumn(box, wishes)];
  if (wishes.length > 1 && wishes[wishes.length - 1].isMap) {
    layouts.unshift(besideLast(box, wishes, "x"), besideLast(box, wishes, "y"));
  }
  return layouts.reduce((best, next) => (meritOf(next, wishes) > meritOf(best, wishes) + 0.05 ? next : best));
}
