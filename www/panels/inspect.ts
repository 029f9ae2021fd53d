// States in words: one with its route, its neighbours, and a whole layer.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, paragraphs, textField } from "../controls/buttons.js";
import { range } from "../draw/grid.js";
import { isObstacle, type Judged } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";
import { narrate, shorten } from "../state/sentences.js";

const LISTED_STATES = 100;
const LISTED_MOVES = 60;

const stateButton = (figure: Figure, name: string): TemplateResult =>
  button(shorten(name), () => figure.change({ select: name }));

/** The state under the pointer, else the selected one, else the first of the layer. */
function inspected(figure: Figure, record: SearchRecord): string {
  const chosen = figure.state.pointed ?? figure.settings.select;
  if (chosen !== undefined) return chosen;
  return record.layerCount ? record.nameOf(record.start(Math.min(figure.depth, record.last))) : "";
}

function whyUnreached({ status, until }: SearchRecord): "afterGoal" | "notYetKnown" | "never" {
  if (status === "found" && until === "goal") return "afterGoal";
  return status === "limit" || status === "running" ? "notYetKnown" : "never";
}

function factsOf({ t, depth, descriptor }: Figure, record: SearchRecord, name: string): string[] {
  const located = record.locate(name);
  if (!located) return [t("notAState", shorten(name))];
  if (located.index === null) return [t(whyUnreached(record), shorten(name), record.last)];
  const { moves } = record.trailTo(located.index);
  const parent = record.parent(located.index);
  const route = `${moves.length > LISTED_MOVES ? "… " : ""}${moves.slice(-LISTED_MOVES).join(" ")}`;
  return [
    t(moves.length > depth ? "reachedLater" : "reachedAt", shorten(name), moves.length),
    parent === undefined ? t("isStart") : t("parentIs", shorten(record.nameOf(parent)), route),
    descriptor.words.explainPacking(t, record, located.index),
  ];
}

export function inspectPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const { t } = figure;
  const name = inspected(figure, record);
  const select = (text: string): void => figure.change({ select: text || undefined });
  return html`<div class="row">
      ${textField(t("state"), figure.settings.select, select, shorten(name))}
      ${button(t("clear"), () => select(""))}
    </div>
    <div class="said">${paragraphs(factsOf(figure, record, name))}</div>
    ${neighboursPanel(figure, record)}
    <p class="hint">${t("inspectHint")}</p>`;
}

export function neighboursPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const index = record.locate(inspected(figure, record))?.index ?? null;
  const neighbours = index === null || record.isGoal(index) ? [] : record.judge(index);
  const item = ({ move, name, verdict }: Judged): TemplateResult => {
    const state = name === null || isObstacle(verdict) ? nothing : stateButton(figure, name);
    return html`<li>${move}: ${state} ${figure.t(verdict === "door" ? "locked" : verdict)}</li>`;
  };
  return html`<ul class="states said">${neighbours.map(item)}</ul>`;
}

/** The layer as a list, for those who cannot see the picture or want to copy it. */
export function textPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const { t, depth, descriptor } = figure;
  const size = record.size(depth);
  const listed = range(Math.min(size, LISTED_STATES), record.start(depth));
  return html`<p>${descriptor.words.summary(t, record)}. ${narrate(figure, record, depth)}</p>
    <ul class="states said">
      ${listed.map((index) => html`<li>${stateButton(figure, record.nameOf(index))}</li>`)}
      ${size > LISTED_STATES ? html`<li>${t("more", size - LISTED_STATES)}</li>` : nothing}
    </ul>`;
}
