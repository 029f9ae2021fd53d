// The panels under a figure, and the buttons that open them.
import { html, type TemplateResult } from "lit/html.js";
import { button } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { Key } from "../i18n/translate.js";
import type { Figure } from "../state/figure.js";
import { costsPanel } from "./costs.js";
import { inspectPanel, neighboursPanel, textPanel } from "./inspect.js";
import { mistakesPanel } from "./mistakes.js";
import { codePanel, queuePanel } from "./queue.js";
import { tryPanel } from "./try.js";

const PANELS: [name: Key, content: (figure: Figure, record: SearchRecord) => TemplateResult][] = [
  ["inspect", inspectPanel],
  ["neighbours", neighboursPanel],
  ["queue", queuePanel],
  ["code", codePanel],
  ["mistakes", mistakesPanel],
  ["costs", costsPanel],
  ["try", tryPanel],
  ["text", textPanel],
];

/** Beside a mistake, these say that they are not about it. */
const ABOUT_RIGHT_PROGRAM: Key[] = ["inspect", "neighbours", "queue", "code", "costs", "text"];

/** Each button opens these panels, and is named after the first. */
const OFFERS: Key[][] = [["inspect"], ["queue", "code"], ["mistakes"], ["costs"], ["try"], ["text"]];

function offer(figure: Figure, panels: Key[]): TemplateResult {
  const [name] = panels;
  const isOpen = figure.shows(name);
  const toggle = (): void => {
    // Trying hides the search, and so every other panel.
    if (name !== "try") figure.togglePanels(["try"], false);
    figure.togglePanels(panels, !isOpen);
  };
  return button(figure.t(name), toggle, isOpen);
}

export const offers = (figure: Figure): TemplateResult =>
  html`<div class="row offers">${OFFERS.map((panels) => offer(figure, panels))}</div>`;

export function openPanels(figure: Figure, record: SearchRecord): TemplateResult[] {
  const { t, descriptor } = figure;
  // A puzzle may draw a panel as a part of its picture instead.
  const isDrawn = (name: string): boolean => descriptor.parts.some((part) => part.name === name);
  return PANELS.filter(([name]) => figure.shows(name) && !isDrawn(name)).map(([name, content]) => {
    const title = figure.mistake && ABOUT_RIGHT_PROGRAM.includes(name) ? t("ofRightProgram", t(name)) : t(name);
    return html`<div class="panel ${name}" role="group" aria-label=${t(name)}><b>${title}</b>${content(figure, record)}</div>`;
  });
}
