// Controls that several puzzles have.
import type { TemplateResult } from "lit/html.js";
import { iconButton, labelledButton, menu, tick } from "../controls/buttons.js";
import type { Icon } from "../controls/icons.js";
import type { ControlContext, Part, Steering } from "../state/descriptor.js";
import { withPanels } from "../state/visibility.js";

export const toolButton = (context: ControlContext, tool: string, label: string, icon: Icon): TemplateResult =>
  labelledButton(label, icon, () => context.useTool(tool), context.tool === tool);

export const zoomButtons = (context: ControlContext): TemplateResult[] => [
  iconButton(context.t("zoomOut"), "minus", () => context.zoom(0.5), { unusable: context.camera.zoom === 1 }),
  iconButton(context.t("zoomIn"), "plus", () => context.zoom(2)),
];

/** Shows the graph beside a map, or puts it away. */
export function graphButton(context: ControlContext, graph: Part): TemplateResult {
  const isShown = context.parts.includes(graph);
  const toggle = (): void => context.change({ show: withPanels(context.settings, [graph.name], !isShown) });
  return labelledButton(context.t("graph"), "graph", toggle, isShown);
}

const LABELS = ["depths", "parents", "axes"] as const;

/** `usual` are the labels that the map has without the attribute. */
export function labelsMenu(context: ControlContext, usual: string[] = []): TemplateResult {
  const { t, settings } = context;
  const labels = settings.labels.length ? settings.labels : usual;
  const ticks = LABELS.map((name) =>
    tick(t(name), labels.includes(name), (isOn) => {
      const chosen = LABELS.filter((other) => (other === name ? isOn : labels.includes(other))).join(" ");
      context.change({ labels: chosen === usual.join(" ") ? undefined : chosen || "none" });
    }),
  );
  return menu(t("labels"), "tag", ticks);
}

/** On a grid, each arrow key is a move. */
export const GRID_STEERING: Steering = {
  hint: "tryArrows",
  press: (_, move) => ({ move }),
};
