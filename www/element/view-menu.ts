// The one menu for how the picture is seen.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton, menu, namedRow } from "../controls/buttons.js";
import { opener } from "../panels/panels.js";
import type { ControlContext } from "../state/descriptor.js";
import type { Interaction } from "../state/interaction.js";
import type { Snapshot } from "../state/snapshot.js";
import { hideAnswerTick } from "./lecture.js";

export function viewTools(
  snapshot: Snapshot,
  context: ControlContext,
  interaction: Readonly<Interaction>,
): TemplateResult | typeof nothing {
  const { t, settings, descriptor, record, parts, camera, bare, isLecture } = snapshot;
  if (!record || settings.controls !== "full") return nothing;
  const hasMap = parts.some(({ isMap }) => isMap);
  const zoom = namedRow(t("zoom"), [
    iconButton(t("zoomOut"), "minus", () => context.zoom(0.5), { unusable: camera.zoom === 1 }),
    iconButton(t("zoomIn"), "plus", () => context.zoom(2)),
  ]);
  const items = [
    ...(hasMap ? [...descriptor.viewItems(context, record), zoom] : []),
    // A lecturer has this one at hand, outside the menu.
    ...(bare || isLecture ? [] : [hideAnswerTick(snapshot, interaction)]),
    ...(bare ? [] : [opener(snapshot, ["shortcuts"], interaction)]),
  ];
  return html`${hasMap ? descriptor.tools?.(context, record) : nothing}${items.length ? menu(t("view"), "eye", items) : nothing}`;
}
