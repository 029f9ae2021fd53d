// The graph as a part of a picture: its heading, an overview if the search is too deep, and the columns.

import { type Box, type Point, sum } from "../../draw/geometry.js";
import { WHOLE } from "../../draw/grid.js";
import { dashedEntry, type LegendEntry } from "../../draw/legend.js";
import type { Pen } from "../../draw/pen.js";
import type { Goal } from "../../engine/facts.js";
import type { SearchRecord } from "../../engine/record.js";
import type { Translate } from "../../i18n/translate.js";
import type { Part } from "../../state/descriptor.js";
import { lastLayerIn, type View } from "../../state/scene.js";
import { graphOf } from "./choose.js";
import { looksIn } from "./looks.js";
import { type GraphStyle, nodesOf } from "./model.js";
import { drawOverview } from "./overview.js";
import { noteMarked, paintGraph } from "./paint.js";
import { heightOf, Places } from "./places.js";
import { type Plan, planGraph } from "./plan.js";
import { LABEL_BAND, labelRoutes } from "./route-labels.js";

const LINE = 15;
/** In a narrower part the heading has two lines. */
const NARROW = 620;
/** Under `fit`, a graph is no taller than this. */
const TALLEST = 440;

export const OTHER_MOVES = dashedEntry("otherMoves", "wall", 1.2);
export const GOAL: LegendEntry = {
  word: "goal",
  draw: (pen, [x, y]) => pen.rect([x - 7, y - 5, 14, 10], undefined, 4, "success", 2),
};

const headingLines = (width: number, { scene }: View, { tree }: Pick<GraphStyle, "tree">): number =>
  scene.hidden.includes("heading") ? 0 : width < NARROW && !tree ? 2 : 1;

const headingHeight = (lines: number): number => lines && 7 + lines * LINE;

/** Says what the graph leaves out. */
function remarksOn(t: Translate, { graph, plan, zoom }: Places, { record, scene }: View): string[] {
  const { columns, links, subject } = graph;
  const known = columns.filter(({ depth }) => depth <= (scene.hidesUnreached ? scene.depth : record.last));
  if (!known.length) return [t("noLayer", plan.first)];
  const [first, last] = [known[0].depth, known[known.length - 1].depth];
  const states = sum(known.map(({ depth }) => record.size(depth)));
  const leftOut = sum(known.map((column) => column.leftOut));
  const count = leftOut ? t("showingStates", states - leftOut, states) : t("allStates", states);
  const shown = subject ? t(subject) : count;
  const isWindow = first > 0 || last < record.last || scene.isAnswerHidden;
  const onDemand = links.filter(({ isOnDemand }) => isOnDemand).length;
  const remarks = [isWindow ? t("inLayers", shown, first, last) : shown];
  if (zoom > 1) remarks.push(t("zoomedIn"));
  else if (onDemand) remarks.push(t(onDemand === links.length ? "movesOnDemand" : "longMovesOnDemand"));
  return remarks;
}

function drawHeading(pen: Pen, [x, y, width]: Box, remarks: string[], lines: number): void {
  const texts = lines > 1 ? remarks : [remarks.join(" · ")];
  for (const [at, text] of texts.entries())
    pen.text(text, [x, y + 8 + at * LINE], { size: at ? 11 : 13, colour: "muted", room: width });
}

function drawGraph<R extends SearchRecord>(pen: Pen, box: Box, view: View<R>, style: GraphStyle<R>): void {
  const { record, scene } = view;
  const { tree } = style;
  if (!record.layerCount) return;
  const [x, y, width, height] = box;
  const lines = headingLines(width, view, style);
  const top = headingHeight(lines);
  const whole = planGraph([x, y + top, width, height - top], view, style);
  // A tree has a band above its nodes: for the labels of its routes, or for the caption of its branch.
  const [, nodesTop, , nodesHeight] = whole.box;
  const plan: Plan = tree ? { ...whole, box: [x, nodesTop + LABEL_BAND, width, nodesHeight - LABEL_BAND] } : whole;
  const graph = graphOf(view, style, plan);
  const places = new Places(plan, graph, view.isBesideMap ? WHOLE : scene.camera);

  if (lines) drawHeading(pen, box, tree ? [tree.heading(pen.t, view)] : remarksOn(pen.t, places, view), lines);
  const isPart = plan.count <= record.last || graph.columns.some(({ leftOut }) => leftOut > 0);
  // A part is chosen around the route, so there the route is drawn before the search has come to its end.
  const route = isPart && !scene.trail && !scene.hidesUnreached ? record.route() : undefined;
  const withRoute = {
    ...view,
    scene: { ...scene, trail: route, at: scene.depth, motion: { ...scene.motion, step: scene.motion.layer } },
  };
  const shown: View = route ? withRoute : view;
  if (tree && plan.overview && scene.hidden.includes("branch")) {
    drawOverview(pen, [x, y + top, width, height - top], shown, undefined, tree.goals(record));
    return;
  }
  if (plan.overview) drawOverview(pen, plan.overview, shown, plan, tree?.goals(record));
  if (tree && isPart) {
    pen.text(pen.t("branch", plan.first), [x, nodesTop + 8], { size: 11, colour: "muted", room: width });
  } else if (tree && places.zoom === 1) {
    const pointOf = ({ index }: Goal): Point | undefined => {
      const node = nodesOf(graph).find((node) => node.index === index);
      return node && places.pointOf(node);
    };
    labelRoutes(pen, [x, nodesTop, width, LABEL_BAND], view, pointOf);
  }
  const lookOf = looksIn(shown, tree !== undefined);
  paintGraph({ pen, places, lookOf, depth: scene.depth, lastLayer: lastLayerIn(view), hidesSearch: scene.hidesSearch });
  noteMarked(pen, places, scene);
  if (!view.isBesideMap) pen.zoomables.push(places.grid);
}

function contentHeight<R extends SearchRecord>(width: number, view: View<R>, style: GraphStyle<R>): number {
  const top = headingHeight(headingLines(width, view, style));
  const plan = planGraph([0, 0, width, TALLEST - top], view, style);
  const isWhole = plan.count > lastLayerIn(view) && !view.scene.isAnswerHidden && view.all.length === 1;
  if (!isWhole || style.tree || !view.record.layerCount) return TALLEST;
  // With less room than it was planned in, the graph must still have all its lines.
  const graph = graphOf(view, style, plan);
  return Math.min(TALLEST, top + heightOf(plan, graph) + 20);
}

export const graphPart = <R extends SearchRecord>(style: GraphStyle<R> = {}): Part<R> => ({
  name: "graph",
  width: 480,
  height: 340,
  isMap: true,
  hasLegend: true,
  draw: (pen, box, view) => drawGraph(pen, box, view, style),
  contentHeight: (width, view) => contentHeight(width, view, style),
  legend: ({ record }) => (style.tree ? [] : [OTHER_MOVES, ...(record.hasGoal ? [GOAL] : [])]),
});
