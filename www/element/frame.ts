// Everything around the picture: the input, the answer, the narration, the controls and the panels.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../controls/buttons.js";
import { editorPanel } from "../panels/editor.js";
import { offers, openPanels } from "../panels/panels.js";
import type { Figure } from "../state/figure.js";
import { answer, caption, explainError, explainMistake, narrateAll } from "../state/sentences.js";
import { shownParts } from "../state/visibility.js";
import { transport, walkSlider } from "./transport.js";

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
  const { settings, descriptor, record } = figure;
  const showsLastPart = shownParts(settings, descriptor).at(-1) === descriptor.parts.at(-1);
  return record && settings.controls === "full" && showsLastPart ? descriptor.tools(figure, record) : [];
}

/** The answer, and the buttons above the picture. */
function head(figure: Figure): Optional {
  const { controls, show } = figure.settings;
  const showsAnswer = figure.shows("answer");
  if (!showsAnswer && (controls !== "full" || show[0] === "puzzle")) return nothing;
  return html`<div class="head ${showsAnswer ? "tall" : ""}">
    <p class="answer">${showsAnswer ? answerText(figure) : ""}</p>
    <div class="row">${searchButton(figure)}${puzzleTools(figure)}</div>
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
  </div>`;
}

function narration(figure: Figure): TemplateResult {
  const { settings } = figure;
  const isShown = figure.shows("narration");
  const sentences = narrateAll(figure, figure.depth).join("\n");
  // A screen reader hears where playback stops, not every layer on the way.
  return html`<div class=${isShown ? "under" : "unseen"}>
    <p class="narration ${settings.mistake ? "double" : ""}" role="status" aria-live=${figure.playing ? "off" : "polite"}>${sentences}</p>
    ${isShown && figure.walkLength && settings.controls === "full" ? walkSlider(figure) : nothing}
  </div>`;
}

/** What tells of the search, and so is left out of the bare puzzle. */
function story(figure: Figure): TemplateResult {
  const parting = figure.settings.mistake ? html`<p class="parting">${explainMistake(figure)}</p>` : nothing;
  return html`${narration(figure)}${parting}${transport(figure)}`;
}

export function frame(figure: Figure, dark: boolean): TemplateResult {
  const { t, record, bare } = figure;
  const { editable, controls, show } = figure.settings;
  return html`<div class="frame ${dark ? "dark" : ""} ${editable ? "editable" : ""}" lang=${t.language} part="frame">
    ${editable ? editorPanel(figure) : nothing}
    <div class="figure">
      ${head(figure)}
      ${stage(figure)}
      ${bare ? nothing : story(figure)}
      ${controls === "full" && show.includes("default") ? offers(figure) : nothing}
      <div class="panels">${record && openPanels(figure, record)}</div>
    </div>
  </div>`;
}
