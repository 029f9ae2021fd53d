// Chooses the states that a graph shows: all of them if there is room, and else those around the route and around the
// state in view.

import { clamp, range } from "../../draw/geometry.js";
import { isObstacle } from "../../engine/facts.js";
import type { SearchRecord } from "../../engine/record.js";
import { indexIn, type View } from "../../state/scene.js";
import { arrange } from "./arrange.js";
import { type Graph, type GraphNode, type GraphStyle, type Link, nodesOf, type Window } from "./model.js";
import { faceAt } from "./plan.js";

/** More other moves than these would hide the lines to parents: in all, and back over several layers. */
const [MOST_LINKS, MOST_LONG_LINKS] = [160, 8];

/** Of a layer that has no room, more states than these would only crowd the route. */
const MOST_RELATIVES = 9;

/** The last states of the paths that the graph keeps to, the most important first. */
function endsOfPaths({ record, scene }: Pick<View, "record" | "scene">, lastDepth: number): number[] {
  const anchor = scene.isRouteOver ? undefined : scene.anchor?.indices?.at(-1);
  const route = scene.isAnswerHidden ? undefined : record.firstGoal?.index;
  const marked = scene.marked.flatMap(({ index }) => index ?? []);
  const ends = [anchor, route, ...marked].filter((end) => end !== undefined);
  const isShort = ends.every((end) => record.depthOf(end) < lastDepth);
  // Past the end of those paths, the deepest one keeps the graph on a branch that goes on.
  const deepest = scene.isAnswerHidden ? record.start(lastDepth) : record.visited - 1;
  return [...new Set(isShort ? [...ends, deepest] : ends)];
}

/** Up to `most` states of these ranges, the nearest to the anchors in the order found. Those are their siblings and cousins. */
function nearest(ranges: number[][], anchors: number[], most: number): number[] {
  const candidates = ranges.flatMap(([from, to]) =>
    (anchors.length ? anchors : [from]).flatMap((anchor) => {
      const first = clamp(anchor - most, from, Math.max(from, to - most));
      return range(Math.min(to - first, 2 * most), first);
    }),
  );
  const distance = (index: number): number => Math.min(...anchors.map((anchor) => Math.abs(anchor - index)), 2 ** 32);
  const ranked = [...new Set([...anchors, ...candidates])].sort((one, other) => distance(one) - distance(other));
  return ranked.slice(0, most).sort((one, other) => one - other);
}

/** The indices of each column's states. A branch has only what follows from the first path. */
function indicesIn(
  record: SearchRecord,
  ends: number[],
  depths: number[],
  lines: number,
  isBranch: boolean,
): number[][] {
  const paths = ends.map((end) => record.run.lineage(end));
  const columns: number[][] = [];
  for (const depth of depths) {
    const [start, size, before] = [record.start(depth), record.size(depth), columns.at(-1)];
    const anchors = paths.flatMap((path) => path[depth] ?? []);
    const children = before?.map((parent) => [record.firstChild(parent), record.firstChild(parent + 1)]);
    if (isBranch) {
      const follows = (index: number): boolean => children?.some(([from, to]) => index >= from && index < to) ?? false;
      columns.push(children ? nearest(children, anchors.filter(follows), lines) : anchors.slice(0, 1));
    } else {
      columns.push(
        size <= lines
          ? range(size, start)
          : nearest(
              children ?? [[start, start + size]],
              anchors,
              Math.min(lines, Math.max(MOST_RELATIVES, anchors.length)),
            ),
      );
    }
  }
  return columns;
}

function nodesFor<R extends SearchRecord>(
  style: GraphStyle<R>,
  record: R,
  depths: number[],
  indices: number[][],
): GraphNode[][] {
  const nodes = new Map<number | undefined, GraphNode>();
  const nodeAt = (index: number, depth: number): GraphNode => {
    const move = record.moveTo(index) ?? undefined;
    // In the replay of a reader's search, a state need not be one move from the parent that it is filed under.
    const parent = move === undefined ? undefined : nodes.get(record.parent(index));
    const hasChildren = record.firstChild(index) < record.firstChild(index + 1);
    const node: GraphNode = {
      name: record.nameOf(index),
      face: faceAt(style, record, index),
      depth,
      line: 0,
      index,
      parent,
      move,
      isGoal: record.isGoal(index),
      sign: style.tree && !hasChildren && record.expands(index) ? "dies" : undefined,
      goesOn: hasChildren,
    };
    if (parent) parent.goesOn = false;
    nodes.set(index, node);
    return node;
  };
  return indices.map((column, at) => column.map((index) => nodeAt(index, depths[at])));
}

/** Two trees share one layout, with a place for every path that either has. Each node is as `own` has it. */
function merged(trees: GraphNode[][][], own: SearchRecord, ownTree: GraphNode[][]): GraphNode[][] {
  const places = new Map<string | undefined, GraphNode>();
  const rank = ({ move = "" }: GraphNode): number => own.moves.indexOf(move);
  return ownTree.map((ownNodes, at) => {
    const column: GraphNode[] = [];
    for (const other of trees.flatMap((tree) => tree[at])) {
      if (places.has(other.name)) continue;
      const node = ownNodes.find(({ name }) => name === other.name) ?? {
        ...other,
        index: own.locate(other.name)?.index ?? undefined,
        sign: undefined,
        goesOn: false,
      };
      column.push({ ...node, parent: places.get(other.parent?.name) });
      places.set(other.name, column[column.length - 1]);
    }
    return column.sort((one, other) => rank(one) - rank(other));
  });
}

/** The moves that the search has tried between these states, other than those between a state and its parent. */
function otherMoves(record: SearchRecord, nodes: GraphNode[]): Link[] {
  const byName = new Map<string | null, GraphNode>(nodes.map((node) => [node.name, node]));
  const targetsOf = ({ index = 0 }: GraphNode): GraphNode[] =>
    (record.expands(index) ? record.judge(index) : []).flatMap(({ name, verdict }) =>
      isObstacle(verdict) ? [] : (byName.get(name) ?? []),
    );
  const targets = new Map(nodes.map((node) => [node, new Set(targetsOf(node))]));
  for (const [node, own] of targets)
    node.isOneWay = node.parent && record.expands(node.index ?? 0) && !own.has(node.parent);
  const links = nodes.flatMap((from) =>
    [...(targets.get(from) ?? [])].flatMap((to): Link | [] => {
      const isMutual = targets.get(to)?.has(from);
      const isDrawn = to === from || to.parent === from || from.parent === to || (isMutual && to.name < from.name);
      // What the search has not expanded may well have the move back.
      return isDrawn ? [] : { from, to, kind: isMutual || !record.expands(to.index ?? 0) ? "other" : "oneWay" };
    }),
  );
  const long = links.filter(({ from, to }) => Math.abs(from.depth - to.depth) > 1);
  for (const link of links.length > MOST_LINKS ? links : long.length > MOST_LONG_LINKS ? long : [])
    link.isOnDemand = true;
  return links;
}

function chooseGraph<R extends SearchRecord>(
  view: View<R>,
  style: GraphStyle<R>,
  depths: number[],
  lines: number,
  ends: number[][],
): Graph {
  const { record, all } = view;
  const isBranch = style.tree !== undefined && depths.length <= Math.max(...all.map((showing) => showing.record.last));
  const treeOf = (of: R, at: number): GraphNode[][] =>
    nodesFor(style, of, depths, indicesIn(of, ends[at], depths, lines, isBranch));
  const trees = all.map((showing, at) => (style.tree || showing.record === record ? treeOf(showing.record, at) : []));
  const ownTree = trees[indexIn(view)];
  const shown = style.tree && all.length > 1 ? merged(trees, record, ownTree) : ownTree;
  const columns = shown.map((nodes, at) => ({
    depth: depths[at],
    nodes,
    leftOut: record.size(depths[at]) - nodes.filter(({ index }) => index !== undefined).length,
  }));
  const links = style.tree || indexIn(view) > 0 ? [] : otherMoves(record, nodesOf({ columns }));
  return { columns, links, lines: arrange(shown, lines) };
}

/** Each search's last graph. While a figure plays, most frames have the same. */
const graphs = new WeakMap<SearchRecord, { key: string; other?: SearchRecord; graph: Graph }>();

export function graphOf<R extends SearchRecord>(view: View<R>, style: GraphStyle<R>, window: Window): Graph {
  const own = style.choose?.(view, window);
  if (own) return own;
  const { record, scene, all } = view;
  const known = scene.isAnswerHidden ? scene.depth + 1 : Infinity;
  const depths = range(Math.min(window.count, known - window.first), window.first);
  const ends = all.map((showing) => {
    const lastDepth = Math.min(showing.record.last, window.first + depths.length - 1);
    return showing.record.layerCount ? endsOfPaths(showing, lastDepth) : [];
  });
  const key = JSON.stringify([depths, window.lines, ends, all.map(({ record }) => [record.layerCount, record.done])]);
  const other = all.find((showing) => showing.record !== record)?.record;
  const last = graphs.get(record);
  if (last?.key === key && last.other === other) return last.graph;
  const graph = chooseGraph(view, style, depths, window.lines, ends);
  graphs.set(record, { key, other, graph });
  return graph;
}
