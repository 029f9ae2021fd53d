// The list from which the reader picks an example, or one of their inputs or programs.
import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import { keepStartAndEnd } from "../i18n/abridge.js";
import type { Entry } from "./recent.js";
import { say } from "./words.js";

export const option = (value: string, text: string, selected: boolean): TemplateResult =>
  html`<option value=${value} .selected=${live(selected)}>${text}</option>`;

export const chosen = (action: (value: string) => void) => (event: Event) =>
  action((event.target as HTMLSelectElement).value);

export function excerptOf(text: string): string {
  // A list of dead ends would hide what tells one lock from another, so the end is shown too.
  const ends = keepStartAndEnd(text, 400, 400);
  // Nor do borders and long corridors tell mazes apart.
  const line = ends
    .replace(/([#.])\1{5,}/g, "$1$1…")
    .replace(/\s+/g, " ")
    .trim();
  return keepStartAndEnd(line, 28, 16);
}

const TIME_STYLE = { month: "short", day: "numeric", hour: "numeric", minute: "numeric", second: "numeric" } as const;

function labelOf(name: string, { time, isUnsaved }: Entry, times: Intl.DateTimeFormat): string {
  if (isUnsaved) return say("notSaved", name);
  return time > 0 ? `${name} · ${times.format(time)}` : name;
}

export interface EntryList {
  title: "inputs" | "programs";
  examples: [name: string, text: string][];
  entries: Entry[];
  /** The text on show, which may be none of these. */
  shown: string;
  nameOf(text: string): string;
  load(text: string): void;
}

export function entryList({ title, examples, entries, shown, nameOf, load }: EntryList): TemplateResult {
  // Making a format is slow, and a list may be long.
  const times = new Intl.DateTimeFormat(document.documentElement.lang, TIME_STYLE);
  const all = [...examples, ...entries.map((entry) => [labelOf(nameOf(entry.text), entry, times), entry.text])];
  const current = all.findLastIndex(([, text]) => text === shown);
  const options = all.map(([label], at) => option(String(at), label, at === current));
  return html`<select aria-label=${say(title)} @change=${chosen((at) => load(at ? all[Number(at)][1] : shown))}>
    ${option("", `${say(title)}…`, current < 0)}
    <optgroup label=${say("examples")}>${options.slice(0, examples.length)}</optgroup>
    <optgroup label=${say(`your-${title}`)} ?hidden=${!entries.length}>${options.slice(examples.length)}</optgroup>
  </select>`;
}
