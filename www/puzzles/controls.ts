// Controls that several puzzles have.
import type { TemplateResult } from "lit/html.js";
import { labelledButton, tick } from "../controls/buttons.js";
import type { Icon } from "../controls/icons.js";
import type { ControlContext, Part, Steering } from "../state/descriptor.js";
import { withPanels } from "../state/visibility.js";

type Label = "depths" | "parents" | "axes";

export const toolButton = (context: ControlContext, tool: string, label: string, icon: Icon): TemplateResult =>
  labelledButton(label, icon, () => context.useTool(tool), context.tool === tool);

/** Shows the graph beside a map, or puts it away. */
export const graphTick = (context: ControlContext, graph: Part): TemplateResult =>
  tick(context.t("graph"), context.parts.includes(graph), (isOn) =>
    context.change({ show: withPanels(context.settings, [graph.name], isOn) }),
  );

export function labelTicks(
  context: ControlContext,
  offered: Label[] = ["depths", "parents", "axes"],
): TemplateResult[] {
  const { t, settings, usualLabels } = context;
  const labels = settings.labels.length ? settings.labels : usualLabels;
  return offered.map((name) =>
    tick(t(name), labels.includes(name), (isOn) => {
      const chosen = offered.filter((other) => (other === name ? isOn : labels.includes(other))).join(" ");
      context.change({ labels: chosen === usualLabels.join(" ") ? undefined : chosen || "none" });
    }),
  );
}

/** On a grid, each arrow key is a move. */
export const GRID_STEERING: Steering = {
  hint: "tryArrows",
  press: (_, move) => ({ move }),
};
