import { centredOn } from "../../draw/camera.js";
import { drawDoor, drawExit, drawKey, keyColour } from "../../draw/glyphs.js";
import { dashedEntry, type LegendEntry } from "../../draw/legend.js";
import type { Descriptor } from "../../state/descriptor.js";
import { spotInView } from "../../state/scene.js";
import { GRID_STEERING } from "../controls.js";
import { loopMistakes } from "../loop-mistakes.js";
import { editor } from "./editor.js";
import { AUTO, FLOORS, GRAPH, isSmall, STACK } from "./parts.js";
import { MazeRecord } from "./record.js";
import { MOST_FLOORS } from "./shown-floors.js";
import { floorButtons, viewItems } from "./toolbar.js";
import { summaryOf, words } from "./words.js";

/** Cells a second. Any faster, and a map that moves under the walker is a blur. */
const FOLLOWED_PACE = 18;

const KEY: LegendEntry = { word: "key", draw: (pen, point) => drawKey(pen, point, 7, "a") };
const DOOR: LegendEntry = { word: "door", draw: (pen, point) => drawDoor(pen, point, 7, "A") };
const EXIT: LegendEntry = { word: "exitCell", draw: (pen, point) => drawExit(pen, point, 6) };
const STAIRS = dashedEntry("pickUp", "key-a", 1.5);

const hasKeys = (record: MazeRecord): boolean => !record.isFlat;

/** From an input that shows each. Those about keys change nothing in a maze without any. */
export const mazeMistakes = (
  examples: Record<"ignoresKeys" | "nearestKey" | "loop", string>,
): Descriptor<MazeRecord>["mistakes"] => [
  { name: "visited-ignores-keys", example: examples.ignoresKeys, appliesTo: hasKeys },
  { name: "nearest-key-first", example: examples.nearestKey, appliesTo: hasKeys },
  ...loopMistakes(examples.loop),
];

export const maze: Descriptor<MazeRecord> = {
  open: (handle) => new MazeRecord(handle),
  until: "goal",
  hasVisitedSet: true,
  solvesAhead: true,
  solveOtherPart: (record, maxStates) => record.solveOtherPart(maxStates),
  mistakes: mazeMistakes({
    ignoresKeys: "@...a\n.###A\nb.BCc",
    nearestKey: "b....@.a....B.c",
    loop: "@...\n.##.\na...",
  }),
  parts: [FLOORS, STACK, AUTO, GRAPH],
  legend({ record, scene }, parts) {
    if (parts.every((part) => part === GRAPH)) return [];
    const isSuited = parts.includes(AUTO) && isSmall(record);
    const showsFloors = isSuited
      ? record.puzzle !== "robots"
      : parts.includes(STACK) || record.floorCount <= MOST_FLOORS;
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
  usualLabels: (record, { show }) => (show.includes(AUTO.name) && record.isFlat && isSmall(record) ? ["depths"] : []),
  viewItems,
  tools: floorButtons,
  printLine: ["row", "col", "keys"],
};

/** The same floors, with another goal. */
export const exit: Descriptor<MazeRecord> = {
  ...maze,
  mistakes: mazeMistakes({
    ignoresKeys: "@..A.^\n.#####\n...a..",
    nearestKey: "a.@...A.\n##.####.\n##.....^",
    loop: "@...\n.##.\n^...",
  }),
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
