// Where the paths under one state stand, with depth running to the right.
import { type Box, clamp, range } from "../../draw/grid.js";
import type { SearchRecord } from "../../engine/record.js";

/** No further level is begun once this many nodes are in. */
export const MOST_NODES = 400;

export interface TreeNode {
  /** Its depth below the root. */
  level: number;
  point: number[];
}

export interface Branch {
  /** By index, each after its children. */
  nodes: Map<number, TreeNode>;
  /** How many levels under the root had room. */
  levels: number;
  pitchX: number;
  pitchY: number;
  radius: number;
  /** Where the root's level stands. */
  left: number;
}

type Tree = Pick<SearchRecord, "firstChild">;

/** How many of these levels under the root there is room for. */
function levelsThatFit(tree: Tree, root: number, levels: number): number {
  let [from, to] = [root, root + 1];
  let count = 0;
  for (let level = 0; level < levels; level++) {
    if (count >= MOST_NODES) return level;
    [from, to] = [tree.firstChild(from), tree.firstChild(to)];
    count += to - from;
  }
  return levels;
}

/** Each leaf gets a line of its own, and a parent stands midway between its children. */
export function layOutBranch([x, y, width, height]: Box, tree: Tree, root: number, levels: number): Branch {
  const deepest = levelsThatFit(tree, root, levels);
  const placed: { index: number; level: number; line: number }[] = [];
  let leaves = 0;
  const place = (index: number, level: number): number => {
    const first = tree.firstChild(index);
    const children = level < deepest ? range(tree.firstChild(index + 1) - first, first) : [];
    const lines = children.map((child) => place(child, level + 1));
    const line = lines.length ? (lines[0] + lines[lines.length - 1]) / 2 : leaves++;
    placed.push({ index, level, line });
    return line;
  };
  place(root, 0);

  const left = x + 11;
  const pitchX = Math.min(70, (width - 22) / Math.max(1, levels));
  const pitchY = Math.min(40, (height - 36) / leaves);
  const nodes = new Map<number, TreeNode>();
  for (const { index, level, line } of placed) {
    nodes.set(index, {
      level,
      point: [left + level * pitchX, y + (height - 8) / 2 + (line - (leaves - 1) / 2) * pitchY],
    });
  }
  return { nodes, levels: deepest, pitchX, pitchY, radius: clamp(Math.min(pitchX * 0.3, pitchY * 0.45), 2, 9), left };
}
