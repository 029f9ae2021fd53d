// Wrong programs to run beside the right one, and the fields for what the reader's own program printed.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, paragraphs, textField } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import { explainAnswer, runMistakes } from "../state/diagnose.js";
import type { Figure } from "../state/figure.js";
import { explainTrace } from "../state/trace.js";

function aboutAnswer(figure: Figure, record: SearchRecord): string[] {
  const { printed } = figure.form;
  if (!printed?.trim()) return [];
  const outcomes = figure.compute("mistakes", () => runMistakes(record, figure.descriptor));
  return outcomes ? explainAnswer(figure.t, printed, outcomes) : [figure.t("working")];
}

function aboutTrace(figure: Figure, record: SearchRecord): string[] {
  const { trace } = figure.form;
  return trace?.trim() && record.result.steps !== null ? explainTrace(figure, record, trace) : [];
}

export function mistakesPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const { t, form, settings, descriptor, mistake: chosen } = figure;
  const { parting } = figure.loader;
  const choices = descriptor.mistakes.map(({ name }) => {
    const isChosen = name === settings.mistake;
    return button(t(name), () => figure.change({ mistake: isChosen ? undefined : name }), isChosen);
  });
  const traceExample = `${record.moves.slice(1, 4).join(" ")}  /  1 2 4`;
  return html`<div class="row">${choices}</div>
    <div class="row">
      ${parting ? button(t("goToParting"), () => figure.seek(parting.depth)) : nothing}
      ${chosen && settings.editable ? button(t("loadExample"), () => figure.edit(chosen.example)) : nothing}
    </div>
    ${textField(t("printed"), form.printed, (printed) => figure.fill({ printed }))}
    <div role="status">${paragraphs(aboutAnswer(figure, record))}</div>
    ${textField(t("trace"), form.trace, (trace) => figure.fill({ trace }), traceExample)}
    <div role="status">${paragraphs(aboutTrace(figure, record))}</div>`;
}
