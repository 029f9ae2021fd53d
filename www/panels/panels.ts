// The panels of a figure, and the buttons that open them.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton } from "../controls/buttons.js";
import type { Key } from "../i18n/translate.js";
import type { ControlContext } from "../state/descriptor.js";
import type { Figure } from "../state/figure.js";
import type { Interaction } from "../state/interaction.js";
import { isPaired, type Snapshot } from "../state/snapshot.js";
import { offersPanels, showsPanel } from "../state/visibility.js";
import { costsPanel } from "./costs.js";
import { inspectPanel, neighboursPanel, textPanel } from "./inspect.js";
import { mistakesPanel } from "./mistakes.js";
import { codePanel, queuePanel } from "./queue.js";
import { shortcutsPanel } from "./shortcuts.js";
import { tryPanel } from "./try.js";

/** Beside a second search, these panels say in their titles that they are about the right one. */
const ABOUT_RIGHT_PROGRAM: Key[] = ["inspect", "neighbours", "queue", "code", "costs", "text"];

/** Each button opens these panels, and is named after the first. */
const OFFERS: Key[][] = [["inspect"], ["queue", "code"], ["mistakes"], ["costs"], ["try"]];

/** Once the panel is there, scrolls so that it is in view together with the picture. */
function reveal(from: Element, name: Key): void {
  const figure = from.closest(".figure");
  requestAnimationFrame(() => {
    const [panels, panel] = [".panels", `.panel.${name}`].map((selector) =>
      figure?.querySelector<HTMLElement>(selector),
    );
    if (!panels || !panel) return;
    panels.scrollTop = panel.offsetTop;
    const isUnder = getComputedStyle(panels).position === "sticky";
    if (isUnder) figure?.querySelector(".stage")?.scrollIntoView({ block: "start" });
  });
}

export function opener({ t, settings }: Snapshot, panels: Key[], interaction: Readonly<Interaction>): TemplateResult {
  const [name] = panels;
  const isOpen = showsPanel(settings, name);
  const press = (event: Event): void => {
    interaction.togglePanels(panels, !isOpen);
    if (!isOpen) reveal(event.currentTarget as Element, name);
  };
  return html`<button name=${name} aria-pressed=${isOpen} @click=${press}>${t(name)}</button>`;
}

export const panelButtons = (snapshot: Snapshot, interaction: Readonly<Interaction>): TemplateResult =>
  html`<div class="row offers">${OFFERS.map((panels) => opener(snapshot, panels, interaction))}</div>`;

/** Only for a panel that the reader can open again, by its button, in Inspect or by its key. */
function closeButton(
  { t, settings }: Snapshot,
  name: Key,
  interaction: Readonly<Interaction>,
): TemplateResult | typeof nothing {
  const panels = [...OFFERS, ["text"], ["shortcuts"]].find(([first]) => first === name);
  if (!panels || !(offersPanels(settings) || name === "shortcuts")) return nothing;
  const close = (event: Event): void => {
    const button = (event.currentTarget as Element).closest(".figure")?.querySelector<HTMLElement>(`[name=${name}]`);
    button?.focus({ preventScroll: true });
    interaction.togglePanels(panels, false);
  };
  return iconButton(t("closePanel", t(name)), "close", close);
}

export function openPanels(
  figure: Figure,
  snapshot: Snapshot,
  context: ControlContext,
  queueRoom: number,
): TemplateResult[] {
  const { t, descriptor, settings, record } = snapshot;
  const { interaction } = figure;
  if (!record?.hasStart) return [];
  const contents: [Key, () => TemplateResult][] = [
    ["shortcuts", () => shortcutsPanel(snapshot)],
    ["inspect", () => inspectPanel(snapshot, record, interaction)],
    ["neighbours", () => neighboursPanel(snapshot, record, interaction)],
    ["queue", () => queuePanel(snapshot, record, queueRoom, (by) => interaction.stepQueue(by))],
    ["code", () => codePanel(snapshot, record)],
    ["mistakes", () => mistakesPanel(snapshot, record, figure)],
    ["costs", () => costsPanel(snapshot, record, context)],
    ["try", () => tryPanel(snapshot, record, interaction)],
    ["text", () => textPanel(snapshot, record, interaction)],
  ];
  // A puzzle may draw a panel as a part of its picture instead.
  const isOpen = (name: Key): boolean =>
    showsPanel(settings, name) && !descriptor.parts.some((part) => part.name === name);
  const open = contents.filter(([name]) => isOpen(name));
  return open.map(([name, content]) => {
    const title = isPaired(snapshot) && ABOUT_RIGHT_PROGRAM.includes(name) ? t("ofRightProgram", t(name)) : t(name);
    const heading = html`<div class="title"><b>${title}</b>${closeButton(snapshot, name, interaction)}</div>`;
    return html`<div class="panel ${name}" role="group" aria-label=${t(name)}>${heading}${content()}</div>`;
  });
}
