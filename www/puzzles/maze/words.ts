import type { Words } from "../../state/descriptor.js";
import type { MazeRecord } from "./record.js";

/** A longer route is told by its keys alone. */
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
  const floors = name === "all" ? [] : searches.map(({ record }) => record.floorWith(name === "none" ? "" : name));
  return floors.find(Boolean)?.keys;
}

export const words: Words<MazeRecord> = {
  text: (record) => record.rows.join("\n"),

  summary: (t, { shape, keys }) =>
    `${shape.rows} × ${shape.cols}, ${keys.length ? t("keys", keys.join(" ")) : t("noKeys")}`,

  describeRoute(t, record, route) {
    const keys = record.keysAlong(route);
    const steps = t("steps", route.moves.length);
    if (!keys.length) return `${steps}: ${t("noKeys")}`;
    if (keys.length > MOST_LEGS) return t("keyOrder", steps, keys.join(""));
    const legs = keys.map((key, at) => t("leg", route.legs[at].to - route.legs[at].from, key));
    return `${steps} = ${legs.join(" + ")}`;
  },

  explainNoRoute: (t, { keysOutOfReach }) => (keysOutOfReach.length ? t("outOfReach", keysOutOfReach.join(" ")) : ""),

  explainPacking(t, record, index) {
    const { packed, floor, floorSize, cell, keys } = record.parts(index);
    return t("mazePacking", ...[packed, floor, floorSize, cell].map(String), binary(record, keys) || "0");
  },

  explainName(t, record, name) {
    const spot = record.locate(name)?.spot;
    return spot ? t(spot.keys ? "cellHolding" : "cellEmptyHanded", spot.row, spot.col, [...spot.keys].join(" ")) : "";
  },

  whereabouts: (t, record, depth) => t("onFloors", record.liveFloorCount(depth)),
};
