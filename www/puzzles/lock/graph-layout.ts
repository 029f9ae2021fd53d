// Where the codes of the graph stand: a column for each depth, with the search's own route on one line, the other
// shortest routes under it, and above it the dead ends and other neighbours of the routes.

import { type Box, boxAround, clamp } from "../../draw/geometry.js";
import type { Graph, GraphNode } from "../../engine/facts.js";
import { indexIn } from "../../state/scene.js";
import type { LockRecord, LockView } from "./record.js";

const NODE_HEIGHT = 19;
/** The height of the depth labels under the columns. */
export const FOOT = 18;
const LEAST_GAP = 11;
const [LEAST_PITCH, MOST_PITCH] = [23, 34];
const MOST_ABOVE = 4;
const MOST_BELOW = 12;

export interface PlacedColumn {
  depth: number;
  x: number;
  nodes: (GraphNode & { box: Box })[];
  /** How many more codes are next to the routes, and where that count is written. */
  more: { count: number; y: number };
}

export interface Columns {
  columns: PlacedColumn[];
  isPartial: boolean;
  /** The number of columns, in view or not. */
  count: number;
  height: number;
}

const isOnRoute = ({ role }: GraphNode): boolean => role === "route";

function columnCount(record: LockRecord): number {
  const end = record.graphEnd;
  return end === undefined ? 0 : record.depthOf(end) + (record.firstGoal ? 1 : 2);
}

/** Searches side by side get the same columns and lines. */
export function layOutColumns([left, top, width, height]: Box, view: LockView): Columns {
  const { record, scene, all } = view;
  const nodeWidth = record.wheels * 6.7 + 9;
  const count = Math.max(...all.map((showing) => columnCount(showing.record)));
  const shown = Math.min(count, Math.max(2, Math.floor((width + LEAST_GAP) / (nodeWidth + LEAST_GAP))));
  // The columns in view change a page at a time, so that they stand still most of the time.
  const page = Math.max(1, shown - 2);
  const inView = all[0].scene.anchorAt ?? scene.depth;
  const first = clamp(Math.floor((inView - 1) / page) * page, 0, count - shown);

  const lines = Math.max(3, Math.floor((height - FOOT) / LEAST_PITCH));
  const mostAbove = Math.min(MOST_ABOVE, Math.floor((lines - 1) / 2));
  const graphOf = (of: LockRecord): Graph =>
    of.graph(first, first + shown, Math.min(MOST_BELOW, lines - mostAbove - 1));
  const graphs = all.map((showing) => graphOf(showing.record));
  const everyColumn = graphs.flatMap(({ columns }) => columns);
  // Where even the routes lack room, their plain neighbours are only counted.
  const isCrowded = graphs.some(({ isPartial }) => isPartial);
  const standsAbove = ({ role }: GraphNode): boolean => role !== "route" && (role !== "beside" || !isCrowded);
  const tallest = (isCounted: (node: GraphNode) => boolean): number =>
    Math.max(0, ...everyColumn.map(({ nodes }) => nodes.filter(isCounted).length));
  const above = Math.min(mostAbove, tallest(standsAbove));
  const used = above + tallest(isOnRoute) + 1;
  const pitchY = Math.min(MOST_PITCH, (height - FOOT) / used);
  const pitchX = Math.min(nodeWidth + 90, (width - nodeWidth - 4) / (shown - 1 || 1));
  const lineAt = (line: number): number => top + (height - FOOT - used * pitchY) / 2 + (above + line + 0.5) * pitchY;

  const graph = graphs[indexIn(view)];
  const columns = graph.columns.map(({ depth, nodes }): PlacedColumn => {
    const x = left + width / 2 + (depth - first - (shown - 1) / 2) * pitchX;
    const place = (node: GraphNode, line: number) => ({
      ...node,
      box: boxAround([x, lineAt(line)], nodeWidth, NODE_HEIGHT),
    });
    const beside = nodes.filter(standsAbove).slice(0, above);
    const placed = [...nodes.filter(isOnRoute).map(place), ...beside.map((node, at) => place(node, -1 - at))];
    return {
      depth,
      x,
      nodes: placed,
      more: { count: nodes.length - placed.length, y: lineAt(used - above - 1) },
    };
  });
  return { columns, isPartial: graph.isPartial, count, height: used * pitchY + FOOT };
}
