import { keepEnd } from "../../i18n/abridge.js";
import type { Words } from "../../state/descriptor.js";
import type { VaultRecord } from "./record.js";

/** Plain words stand alone; anything else needs quotes to read back the same. */
export const passcodeText = (passcode: string): string =>
  /^\w+$/.test(passcode) ? passcode : JSON.stringify({ passcode });

export const words: Words<VaultRecord> = {
  text: (record) => passcodeText(record.passcode),

  summary: (t, record) => t("passcode", record.passcode),

  describeRoute(t, { ranOut, deepestGoal, last }, { moves }, revealedDepth) {
    const shortest = t("shortestIs", t("steps", moves.length), moves.join(""));
    return ranOut && deepestGoal && revealedDepth >= last
      ? `${shortest} ${t("longestIs", t("steps", deepestGoal.depth))}`
      : shortest;
  },

  explainNoRoute: (t, { last }) => (last > 0 ? t("allShut", last) : t("firstShut")),

  explainPacking(t, record, index) {
    const { packed, parent, door, room } = record.questions.parts(index);
    return t("vaultPacking", ...[packed, parent, door, room].map(String));
  },

  explainDivergence(t, right, wrong, { state }) {
    // The doors differ in the room before, so it is the hash of the path to there that is misread.
    const moves = [...state.slice(0, -1)];
    const [whole, misread] = [right, wrong].map((record) => record.walk(moves).spots[moves.length]);
    if (!misread?.lostZeros) return "";
    const hashed = keepEnd(right.passcode, 16) + keepEnd(moves.join(""), 24);
    return t("zeroLost", hashed, whole.digest, misread.digest.slice(0, 4), whole.digest.slice(0, 4));
  },

  whereabouts: (t, record, depth) => t("inRooms", record.questions.rooms(depth).filter((room) => room.paths).length),
};
