// What the page has in its figure, and the ways in which the reader changes that: examples, their own inputs, files
// and links. The figure is driven through its public surface.

import type { BfsFrontierElement } from "../element.js";
import { type FigureInternals, INTERNALS } from "../internals.js";
import { Address } from "./address.js";
import { type EditKind, watchEditKind } from "./edit-kind.js";
import { EXAMPLES, isMaze, type SitePuzzle } from "./examples.js";
import { readLink } from "./link.js";
import { readFile } from "./read-file.js";
import { type Entry, openLists } from "./recent.js";
import { applySetup, hidesSearch, isPuzzle, newSetup, type Setup, setupOf, VIEW_ATTRIBUTES } from "./setup.js";
import { browser } from "./storage.js";
import type { Word } from "./words.js";

const TOAST_MILLISECONDS = 3000;
/** A longer text is not read a second time at each keystroke. */
const LONGEST_TRIED = 100_000;

export interface Message {
  word: Word;
  /** A toast goes by itself, and an alarm stays. A refused file is reported by name, beside the picker. */
  kind: "toast" | "alarm" | "file";
  name?: string;
  offersFile?: boolean;
}

export const figure = document.querySelector("bfs-frontier") as BfsFrontierElement & { puzzle: SitePuzzle };
export const dialog = document.querySelector("dialog") as HTMLDialogElement;
export const address = new Address(() => setupOf(figure));
export const internals: FigureInternals | undefined = Reflect.get(figure, INTERNALS);
export const lists = openLists(Object.keys(EXAMPLES) as SitePuzzle[]);
export const currentEditKind = watchEditKind();
/** The setup that each puzzle had when the reader last left it. */
const lastSetups = new Map<SitePuzzle, Setup>();
/** What was last put on show, and which of the reader's inputs was the newest then. */
let shown: { setup: Setup; newest?: Entry } | undefined;
/** The reader's maze, just after a switch to other rules. It joins the list of those rules if they accept it. */
let carried: string | undefined;
let isJustPasted = false;
/** Whether the reader has yet to use the figure. */
let isUntouched = true;
export let message: Message | undefined;
/** The error that the figure shows. */
export let inputError: GlobalEventHandlersEventMap["bfs-error"]["detail"] | undefined;
let changed = (): void => {};

export function onChange(listener: () => void): void {
  changed = listener;
}

export function showMessage(next?: Message): void {
  message = next;
  if (next?.kind === "toast") setTimeout(() => message === next && showMessage(), TOAST_MILLISECONDS);
  changed();
}

/** On a phone the answer and the picture are a screen above the input. Beside a program, the verdict matters more. */
export function revealAnswer(): void {
  const isAway = figure.getBoundingClientRect().top < 0;
  if (isAway && !document.querySelector("[slot=program]")?.assignedSlot) figure.scrollIntoView();
}

/** The reader's newest input, or else the opening example. */
function savedSetup(puzzle: SitePuzzle): Setup {
  const [newest] = lists[puzzle].inputs.entries;
  const [[, example]] = EXAMPLES[puzzle];
  return newSetup(puzzle, newest?.text ?? example);
}

/** A reader who asks for no motion gets the search's end. A hidden answer waits for the lecturer. */
function play(): void {
  if (figure.hide) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) figure.seek(Infinity);
  else figure.play();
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
  // The page has a control that shows the answer again, and none for what else a link may hide.
  figure.hide = /\banswer\b/.test(figure.hide ?? "") ? "answer" : null;
  const { inputs } = lists[setup.puzzle];
  inputs.endDraft();
  shown = { setup, newest: inputs.entries[0] };
  showMessage();
}

/** Shows something that the reader chose, as a new entry in the history. Their speed stays, and so does a hidden answer. */
function visit({ puzzle, input, attributes }: Setup, then?: () => void): Promise<void> {
  const { speed: _speed, hide: _hide, ...kept } = attributes;
  const { speed, hide } = setupOf(figure).attributes;
  if (speed) kept.speed = speed;
  if (hide) Object.assign(kept, { hide, depth: "0", moment: "0" });
  return address.visit(() => {
    show({ puzzle, input, attributes: kept });
    browser.save("puzzle", puzzle);
    then?.();
  });
}

/** Goes to a puzzle as the reader last left it. */
export function switchTo(puzzle: SitePuzzle): Promise<void> {
  const left = lastSetups.get(puzzle);
  return left ? visit(left) : visit(savedSetup(puzzle), play);
}

export function load(input: string): void {
  if (input === setupOf(figure).input) changed();
  else visit(newSetup(figure.puzzle, input), play);
}

/** Moves the input to the puzzle that it belongs to, and gives this one back what it had before. */
export function takeSuggestion(suggested: SitePuzzle): void {
  const { puzzle, input } = setupOf(figure);
  const { inputs } = lists[puzzle];
  inputs.forget(input);
  const [newest] = inputs.entries;
  const wasEdited = newest !== undefined && newest.name !== shown?.newest?.name;
  show(shown && !wasEdited && shown.setup.input !== input ? shown.setup : savedSetup(puzzle));
  visit(newSetup(suggested, input), keepInput);
}

/** The reader's own maze stays under another maze's rules. An example stays only if those rules have it too. */
export function choosePuzzle(rules: SitePuzzle): void {
  const { puzzle, input } = setupOf(figure);
  if (rules === puzzle) return;
  const isExampleOf = (other: SitePuzzle): boolean => EXAMPLES[other].some(([, example]) => example === input);
  const stays =
    isMaze(puzzle) && isMaze(rules) && (isExampleOf(rules) || (!isExampleOf(puzzle) && input.trim() !== ""));
  const left = lastSetups.get(rules);
  carried = stays && lists[puzzle].inputs.find(input) ? input : undefined;
  if (rules === inputError?.puzzle && left?.input !== input) takeSuggestion(rules);
  else if (stays && left?.input !== input) visit(newSetup(rules, input));
  else switchTo(rules);
}

/** Whether the input is a grid of 0 and 1 that is being searched in four directions, and could be in eight. */
export function suitsDiagonal({ puzzle, input }: Setup): boolean {
  if (puzzle !== "exit" || input.length > LONGEST_TRIED) return false;
  return internals?.isReadAs("diagonal", input) === true;
}

/** The grid stays among the inputs of the rules that it leaves, where it is as good. */
export const openDiagonal = (): Promise<void> =>
  visit({ puzzle: "diagonal", input: setupOf(figure).input, attributes: { depth: "last" } }, keepInput);

export async function openFiles(files: File[]): Promise<void> {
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
  // The layer in view may lie past the new input's answer.
  if (attributes.hide) delete attributes.depth;
  show({ puzzle, input: read.text, attributes });
  keepInput();
}

export async function openAddress(): Promise<void> {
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
  if (!link) play();
  if (typeof link !== "string") return;
  address.hold();
  showMessage({ word: link, kind: "alarm" });
}

/** Shows an input that the reader's program was run on, and clears whatever would hide that program's search. */
export async function showChecked(input: string): Promise<void> {
  const { puzzle, input: present } = setupOf(figure);
  // A lock's smallest failure lies a few codes from the start, in a map of ten thousand.
  const camera: Setup["attributes"] = puzzle === "lock" ? { camera: "3,0.005,0.005" } : {};
  figure.hide = null;
  if (input !== present) await visit({ puzzle, input, attributes: { depth: "last", ...camera } });
  else for (const name of ["mistake", "select", "until"]) figure.removeAttribute(name);
  if (hidesSearch(figure)) figure.removeAttribute("show");
  address.updateSoon();
}

function setInputError(error?: typeof inputError): void {
  if (inputError === error) return;
  inputError = error;
  changed();
}

figure.addEventListener("bfs-input", () => {
  const editKind = currentEditKind();
  inputError = undefined;
  isJustPasted = editKind === "pasting";
  keepInput(editKind);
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
  if (isJustPasted) revealAnswer();
  isJustPasted = false;
});
for (const type of ["pointerdown", "focusin"]) figure.addEventListener(type, () => (isUntouched = false));
figure.addEventListener("bfs-change", () => address.updateSoon());
// The opening search leaves the address bare, so that a reload or a bookmark plays it again.
figure.addEventListener("bfs-layer", () => (location.hash || !isUntouched) && address.updateSoon());
