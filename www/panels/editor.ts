// The text input, with how it was read and what is wrong with it.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type FrontierError, putInWords } from "../engine/error.js";
import { MAX_TEXT } from "../engine/input.js";
import { iconButton, typed } from "../figure/buttons.js";
import type { Figure } from "../figure/figure.js";

/** A pause this long ends a burst of typing, which is one step of undo. */
const BURST_MILLISECONDS = 700;
let burst = { until: 0 };

export const explainError = ({ t }: Figure, error: FrontierError): string =>
  error.remark ? putInWords(error.remark, t) : error.message;

function typeText(figure: Figure, event: InputEvent): void {
  const isKey = /^(insertText|insertComp|deleteContent)/.test(event.inputType) && (event.data?.length ?? 0) < 2;
  if (!isKey || event.timeStamp > burst.until) burst = { until: 0 };
  burst.until = isKey ? event.timeStamp + BURST_MILLISECONDS : 0;
  figure.edit(typed(event), burst);
}

/** The faulty character with its surroundings. A click puts the caret there. */
function excerpt(figure: Figure, text: string, line: number, column: number): TemplateResult {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n|[\n\r\u0085\u2028\u2029]/, line);
  const characters = [...(lines.pop() ?? "").slice(0, 2 * column + 24)];
  const part = (from: number, to: number): string => characters.slice(Math.max(0, from), to).join("");
  const offset = lines.reduce((sum, { length }) => sum + length + 1, part(0, column - 1).length);
  const show = (): void => {
    const area = figure.host.shadowRoot?.querySelector("textarea");
    area?.setSelectionRange(offset, offset + part(column - 1, column).length);
    area?.focus();
  };
  return html`<button class="excerpt" title=${figure.t("showPlace")} @click=${show}>${part(column - 15, column - 1)}<mark>${part(column - 1, column) || " "}</mark>${part(column, column + 12)}</button>`;
}

export function editorPanel(figure: Figure): TemplateResult {
  const { t, model, loader, history } = figure;
  const error = loader.error ?? figure.complaint;
  // A text area would take seconds to lay out a text that is refused anyway.
  const text = (loader.text?.length ?? 0) > MAX_TEXT ? "" : (loader.text ?? "").replace(/\r\n?/g, "\n");
  const good = model && !loader.error && model.puzzle === figure.settings.puzzle;
  return html`<div class="editor">
    <div class="row">
      <label for="text">${t("input")}</label>
      ${iconButton(t("undo"), "undo", () => figure.undo(-1), !history.canMove(-1))}${iconButton(t("redo"), "redo", () => figure.undo(1), !history.canMove(1))}
    </div>
    <textarea id="text" class=${figure.settings.puzzle} spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="reading"
      aria-invalid=${!!loader.error} .value=${live(text)} @input=${(event: InputEvent) => typeText(figure, event)}></textarea>
    <div id="reading" role="status">
      ${error && html`<p class="error">${explainError(figure, error)}</p>${error.line && error.column && excerpt(figure, loader.text ?? "", error.line, error.column)}`}
      ${good ? html`<p class="hint">${model.summary(t)}</p>${model.core.notes.map((note) => html`<p class="note">${putInWords(note, t)}</p>`)}` : ""}
    </div>
    <slot name="input"></slot>
    ${good ? figure.view.editor(figure, model as never) : ""}
  </div>`;
}
