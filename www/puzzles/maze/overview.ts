// Too many floors to draw each: a tile for every floor, by number of keys, and below them a few drawn large.

import { type Box, clamp, range } from "../../draw/geometry.js";
import { Grid } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import type { Floor, Group } from "../../engine/facts.js";
import { indexIn } from "../../state/scene.js";
import { denseMap } from "./cells.js";
import { drawMaps } from "./draw-maps.js";
import { flatMap, spaceOf } from "./flat.js";
import { arrangeFlow, planMaps } from "./flat-layout.js";
import type { FloorMap, MazeView } from "./floor-map.js";
import { layOutTiles, rankAt, stretchBoxes, type Tiling, tileBox } from "./overview-layout.js";
import { featuredFloors } from "./shown-floors.js";
import { drawKeyStrip, drawTitles } from "./titles.js";
import { floorName } from "./words.js";

const AXIS = 16;
/** A tile this large shows its floor's map, unless all maps together have too many cells. */
const THUMBNAIL = 34;
const MOST_THUMBNAIL_CELLS = 2e6;

/** The height of the strip of keys under a thumbnail. */
const CAPTION = 11;

export function drawOverview(pen: Pen, box: Box, view: MazeView): FloorMap[] {
  const [x, y, width, height] = box;
  const floorCount = Math.max(...view.all.map(({ record }) => record.floorCount));
  const usualBand = Math.round(height * (floorCount > 8 && floorCount <= 128 && height > 440 ? 0.36 : 0.22));
  const spaceUnder = (band: number) => spaceOf([x, y + band + 6, width, height - band - 6], view);
  const planFor = (band: number, count: number) => planMaps(spaceUnder(band), arrangeFlow(spaceUnder(band), count));
  // Two maps, or up to four if that makes them little smaller.
  const plans = [2, 3, 4].map((count) => planFor(usualBand, count));
  const { boxes: usual } = plans.findLast((plan) => plan.cell >= plans[0].cell * 0.8) ?? plans[0];
  // What the maps leave over goes to the tiles.
  const spare = 2 * (Math.min(...usual.map(([, top]) => top)) - y - usualBand - 6);
  const band = usualBand + Math.floor(clamp(spare, 0, height / 4));
  const { boxes } = planFor(band, usual.length);

  const featured = featuredFloors(view, boxes.length - 1);
  const maps = [undefined, ...featured].map((keys, at) => flatMap(pen, boxes[at], view, keys));
  const outlined = maps.flatMap(({ floor }) => floor ?? []);
  drawTiles(pen, [x, y, width, band], view, outlined);
  drawMaps(pen, { maps }, view);
  for (const [at, map] of maps.entries()) drawTitles(pen, boxes[at], map, view);
  return maps;
}

function drawTiles(pen: Pen, box: Box, view: MazeView, featured: Floor[]): void {
  const { record, scene, all } = view;
  const [left, top, width, height] = box;
  const groupings = all.map((showing) => showing.record.questions.groups(scene.depth));
  const { hidesUnreached } = scene;
  const groups = groupings[indexIn(view)].map((group) => (hidesUnreached ? { ...group, size: group.reached } : group));
  const sizes = groups.map((_, keyCount) => Math.max(...groupings.map((grouping) => grouping[keyCount].size)));
  const tiling = layOutTiles([left, top, width, height - AXIS], sizes, pen.ratio);
  const tileOf = (floor: Floor): Box => tileBox(tiling, tiling.bars[floor.keys.length], floor.rank);

  drawAxis(pen, tiling, width);
  if (record.done && tiling.size >= THUMBNAIL && record.openCells * record.floorCount < MOST_THUMBNAIL_CELLS) {
    const floors = record.allFloors().filter(({ first }) => first <= scene.depth || !hidesUnreached);
    const ids = floors.map(({ id }) => id);
    record.questions.prepareImages(ids, scene.depth);
    for (const floor of floors) drawThumbnail(pen, tileOf(floor), view, floor, groups[floor.keys.length]);
  } else {
    const plain = groups.map((group) => ({ ...group, reached: 0, live: [] }));
    drawBars(pen, tiling, scene.hidesSearch ? plain : groups, left, width);
  }

  const route = scene.trail ? record.floorsAlong(scene.trail, scene.at) : [];
  const centres = route
    .map(tileOf)
    .map(([x, y, side]) => [x + side / 2, y + (side < THUMBNAIL ? side : side - CAPTION) / 2]);
  pen.line(centres, "route", 2);
  for (const centre of centres) pen.dot(centre, 3, "route");
  for (const [x, y, side] of featured.map(tileOf)) {
    pen.rect([x - 1.5, y - 1.5, side + 3, side + 3], undefined, 2, "text", 1.5);
  }

  for (const [keyCount, bar] of tiling.bars.entries()) {
    pen.hit([bar.left, top, Math.max(4, bar.across * tiling.size), tiling.height], ([x, y]) => {
      const floor = record.questions.floorInGroup(keyCount, rankAt(tiling, bar, x, y));
      return floor ? { floor: floorName(floor.keys) } : {};
    });
  }
}

/** Under each bar its number of keys, or under every fifth where they stand close. */
function drawAxis(pen: Pen, { bars, size, top, height }: Tiling, width: number): void {
  const every = width / bars.length > 22 ? 1 : 5;
  const inWords = width / bars.length > 70;
  for (const [keyCount, { left, across }] of bars.entries()) {
    if (keyCount % every !== 0) continue;
    const label = inWords ? pen.t("keyCount", keyCount) : String(keyCount);
    pen.text(label, [left + (across * size) / 2, top + height + 9], { size: 11, colour: "muted", align: "center" });
  }
}

function drawThumbnail(pen: Pen, [x, y, side]: Box, view: MazeView, floor: Floor, group: Group): void {
  const { record, scene } = view;
  const grid = new Grid([x, y, side, side - CAPTION], record.shape);
  const isLive = !scene.hidesSearch && group.live.some(({ start, end }) => floor.rank >= start && floor.rank < end);
  const dense = denseMap(pen, grid, view);
  pen.faded(floor.first <= scene.depth ? 1 : 0.25, () =>
    dense.draw(record.questions.floorImage(dense.raster, floor.id, scene.depth)),
  );
  pen.rect(grid.box, undefined, 1, isLive ? "frontier" : "line", isLive ? 2 : 1);
  drawKeyStrip(pen, [x + 1, y + side - CAPTION + 1, side - 2, CAPTION - 1], record.keys, floor.keys);
}

/** Each bar is filled in a few stretches, and parted by lines afterwards: thousands of tiles, few shapes. */
function drawBars(pen: Pen, tiling: Tiling, groups: Group[], left: number, width: number): void {
  const { top, height, rows, size, inset } = tiling;
  for (const [keyCount, group] of groups.entries()) {
    const bar = tiling.bars[keyCount];
    pen.blocks(stretchBoxes(tiling, bar, 0, group.size), "line");
    pen.blocks(stretchBoxes(tiling, bar, 0, group.reached), 0.3 + (0.7 * keyCount) / groups.length);
    const live = group.live.flatMap(({ start, end }) => stretchBoxes(tiling, bar, start, end));
    pen.blocks(live, "frontier");
    const upright = range(inset ? bar.across : 0, 1).map(
      (col): Box => [bar.left + col * size - inset, top, inset + 0.4, height],
    );
    pen.blocks(upright, "background");
  }
  const level = range(inset ? rows : 0, 1).map((row): Box => [left, top + row * size - inset, width, inset]);
  pen.blocks(level, "background");
}
