// Too many floors to draw each: a tile for every floor, by number of keys, and below them a few drawn large.
import { type Box, Grid, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawFloor, drawGround } from "./floor.js";
import { planFlow } from "./plan.js";
import type { Floor, Group, MazeRecord, MazeScene } from "./record.js";
import { type Bar, layOutTiles, rankAt, stretchBoxes, type Tiling, tileBox } from "./tiles.js";
import { floorName } from "./words.js";

const AXIS = 16;
/** A tile this large shows its floor's map, unless all maps together have too many cells. */
const THUMBNAIL = 26;
const MOST_THUMBNAIL_CELLS = 2e6;

export function drawOverview(pen: Pen, [x, y, width, height]: Box, record: MazeRecord, scene: MazeScene): void {
  const { floorCount } = record;
  const band = Math.round(height * (floorCount > 8 && floorCount <= 128 ? 0.42 : 0.24));
  const below: Box = [x, y + band + 6, width, height - band - 6];
  // Two maps, or up to four if that makes them little smaller.
  const plans = [2, 3, 4].map((count) => planFlow(below, record.shape, count));
  const { boxes } = plans.findLast((plan) => plan.cell >= plans[0].cell * 0.85) ?? plans[0];
  const featured = featuredFloors(record, scene, boxes.length - 1);
  drawTiles(pen, [x, y, width, band], record, scene, featured);
  record.prepareImages(featured, scene.depth);
  drawFloor(pen, boxes[0], record, scene);
  for (const [at, floor] of featured.entries()) drawFloor(pen, boxes[at + 1], record, scene, floor);
}

/** The last floors of the route in view, or else the floors with most of the layer's states. */
export function featuredFloors(record: MazeRecord, { anchor, anchorAt = 0, depth }: MazeScene, count: number): Floor[] {
  if (anchor) return record.floorsAlong(anchor, anchorAt).slice(-count);
  return record.busiestFloors(Math.min(depth, record.last), count);
}

function drawTiles(pen: Pen, box: Box, record: MazeRecord, scene: MazeScene, featured: Floor[]): void {
  const [left, top, width, height] = box;
  const groups = record.groups(scene.depth);
  const sizes = groups.map((group) => group.size);
  const tiling = layOutTiles([left, top, width, height - AXIS], sizes, pen.ratio);
  const tileOf = (floor: Floor): Box => tileBox(tiling, tiling.bars[floor.keys.length], floor.rank);

  drawAxis(pen, tiling, width);
  if (record.done && tiling.size >= THUMBNAIL && record.openCells * record.floorCount < MOST_THUMBNAIL_CELLS) {
    const floors = record.allFloors();
    record.prepareImages(floors, scene.depth);
    for (const floor of floors)
      drawThumbnail(pen, tileOf(floor), record, floor, groups[floor.keys.length], scene.depth);
  } else {
    drawBars(pen, tiling, groups);
    // Each bar is filled in a few stretches, and parted by lines afterwards: thousands of tiles, few shapes.
    if (tiling.inset) drawRowLines(pen, tiling, left, width);
  }

  const route = scene.trail ? record.floorsAlong(scene.trail, scene.at) : [];
  const centres = route.map(tileOf).map(([x, y, side]) => [x + side / 2, y + side / 2]);
  pen.line(centres, "route", 2);
  for (const centre of centres) pen.dot(centre, 3, "route");
  for (const [x, y, side] of featured.map(tileOf)) {
    pen.rect([x - 1.5, y - 1.5, side + 3, side + 3], undefined, 2, "text", 1.5);
  }

  for (const [keyCount, bar] of tiling.bars.entries()) {
    pen.hit([bar.left, top, Math.max(4, bar.across * tiling.size), tiling.height], (x, y) => {
      const floor = record.floorInGroup(keyCount, rankAt(tiling, bar, x, y));
      return floor ? { floor: floorName(floor) } : {};
    });
  }
}

/** Under each bar its number of keys, or under every fifth where they stand close. */
function drawAxis(pen: Pen, { bars, size, top, height }: Tiling, width: number): void {
  const every = width / bars.length > 22 ? 1 : 5;
  const inWords = bars.length < 9 && width > 500;
  for (const [keyCount, { left, across }] of bars.entries()) {
    if (keyCount % every !== 0) continue;
    const label = inWords && keyCount > 0 ? pen.t("keyCount", keyCount) : String(keyCount);
    pen.text(label, [left + (across * size) / 2, top + height + 9], { size: 11, colour: "muted", align: "center" });
  }
}

function drawThumbnail(pen: Pen, box: Box, record: MazeRecord, floor: Floor, group: Group, depth: number): void {
  const grid = new Grid(box, record.shape.rows, record.shape.cols, pen.ratio);
  const isReached = floor.first <= depth;
  const isLive = group.live.some(({ start, end }) => floor.rank >= start && floor.rank < end);
  pen.within(isReached ? 1 : 0.25, undefined, () =>
    drawGround(pen, grid, (raster) => record.floorImage(raster, floor, depth)),
  );
  pen.rect(grid.box, undefined, 1, isLive ? "frontier" : "line", isLive ? 2 : 1);
  const [, , side] = box;
  if (!floor.keys || floor.keys.length * 7 >= side + 3) return;
  const [x, y] = grid.box;
  pen.rect([x, y, pen.measure(floor.keys, { size: 10 }) + 4, 12], "background");
  pen.text(floor.keys, [x + 1, y + 6], { size: 10, colour: isReached ? "text" : "muted" });
}

function drawBars(pen: Pen, tiling: Tiling, groups: Group[]): void {
  for (const [keyCount, { size, reached, live }] of groups.entries()) {
    const bar = tiling.bars[keyCount];
    pen.blocks(stretchBoxes(tiling, bar, 0, size), "line");
    pen.blocks(stretchBoxes(tiling, bar, 0, reached), 0.3 + (0.7 * keyCount) / groups.length);
    const liveBoxes = live.flatMap(({ start, end }) => stretchBoxes(tiling, bar, start, end));
    pen.blocks(liveBoxes, "frontier");
    if (tiling.inset) drawColumnLines(pen, tiling, bar);
  }
}

function drawColumnLines(pen: Pen, { top, height, size, inset }: Tiling, { left, across }: Bar): void {
  const lines = range(across, 1).map((column): Box => [left + column * size - inset, top, inset, height]);
  pen.blocks(lines, "background");
}

function drawRowLines(pen: Pen, { top, rows, size, inset }: Tiling, left: number, width: number): void {
  const lines = range(rows, 1).map((row): Box => [left, top + row * size - inset, width, inset]);
  pen.blocks(lines, "background");
}
