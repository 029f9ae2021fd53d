// Paints a branch of the tree, path by path.
import { type Box, mix, range } from "../../draw/geometry.js";
import { drawArrival, drawCross, drawExtra, drawFrontier, drawMissing } from "../../draw/glyphs.js";
import type { Pen } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import { indexIn, lastLayerIn, marksIn, referenceIn, trailColour } from "../../state/scene.js";
import { type Branch, childrenOf, FOOT, type TreeNode } from "./branch-layout.js";
import type { VaultView } from "./record.js";

const LEAST_LETTERED = 6;

/** A node as one search has it. */
interface PathNode extends TreeNode {
  index: number;
  depth: number;
  /** The colour of the trail that passes through it, if one does. */
  taken?: Colour;
  isKnown: boolean;
}

function ownNodes({ nodes }: Branch, rootDepth: number, view: VaultView): PathNode[] {
  const { record, scene } = view;
  const own = indexIn(view);
  const knownEnd = scene.tail ?? record.start(scene.depth + 1);
  return nodes.flatMap((node) => {
    const [index, depth] = [node.indices[own], rootDepth + node.level];
    if (index === undefined) return [];
    const onward = depth <= scene.depth && scene.onward?.indices?.[depth] === index ? "accent" : undefined;
    const taken = depth <= scene.at && scene.trail?.indices?.[depth] === index ? trailColour(scene) : onward;
    const isKnown = index < knownEnd;
    return isKnown || taken || !scene.hidesUnreached ? { ...node, index, depth, taken, isKnown } : [];
  });
}

export function drawBranch(pen: Pen, box: Box, branch: Branch, rootDepth: number, view: VaultView): void {
  const { record, scene } = view;
  const { pitchX, pitchY, radius } = branch;
  const paths = ownNodes(branch, rootDepth, view);
  const last = scene.hidesUnreached ? Math.min(scene.depth, lastLayerIn(view)) : lastLayerIn(view);
  const depths = range(Math.max(0, Math.min(branch.levels, last - rootDepth) + 1), rootDepth);
  drawDepths(pen, box, branch, depths, scene.depth);

  const placeOf = ({ parent, point, depth }: PathNode) =>
    parent && depth === scene.depth ? mix(parent.point, point, scene.motion.layer) : point;
  for (const path of paths) {
    const { parent, taken, isKnown } = path;
    if (parent) pen.segment(parent.point, placeOf(path), taken ?? (isKnown ? "wall" : "line"), taken ? 3 : 1.25);
  }
  drawMissingPaths(pen, branch, rootDepth, view);
  const impossible = markedPaths(view, false);
  for (const path of paths) {
    const [x, y] = path.point;
    const reach = Math.max(pitchY, 2 * radius);
    drawNode(pen, { ...path, point: placeOf(path) }, branch, view, impossible);
    pen.hit([x - pitchX / 2, y - reach / 2, pitchX, reach], () => ({ select: record.nameOf(path.index) }));
  }
}

/** On the reader's search: the paths that are missing, or those that are impossible. */
const markedPaths = (view: VaultView, areMissing: boolean): Set<string> =>
  new Set(marksIn(view).flatMap(({ state, isMissing }) => (isMissing === areMissing ? state.place : [])));

/** On a wrong search's tree: the paths that the right one has by now, and this one lacks. */
function drawMissingPaths(pen: Pen, { nodes, radius }: Branch, rootDepth: number, view: VaultView): void {
  const deepest = Math.min(view.scene.depth, referenceIn(view)?.horizon ?? -1);
  const marked = markedPaths(view, true);
  const isMissing = ({ indices: [inRight, inOwn], level }: TreeNode): boolean =>
    inOwn === undefined &&
    (rootDepth + level <= deepest || (marked.size > 0 && marked.has(view.all[0].record.nameOf(inRight ?? 0))));
  const missing = nodes.filter(isMissing);
  for (const { parent, point } of missing) if (parent) pen.segment(parent.point, point, "danger", 1.1, true);
  for (const { point } of missing) drawMissing(pen, point, Math.min(7, radius));
}

/** Numbers the levels, and tints that of the layer in view. */
function drawDepths(pen: Pen, [, y, , height]: Box, { left, pitchX }: Branch, depths: number[], inView: number): void {
  const room = 7 * String(depths.at(-1)).length + 8;
  const every = [1, 2, 5].find((step) => step * pitchX >= room) ?? 10;
  for (const [level, depth] of depths.entries()) {
    const x = left + level * pitchX;
    const width = Math.min(26, pitchX);
    if (depth === inView) pen.faded(0.18, () => pen.rect([x - width / 2, y, width, height - FOOT], "frontier", 6));
    if (depth % every !== 0) continue;
    const bold = depth === inView;
    pen.text(String(depth), [x, y + height - 6], { size: 10, align: "center", colour: "muted", bold });
  }
}

function drawNode(
  pen: Pen,
  node: PathNode,
  { radius, levels, pitchX }: Branch,
  view: VaultView,
  impossible: Set<string>,
): void {
  const { record, scene } = view;
  const { index, point, depth, taken, isKnown, move } = node;
  const [x, y] = point;
  const isFrontier = depth === scene.depth;
  const isLit = isKnown || taken !== undefined;
  if (isFrontier) {
    drawFrontier(pen, point, radius);
  } else {
    const fill = isKnown && depth < scene.depth ? depth / lastLayerIn(view) : "open";
    const untaken = depth > scene.depth ? "frontier" : "wall";
    pen.dot(point, radius, fill, taken ?? (isKnown ? untaken : "line"), taken ? 2 : 1);
  }
  if (radius >= LEAST_LETTERED && move) {
    const ink = isLit ? "text" : "muted";
    const colour = isFrontier ? pen.inkOn("frontier") : ink;
    pen.text(move, [x, y + 0.5], { size: radius * 1.2, align: "center", colour });
  }

  const hasChildren = childrenOf(record, index).length > 0;
  const arm = Math.max(1.8, Math.min(3.2, radius * 0.45, pitchX * 0.12));
  pen.faded(isLit ? 1 : 0.4, () => {
    if (record.isGoal(index)) drawArrival(pen, point, radius * 1.42 + 1.5);
    else if (!hasChildren && record.expands(index)) drawCross(pen, [x + radius + arm + 2.5, y], arm);
    // Paths that there was no room to follow must not look as if they died.
    else if (hasChildren && node.level === levels)
      pen.segment([x + radius + 2, y], [x + radius + 9, y], "muted", 1, true);
  });
  const isCompared = depth <= Math.min(scene.depth, referenceIn(view)?.horizon ?? -1);
  const isExtra =
    (node.indices[0] === undefined && isCompared) || (impossible.size > 0 && impossible.has(record.nameOf(index)));
  if (isExtra)
    drawExtra(pen, radius < LEAST_LETTERED ? point : [x - radius * 0.8, y - radius * 0.8], Math.min(4.5, radius));
}
