// The table of puzzles on this side. A new one needs a line here.
import type { TemplateResult } from "lit-html";
import type { Box, Cell } from "../draw/grid.js";
import type { Pen } from "../draw/pen.js";
import type { Sample } from "../draw/picture.js";
import type { Scene } from "../draw/scene.js";
import type { Core } from "../engine/core.js";
import type { Figure } from "../figure/figure.js";
import type { Puzzle } from "../types.js";
import { lockView } from "./lock/index.js";
import { mazeView } from "./maze/index.js";
import type { Model } from "./model.js";
import { vaultView } from "./vault/index.js";

export interface View<M extends Model = never> {
  Model: new (core: Core) => Model;
  /** The parts of the picture, each with the height that it wants. */
  parts: Record<string, number>;
  /** The parts that show the puzzle without its search. */
  bareParts: string[];
  legend: Sample[];
  /** Whether a state of the route is in view at every depth, and not only at the goal. */
  followsRoute?: boolean;
  /** Whether playback ends with a walk along the route. */
  walksRoute?: boolean;
  draw(pen: Pen, box: Box, model: M, scene: Scene, part: string): void;
  /** Buttons above the picture. */
  tools(figure: Figure, model: M): TemplateResult;
  /** Controls under the text input. */
  editor(figure: Figure, model: M): TemplateResult | undefined;
  /** Begins a stroke of a drawing tool on a cell. The result gives the new input for each stretch drawn. */
  stroke?(model: M, tool: string, from: Cell): (cells: Cell[]) => string;
}

export const VIEWS: Record<Puzzle, View> = { maze: mazeView, vault: vaultView, lock: lockView };
