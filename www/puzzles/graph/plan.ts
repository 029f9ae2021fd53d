// Divides a graph's room: how large a node is, which layers are in view, and how many states of each.

import { type Box, clamp, range, type Size } from "../../draw/geometry.js";
import type { SearchRecord } from "../../engine/record.js";
import type { View } from "../../state/scene.js";
import { faceOf, lengthOf, sizeOfFace } from "./face.js";
import type { Face, GraphStyle, Window } from "./model.js";

/** The bands under the nodes: for the depths, for the moves' names, and for the states that are left out. */
export const [DEPTH_BAND, MOVE_BAND, MASS_BAND] = [18, 17, 30];
/** The room around the nodes for their rings. */
export const MARGIN = 5;
/** Nodes grow in a small graph. They shrink to show every state, and further to show a few at all. */
const [MOST_SCALE, LEAST_SCALE, LEAST_PART_SCALE] = [1.5, 0.78, 0.7];
const [LEAST_GAP, LINE_GAP, ROOMY_LINE_GAP] = [16, 6, 30];
const EPSILON = 1e-6;
const [MOVE_CHARACTER_WIDTH, WIDEST_MOVE] = [6.3, 120];
/** Moves are named on their lines only if that leaves room for this many columns. */
const FEWEST_ROOMY_COLUMNS = 5;
const MOST_DOTS = 400;
const SAMPLES = 60;

export interface Plan extends Window {
  /** The room for the nodes and the bands under them. */
  box: Box;
  /** The room for an overview of the whole search, if some layers are out of view. */
  overview?: Box;
  node: Size;
  /** The node's size over its usual one. */
  scale: number;
  pitchX: number;
  /** The distance between two lines, if there is room to spare. */
  mostPitchY: number;
  /** Where the route's moves are named. Dots have theirs inside. */
  moves: "onLines" | "inBand" | "inNodes";
  hasMass: boolean;
}

/** The largest face and the longest move among some states. */
export interface Measures {
  node: Size;
  moveWidth: number;
}

export function faceAt<R extends SearchRecord>(style: GraphStyle<R>, record: R, index: number): Face {
  if (style.tree) return { lines: [record.moveTo(index) ?? ""] };
  return faceOf(record.nameOf(index), style.rows?.(record, index));
}

export function measure(faces: Face[], moves: string[]): Measures {
  const sizes = faces.map(sizeOfFace);
  const largest = (side: keyof Size): number => sizes.reduce((most, size) => Math.max(most, size[side]), 20);
  const longest = moves.reduce((most, move) => Math.max(most, lengthOf(move)), 1);
  const moveWidth = Math.min(WIDEST_MOVE, 4 + MOVE_CHARACTER_WIDTH * longest);
  return { node: { width: largest("width"), height: largest("height") }, moveWidth };
}

/** From states all over the search, so that nodes keep their size as it plays. */
function measureSearch<R extends SearchRecord>(style: GraphStyle<R>, record: R): Measures {
  const { visited } = record;
  const count = Math.min(visited, SAMPLES);
  const indices = range(count, 1).flatMap((at) => [at - 1, Math.ceil((at * visited) / count) - 1]);
  const moves = indices.map((index) => record.moveTo(index) ?? "");
  return measure(
    indices.map((index) => faceAt(style, record, index)),
    [...moves, ...(record.route()?.moves.slice(0, SAMPLES) ?? [])],
  );
}

/** The window moves a page at a time, so that it stands still most of the time. */
function firstInView(depth: number, count: number, layers: number, page = Math.max(1, count - 2)): number {
  return clamp(Math.floor((depth - Math.ceil((count - page) / 2)) / page) * page, 0, layers - count);
}

export const footOf = ({ moves, hasMass }: Pick<Plan, "moves" | "hasMass">): number =>
  DEPTH_BAND + (moves === "inBand" ? MOVE_BAND : 0) + (hasMass ? MASS_BAND : 0);

/** Cuts a share off the top of a box. */
function withOverview([x, y, width, height]: Box, share: number): Pick<Plan, "box" | "overview"> {
  if (!share) return { box: [x, y, width, height] };
  return { overview: [x, y, width, height * share], box: [x, y + height * share + 6, width, height * (1 - share) - 6] };
}

/** What a plan has to make room for. `depth` is the layer that must be in view. */
export interface Extent {
  layers: number;
  widest: number;
  depth: number;
  hasOverview: boolean;
}

export function planNodes(
  room: Box,
  { node, moveWidth }: Measures,
  { layers, widest, depth, hasOverview }: Extent,
): Plan {
  // From one column to the next: with a move's name between them, and with as little as a line needs.
  const roomy = node.width + Math.max(moveWidth + 16, 2 * LEAST_GAP);
  const tight = Math.max(node.width + LEAST_GAP, moveWidth * 0.85);
  const [tightLine, roomyLine] = [node.height + LINE_GAP, node.height + ROOMY_LINE_GAP];
  const width = room[2] - 2 * MARGIN;
  const scaleAcross = (count: number, pitch: number): number => width / (node.width + (count - 1) * pitch);
  const scaleDown = ([, , , height]: Box, lines: number, pitch: number, hasMass: boolean): number =>
    (height - 2 * MARGIN - footOf({ moves: "inBand", hasMass })) / (lines * pitch);

  const hasAllLayers = scaleAcross(layers, tight) >= LEAST_SCALE;
  const { box, overview } = withOverview(
    room,
    hasOverview && !hasAllLayers ? Math.min(0.2, clamp(8 * widest, 24, 70) / room[3]) : 0,
  );
  const roomyScale = Math.min(MOST_SCALE, scaleAcross(layers, roomy), scaleDown(box, widest, roomyLine, false));
  const wholeScale = Math.min(1, scaleAcross(layers, tight), scaleDown(box, widest, tightLine, false));
  const partScale = Math.min(1, scaleAcross(hasAllLayers ? layers : 3, tight), scaleDown(box, 4, tightLine, true));
  const scale = wholeScale >= LEAST_SCALE ? Math.max(wholeScale, roomyScale) : Math.max(partScale, LEAST_PART_SCALE);

  const columnsAt = (pitch: number): number => Math.floor((width / scale - node.width) / pitch + EPSILON) + 1;
  const fitting = columnsAt(columnsAt(roomy) >= FEWEST_ROOMY_COLUMNS ? roomy : tight);
  const count = hasAllLayers ? layers : Math.min(layers, Math.max(2, fitting));
  const pitchX = Math.min((roomy + 44) * scale, (width - node.width * scale) / Math.max(1, count - 1));
  const moves = pitchX - node.width * scale >= (moveWidth + 10) * Math.max(1, scale) ? "onLines" : "inBand";
  const linesIn = (hasMass: boolean): number =>
    Math.floor((box[3] - 2 * MARGIN - footOf({ moves, hasMass })) / (tightLine * scale) + EPSILON);
  const hasMass = linesIn(false) < widest;
  return {
    box,
    overview,
    first: firstInView(depth, count, layers),
    count,
    lines: Math.max(1, linesIn(hasMass)),
    node: { width: node.width * scale, height: node.height * scale },
    scale,
    pitchX,
    mostPitchY: roomyLine * scale,
    moves,
    hasMass,
  };
}

/** Dots shrink as far as they must, so a tree's lines are limited only where it is shown by a branch. */
function planDots(room: Box, { layers, depth, hasOverview }: Extent, states: number): Plan {
  const width = room[2] - 36;
  const isWhole = states <= MOST_DOTS && layers * 13 < room[2];
  const { box, overview } = withOverview(room, hasOverview && !isWhole ? 0.45 : 0);
  const count = isWhole ? layers : Math.min(layers, Math.max(2, Math.floor(room[2] / 26)));
  const pitchX = Math.min(90, width / Math.max(1, count - 1));
  const side = clamp(pitchX * 0.6, 4, 22);
  return {
    box,
    overview,
    first: firstInView(depth, count, layers, Math.ceil(count / 3)),
    count,
    lines: isWhole ? MOST_DOTS : Math.max(4, Math.floor(box[3] / 7)),
    node: { width: side, height: side },
    scale: 1,
    pitchX,
    mostPitchY: 48,
    moves: "inNodes",
    hasMass: false,
  };
}

/** The depth of the state in view: the selected one, that of a walk along the route, or else the layer's. */
function depthInView({ all: [{ scene }] }: View): number {
  const { anchor, anchorAt = 0, depth, isSelected } = scene;
  return anchor && (isSelected || anchorAt < Math.min(depth, anchor.moves.length)) ? anchorAt : depth;
}

/** Two trees side by side get one plan. Other searches differ too much for that. */
export function planGraph<R extends SearchRecord>(room: Box, view: View<R>, style: GraphStyle<R>): Plan {
  const records = style.tree ? view.all.map(({ record }) => record) : [view.record];
  const { isAnswerHidden, depth } = view.scene;
  // While the answer is hidden, the number of columns must not give it away.
  const known = isAnswerHidden
    ? Math.ceil((depth + 1) / 5) * 5
    : Math.max(2, ...records.map(({ layerCount }) => layerCount));
  const extent = {
    layers: known,
    widest: Math.max(...records.map((record) => record.widestLayer)),
    depth: depthInView(view),
    hasOverview: !isAnswerHidden,
  };
  if (style.tree) return planDots(room, extent, Math.max(...records.map(({ visited }) => visited)));
  return planNodes(room, measureSearch(style, records[0]), extent);
}
