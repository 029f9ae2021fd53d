import { html, type TemplateResult } from "lit-html";
import { range } from "../draw/grid.js";
import { button, paragraphs, textField } from "../figure/buttons.js";
import type { Figure } from "../figure/figure.js";
import type { Model } from "../puzzles/model.js";

const LISTED_STATES = 100;

/** Long vault paths keep their end, which is where they differ. */
export const shorten = (name: string): string => (name.length > 34 ? `…${name.slice(-30)}` : name);

const stateButton = (figure: Figure, name: string): TemplateResult =>
  button(shorten(name), () => figure.change({ select: name }));

/** The state under the pointer, else the selected one, else the first of the layer. */
const inspected = (figure: Figure, model: Model): string =>
  figure.pointed ??
  figure.settings.select ??
  (model.layers ? model.nameOf(model.core.start(Math.min(figure.depth, model.last))) : "");

export function inspectPanel(figure: Figure, model: Model): TemplateResult {
  const { t, depth } = figure;
  const { core } = model;
  const name = inspected(figure, model);
  const index = model.locate(name)?.index;
  let facts = [t("notAState", shorten(name))];
  if (index === -1) {
    const stoppedAtGoal = core.status === "found" && core.options.until === "goal";
    facts = [
      t(
        stoppedAtGoal ? "afterGoal" : core.status === "limit" || !model.done ? "notYetKnown" : "never",
        shorten(name),
        model.last,
      ),
    ];
  } else if (index !== undefined) {
    const { moves } = model.trailTo(index);
    const route = core.nameMoves(moves.slice(-60)).join(" ");
    facts = [
      t(moves.length > depth ? "reachedLater" : "reachedAt", shorten(name), moves.length),
      index
        ? t("parentIs", shorten(model.nameOf(core.parent(index))), moves.length > 60 ? `… ${route}` : route)
        : t("isStart"),
      model.explainPacking(t, index),
    ];
  }
  return html`<div class="row">
      ${textField(t("state"), figure.settings.select, (select) => figure.change({ select: select || undefined }), shorten(name))}
      ${button(t("clear"), () => figure.change({ select: undefined }))}
    </div>
    <div class="said">${paragraphs(facts)}</div>
    ${neighboursPanel(figure, model)}
    <p class="hint">${t("inspectHint")}</p>`;
}

export function neighboursPanel(figure: Figure, model: Model): TemplateResult {
  const index = model.locate(inspected(figure, model))?.index ?? -1;
  const neighbours = index < 0 || model.core.isGoal(index) ? [] : model.judge(index);
  return html`<ul class="states said">${neighbours.map(
    ({ move, name = "", obstacle, verdict }) =>
      html`<li>${model.core.moveNames[move]}: ${obstacle ? "" : stateButton(figure, name)} ${figure.t(verdict === "door" ? "locked" : verdict)}</li>`,
  )}</ul>`;
}

/** The layer as a list, for those who cannot see the picture or want to copy it. */
export function textPanel(figure: Figure, model: Model): TemplateResult {
  const { t, depth } = figure;
  const size = depth < model.layers ? model.core.size(depth) : 0;
  const listed = range(Math.min(size, LISTED_STATES), size && model.core.start(depth));
  return html`<p>${model.summary(t)}. ${model.narrate(t, depth)}</p>
    <ul class="states said">
      ${listed.map((index) => html`<li>${stateButton(figure, model.nameOf(index))}</li>`)}
      ${size > LISTED_STATES ? html`<li>${t("more", size - LISTED_STATES)}</li>` : ""}
    </ul>`;
}
