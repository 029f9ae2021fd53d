// The list from which the reader picks one of their inputs or programs.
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
  title: "recent" | "programs";
  entries: Entry[];
  /** The text on show, which may be none of theirs. */
  shown: string;
  nameOf(text: string): string;
  load(text: string): void;
}

export function entryList({ title, entries, shown, nameOf, load }: EntryList): TemplateResult {
  const own = entries.findIndex(({ text }) => text === shown);
  // Making a format is slow, and a list may be long.
  const times = new Intl.DateTimeFormat(document.documentElement.lang, TIME_STYLE);
  return html`<select aria-label=${say(title)} ?disabled=${!entries.length} @change=${chosen((at) => load(at ? entries[Number(at)].text : shown))}>
    ${option("", say(`${title}Count`, entries.length), own < 0)}${entries.map((entry, at) => option(String(at), labelOf(nameOf(entry.text), entry, times), at === own))}
  </select>`;
}
