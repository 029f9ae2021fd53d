import { centredOn } from "../../draw/camera.js";
import { drawDoor, drawKey, keyColour } from "../../draw/glyphs.js";
import type { Descriptor } from "../../state/descriptor.js";
import { spotInView } from "../../state/scene.js";
import { GRID_STEERING } from "../controls.js";
import { editor } from "./editor.js";
import { FLOORS, STACK } from "./parts.js";
import { MazeRecord } from "./record.js";
import { tools } from "./tools.js";
import { words } from "./words.js";

/** Cells a second. Any faster, and a map that moves under the walker is a blur. */
const FOLLOWED_PACE = 18;

export const maze: Descriptor<MazeRecord> = {
  open: (handle) => new MazeRecord(handle),
  until: "goal",
  hasVisitedSet: true,
  mistakes: [
    { name: "visited-ignores-keys", example: "@...a\n.###A\nb.BCc" },
    { name: "nearest-key-first", example: "b....@.a....B.c" },
  ],
  parts: [FLOORS, STACK],
  legend: [
    { word: "key", draw: (pen, point) => drawKey(pen, point, 7, "a") },
    { word: "door", draw: (pen, point) => drawDoor(pen, point, 7, "A") },
  ],
  routeColours: ({ keys }) => keys.slice(0, 3).map(keyColour),
  aim({ record, scene }) {
    const spot = scene.cursor ?? spotInView(scene);
    return spot ? centredOn(scene.camera, spot, record.shape) : scene.camera;
  },
  walksRoute: true,
  watchablePace: ({ camera }) => (camera.follows ? FOLLOWED_PACE : undefined),
  words,
  steering: GRID_STEERING,
  editor,
  tools,
};
