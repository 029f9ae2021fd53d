// Too many floors to draw each: a tile for every floor, by number of keys, and below them a few drawn large.
import { type Box, clamp, Grid, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import type { Scene } from "../../draw/scene.js";
import { keyLetters } from "../../engine/puzzles.js";
import { drawFloor, drawGround, floorName } from "./floor.js";
import { flowPlan } from "./floors.js";
import { type Floor, legsOf, type MazeModel } from "./model.js";

const AXIS = 16;
const THUMBNAIL = 26;

export function drawOverview(pen: Pen, [x, y, width, height]: Box, model: MazeModel, scene: Scene): void {
  const band = Math.round(height * (model.floors.length > 8 && model.floors.length <= 128 ? 0.42 : 0.24));
  const large: Box = [x, y + band + 6, width, height - band - 6];
  const plans = range(3, 2).map((count) => flowPlan(large, model, count));
  const { boxes } = plans.findLast((plan) => plan.cell >= plans[0].cell * 0.85) ?? plans[0];
  const floors = featuredFloors(model, scene, boxes.length - 1);
  drawTiles(pen, [x, y, width, band], model, scene, floors);
  model.depthMaps(floors, scene.depth);
  for (const [at, floor] of [undefined, ...floors].entries()) drawFloor(pen, boxes[at], model, scene, floor);
}

/** The last floors of the route in view, or else the floors with most of the layer's states. */
export function featuredFloors(model: MazeModel, { anchor, anchorAt: at = 0, depth }: Scene, count: number): Floor[] {
  if (anchor) {
    const legs = legsOf(anchor).filter((leg) => leg.from <= at);
    return legs.slice(-count).flatMap((leg) => model.floorOf(leg.keys) ?? []);
  }
  const busiest: [Floor, number][] = [];
  for (const entry of model.live(Math.min(depth, model.last))) {
    if (busiest.length < count || entry[1] > busiest[count - 1][1]) busiest.splice(count - 1, 1, entry);
    busiest.sort((a, b) => b[1] - a[1]);
  }
  // In a fixed order, so that two floors do not swap places when one overtakes the other.
  return busiest.map(([floor]) => floor).sort((a, b) => a.id - b.id);
}

function drawTiles(
  pen: Pen,
  [left, top, width, fullHeight]: Box,
  model: MazeModel,
  scene: Scene,
  featured: Floor[],
): void {
  const { groups } = model;
  const { depth, trail } = scene;
  const height = fullHeight - AXIS;
  const gap = clamp(width / groups.length / 5, 1, 14);
  const least = Math.min(14, width / groups.length / 2);
  const spanOf = (group: Floor[], perColumn: number): number =>
    Math.max(least, (Math.ceil(group.length / perColumn) * height) / perColumn) + gap;
  const total = (perColumn: number): number => groups.reduce((sum, group) => sum + spanOf(group, perColumn), 0);
  let perColumn = Math.ceil(height / 64);
  while (total(perColumn) > width && perColumn < 1e5) perColumn = Math.ceil(perColumn * 1.03);
  const size = height / perColumn;
  const slack = Math.min(30, (width - total(perColumn)) / groups.length);
  let edge = left + (width - total(perColumn) - slack * groups.length) / 2;
  const lefts = groups.map((group) => {
    const span = spanOf(group, perColumn) + slack;
    edge += span;
    return edge - span / 2 - (Math.ceil(group.length / perColumn) * size) / 2;
  });
  const inset = size > 12 ? 3 : size > 3 ? 1 / pen.ratio : 0;
  // Groups grow upward from the axis, like the bars of a chart.
  const tile = (keys: number, rank: number): Box => {
    const across = Math.ceil(groups[keys].length / perColumn);
    const side = Math.max(1, size - inset);
    return [lefts[keys] + (rank % across) * size, top + height - (Math.floor(rank / across) + 1) * size, side, side];
  };
  const tileOf = (floor: Floor): Box => tile(keyLetters(floor.keys).length, floor.rank);
  const live = model.live(depth);
  const thumbnails = model.done && size >= THUMBNAIL && model.squares.length * model.floors.length < 2e6;
  const maps = thumbnails ? model.depthMaps(model.floors, depth) : [];

  groups.forEach((group, keys) => {
    const across = Math.ceil(group.length / perColumn);
    const middle = lefts[keys] + (across * size) / 2;
    if (width / groups.length > 22 || keys % 5 === 0) {
      pen.text(
        keys && groups.length < 9 && width > 500 ? pen.t("keyCount", keys) : String(keys),
        [middle, top + height + 9],
        { size: 11, colour: "muted", align: "center" },
      );
    }
    if (thumbnails) {
      for (const floor of group) {
        const grid = new Grid(tile(keys, floor.rank), model.rows.length, model.cols, pen.ratio);
        pen.within(floor.first > depth ? 0.25 : 1, undefined, () =>
          drawGround(pen, grid, model, maps[floor.id], depth),
        );
        pen.rect(grid.box, undefined, 1, live.has(floor) ? "frontier" : "line", live.has(floor) ? 2 : 1);
        const name = keyLetters(floor.keys).join("");
        if (name && name.length * 7 < size) {
          const [x, y] = grid.box;
          pen.rect([x, y, pen.measure(name, { size: 10 }) + 4, 12], "background");
          pen.text(name, [x + 1, y + 6], { size: 10, colour: floor.first > depth ? "muted" : "text" });
        }
      }
    } else {
      // Floors next in rank are filled as one stretch, and parted by lines afterwards: thousands of tiles, few shapes.
      const stretch = (from: number, to: number): Box[] => {
        const boxes: Box[] = [];
        for (let rank = from; rank < to; ) {
          const rows = (rank % across ? 0 : Math.floor((to - rank) / across)) || 1;
          const count = Math.min(across - (rank % across), to - rank);
          const [x, y] = tile(keys, rank + (rows - 1) * across);
          boxes.push([x, y, Math.max(1, count * size), Math.max(1, rows * size)]);
          rank += rows * count;
        }
        return boxes;
      };
      pen.blocks(stretch(0, group.length), "line");
      pen.blocks(
        stretch(0, group.findLastIndex((floor) => floor.first <= depth) + 1),
        0.3 + (0.7 * keys) / groups.length,
      );
      for (let rank = 0, from = 0; rank <= group.length; rank++) {
        if (live.has(group[rank])) continue;
        if (rank > from) pen.blocks(stretch(from, rank), "frontier");
        from = rank + 1;
      }
      if (inset)
        pen.blocks(
          range(across, 1).map((col) => [lefts[keys] + col * size - inset, top, inset, height]),
          "background",
        );
    }
    pen.hit([lefts[keys], top, Math.max(4, across * size), height], (x, y) => {
      const rank =
        Math.floor((top + height - y) / size) * across + Math.min(across - 1, Math.floor((x - lefts[keys]) / size));
      return group[rank] ? { floor: floorName(group[rank]) } : {};
    });
  });
  if (inset && !thumbnails)
    pen.blocks(
      range(perColumn, 1).map((row) => [left, top + row * size - inset, width, inset]),
      "background",
    );
  const route = trail
    ? legsOf(trail)
        .filter((leg) => leg.from <= scene.at)
        .flatMap((leg) => model.floorOf(leg.keys) ?? [])
    : [];
  const centres = route.map(tileOf).map(([x, y, side]) => [x + side / 2, y + side / 2]);
  pen.line(centres, "route", 2);
  for (const centre of centres) pen.dot(centre, 3, "route");
  for (const [x, y, side] of featured.map(tileOf))
    pen.rect([x - 1.5, y - 1.5, side + 3, side + 3], undefined, 2, "text", 1.5);
}
