import { centredOn } from "../../draw/camera.js";
import { drawDoor, drawExit, drawKey, keyColour } from "../../draw/glyphs.js";
import type { LegendEntry } from "../../draw/legend.js";
import type { Descriptor } from "../../state/descriptor.js";
import { spotInView } from "../../state/scene.js";
import { GRID_STEERING } from "../controls.js";
import { loopMistakes } from "../loop-mistakes.js";
import { editor } from "./editor.js";
import { FLOORS, GRAPH, STACK } from "./parts.js";
import { hasKeys, MazeRecord } from "./record.js";
import { MOST_FLOORS } from "./shown-floors.js";
import { tools } from "./toolbar.js";
import { summaryOf, words } from "./words.js";

/** Cells a second. Any faster, and a map that moves under the walker is a blur. */
const FOLLOWED_PACE = 18;

const KEY: LegendEntry = { word: "key", draw: (pen, point) => drawKey(pen, point, 7, "a") };
const DOOR: LegendEntry = { word: "door", draw: (pen, point) => drawDoor(pen, point, 7, "A") };
const EXIT: LegendEntry = { word: "exitCell", draw: (pen, point) => drawExit(pen, point, 6) };
const STAIRS: LegendEntry = {
  word: "pickUp",
  draw: (pen, [x, y]) => pen.segment([x - 7, y], [x + 8, y], "key-a", 1.5, true),
};

export const maze: Descriptor<MazeRecord> = {
  open: (handle) => new MazeRecord(handle),
  until: "goal",
  hasVisitedSet: true,
  solvesAhead: true,
  solveOtherPart: (record, maxStates) => record.solveOtherPart(maxStates),
  mistakes: [
    { name: "visited-ignores-keys", example: "@...a\n.###A\nb.BCc", appliesTo: hasKeys },
    { name: "nearest-key-first", example: "b....@.a....B.c", appliesTo: hasKeys },
    ...loopMistakes("@...\n.##.\na..."),
  ],
  parts: [FLOORS, STACK, GRAPH],
  legend({ record, scene }, parts) {
    if (!parts.includes(FLOORS) && !parts.includes(STACK)) return [];
    const showsFloors = parts.includes(STACK) || record.floorCount <= MOST_FLOORS;
    const hasStairs = showsFloors && !record.isFlat && scene.floor === undefined && !scene.camera.follows;
    const entries = [record.exitCount > 0 && EXIT, !record.isFlat && KEY, record.hasDoors && DOOR, hasStairs && STAIRS];
    return entries.filter((entry) => entry !== false);
  },
  routeColours: ({ keys }, parts) => (parts.includes(GRAPH) ? [] : keys.slice(0, 3).map(keyColour)),
  aim({ record, scene }) {
    const spot = scene.cursor ?? spotInView(scene);
    return spot ? centredOn(scene.camera, spot, record.shape) : scene.camera;
  },
  watchablePace: ({ camera }) => (camera.follows ? FOLLOWED_PACE : undefined),
  words,
  steering: GRID_STEERING,
  editor,
  tools,
  printLine: ["row", "col", "keys"],
};

/** The same floors, with another goal. */
export const exit: Descriptor<MazeRecord> = {
  ...maze,
  mistakes: [
    { name: "visited-ignores-keys", example: "@..A.^\n.#####\n...a..", appliesTo: hasKeys },
    { name: "nearest-key-first", example: "a.@...A.\n##.####.\n##.....^", appliesTo: hasKeys },
    ...loopMistakes("@...\n.##.\n^..."),
  ],
  words: {
    ...words,
    summary: (t, record) => summaryOf(t, record, t("exitCount", record.exitCount)),
    explainMinusOne(t, { notes }, steps) {
      const limit = notes.find(({ name }) => name === "time-limit")?.quotes[0];
      return limit && steps >= Number(limit) ? t("tooLate", t("steps", steps), limit) : undefined;
    },
    explainNoRoute: (t, record) =>
      record.exitCount ? `${t("exitOutOfReach")} ${words.explainNoRoute(t, record)}` : t("without-exit"),
  },
  editor: { ...editor, hint: "drawExitHint", typable: /^[a-zA-Z#.@^]$/ },
};
