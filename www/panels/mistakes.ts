import { html, type TemplateResult } from "lit-html";
import { PUZZLES } from "../engine/puzzles.js";
import { button, paragraphs, textField } from "../figure/buttons.js";
import type { Figure } from "../figure/figure.js";
import type { Model } from "../puzzles/model.js";
import { explainAnswer, explainTrace, runMistakes, shortestRoutes } from "../study/diagnose.js";
import { shorten } from "./inspect.js";

/** A small input on which each mistake shows. */
const EXAMPLES = {
  "visited-ignores-keys": "@...a\n.###A\nb.BCc",
  "nearest-key-first": "b....@.a....B.c",
  "visited-rooms": "kglvqrro",
  "hash-drops-zeros": "ihgpwlah",
  "no-wraparound": "0009",
  "dead-start-ignored": 'deadends = ["0000"], target = "8888"',
};

/** Where and why the wrong search on show parts from the right one. */
export function explainMistake({ t, settings: { mistake }, loader: { parting, phase } }: Figure): string {
  if (!mistake || phase !== "settled") return "";
  const where = parting ? t(parting.missed ? "misses" : "adds", parting.depth, shorten(parting.state)) : t("noParting");
  return `${where} ${t(`why-${mistake}`)}`;
}

export function mistakesPanel(figure: Figure, model: Model): TemplateResult {
  const { t, form, settings, loader } = figure;
  const { mistake } = settings;
  const { parting } = loader;
  const outcomes = form.printed?.trim() ? figure.compute("mistakes", () => runMistakes(model)) : [];
  const routes = (): Map<number, number>[] | undefined => figure.compute("routes", () => shortestRoutes(model));
  const known = model.core.result.steps !== null;
  return html`<div class="row">
      ${PUZZLES[model.puzzle].mistakes.map((name) => button(t(name), () => figure.change({ mistake: name === mistake ? undefined : name }), name === mistake))}
    </div>
    <div class="row">
      ${parting && button(t("goToParting"), () => figure.seek(parting.depth))}
      ${mistake && settings.editable ? button(t("loadExample"), () => figure.edit(EXAMPLES[mistake])) : ""}
    </div>
    ${textField(t("printed"), form.printed, (printed) => figure.fill({ printed }))}
    <div role="status">${paragraphs(!outcomes ? [t("working")] : outcomes.length ? explainAnswer(t, form.printed ?? "", outcomes) : [])}</div>
    ${textField(t("trace"), form.trace, (trace) => figure.fill({ trace }), `${model.core.moveNames.slice(1, 4).join(" ")}  /  1 2 4`)}
    <div role="status">${paragraphs(form.trace?.trim() && known ? explainTrace(t, model, form.trace, routes) : [])}</div>`;
}
