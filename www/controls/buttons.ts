// The small controls that the frame, the editors and the panels are made of.

import { Directive, directive, type PropertyPart } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { html, noChange, nothing, type TemplateResult } from "lit/html.js";
import { clamp } from "../draw/geometry.js";
import { type Icon, icon } from "./icons.js";

export const typed = (event: Event): string => (event.target as HTMLInputElement).value;

export const button = (label: string, action: () => void, pressed?: boolean): TemplateResult =>
  html`<button aria-pressed=${pressed ?? nothing} @click=${action}>${label}</button>`;

/** An unusable button stays focusable, so that the keyboard does not lose its place. */
export const iconButton = (
  label: string,
  name: Icon,
  action: (event: Event) => void,
  { unusable = false, pressed }: { unusable?: boolean; pressed?: boolean } = {},
): TemplateResult =>
  html`<button class="icon ${name}" aria-label=${label} title=${label} aria-disabled=${unusable} aria-pressed=${pressed ?? nothing} @click=${action}>${icon(name)}</button>`;

/** In a narrow figure only the icon is shown. */
export const labelledButton = (label: string, name: Icon, action: () => void, pressed?: boolean): TemplateResult =>
  html`<button class="labelled ${name}" aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${action}>${icon(name)}<span>${label}</span></button>`;

/** Buttons that are joined, of which one at a time is pressed. */
export const group = (label: string, buttons: TemplateResult[]): TemplateResult =>
  html`<div class="joined" role="group" aria-label=${label}>${buttons}</div>`;

/** Controls that stand in one line, after their name. */
export const namedRow = (label: string, controls: TemplateResult[]): TemplateResult =>
  html`<div class="row named"><span>${label}</span>${controls}</div>`;

export const tick = (label: string, isOn: boolean, set: (isOn: boolean, event: Event) => void): TemplateResult =>
  html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} @change=${(event: Event) => set((event.target as HTMLInputElement).checked, event)} />${label}</label>`;

/** A menu that drops down over the picture, and closes on Escape or when it loses the focus. */
export function menu(label: string, name: Icon, items: TemplateResult[]): TemplateResult {
  const close = ({ currentTarget }: Event): void => (currentTarget as Element).removeAttribute("open");
  const onLeave = (event: FocusEvent): void => {
    if (!(event.currentTarget as Element).contains(event.relatedTarget as Node)) close(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close(event);
    (event.currentTarget as Element).querySelector("summary")?.focus();
  };
  return html`<details class="menu" @focusout=${onLeave} @keydown=${onKey}><summary class="labelled" aria-label=${label} title=${label}>${icon(name)}<span>${label}</span></summary><div tabindex="-1">${items}</div></details>`;
}

export const folded = (label: string, content: TemplateResult): TemplateResult =>
  html`<details class="folded"><summary>${label}</summary>${content}</details>`;

export const choice = (
  label: string,
  value: string,
  options: string[][],
  choose: (value: string) => void,
): TemplateResult =>
  html`<select aria-label=${label} title=${label} @change=${(event: Event) => choose(typed(event))}>${options.map(
    ([option, text]) => html`<option value=${option} .selected=${live(option === value)}>${text}</option>`,
  )}</select>`;

/** The number fields with uncommitted typing, which a render must not overwrite. */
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
