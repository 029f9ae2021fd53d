// The tree of paths. A large one is drawn whole as an overview, and under it the branch around the path in view is
// drawn path by path.

import { type Box, clamp } from "../../draw/geometry.js";
import type { Pen } from "../../draw/pen.js";
import type { Goal } from "../../engine/facts.js";
import { indexIn, lastLayerIn } from "../../state/scene.js";
import { drawBranch } from "./branch.js";
import { layOutBranch, MOST_NODES } from "./branch-layout.js";
import { drawOverview } from "./overview.js";
import type { VaultView } from "./record.js";
import { LABEL_BAND, labelRoutes } from "./route-labels.js";

const HEADING = 22;
const CAPTION = 18;

function heading({ t }: Pen, { record, scene }: VaultView): string {
  const arrivals = record.questions.arrivals();
  const seen = record.start(scene.depth + 1);
  const arrived = arrivals.findLastIndex((index) => index < seen) + 1;
  if (scene.hidesUnreached) return t("treeKnown", arrived);
  return t(record.ranOut ? "tree" : "treeSoFar", arrived, arrivals.length);
}

export function drawTree(pen: Pen, [x, top, width, fullHeight]: Box, view: VaultView): void {
  const { record, scene, all } = view;
  if (!record.layerCount) return;
  const headingHeight = scene.hidden.includes("heading") ? 0 : HEADING;
  if (headingHeight) pen.text(heading(pen, view), [x, top + 8], { size: 13, colour: "muted", room: width });
  const [y, height] = [top + headingHeight, fullHeight - headingHeight];
  const trees = all.map((showing) => showing.record);
  const last = lastLayerIn(view);

  if (trees.every(({ visited }) => visited <= MOST_NODES) && last * 13 < width) {
    const box: Box = [x, y + LABEL_BAND, width, height - LABEL_BAND];
    const starts = trees.map(({ layerCount }) => (layerCount ? 0 : undefined));
    const branch = layOutBranch(box, trees, starts, last);
    const own = indexIn(view);
    const pointOf = ({ index }: Goal) => branch.nodes.find(({ indices }) => indices[own] === index)?.point;
    labelRoutes(pen, [x, y, width, LABEL_BAND], view, pointOf);
    drawBranch(pen, box, branch, 0, view);
    return;
  }
  const overviewHeight = height * 0.45;
  const levels = Math.min(last, Math.floor(width / 26));
  const root = rootInView(view, levels);
  const from = trees[0].depthOf(root);
  const roots = trees.map((tree, at) => (at ? (tree.locate(trees[0].nameOf(root))?.index ?? undefined) : root));
  const box: Box = [x, y + overviewHeight + CAPTION, width, height - overviewHeight - CAPTION];
  pen.text(pen.t("branch", from), [x, y + overviewHeight + 10], { size: 11, colour: "muted", room: width });
  drawOverview(pen, [x, y + 2, width, overviewHeight - 2], view, { from, to: Math.min(last, from + levels) });
  drawBranch(pen, box, layOutBranch(box, trees, roots, levels), from, view);
}

/** A state of the right search. */
function rootInView({ all: [{ record, scene }] }: VaultView, levels: number): number {
  const { anchor, anchorAt = 0, depth } = scene;
  // Without a path to follow, the deepest one keeps the branch on something that is still alive.
  const isAnchored = anchor && !scene.isRouteOver;
  const followed = isAnchored ? anchor : record.trailTo(record.visited - 1);
  const step = isAnchored ? anchorAt : Math.min(depth, record.last);
  // The window moves in jumps, so that the branch stands still most of the time.
  const jump = Math.ceil(levels / 3);
  return followed.indices?.[clamp(Math.floor(step / jump - 1) * jump, 0, step)] ?? 0;
}
