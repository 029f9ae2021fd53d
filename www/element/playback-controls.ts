// The controls that move through a search: the buttons, the timeline, and the walk along the route.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { choice, iconButton, numberField, typed } from "../controls/buttons.js";
import type { Snapshot } from "../state/snapshot.js";
import type { Timeline } from "../state/timeline.js";
import { showsPanel } from "../state/visibility.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

function buttons({ t, depth, bounds, settings }: Snapshot, timeline: Readonly<Timeline>): TemplateResult {
  const play = timeline.playing
    ? iconButton(t("pause"), "pause", () => timeline.pause())
    : iconButton(t("play"), "play", () => timeline.play());
  const back = [
    iconButton(t("first"), "first", () => timeline.goTo(bounds.first), { unusable: depth === bounds.first }),
    iconButton(t("previous"), "back", () => timeline.step(-1), { unusable: depth === bounds.first }),
  ];
  const forward = [
    iconButton(t("next"), "forward", () => timeline.step(1), { unusable: depth === bounds.last }),
    iconButton(t("last"), "last", () => timeline.goTo(bounds.last), { unusable: depth === bounds.last }),
  ];
  const isFull = settings.controls === "full";
  return html`<div class="row keys">${isFull ? back : nothing}${play}${isFull ? forward : nothing}</div>`;
}

/** The slider lies unseen over the chart of layer sizes. */
function slider({ t, layerCount, depth }: Snapshot, timeline: Readonly<Timeline>): TemplateResult {
  return html`<input type="range" aria-label=${t("timeline")}
    max=${Math.max(0, layerCount - 1)} .value=${live(String(depth))}
    @input=${(event: Event) => timeline.goTo(Number(typed(event)))} />`;
}

export function layerAndSpeed(
  { t, depth, bounds, settings }: Snapshot,
  timeline: Readonly<Timeline>,
  setSpeed: (speed: string) => void,
): TemplateResult {
  const speeds = [...new Set([...SPEEDS, settings.speed])].map((speed) => [String(speed), `${speed}×`]);
  const goTo = (to: number): void => timeline.goTo(to);
  // Otherwise the number would change between selecting it and typing over it.
  const pause = (): void => timeline.pause();
  return html`<div class="row fields">
    ${numberField(t("layerField"), depth, bounds.first, bounds.last, goTo, pause)}
    ${choice(t("speed"), String(settings.speed), speeds, setSpeed)}
  </div>`;
}

export function playbackBar(snapshot: Snapshot, timeline: Readonly<Timeline>): TemplateResult {
  const { controls } = snapshot.settings;
  const isUsable = controls !== "none";
  return html`<div class="transport ${controls}">
    ${isUsable ? buttons(snapshot, timeline) : nothing}
    <div class="timeline" ?hidden=${!showsPanel(snapshot.settings, "timeline")}>
      <canvas></canvas>
      ${isUsable && snapshot.revealedDepth === Infinity ? slider(snapshot, timeline) : nothing}
    </div>
  </div>`;
}

/** The slider keeps its place while there is no route to walk, so that nothing moves when the search gets there. */
export function walkSlider({ t, walked }: Snapshot, timeline: Readonly<Timeline>): TemplateResult {
  const { walkLength } = timeline;
  const walk = (event: Event): void => {
    timeline.pause();
    timeline.walk(Number(typed(event)));
  };
  const value = live(String(walked ?? walkLength));
  return html`<div class="row walking ${walkLength ? "" : "absent"}">
    ${iconButton(t("playWalk"), "walk", () => timeline.playWalk())}
    <label class="field"><span>${t("walk")}</span><input type="range" max=${walkLength} .value=${value} @input=${walk} /></label>
  </div>`;
}
