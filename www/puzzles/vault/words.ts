import type { Words } from "../../state/descriptor.js";
import type { VaultRecord } from "./record.js";

/** Plain words stand alone; anything else needs quotes to read back the same. */
export const passcodeText = (passcode: string): string =>
  /^\w+$/.test(passcode) ? passcode : JSON.stringify({ passcode });

export const words: Words<VaultRecord> = {
  text: (record) => passcodeText(record.passcode),

  summary: (t, record) => t("passcode", record.passcode),

  describeRoute(t, { result: { longest } }, { moves }) {
    const shortest = t("shortestIs", t("steps", moves.length), moves.join(""));
    return longest === null ? shortest : `${shortest} ${t("longestIs", t("steps", longest))}`;
  },

  explainNoRoute: (t, { last }) => (last > 0 ? t("allShut", last) : t("firstShut")),

  explainPacking(t, record, index) {
    const { packed, parent, door, room } = record.parts(index);
    return t("vaultPacking", ...[packed, parent, door, room].map(String));
  },

  whereabouts: (t, record, depth) => t("inRooms", record.rooms(depth).filter((room) => room.paths).length),
};
