// Controls that several puzzles have.
import type { TemplateResult } from "lit/html.js";
import { labelledButton, zoomButtons } from "../controls/buttons.js";
import type { Icon } from "../controls/icons.js";
import type { Desk, Steering } from "../state/descriptor.js";

export const toolButton = (desk: Desk, tool: string, label: string, icon: Icon): TemplateResult =>
  labelledButton(label, icon, () => desk.useTool(tool), desk.tool === tool);

export const zoomTools = (desk: Desk): TemplateResult[] =>
  zoomButtons(desk.t, desk.camera.zoom, (factor) => desk.zoom(factor));

export const GRID_MOVES = { up: "U", down: "D", left: "L", right: "R" };

/** On a grid, each arrow key is a move. */
export const GRID_STEERING: Steering = {
  hint: "tryArrows",
  press: (_, direction) => ({ move: GRID_MOVES[direction] }),
};
