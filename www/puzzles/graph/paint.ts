// Paints a graph's lines and nodes, and under them the depths and the states that are left out.

import {
  type Box,
  beginningOf,
  boxAround,
  clamp,
  grown,
  overlap,
  type Point,
  pointAlong,
} from "../../draw/geometry.js";
import { drawArrival, drawArrowhead, drawCross, drawExtra, drawMissing } from "../../draw/glyphs.js";
import type { Pen } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import type { MarkedState, Scene } from "../../state/scene.js";
import { drawFace } from "./face.js";
import type { Look } from "./looks.js";
import { type Column, type GraphNode, type Link, nodesOf } from "./model.js";
import type { Places } from "./places.js";
import { DEPTH_BAND, footOf, MASS_BAND, MOVE_BAND } from "./plan.js";

/** A smaller dot has no letter. */
const LEAST_LETTERED = 6;

export interface Painting {
  pen: Pen;
  places: Places;
  lookOf(node: GraphNode): Look;
  /** The layer in view, and the one that gets the last tint. */
  depth: number;
  lastLayer: number;
  hidesSearch?: boolean;
}

const isFound = ({ shade }: Look): boolean => shade === "seen" || shade === "frontier" || shade === "enqueued";

export function paintGraph(given: Painting): void {
  const { pen, places } = given;
  const looks = new Map(nodesOf(places.graph).map((node) => [node, given.lookOf(node)]));
  const painting = { ...given, lookOf: (node: GraphNode): Look => looks.get(node) as Look };
  const nodes = [...looks.keys()].filter((node) => painting.lookOf(node).shade !== "hidden");
  const { room } = places.grid;
  const columns = places.graph.columns.filter(({ nodes: own }) => own.some((node) => nodes.includes(node)));

  pen.clipped(grown([room[0], room[1], room[2], room[3] + footOf(places.plan)], 3), () => {
    for (const column of columns) drawFoot(painting, column);
  });
  pen.clipped(grown(room, places.zoom > 1 ? 0 : 4), () => {
    if (!given.hidesSearch && columns.some(({ depth }) => depth === given.depth)) drawLayerInView(painting);
    for (const link of places.graph.links) drawLink(painting, link);
    for (const node of nodes) drawLineToParent(painting, node);
    for (const node of nodes) drawTakenLine(painting, node);
    for (const node of nodes) if (overlap(grown(places.boxOf(node), 8), room)) drawNode(painting, node);
  });
  for (const node of nodes) drawMove(painting, node);
}

/** A dead end is no state, and so is known by its name alone. */
export const isMarked = (node: GraphNode, { index, name }: MarkedState<unknown>): boolean =>
  node.index === index || node.name === name;

export function noteMarked(pen: Pen, places: Places, scene: Scene): void {
  for (const marked of scene.marked) {
    const node = nodesOf(places.graph).find((node) => isMarked(node, marked));
    if (!node || !places.grid.covers(places.pointOf(node)) || (scene.hidesUnreached && node.depth > scene.depth))
      continue;
    const [x, y, width, height] = grown(places.boxOf(node), node.isGoal ? 8 : 5);
    const sides = places.hasDots ? 0 : height / 8;
    const cross = node.sign === "dies" ? 9 : 0;
    pen.marked.push({ name: marked.name, box: [x - sides, y, width + 2 * sides + cross, height] });
  }
}

function drawLayerInView({ pen, places, depth }: Painting): void {
  const [, y, , height] = places.grid.room;
  const width = Math.min(places.node.width + 12, places.pitchX);
  pen.faded(0.13, () => pen.rect([places.xOf(depth) - width / 2, y, width, height], "frontier", 7));
}

/** At the end of a line. Between close columns it is smaller, so that the line still shows. */
function drawArrow(pen: Pen, { pitchX, node }: Places, line: Point[]): void {
  drawArrowhead(pen, line[line.length - 2], line[line.length - 1], clamp((pitchX - node.width) / 6, 4, 7), "wall");
}

function drawLink({ pen, places, lookOf }: Painting, { from, to, kind, isOnDemand }: Link): void {
  const ends = [lookOf(from), lookOf(to)];
  const isPointedOut = ends[0].ring === "text" || (kind === "other" && ends[1].ring === "text");
  const isLight = kind === "other" || kind === "oneWay";
  const isDue = isLight ? isPointedOut || (!isOnDemand && ends.every(isFound)) : true;
  if (!isDue || ends.some(({ shade }) => shade === "hidden")) return;
  const line = places.lineBetween(from, to);
  const lightness = isLight && !isPointedOut ? 0.5 : 0.9;
  pen.faded(isFound(ends[1]) ? lightness : 0.35, () => {
    if (kind === "blocked") pen.line(line, "text", 1.75, true);
    else pen.line(line, "wall", isLight ? 1.2 : 1, isLight);
  });
  if (kind === "oneWay") drawArrow(pen, places, line);
}

function drawLineToParent({ pen, places, lookOf }: Painting, node: GraphNode): void {
  const look = lookOf(node);
  if (node.parent) {
    const line = places.lineBetween(node.parent, node);
    if (look.shade === "missing") pen.line(line, "danger", 1.1, true);
    else pen.line(line, isFound(look) ? "wall" : "line", 1.25);
    if (node.isOneWay && isFound(look)) drawArrow(pen, places, line);
  }
  // A state whose children have no room must not look like an end.
  const [x, y, width, height] = places.boxOf(node);
  const stub = Math.min(9, (places.pitchX - width) / 2);
  if (node.goesOn)
    pen.segment(
      [x + width, y + height / 2],
      [x + width + stub, y + height / 2],
      look.shade === "seen" ? "wall" : "line",
    );
}

function drawTakenLine({ pen, places, lookOf }: Painting, node: GraphNode): void {
  const { taken, progress = 1 } = lookOf(node);
  if (taken && node.parent) pen.line(beginningOf(places.lineBetween(node.parent, node), progress), taken, 3);
}

/** The name of the move to a node of the trail: on its line, or else under the gap between the two columns. */
function drawMove({ pen, places, lookOf }: Painting, node: GraphNode): void {
  const { taken, progress = 1, target } = lookOf(node);
  const { plan, grid, pitchX, zoom } = places;
  const gap = pitchX - places.node.width;
  const size = clamp(9.5 * plan.scale * zoom, 11, 16);
  const isOnLine = plan.moves === "onLines" || (zoom > 1 && gap > pen.measure(node.move ?? "", { size }) + 12);
  const isNamed = (taken && progress > 0.5) || (target?.move && isOnLine);
  if (!isNamed || !node.parent || !node.move || places.hasDots) return;
  const style = {
    size: isOnLine ? size : 11,
    align: "center",
    colour: taken ?? "muted",
    room: isOnLine ? gap - 10 : pitchX - 4,
  } as const;
  const width = Math.min(style.room, pen.measure(node.move, style));
  // The moves that a reader may choose fan out, so each is named where it ends.
  const [toX, toY] = places.pointOf(node);
  const middle = pointAlong(places.lineBetween(node.parent, node), 0.5);
  const [x, y] = taken ? middle : [toX - (places.node.width + width) / 2 - 9, toY];
  const isInView = (point: Point): boolean =>
    [-1, 1].every((side) => grid.covers([point[0] + (side * width) / 2, point[1]]));
  if (!isOnLine) {
    if (grid.covers([x, grid.bottom - 1]) && (zoom === 1 || isInView([x, grid.bottom - 1])))
      pen.text(node.move, [x, grid.bottom + footOf(plan) - DEPTH_BAND - MOVE_BAND / 2], style);
  } else if (isInView([x, y])) {
    pen.rect(boxAround([x, y], width + 8, size + 5), "background", size, taken ?? "line");
    pen.text(node.move, [x, y + 0.5], style);
  }
}

function drawNode(painting: Painting, node: GraphNode): void {
  const { pen, places, lookOf, lastLayer, hidesSearch } = painting;
  const look = lookOf(node);
  const { shade, taken, ring, badge, target } = look;
  const [box, point] = [places.boxOf(node), places.pointOf(node)];
  const [x, y, width, height] = box;
  if (shade === "missing") {
    drawMissing(pen, point, Math.min(7, height / 2));
    return;
  }
  const isDead = node.sign === "dead" || node.sign === "inTheWay";
  const radius = places.hasDots ? height : isDead ? 2 : 6 * places.plan.scale * places.zoom;
  const isFrontier = shade === "frontier" && !isDead;
  const fill = isDead
    ? "panel"
    : isFrontier
      ? "frontier"
      : shade === "seen" && !hidesSearch
        ? node.depth / lastLayer
        : "open";
  const ink = isFrontier ? pen.inkOn("frontier") : isFound(look) || taken ? "text" : "muted";
  const edges = { frontier: ink, seen: "wall", enqueued: "frontier", unseen: "line", hidden: "line" } as const;
  const edge: Colour = node.sign === "dead" ? "line" : isDead ? "text" : edges[shade];
  pen.rect(box, fill, radius, taken ?? edge, taken || shade === "enqueued" ? 2 : 1);

  if (!places.hasDots) drawFace(pen, box, node.face, places.plan.scale * places.zoom, ink, isFrontier);
  else if (height >= 2 * LEAST_LETTERED)
    pen.text(node.face.lines[0], point, { size: height * 0.6, align: "center", colour: ink });

  pen.faded(isFound(look) || taken ? 1 : 0.45, () => drawSigns(painting, node, radius));
  if (ring) pen.rect(grown(box, node.isGoal ? 5.5 : 3), undefined, radius + 3, ring, 2);
  const corner = height < 2 * LEAST_LETTERED ? point : [x + width - 1, y + 1];
  if (badge) (badge === "missing" ? drawMissing : drawExtra)(pen, corner, Math.min(4.5, height / 2));
  const reach: Box = places.hasDots ? boxAround(point, places.pitchX, Math.max(places.pitchY, height)) : box;
  if (target) pen.hit(reach, () => target);
}

function drawSigns({ pen, places }: Painting, node: GraphNode, radius: number): void {
  const box = places.boxOf(node);
  const [x, y, width, height] = box;
  if (node.isGoal && places.hasDots) drawArrival(pen, places.pointOf(node), height * 0.71 + 1.5);
  else if (node.isGoal) pen.rect(grown(box, 2.5), undefined, radius + 2.5, "success", 2.5);
  if (node.sign === "dies") {
    const arm = Math.max(1.8, Math.min(3.2, height * 0.22, places.pitchX * 0.12));
    drawCross(pen, [x + width + arm + 2.5, y + height / 2], arm);
  } else if (node.sign) {
    pen.dot([x - 1, y], 5, "background");
    drawCross(pen, [x - 1, y], 3);
  }
}

const inBrief = ({ t }: Pen, count: number): string =>
  new Intl.NumberFormat(t.language, { notation: "compact" }).format(count);

/** A column's depth, and a block for the states that it leaves out, which grows with their number. */
function drawFoot({ pen, places, depth: inView, lastLayer, hidesSearch }: Painting, { depth, leftOut }: Column): void {
  const { plan, graph, grid, pitchX } = places;
  const x = places.xOf(depth);
  const every = [1, 2, 5].find((step) => step * pitchX >= 7 * String(plan.first + plan.count).length + 9) ?? 10;
  const style = { size: 11, align: "center", colour: "muted", bold: depth === inView } as const;
  if (depth % every === 0) pen.text(String(depth), [x, grid.bottom + footOf(plan) - DEPTH_BAND / 2 + 2], style);
  if (!plan.hasMass || !leftOut) return;

  const most = Math.max(...graph.columns.map((column) => column.leftOut));
  const [width, height] = [Math.min(places.node.width, pitchX - 4), 2 + (MASS_BAND - 18) * (leftOut / most)];
  const fill = depth === inView ? "frontier" : depth < inView ? 0.25 + (0.75 * depth) / lastLayer : "line";
  pen.rect([x - width / 2, grid.bottom + MASS_BAND - 15 - height, width, height], hidesSearch ? "line" : fill, 2);
  const exact = `+${pen.t("number", leftOut)}`;
  const count = pen.measure(exact, { size: 10 }) < pitchX - 4 ? exact : `+${inBrief(pen, leftOut)}`;
  pen.text(count, [x, grid.bottom + MASS_BAND - 7], { ...style, size: 10, room: pitchX - 3 });
}
