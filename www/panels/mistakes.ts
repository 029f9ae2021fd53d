// Wrong programs to run beside the right one, and what the reader's own program printed.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";
import { printedField } from "./printed.js";

export function mistakesPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const { t, settings, descriptor, mistake: chosen } = figure;
  const parting = figure.records[1] && figure.loader.parting;
  const choices = descriptor.mistakes.map(({ name }) => {
    const isChosen = name === settings.mistake;
    return button(t(name), () => figure.change({ mistake: isChosen ? undefined : name }), isChosen);
  });
  // The field stands once, and with the reader's program where the site shows that.
  return html`<div class="row">${choices}</div>
    <div class="row">
      ${parting ? button(t("goToParting"), () => figure.goTo(parting.depth)) : nothing}
      ${chosen && settings.editable ? button(t("loadExample"), () => figure.edit(chosen.example)) : nothing}
    </div>
    ${figure.comparison.isProgramOpen ? nothing : printedField(figure, record, figure.comparison)}`;
}
