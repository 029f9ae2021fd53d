// The tree of paths. A large one is drawn whole as a river, and under it the branch around the path in view is
// drawn path by path.
import { drawArrival, drawFrontier } from "../../draw/glyphs.js";
import { type Box, clamp, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { trailColour } from "../../state/scene.js";
import { type Branch, layOutBranch, MOST_NODES } from "./branch.js";
import { labelRoutes } from "./labels.js";
import type { VaultRecord, VaultScene } from "./record.js";
import { drawRiver } from "./river.js";

const HEADING = 30;

export function drawTree(pen: Pen, [x, y, width, height]: Box, record: VaultRecord, scene: VaultScene): void {
  const { last } = record;
  if (!record.layerCount) return;
  const arrivals = record.arrivals();
  const seen = record.start(scene.depth + 1);
  const arrived = arrivals.findLastIndex((index) => index < seen) + 1;
  const heading = pen.t(record.ranOut ? "tree" : "treeSoFar", arrived, arrivals.length);
  pen.text(heading, [x, y + 8], { size: 13, colour: "muted", room: width });
  if (record.visited <= MOST_NODES && last * 13 < width) {
    drawBranch(pen, [x, y + HEADING, width, height - HEADING], record, scene, 0, last);
    return;
  }
  const riverHeight = (height - HEADING) * 0.42;
  const levels = Math.min(last, Math.floor(width / 26));
  const root = rootInView(record, scene, levels);
  const from = record.depthOf(root);
  drawRiver(pen, [x, y + HEADING, width, riverHeight], record, scene, { from, to: Math.min(last, from + levels) });
  drawBranch(pen, [x, y + riverHeight + 46, width, height - riverHeight - 46], record, scene, root, levels);
}

function rootInView(record: VaultRecord, { anchor, anchorAt = 0, depth }: VaultScene, levels: number): number {
  // Past the end of the route, the deepest path keeps the branch on something that is still alive.
  const isAnchored = anchor && (!anchor.arrived || anchorAt >= depth || depth >= record.last);
  const followed = isAnchored ? anchor : record.trailTo(record.visited - 1);
  const step = isAnchored ? anchorAt : Math.min(depth, record.last);
  // The window moves in jumps, so that the branch stands still most of the time.
  const jump = Math.ceil(levels / 3);
  return followed.indices?.[clamp(Math.floor(step / jump - 1) * jump, 0, step)] ?? 0;
}

function drawBranch(pen: Pen, box: Box, record: VaultRecord, scene: VaultScene, root: number, levels: number): void {
  const branch = layOutBranch(box, record, root, levels);
  const { nodes, pitchX, pitchY, radius } = branch;
  const rootDepth = record.depthOf(root);
  const knownEnd = scene.tail ?? record.start(scene.depth + 1);
  const paths = Array.from(nodes, ([index, { level, point }]) => {
    const depth = rootDepth + level;
    const isTaken = depth <= scene.at && scene.trail?.indices?.[depth] === index;
    return { index, point, depth, isTaken, isKnown: index < knownEnd };
  });

  drawDepths(pen, box, branch, range(Math.min(branch.levels, record.last - rootDepth) + 1, rootDepth), scene.depth);
  for (const { index, point, isTaken, isKnown } of paths) {
    const parent = nodes.get(record.parent(index) ?? -1);
    const untaken = isKnown ? "wall" : "line";
    if (parent) pen.segment(parent.point, point, isTaken ? trailColour(scene) : untaken, isTaken ? 3 : 1.25);
  }
  for (const path of paths) {
    const [x, y] = path.point;
    const reach = Math.max(pitchY, 2 * radius);
    pen.within(path.isKnown || path.isTaken ? 1 : 0.6, undefined, () => drawNode(pen, record, path, radius, scene));
    pen.hit([x - pitchX / 2, y - reach / 2, pitchX, reach], () => ({ select: record.nameOf(path.index) }));
  }
  // Paths that there was no room to follow must not look as if they died.
  for (const { index, point } of paths.filter(({ depth }) => depth === rootDepth + branch.levels)) {
    const [x, y] = point;
    const goesOn = record.firstChild(index + 1) > record.firstChild(index);
    if (goesOn) pen.segment([x + radius + 2, y], [x + radius + 8, y], "muted", 1, true);
  }
  labelRoutes(pen, box, record, ({ index }) => nodes.get(index)?.point);
}

/** Numbers the levels, and tints that of the layer in view. */
function drawDepths(pen: Pen, [, y, , height]: Box, { left, pitchX }: Branch, depths: number[], inView: number): void {
  const roomyEvery = depths[0] > 99 ? 3 : 1;
  const every = pitchX < 22 ? 2 : roomyEvery;
  for (const [level, depth] of depths.entries()) {
    const x = left + level * pitchX;
    if (depth === inView) pen.within(0.18, undefined, () => pen.rect([x - 11, y, 22, height - 16], "frontier", 6));
    if (depth % every !== 0) continue;
    pen.text(String(depth), [x, y + height - 6], {
      size: 10,
      align: "center",
      colour: "muted",
      bold: depth === inView,
    });
  }
}

interface PathNode {
  index: number;
  point: number[];
  depth: number;
  isTaken: boolean;
  isKnown: boolean;
}

function drawNode(pen: Pen, record: VaultRecord, node: PathNode, radius: number, scene: VaultScene): void {
  const inView = scene.depth;
  const { index, point, depth, isTaken, isKnown } = node;
  if (depth === inView) {
    drawFrontier(pen, point, radius);
  } else {
    const fill = isKnown && depth < inView ? depth / (record.last || 1) : "open";
    const untaken = isKnown && depth > inView ? "frontier" : "wall";
    pen.dot(point, radius, fill, isTaken ? trailColour(scene) : untaken, isTaken ? 2 : 1);
  }
  if (record.isGoal(index)) drawArrival(pen, point, radius + 4);
  const move = radius >= 6 && record.moveTo(index);
  if (!move) return;
  const [x, y] = point;
  const colour = depth === inView ? pen.inkOn("frontier") : "text";
  pen.text(move, [x, y + 0.5], { size: radius * 1.2, align: "center", colour });
}
