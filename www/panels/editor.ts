// The text input, with how it was read and what is wrong with it.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, iconButton, typed } from "../controls/buttons.js";
import { type FrontierError, putInWords } from "../engine/error.js";
import { MAX_TEXT } from "../engine/input.js";
import type { SearchRecord } from "../engine/record.js";
import { keepEnd, keepStart } from "../i18n/abridge.js";
import type { Translate } from "../i18n/translate.js";
import type { ControlContext } from "../state/descriptor.js";
import type { Editing } from "../state/editing.js";
import { explainError } from "../state/sentences.js";
import type { Snapshot } from "../state/snapshot.js";

/** A pause this long ends a burst of typing, which is one step of undo. */
const BURST_MILLISECONDS = 700;
/** Laying out a longer text would freeze the page, so it is folded until the reader asks for it. */
const LONGEST_SHOWN = 100_000;
const PREVIEW_LENGTH = 300;
let burst = { until: 0 };

const isHistoryEvent = (event: InputEvent): boolean => event.inputType?.startsWith("history");

/** The browser's undo knows nothing of what was drawn or loaded, so the figure's history takes its place. */
function divertUndo(editing: Readonly<Editing>, event: InputEvent): void {
  if (!isHistoryEvent(event)) return;
  event.preventDefault();
  if ((event.target as Element).matches(":focus")) editing.undo(event.inputType === "historyUndo" ? -1 : 1);
}

/** A long paste goes straight to the figure, so that the text area need not lay it out. */
function paste(editing: Readonly<Editing>, event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (pasted.length <= LONGEST_SHOWN) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  editing.fill({ unfolded: undefined });
  editing.edit(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
}

function typeText(editing: Readonly<Editing>, event: InputEvent): void {
  // Where the browser's undo cannot be prevented, painting puts the text back.
  if (isHistoryEvent(event)) {
    editing.fill({});
    return;
  }
  const isKey = /^(insertText|insertComp|deleteContent)/.test(event.inputType) && (event.data?.length ?? 0) < 2;
  if (!isKey || event.timeStamp > burst.until) burst = { until: 0 };
  burst.until = isKey ? event.timeStamp + BURST_MILLISECONDS : 0;
  // A text does not fold away under the caret.
  if (isKey && typed(event).length > LONGEST_SHOWN) editing.fill({ unfolded: "yes" });
  editing.edit(typed(event), burst);
}

const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The faulty character with its surroundings. A click puts the caret there. */
function excerpt({ t, loader }: Snapshot, editing: Readonly<Editing>, line: number, column: number): TemplateResult {
  const { text = "" } = loader;
  const lines = text.replace(/^\ufeff/, "").split(/\r\n|[\n\r\u0085\u2028\u2029]/, line);
  const faultyLine = lines.pop() ?? "";
  // Columns count characters, and strings count halves of some.
  let at = 0;
  for (let passed = 1; passed < column; passed++) at += (faultyLine.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  const [fault = ""] = faultyLine.slice(at, at + 2);
  const before = keepEnd(faultyLine.slice(0, at), 14);
  const after = keepStart(faultyLine.slice(at + fault.length), 12);
  const offset = lines.reduce((sum, { length }) => sum + length + 1, at);
  const show = (event: Event): void => {
    const area = (event.target as Element).closest(".editor")?.querySelector<HTMLTextAreaElement>("#text");
    if (!area) return;
    editing.fill({ unfolded: "yes" });
    area.value = withPlainLineEnds(text);
    area.setSelectionRange(offset, offset + fault.length);
    area.focus();
  };
  return html`<button class="excerpt" title=${t("showPlace")} @click=${show}>${before}<mark>${fault || " "}</mark>${after}</button>`;
}

function errorMessage(snapshot: Snapshot, editing: Readonly<Editing>, error: FrontierError): TemplateResult {
  const place = error.line && error.column ? excerpt(snapshot, editing, error.line, error.column) : nothing;
  return html`<p class="error">${explainError(snapshot.t, error)}</p>${place}`;
}

function reading({ t, descriptor }: Snapshot, record: SearchRecord): TemplateResult {
  const notes = record.notes.map((note) => html`<p class="note">${putInWords(note, t)}</p>`);
  return html`<p class="hint">${descriptor.words.summary(t, record)}</p>${notes}`;
}

/** The note under a folded text. A text that is over the limit cannot be unfolded. */
function fold(t: Translate, editing: Readonly<Editing>, text: string): TemplateResult {
  const unfold = text.length > MAX_TEXT ? nothing : button(t("unfold"), () => editing.fill({ unfolded: "yes" }));
  return html`<p class="hint">${t("folded", text.length)}</p><div class="row">${unfold}</div>`;
}

/** `above` stands in the same column. */
export function editorPanel(
  snapshot: Snapshot,
  editing: Readonly<Editing>,
  context: ControlContext,
  above: TemplateResult | typeof nothing,
): TemplateResult {
  const { t, loader, descriptor } = snapshot;
  const error = loader.error ?? editing.controlError;
  const record = loader.error ? undefined : snapshot.record;
  const { text = "" } = loader;
  const isFolded = text.length > (editing.form.unfolded ? MAX_TEXT : LONGEST_SHOWN);
  const isAtFault = loader.error !== undefined && !["invalid-option", "failed"].includes(loader.error.code);
  return html`<div class="editor">
    ${above}
    <div class="row">
      <label for="text">${t("input")}</label>
      ${iconButton(t("undo"), "undo", () => editing.undo(-1), { unusable: !editing.canUndo(-1) })}
      ${iconButton(t("redo"), "redo", () => editing.undo(1), { unusable: !editing.canUndo(1) })}
    </div>
    <textarea id="text" class=${descriptor.editor.isGrid ? "grid" : ""}
      spellcheck="false" autocapitalize="off" autocomplete="off"
      aria-describedby="reading" aria-invalid=${isAtFault}
      placeholder=${isFolded ? keepStart(text, PREVIEW_LENGTH) : nothing}
      .value=${live(isFolded ? "" : withPlainLineEnds(text))}
      @beforeinput=${(event: InputEvent) => divertUndo(editing, event)}
      @paste=${(event: ClipboardEvent) => paste(editing, event)}
      @input=${(event: InputEvent) => typeText(editing, event)}></textarea>
    ${isFolded ? fold(t, editing, text) : nothing}
    <div id="reading" role="status">${error && errorMessage(snapshot, editing, error)}${record && reading(snapshot, record)}</div>
    <slot name="input"></slot>
    ${record && descriptor.editor.controls(context, record)}
  </div>`;
}
