// The parts of a maze's picture: which maps each shows, and the heading over them.
import { centredOn } from "../../draw/camera.js";
import { lacksRoom } from "../../draw/cell-labels.js";
import type { Box, Point } from "../../draw/geometry.js";
import { drawKey, keyColour } from "../../draw/glyphs.js";
import { LARGEST_CELL } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { GAP, WIDE } from "../../draw/picture-layout.js";
import { keepStart } from "../../i18n/abridge.js";
import type { Part } from "../../state/descriptor.js";
import { graphPart } from "../graph/index.js";
import { arrangementOf, drawFollowed, drawOneMap, drawSideBySide, spaceOf } from "./flat.js";
import { FOOT, marginsOf, planMaps, TITLE } from "./flat-layout.js";
import type { FloorMap, MazeView } from "./floor-map.js";
import { drawOverview } from "./overview.js";
import type { MazeRecord } from "./record.js";
import { hasRobots } from "./robots/record.js";
import { drawRobotStatus, statusHeight } from "./robots/status.js";
import { drawnSearches, focusedTrail } from "./shown-floors.js";
import { drawStack, planStack } from "./stack.js";
import { keysNamed } from "./words.js";

const HEADING = 24;
const SIZE = { width: 300, height: 372, isMap: true, hasLegend: true };
/** Under `fit`, a picture is no taller than this. */
const TALLEST = 620;

interface Drawn {
  maps: FloorMap[];
  /** What the heading adds. */
  remark?: string;
  /** Whether each leg has a floor of its own in view, so that the heading need not list the keys in order. */
  showsLegs?: boolean;
}

type Layout = (pen: Pen, box: Box, view: MazeView) => Drawn;

const sideBySide: Layout = (pen, box, view) => {
  const maps = drawSideBySide(pen, box, view);
  return maps ? { maps, showsLegs: true } : { maps: drawOverview(pen, box, view), remark: pen.t("tiles") };
};

/** Says which floors a stack shows when it has no room for all. */
function remarkOnStack({ t }: Pen, view: MazeView, shown: number): string {
  const [{ record, scene }] = drawnSearches(view);
  const { trail } = focusedTrail(view);
  if (!trail.arrived || scene.mark || scene.isAnswerHidden) return t("ofPath", shown);
  if (view.record === record && shown === trail.legs.length) return t("wholeRoute", shown);
  return t(view.record === record ? "ofRoute" : "ofRightRoute", shown, trail.legs.length);
}

const stacked: Layout = (pen, box, view) => {
  const { maps, isWhole } = drawStack(pen, box, view);
  const lacksFloors = !isWhole && maps.length < Math.max(...drawnSearches(view).map(({ record }) => record.floorCount));
  return { maps, remark: lacksFloors ? remarkOnStack(pen, view, maps.length) : undefined, showsLegs: isWhole };
};

/** Whether a maze's floors can be read when they are seen from the side. */
export const isSmall = ({ shape }: MazeRecord): boolean => shape.rows <= 12 && shape.cols <= 24;

/** The flat map's room and the stack's: side by side, or the map above. */
function splitForStack([x, y, width, height]: Box, { record: { shape } }: MazeView): [Box, Box] {
  if (width >= WIDE) {
    const side = Math.round(width * 0.36);
    return [
      [x, y, side, height],
      [x + side + GAP, y, width - side - GAP, height],
    ];
  }
  const top = Math.round(Math.min(height * 0.46, (width * shape.rows) / shape.cols + TITLE + FOOT));
  return [
    [x, y, width, top],
    [x, y + top, width, height - top],
  ];
}

/** Robots need one map to be seen together, and a narrow picture has no room for several large ones. */
const suitsOneMap = (width: number, view: MazeView): boolean => (isSmall(view.record) ? hasRobots(view) : width < WIDE);

/** The layout that suits the maze. Two programs have no room for a flat map beside each stack. */
const suited: Layout = (pen, box, view) => {
  if (suitsOneMap(box[2], view)) return { maps: drawOneMap(pen, box, view) };
  if (!isSmall(view.record)) return sideBySide(pen, box, view);
  if (view.all.length > 1) return stacked(pen, box, view);
  const [flat, stack] = splitForStack(box, view);
  drawOneMap(pen, flat, view);
  return stacked(pen, stack, view);
};

/** Whether one map takes the place of the floors. */
const isSingle = ({ record, scene }: MazeView): boolean =>
  record.isFlat || scene.floor !== undefined || scene.camera.follows === true;

/** Whether the maze is drawn alone: on request, or because a search has no layer yet. */
const isBare = ({ scene, all }: MazeView): boolean => scene.bare || all.some(({ record }) => !record.layerCount);

const single: Layout = (pen, box, view) => {
  const { record, scene, all } = view;
  if (scene.camera.follows) return { maps: drawFollowed(pen, box, view) };
  if (record.isFlat) return { maps: drawOneMap(pen, box, view, "") };
  const keys = keysNamed(all, scene.floor ?? "all");
  const isUnknown = scene.floor !== "all" && (keys === undefined || !record.questions.floorWith(keys));
  const remark = isUnknown ? pen.t("noSuchFloor", keepStart(scene.floor ?? "", 27)) : undefined;
  return { maps: drawOneMap(pen, box, view, keys), remark };
};

const hasHeading = ({ scene }: MazeView): boolean => !scene.bare && !scene.hidden.includes("heading");

/** A maze without keys has only remarks in its heading, and they fit in the place of a floor's title. */
const headingHeight = (view: MazeView): number => (hasHeading(view) && !view.record.isFlat ? HEADING : 0);

const showsStatus = (view: MazeView): boolean => hasHeading(view) || view.scene.piece !== undefined;

/** The height of everything above the maps. */
const topHeight = (width: number, view: MazeView): number =>
  headingHeight(view) + (hasRobots(view) && showsStatus(view) ? statusHeight(width, view) : 0);

function drawBare(pen: Pen, box: Box, view: MazeView): MazeView {
  const scene = { ...view.scene, bare: true };
  const { camera, trail = view.record.walk([]), at } = scene;
  const aimed = camera.follows ? centredOn(camera, trail.spots[at], view.record.shape) : camera;
  const bare = { ...view, scene, all: [{ record: view.record, scene }] };
  drawOneMap(pen, box, bare, undefined, aimed);
  return bare;
}

function draw(pen: Pen, [x, y, width, height]: Box, view: MazeView, layout: Layout): void {
  const top = topHeight(width, view);
  const room: Box = [x, y + top, width, height - top];
  let shown = view;
  if (isBare(view)) {
    shown = drawBare(pen, room, view);
  } else {
    const drawn = (isSingle(view) ? single : layout)(pen, room, view);
    if (hasHeading(view)) drawHeading(pen, [x, y + (view.record.isFlat ? top : 0) + 8], width, view, drawn);
  }
  if (hasRobots(shown) && showsStatus(shown)) drawRobotStatus(pen, [x, y + headingHeight(view)], width, shown);
}

function drawHeading(pen: Pen, [x, y]: Point, width: number, view: MazeView, { maps, remark, showsLegs }: Drawn): void {
  const { record, scene } = view;
  const power = String(record.keys.length).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  const style = { size: 13, colour: "muted", room: width } as const;
  const notes = [
    maps.some(({ grid, presence }) => presence === 1 && lacksRoom(grid, scene)) ? pen.t("zoomForLabels") : [],
    remark ?? [],
  ].flat();
  const count = record.isFlat ? [] : [pen.t("reached", record.questions.floorsReachedBy(scene.depth), `2${power}`)];
  const phrases = [...count, ...notes];
  // The count is in the narration too, so it gives way to what only the heading tells.
  const isCrowded = notes.length > 0 && pen.measure(phrases.join(" · "), { size: 10 }) > width;
  const heading = (isCrowded ? notes : phrases).join(" · ");
  if (heading) pen.text(heading, [x, y], style);
  if (!showsLegs) drawKeyOrder(pen, [x + width, y], width - pen.measure(heading, style) - 12, view);
}

/** The keys along the route, ending at a point. Those still to come are letters without a badge. */
function drawKeyOrder(pen: Pen, [right, y]: Point, room: number, { record, scene: { trail, at } }: MazeView): void {
  if (!trail) return;
  const keys = record.keysAlong(trail);
  const pitch = Math.min(17, room / keys.length);
  if (!keys.length || pitch < 11.5) return;
  const [label, end] = [pen.t("inOrder"), right - keys.length * pitch - 4];
  if (pen.measure(label) + 4 <= room - keys.length * pitch)
    pen.text(label, [end, y], { colour: "muted", align: "right" });
  for (const [place, key] of keys.entries()) {
    const point = [right - (keys.length - 0.5 - place) * pitch, y];
    if (trail.legs[place].to <= at) drawKey(pen, point, pitch * 0.45, key);
    else pen.text(key, point, { size: pitch * 0.65, align: "center", colour: keyColour(key) });
  }
}

function singleHeight(width: number, { record: { shape }, scene }: MazeView): number {
  const { top, bottom, left } = marginsOf(scene);
  const cell = Math.min(LARGEST_CELL, (width - left - 2) / shape.cols);
  return Math.min(TALLEST, cell * shape.rows + top + bottom);
}

function sideBySideHeight(width: number, view: MazeView): number {
  // Any layout could use more height, but a wide one should not be given up for a tall one.
  const box: Box = [0, 0, width, width < 500 ? TALLEST : 440];
  const { arrangement } = arrangementOf(box, view) ?? {};
  if (!arrangement) return box[3];
  const { boxes } = planMaps(spaceOf(box, view), arrangement);
  return Math.max(...boxes.map(([, y, , height]) => y + height)) - Math.min(...boxes.map(([, y]) => y)) + 1;
}

/** The least height in which the stack has the floors that it has in the tallest. */
function stackHeight(width: number, view: MazeView): number {
  const planIn = (height: number) => planStack([0, 0, width, height], view);
  const { floors, levels } = planIn(TALLEST);
  let height = levels.height;
  while (height < TALLEST && planIn(height).floors.join(" ") !== floors.join(" ")) height += 10;
  return Math.min(TALLEST, height);
}

function suitedHeight(width: number, view: MazeView): number {
  if (suitsOneMap(width, view)) return singleHeight(width, view);
  if (!isSmall(view.record)) return sideBySideHeight(width, view);
  if (view.all.length > 1) return stackHeight(width, view);
  const [flat, stack] = splitForStack([0, 0, width, TALLEST], view);
  return width < WIDE ? TALLEST : Math.max(singleHeight(flat[2], view), stackHeight(stack[2], view));
}

const partOf = (layout: Layout, heightOf: typeof stackHeight): Omit<Part<MazeRecord>, "name"> => ({
  ...SIZE,
  draw: (pen, box, view) => draw(pen, box, view, layout),
  contentHeight(width, view) {
    const isPlain = isBare(view) || isSingle(view);
    return topHeight(width, view) + (isPlain ? singleHeight : heightOf)(width, view);
  },
});

export const FLOORS: Part<MazeRecord> = { name: "floors", bare: true, ...partOf(sideBySide, sideBySideHeight) };
export const STACK: Part<MazeRecord> = { name: "stack", insteadOf: "floors", ...partOf(stacked, stackHeight) };
export const AUTO: Part<MazeRecord> = { name: "auto", insteadOf: "floors", ...partOf(suited, suitedHeight) };
/** A maze has many thin layers, so its graph is wide and low. */
export const GRAPH: Part<MazeRecord> = { ...graphPart(), width: 900, height: 230, isExtra: true };
