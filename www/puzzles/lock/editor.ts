// Setting the start, the target and the dead ends. Each gives new text, so text and drawing cannot drift apart.
import { html, type TemplateResult } from "lit/html.js";
import { folded, iconButton } from "../../controls/buttons.js";
import type { ControlContext, Editor } from "../../state/descriptor.js";
import { WALL_TOOL } from "../../state/mode.js";
import { hasTextField } from "../../state/settings.js";
import { toolButton } from "../controls.js";
import type { LockRecord } from "./record.js";
import { lockText } from "./words.js";

/** Small wheels that set the start or the target. */
function dial(context: ControlContext, record: LockRecord, which: "start" | "target"): TemplateResult {
  const { t } = context;
  const digits = [...record.setting[which]];
  const wheels = digits.map((digit, wheel) => {
    const turn = (by: number): void => {
      const code = digits.with(wheel, String((Number(digit) + by) % 10)).join("");
      context.edit(lockText(record, { [which]: code }));
    };
    const up = iconButton(`${t(which)} ${wheel + 1}+`, "up", () => turn(1));
    const down = iconButton(`${t(which)} ${wheel + 1}-`, "down", () => turn(9));
    return html`<span>${up}<b>${digit}</b>${down}</span>`;
  });
  return html`<div class="dial" role="group" aria-label=${t(which)}><small>${t(which)}</small>${wheels}</div>`;
}

export const editor: Editor<LockRecord> = {
  controls: (context, record) =>
    folded(
      context.t("startAndTarget"),
      html`<div class="row">${dial(context, record, "start")}${dial(context, record, "target")}</div>`,
    ),
  tools: (context) =>
    hasTextField(context.settings) ? [toolButton(context, WALL_TOOL, context.t("toggleDead"), "pencil")] : [],
  hint: "toggleHint",

  stroke(record, _, from) {
    const { map } = record;
    const deadEnds = new Set(record.setting.deadEnds);
    const isReviving = deadEnds.has(map.codeAt(from));
    return (cells) => {
      for (const cell of cells) {
        if (isReviving) deadEnds.delete(map.codeAt(cell));
        else deadEnds.add(map.codeAt(cell));
      }
      return lockText(record, { deadEnds });
    };
  },
};
