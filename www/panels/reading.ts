// What became of the input's text: the parts that were taken, or the fault and the readings to choose from.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type FrontierError, type Place, putInWords, type Reading } from "../engine/error.js";
import type { SearchRecord } from "../engine/record.js";
import { keepEnd, keepEnds, keepStart, keepStartAndEnd } from "../i18n/abridge.js";
import type { Translate } from "../i18n/translate.js";
import type { Editing } from "../state/editing.js";
import { explainError } from "../state/sentences.js";
import type { Snapshot } from "../state/snapshot.js";

/** Laying out a longer text would freeze the page, and so would writing its puzzle out to compare the two. */
export const LONGEST_SHOWN = 100_000;
const MOST_LINES = 7;
const MOST_ITEMS = 7;
const LINE_ENDS = /[\n\u0085\u2028\u2029]/;

/** A text area turns CR and CRLF into LF, so offsets into it must too. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Columns count characters, and strings count halves of some. A byte-order mark is no column. */
function offsetOf(text: string, { line, column }: Place): number {
  let at = text.split(LINE_ENDS, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  if (at === 0 && text.startsWith("\ufeff")) at++;
  if (!/[\ud800-\udbff]/.test(text)) return at + column - 1;
  for (let passed = 1; passed < column; passed++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return at;
}

/** Both ends of a long text, of each long list in it and of each long row. Lines may wrap after a comma. */
function abridged(t: Translate, whole: string): TemplateResult[] {
  const text = whole.length > LONGEST_SHOWN ? keepStartAndEnd(whole, 30, 20) : whole;
  const more = (count: number): string => t("more", count);
  const lines = keepEnds(text.split(LINE_ENDS), MOST_LINES, more, "\n").replace(/^[ \t]{3,}/gm, "  ");
  const items = lines.split("\n").map((line) => keepEnds(line.split(","), MOST_ITEMS, more, ","));
  const short = items.join("\n").replace(/[^,\n]+/g, (item) => keepStartAndEnd(item, 22, 8));
  return short.split(/(?<=,)/).map((piece) => html`${piece}<wbr />`);
}

/** A marked part of the text between its surroundings. A click selects it. Without an end it is one character. */
function excerpt({ t, loader }: Snapshot, editing: Readonly<Editing>, from: Place, to?: Place): TemplateResult {
  const text = withPlainLineEnds(loader.text ?? "");
  const start = offsetOf(text, from);
  const end = to ? offsetOf(text, to) : start + (/^./u.exec(text.slice(start, start + 2))?.[0].length ?? 0);
  const linesBefore = text.slice(Math.max(start - 20, 0), start).split(LINE_ENDS);
  const before = keepEnd(linesBefore[linesBefore.length - 1].trimStart(), 14);
  const after = keepStart(text.slice(end, end + 20).split(LINE_ENDS)[0], 12);
  const select = (event: Event): void => {
    const area = (event.target as Element).closest(".editor")?.querySelector<HTMLTextAreaElement>("#text");
    if (!area) return;
    editing.fill({ unfolded: "yes" });
    area.value = text;
    area.setSelectionRange(start, end);
    area.focus();
  };
  const marked = abridged(t, text.slice(start, end) || " ");
  return html`<button class="excerpt" title=${t("showPlace")} @click=${select}>${before}<mark>${marked}</mark>${after}</button>`;
}

/** The parts of the text that the puzzle was made of, unless the text is that puzzle in plain form. */
function takenParts(snapshot: Snapshot, editing: Readonly<Editing>, record: SearchRecord): TemplateResult | undefined {
  const { t, loader, descriptor } = snapshot;
  const text = withPlainLineEnds(loader.text ?? "").trim();
  const isBareRows = descriptor.editor.isGrid && /^[\w#.@^*\n]*$/.test(text) && record.taken[0]?.start.line === 1;
  const isWhole = isBareRows && record.taken[0].end.line === text.split("\n").length;
  if (!record.taken.length || editing.choice || isWhole) return;
  if (text.length <= LONGEST_SHOWN && text === descriptor.words.text(record)) return;
  return html`<dl class="taken">${record.taken.map(({ part, start, end }) => {
    const lines =
      start.line === end.line ? t("line", String(start.line)) : t("lines", String(start.line), String(end.line));
    return html`<dt>${t(`taken-${part}`, lines)}</dt><dd>${excerpt(snapshot, editing, start, end)}</dd>`;
  })}</dl>`;
}

/** A button for each reading of a refused text. They stay while one of them is the input, so that all can be tried. */
export function choices({ t, loader }: Snapshot, editing: Readonly<Editing>): TemplateResult | undefined {
  const { choice } = editing;
  if (!choice) return;
  const areApart = new Set(choice.readings.map(({ line }) => line)).size === choice.readings.length;
  const offer = ({ input, line }: Reading): TemplateResult =>
    html`<button class="excerpt" aria-pressed=${input === loader.text} @click=${() => editing.choose(input)}>${areApart ? html`<small>${t("line", String(line))}</small>` : nothing}${abridged(t, input)}</button>`;
  const isChosen = choice.text !== loader.text;
  const back = html`<button @click=${() => editing.choose(choice.text)}>${t("wholeText")}</button>`;
  return html`<div class="choices" role="group" aria-label=${t("chooseReading")}>
    <div class="row"><p class="hint">${t("chooseReading")}</p>${isChosen ? back : nothing}</div>
    ${guard([choice.readings, loader.text, t], () => choice.readings.map(offer))}
  </div>`;
}

function fault(snapshot: Snapshot, editing: Readonly<Editing>, error: FrontierError): TemplateResult {
  const { line, column } = error;
  const place = line && column ? excerpt(snapshot, editing, { line, column }) : nothing;
  return html`<p class="error">${explainError(snapshot.t, error)}</p>${place}`;
}

/** `record` is that of the present text. */
export function readingPanel(snapshot: Snapshot, editing: Readonly<Editing>, record?: SearchRecord): TemplateResult {
  const { t, loader, descriptor } = snapshot;
  const error = loader.error ?? editing.controlError;
  const notes = record?.notes.map((note) => html`<p class="note">${putInWords(note, t)}</p>`);
  const summary = record && html`<p class="hint">${descriptor.words.summary(t, record)}</p>`;
  return html`<div id="fault" role="status">${error && fault(snapshot, editing, error)}</div>
    ${choices(snapshot, editing)}
    <div id="reading" role="status">${summary}${notes}</div>
    ${guard([record, loader.text, t], () => record && takenParts(snapshot, editing, record))}`;
}
