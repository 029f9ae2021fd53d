// The panels of a figure, and the buttons that open them.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { Key } from "../i18n/translate.js";
import type { Figure } from "../state/figure.js";
import { costsPanel } from "./costs.js";
import { inspectPanel, neighboursPanel, textPanel } from "./inspect.js";
import { mistakesPanel } from "./mistakes.js";
import { codePanel, queuePanel } from "./queue.js";
import { shortcutsPanel } from "./shortcuts.js";
import { tryPanel } from "./try.js";

type Panel = [name: Key, content: (figure: Figure, record: SearchRecord) => TemplateResult];

const PANELS: Panel[] = [
  ["shortcuts", shortcutsPanel],
  ["inspect", inspectPanel],
  ["neighbours", neighboursPanel],
  ["queue", queuePanel],
  ["code", codePanel],
  ["mistakes", mistakesPanel],
  ["costs", costsPanel],
  ["try", tryPanel],
  ["text", textPanel],
];

/** Beside another program, these say that they are not about it. */
const ABOUT_RIGHT_PROGRAM: Key[] = ["inspect", "neighbours", "queue", "code", "costs", "text"];

/** Each button opens these panels, and is named after the first. */
const OFFERS: Key[][] = [["inspect"], ["queue", "code"], ["mistakes"], ["costs"], ["try"], ["text"], ["shortcuts"]];

/** Once the panel is there, scrolls so that it is in view together with the picture. */
function reveal(button: Element, name: Key): void {
  requestAnimationFrame(() => {
    const figure = button.closest(".figure");
    const [panels, panel] = [".panels", `.panel.${name}`].map((selector) =>
      figure?.querySelector<HTMLElement>(selector),
    );
    if (!panels || !panel) return;
    panels.scrollTop = panel.offsetTop;
    const isUnder = getComputedStyle(panels).position === "sticky";
    if (isUnder) figure?.querySelector(".stage")?.scrollIntoView({ block: "start" });
  });
}

function offer(figure: Figure, panels: Key[]): TemplateResult {
  const [name] = panels;
  const isOpen = figure.shows(name);
  const toggle = (event: Event): void => {
    // Trying hides the search, and so every other panel.
    if (name !== "try") figure.togglePanels(["try"], false);
    figure.togglePanels(panels, !isOpen);
    if (!isOpen) reveal(event.currentTarget as Element, name);
  };
  return html`<button name=${name} aria-pressed=${isOpen} @click=${toggle}>${figure.t(name)}</button>`;
}

export const offers = (figure: Figure): TemplateResult =>
  html`<div class="row offers">${OFFERS.map((panels) => offer(figure, panels))}</div>`;

/** Only for a panel that the reader can open again. */
function closeButton(figure: Figure, name: Key): TemplateResult | typeof nothing {
  const panels = OFFERS.find(([first]) => first === name);
  if (!panels || !(figure.offersPanels || name === "shortcuts")) return nothing;
  const close = (event: Event): void => {
    const opener = (event.currentTarget as Element).closest(".figure")?.querySelector<HTMLElement>(`[name=${name}]`);
    opener?.focus({ preventScroll: true });
    figure.togglePanels(panels, false);
  };
  return iconButton(figure.t("closePanel", figure.t(name)), "close", close);
}

export function openPanels(figure: Figure, record: SearchRecord): TemplateResult[] {
  const { t, descriptor } = figure;
  // A puzzle may draw a panel as a part of its picture instead.
  const isDrawn = (name: string): boolean => descriptor.parts.some((part) => part.name === name);
  return PANELS.filter(([name]) => figure.shows(name) && !isDrawn(name)).map(([name, content]) => {
    const title =
      (figure.mistake || figure.comparison.programSearch) && ABOUT_RIGHT_PROGRAM.includes(name)
        ? t("ofRightProgram", t(name))
        : t(name);
    const heading = html`<div class="title"><b>${title}</b>${closeButton(figure, name)}</div>`;
    return html`<div class="panel ${name}" role="group" aria-label=${t(name)}>${heading}${content(figure, record)}</div>`;
  });
}
