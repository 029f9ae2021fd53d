// Everything around the picture: the input, the answer, the narration, the controls and the panels.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { explainReplay } from "../check/explain-finding.js";
import { button } from "../controls/buttons.js";
import { editorPanel } from "../panels/editor.js";
import { printedField } from "../panels/mistakes.js";
import { openPanels, panelButtons } from "../panels/panels.js";
import { choices, LONGEST_SHOWN } from "../panels/reading.js";
import { sceneOf } from "../state/build-scene.js";
import type { ControlContext } from "../state/descriptor.js";
import type { Figure } from "../state/figure.js";
import { answer, besideAnswer, caption, explainError, explainMistake, narrateAll } from "../state/sentences.js";
import { isPaired, type Snapshot } from "../state/snapshot.js";
import { offersPanels, showsPanel } from "../state/visibility.js";
import { lectureTools } from "./lecture.js";
import { layerAndSpeed, playbackBar, walkSlider } from "./playback-controls.js";

type Optional = TemplateResult | typeof nothing;

/** What a puzzle's own buttons and fields are given of a figure. */
function controlContext(figure: Figure, snapshot: Snapshot): ControlContext {
  const { attributes, loader, timeline, viewport, interaction, editing } = figure;
  return {
    ...snapshot,
    form: editing.form,
    // A second click may come before the next render, so a handler must see the present scene.
    scene: (record) => sceneOf(figure.snapshot(), record),
    compute: (key, job) => loader.compute(key, job),
    change: (changes) => attributes.change(changes),
    seek: (depth) => timeline.seek(depth),
    zoom: (factor) => viewport.zoom(factor),
    useTool: (tool) => interaction.useTool(tool),
    edit: (text) => editing.edit(text),
    fill: (fields) => editing.fill(fields),
    attempt: (action) => editing.attempt(action),
  };
}

function answerText(snapshot: Snapshot): string {
  const { t, record, loader } = snapshot;
  if (!record) return "";
  return loader.error ? t("staleAnswer", answer(snapshot, record)) : answer(snapshot, record);
}

function searchButton({ t }: Snapshot, loader: Figure["loader"]): Optional {
  if (loader.phase === "searching") return button(t("stop"), () => loader.stop());
  return loader.phase === "stopped" ? button(t("resume"), () => loader.resume()) : nothing;
}

function puzzleTools({ settings, descriptor, record, parts }: Snapshot, context: ControlContext): TemplateResult[] {
  const isOffered = record && settings.controls === "full" && parts.some(({ isMap }) => isMap);
  return isOffered ? descriptor.tools(context, record) : [];
}

function drawingTools(snapshot: Snapshot, context: ControlContext): TemplateResult[] {
  const { settings, descriptor, record, loader, lecture, tool } = snapshot;
  const isOffered = settings.editable && record && (tool || !(loader.error || lecture.isOn));
  return isOffered ? (descriptor.editor.tools?.(context) ?? []) : [];
}

/** The answer, and the buttons above the picture. */
function head(snapshot: Snapshot, { loader, interaction }: Figure, context: ControlContext): Optional {
  const { settings, record, lecture } = snapshot;
  const { controls, show, editable } = settings;
  const showsAnswer = showsPanel(settings, "answer");
  const hasTools = editable || lecture.isOn || (controls === "full" && show[0] !== "puzzle");
  if (!showsAnswer && !hasTools) return nothing;
  const beside = showsAnswer && record && besideAnswer(snapshot, record);
  return html`<div class="head ${showsAnswer ? "tall" : ""}">
    <p class="answer">${showsAnswer ? answerText(snapshot) : ""}${beside ? html` <span class="beside">${beside}</span>` : nothing}</p>
    <div class="row tools">${searchButton(snapshot, loader)}${puzzleTools(snapshot, context)}${drawingTools(snapshot, context)}${lectureTools(snapshot, interaction)}</div>
  </div>`;
}

/** What stands over the picture when the input is refused. An editor has the text, the cause and the choices itself. */
function problem(snapshot: Snapshot, editing: Figure["editing"]): Optional {
  const { t, record, loader, settings } = snapshot;
  const { error, text = "" } = loader;
  if (error && record) return html`<p class="problem">${t("stale")}</p>`;
  if (!error || settings.editable) return nothing;
  const showsText = (error.line || error.readings.length) && text.length <= LONGEST_SHOWN;
  return html`<div class="problem"><p role="alert">${explainError(t, error)}</p>${choices(snapshot, editing)}${showsText ? html`<pre tabindex="0">${text}</pre>` : nothing}</div>`;
}

function picture(snapshot: Snapshot, editing: Figure["editing"]): TemplateResult {
  const { t, record, loader, settings, bare, tool } = snapshot;
  const label = record ? caption(snapshot, record) : t("picture");
  return html`<div class="stage ${loader.error && record ? "stale" : ""}">
    <canvas role="img" tabindex=${settings.controls === "none" ? nothing : 0} aria-label=${label}></canvas>
    ${problem(snapshot, editing)}
    ${settings.controls === "none" || bare || tool ? nothing : html`<p class="key-hint" aria-hidden="true">${t("keyHint")}</p>`}
  </div>`;
}

/** Under the picture of a search: the playback controls, the narration, and where a wrong search differs. */
function underPicture(snapshot: Snapshot, { timeline, attributes }: Figure): TemplateResult {
  const { settings, depth } = snapshot;
  const isShown = showsPanel(settings, "narration");
  const isFull = settings.controls === "full";
  const sentences = narrateAll(snapshot, depth).join("\n");
  // A screen reader hears where playback stops, not every layer on the way.
  return html`${playbackBar(snapshot, timeline)}
    <div class=${isShown || isFull ? "under" : "unseen"}>
      <p class="narration ${isShown ? "" : "unseen"} ${isPaired(snapshot) ? "double" : ""}" role="status" aria-live=${timeline.playing ? "off" : "polite"}>${sentences}</p>
      ${isShown && isFull ? walkSlider(snapshot, timeline) : nothing}
      ${isFull ? layerAndSpeed(snapshot, timeline, (speed) => attributes.change({ speed })) : nothing}
    </div>
    ${settings.mistake ? html`<p class="parting">${explainMistake(snapshot)}</p>` : nothing}`;
}

/** The first fault of a search that was watched. That of printed states stands under their field. */
function finding({ t, programSearch, revealedDepth }: Snapshot): Optional {
  if (!programSearch || programSearch.printed || revealedDepth < Infinity) return nothing;
  return html`<p class="finding ${programSearch.report.finding ? "found" : ""}" role="status">${explainReplay(t, programSearch)}</p>`;
}

/** The site's editor for the reader's program, and the field for any other language. */
function programSlot(snapshot: Snapshot, comparison: Figure["comparison"]): Optional {
  if (!comparison.isProgramOpen) return nothing;
  return html`<slot name="program"></slot>${snapshot.record && !snapshot.descriptor.hasOwnMoves ? printedField(snapshot, snapshot.record, comparison) : nothing}`;
}

/** `queueRoom` is the width of each half of the queue's panel, in characters. */
export function frame(figure: Figure, dark: boolean, queueRoom: number): TemplateResult {
  const { comparison, editing, interaction } = figure;
  const snapshot = figure.snapshot();
  const context = controlContext(figure, snapshot);
  const { t, settings, bare, tool, descriptor, parts, lecture, programSearch } = snapshot;
  const { editable } = settings;
  const { hint } = descriptor.editor;
  const panels = openPanels(figure, snapshot, context, queueRoom);
  const hasSide = panels.length > 0 && parts.some(({ isMap }) => isMap);
  const isRefused = snapshot.loader.error !== undefined && !snapshot.record;
  const hasButtons = offersPanels(settings) && snapshot.record?.hasStart !== false;
  return html`<div class="frame ${dark ? "dark" : ""} ${editable ? "editable" : ""} ${isRefused ? "refused" : ""} ${lecture.isOn ? "lecture" : ""} ${comparison.isProgramOpen ? "program-open" : ""} ${programSearch ? "with-program" : ""}" lang=${t.language} part="frame">
    ${editable ? editorPanel(snapshot, editing, context, programSlot(snapshot, comparison)) : nothing}
    <div class="figure">
      <div class="spread ${hasSide ? "with-side" : ""}">
        <div class="main">
          ${head(snapshot, figure, context)}
          ${finding(snapshot)}
          ${picture(snapshot, editing)}
          ${tool && hint ? html`<p class="hint">${t(hint)}</p>` : nothing}
          ${bare ? nothing : underPicture(snapshot, figure)}
          ${editable || isRefused ? nothing : choices(snapshot, editing)}
          ${hasButtons ? panelButtons(snapshot, interaction) : nothing}
        </div>
        <div class="panels ${hasButtons ? "offered" : ""}" ?hidden=${!panels.length} tabindex=${hasSide || hasButtons ? 0 : nothing}>${panels}</div>
      </div>
    </div>
  </div>`;
}
