// Gives each node its line. In the order found, the lines to parents never cross.

import type { GraphNode } from "./model.js";

/** Moves a column's nodes as little as it takes to have a line each, and to stay within the first `lines`. */
function spread(nodes: GraphNode[], lines: number): void {
  // Nodes that would be too close become a run, which stands where they want to be on average.
  const runs: { nodes: GraphNode[]; top: number }[] = [];
  for (const node of nodes.toSorted((one, other) => one.line - other.line)) {
    let run = { nodes: [node], top: node.line };
    for (let above = runs.at(-1); above && above.top + above.nodes.length > run.top; above = runs.at(-1)) {
      const [upper, lower] = [above.nodes.length, run.nodes.length];
      const top = (above.top * upper + (run.top - upper) * lower) / (upper + lower);
      run = { nodes: [...above.nodes, ...run.nodes], top };
      runs.pop();
    }
    runs.push(run);
  }
  let rank = 0;
  for (const run of runs) {
    for (const [at, node] of run.nodes.entries()) {
      node.line = Math.min(Math.max(run.top + at, rank), lines - nodes.length + rank);
      rank++;
    }
  }
}

/**
 * Each leaf gets a line, and a parent is midway between its children. Where that takes more than `mostLines`, branches
 * that end in different columns share lines. Returns the number of lines.
 */
export function arrange(columns: GraphNode[][], mostLines: number): number {
  const children = new Map<GraphNode | undefined, GraphNode[]>();
  for (const [at, nodes] of columns.entries()) {
    // A node whose parent is left out stands with the one before it.
    let parent = nodes.find((node) => node.parent)?.parent ?? columns[at - 1]?.[0];
    for (const node of nodes) {
      parent = node.parent ?? parent;
      children.set(parent, [...(children.get(parent) ?? []), node]);
    }
  }
  let leaves = 0;
  const place = (node: GraphNode): number => {
    const lines = children.get(node)?.map(place);
    node.line = lines ? (lines[0] + lines[lines.length - 1]) / 2 : leaves++;
    return node.line;
  };
  children.get(undefined)?.forEach(place);

  const lines = Math.max(Math.min(leaves, mostLines), ...columns.map(({ length }) => length));
  if (lines === leaves) return lines;
  for (const nodes of columns) {
    for (const node of nodes) node.line *= (lines - 1) / (leaves - 1);
    spread(nodes, lines);
  }
  return lines;
}
