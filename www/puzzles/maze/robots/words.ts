import { range } from "../../../draw/geometry.js";
import type { Trail } from "../../../engine/facts.js";
import type { Words } from "../../../state/descriptor.js";
import type { MazeSpot } from "../record.js";
import { inWords, words as mazeWords, summaryOf } from "../words.js";
import type { RobotsRecord } from "./record.js";

/** The robot of a move such as `3U`. */
export const robotOf = (move: string): number => Number(move[0]);

/** How many of a trail's steps each robot takes. */
export const stepsOfRobots = ({ moves }: Trail<MazeSpot>, robotCount: number): number[] =>
  range(robotCount, 1).map((robot) => moves.filter((move) => robotOf(move) === robot).length);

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
    return t("robotsPacking", ...[packed, turn, turnSize, cell].map(String));
  },

  spell(t, record, { robots = [], walker, keys }) {
    const cells = robots.map(({ row, col }) => t("rowAndColumn", String(row), String(col)));
    return inWords(
      t,
      record,
      walker ? t("robotWalksAt", walker, cells[walker - 1]) : t("robotsRestAt", cells.join("; ")),
      keys,
    );
  },

  spellBriefly({ robots = [], walker, keys }) {
    const cells = robots.map(({ row, col }, at) => `${row},${col}${walker === at + 1 ? "*" : ""}`);
    return `(${[...cells, ...(keys ? [keys] : [])].join("; ")})`;
  },

  describeOtherPart: (t, answer) => t("partOne", answer),
};
