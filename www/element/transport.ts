// The controls that move through a search: the buttons, the timeline, and the walk along the route.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { choice, iconButton, numberField, typed } from "../controls/buttons.js";
import type { Figure } from "../state/figure.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

function keys(figure: Figure): TemplateResult {
  const { t, depth, bounds, settings } = figure;
  const play = figure.playing
    ? iconButton(t("pause"), "pause", () => figure.pause())
    : iconButton(t("play"), "play", () => figure.play());
  const back = [
    iconButton(t("first"), "first", () => figure.goTo(bounds.first), { unusable: depth === bounds.first }),
    iconButton(t("previous"), "back", () => figure.step(-1), { unusable: depth === bounds.first }),
  ];
  const forward = [
    iconButton(t("next"), "forward", () => figure.step(1), { unusable: depth === bounds.last }),
    iconButton(t("last"), "last", () => figure.goTo(bounds.last), { unusable: depth === bounds.last }),
  ];
  const isFull = settings.controls === "full";
  return html`<div class="row keys">${isFull ? back : nothing}${play}${isFull ? forward : nothing}</div>`;
}

/** It lies unseen over the chart of layer sizes. */
function slider(figure: Figure): TemplateResult {
  return html`<input type="range" aria-label=${figure.t("timeline")}
    max=${Math.max(0, figure.layerCount - 1)} .value=${live(String(figure.depth))}
    @input=${(event: Event) => figure.goTo(Number(typed(event)))} />`;
}

export function fields(figure: Figure): TemplateResult {
  const { t, depth, bounds, settings } = figure;
  const speeds = [...new Set([...SPEEDS, settings.speed])].map((speed) => [String(speed), `${speed}×`]);
  const goTo = (to: number): void => figure.goTo(to);
  // Otherwise the number would change between selecting it and typing over it.
  const pause = (): void => figure.pause();
  return html`<div class="row fields">
    ${numberField(t("layerField"), depth, bounds.first, bounds.last, goTo, pause)}
    ${choice(t("speed"), String(settings.speed), speeds, (speed) => figure.change({ speed }))}
  </div>`;
}

export function transport(figure: Figure): TemplateResult {
  const { controls } = figure.settings;
  const isUsable = controls !== "none";
  return html`<div class="transport ${controls}">
    ${isUsable ? keys(figure) : nothing}
    <div class="timeline" ?hidden=${!figure.shows("timeline")}>
      <canvas></canvas>
      ${isUsable && figure.known === Infinity ? slider(figure) : nothing}
    </div>
  </div>`;
}

/** It keeps its place while there is no route to walk, so that nothing moves when the search gets there. */
export function walkSlider(figure: Figure): TemplateResult {
  const { t, walkLength, state } = figure;
  const walk = (event: Event): void => {
    figure.pause();
    figure.walk(Number(typed(event)));
  };
  const value = live(String(state.walked ?? walkLength));
  return html`<div class="row walking ${walkLength ? "" : "absent"}">
    ${iconButton(t("playWalk"), "walk", () => figure.playWalk())}
    <label class="field"><span>${t("walk")}</span><input type="range" max=${walkLength} .value=${value} @input=${walk} /></label>
  </div>`;
}
