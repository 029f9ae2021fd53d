import { range } from "../../../draw/geometry.js";
import type { Trail } from "../../../engine/facts.js";
import type { Translate } from "../../../i18n/translate.js";
import type { Words } from "../../../state/descriptor.js";
import type { MazeSpot } from "../record.js";
import { words as mazeWords, summaryOf } from "../words.js";
import type { RobotsRecord } from "./record.js";

/** The robot of a move such as `3U`. */
export const robotOf = (move: string): number => Number(move[0]);

/** How many of a trail's steps each robot takes. */
export const stepsOfRobots = ({ moves }: Trail<MazeSpot>, robotCount: number): number[] =>
  range(robotCount, 1).map((robot) => moves.filter((move) => robotOf(move) === robot).length);

function describeState(t: Translate, { robots = [], walker, keys }: MazeSpot): string {
  const held = keys ? t("keys", [...keys].join(" ")) : t("noKeys");
  return walker ? t("robotWalksAt", walker, robots[walker - 1].row, robots[walker - 1].col, held) : t("anyRobot", held);
}

export const words: Words<RobotsRecord> = {
  ...mazeWords,

  summary: (t, record) => summaryOf(t, record, t("robotCount", record.robotCount)),

  describeRoute(t, record, route) {
    if (record.robotCount === 1 || record.isFlat) return mazeWords.describeRoute(t, record, route, Infinity);
    const shares = stepsOfRobots(route, record.robotCount).map((steps) => t("number", steps));
    return t("robotByRobot", t("steps", route.moves.length), shares.join(" + "));
  },

  explainPacking(t, record, index) {
    const { packed, turn, turnSize, cell } = record.turnParts(index);
    return `${describeState(t, record.spotAt(index))} ${t("robotsPacking", ...[packed, turn, turnSize, cell].map(String))}`;
  },

  explainName(t, record, name) {
    const spot = record.locate(name)?.spot;
    return spot ? describeState(t, spot) : "";
  },

  describeOtherPart: (t, answer) => t("partOne", answer),
};
