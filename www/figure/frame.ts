// Everything around the picture: the answer, the narration, the controls and the panels.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Key } from "../i18n/translate.js";
import { costsPanel } from "../panels/costs.js";
import { editorPanel, explainError } from "../panels/editor.js";
import { inspectPanel, neighboursPanel, textPanel } from "../panels/inspect.js";
import { explainMistake, mistakesPanel } from "../panels/mistakes.js";
import { codePanel, queuePanel } from "../panels/queue.js";
import { tryPanel } from "../panels/try.js";
import type { Model } from "../puzzles/model.js";
import { button, choice, iconButton, numberField, typed } from "./buttons.js";
import type { Figure } from "./figure.js";

const PANELS = {
  inspect: inspectPanel,
  neighbours: neighboursPanel,
  queue: queuePanel,
  code: codePanel,
  mistakes: mistakesPanel,
  costs: costsPanel,
  try: tryPanel,
  text: textPanel,
} satisfies { [key in Key]?: (figure: Figure, model: Model) => TemplateResult };

type Panel = keyof typeof PANELS;

/** Each button under the figure opens these panels. */
const OFFERS: Panel[][] = [["inspect"], ["queue", "code"], ["mistakes"], ["costs"], ["try"], ["text"]];

function transport(figure: Figure): TemplateResult {
  const { t, depth, playback, settings } = figure;
  const [first, last] = figure.bounds;
  const [full, usable] = [settings.controls === "full", settings.controls !== "none"];
  const go = (to: number): void => figure.step(to - figure.depth);
  const play = playback.playing
    ? iconButton(t("pause"), "pause", () => playback.pause())
    : iconButton(t("play"), "play", () => playback.play());
  const speeds = [...new Set([0.25, 0.5, 1, 2, 4, 8, settings.speed])].map((speed) => [String(speed), `${speed}×`]);
  const scrub = (event: Event): void => {
    go(Number(typed(event)));
  };
  return html`<div class="transport ${settings.controls}">
    ${
      usable
        ? html`<div class="row keys">
      ${full ? [iconButton(t("first"), "first", () => go(first), depth === first), iconButton(t("previous"), "back", () => figure.step(-1), depth === first)] : ""}${play}${
        full
          ? [
              iconButton(t("next"), "forward", () => figure.step(1), depth === last),
              iconButton(t("last"), "last", () => go(last), depth === last),
            ]
          : ""
      }
    </div>`
        : ""
    }
    <div class="timeline" ?hidden=${!figure.shows("timeline")}>
      <canvas></canvas>
      ${usable ? html`<input type="range" aria-label=${t("timeline")} max=${Math.max(0, figure.layerCount - 1)} .value=${live(String(depth))} @input=${scrub} />` : ""}
    </div>
    ${
      full
        ? html`<div class="row">
      ${numberField(t("layerField"), depth, first, last, go)}
      ${choice(t("speed"), String(settings.speed), speeds, (speed) => figure.change({ speed }))}
    </div>`
        : ""
    }
  </div>`;
}

function narration(figure: Figure, model?: Model): TemplateResult {
  const { t, walkLength, playback, settings } = figure;
  const walk = (event: Event): void => {
    playback.pause();
    figure.walked = Number(typed(event)) < walkLength ? Number(typed(event)) : undefined;
  };
  // A screen reader hears where playback stops, not every layer on the way.
  return html`<div class=${figure.shows("narration") ? "under" : "unseen"}>
    <p class="narration" role="status" aria-live=${playback.playing ? "off" : "polite"}>${model?.narrate(t, figure.depth)}</p>
    ${
      walkLength && settings.controls === "full" && figure.shows("narration")
        ? html`<label class="field">${t("walk")}<input type="range" max=${walkLength} .value=${live(String(figure.walked ?? walkLength))} @input=${walk} /></label>`
        : ""
    }
  </div>`;
}

export function frame(figure: Figure, dark: boolean): TemplateResult {
  const { t, settings, loader, shows, bare, view } = figure;
  const model = figure.model?.puzzle === settings.puzzle ? figure.model : undefined;
  const { error, phase } = loader;
  const full = settings.controls === "full";
  const answer = bare ? "" : phase === "stopped" ? t("stopped", model?.visited ?? 0) : model?.answer(t);
  const tools = [
    phase === "searching" && button(t("stop"), () => loader.stop()),
    phase === "stopped" && button(t("resume"), () => loader.resume()),
    full && model && shows(Object.keys(view.parts).at(-1) as string) && view.tools(figure, model as never),
  ].map((tool) => tool || "");
  const offer = (panels: Panel[]): TemplateResult => {
    const open = settings.show.includes(panels[0]);
    // Trying hides the search, and so every other panel.
    const toggle = (): void => {
      if (panels[0] !== "try") figure.togglePanels(["try"], false);
      figure.togglePanels(panels, !open || (bare && panels[0] !== "try"));
    };
    return button(t(panels[0]), toggle, shows(panels[0]));
  };
  const panels = (Object.keys(PANELS) as Panel[]).filter((panel) => shows(panel) && !(panel in view.parts));
  return html`<div class="frame ${dark ? "dark" : ""} ${settings.editable ? "editable" : ""}" lang=${t.language} part="frame">
    ${settings.editable ? editorPanel(figure) : ""}
    <div class="figure">
      ${
        shows("answer") || (full && settings.show[0] !== "puzzle")
          ? html`<div class="head ${shows("answer") ? "tall" : ""}"><p class="answer">${shows("answer") ? answer : ""}</p><div class="row">${tools}</div></div>`
          : ""
      }
      <div class="stage ${error && model ? "stale" : ""}">
        <canvas role="img" tabindex=${settings.controls === "none" ? nothing : 0} aria-label=${model ? `${t(model.puzzle)}: ${model.summary(t)}` : t("picture")}></canvas>
        ${error && !(settings.editable && !model) ? html`<p class="problem" role=${model ? nothing : "alert"}>${model ? t("stale") : explainError(figure, error)}</p>` : ""}
      </div>
      ${bare ? "" : [narration(figure, model), settings.mistake ? html`<p class="parting">${explainMistake(figure)}</p>` : "", transport(figure)]}
      ${full && settings.show.includes("default") ? html`<div class="row offers">${OFFERS.map(offer)}</div>` : ""}
      <div class="panels">
        ${model && panels.map((panel) => html`<div class="panel ${panel}" role="group" aria-label=${t(panel)}><b>${t(panel)}</b>${PANELS[panel](figure, model)}</div>`)}
      </div>
    </div>
  </div>`;
}
