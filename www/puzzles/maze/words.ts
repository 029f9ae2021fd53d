import type { Translate } from "../../i18n/translate.js";
import type { Words } from "../../state/descriptor.js";
import type { MazeRecord } from "./record.js";

/** A longer route is described by its order of keys alone. */
const MOST_LEGS = 6;

/** A digit for each of the maze's keys, the first key last: 1 if it is held. */
export const binary = (record: MazeRecord, held: string): string =>
  record.keys
    .map((key) => Number(held.includes(key)))
    .reverse()
    .join("");

/** The value of the `floor` attribute that opens the floor with these keys. Without any, it is all floors folded. */
export const floorName = (keys?: string): string => (keys === undefined ? "all" : keys || "none");

/** The keys of the floor that such a value names, if one of the searches has it. */
export function keysNamed(searches: { record: MazeRecord }[], name: string): string | undefined {
  const floors =
    name === "all" ? [] : searches.map(({ record }) => record.questions.floorWith(name === "none" ? "" : name));
  return floors.find(Boolean)?.keys;
}

/** The size, what else there is to count, and the keys. */
export const summaryOf = (t: Translate, { shape, keys }: MazeRecord, ...counts: string[]): string =>
  [`${shape.rows} × ${shape.cols}`, ...counts, keys.length ? t("keys", keys.join(" ")) : t("noKeys")].join(", ");

/** A state, from the words for its place. */
export const inWords = (t: Translate, { isFlat }: MazeRecord, place: string, keys: string): string =>
  isFlat ? `(${place})` : `(${place}, ${keys ? t("holdingKeys", [...keys].join(" ")) : t("noKeys")})`;

export const words: Words<MazeRecord> = {
  text: (record) => record.rows.join("\n"),

  summary: (t, record) => summaryOf(t, record),

  describeRoute(t, record, route) {
    const keys = record.keysAlong(route);
    const steps = t("steps", route.moves.length);
    const exit = record.exitCount ? [t("theExit")] : [];
    if (!keys.length) return exit.length ? t("leg", steps, ...exit) : `${steps}: ${t("noKeys")}`;
    if (keys.length > MOST_LEGS) return t("keyOrder", steps, keys.join(""));
    const legs = [...keys, ...exit].map((goal, at) => t("leg", route.legs[at].to - route.legs[at].from, goal));
    return `${steps} = ${legs.join(" + ")}`;
  },

  explainNoRoute: (t, { keysOutOfReach }) => (keysOutOfReach.length ? t("outOfReach", keysOutOfReach.join(" ")) : ""),

  explainPacking(t, record, index) {
    const { packed, floor, floorSize, cell, keys } = record.parts(index);
    if (record.isFlat) return t("flatPacking", String(packed));
    return t("mazePacking", ...[packed, floor, floorSize, cell].map(String), binary(record, keys));
  },

  spell: (t, record, { row, col, keys }) => inWords(t, record, t("rowAndColumn", String(row), String(col)), keys),

  spellBriefly: ({ row, col, keys }) => `(${[row, col, ...(keys ? [keys] : [])].join(", ")})`,

  describeOtherPart: (t, answer) => t("partTwo", answer),

  whereabouts: (t, record, depth) => (record.isFlat ? "" : t("onFloors", record.questions.liveFloorCount(depth))),
};
