// The maze with an exit: the same floors, with another goal.
import type { Descriptor } from "../../state/descriptor.js";
import { editorWith } from "./editor.js";
import { maze } from "./index.js";
import type { MazeRecord } from "./record.js";
import { summaryOf, words } from "./words.js";

export const exit: Descriptor<MazeRecord> = {
  ...maze,
  mistakes: [
    { name: "visited-ignores-keys", example: "@..A.^\n.#####\n...a.." },
    { name: "nearest-key-first", example: "a.@...A.\n##.####.\n##.....^" },
  ],
  words: {
    ...words,
    summary: (t, record) => summaryOf(t, record, t("exitCount", record.exitCount)),
    explainMinusOne(t, { notes }, steps) {
      const limit = notes.find(({ name }) => name === "time-limit")?.quotes[0];
      return limit && steps >= Number(limit) ? t("tooLate", t("steps", steps), limit) : undefined;
    },
    explainNoRoute: (t, record) =>
      record.exitCount ? `${t("exitOutOfReach")} ${words.explainNoRoute(t, record)}` : t("without-exit"),
  },
  editor: editorWith({ hint: "drawExitHint", hasExits: true }),
};
