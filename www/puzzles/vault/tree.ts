// The tree of paths, with depth running to the right. A large tree is drawn whole as a river, and under it the
// branch around the path in view is drawn path by path.
import { type Box, clamp, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawArrival, drawFrontier } from "../../draw/picture.js";
import type { Scene } from "../../draw/scene.js";
import type { VaultModel } from "./model.js";

const MAX_NODES = 400;

export function drawTree(pen: Pen, [x, y, width, height]: Box, model: VaultModel, scene: Scene): void {
  const { core, arrivals, last } = model;
  if (!model.layers) return;
  const seen = core.start(Math.min(scene.depth, last) + 1);
  pen.text(pen.t("tree", arrivals.findLastIndex((index) => index < seen) + 1, arrivals.length), [x, y + 8], {
    size: 13,
    colour: "muted",
    room: width,
  });
  if (model.visited <= MAX_NODES && last * 13 < width) {
    drawBranch(pen, [x, y + 30, width, height - 30], model, scene, 0, last);
    return;
  }
  const river = (height - 30) * 0.42;
  const levels = Math.min(last, Math.floor(width / 26));
  // Past the end of the route, the deepest path keeps the branch on something that is still alive.
  const { anchor, anchorAt = 0 } = scene;
  const anchored = anchor && (anchor.end !== "goal" || anchorAt >= scene.depth || scene.depth >= last);
  const followed = anchored ? anchor : model.trailTo(model.visited - 1);
  const depth = anchored ? anchorAt : Math.min(scene.depth, last);
  // The window moves in jumps, so that the branch stands still most of the time.
  const jump = Math.ceil(levels / 3);
  const from = clamp(Math.floor(depth / jump - 1) * jump, 0, depth);
  drawRiver(pen, [x, y + 30, width, river], model, scene, from, levels);
  drawBranch(
    pen,
    [x, y + river + 46, width, height - river - 46],
    model,
    scene,
    (followed.indices as number[])[from],
    levels,
  );
}

/** Labels the shortest and the longest arrival, wherever they are in view. */
function labelRoutes(
  pen: Pen,
  [left, , width]: Box,
  model: VaultModel,
  pointOf: (index: number) => number[] | undefined,
): void {
  const { firstGoal, deepestGoal } = model.core;
  for (const [goal, key] of [
    [firstGoal, "shortest"],
    [deepestGoal, "longest"],
  ] as const) {
    const point = goal && pointOf(goal.index);
    if (!point || (key === "longest" && goal.index === firstGoal?.index)) continue;
    const text = `${pen.t(key)} ${goal.depth}`;
    const half = pen.measure(text, { size: 11, bold: true }) / 2 + 6;
    pen.pill(text, [clamp(point[0], left + half, left + width - half), point[1] - 18], "key-a");
  }
}

function drawBranch(pen: Pen, box: Box, model: VaultModel, scene: Scene, root: number, levels: number): void {
  const [x, y, width, height] = box;
  const { core } = model;
  const top = core.depthOf(root);
  const nodes = new Map<number, number[]>();
  const children = new Map<number, number[]>();
  let leaves = 0;
  for (let [from, to, level, count] = [root, root + 1, 0, 0]; level < levels && count < MAX_NODES; level++) {
    [from, to] = [core.firstChild(from), core.firstChild(to)];
    count += to - from;
    for (const index of range(to - from, from)) {
      const parent = core.parent(index);
      children.set(parent, [...(children.get(parent) ?? []), index]);
    }
  }
  // Each leaf gets a line of its own, and a parent stands midway between its children.
  const place = (index: number, level: number): number => {
    const lines = children.get(index)?.map((child) => place(child, level + 1)) ?? [];
    const line = lines.length ? (lines[0] + lines[lines.length - 1]) / 2 : leaves++;
    nodes.set(index, [level, line]);
    return line;
  };
  place(root, 0);
  const pitchX = Math.min(70, (width - 22) / Math.max(1, levels));
  const pitchY = Math.min(40, (height - 36) / leaves);
  const radius = clamp(Math.min(pitchX * 0.3, pitchY * 0.45), 2, 9);
  const pointOf = (index: number): number[] | undefined => {
    const node = nodes.get(index);
    return node && [x + 11 + node[0] * pitchX, y + (height - 8) / 2 + (node[1] - (leaves - 1) / 2) * pitchY];
  };
  for (const level of range(Math.min(levels, model.last - top) + 1)) {
    const [middle, current] = [x + 11 + level * pitchX, top + level === scene.depth];
    if (current) pen.within(0.18, undefined, () => pen.rect([middle - 11, y, 22, height - 16], "frontier", 6));
    const every = pitchX < 22 ? 2 : top > 99 ? 3 : 1;
    if ((top + level) % every === 0)
      pen.text(String(top + level), [middle, y + height - 6], {
        size: 10,
        align: "center",
        colour: "muted",
        bold: current,
      });
  }
  const known = scene.tail ?? core.start(Math.min(scene.depth, model.last) + 1);
  const onTrail = (index: number, level: number): boolean =>
    top + level <= scene.at && scene.trail?.indices?.[top + level] === index;
  for (const [index, [level]] of nodes) {
    const [point, parent] = [pointOf(index) as number[], pointOf(core.parent(index))];
    const taken = onTrail(index, level);
    if (parent && index) pen.line([parent, point], taken ? "route" : index < known ? "wall" : "line", taken ? 3 : 1.25);
  }
  for (const [index, [level]] of nodes) {
    const point = pointOf(index) as number[];
    const depth = top + level;
    const taken = onTrail(index, level);
    pen.within(index < known || taken ? 1 : 0.6, undefined, () => {
      if (depth === scene.depth) drawFrontier(pen, point, radius);
      else
        pen.dot(
          point,
          radius,
          index < known && depth < scene.depth ? depth / (model.last || 1) : "open",
          taken ? "route" : index < known && depth > scene.depth ? "frontier" : "wall",
          taken ? 2 : 1,
        );
      if (core.isGoal(index)) drawArrival(pen, point, radius + 4);
      const letter = core.moveNames[(core.packed(index) >> 4) & 3];
      if (index && radius >= 6)
        pen.text(letter, [point[0], point[1] + 0.5], {
          size: radius * 1.2,
          align: "center",
          colour: depth === scene.depth ? pen.inkOn("frontier") : "text",
        });
    });
    const reach = Math.max(pitchY, 2 * radius);
    pen.hit([point[0] - pitchX / 2, point[1] - reach / 2, pitchX, reach], () => ({ select: model.nameOf(index) }));
  }
  labelRoutes(pen, box, model, pointOf);
}

/** Within a layer paths stand in the order of their parents, so lines between layers never cross. */
function drawRiver(
  pen: Pen,
  box: Box,
  model: VaultModel,
  scene: Scene,
  windowFrom: number,
  windowLevels: number,
): void {
  const [x, y, width, fullHeight] = box;
  const { core, last, arrivals } = model;
  const height = fullHeight - 14;
  const scale = Math.min(8, height / model.widest);
  const across = (depth: number): number => x + 4 + (depth / last) * (width - 8);
  const pointAt = (index: number, depth: number): number[] => [
    across(depth),
    y + height / 2 + model.offset(index, depth) * scale,
  ];
  const columns = Math.min(last, Math.floor(width / 2));
  const depths = range(columns + 1).map((column) => Math.round((column * last) / columns));
  for (const depth of depths) {
    const thickness = Math.max(1, core.size(depth) * scale);
    pen.blocks(
      [[across(depth) - width / columns / 2, y + (height - thickness) / 2, width / columns + 0.5, thickness]],
      depth > scene.depth ? "panel" : 0.15 + (0.85 * depth) / last,
    );
  }
  for (const lineage of model.sampleLineages)
    pen.line(
      lineage.map(([depth, offset]) => [across(depth), y + height / 2 + offset * scale]),
      "wall",
      0.4,
    );
  const trail = scene.trail?.indices ?? [];
  pen.line(
    depths
      .filter((depth) => depth < scene.at)
      .concat(scene.at)
      .flatMap((depth) => (depth in trail ? [pointAt(trail[depth], depth)] : [])),
    "route",
    2,
  );
  pen.blocks([[across(Math.min(scene.depth, last)) - 1, y, 2, height]], "frontier");
  pen.rect(
    [
      across(windowFrom) - 3,
      y - 2,
      across(Math.min(last, windowFrom + windowLevels)) - across(windowFrom) + 6,
      height + 4,
    ],
    undefined,
    3,
    "muted",
  );

  // Arrivals are ticks under the river, and a click takes the nearest.
  const ticks = depths.filter((depth, at) =>
    range(depth - (depths[at - 1] ?? -1), (depths[at - 1] ?? -1) + 1).some((layer) => core.goals(layer)),
  );
  pen.within(0.7, undefined, () =>
    pen.blocks(
      ticks.map((depth) => [across(depth) - 0.5, y + height + 6, 1, 7]),
      "key-a",
    ),
  );
  pen.hit(box, (pointerX, pointerY) => {
    const depth = clamp(Math.round(((pointerX - x - 4) / (width - 8)) * last), 0, last);
    const rank = clamp(Math.floor((pointerY - y - height / 2) / scale + core.size(depth) / 2), 0, core.size(depth) - 1);
    const arrival = arrivals.find((index) => index >= core.start(depth)) ?? arrivals.at(-1);
    return {
      select: model.nameOf(pointerY > y + height && arrival !== undefined ? arrival : core.start(depth) + rank),
    };
  });
  labelRoutes(pen, box, model, (index) => [across(core.depthOf(index)), y + height + 36]);
}
