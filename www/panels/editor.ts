// The text input, with how it was read and what is wrong with it.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton, typed } from "../controls/buttons.js";
import { type FrontierError, putInWords } from "../engine/error.js";
import { MAX_TEXT } from "../engine/input.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";
import { explainError } from "../state/sentences.js";

/** A pause this long ends a burst of typing, which is one step of undo. */
const BURST_MILLISECONDS = 700;
let burst = { until: 0 };

function typeText(figure: Figure, event: InputEvent): void {
  const isKey = /^(insertText|insertComp|deleteContent)/.test(event.inputType) && (event.data?.length ?? 0) < 2;
  if (!isKey || event.timeStamp > burst.until) burst = { until: 0 };
  burst.until = isKey ? event.timeStamp + BURST_MILLISECONDS : 0;
  figure.edit(typed(event), burst);
}

/** The faulty character with its surroundings. A click puts the caret there. */
function excerpt({ t, loader: { text = "" } }: Figure, line: number, column: number): TemplateResult {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n|[\n\r\u0085\u2028\u2029]/, line);
  const characters = [...(lines.pop() ?? "").slice(0, 2 * column + 24)];
  const part = (from: number, to: number): string => characters.slice(Math.max(0, from), to).join("");
  const [before, fault, after] = [part(column - 15, column - 1), part(column - 1, column), part(column, column + 12)];
  const offset = lines.reduce((sum, { length }) => sum + length + 1, part(0, column - 1).length);
  const show = (event: Event): void => {
    const area = (event.target as Element).closest(".editor")?.querySelector("textarea");
    area?.setSelectionRange(offset, offset + fault.length);
    area?.focus();
  };
  return html`<button class="excerpt" title=${t("showPlace")} @click=${show}>${before}<mark>${fault || " "}</mark>${after}</button>`;
}

function refusal(figure: Figure, error: FrontierError): TemplateResult {
  const place = error.line && error.column ? excerpt(figure, error.line, error.column) : nothing;
  return html`<p class="error">${explainError(figure.t, error)}</p>${place}`;
}

function reading({ t, descriptor }: Figure, record: SearchRecord): TemplateResult {
  const notes = record.notes.map((note) => html`<p class="note">${putInWords(note, t)}</p>`);
  return html`<p class="hint">${descriptor.words.summary(t, record)}</p>${notes}`;
}

export function editorPanel(figure: Figure): TemplateResult {
  const { t, loader, descriptor } = figure;
  const error = loader.error ?? figure.state.complaint;
  const record = loader.error ? undefined : figure.record;
  const { text = "" } = loader;
  // A text area would take seconds to lay out a text that is refused anyway.
  const shownText = text.length > MAX_TEXT ? "" : text.replace(/\r\n?/g, "\n");
  return html`<div class="editor">
    <div class="row">
      <label for="text">${t("input")}</label>
      ${iconButton(t("undo"), "undo", () => figure.undo(-1), !figure.canUndo(-1))}
      ${iconButton(t("redo"), "redo", () => figure.undo(1), !figure.canUndo(1))}
    </div>
    <textarea id="text" class=${descriptor.editor.isGrid ? "grid" : ""}
      spellcheck="false" autocapitalize="off" autocomplete="off"
      aria-describedby="reading" aria-invalid=${loader.error !== undefined}
      .value=${live(shownText)} @input=${(event: InputEvent) => typeText(figure, event)}></textarea>
    <div id="reading" role="status">${error && refusal(figure, error)}${record && reading(figure, record)}</div>
    <slot name="input"></slot>
    ${record && descriptor.editor.controls(figure, record)}
  </div>`;
}
