// States in words: one with its route, its neighbours, and a whole layer.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, folded, paragraphs, textField } from "../controls/buttons.js";
import { range } from "../draw/geometry.js";
import { isObstacle, type Judged, type Located } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";
import { sceneOf } from "../state/build-scene.js";
import type { Interaction } from "../state/interaction.js";
import { listState, moreMoves, narrate, programName, START, spellMoves, spellState } from "../state/sentences.js";
import type { Snapshot } from "../state/snapshot.js";
import { showsPanel } from "../state/visibility.js";

const LISTED_STATES = 100;
const LISTED_MOVES = 60;
const LISTED_NEIGHBOURS = 100;

const stateButton = (snapshot: Snapshot, name: string, interaction: Readonly<Interaction>): TemplateResult =>
  button(listState(snapshot, name), () => interaction.select(name));

/** The state under the pointer, else the one that the picture has in view, else the first of the layer. */
function inspected(snapshot: Snapshot, record: SearchRecord): string | undefined {
  const { pointed, mode, settings } = snapshot;
  const chosen = pointed ?? (mode.kind === "stepping" ? undefined : settings.select);
  if (chosen !== undefined) return chosen;
  if (!record.layerCount) return record.done ? record.nameAfter([]) : undefined;
  const { trail, at, onward, depth } = sceneOf(snapshot, record);
  return record.nameOf(
    onward?.indices?.[depth] ?? trail?.indices?.[at] ?? record.start(Math.min(snapshot.depth, record.last)),
  );
}

function explainFlaw(t: Translate, flaw: NonNullable<Located["flaw"]>): string {
  const detail = "keys" in flaw ? [...flaw.keys].join(" ") : "step" in flaw ? flaw.step : "";
  return t(`flaw-${flaw.kind}`, detail);
}

function whyUnreached({ t, descriptor }: Snapshot, record: SearchRecord, name: string, flaw: Located["flaw"]): string {
  if (flaw) return `${t("never", name)} ${explainFlaw(t, flaw)}`;
  if (descriptor.reduction && record.layerCount)
    return `${t("inNoLayer", name, record.last)} ${t(descriptor.reduction)}`;
  if (record.ranOut) return t("never", name);
  return t(record.status === "found" ? "afterGoal" : "notYetKnown", name, record.last);
}

/** While the answer is hidden, nothing is told of a state that the layer in view has not reached. */
const isUntold = ({ revealedDepth }: Snapshot, record: SearchRecord, { index, flaw }: Located): boolean =>
  !flaw && (index === null ? Infinity : record.depthOf(index)) > revealedDepth;

function factsOf(snapshot: Snapshot, record: SearchRecord, name: string): string[] {
  const { t, depth, descriptor } = snapshot;
  const located = record.locate(name);
  const spelt = spellState(snapshot, name);
  if (!located) {
    const example = record.visited
      ? t("writeState", listState(snapshot, record.nameOf(record.start(Math.min(depth, record.last)))))
      : "";
    return [`${t(descriptor.words.unknownName ?? "notAState", spelt)} ${example}`];
  }
  if (isUntold(snapshot, record, located)) return [t("notByNow", spelt, depth)];
  if (located.index === null) return [whyUnreached(snapshot, record, spelt, located.flaw)];
  const { moves } = record.trailTo(located.index);
  const parent = record.parent(located.index);
  const route = spellMoves(snapshot, moves, LISTED_MOVES);
  return [
    t(moves.length > depth ? "reachedLater" : "reachedAt", spelt, moves.length),
    parent === undefined
      ? t(record.size(0) > 1 ? "isAStart" : "isStart")
      : t("parentIs", spellState(snapshot, record.nameOf(parent)), route),
    descriptor.words.explainPacking?.(t, record, located.index) ?? "",
  ];
}

/** Whether the wrong program has the state too. */
function inWrongProgram(snapshot: Snapshot, name: string): string | undefined {
  const { t } = snapshot;
  const wrong = snapshot.records.at(1);
  const located = wrong?.locate(name);
  if (!wrong || !located || isUntold(snapshot, wrong, located)) return;
  const spelt = spellState(snapshot, name);
  const fact =
    located.index === null
      ? whyUnreached(snapshot, wrong, spelt, null)
      : t("reachedAt", spelt, wrong.depthOf(located.index));
  return `${programName(snapshot, 1)}: ${fact}`;
}

export function inspectPanel(
  snapshot: Snapshot,
  record: SearchRecord,
  interaction: Readonly<Interaction>,
): TemplateResult {
  const { t, settings } = snapshot;
  const name = inspected(snapshot, record);
  const select = (text: string): void =>
    interaction.select(text === spellState(snapshot, START) ? START : text || undefined);
  const facts = name === undefined ? [] : factsOf(snapshot, record, name);
  const contrast = name && inWrongProgram(snapshot, name);
  return html`<div class="row actions">
      ${textField(t("state"), settings.select === START ? spellState(snapshot, START) : settings.select, select, listState(snapshot, name ?? ""))}
      ${button(t("clear"), () => select(""))}
    </div>
    <div>${paragraphs(facts)}</div>
    ${neighboursPanel(snapshot, record, interaction)}
    ${contrast ? html`<p>${contrast}</p>` : nothing}
    <p class="hint advice">${t("inspectHint")}</p>
    ${showsPanel(settings, "text") ? nothing : folded(t("text"), textPanel(snapshot, record, interaction))}`;
}

export function neighboursPanel(
  snapshot: Snapshot,
  record: SearchRecord,
  interaction: Readonly<Interaction>,
): TemplateResult {
  const name = inspected(snapshot, record);
  const located = name === undefined ? null : record.locate(name);
  const index = located && !isUntold(snapshot, record, located) ? located.index : null;
  const neighbours = index === null || record.isGoal(index) ? [] : record.judge(index);
  const item = ({ move, name, verdict }: Judged): TemplateResult => {
    const state = name === null || isObstacle(verdict) ? nothing : stateButton(snapshot, name, interaction);
    return html`<li>${move}: ${state} ${snapshot.t(verdict === "door" ? "locked" : verdict)}</li>`;
  };
  const unlisted = neighbours.length - LISTED_NEIGHBOURS;
  const rest = unlisted > 0 ? html`<li>${moreMoves(snapshot.t, neighbours.length, LISTED_NEIGHBOURS)}</li>` : nothing;
  return html`<ul class="states">${neighbours.slice(0, LISTED_NEIGHBOURS).map(item)}${rest}</ul>`;
}

/** The layer as a list, for those who cannot see the picture or want to copy it. */
export function textPanel(
  snapshot: Snapshot,
  record: SearchRecord,
  interaction: Readonly<Interaction>,
): TemplateResult {
  const { t, depth, descriptor } = snapshot;
  const size = record.size(depth);
  const listed = range(Math.min(size, LISTED_STATES), record.start(depth));
  return html`<p>${descriptor.words.summary(t, record)}. ${narrate(snapshot, record, depth)}</p>
    <ul class="states">
      ${listed.map((index) => html`<li>${stateButton(snapshot, record.nameOf(index), interaction)}</li>`)}
      ${size > LISTED_STATES ? html`<li>${t("more", size - LISTED_STATES)}</li>` : nothing}
    </ul>`;
}
