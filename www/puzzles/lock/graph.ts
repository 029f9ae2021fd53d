// Paints the codes on and next to the shortest routes.
import { type Box, beginningOf, grown, type Point, sCurve } from "../../draw/geometry.js";
import { drawCross, drawExtra, drawMissing } from "../../draw/glyphs.js";
import type { LegendEntry } from "../../draw/legend.js";
import type { Pen } from "../../draw/pen.js";
import { lastLayerIn, trailColour } from "../../state/scene.js";
import { type Columns, FOOT, layOutColumns, type PlacedColumn } from "./graph-layout.js";
import { codeInView, type LockView } from "./record.js";

const HEADING = 24;
/** Under `fit`, the graph is no taller than this. */
const TALLEST = 360;

type Node = PlacedColumn["nodes"][number];

const isDead = ({ role }: Node): boolean => role === "inTheWay" || role === "dead";
const headingHeight = ({ scene }: LockView): number => (scene.hidden.includes("heading") ? 0 : HEADING);

export const GRAPH_ENTRIES: LegendEntry[] = [
  { word: "directWay", draw: (pen, [x, y]) => pen.segment([x - 7, y], [x + 8, y], "text", 1.75, true) },
  {
    word: "otherNeighbours",
    draw: (pen, point) => pen.text("+n", point, { size: 11, align: "center", colour: "muted" }),
  },
];

export const graphHeight = (width: number, view: LockView): number =>
  headingHeight(view) + Math.max(HEADING, layOutColumns([0, 0, width, TALLEST], view).height);

export function drawGraph(pen: Pen, [x, y, width, height]: Box, view: LockView): void {
  const { record, scene } = view;
  const style = { size: 13, colour: "muted", room: width } as const;
  if (record.graphEnd === undefined || scene.isAnswerHidden) {
    pen.text(pen.t(record.done && !record.layerCount ? "deadStart" : "graphPending"), [x, y + 8], style);
    return;
  }
  const top = headingHeight(view);
  const layout = layOutColumns([x, y + top, width, height - top], view);
  const columns = layout.columns.filter(({ depth }) => depth <= scene.depth || !scene.hidesUnreached);
  if (top) pen.text(heading(pen, layout, view), [x, y + 8], style);

  for (const [at, column] of columns.entries()) drawEdges(pen, columns[at - 1]?.nodes ?? [], column, view);
  for (const column of columns) {
    const { depth, more } = column;
    for (const node of column.nodes) drawNode(pen, node, depth, view);
    const small = { size: 11, align: "center", colour: "muted" } as const;
    if (more.count) pen.text(`+${more.count}`, [column.x, more.y], small);
    const footY = y + top + (height - top + layout.height) / 2 - FOOT / 2;
    const isInView = depth === scene.depth;
    pen.blocks([[column.x - 14, footY - 9, 28, isInView ? 2 : 1]], isInView ? "frontier" : "line");
    pen.text(String(depth), [column.x, footY + 1], { ...small, bold: isInView });
  }
}

function heading({ t }: Pen, { isPartial, columns, count }: Columns, { record }: LockView): string {
  const subject = record.firstGoal ? t(isPartial ? "someRoutes" : "allRoutes") : t("nearestRoutes");
  const isWindow = columns.length > 0 && columns.length < count;
  return isWindow ? t("inLayers", subject, columns[0].depth, columns[columns.length - 1].depth) : subject;
}

function drawEdges(pen: Pen, before: Node[], { nodes, depth }: PlacedColumn, { scene }: LockView): void {
  const { trail, at, motion } = scene;
  const isTaken = (node: Node, step: number): boolean => step <= at && Number(trail?.spots[step].code) === node.code;
  const edges = nodes.flatMap((node) =>
    before
      .filter(({ code }) => node.from.includes(code))
      .map((source) => {
        const [[fromX, fromY, width, height], [toX, toY]] = [source.box, node.box];
        const line = sCurve([fromX + width, fromY + height / 2], [toX, toY + height / 2]);
        return { node, source, line, isTaken: isTaken(source, depth - 1) && isTaken(node, depth) };
      }),
  );
  for (const { node, source, line } of edges) {
    const isRoute = node.role === "route" && source.role === "route";
    const isBlocked = node.role === "direct" || node.role === "inTheWay";
    pen.faded(depth <= scene.depth ? 0.9 : 0.35, () =>
      isBlocked ? pen.line(line, "text", 1.75, true) : pen.line(line, isRoute ? "wall" : "line", 1.25),
    );
  }
  for (const { line } of edges.filter((edge) => edge.isTaken)) {
    pen.line(beginningOf(line, depth === at ? motion.step : 1), trailColour(scene), 3);
  }
}

function drawNode(pen: Pen, node: Node, depth: number, view: LockView): void {
  const { record, scene } = view;
  const { box } = node;
  const [x, y, width, height] = box;
  const code = record.code(node.code);
  const middle: Point = [x + width / 2, y + height / 2 + 0.5];
  const style = { size: 11, mono: true, align: "center" } as const;
  const isFrontier = depth === scene.depth && scene.motion.layer > 0.5;
  if (isDead(node)) {
    pen.rect(box, "panel", 3, node.role === "inTheWay" ? "text" : undefined);
    pen.text(code, middle, style);
    pen.dot([x - 1, y], 5, "background");
    drawCross(pen, [x - 1, y], 3);
  } else if (isFrontier) {
    pen.rect(box, "frontier", height, pen.inkOn("frontier"));
    pen.text(code, middle, { ...style, bold: true, colour: pen.inkOn("frontier") });
  } else {
    const isSeen = depth < scene.depth;
    const edge = isSeen && node.role !== "beside" ? "wall" : "line";
    pen.rect(box, isSeen ? depth / lastLayerIn(view) : "open", height, edge);
    pen.text(code, middle, { ...style, colour: isSeen ? "text" : "muted" });
  }
  if (code === record.setting.target) pen.rect(grown(box, 2), undefined, height, "success", 2.5);
  else if (code === codeInView(record, scene)) pen.rect(grown(box, 1), undefined, height, trailColour(scene), 2.5);
  if (!isDead(node) && depth <= scene.depth) drawDifference(pen, [x + width - 1, y], node, depth, view);
  pen.hit(box, () => ({ select: code, clickOnly: true }));
}

/** Marks a code that the search beside this one does not have by now. */
function drawDifference(pen: Pen, point: Point, { code }: Node, depth: number, { record, scene, all }: LockView): void {
  // The reader's search has its own marks, on its own map.
  const other = all.find((showing) => showing.record !== record && !showing.record.report)?.record;
  if (!other || depth > other.horizon || ["seen", "frontier"].includes(other.questions.shade(code, scene.depth).kind))
    return;
  (record === all[0].record ? drawMissing : drawExtra)(pen, point, 4.5);
}
