// Everything around the picture: the input, the answer, the narration, the controls and the panels.

import { classMap } from "lit/directives/class-map.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { explainReplay } from "../check/explain-finding.js";
import { button } from "../controls/buttons.js";
import { editorPanel, undoButtons } from "../panels/editor.js";
import { openPanels, panelButtons } from "../panels/panels.js";
import { choices, LONGEST_SHOWN } from "../panels/reading.js";
import { sceneOf } from "../state/build-scene.js";
import type { ControlContext } from "../state/descriptor.js";
import type { Figure } from "../state/figure.js";
import {
  answer,
  besideAnswer,
  caption,
  explainError,
  explainMistake,
  narrateAll,
  spellState,
} from "../state/sentences.js";
import { hasTextField } from "../state/settings.js";
import { type Snapshot, shownPlaces } from "../state/snapshot.js";
import { offersPanels, showsPanel } from "../state/visibility.js";
import { lectureTools } from "./lecture.js";
import { layerAndSpeed, playbackBar, walkSlider } from "./playback-controls.js";
import type { Print } from "./screen.js";
import { viewTools } from "./view-menu.js";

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

function drawingTools(snapshot: Snapshot, editing: Figure["editing"], context: ControlContext): TemplateResult[] {
  const { t, settings, descriptor, record, loader, isLecture, tool } = snapshot;
  const isOffered = settings.editable && record && (tool || !(loader.error || isLecture));
  const tools = isOffered ? (descriptor.editor.tools?.(context) ?? []) : [];
  if (hasTextField(settings)) return tools;
  // Without the text field a figure draws walls at once, and needs no tools for that.
  return settings.controls === "full" ? [...undoButtons(t, editing), ...tools] : [];
}

/** The answer, and the buttons above the picture. */
function head(snapshot: Snapshot, { loader, interaction, editing }: Figure, context: ControlContext): Optional {
  const { settings, descriptor, record, isLecture } = snapshot;
  const { controls, show } = settings;
  const showsAnswer = showsPanel(settings, "answer");
  const hasTools = hasTextField(settings) || isLecture || (controls === "full" && show[0] !== "puzzle");
  if (!showsAnswer && !hasTools) return nothing;
  const beside = showsAnswer && record && besideAnswer(snapshot, record);
  // These figures get more buttons once they have read their input.
  const isCrowded = controls === "full" && (descriptor.asksLongest || (settings.editable && !hasTextField(settings)));
  return html`<div class="head ${showsAnswer && isCrowded ? "crowded" : ""}">
    <p class="answer">${showsAnswer ? answerText(snapshot) : ""}${beside ? html` <span class="beside">${beside}</span>` : nothing}</p>
    <div class="row tools">${searchButton(snapshot, loader)}${drawingTools(snapshot, editing, context)}${viewTools(snapshot, context, interaction)}${lectureTools(snapshot, interaction)}</div>
  </div>`;
}

/** What stands over the picture when the input is refused. An editor has the text, the cause and the choices itself. */
function problem(snapshot: Snapshot, editing: Figure["editing"]): Optional {
  const { t, record, loader, settings } = snapshot;
  const { error, text = "" } = loader;
  if (error && record) return html`<p class="problem">${t("stale")}</p>`;
  if (!error || hasTextField(settings)) return nothing;
  const showsText = (error.line || error.readings.length) && text.length <= LONGEST_SHOWN;
  return html`<div class="problem"><p role="alert">${explainError(t, error)}</p>${choices(snapshot, editing)}${showsText ? html`<pre tabindex="0">${text}</pre>` : nothing}</div>`;
}

/** What a screen reader is told of the picture. */
function describePicture(snapshot: Snapshot): string {
  const { t, record, settings } = snapshot;
  const marks = [...(settings.marks ?? [])].map(
    ([name, text]) => `${spellState(snapshot, name)}${text && `: ${text}`}`,
  );
  return [record ? caption(snapshot, record) : t("picture"), ...marks].join(". ");
}

function picture(snapshot: Snapshot, { editing, attributes }: Figure, isPrinted: boolean): TemplateResult {
  const { t, record, loader, settings, bare, tool } = snapshot;
  const isLive = settings.controls !== "none" || tool;
  const resetZoom = (): void => attributes.restore(["camera"]);
  return html`<div class="stage ${loader.error && record ? "stale" : ""}">
    <canvas role="img" tabindex=${isLive ? 0 : nothing} aria-label=${describePicture(snapshot)}></canvas>
    ${problem(snapshot, editing)}
    ${isPrinted && loader.phase === "reading" ? html`<p class="problem">${t("unprinted")}</p>` : nothing}
    ${attributes.isReadersCamera ? html`<button class="reset" @click=${resetZoom}>${t("resetZoom")}</button>` : nothing}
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
      <p class="narration ${isShown ? "" : "unseen"} ${shownPlaces(snapshot).length > 1 ? "double" : ""}" role="status" aria-live=${timeline.playing ? "off" : "polite"}>${sentences}</p>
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

/** What the element knows of a figure's looks. */
export interface Looks {
  isDark: boolean;
  print?: Print;
  /** The width of each half of the queue's panel, in characters. */
  queueRoom: number;
}

export function frame(figure: Figure, { isDark, print, queueRoom }: Looks): TemplateResult {
  const isPrinted = print !== undefined;
  const { comparison, editing, interaction } = figure;
  const snapshot = figure.snapshot();
  const context = controlContext(figure, snapshot);
  const { t, settings, bare, tool, descriptor, parts, isLecture, programSearch } = snapshot;
  const editable = hasTextField(settings);
  const { hint } = descriptor.editor;
  const panels = openPanels(figure, snapshot, context, queueRoom);
  const hasSide = panels.length > 0 && parts.some(({ isMap }) => isMap);
  const isRefused = snapshot.loader.error !== undefined && !snapshot.record;
  const hasButtons = offersPanels(settings) && snapshot.record?.hasStart !== false;
  const classes = classMap({
    dark: isDark && !isPrinted,
    bleached: print?.wasDark === true,
    editable,
    refused: isRefused,
    printing: isPrinted,
    lecture: isLecture && !isPrinted,
    "program-open": comparison.isProgramOpen,
    "with-program": Boolean(programSearch),
  });
  // In a lecture a click anywhere keeps the focus inside, where the presenter's keys are heard.
  return html`<div class="frame ${classes}" lang=${t.language} part="frame" tabindex=${isLecture ? -1 : nothing}>
    ${editable ? editorPanel(snapshot, editing, context, comparison.isProgramOpen) : nothing}
    <div class="figure">
      <div class="spread ${hasSide ? "with-side" : ""}">
        <div class="main">
          ${head(snapshot, figure, context)}
          ${finding(snapshot)}
          ${picture(snapshot, figure, isPrinted)}
          ${tool && hint && (editable || settings.controls === "full") ? html`<p class="hint advice">${t(hint)}</p>` : nothing}
          ${bare ? nothing : underPicture(snapshot, figure)}
          ${editable || isRefused ? nothing : choices(snapshot, editing)}
          ${hasButtons ? panelButtons(snapshot, interaction) : nothing}
        </div>
        <div class="panels ${hasButtons ? "offered" : ""}" ?hidden=${!panels.length} tabindex=${hasSide || hasButtons ? 0 : nothing}>${panels}</div>
      </div>
    </div>
  </div>`;
}
