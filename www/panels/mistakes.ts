// The wrong programs that can be run beside the right one, and the field for what the reader's own program printed.

import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, folded, paragraphs, typed } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";
import type { ProgramComparison } from "../state/program/comparison.js";
import { explainPrinted } from "../state/program/explain-printed.js";
import type { Snapshot } from "../state/snapshot.js";

const PRINT_LINES: Record<string, (fields: string[]) => string> = {
  "C++": (fields) => `cout << ${fields.join(' << " " << ')} << "\\n";`,
  Java: (fields) => `System.out.println(${fields.join(' + " " + ')});`,
  Go: (fields) => `fmt.Println(${fields.join(", ")})`,
  Rust: (fields) => `println!("${fields.map((name) => `{${name}:?}`).join(" ")}");`,
};

function printLines({ t, descriptor: { printLine } }: Snapshot): TemplateResult | typeof nothing {
  if (!printLine) return nothing;
  const copy =
    (line: string) =>
    (event: Event): void => {
      const code = (event.currentTarget as Element).previousElementSibling;
      // Where the clipboard is forbidden, the line is at least selected.
      if (code) getSelection()?.selectAllChildren(code);
      navigator.clipboard?.writeText(line).catch(() => {});
    };
  const rows = Object.entries(PRINT_LINES).map(([language, write]) => {
    const line = write(printLine);
    return html`<li><span>${language}</span><code>${line}</code><button aria-label=${t("copyLineFor", language)} @click=${copy(line)}>${t("copy")}</button></li>`;
  });
  return folded(t("printLines"), html`<p class="hint">${t("printLinesHint")}</p><ul class="print-lines">${rows}</ul>`);
}

function printedField(
  snapshot: Snapshot,
  record: SearchRecord,
  comparison: Readonly<ProgramComparison>,
): TemplateResult {
  const { t, loader, mistake } = snapshot;
  const { field } = comparison;
  // A text can be long, so it is judged again only when it, or what is known of the search, has changed.
  const read = [field, t, record, mistake];
  const known = [record.layerCount, loader.phase, loader.error, loader.computedCount, snapshot.ahead.steps];
  return html`<div class="printed">
    <label for="printed">${t("printed")}</label>
    <textarea id="printed" rows="2" spellcheck="false" autocapitalize="off" autocomplete="off" placeholder=${t("printedExample")}
      .value=${live(field.text)} @input=${(event: Event) => comparison.enterPrinted(typed(event))}></textarea>
    <div role="status">${guard([...read, ...known], () => paragraphs(explainPrinted(snapshot, record, field)))}</div>
    ${printLines(snapshot)}
  </div>`;
}

export function mistakesPanel(snapshot: Snapshot, record: SearchRecord, figure: Figure): TemplateResult {
  const { t, descriptor, mistake, settings, records, loader } = snapshot;
  const { attributes, timeline, editing, comparison } = figure;
  const divergence = records[1] && loader.divergence;
  const offered = descriptor.mistakes.filter((one) => one === mistake || one.appliesTo?.(record) !== false);
  const example = settings.editable ? mistake?.example : undefined;
  const choices = offered.map(({ name }) => {
    const isChosen = name === settings.mistake;
    return button(t(name), () => attributes.change({ mistake: isChosen ? undefined : name }), isChosen);
  });
  return html`<div class="row actions">${choices}</div>
    <div class="row actions">
      ${divergence ? button(t("goToDivergence"), () => timeline.goTo(divergence.depth)) : nothing}
      ${example ? button(t("loadExample"), () => editing.edit(example)) : nothing}
    </div>
    ${descriptor.hasOwnMoves ? nothing : printedField(snapshot, record, comparison)}`;
}
