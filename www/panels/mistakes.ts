// Wrong programs to run beside the right one, and the fields for what the reader's own program printed.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, paragraphs, textField } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import { explainAnswer } from "../state/diagnose.js";
import type { Figure } from "../state/figure.js";
import { explainTrace } from "../state/trace.js";

/** A text can be long, so it is judged again only when it, or what is known of the search, has changed. */
function verdict(figure: Figure, record: SearchRecord, explain: typeof explainTrace, text = ""): TemplateResult {
  const { t, loader } = figure;
  const sentences = (): TemplateResult[] => {
    if (!text.trim()) return [];
    return paragraphs(loader.error ? [t("inputFirst")] : explain(figure, record, text));
  };
  const known = [record.layerCount, loader.phase, loader.error, loader.computedCount, figure.ahead.steps];
  return html`<div role="status" class="said">${guard([text, t, record, ...known], sentences)}</div>`;
}

export function mistakesPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const { t, output, settings, descriptor, mistake: chosen } = figure;
  const parting = figure.records[1] && figure.loader.parting;
  const choices = descriptor.mistakes.map(({ name }) => {
    const isChosen = name === settings.mistake;
    return button(t(name), () => figure.change({ mistake: isChosen ? undefined : name }), isChosen);
  });
  const traceExample = `${record.moves.slice(1, 4).join(" ")}  /  1 2 4`;
  return html`<div class="row">${choices}</div>
    <div class="row">
      ${parting ? button(t("goToParting"), () => figure.goTo(parting.depth)) : nothing}
      ${chosen && settings.editable ? button(t("loadExample"), () => figure.edit(chosen.example)) : nothing}
    </div>
    ${textField(t("printed"), output.printed, (printed) => figure.enterOutput({ printed }))}
    ${verdict(figure, record, explainAnswer, output.printed)}
    ${textField(t("trace"), output.trace, (trace) => figure.enterOutput({ trace }), traceExample)}
    ${verdict(figure, record, explainTrace, output.trace)}`;
}
