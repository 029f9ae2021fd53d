// The page: a puzzle switch, examples, files and links around one element, through its public surface alone.

import { live } from "lit/directives/live.js";
import { html, render } from "lit/html.js";
import type { BfsFrontierElement } from "../element.js";
import type { Puzzle } from "../types.js";
import { Address } from "./address.js";
import { copy, showEmbed, showExport } from "./dialogs.js";
import { EXAMPLES, OPENING_DEPTHS } from "./examples.js";
import { applySetup, isPuzzle, MAX_TEXT, readLink, type Setup, VIEW_ATTRIBUTES } from "./link.js";
import { recall, save } from "./storage.js";
import { LANGUAGES, say, type Word } from "./words.js";

const PUZZLES = Object.keys(EXAMPLES) as Puzzle[];
const THEMES = ["auto", "light", "dark"] as const;
const LESSONS = ["floors", "vault", "lock"] as const;
/** One byte past the limit is enough for the element to refuse a file. */
const FILE_BYTES = MAX_TEXT + 1;

const figure = document.querySelector("bfs-frontier") as BfsFrontierElement;
const root = document.documentElement;
const address = new Address(currentSetup);
/** How each puzzle was left. */
const parked = new Map<Puzzle, Setup>();
let message: { word: Word; alarming: boolean } | undefined;
/** The puzzle that the input seems to be meant for. */
let suggested: Puzzle | undefined;

function currentSetup(): Setup {
  const { puzzle, input, text, depth } = figure;
  const attributes = VIEW_ATTRIBUTES.map((name) => [
    name,
    name === "depth" ? String(depth) : figure.getAttribute(name),
  ]);
  return {
    puzzle,
    input: typeof input === "string" ? input : (text ?? ""),
    attributes: Object.fromEntries(attributes.filter(([, value]) => value)),
  };
}

function setupToEmbed(): Setup {
  const setup = currentSetup();
  if (figure.theme !== "auto") setup.attributes.theme = figure.theme;
  if (root.lang !== "en") setup.attributes.lang = root.lang;
  return setup;
}

function savedSetup(puzzle: Puzzle): Setup {
  const opening = EXAMPLES[puzzle][0][1];
  const input = recall(`input:${puzzle}`) ?? opening;
  return { puzzle, input, attributes: input === opening ? { depth: String(OPENING_DEPTHS[puzzle]) } : {} };
}

function tell(word?: Word, alarming = true): void {
  const told = word && { word, alarming };
  message = told;
  if (!alarming) setTimeout(() => message === told && tell(), 3000);
  draw();
}

function saveInput(): void {
  save("puzzle", figure.puzzle);
  if (!save(`input:${figure.puzzle}`, currentSetup().input)) tell("unsaved");
}

function show(setup: Setup): void {
  // An equal input is not read again, so what was suggested for it still holds.
  if (setup.puzzle !== figure.puzzle || setup.input !== figure.input) suggested = undefined;
  if (figure.input !== null) parked.set(figure.puzzle, currentSetup());
  // What was saved goes in first, so that undo leads back to it.
  if (!parked.has(setup.puzzle)) applySetup(figure, savedSetup(setup.puzzle), VIEW_ATTRIBUTES);
  applySetup(figure, setup, VIEW_ATTRIBUTES);
  tell();
}

/** Shows something that the reader chose, as a new entry in the history. */
async function visit(setup: Setup): Promise<void> {
  if (!address.held) await address.update();
  show(setup);
  save("puzzle", setup.puzzle);
  address.update("pushState");
}

async function loadExample(index: number): Promise<void> {
  await visit({ puzzle: figure.puzzle, input: EXAMPLES[figure.puzzle][index][1], attributes: {} });
  saveInput();
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) figure.play();
}

/** Moves the input to the puzzle that it belongs to. */
async function takeSuggestion(puzzle: Puzzle): Promise<void> {
  const { input } = currentSetup();
  figure.undo();
  await visit({ puzzle, input, attributes: {} });
  saveInput();
}

async function openFile(file?: File): Promise<void> {
  if (!file) return;
  figure.input = new Uint8Array(await file.slice(0, FILE_BYTES).arrayBuffer());
  // The element explains a refusal itself.
  await figure.ready.catch(() => {});
  saveInput();
  address.edited();
}

async function openAddress(): Promise<void> {
  address.cancel();
  const fragment = location.hash;
  const link = fragment.length > 1 ? await readLink(fragment) : undefined;
  if (fragment !== location.hash) return;
  const puzzle = recall("puzzle");
  const saved = savedSetup(isPuzzle(puzzle) ? puzzle : "maze");
  if (typeof link === "object" && figure.input === null && address.behind) {
    show(link.puzzle === saved.puzzle ? { ...link, input: recall(`input:${link.puzzle}`) ?? link.input } : saved);
  } else if (typeof link === "object") show(link);
  else if (figure.input === null || !link) show(saved);
  address.held = typeof link === "string";
  if (typeof link === "string") tell(link);
}

async function share(): Promise<void> {
  await address.update();
  const copied = await copy(location.href);
  tell(copied ? "linkCopied" : "copyByHand", !copied);
}

function setLanguage(language: string): void {
  root.lang = LANGUAGES.has(language) ? language : "en";
  document.title = `bfs-frontier: ${say("tagline")}`;
}

function setTheme(theme?: string): void {
  figure.theme = THEMES.find((known) => known === theme) ?? "auto";
  root.dataset.theme = figure.theme;
}

function draw(): void {
  const { puzzle } = figure;
  const { input } = currentSetup();
  const chosen = (action: (value: string) => void) => (event: Event) => {
    action((event.target as HTMLSelectElement).value);
    draw();
  };
  const option = (value: string, text: string, selected: boolean) =>
    html`<option value=${value} .selected=${live(selected)}>${text}</option>`;
  const example = EXAMPLES[puzzle].findIndex(([, text]) => text === input);
  const switchTo = (next: Puzzle) => () => next !== puzzle && visit(parked.get(next) ?? savedSetup(next));
  const chooseLanguage = (language: string): void => {
    setLanguage(language);
    save("language", language);
  };
  const chooseTheme = (theme: string): void => {
    setTheme(theme);
    save("theme", theme);
  };
  const pickFile = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    openFile(picker.files?.[0]);
    picker.value = "";
  };
  const into = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
  render(
    html`<div class="bar">
        <h1>bfs-frontier</h1>
        <p class="tagline">${say("tagline")}</p>
        <select aria-label=${say("language")} @change=${chosen(chooseLanguage)}>${[...LANGUAGES].map(([code, words]) => option(code, words.languageName, code === root.lang))}</select>
        <select aria-label=${say("theme")} @change=${chosen(chooseTheme)}>${THEMES.map((theme) => option(theme, say(theme), theme === figure.theme))}</select>
      </div>
      <div class="bar">
        <div class="switch" role="group" aria-label=${say("puzzle")}>
          ${PUZZLES.map((name) => html`<button aria-pressed=${name === puzzle} @click=${switchTo(name)}>${say(name)}</button>`)}
        </div>
        <select class="examples" aria-label=${say("examples")} @change=${chosen((index) => index && loadExample(Number(index)))}>
          ${option("", `${say("examples")}…`, example < 0)}${EXAMPLES[puzzle].map(([name], at) => option(String(at), say(name), at === example))}
        </select>
        <div class="actions">
          <button @click=${share}>${say("share")}</button>
          <button @click=${() => showEmbed(setupToEmbed())}>${say("embed")}</button>
          <button @click=${() => showExport(figure, setupToEmbed())}>${say("export")}</button>
        </div>
      </div>
      <p class="about">${say(`about-${puzzle}`)}</p>
      <div role="alert">${message && html`<p class=${message.alarming ? "alarm" : "toast"}>${say(message.word)}</p>`}</div>`,
    into("header"),
  );
  render(
    html`${suggested && html`<button class="offer" @click=${() => suggested && takeSuggestion(suggested)}>${say("switchTo", say(suggested))}</button>`}
      <label class="file">${say("openFile")}<input type="file" @change=${pickFile} /></label>`,
    into("[slot=input]"),
  );
  render(
    html`<b>${say("lessons")}</b>${LESSONS.map((name) => html`<a href="lessons/${root.lang === "ru" ? "ru/" : ""}${name}.html">${say(`lesson-${name}`)}</a>`)}`,
    into("footer"),
  );
}

figure.addEventListener("bfs-input", () => {
  suggested = undefined;
  tell();
  saveInput();
  address.edited();
});
figure.addEventListener("bfs-error", ({ detail }) => {
  suggested = detail.puzzle;
  draw();
});
figure.addEventListener("bfs-done", () => {
  suggested = undefined;
  draw();
});
for (const type of ["bfs-layer", "bfs-change"]) figure.addEventListener(type, () => address.updateSoon());
addEventListener("popstate", openAddress);
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
});
// Undo also works while the focus is on the page's own controls, as after loading an example.
addEventListener("keydown", (event) => {
  const inField = (event.composedPath()[0] as Element).matches?.("input, textarea");
  if (event.defaultPrevented || inField || !(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(event.key)) return;
  event.preventDefault();
  if (event.shiftKey || /y/i.test(event.key)) figure.redo();
  else figure.undo();
});

setLanguage(recall("language") ?? navigator.language.split("-")[0]);
setTheme(recall("theme"));
openAddress();
