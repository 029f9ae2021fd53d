// Draws the page around the figure.

import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { keepingFocus } from "../focus.js";
import { classicSource } from "./classic-source.js";
import { isClassic } from "./classics.js";
import { downloadInput } from "./copy-and-download.js";
import { chosen, entryList, excerptOf, option } from "./entry-list.js";
import { EXAMPLES, isMaze, type SitePuzzle, TABS, type Tab, tabOf } from "./examples.js";
import { plainText } from "./plain-texts.js";
import { type Setup, setupOf } from "./setup.js";
import { share, showEmbed, showExport } from "./sharing.js";
import {
  chooseRules,
  chooseTab,
  figure,
  inputError,
  internals,
  lists,
  load,
  type Message,
  message,
  openDiagonal,
  openFiles,
  showMessage,
  suitsDiagonal,
  takeSuggestion,
} from "./site.js";
import { browser, tab } from "./storage.js";
import { setTheme, THEMES } from "./theme.js";
import { LANGUAGES, say } from "./words.js";

const LESSONS = ["layers", "floors", "vault", "lock", "own"] as const;

export let isProgramOpen = false;
let programs: typeof import("./program/index.js") | undefined;

export async function toggleProgram(): Promise<void> {
  if (!internals) return;
  try {
    programs = await import("./program/index.js");
  } catch (error) {
    showMessage({ word: "failed", kind: "alarm", name: (error as Error).message });
    return;
  }
  isProgramOpen = !isProgramOpen;
  tab.save("programOpen", String(isProgramOpen));
  draw();
  if (isProgramOpen)
    requestAnimationFrame(() => document.querySelector("[slot=program]")?.scrollIntoView({ block: "nearest" }));
}

export function setLanguage(language: string): void {
  document.documentElement.lang = LANGUAGES.has(language) ? language : "en";
  document.title = `bfs-frontier: ${say("tagline")}`;
}

function choose(setting: "language" | "theme", value: string): void {
  (setting === "language" ? setLanguage : setTheme)(value);
  browser.save(setting, value);
  draw();
}

function inputs({ puzzle, input }: Setup): TemplateResult {
  const examples = EXAMPLES[puzzle];
  const example = examples.findIndex(([, text]) => text === input);
  const nameOf = (text: string): string => excerptOf(plainText(puzzle, text));
  return html`<div class="inputs">
    ${isClassic(puzzle) ? nothing : html`<button class="yours" aria-pressed=${isProgramOpen} @click=${toggleProgram}>${say("yourProgram")}</button>`}
    <select aria-label=${say("examples")} @change=${chosen((at) => load(at ? examples[Number(at)][1] : input, "example"))}>
      ${option("", `${say("examples")}…`, example < 0)}${examples.map(([name], at) => option(String(at), say(name), at === example))}
    </select>
    ${entryList({ title: "recent", entries: lists[puzzle].inputs.entries, shown: input, nameOf, load: (text) => load(text, "own") })}
  </div>`;
}

const isUnsaved = ({ puzzle, input }: Setup): boolean =>
  lists[puzzle].inputs.entries.some((entry) => entry.isUnsaved && entry.text === input);

/** The warning about unsaved inputs. It stays as long as it is true, unless there is a newer message. */
function warning(setup: Setup): Message | undefined {
  if (isUnsaved(setup)) return { word: "unsaved", kind: "alarm", offersFile: true };
  const hasUnsaved = Object.values(lists).some(({ inputs }) => inputs.hasUnsaved);
  return hasUnsaved ? { word: "someUnsaved", kind: "alarm" } : undefined;
}

function notice(setup: Setup): TemplateResult | typeof nothing {
  const shown = message && message.kind !== "file" ? message : warning(setup);
  if (!shown) return nothing;
  const save = (): void => downloadInput(setupOf(figure));
  const offer = shown.offersFile ? html` <button @click=${save}>${say("saveFile")}</button>` : nothing;
  return html`<p class=${shown.kind}>${say(shown.word, shown.name ?? "")}${offer}</p>`;
}

function rules({ puzzle }: Setup): TemplateResult | typeof nothing {
  if (!isMaze(puzzle) && !isClassic(puzzle)) return nothing;
  return html`<div class="switch rules" role="group" aria-label=${say("rules")}>
    ${(isMaze(puzzle) ? TABS.maze : TABS.classics).map((name) => html`<button aria-pressed=${name === puzzle} @click=${() => chooseRules(name)}>${say(`rules-${name}`)}</button>`)}
  </div>`;
}

const offerOf = (puzzle: SitePuzzle, suggested: SitePuzzle): string =>
  isMaze(puzzle) && isMaze(suggested) ? say("switchRules", say(`rules-${suggested}`)) : say("switchTo", say(suggested));

function header(setup: Setup): TemplateResult {
  const { lang } = document.documentElement;
  return html`<div class="bar">
      <h1>bfs-frontier</h1>
      <div class="switch" role="group" aria-label=${say("puzzle")}>
        ${(Object.keys(TABS) as Tab[]).map((name) => html`<button aria-pressed=${name === tabOf(setup.puzzle)} @click=${() => chooseTab(name)}>${say(name)}</button>`)}
      </div>
      ${inputs(setup)}
      <div class="actions">
        <button @click=${share}>${say("share")}</button>
        <button @click=${showEmbed}>${say("embed")}</button>
        <button @click=${showExport}>${say("export")}</button>
      </div>
      <div class="settings">
        <select aria-label=${say("language")} @change=${chosen((code) => choose("language", code))}>${[...LANGUAGES].map(([code, words]) => option(code, words.languageName, code === lang))}</select>
        <select aria-label=${say("theme")} @change=${chosen((theme) => choose("theme", theme))}>${THEMES.map((theme) => option(theme, say(theme), theme === figure.theme))}</select>
      </div>
    </div>
    <div class="intro">
      ${rules(setup)}
      <p class="about">${isClassic(setup.puzzle) ? nothing : html`<span class="tagline">${say("pitch")}</span>`} ${say(`about-${setup.puzzle}`)}</p>
    </div>
    <div role="alert">${notice(setup)}</div>`;
}

function underInput(setup: Setup): TemplateResult {
  const suggested = inputError?.puzzle;
  const { inputs } = lists[setup.puzzle];
  const forget = (): void => {
    inputs.forget(setupOf(figure).input);
    showMessage({ word: "forgotten", kind: "toast" });
  };
  const pickFile = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    openFiles([...(picker.files ?? [])]);
    picker.value = "";
  };
  return html`${suggested && html`<button class="offer" @click=${() => takeSuggestion(suggested)}>${offerOf(setup.puzzle, suggested)}</button>`}
    ${suitsDiagonal(setup) ? html`<button class="offer" @click=${openDiagonal}>${say("offerDiagonal")}</button>` : nothing}
    <label class="file">${say("openFile")}<input type="file" @change=${pickFile} /></label>
    ${inputs.find(setup.input) ? html`<button class="small" @click=${forget}>${say("forget")}</button>` : nothing}
    ${isUnsaved(setup) ? html`<p class="error">${say("unsaved")}</p>` : nothing}
    ${message?.kind === "file" ? html`<p class="error" role="alert">${say(message.word, message.name ?? "")}</p>` : nothing}
    ${isClassic(setup.puzzle) ? classicSource(setup.puzzle, lessonUrl("own")) : nothing}`;
}

const lessonUrl = (name: string): string =>
  `lessons/${document.documentElement.lang === "ru" ? "ru/" : ""}${name}.html`;

function footer(): TemplateResult {
  return html`<b>${say("lessons")}</b>${LESSONS.map((name) => html`<a href=${lessonUrl(name)}>${say(`lesson-${name}`)}</a>`)}`;
}

export function draw(): void {
  const setup = setupOf(figure);
  const into = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
  keepingFocus(document, () => {
    render(header(setup), into("header"));
    render(underInput(setup), into("[slot=input]"));
    render(footer(), into("footer"));
  });
  // No program is checked for a classic, so there the panel waits for the reader to come back.
  const checked = isProgramOpen && !isClassic(setup.puzzle) ? setup.puzzle : undefined;
  internals?.setProgramOpen(checked !== undefined);
  programs?.showPanel(checked);
}
