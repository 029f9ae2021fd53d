// Draws the page around the figure.

import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { keepingFocus } from "../focus.js";
import { classicSource } from "./classic-source.js";
import { CLASSICS, isClassic } from "./classics.js";
import { downloadInput } from "./copy-and-download.js";
import { chosen, entryList, excerptOf, option } from "./entry-list.js";
import { EXAMPLES, type SitePuzzle } from "./examples.js";
import { plainText } from "./plain-texts.js";
import { type Setup, setupOf } from "./setup.js";
import { share } from "./sharing.js";
import {
  choosePuzzle,
  figure,
  inputError,
  internals,
  lists,
  load,
  type Message,
  message,
  openDiagonal,
  openFiles,
  revealAnswer,
  showMessage,
  suitsDiagonal,
  takeSuggestion,
} from "./site.js";
import { browser, tab } from "./storage.js";
import { setTheme, THEMES } from "./theme.js";
import { LANGUAGES, say } from "./words.js";

const PUZZLES = ["maze", "exit", "robots", "vault", "lock"] as const;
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

function inputList({ puzzle, input }: Setup): TemplateResult {
  return entryList({
    title: "inputs",
    examples: EXAMPLES[puzzle].map(([name, text]) => [say(name), text]),
    entries: lists[puzzle].inputs.entries,
    shown: input,
    nameOf: (text) => excerptOf(plainText(puzzle, text)),
    load(text) {
      load(text);
      revealAnswer();
    },
  });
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

/** A way in is named by its label alone, and described by its caption. */
const way = (name: "paste" | "yourProgram" | "lessons"): TemplateResult =>
  html`<b>${say(name)}</b><span id="way-${name}" aria-hidden="true">${say(`way-${name}`)}</span>`;

function header(setup: Setup): TemplateResult {
  const options = (puzzles: readonly SitePuzzle[]): TemplateResult[] =>
    puzzles.map((name) => option(name, say(name), name === setup.puzzle));
  return html`<div class="bar">
      <h1>bfs-frontier</h1>
      <select aria-label=${say("puzzle")} @change=${chosen((name) => choosePuzzle(name as SitePuzzle))}>
        ${options(PUZZLES)}<optgroup label=${say("classics")}>${options(CLASSICS)}</optgroup>
      </select>
      <button @click=${share}>${say("share")}</button>
    </div>
    <div class="intro">
      <p>${say("opening")}</p>
      <div class="ways">
        <button aria-describedby="way-paste" @click=${() => internals?.focusField("text")}>${way("paste")}</button>
        <button aria-describedby="way-yourProgram" aria-pressed=${isProgramOpen} @click=${toggleProgram}>${way("yourProgram")}</button>
        <a aria-describedby="way-lessons" href=${lessonUrl(LESSONS[0])}>${way("lessons")}</a>
      </div>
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
  return html`${suggested && html`<button class="offer" @click=${() => takeSuggestion(suggested)}>${say("switchTo", say(suggested))}</button>`}
    ${suitsDiagonal(setup) ? html`<button class="offer" @click=${openDiagonal}>${say("offerDiagonal")}</button>` : nothing}
    ${inputList(setup)}
    <label class="file">${say("openFile")}<input type="file" @change=${pickFile} /></label>
    ${inputs.find(setup.input) ? html`<button class="small" @click=${forget}>${say("forget")}</button>` : nothing}
    ${isUnsaved(setup) ? html`<p class="error">${say("unsaved")}</p>` : nothing}
    ${message?.kind === "file" ? html`<p class="error" role="alert">${say(message.word, message.name ?? "")}</p>` : nothing}
    <p class="about">${say(`about-${setup.puzzle}`)}</p>
    ${isClassic(setup.puzzle) ? classicSource(setup.puzzle, lessonUrl("own")) : nothing}`;
}

const lessonUrl = (name: string): string =>
  `lessons/${document.documentElement.lang === "ru" ? "ru/" : ""}${name}.html`;

function footer(): TemplateResult {
  const { lang } = document.documentElement;
  return html`<b>${say("lessons")}</b>${LESSONS.map((name) => html`<a href=${lessonUrl(name)}>${say(`lesson-${name}`)}</a>`)}
    <div class="settings">
      <select aria-label=${say("language")} @change=${chosen((code) => choose("language", code))}>${[...LANGUAGES].map(([code, words]) => option(code, words.languageName, code === lang))}</select>
      <select aria-label=${say("theme")} @change=${chosen((theme) => choose("theme", theme))}>${THEMES.map((theme) => option(theme, say(theme), theme === figure.theme))}</select>
    </div>`;
}

export function draw(): void {
  const setup = setupOf(figure);
  const into = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
  keepingFocus(document, () => {
    render(header(setup), into("header"));
    render(underInput(setup), into("[slot=input]"));
    render(footer(), into("footer"));
  });
  internals?.setProgramOpen(isProgramOpen);
  programs?.showPanel(isProgramOpen ? setup.puzzle : undefined);
}
