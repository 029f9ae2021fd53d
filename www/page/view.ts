// The page around the figure. It only draws what it is given, and reports what is pressed.
import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { keepingFocus } from "../focus.js";
import type { Puzzle } from "../types.js";
import { chosen, entryList, excerptOf, option } from "./entry-list.js";
import { EXAMPLES, isMaze, MAZE_RULES } from "./examples.js";
import type { Entry } from "./recent.js";
import { THEMES } from "./theme.js";
import { LANGUAGES, say, type Word } from "./words.js";

const TABS = (Object.keys(EXAMPLES) as Puzzle[]).filter((puzzle) => puzzle === "maze" || !isMaze(puzzle));
const LESSONS = ["layers", "floors", "vault", "lock"] as const;

export interface Message {
  word: Word;
  /** A toast goes by itself, and a note stays. A refused file is reported by name, beside the picker. */
  kind: "toast" | "note" | "alarm" | "file";
  name?: string;
  offersFile?: boolean;
}

export interface Page {
  puzzle: Puzzle;
  input: string;
  theme: string;
  recent: Entry[];
  /** The puzzle in an input, without what was pasted around it. */
  plainText(input: string): string;
  /** Whether any puzzle has an input that could not be saved. */
  hasUnsaved: boolean;
  message?: Message;
  /** The puzzle that the input seems to be meant for. */
  suggested?: Puzzle;
  isProgramOpen: boolean;
}

export interface Actions {
  chooseLanguage(language: string): void;
  chooseTheme(theme: string): void;
  switchTo(tab: Puzzle): void;
  chooseRules(puzzle: Puzzle): void;
  load(input: string, kind: "example" | "own"): void;
  toggleProgram(): void;
  share(): void;
  embed(): void;
  export(): void;
  takeSuggestion(puzzle: Puzzle): void;
  openFiles(files: File[]): void;
  saveFile(): void;
  forget(): void;
}

function inputs({ puzzle, input, recent, plainText, isProgramOpen }: Page, actions: Actions): TemplateResult {
  const examples = EXAMPLES[puzzle];
  const example = examples.findIndex(([, text]) => text === input);
  const nameOf = (text: string): string => excerptOf(plainText(text));
  return html`<div class="inputs">
    <button class="yours" aria-pressed=${isProgramOpen} @click=${actions.toggleProgram}>${say("yourProgram")}</button>
    <select aria-label=${say("examples")} @change=${chosen((at) => actions.load(at ? examples[Number(at)][1] : input, "example"))}>
      ${option("", `${say("examples")}…`, example < 0)}${examples.map(([name], at) => option(String(at), say(name), at === example))}
    </select>
    ${entryList({ title: "recent", entries: recent, shown: input, nameOf, load: (text) => actions.load(text, "own") })}
  </div>`;
}

const isUnsaved = ({ recent, input }: Page): boolean => recent.some((entry) => entry.isUnsaved && entry.text === input);

/** The warning about unsaved inputs. It stays as long as it is true, unless there is a newer message. */
function warning(page: Page): Message | undefined {
  if (isUnsaved(page)) return { word: "unsaved", kind: "alarm", offersFile: true };
  return page.hasUnsaved ? { word: "someUnsaved", kind: "alarm" } : undefined;
}

function notice(page: Page, actions: Actions): TemplateResult | typeof nothing {
  const message = page.message && page.message.kind !== "file" ? page.message : warning(page);
  if (!message) return nothing;
  const offer = message.offersFile ? html` <button @click=${actions.saveFile}>${say("saveFile")}</button>` : nothing;
  return html`<p class=${message.kind}>${say(message.word, message.name ?? "")}${offer}</p>`;
}

function rules({ puzzle }: Page, actions: Actions): TemplateResult | typeof nothing {
  if (!isMaze(puzzle)) return nothing;
  return html`<div class="switch rules" role="group" aria-label=${say("rules")}>
    ${MAZE_RULES.map((name) => html`<button aria-pressed=${name === puzzle} @click=${() => actions.chooseRules(name)}>${say(`rules-${name}`)}</button>`)}
  </div>`;
}

const offerOf = (puzzle: Puzzle, suggested: Puzzle): string =>
  isMaze(puzzle) && isMaze(suggested) ? say("switchRules", say(`rules-${suggested}`)) : say("switchTo", say(suggested));

function header(page: Page, actions: Actions): TemplateResult {
  const { lang } = document.documentElement;
  return html`<div class="bar">
      <h1>bfs-frontier</h1>
      <div class="switch" role="group" aria-label=${say("puzzle")}>
        ${TABS.map((name) => html`<button aria-pressed=${name === (isMaze(page.puzzle) ? "maze" : page.puzzle)} @click=${() => actions.switchTo(name)}>${say(name)}</button>`)}
      </div>
      ${inputs(page, actions)}
      <div class="actions">
        <button @click=${actions.share}>${say("share")}</button>
        <button @click=${actions.embed}>${say("embed")}</button>
        <button @click=${actions.export}>${say("export")}</button>
      </div>
      <div class="settings">
        <select aria-label=${say("language")} @change=${chosen(actions.chooseLanguage)}>${[...LANGUAGES].map(([code, words]) => option(code, words.languageName, code === lang))}</select>
        <select aria-label=${say("theme")} @change=${chosen(actions.chooseTheme)}>${THEMES.map((theme) => option(theme, say(theme), theme === page.theme))}</select>
      </div>
    </div>
    <div class="intro">
      ${rules(page, actions)}
      <p class="about"><span class="tagline">${say("pitch")}</span> ${say(`about-${page.puzzle}`)}</p>
    </div>
    <div role="alert">${notice(page, actions)}</div>`;
}

function underInput(page: Page, actions: Actions): TemplateResult {
  const { suggested, message, recent, input } = page;
  const pickFile = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    actions.openFiles([...(picker.files ?? [])]);
    picker.value = "";
  };
  const isListed = recent.some(({ text }) => text === input);
  return html`${suggested && html`<button class="offer" @click=${() => actions.takeSuggestion(suggested)}>${offerOf(page.puzzle, suggested)}</button>`}
    <label class="file">${say("openFile")}<input type="file" @change=${pickFile} /></label>
    ${isListed ? html`<button class="small" @click=${actions.forget}>${say("forget")}</button>` : nothing}
    ${isUnsaved(page) ? html`<p class="error">${say("unsaved")}</p>` : nothing}
    ${message?.kind === "file" ? html`<p class="error" role="alert">${say(message.word, message.name ?? "")}</p>` : nothing}`;
}

function footer(): TemplateResult {
  const folder = document.documentElement.lang === "ru" ? "lessons/ru" : "lessons";
  return html`<b>${say("lessons")}</b>${LESSONS.map((name) => html`<a href="${folder}/${name}.html">${say(`lesson-${name}`)}</a>`)}`;
}

export function drawPage(page: Page, actions: Actions): void {
  const into = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
  keepingFocus(document, () => {
    render(header(page, actions), into("header"));
    render(underInput(page, actions), into("[slot=input]"));
    render(footer(), into("footer"));
  });
}
