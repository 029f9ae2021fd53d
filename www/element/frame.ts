// Everything around the picture: the input, the answer, the narration, the controls and the panels.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { explainReplay } from "../check/explain-finding.js";
import { button, iconButton, tick } from "../controls/buttons.js";
import { editorPanel } from "../panels/editor.js";
import { offers, openPanels } from "../panels/panels.js";
import { printedField } from "../panels/printed.js";
import type { Figure } from "../state/figure.js";
import { answer, besideAnswer, caption, explainError, explainMistake, narrateAll } from "../state/sentences.js";
import { hideAnswer, toggleLecture } from "./lecture.js";
import { fields, transport, walkSlider } from "./transport.js";

type Optional = TemplateResult | typeof nothing;

function answerText(figure: Figure): string {
  const { t, record, loader } = figure;
  if (!record) return "";
  return loader.error ? t("staleAnswer", answer(figure, record)) : answer(figure, record);
}

function searchButton({ t, loader }: Figure): Optional {
  if (loader.phase === "searching") return button(t("stop"), () => loader.stop());
  return loader.phase === "stopped" ? button(t("resume"), () => loader.resume()) : nothing;
}

function puzzleTools(figure: Figure): TemplateResult[] {
  const { settings, descriptor, record, parts } = figure;
  return record && settings.controls === "full" && parts.some(({ isMap }) => isMap)
    ? descriptor.tools(figure, record)
    : [];
}

/** They stand with the picture that they draw on. */
function drawingTools(figure: Figure): TemplateResult[] {
  const { settings, descriptor, record, loader, state, tool } = figure;
  const isOffered = settings.editable && record && (tool || !(loader.error || state.isLecture));
  return isOffered ? (descriptor.editor.tools?.(figure) ?? []) : [];
}

function lectureTools(figure: Figure): Optional {
  const { t, settings, state } = figure;
  if (settings.controls !== "full" && !state.isLecture) return nothing;
  const frameOf = ({ currentTarget }: Event): HTMLElement =>
    (currentTarget as Element).closest(".frame") as HTMLElement;
  const toggle = (event: Event): void => toggleLecture(figure, frameOf(event));
  const hiding = tick(t("hideAnswer"), state.hidesAnswer === true, (hides, event) =>
    hideAnswer(figure, frameOf(event), hides),
  );
  return html`${state.isLecture ? hiding : nothing}
    ${state.isLecture ? iconButton(t("leaveFullScreen"), "shrink", toggle) : iconButton(t("fullScreen"), "expand", toggle)}`;
}

/** The answer, and the buttons above the picture. */
function head(figure: Figure): Optional {
  const { controls, show, editable } = figure.settings;
  const showsAnswer = figure.shows("answer");
  const hasTools = editable || figure.state.isLecture || (controls === "full" && show[0] !== "puzzle");
  if (!showsAnswer && !hasTools) return nothing;
  const beside = showsAnswer && figure.record && besideAnswer(figure, figure.record);
  return html`<div class="head ${showsAnswer ? "tall" : ""}">
    <p class="answer">${showsAnswer ? answerText(figure) : ""}${beside ? html` <span class="beside">${beside}</span>` : nothing}</p>
    <div class="row tools">${searchButton(figure)}${puzzleTools(figure)}${drawingTools(figure)}${lectureTools(figure)}</div>
  </div>`;
}

/** What stands over the picture when the input is refused. An editor gives the reason itself. */
function problem({ t, record, loader: { error }, settings }: Figure): Optional {
  if (!error) return nothing;
  if (record) return html`<p class="problem">${t("stale")}</p>`;
  return settings.editable ? nothing : html`<p class="problem" role="alert">${explainError(t, error)}</p>`;
}

function stage(figure: Figure): TemplateResult {
  const { t, record, loader, settings } = figure;
  const label = record ? caption(figure, record) : t("picture");
  return html`<div class="stage ${loader.error && record ? "stale" : ""}">
    <canvas role="img" tabindex=${settings.controls === "none" ? nothing : 0} aria-label=${label}></canvas>
    ${problem(figure)}
    ${settings.controls === "none" || figure.bare || figure.tool ? nothing : html`<p class="key-hint" aria-hidden="true">${t("keyHint")}</p>`}
  </div>`;
}

function narration(figure: Figure): TemplateResult {
  const { settings } = figure;
  const isShown = figure.shows("narration");
  const isFull = settings.controls === "full";
  const sentences = narrateAll(figure, figure.depth).join("\n");
  // A screen reader hears where playback stops, not every layer on the way.
  return html`<div class=${isShown || isFull ? "under" : "unseen"}>
    <p class="narration ${isShown ? "" : "unseen"} ${figure.isPaired ? "double" : ""}" role="status" aria-live=${figure.playing ? "off" : "polite"}>${sentences}</p>
    ${isShown && isFull ? walkSlider(figure) : nothing}
    ${isFull ? fields(figure) : nothing}
  </div>`;
}

/** What tells of the search, and so is left out of the bare puzzle. */
function story(figure: Figure): TemplateResult {
  const parting = figure.settings.mistake ? html`<p class="parting">${explainMistake(figure)}</p>` : nothing;
  return html`${transport(figure)}${narration(figure)}${parting}`;
}

/** The first fault of a search that was watched. Printed states have theirs under their field. */
function finding(figure: Figure): Optional {
  const { known } = figure;
  const { programSearch } = figure.comparison;
  if (!programSearch || programSearch.printed || known < Infinity) return nothing;
  return html`<p class="finding ${programSearch.report.finding ? "found" : ""}" role="status">${explainReplay(figure.t, programSearch)}</p>`;
}

/** The site's editor for the reader's program, and the field for any other language. */
function programSlot(figure: Figure): Optional {
  const { comparison, record } = figure;
  if (!comparison.isProgramOpen) return nothing;
  return html`<slot name="program"></slot>${record ? printedField(figure, record, comparison) : nothing}`;
}

export function frame(figure: Figure, dark: boolean): TemplateResult {
  const { t, record, bare, tool, descriptor, offersPanels, parts } = figure;
  const { editable } = figure.settings;
  const { hint } = descriptor.editor;
  const panels = record ? openPanels(figure, record) : [];
  const hasSide = panels.length > 0 && parts.some(({ isMap }) => isMap);
  return html`<div class="frame ${dark ? "dark" : ""} ${editable ? "editable" : ""} ${figure.state.isLecture ? "lecture" : ""} ${figure.comparison.isProgramOpen ? "program-open" : ""} ${figure.comparison.programSearch ? "with-program" : ""}" lang=${t.language} part="frame">
    ${editable ? editorPanel(figure, programSlot(figure)) : nothing}
    <div class="figure">
      <div class="spread ${hasSide ? "with-side" : ""}">
        <div class="main">
          ${head(figure)}
          ${finding(figure)}
          ${stage(figure)}
          ${tool && hint ? html`<p class="hint">${t(hint)}</p>` : nothing}
          ${bare ? nothing : story(figure)}
          ${offersPanels ? offers(figure) : nothing}
        </div>
        <div class="panels ${offersPanels ? "offered" : ""}" ?hidden=${!panels.length} tabindex=${hasSide || offersPanels ? 0 : nothing}>${panels}</div>
      </div>
    </div>
  </div>`;
}
