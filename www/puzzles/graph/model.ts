// The graph of any search: a column for each layer, and a line from each state to its parent.
//
// `plan` divides the room. `choose` picks the states that have room, and `arrange` gives each its line. `looks` says
// what the scene makes of each, and `paint` draws them.

import type { SearchRecord } from "../../engine/record.js";
import type { Key, Translate } from "../../i18n/translate.js";
import type { View } from "../../state/scene.js";

/** What a node shows: a name in one or more lines, or the rows of a board. */
export interface Face {
  lines: readonly string[];
  isBoard?: boolean;
}

export interface GraphNode {
  name: string;
  face: Face;
  depth: number;
  /** Its place down the column, from 0. It may be a fraction. */
  line: number;
  /** Its index in the search that is drawn. A dead end has none, nor has a path that only the other search finds. */
  index?: number;
  parent?: GraphNode;
  /** The move from its parent. */
  move?: string;
  /** Whether it is known to have no move back to its parent. */
  isOneWay?: boolean;
  isGoal?: boolean;
  /** `inTheWay` is a dead end that stops a direct way. A path `dies` if no move leads on. */
  sign?: "dead" | "inTheWay" | "dies";
  /** Whether it has children, none of which is drawn. */
  goesOn?: boolean;
}

/** A move other than that from a parent. */
export interface Link {
  from: GraphNode;
  to: GraphNode;
  kind: "other" | "oneWay" | "route" | "blocked";
  /** Whether there are too many of its kind, so that it is drawn only for the state that is pointed out. */
  isOnDemand?: boolean;
}

export interface Column {
  depth: number;
  nodes: GraphNode[];
  /** How many of the layer's states have no node. */
  leftOut: number;
}

export interface Graph {
  columns: Column[];
  links: Link[];
  /** The number of lines that the nodes take. */
  lines: number;
  /** What the graph is of, if not of all its layers' states. */
  subject?: Key;
}

/** The layers that have room, and the most nodes in each. */
export interface Window {
  first: number;
  count: number;
  lines: number;
}

/** How a puzzle's graph differs from the usual one. */
export interface GraphStyle<R extends SearchRecord = SearchRecord> {
  /** For a puzzle whose states are paths. Its nodes are dots, and a large tree is shown one branch at a time. */
  tree?: { heading(t: Translate, view: View<R>): string; goals(record: R): Uint32Array };
  /** The rows of a state's board, if it has one. */
  rows?(record: R, index: number): readonly string[] | undefined;
  /** The puzzle's own choice of nodes, with their lines, where it has one. */
  choose?(view: View<R>, window: Window): Graph | undefined;
}

export const nodesOf = ({ columns }: Pick<Graph, "columns">): GraphNode[] => columns.flatMap(({ nodes }) => nodes);
