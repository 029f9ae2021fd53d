// Where the paths under one state stand, with depth running to the right. Searches side by side get one layout, which
// has a place for every path that any of them has.
import { type Box, clamp, type Point, range } from "../../draw/geometry.js";
import type { SearchRecord } from "../../engine/record.js";

/** No further level is begun once this many nodes are in. */
export const MOST_NODES = 400;
/** The height of the depth labels under the nodes. */
export const FOOT = 16;

export interface TreeNode {
  /** The path's index in each search that has it. */
  indices: (number | undefined)[];
  parent?: TreeNode;
  move?: string;
  /** The depth below the root. */
  level: number;
  point: Point;
}

export interface Branch {
  /** Each node comes after its children. */
  nodes: TreeNode[];
  /** How many levels under the root had room. */
  levels: number;
  pitchX: number;
  pitchY: number;
  radius: number;
  /** Where the root's level stands. */
  left: number;
}

export const childrenOf = (tree: SearchRecord, index: number): number[] =>
  range(tree.firstChild(index + 1) - tree.firstChild(index), tree.firstChild(index));

/** How many of these levels under the root there is room for. */
function levelsThatFit(tree: SearchRecord, root: number, levels: number): number {
  let [from, to] = [root, root + 1];
  let count = 0;
  for (let level = 0; level < levels; level++) {
    if (count >= MOST_NODES) return level;
    [from, to] = [tree.firstChild(from), tree.firstChild(to)];
    count += to - from;
  }
  return levels;
}

function childNodes(trees: SearchRecord[], parent: TreeNode): TreeNode[] {
  const byMove = trees.map((tree, at) => {
    const index = parent.indices[at];
    return new Map((index === undefined ? [] : childrenOf(tree, index)).map((child) => [tree.moveTo(child), child]));
  });
  return trees[0].moves
    .filter((move) => byMove.some((children) => children.has(move)))
    .map((move) => ({
      indices: byMove.map((children) => children.get(move)),
      parent,
      move,
      level: parent.level + 1,
      point: [],
    }));
}

/** Each leaf gets a row, and a parent is midway between its children. `roots` has one path's index in each tree. */
export function layOutBranch(box: Box, trees: SearchRecord[], roots: TreeNode["indices"], levels: number): Branch {
  const [x, y, width, height] = box;
  const deepest = Math.min(
    levels,
    ...roots.flatMap((root, at) => (root === undefined ? [] : levelsThatFit(trees[at], root, levels))),
  );
  const lines = new Map<TreeNode, number>();
  let leaves = 0;
  const place = (node: TreeNode): number => {
    const below = node.level < deepest ? childNodes(trees, node).map(place) : [];
    const line = below.length ? (below[0] + below[below.length - 1]) / 2 : leaves++;
    lines.set(node, line);
    return line;
  };
  place({ indices: roots, level: 0, point: [] });

  const left = x + 14;
  const pitchX = Math.min(90, (width - 36) / Math.max(1, levels));
  const pitchY = Math.min(48, (height - FOOT - 8) / leaves);
  for (const [node, line] of lines) {
    node.point = [left + node.level * pitchX, y + (height - FOOT) / 2 + (line - (leaves - 1) / 2) * pitchY];
  }
  const radius = clamp(Math.min(pitchX * 0.3, pitchY * 0.45), 2, 11);
  return { nodes: [...lines.keys()], levels: deepest, pitchX, pitchY, radius, left };
}
