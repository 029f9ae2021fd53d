// The page: a puzzle switch, examples, the reader's inputs, files and links around one element, through its public
// surface alone.

import type { BfsFrontierElement } from "../element.js";
import { type FigureInternals, INTERNALS } from "../internals.js";
import type { Puzzle } from "../types.js";
import { Address } from "./address.js";
import { copy, downloadInput } from "./copy-and-download.js";
import { dialog, showEmbed, showExport, showRefusal } from "./dialogs.js";
import { type EditKind, watchEditKind } from "./edit-kind.js";
import { EXAMPLES, isMaze, OPENING_DEPTHS, viewOfExample } from "./examples.js";
import { readLink, writeLink } from "./link.js";
import { PlainTexts } from "./plain-texts.js";
import type { Programs } from "./program/index.js";
import { readFile } from "./read-file.js";
import { type Entry, openLists } from "./recent.js";
import { applySetup, hidesSearch, isPuzzle, type Setup, setupOf, VIEW_ATTRIBUTES } from "./setup.js";
import { browser, isReturn, tab } from "./storage.js";
import { setTheme } from "./theme.js";
import { type Actions, drawPage, type Message } from "./view.js";
import { LANGUAGES, say } from "./words.js";

const TOAST_MILLISECONDS = 3000;

const figure = document.querySelector("bfs-frontier") as BfsFrontierElement;
const root = document.documentElement;
const address = new Address(() => setupOf(figure));
const internals: FigureInternals | undefined = Reflect.get(figure, INTERNALS);
const lists = openLists(Object.keys(EXAMPLES) as Puzzle[]);
const plainTexts = new PlainTexts(internals, draw);
const currentEditKind = watchEditKind();
/** The setup that each puzzle had when the reader last left it. */
const lastSetups = new Map<Puzzle, Setup>();
/** What was last put on show, and which of the reader's inputs was the newest then. */
let shown: { setup: Setup; newest?: Entry } | undefined;
/** The rules that the Maze tab had last. */
let mazeRules: Puzzle = "maze";
/** The reader's maze, just after a switch to other rules. It joins the list of those rules if they accept it. */
let carried: string | undefined;
let message: Message | undefined;
/** The error that the figure shows. */
let inputError: GlobalEventHandlersEventMap["bfs-error"]["detail"] | undefined;
let isProgramOpen = false;
let programs: Programs | undefined;

function draw(): void {
  const { puzzle, input } = setupOf(figure);
  const { theme } = figure;
  const hasUnsaved = Object.values(lists).some(({ inputs }) => inputs.hasUnsaved);
  drawPage(
    {
      puzzle,
      input,
      theme,
      recent: lists[puzzle].inputs.entries,
      plainText: (text) => plainTexts.of(puzzle, text),
      hasUnsaved,
      message,
      suggested: inputError?.puzzle,
      isProgramOpen,
    },
    actions,
  );
  programs?.show(isProgramOpen ? puzzle : undefined);
}

function showMessage(next?: Message): void {
  message = next;
  if (next?.kind === "toast") setTimeout(() => message === next && showMessage(), TOAST_MILLISECONDS);
  draw();
}

function setupToEmbed(): Setup {
  const setup = setupOf(figure);
  if (figure.theme !== "auto") setup.attributes.theme = figure.theme;
  if (root.lang !== "en") setup.attributes.lang = root.lang;
  return setup;
}

/** The reader's newest input, or else the opening example. */
function savedSetup(puzzle: Puzzle): Setup {
  const [newest] = lists[puzzle].inputs.entries;
  if (newest) return { puzzle, input: newest.text, attributes: {} };
  const [[, input]] = EXAMPLES[puzzle];
  return { puzzle, input, attributes: { depth: String(OPENING_DEPTHS[puzzle]), ...viewOfExample(puzzle, input) } };
}

/** Adds an edit to the reader's inputs. A text that undo or a button only brings back is not added again. */
function keepInput(editKind: EditKind = "pasting"): void {
  const { puzzle, input } = setupOf(figure);
  const { inputs } = lists[puzzle];
  const isUnedited = input === shown?.setup.input || EXAMPLES[puzzle].some(([, example]) => example === input);
  if ((editKind === "control" || editKind === "undoing") && (isUnedited || inputs.find(input))) inputs.endDraft();
  else inputs.keep(input, editKind);
  browser.save("puzzle", puzzle);
  showMessage();
  address.edited();
}

function show(setup: Setup): void {
  // A maze that was carried over to rules which refuse it is not remembered as their last setup.
  const isRefusedCopy =
    inputError && [...lastSetups].some(([puzzle, { input }]) => puzzle !== figure.puzzle && input === figure.input);
  // An equal input is not read again, so its error still holds.
  if (setup.puzzle !== figure.puzzle || setup.input !== figure.input) inputError = undefined;
  if (figure.input !== null && !isRefusedCopy) lastSetups.set(figure.puzzle, setupOf(figure));
  // What was saved goes in first, so that undo leads back to it.
  if (!lastSetups.has(setup.puzzle)) applySetup(figure, savedSetup(setup.puzzle), VIEW_ATTRIBUTES);
  applySetup(figure, setup, VIEW_ATTRIBUTES);
  if (isMaze(setup.puzzle)) mazeRules = setup.puzzle;
  const { inputs } = lists[setup.puzzle];
  inputs.endDraft();
  shown = { setup, newest: inputs.entries[0] };
  showMessage();
}

/** Shows something that the reader chose, at their speed, as a new entry in the history. */
function visit(
  { puzzle, input, attributes: { speed: _previous, ...attributes } }: Setup,
  then?: () => void,
): Promise<void> {
  const speed = figure.getAttribute("speed");
  return address.visit(() => {
    show({ puzzle, input, attributes: speed ? { ...attributes, speed } : attributes });
    browser.save("puzzle", puzzle);
    then?.();
  });
}

/** Moves the input to the puzzle that it belongs to, and gives this one back what it had before. */
function takeSuggestion(suggested: Puzzle): void {
  const { puzzle, input } = setupOf(figure);
  const { inputs } = lists[puzzle];
  inputs.forget(input);
  const [newest] = inputs.entries;
  const wasEdited = newest !== undefined && newest.name !== shown?.newest?.name;
  show(shown && !wasEdited && shown.setup.input !== input ? shown.setup : savedSetup(puzzle));
  visit({ puzzle: suggested, input, attributes: {} }, keepInput);
}

/** The reader's own maze stays under the new rules. An example stays only if those rules have it too. */
function chooseRules(rules: Puzzle): void {
  const { puzzle, input } = setupOf(figure);
  if (rules === puzzle) return;
  const isExampleOf = (other: Puzzle): boolean => EXAMPLES[other].some(([, example]) => example === input);
  const stays = isExampleOf(rules) || (!isExampleOf(puzzle) && input.trim() !== "");
  const left = lastSetups.get(rules);
  carried = stays && lists[puzzle].inputs.find(input) ? input : undefined;
  if (rules === inputError?.puzzle && left?.input !== input) takeSuggestion(rules);
  else if (stays && left?.input !== input) visit({ puzzle: rules, input, attributes: {} });
  else visit(left ?? savedSetup(rules));
}

async function openFiles(files: File[]): Promise<void> {
  if (!files.length) return;
  dialog.close();
  const read = await readFile(files);
  if (typeof read === "string") {
    showMessage({ word: read, kind: "file", name: files[0].name });
    document.querySelector("[slot=input]")?.scrollIntoView({ block: "nearest" });
    return;
  }
  const { puzzle, attributes } = setupOf(figure);
  for (const name of ["select", "moment", "camera"]) delete attributes[name];
  show({ puzzle, input: read.text, attributes });
  keepInput();
}

async function openAddress(): Promise<void> {
  address.arrived();
  dialog.close();
  const fragment = location.hash;
  const isFirst = figure.input === null;
  const unlinked = isFirst ? address.unwritten : address.tooLong;
  const link = unlinked ?? (fragment.length > 1 ? await readLink(fragment) : undefined);
  if (fragment !== location.hash) return;
  const puzzle = browser.recall("puzzle");
  if (typeof link === "object") show(link);
  else if (isFirst || !link) show(savedSetup(isPuzzle(puzzle) ? puzzle : "maze"));
  if (typeof link !== "string") return;
  address.hold();
  showMessage({ word: link, kind: "alarm" });
}

/** A sentence on what is on screen but has no attribute, and so is missing from a link or a snippet. */
function explainLeftOut(from: "link" | "snippets" | "html"): string {
  const parts = internals?.unshared().map((part) => say(`unshared-${part}`)) ?? [];
  return parts.length ? say(`leftOut-${from}`, new Intl.ListFormat(root.lang).format(parts)) : "";
}

async function share(): Promise<void> {
  const name = explainLeftOut("link");
  const writing = writeLink(setupOf(figure));
  const page = location.href.split("#")[0];
  const copying = copy(writing.then((fragment) => (fragment ? page + fragment : Promise.reject(new RangeError()))));
  await address.update();
  if (!(await writing)) showMessage({ word: "longLink", kind: "alarm", offersFile: true });
  else if (await copying) showMessage({ word: "linkCopied", kind: name ? "note" : "toast", name });
  else showMessage({ word: "copyByHand", kind: "alarm", name });
}

/** Shows an input that the reader's program was run on, and clears whatever would hide that program's search. */
async function showChecked(input: string): Promise<void> {
  const { puzzle, input: present } = setupOf(figure);
  // A lock's smallest failure lies a few codes from the start, in a map of ten thousand.
  const camera: Setup["attributes"] = puzzle === "lock" ? { camera: "3,0.005,0.005" } : {};
  if (input !== present) await visit({ puzzle, input, attributes: { depth: "last", ...camera } });
  else for (const name of ["mistake", "select", "until"]) figure.removeAttribute(name);
  if (hidesSearch(figure)) figure.removeAttribute("show");
  address.updateSoon();
}

async function toggleProgram(): Promise<void> {
  if (!internals) return;
  try {
    const { Programs } = await import("./program/index.js");
    programs ??= new Programs({
      internals,
      lists,
      editKind: currentEditKind,
      input: () => ({ text: setupOf(figure).input, isReadable: !inputError }),
      show: showChecked,
      switchTo: (puzzle) => visit(lastSetups.get(puzzle) ?? savedSetup(puzzle)),
    });
  } catch (error) {
    showMessage({ word: "failed", kind: "alarm", name: (error as Error).message });
    return;
  }
  isProgramOpen = !isProgramOpen;
  tab.save("programOpen", String(isProgramOpen));
  internals.setProgramOpen(isProgramOpen);
  draw();
  if (isProgramOpen)
    requestAnimationFrame(() => document.querySelector("[slot=program]")?.scrollIntoView({ block: "nearest" }));
}

function setLanguage(language: string): void {
  root.lang = LANGUAGES.has(language) ? language : "en";
  document.title = `bfs-frontier: ${say("tagline")}`;
}

const actions: Actions = {
  chooseLanguage(language) {
    setLanguage(language);
    browser.save("language", language);
    draw();
  },
  chooseTheme(theme) {
    setTheme(theme);
    browser.save("theme", theme);
    draw();
  },
  switchTo(tab) {
    const puzzle = isMaze(tab) ? mazeRules : tab;
    if (puzzle !== figure.puzzle) visit(lastSetups.get(puzzle) ?? savedSetup(puzzle));
  },
  chooseRules,
  toggleProgram,
  load(input, kind) {
    const plays = kind === "example" && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const attributes = kind === "example" ? viewOfExample(figure.puzzle, input) : {};
    if (input === setupOf(figure).input) draw();
    else visit({ puzzle: figure.puzzle, input, attributes }, () => plays && figure.play());
  },
  share,
  embed: () => (inputError ? showRefusal("embed") : showEmbed(setupToEmbed(), explainLeftOut("snippets"))),
  export: () => (inputError ? showRefusal("export") : showExport(figure, setupToEmbed, explainLeftOut("html"))),
  takeSuggestion,
  openFiles,
  saveFile: () => downloadInput(setupOf(figure)),
  forget() {
    lists[figure.puzzle].inputs.forget(setupOf(figure).input);
    showMessage({ word: "forgotten", kind: "toast" });
  },
};

function setInputError(error?: typeof inputError): void {
  if (inputError === error) return;
  inputError = error;
  draw();
}

figure.addEventListener("bfs-input", () => {
  inputError = undefined;
  keepInput(currentEditKind());
});
figure.addEventListener("bfs-error", ({ detail }) => {
  // Only a link can have set these wrongly, and the page has no control that would mend them.
  const isRefused = (name: string): boolean => figure.hasAttribute(name) && detail.message.includes(name);
  const unknown = detail.code === "invalid-option" && ["mistake", "until"].find(isRefused);
  if (!unknown) {
    setInputError(detail);
    return;
  }
  figure.removeAttribute(unknown);
  showMessage({ word: "unknownField", kind: "alarm", name: unknown });
});
figure.addEventListener("bfs-done", () => {
  setInputError();
  const isNew = figure.input === carried && !lists[figure.puzzle].inputs.find(carried);
  carried = undefined;
  if (isNew) keepInput();
});
for (const type of ["bfs-layer", "bfs-change"]) figure.addEventListener(type, () => address.updateSoon());
figure.addEventListener("bfs-change", () => isProgramOpen && draw());
addEventListener("popstate", openAddress);
addEventListener("storage", () => {
  for (const list of Object.values(lists).flatMap(Object.values)) list.refresh();
  draw();
});
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFiles([...event.dataTransfer.files]);
});
// Undo also works while the focus is on the page's own controls, as after loading an example.
addEventListener("keydown", (event) => {
  const inField = (event.composedPath()[0] as Element).matches?.("input:not([type=file]), textarea");
  const isUndoKey = (event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key);
  if (event.defaultPrevented || inField || dialog.open || !isUndoKey) return;
  event.preventDefault();
  if (event.shiftKey || /y/i.test(event.key)) figure.redo();
  else figure.undo();
});

setLanguage(browser.recall("language") ?? navigator.language.split("-")[0]);
setTheme(browser.recall("theme"));
openAddress().then(() =>
  isReturn() && tab.recall("programOpen") === "true" ? toggleProgram() : tab.forget("programOpen"),
);
