import type { TemplateResult } from "lit/html.js";
import { button, group } from "../../controls/buttons.js";
import { centredOn } from "../../draw/camera.js";
import { clamp } from "../../draw/geometry.js";
import { drawCross } from "../../draw/glyphs.js";
import { DIRECTIONS } from "../../draw/grid.js";
import { dashedEntry } from "../../draw/legend.js";
import type { Key } from "../../i18n/translate.js";
import type { ControlContext, Descriptor, Part, Steering } from "../../state/descriptor.js";
import { withPart } from "../../state/visibility.js";
import { labelTicks } from "../controls.js";
import { graphPart, OTHER_MOVES } from "../graph/index.js";
import { loopMistakes } from "../loop-mistakes.js";
import { drawCodes } from "./codes.js";
import { editor } from "./editor.js";
import { chooseRoutes } from "./graph.js";
import { drawNeighbours, NEIGHBOURS_HEIGHT } from "./neighbours.js";
import { raceRow } from "./race.js";
import { codeInView, LockRecord } from "./record.js";
import { drawWheels } from "./wheels.js";
import { words } from "./words.js";
import { FAR_EDGE } from "./wrap.js";

/** Left and right choose a wheel, and up and down turn it. */
const steering: Steering<LockRecord> = {
  hint: "tryWheels",
  press(record, direction, { cursor }) {
    const shift = DIRECTIONS[direction].right;
    const wheel = clamp((cursor?.col ?? 0) + shift, 0, record.wheels - 1);
    const move = shift ? undefined : `${wheel + 1}${direction === "U" ? "+" : "-"}`;
    return { move, cursor: { row: 0, col: wheel } };
  },
};

const MAP = { width: 320, height: 300, isMap: true, hasLegend: true };
const CODES: Part<LockRecord> = {
  ...MAP,
  name: "codes",
  bare: true,
  draw: drawCodes,
  legend: ({ record }) => (record.map.showsWrap ? [FAR_EDGE] : []),
};
const BLOCKED_WAY = dashedEntry("directWay", "text", 1.75);
const GRAPH: Part<LockRecord> = {
  ...graphPart({ choose: chooseRoutes }),
  ...MAP,
  insteadOf: "codes",
  legend: () => [OTHER_MOVES, BLOCKED_WAY],
};

function viewItems(context: ControlContext): TemplateResult[] {
  const { t, settings, parts } = context;
  if (context.tool || context.bare) return [];
  const view = (word: Key, part: Part): TemplateResult => {
    const show = withPart(settings, part, [CODES, GRAPH]);
    return button(t(word), () => context.change({ show, camera: undefined }), parts.includes(part));
  };
  const views = group(t("view"), [view("allCodes", CODES), view("graph", GRAPH)]);
  return [views, ...(parts.includes(CODES) ? labelTicks(context, ["depths"]) : [])];
}

export const lock: Descriptor<LockRecord> = {
  open: (handle) => new LockRecord(handle),
  until: "goal",
  hasVisitedSet: true,
  mistakes: [
    { name: "no-wraparound", example: "0009" },
    { name: "dead-start-ignored", example: 'deadends = ["0000"], target = "8888"' },
    ...loopMistakes("[11, 12, 21], 22"),
  ],
  parts: [
    { name: "wheels", width: 220, height: 114, bare: true, draw: drawWheels },
    { name: "neighbours", width: 280, height: NEIGHBOURS_HEIGHT, aside: true, draw: drawNeighbours },
    CODES,
    GRAPH,
  ],
  legend: (_, parts) => [
    {
      word: "dead",
      draw(pen, [x, y]) {
        drawCross(pen, [x + 3, y], 4);
        // A dead end is a dark square on a map whose cells have no room for a cross.
        if (parts.includes(CODES)) pen.blocks([[x - 8, y - 2, 4, 4]], "text");
      },
    },
    { word: "target", draw: (pen, point) => pen.dot(point, 6, undefined, "success", 2) },
  ],
  followsRoute: true,
  camera: {
    toMap: ({ map }, camera) => map.turnCamera(camera, 1),
    toAttribute: ({ map }, camera) => map.turnCamera(camera, -1),
  },
  aim: ({ record, scene }) =>
    centredOn(scene.camera, (!scene.trail && scene.cursor) || record.map.cellOf(codeInView(record, scene)), record.map),
  words,
  steering,
  editor,
  viewItems,
  cost: { name: "race", row: raceRow },
  printLine: ["code"],
};
