// The lock's choice of nodes for its graph: the search's own route on one line, the other shortest routes under it, and
// above it the dead ends and other neighbours of the routes.

import type { GraphRole } from "../../engine/facts.js";
import type { MarkedState } from "../../state/scene.js";
import { faceOf } from "../graph/face.js";
import { type Column, type Graph, type GraphNode, type Link, nodesOf, type Window } from "../graph/model.js";
import { isMarked } from "../graph/paint.js";
import type { LockView } from "./record.js";

const MOST_ABOVE = 4;
const MOST_BELOW = 12;

/** Gives nothing where the usual graph serves better: beside a second search, or for a state away from the routes. */
export function chooseRoutes(view: LockView, { first, count, lines }: Window): Graph | undefined {
  const { record, scene, all } = view;
  if (all.length > 1 || record.graphEnd === undefined || scene.isAnswerHidden) return undefined;
  const mostAbove = Math.min(MOST_ABOVE, Math.floor(lines / 3));
  const { columns: given, isPartial } = record.graph(first, first + count, Math.min(MOST_BELOW, lines - mostAbove));
  // Where even the routes lack room, their plain neighbours are left out.
  const standsAbove = (role: GraphRole): boolean => role !== "route" && (role !== "beside" || !isPartial);
  const tallest = (isCounted: (role: GraphRole) => boolean): number =>
    Math.max(0, ...given.map(({ nodes }) => nodes.filter(({ role }) => isCounted(role)).length));
  const above = Math.min(mostAbove, tallest(standsAbove));

  const links: Link[] = [];
  let before = new Map<number, GraphNode>();
  const columns = given.map(({ depth, nodes: codes }): Column => {
    const onRoutes = codes.filter(({ role }) => role === "route");
    const beside = codes.filter(({ role }) => standsAbove(role)).slice(0, above);
    const nodes = new Map<number, GraphNode>();
    for (const [at, { code, role, from }] of [...onRoutes, ...beside].entries()) {
      const name = record.code(code);
      const sign = role === "dead" || role === "inTheWay" ? role : undefined;
      const index = sign ? undefined : (record.locate(name)?.index ?? undefined);
      const line = above + (role === "route" ? at : onRoutes.length - 1 - at);
      const sources = from.flatMap((source) => before.get(source) ?? []);
      const parent = index === undefined ? undefined : sources.find((source) => source.index === record.parent(index));
      const move = index === undefined ? undefined : (record.moveTo(index) ?? undefined);
      const node = {
        name,
        face: faceOf(name),
        depth,
        line,
        index,
        sign,
        move,
        parent,
        isGoal: name === record.setting.target,
      };
      const kind = role === "route" ? "route" : role === "direct" || role === "inTheWay" ? "blocked" : "other";
      for (const source of sources)
        if (source !== parent || kind === "blocked") links.push({ from: source, to: node, kind });
      nodes.set(code, node);
    }
    before = nodes;
    const states = [...nodes.values()].filter(({ index }) => index !== undefined);
    return { depth, nodes: [...nodes.values()], leftOut: record.size(depth) - states.length };
  });
  const selected = scene.isSelected ? scene.anchor?.indices?.at(-1) : undefined;
  if (selected !== undefined && nodesOf({ columns }).every(({ index }) => index !== selected)) return undefined;
  const isLeftOut = (marked: MarkedState<unknown>): boolean =>
    !nodesOf({ columns }).some((node) => isMarked(node, marked));
  if (count > record.last && scene.marked.some((marked) => marked.index !== null && isLeftOut(marked)))
    return undefined;
  const subject = record.firstGoal ? (isPartial ? "someRoutes" : "allRoutes") : "nearestRoutes";
  return { columns, links, lines: above + tallest((role) => role === "route"), subject };
}
