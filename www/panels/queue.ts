import { html, nothing, type TemplateResult } from "lit-html";
import { range } from "../draw/grid.js";
import { button } from "../figure/buttons.js";
import type { Figure } from "../figure/figure.js";
import type { Model } from "../puzzles/model.js";
import { type Moment, moment, stepQueue } from "../study/queue.js";
import { shorten } from "./inspect.js";

const CODE = [
  "queue = [start]",
  "seen = {start}",
  "while queue is not empty:",
  "  state = queue.take_first()",
  "  for move in moves:",
  "    next = apply(state, move)",
  "    if next is blocked: continue",
  "    if next in seen: continue",
  "    seen.add(next)",
  "    if next is goal: answer(next)",
  "    queue.add_last(next)",
  "no route, unless answered",
];
const LINES = { wall: 6, door: 6, dead: 6, seen: 7, new: 8, goal: 9 };

const current = ({ position }: Figure, model: Model): Moment | undefined => position && moment(model, position);

export function codePanel(figure: Figure, model: Model): TemplateResult {
  const now = current(figure, model);
  const lit = !now
    ? figure.depth
      ? 2
      : 0
    : now.action === "enqueue"
      ? 10
      : now.neighbour
        ? LINES[now.neighbour.verdict]
        : 3;
  return html`<ol class="code said" lang="en">${CODE.map((line, at) => html`<li aria-current=${at === lit ? "step" : nothing}>${line}</li>`)}</ol>`;
}

export function queuePanel(figure: Figure, model: Model): TemplateResult {
  const { t, position } = figure;
  const { core } = model;
  if (!model.layers) return html``;
  const depth = Math.min(figure.depth, model.last);
  const boundary = core.start(depth + 1);
  const now = current(figure, model);
  const step = (by: number) => () => {
    // Between two layers, the first step either way is the nearest one.
    const first = { index: core.start(depth), step: 0 };
    const next = figure.position ? stepQueue(model, figure.position, by) : by > 0 ? first : stepQueue(model, first, -1);
    if (!next) return;
    figure.playback.pause();
    figure.seek(core.depthOf(next.index));
    figure.position = next;
  };
  const stretch = (layer: number, from: number, to: number, fromEnd: boolean): TemplateResult => {
    const shown = Math.min(5, to - from);
    const rest = to - from > shown ? html`<li>${t("more", to - from - shown)}</li>` : "";
    const states = range(shown, fromEnd ? to - shown : from).map(
      (index) => html`<li><code>${shorten(model.nameOf(index))}</code></li>`,
    );
    return html`<div><small>${t("layerField")} ${layer}</small><ul class="states">${fromEnd ? [rest, states] : [states, rest]}</ul></div>`;
  };
  let sentence = t("queueStart", depth);
  if (position && now) {
    const { action, neighbour } = now;
    const name = shorten(neighbour ? (neighbour.name ?? "") : model.nameOf(position.index));
    if (!neighbour)
      sentence = t(
        model.expands(position.index) ? "take" : core.isGoal(position.index) ? "takeGoal" : "takeLast",
        name,
      );
    else if (action === "enqueue") sentence = t("enqueue", name, depth + 1);
    else
      sentence = `${core.moveNames[neighbour.move]}: ${t(neighbour.obstacle ? `blocked-${neighbour.obstacle}` : `judge-${neighbour.verdict as "seen"}`, name)}`;
  }
  return html`<div class="row">${button(t("stepBack"), step(-1))}${button(t("stepOn"), step(1))}</div>
    <p class="said sentence" aria-live=${position ? "polite" : "off"}>${sentence}</p>
    <div class="queue said">
      ${stretch(depth, position ? position.index + 1 : core.start(depth), boundary, false)}${stretch(depth + 1, boundary, now?.tail ?? boundary, true)}
    </div>`;
}
