// Drawing, resizing and generating. Each gives new text, so text and drawing cannot drift apart.
import { html, type TemplateResult } from "lit-html";
import { type Cell, clamp, range } from "../../draw/grid.js";
import { generateMaze } from "../../engine/core.js";
import { ALPHABET } from "../../engine/puzzles.js";
import { button, choice, numberField, toolButton } from "../../figure/buttons.js";
import type { Figure } from "../../figure/figure.js";
import type { MazeModel } from "./model.js";

const toText = (grid: string[][]): string => grid.map((row) => row.join("")).join("\n");

/** The tool is the character to draw. A stroke that begins on the start, a key or a door moves that instead. */
export function stroke(model: MazeModel, tool: string, from: Cell): (cells: Cell[]) => string {
  const grid = model.rows.map((row) => [...row]);
  const grabbed = grid[from.row][from.col];
  const moving = tool !== "." && !"#.".includes(grabbed);
  const ink = moving ? grabbed : tool === "#" && grabbed === "#" ? "." : tool;
  if (moving) grid[from.row][from.col] = ".";
  let position = moving ? from : undefined;
  return (cells) => {
    for (const cell of cells) {
      const square = grid[cell.row][cell.col];
      if (!"#.".includes(ink)) position = "#.".includes(square) ? cell : position;
      else if (square !== "@" && (tool === "." || "#.".includes(square))) grid[cell.row][cell.col] = ink;
    }
    if (!position) return toText(grid);
    const placed = grid.map((row) => row.map((square) => (square === "@" && ink === "@" ? "." : square)));
    placed[position.row][position.col] = ink;
    return toText(placed);
  };
}

function resize(model: MazeModel, rows: number, cols: number): string {
  const grid = range(rows).map((row) => range(cols).map((col) => model.rows[row]?.[col] ?? "."));
  // A start that falls outside moves to the nearest cell.
  const row = model.rows.findIndex((text) => text.includes("@"));
  grid[clamp(row, 0, rows - 1)][clamp(model.rows[row].indexOf("@"), 0, cols - 1)] = "@";
  return toText(grid);
}

export function editor(figure: Figure, model: MazeModel): TemplateResult {
  const { t, form } = figure;
  const { rows, cols } = model;
  const letter = form.letter ?? "a";
  const [keys, seed] = [Number(form.keys ?? model.keys.length), Number(form.seed ?? 1)];
  const chooseLetter = (next: string): void => {
    figure.fill({ letter: next });
    figure.useTool(figure.tool === letter.toUpperCase() ? next.toUpperCase() : next);
  };
  const generate = (): void => {
    // A second press gives a new maze; the field shows the seed of the one on screen.
    const generated = (from: number): string => generateMaze(rows.length, cols, keys, from);
    figure.attempt(() => {
      const next = generated(seed) === model.text ? seed + 1 : seed;
      figure.fill({ seed: String(next) });
      figure.edit(generated(next));
    });
  };
  return html`<div class="row" role="group" aria-label=${t("draw")}>
      ${toolButton(figure, "#", t("wall"))}${toolButton(figure, ".", t("erase"))}${toolButton(figure, "@", t("start"))}
      ${toolButton(figure, letter, t("key"))}${toolButton(figure, letter.toUpperCase(), t("door"))}
      ${choice(
        t("letter"),
        letter,
        ALPHABET.map((key) => [key, key]),
        chooseLetter,
      )}
    </div>
    ${figure.tool && html`<p class="hint">${t("drawHint")}</p>`}
    <div class="row">
      ${numberField(t("rows"), rows.length, 1, 1000, (count) => figure.edit(resize(model, count, cols)))}
      ${numberField(t("columns"), cols, 1, 1000, (count) => figure.edit(resize(model, rows.length, count)))}
      ${numberField(t("keysField"), keys, 0, 26, (count) => figure.fill({ keys: String(count) }))}
      ${numberField(t("seed"), seed, 0, 999999, (next) => figure.fill({ seed: String(next) }))}
      ${button(t("generate"), generate)}
    </div>`;
}
