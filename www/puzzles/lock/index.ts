import { drawCross } from "../../draw/glyphs.js";
import { clamp } from "../../draw/grid.js";
import type { Descriptor, Desk, Steering } from "../../state/descriptor.js";
import { zoomTools } from "../controls.js";
import { drawCodes } from "./codes.js";
import { editor } from "./editor.js";
import { drawNeighbours } from "./neighbours.js";
import { LockRecord } from "./record.js";
import { drawWheels } from "./wheels.js";
import { words } from "./words.js";

/** Left and right choose a wheel, and up and down turn it. */
const steering: Steering<LockRecord> = {
  hint: "tryWheels",
  press(record, direction, cursor) {
    const shift = { left: -1, right: 1, up: 0, down: 0 }[direction];
    const wheel = clamp((cursor?.col ?? 0) + shift, 0, record.wheels - 1);
    const move = shift ? undefined : `${wheel + 1}${direction === "up" ? "+" : "-"}`;
    return { move, cursor: { row: 0, col: wheel } };
  },
};

function describeRace(desk: Desk, record: LockRecord): string[] {
  const { t } = desk;
  const laps = desk.compute("race", () => record.race());
  if (!laps) return [desk.pending];
  return (["strings", "integers"] as const).map((runner) => {
    const { milliseconds, allocations, bytes } = laps[runner];
    return t("lap", t(runner), Number(milliseconds.toPrecision(2)), allocations, bytes);
  });
}

export const lock: Descriptor<LockRecord> = {
  open: (handle) => new LockRecord(handle),
  until: "goal",
  hasVisitedSet: true,
  mistakes: [
    { name: "no-wraparound", example: "0009" },
    { name: "dead-start-ignored", example: 'deadends = ["0000"], target = "8888"' },
  ],
  parts: [
    { name: "wheels", height: 150, bare: true, draw: drawWheels },
    { name: "neighbours", height: 124, aside: true, draw: drawNeighbours },
    { name: "codes", height: 320, bare: true, draw: drawCodes },
  ],
  legend: [
    { word: "dead", draw: (pen, point) => drawCross(pen, point, 4) },
    { word: "target", draw: (pen, point) => pen.dot(point, 6, undefined, "key-a", 2) },
  ],
  followsRoute: true,
  walksRoute: true,
  motionMilliseconds: 240,
  words,
  steering,
  editor,
  tools: zoomTools,
  costs: describeRace,
  // Layer sizes begin with 1, which on a single wheel is also a code.
  areStates: (record, printed) =>
    printed.every((word) => record.locate(word)) && (record.wheels > 1 || printed[0] !== "1"),
};
