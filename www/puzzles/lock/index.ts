import { html, type TemplateResult } from "lit-html";
import type { Cell } from "../../draw/grid.js";
import { iconButton, toolButton, zoomButtons } from "../../figure/buttons.js";
import type { Figure } from "../../figure/figure.js";
import type { View } from "../views.js";
import { LockModel } from "./model.js";
import { drawCodes, drawNeighbours, drawWheels } from "./view.js";

const DRAW = { wheels: drawWheels, neighbours: drawNeighbours, codes: drawCodes };

/** Small wheels that set the start or the target. */
function dial(figure: Figure, model: LockModel, which: "start" | "target"): TemplateResult {
  const { t } = figure;
  const digits = [...model.code(model[which])];
  const wheels = digits.map((digit, wheel) => {
    const turn = (by: number) => () =>
      figure.edit(model.write({ [which]: Number(digits.with(wheel, String((Number(digit) + by) % 10)).join("")) }));
    const label = (sign: string): string => `${t(which)} ${wheel + 1}${sign}`;
    return html`<span>${iconButton(label("+"), "up", turn(1))}<b>${digit}</b>${iconButton(label("-"), "down", turn(9))}</span>`;
  });
  return html`<div class="dial" role="group" aria-label=${t(which)}><small>${t(which)}</small>${wheels}</div>`;
}

export const lockView: View<LockModel> = {
  Model: LockModel,
  parts: { wheels: 150, neighbours: 124, codes: 320 },
  bareParts: ["wheels", "codes"],
  legend: ["seen", "frontier", "route", "dead", "target"],
  followsRoute: true,
  walksRoute: true,
  draw: (pen, box, model, scene, part) => DRAW[part as keyof typeof DRAW](pen, box, model, scene),
  tools: zoomButtons,

  editor: (figure, model) =>
    html`<div class="row">${dial(figure, model, "start")}${dial(figure, model, "target")}</div>
      <div class="row">${toolButton(figure, "x", figure.t("toggleDead"))}</div>
      ${figure.tool && html`<p class="hint">${figure.t("toggleHint")}</p>`}`,

  stroke(model, _, from) {
    const codeOf = ({ row, col }: Cell): number => row * model.cols + col;
    const dead = new Set(model.deadEnds);
    const reviving = dead.has(codeOf(from));
    return (cells) => {
      for (const cell of cells) dead[reviving ? "delete" : "add"](codeOf(cell));
      return model.write({ deadEnds: [...dead] });
    };
  },
};
