// Above the maps: what each robot is doing in the state in view, and for whose key it waits.

import { clamp, type Point, range } from "../../../draw/geometry.js";
import type { Pen } from "../../../draw/pen.js";
import type { RobotStatus } from "../../../engine/facts.js";
import type { Translate } from "../../../i18n/translate.js";
import { keyAfter } from "../route.js";
import { keysNamed } from "../words.js";
import { drawRobot } from "./markers.js";
import { positionsOn, type RobotPositions, type RobotsView } from "./positions.js";
import { stepsOfRobots } from "./words.js";

const LINE = 20;
const LEAST_WIDTH = 140;
const WIDEST = 220;
const RADIUS = 7.5;

/** As few lines as fit, evenly filled. */
function layOut(width: number, { record: { robotCount } }: RobotsView): { lines: number; across: number } {
  const lines = Math.ceil(robotCount / clamp(Math.floor(width / LEAST_WIDTH), 1, robotCount));
  return { lines, across: Math.ceil(robotCount / lines) };
}

export const statusHeight = (width: number, view: RobotsView): number => layOut(width, view).lines * LINE + 4;

function describeStatus(t: Translate, status: RobotStatus, hasWalker: boolean): string {
  if (status.kind === "waits")
    return status.from ? t("waitsForRobot", status.key, status.from) : t("waitsForKey", status.key);
  if (status.kind === "done") return t("robotDone");
  return t(hasWalker ? "robotRests" : "robotReady");
}

function describeRobots(
  t: Translate,
  { record, scene }: RobotsView,
  { spot, walker, along }: RobotPositions,
): string[] {
  if (along?.trail.arrived && along.at === along.trail.moves.length) {
    return stepsOfRobots(along.trail, record.robotCount).map((steps) => t("robotWalked", t("steps", steps)));
  }
  const leg = along?.trail.legs.findLast(({ from }) => from <= along.at);
  const key = along && leg && keyAfter(record, along.trail, leg);
  // The reader may steer any robot, so none is said to be walking.
  const isWalking = (robot: number): boolean => robot === walker && scene.piece === undefined;
  return record.statusesOn(spot.keys).map((status, at) => {
    if (!isWalking(at + 1)) return describeStatus(t, status, walker !== undefined && scene.piece === undefined);
    return key ? t("walksToKey", key) : t("robotWalks");
  });
}

export function drawRobotStatus(pen: Pen, [left, top]: Point, width: number, view: RobotsView): void {
  const { record, scene, all } = view;
  const opened = scene.bare || scene.camera.follows ? undefined : keysNamed(all, scene.floor ?? "all");
  const positions = positionsOn(view, opened);
  if (!positions) return;
  const { across } = layOut(width, view);
  const room = Math.min(WIDEST, width / across);
  const sentences = describeRobots(pen.t, view, positions);
  for (const at of range(record.robotCount)) {
    const [x, y] = [left + (at % across) * room, top + (Math.floor(at / across) + 0.5) * LINE];
    const isWalker = positions.walker === at + 1;
    drawRobot(pen, { number: at + 1, point: [x + RADIUS + 1, y], radius: RADIUS, isWalker });
    pen.text(sentences[at], [x + 2 * RADIUS + 6, y], { bold: isWalker, room: room - 2 * RADIUS - 12 });
    pen.hit([x, y - LINE / 2, room, LINE], () => ({ piece: at + 1 }));
  }
}
