import { keepEnds } from "../../i18n/abridge.js";
import type { Words } from "../../state/descriptor.js";
import type { LockRecord, Setting } from "./record.js";

const MOST_CODES = 9;
/** With quotes and spaces, the longest lists would pass the limit on a text. */
const MOST_QUOTED = 100_000;

/** The text of this lock, with something changed. */
export function lockText(record: LockRecord, changes: Partial<Setting> = {}): string {
  const { start, target, deadEnds } = { ...record.setting, ...changes };
  const codes = Array.from(deadEnds, (code) => record.code(code));
  const list = codes.length > MOST_QUOTED ? codes.join(",") : codes.map((code) => `"${code}"`).join(", ");
  const lines = `deadends = [${list}]\ntarget = "${target}"`;
  return Number(start) ? `${lines}\nstart = "${start}"` : lines;
}

export const words: Words<LockRecord> = {
  text: (record) => lockText(record),

  summary: (t, { setting }) => t("lockSummary", setting.start, setting.target, setting.deadEnds.length),

  describeRoute(t, _, { moves, spots }) {
    const turns = t("turns", moves.length);
    if (!moves.length) return turns;
    const codes = spots.map(({ code }) => code);
    return `${turns}: ${keepEnds(codes, MOST_CODES, (count) => t("more", count), " → ")}`;
  },

  explainNoRoute: (t, record) => t(record.questions.impasse(), record.visited),

  explainPacking(t, record, index) {
    const { packed, code } = record.questions.parts(index);
    const terms = [...code].map((digit, wheel) => `${digit} × ${10 ** (record.wheels - 1 - wheel)}`);
    const lastDigit = Number(code.at(-1));
    return t("lockPacking", String(packed), terms.join(" + "), String(lastDigit), String((lastDigit + 9) % 10));
  },
};
