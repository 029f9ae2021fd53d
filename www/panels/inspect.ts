// States in words: one with its route, its neighbours, and a whole layer.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, paragraphs, textField } from "../controls/buttons.js";
import { range } from "../draw/geometry.js";
import { type Flaw, isObstacle, type Judged } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";
import type { Figure } from "../state/figure.js";
import { narrate, programName, START, spellMoves, spellState } from "../state/sentences.js";

const LISTED_STATES = 100;
const LISTED_MOVES = 60;

const stateButton = (figure: Figure, name: string): TemplateResult =>
  button(spellState(figure.t, name), () => figure.select(name));

/** The state under the pointer, else the one that the picture has in view, else the first of the layer. */
function inspected(figure: Figure, record: SearchRecord): string | undefined {
  const { pointed, mode, settings } = figure.state;
  const chosen = pointed ?? (mode.kind === "stepping" ? undefined : settings.select);
  if (chosen !== undefined) return chosen;
  if (!record.layerCount) return record.done ? record.nameAfter([]) : undefined;
  const { trail, at, onward, depth } = figure.scene(record);
  return record.nameOf(
    onward?.indices?.[depth] ?? trail?.indices?.[at] ?? record.start(Math.min(figure.depth, record.last)),
  );
}

function explainFlaw(t: Translate, flaw: Flaw): string {
  if ("keys" in flaw) return t(`flaw-${flaw.kind}`, [...flaw.keys].join(" "));
  if (flaw.kind === "blockedStep") return t(`flaw-${flaw.obstacle === "door" ? "shutDoor" : "outerWall"}`, flaw.step);
  return flaw.kind === "pastGoal" ? t("flaw-pastGoal", flaw.step) : t("flaw-deadEnd");
}

function whyUnreached({ t, descriptor }: Figure, record: SearchRecord, name: string, flaw: Flaw | null): string {
  if (flaw) return `${t("never", name)} ${explainFlaw(t, flaw)}`;
  if (descriptor.reduction && record.layerCount)
    return `${t("inNoLayer", name, record.last)} ${t(descriptor.reduction)}`;
  if (record.ranOut) return t("never", name);
  return t(record.status === "found" ? "afterGoal" : "notYetKnown", name, record.last);
}

function factsOf(figure: Figure, record: SearchRecord, name: string): string[] {
  const { t, depth, descriptor } = figure;
  const located = record.locate(name);
  const spelt = spellState(t, name);
  if (!located) return [t("notAState", spelt)];
  if (located.index === null) return [whyUnreached(figure, record, spelt, located.flaw)];
  const { moves } = record.trailTo(located.index);
  const parent = record.parent(located.index);
  const route = spellMoves(t, moves, LISTED_MOVES);
  return [
    t(moves.length > depth ? "reachedLater" : "reachedAt", spelt, moves.length),
    parent === undefined ? t("isStart") : t("parentIs", spellState(t, record.nameOf(parent)), route),
    descriptor.words.explainPacking(t, record, located.index),
  ];
}

/** Whether the wrong program has the state too. */
function inWrongProgram(figure: Figure, name: string): string | undefined {
  const { t } = figure;
  const wrong = figure.records.at(1);
  const located = wrong?.locate(name);
  if (!wrong || !located) return;
  const spelt = spellState(t, name);
  const fact =
    located.index === null
      ? whyUnreached(figure, wrong, spelt, null)
      : t("reachedAt", spelt, wrong.depthOf(located.index));
  return `${programName(figure, 1)}: ${fact}`;
}

export function inspectPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const { t, settings } = figure;
  const name = inspected(figure, record);
  const select = (text: string): void => figure.select(text === t("start") ? START : text || undefined);
  const facts = name === undefined ? [] : factsOf(figure, record, name);
  const contrast = name && inWrongProgram(figure, name);
  return html`<div class="row">
      ${textField(t("state"), settings.select === START ? t("start") : settings.select, select, spellState(t, name ?? ""))}
      ${button(t("clear"), () => select(""))}
    </div>
    <div class="said">${paragraphs(facts)}</div>
    ${neighboursPanel(figure, record)}
    ${contrast ? html`<p class="said">${contrast}</p>` : nothing}
    <p class="hint">${t("inspectHint")}</p>`;
}

export function neighboursPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const name = inspected(figure, record);
  const index = name === undefined ? null : (record.locate(name)?.index ?? null);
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
