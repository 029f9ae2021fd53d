// Where the searches of a picture stand, and the parts of each.
import { type Box, sum } from "./geometry.js";

/** From this width on, two searches stand side by side. */
export const WIDE = 560;
export const GAP = 20;

/** The size that a part prefers. */
export interface PartSize {
  width: number;
  height: number;
  /** Whether the part can make use of more room than that. */
  isMap?: boolean;
  /** Whether the part is secondary: `show="map"` leaves it out, and in a column it comes last. */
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
export function layOutPanes(box: Box, count: number): Box[] {
  const [, , width, height] = box;
  return split(box, width < WIDE && width < height ? "y" : "x", Array(count).fill(1));
}

const lengthsOf = (sizes: PartSize[], axis: Axis): number[] =>
  sizes.map((size) => (axis === "x" ? size.width : size.height));

function inColumn(box: Box, sizes: PartSize[]): Box[] {
  const ordered = [...sizes.filter(({ aside }) => !aside), ...sizes.filter(({ aside }) => aside)];
  const boxes = split(box, "y", lengthsOf(ordered, "y"));
  return sizes.map((size) => boxes[ordered.indexOf(size)]);
}

/** The last part has one side of the box to itself, and all the room that the others can spare. */
function besideLast(box: Box, sizes: PartSize[], axis: Axis): Box[] {
  const others = sizes.slice(0, -1);
  const across: Axis = axis === "x" ? "y" : "x";
  const room = (axis === "x" ? box[2] : box[3]) - GAP;
  const wanted = Math.max(...lengthsOf(others, axis));
  const fair = (room * wanted) / (wanted + lengthsOf(sizes, axis)[others.length]);
  const size = others.some(({ isMap }) => isMap) ? fair : Math.min(fair, wanted * 1.25);
  const [first, last] = split(box, axis, [size, room - size]);
  return [...split(first, across, lengthsOf(others, across)), last];
}

/** The share of its preferred size that the most cramped part gets, up to 1. */
export const fitOf = (boxes: Box[], sizes: PartSize[]): number =>
  Math.min(1, ...boxes.flatMap(([, , width, height], at) => [width / sizes[at].width, height / sizes[at].height]));

/** The arrangement with the best fit. */
export function layOutParts(box: Box, sizes: PartSize[]): Box[] {
  const layouts = [split(box, "x", lengthsOf(sizes, "x")), inColumn(box, sizes)];
  if (sizes.length > 1 && sizes[sizes.length - 1].isMap) {
    layouts.unshift(besideLast(box, sizes, "x"), besideLast(box, sizes, "y"));
  }
  return layouts.reduce((best, next) => (fitOf(next, sizes) > fitOf(best, sizes) + 0.05 ? next : best));
}
