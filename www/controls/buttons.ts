// The small controls that the frame, the editors and the panels are made of.

import { Directive, directive, type PropertyPart } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { html, noChange, nothing, type TemplateResult } from "lit/html.js";
import { clamp } from "../draw/grid.js";
import type { Translate } from "../i18n/translate.js";

const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  play: "M5 3v10l8-5zM7 6v4l3-2z",
  pause: "M5 3v10h1V3zM10 3v10h1V3z",
  forward: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  up: "M3 10.5l5-5 5 5",
  down: "M3 5.5l5 5 5-5",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  undo: "M6 2 3 5l3 3M3 5h6a4 4 0 0 1 0 8H6",
  redo: "M10 2l3 3-3 3M13 5H7a4 4 0 0 0 0 8h3",
};

export const typed = (event: Event): string => (event.target as HTMLInputElement).value;

export const button = (label: string, action: () => void, pressed?: boolean): TemplateResult =>
  html`<button aria-pressed=${pressed ?? nothing} @click=${action}>${label}</button>`;

/** An unusable button stays focusable, so that the keyboard does not lose its place. */
export const iconButton = (
  label: string,
  icon: keyof typeof ICONS,
  action: () => void,
  unusable = false,
): TemplateResult =>
  html`<button class="icon ${icon}" aria-label=${label} title=${label} aria-disabled=${unusable} @click=${action}><svg viewBox="0 0 16 16"><path d=${ICONS[icon]}></path></svg></button>`;

export const zoomButtons = (t: Translate, zoom: number, zoomBy: (factor: number) => void): TemplateResult[] => [
  iconButton(t("zoomOut"), "minus", () => zoomBy(0.5), zoom === 1),
  iconButton(t("zoomIn"), "plus", () => zoomBy(2)),
];

export const choice = (
  label: string,
  value: string,
  options: string[][],
  choose: (value: string) => void,
): TemplateResult =>
  html`<select aria-label=${label} title=${label} @change=${(event: Event) => choose(typed(event))}>${options.map(
    ([option, text]) => html`<option value=${option} .selected=${live(option === value)}>${text}</option>`,
  )}</select>`;

/** The fields that hold typing which is not yet entered. */
const beingTyped = new WeakSet<EventTarget>();

export const isBeingTyped = (field: EventTarget): boolean => beingTyped.has(field);

const unlessTyped = directive(
  class extends Directive {
    render(value: string): string {
      return value;
    }

    override update({ element }: PropertyPart, [value]: [string]): unknown {
      return beingTyped.has(element) ? noChange : live(value);
    }
  },
);

export function numberField(
  label: string,
  value: number,
  low: number,
  high: number,
  set: (value: number) => void,
  onFocus?: () => void,
): TemplateResult {
  const begin = (event: Event): void => void beingTyped.add(event.target as EventTarget);
  const end = (event: Event): void => void beingTyped.delete(event.target as EventTarget);
  const commit = (event: Event): void => {
    end(event);
    const number = typed(event) ? clamp(Math.round(Number(typed(event))), low, high) : value;
    (event.target as HTMLInputElement).value = String(number);
    set(number);
  };
  return html`<label class="field">${label}<input type="number" min=${low} max=${high} .value=${unlessTyped(String(value))}
    @focus=${onFocus} @input=${begin} @change=${commit} @blur=${end} /></label>`;
}

export const textField = (
  label: string,
  value: string | undefined,
  set: (value: string) => void,
  example = "",
): TemplateResult =>
  html`<label class="field wide">${label}<input spellcheck="false" autocapitalize="off" placeholder=${example} .value=${value ?? ""} @input=${(event: Event) => set(typed(event))} /></label>`;

export const paragraphs = (lines: (string | false | null | undefined)[]): TemplateResult[] =>
  lines.filter(Boolean).map((line) => html`<p>${line}</p>`);
