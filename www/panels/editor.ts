// The text input, with its undo.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, iconButton, typed } from "../controls/buttons.js";
import { MAX_TEXT } from "../engine/input.js";
import { keepStart } from "../i18n/abridge.js";
import type { Translate } from "../i18n/translate.js";
import type { ControlContext } from "../state/descriptor.js";
import type { Editing } from "../state/editing.js";
import type { Snapshot } from "../state/snapshot.js";
import { LONGEST_SHOWN, readingPanel, withPlainLineEnds } from "./reading.js";

/** A pause this long ends a burst of typing, which is one step of undo. */
const BURST_MILLISECONDS = 700;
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

/** The note under a folded text. A text that is over the limit cannot be unfolded. */
function fold(t: Translate, editing: Readonly<Editing>, text: string): TemplateResult {
  const unfold = text.length > MAX_TEXT ? nothing : button(t("unfold"), () => editing.fill({ unfolded: "yes" }));
  return html`<p class="hint">${t("folded", text.length)}</p><div class="row">${unfold}</div>`;
}

/** There are none before the first edit. */
export function undoButtons(t: Translate, editing: Readonly<Editing>): TemplateResult[] {
  if (!editing.canUndo(-1) && !editing.canUndo(1)) return [];
  return [
    iconButton(t("undo"), "undo", () => editing.undo(-1), { unusable: !editing.canUndo(-1) }),
    iconButton(t("redo"), "redo", () => editing.undo(1), { unusable: !editing.canUndo(1) }),
  ];
}

/** The site's editor for the reader's program stands in the same column. */
export function editorPanel(
  snapshot: Snapshot,
  editing: Readonly<Editing>,
  context: ControlContext,
  isProgramOpen: boolean,
): TemplateResult {
  const { t, loader, descriptor } = snapshot;
  const record = loader.error ? undefined : snapshot.record;
  const { text = "" } = loader;
  const isFolded = text.length > (editing.form.unfolded ? MAX_TEXT : LONGEST_SHOWN);
  const isAtFault = loader.error !== undefined && !["invalid-option", "failed"].includes(loader.error.code);
  return html`<div class="editor" part="editor">
    ${isProgramOpen ? html`<slot name="program"></slot>` : nothing}
    <div class="row heading">
      <label for="text">${t("input")}</label>
      ${undoButtons(t, editing)}
    </div>
    <textarea id="text" part="text" class=${descriptor.editor.isGrid ? "grid" : ""}
      spellcheck="false" autocapitalize="off" autocomplete="off"
      aria-describedby="fault reading" aria-invalid=${isAtFault}
      placeholder=${isFolded ? keepStart(text, PREVIEW_LENGTH) : nothing}
      .value=${live(isFolded ? "" : withPlainLineEnds(text))}
      @beforeinput=${(event: InputEvent) => divertUndo(editing, event)}
      @paste=${(event: ClipboardEvent) => paste(editing, event)}
      @input=${(event: InputEvent) => typeText(editing, event)}></textarea>
    ${isFolded ? fold(t, editing, text) : nothing}
    ${readingPanel(snapshot, editing, record)}
    <slot name="input"></slot>
    ${record && descriptor.editor.controls(context, record)}
  </div>`;
}
