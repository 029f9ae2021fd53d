// Controls that several puzzles have.
import type { TemplateResult } from "lit/html.js";
import { iconButton, labelledButton } from "../controls/buttons.js";
import type { Icon } from "../controls/icons.js";
import type { ControlContext, Steering } from "../state/descriptor.js";

export const toolButton = (context: ControlContext, tool: string, label: string, icon: Icon): TemplateResult =>
  labelledButton(label, icon, () => context.useTool(tool), context.tool === tool);

export const zoomButtons = (context: ControlContext): TemplateResult[] => [
  iconButton(context.t("zoomOut"), "minus", () => context.zoom(0.5), { unusable: context.camera.zoom === 1 }),
  iconButton(context.t("zoomIn"), "plus", () => context.zoom(2)),
];

/** On a grid, each arrow key is a move. */
export const GRID_STEERING: Steering = {
  hint: "tryArrows",
  press: (_, move) => ({ move }),
};
