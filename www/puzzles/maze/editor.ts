// Drawing, resizing and generating. Each gives new text, so text and drawing cannot drift apart.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, choice, folded, group, labelledButton, numberField } from "../../controls/buttons.js";
import { clamp, range } from "../../draw/geometry.js";
import { type Cell, DIRECTIONS } from "../../draw/grid.js";
import { ALPHABET } from "../../draw/theme.js";
import type { ControlContext, Editor } from "../../state/descriptor.js";
import { WALL_TOOL } from "../../state/mode.js";
import { hasTextField } from "../../state/settings.js";
import { toolButton } from "../controls.js";
import type { MazeRecord } from "./record.js";

/** A wall or an open cell, as opposed to a start, an exit, a key or a door. */
const isPlain = (square: string): boolean => square === "#" || square === ".";

const toText = (grid: string[][]): string => grid.map((row) => row.join("")).join("\n");

const MOST_ROBOTS = 8;

const countOf = (grid: string[][], sign: string): number =>
  grid.reduce((count, row) => count + row.filter((square) => square === sign).length, 0);

/** A maze keeps its last start and its last exit. */
const isNeeded = (grid: string[][], square: string): boolean => "@^".includes(square) && countOf(grid, square) === 1;

/** The tool is the character to draw. A stroke that begins on a start, an exit, a key or a door moves that instead. */
function stroke(record: MazeRecord, tool: string, from: Cell): (cells: Cell[]) => string {
  const grid = record.rows.map((row) => [...row]);
  const grabbed = grid[from.row][from.col];
  const moving = tool !== "." && !isPlain(grabbed);
  const ink = moving ? grabbed : tool === "#" && grabbed === "#" ? "." : tool;
  if (moving) grid[from.row][from.col] = ".";
  const replacesStart = ink === "@" && record.puzzle !== "robots";
  if (ink === "@" && countOf(grid, "@") >= MOST_ROBOTS) return () => toText(grid);
  let position = moving ? from : undefined;
  return (cells) => {
    for (const cell of cells) {
      const square = grid[cell.row][cell.col];
      if (!isPlain(ink)) position = isPlain(square) ? cell : position;
      else if (isPlain(square) || (tool === "." && !isNeeded(grid, square))) grid[cell.row][cell.col] = ink;
    }
    if (!position) return toText(grid);
    const placed = grid.map((row) => row.map((square) => (square === "@" && replacesStart ? "." : square)));
    placed[position.row][position.col] = ink;
    return toText(placed);
  };
}

function resize(record: MazeRecord, rows: number, cols: number): string {
  const grid = range(rows).map((row) => range(cols).map((col) => record.rows[row]?.[col] ?? "."));
  // If every start or every exit falls outside, the first moves to the nearest cell that the other has left free.
  for (const sign of ["@", "^"].filter((sign) => !countOf(grid, sign))) {
    const from = record.rows.findIndex((text) => text.includes(sign));
    if (from < 0) continue;
    const [row, col] = [clamp(from, 0, rows - 1), clamp(record.rows[from].indexOf(sign), 0, cols - 1)];
    const beside = [{ down: 0, right: 0 }, DIRECTIONS.L, DIRECTIONS.U, DIRECTIONS.R, DIRECTIONS.D];
    const isFree = ([row, col]: number[]): boolean =>
      grid[row]?.[col] !== undefined && (sign === "@" || grid[row][col] !== "@");
    const free = beside.map(({ down, right }) => [row + down, col + right]).find(isFree);
    if (free) grid[free[0]][free[1]] = sign;
  }
  return toText(grid);
}

function tools(context: ControlContext): TemplateResult[] {
  const { t, tool, settings } = context;
  const toggle = labelledButton(t(tool ? "done" : "draw"), tool ? "tick" : "pencil", () =>
    context.useTool(tool ? undefined : WALL_TOOL),
  );
  if (!tool) return [toggle];
  const letter = context.form.letter ?? "a";
  const chooseLetter = (next: string): void => {
    context.fill({ letter: next });
    context.useTool(tool === letter.toUpperCase() ? next.toUpperCase() : next);
  };
  const inks = [
    toolButton(context, WALL_TOOL, t("wall"), "wall"),
    toolButton(context, ".", t("erase"), "eraser"),
    toolButton(context, "@", t(settings.puzzle === "robots" ? "robot" : "start"), "start"),
    ...(settings.puzzle === "exit" ? [toolButton(context, "^", t("exitCell"), "flag")] : []),
    toolButton(context, letter, t("key"), "key"),
    toolButton(context, letter.toUpperCase(), t("door"), "door"),
  ];
  const letters = ALPHABET.map((key) => [key, key]);
  return [
    group(t("draw"), inks),
    choice(t("letter"), letter, letters, chooseLetter),
    ...(hasTextField(settings) ? [toggle] : []),
  ];
}

function controls(context: ControlContext, record: MazeRecord): TemplateResult {
  const { t, form } = context;
  const { rows, cols } = record.shape;
  const [keys, seed] = [Number(form.keys ?? record.keys.length), Number(form.seed ?? 1)];
  const robots = Number(form.robots ?? record.robotCount);
  const generate = (): void => {
    // A second press gives a new maze; the field shows the seed of the one on screen.
    const generated = (from: number): string => record.generate({ rows, cols, keys, robots, seed: from }).join("\n");
    context.attempt(() => {
      const next = generated(seed) === record.rows.join("\n") ? seed + 1 : seed;
      context.fill({ seed: String(next) });
      context.edit(generated(next));
    });
  };
  return folded(
    t("sizeAndGenerator"),
    html`<div class="row">
      ${numberField(t("rows"), rows, 1, 1000, (count) => context.edit(resize(record, count, cols)))}
      ${numberField(t("columns"), cols, 1, 1000, (count) => context.edit(resize(record, rows, count)))}
      ${numberField(t("keysField"), keys, 0, 26, (count) => context.fill({ keys: String(count) }))}
      ${record.puzzle === "robots" ? numberField(t("robotsField"), robots, 1, MOST_ROBOTS, (count) => context.fill({ robots: String(count) })) : nothing}
      ${numberField(t("seed"), seed, 0, 999999, (next) => context.fill({ seed: String(next) }))}
      ${button(t("generate"), generate)}
    </div>`,
  );
}

export const editor: Editor<MazeRecord> = {
  isGrid: true,
  controls,
  tools,
  hint: "drawHint",
  stroke,
  typable: /^[a-zA-Z#.@]$/,
};
