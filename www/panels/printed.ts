// The field for what the reader's own program printed, what follows from that, and a line that prints it.
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { folded, paragraphs, typed } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { ProgramComparison } from "../state/program/comparison.js";
import { explainPrinted } from "../state/program/explain-printed.js";
import type { SearchContext } from "../state/search-context.js";

const PRINT_LINES: Record<string, (fields: string[]) => string> = {
  "C++": (fields) => `cout << ${fields.join(' << " " << ')} << "\\n";`,
  Java: (fields) => `System.out.println(${fields.join(' + " " + ')});`,
  Go: (fields) => `fmt.Println(${fields.join(", ")})`,
  Rust: (fields) => `println!("${fields.map((name) => `{${name}:?}`).join(" ")}");`,
};

function printLines({ t, descriptor: { printLine } }: SearchContext): TemplateResult | typeof nothing {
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

export function printedField(
  context: SearchContext,
  record: SearchRecord,
  comparison: ProgramComparison,
): TemplateResult {
  const { t, loader, mistake } = context;
  const { field } = comparison;
  // A text can be long, so it is judged again only when it, or what is known of the search, has changed.
  const read = [field, t, record, mistake];
  const known = [record.layerCount, loader.phase, loader.error, loader.computedCount, context.ahead.steps];
  return html`<div class="printed">
    <label for="printed">${t("printed")}</label>
    <textarea id="printed" rows="2" spellcheck="false" autocapitalize="off" autocomplete="off" placeholder=${t("printedExample")}
      .value=${live(field.text)} @input=${(event: Event) => comparison.enterPrinted(typed(event))}></textarea>
    <div role="status" class="said">${guard([...read, ...known], () => paragraphs(explainPrinted(context, record, field)))}</div>
    ${printLines(context)}
  </div>`;
}
