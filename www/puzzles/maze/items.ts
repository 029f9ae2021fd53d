// The start, the exits, the keys and the doors, as they look with the keys held on a map.
import { boxAround, type Point } from "../../draw/geometry.js";
import { drawDoor, drawExit, drawKey, LEAST_LETTERED } from "../../draw/glyphs.js";
import { type Cell, type Grid, isSameCell } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { opacityOf, signRoom } from "./cells.js";
import { type FloorMap, isOn, type MazeView } from "./floor-map.js";

/** More keys and doors than this would hide one another, and take long. */
const MOST_ITEMS = 3000;
/** Up to so many signs may be larger than their cells. */
const MOST_ENLARGED = 120;
const ENLARGED = 5.75;

interface Item extends Cell {
  sign: string;
}

const isDoor = (sign: string): boolean => sign >= "A" && sign <= "Z";

/** Stops at `MOST_ITEMS + 1`, which is enough to tell that there are too many. */
function itemsInView(grid: Grid, rows: string[]): Item[] {
  const [first, last] = grid.corners;
  const items: Item[] = [];
  for (let row = first.row; row <= last.row && items.length <= MOST_ITEMS; row++) {
    for (const { 0: sign, index } of rows[row].slice(first.col, last.col + 1).matchAll(/[^#.]/g)) {
      items.push({ row, col: first.col + index, sign });
    }
  }
  return items.slice(0, MOST_ITEMS + 1).filter((item) => grid.shows(item));
}

/** The key whose doors are opening on this map, and how far they have. */
function openingOn(map: FloorMap, { record, scene }: MazeView): { key: string; progress: number } | undefined {
  const { trail, at, motion, depth } = scene;
  const walker = trail?.spots[at];
  if (motion.step < 1 && isOn(map, walker) && walker.keys !== trail?.spots[at - 1].keys) {
    return { key: record.squareAt(walker), progress: motion.step };
  }
  if (motion.layer === 1 || map.floor?.first !== depth) return;
  return {
    key: record.squareAt(record.cellOf(record.questions.frontier(depth, map.floor.id)[0])),
    progress: motion.layer,
  };
}

/** The keys that are gone from a map. On the bare maze they are the reader's. */
export const heldOn = ({ keys }: FloorMap, { scene }: MazeView): string =>
  keys ?? (scene.bare ? scene.trail?.spots[scene.at].keys : undefined) ?? "";

function drawSign(pen: Pen, point: Point, radius: number, sign: string): void {
  if (sign === "@") {
    pen.dot(point, radius * 0.95, "open", "text");
    if (radius >= LEAST_LETTERED) pen.text("@", point, { size: radius * 1.3, align: "center" });
  } else if (sign === "^") {
    drawExit(pen, point, radius);
  } else {
    (isDoor(sign) ? drawDoor : drawKey)(pen, point, radius, sign);
  }
}

/** The edge of a zoomed map may pass through a large sign. */
function isCut(grid: Grid, item: Item, radius: number): boolean {
  const [x, y] = grid.centre(item);
  const [across, down] = [radius * 0.85, grid.lean ? 0 : radius * 0.85];
  return radius > ENLARGED && !(grid.covers([x - across, y - down]) && grid.covers([x + across, y + down]));
}

/** With distance labels, the 0 marks the start. Robots stand on the `covered` cells. */
export function drawItems(pen: Pen, map: FloorMap, view: MazeView, hasDistances: boolean, covered: Cell[]): void {
  const { grid } = map;
  // On a floor, the robots' starts would pass for more robots.
  const hidesStart = hasDistances || (covered.length > 0 && map.keys !== undefined);
  const isShown = (item: Item): boolean =>
    (item.sign !== "@" || !hidesStart) && !covered.some((cell) => isSameCell(cell, item));
  const inView = itemsInView(grid, view.record.rows).filter(isShown);
  // An exit's distance is the answer, so once it is known the flag moves to the cell's corner.
  const isAnswered = hasDistances && view.scene.depth >= (view.record.firstGoal?.depth ?? Infinity);
  const cornered = inView.filter(({ sign }) => sign === "^" && isAnswered);
  const items = inView.filter(({ sign }) => sign !== "^" || !isAnswered);
  const held = heldOn(map, view);
  const opening = openingOn(map, view);
  const ownRadius = signRoom(grid) * 0.42;
  const present = items.slice(0, MOST_ITEMS).filter(({ sign }) => !held.includes(sign.toLowerCase()));

  for (const door of items.filter(({ sign }) => isDoor(sign) && held.includes(sign.toLowerCase()))) {
    const openness = opening?.key === door.sign.toLowerCase() ? opening.progress : 1;
    if (ownRadius < LEAST_LETTERED && openness === 1) continue;
    pen.faded(opacityOf(map), () => drawDoor(pen, grid.centre(door), ownRadius, door.sign, openness || 0.01));
  }

  // A sign with no room for its letter is a dot or a square, and lies under those that have one.
  const radius = Math.max(ownRadius, items.length <= MOST_ENLARGED && grid.cellWidth >= 2.5 ? ENLARGED : 0);
  const standsOut = radius > ownRadius || grid.lean !== 0;
  const hasLetter = (item: Item): boolean =>
    map.presence === 1 &&
    !isCut(grid, item, radius) &&
    radius >= LEAST_LETTERED &&
    (!standsOut || pen.claim(boxAround(grid.centre(item), 1.7 * radius)));
  const startLast = present.toSorted((one, other) => Number(one.sign === "@") - Number(other.sign === "@"));
  const lettered = new Set(startLast.filter(hasLetter));
  pen.faded(opacityOf(map), () => {
    const small = Math.max(1.75, Math.min(ownRadius, LEAST_LETTERED - 1));
    for (const item of present) if (!lettered.has(item)) drawSign(pen, grid.centre(item), small, item.sign);
  });
  for (const item of present) if (lettered.has(item)) drawSign(pen, grid.centre(item), radius, item.sign);

  for (const { row, col } of cornered) {
    drawExit(pen, grid.centre({ row: row - 0.33, col: col + 0.33 }), Math.max(4, ownRadius * 0.42));
  }

  if (items.length <= MOST_ITEMS) return;
  const [x, y, width, height] = grid.box;
  pen.pill(pen.t("itemsLeftOut", MOST_ITEMS), [x + width / 2, y + height - 12], "panel");
}
