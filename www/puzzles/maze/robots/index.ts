// The maze with robots: the same floors, walked by one robot at a time.
import type { LegendEntry } from "../../../draw/legend.js";
import type { Descriptor } from "../../../state/descriptor.js";
import { maze, mazeMistakes } from "../index.js";
import { GRAPH } from "../parts.js";
import { drawRobot } from "./markers.js";
import { RobotsRecord } from "./record.js";
import { robotOf, words } from "./words.js";

const entry = (word: LegendEntry["word"], isWalker: boolean): LegendEntry => ({
  word,
  draw: (pen, point) => drawRobot(pen, { point, radius: 6.5, isWalker }),
});

export const robots: Descriptor<RobotsRecord> = {
  ...maze,
  open: (handle) => new RobotsRecord(handle),
  reduction: "oneAtATime",
  printLine: undefined,
  mistakes: mazeMistakes({
    ignoresKeys: "a..@.A.b\n########\n@.B..c..",
    nearestKey: "b....@.a....B.c\n###############\n......@.C.d....",
    loop: "@...#@\n.##.#.\na...#b",
  }),
  legend: (showing, parts) =>
    parts.every((part) => part === GRAPH)
      ? []
      : [entry("walkingRobot", true), entry("restingRobot", false), ...maze.legend(showing, parts)],
  words,
  steering: {
    hint: "tryRobots",
    press: (_, direction, { piece = 1 }) => ({ move: `${piece}${direction}` }),
    pieces: { word: "robotsField", count: (record) => record.robotCount, ofMove: robotOf },
  },
  editor: { ...maze.editor, hint: "drawRobotsHint" },
};
