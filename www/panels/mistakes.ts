// The wrong programs that can be run beside the right one.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../controls/buttons.js";
import type { ControlContext } from "../state/descriptor.js";
import type { Snapshot } from "../state/snapshot.js";

export function mistakesPanel(
  { t, descriptor, mistake, settings, records, loader }: Snapshot,
  controls: Pick<ControlContext, "change" | "edit">,
  goTo: (depth: number) => void,
): TemplateResult {
  const divergence = records[1] && loader.divergence;
  const choices = descriptor.mistakes.map(({ name }) => {
    const isChosen = name === settings.mistake;
    return button(t(name), () => controls.change({ mistake: isChosen ? undefined : name }), isChosen);
  });
  return html`<div class="row">${choices}</div>
    <div class="row">
      ${divergence ? button(t("goToDivergence"), () => goTo(divergence.depth)) : nothing}
      ${mistake && settings.editable ? button(t("loadExample"), () => controls.edit(mistake.example)) : nothing}
    </div>`;
}
