// Drawing, resizing and generating. Each gives new text, so text and drawing cannot drift apart.
import { html, type TemplateResult } from "lit/html.js";
import { button, choice, folded, group, labelledButton, numberField } from "../../controls/buttons.js";
import { clamp, range } from "../../draw/geometry.js";
import type { Cell } from "../../draw/grid.js";
import { ALPHABET } from "../../draw/theme.js";
import type { Desk, Editor } from "../../state/descriptor.js";
import { toolButton } from "../controls.js";
import { generateRows, type MazeRecord } from "./record.js";

/** A wall or an open cell, as opposed to the start, a key or a door. */
const isGround = (square: string): boolean => square === "#" || square === ".";

const toText = (grid: string[][]): string => grid.map((row) => row.join("")).join("\n");

/** The tool is the character to draw. A stroke that begins on the start, a key or a door moves that instead. */
function stroke(record: MazeRecord, tool: string, from: Cell): (cells: Cell[]) => string {
  const grid = record.rows.map((row) => [...row]);
  const grabbed = grid[from.row][from.col];
  const moving = tool !== "." && !isGround(grabbed);
  const ink = moving ? grabbed : tool === "#" && grabbed === "#" ? "." : tool;
  if (moving) grid[from.row][from.col] = ".";
  let position = moving ? from : undefined;
  return (cells) => {
    for (const cell of cells) {
      const square = grid[cell.row][cell.col];
      if (!isGround(ink)) position = isGround(square) ? cell : position;
      else if (square !== "@" && (tool === "." || isGround(square))) grid[cell.row][cell.col] = ink;
    }
    if (!position) return toText(grid);
    const placed = grid.map((row) => row.map((square) => (square === "@" && ink === "@" ? "." : square)));
    placed[position.row][position.col] = ink;
    return toText(placed);
  };
}

function resize(record: MazeRecord, rows: number, cols: number): string {
  const grid = range(rows).map((row) => range(cols).map((col) => record.rows[row]?.[col] ?? "."));
  // A start that falls outside moves to the nearest cell.
  const row = record.rows.findIndex((text) => text.includes("@"));
  grid[clamp(row, 0, rows - 1)][clamp(record.rows[row].indexOf("@"), 0, cols - 1)] = "@";
  return toText(grid);
}

function tools(desk: Desk): TemplateResult[] {
  const { t, tool } = desk;
  const toggle = labelledButton(t(tool ? "done" : "draw"), tool ? "tick" : "pencil", () =>
    desk.useTool(tool ? undefined : "#"),
  );
  if (!tool) return [toggle];
  const letter = desk.form.letter ?? "a";
  const chooseLetter = (next: string): void => {
    desk.fill({ letter: next });
    desk.useTool(tool === letter.toUpperCase() ? next.toUpperCase() : next);
  };
  const inks = [
    toolButton(desk, "#", t("wall"), "wall"),
    toolButton(desk, ".", t("erase"), "eraser"),
    toolButton(desk, "@", t("start"), "start"),
    toolButton(desk, letter, t("key"), "key"),
    toolButton(desk, letter.toUpperCase(), t("door"), "door"),
  ];
  const letters = ALPHABET.map((key) => [key, key]);
  return [group(t("draw"), inks), choice(t("letter"), letter, letters, chooseLetter), toggle];
}

function controls(desk: Desk, record: MazeRecord): TemplateResult {
  const { t, form } = desk;
  const { rows, cols } = record.shape;
  const [keys, seed] = [Number(form.keys ?? record.keys.length), Number(form.seed ?? 1)];
  const generate = (): void => {
    // A second press gives a new maze; the field shows the seed of the one on screen.
    const generated = (from: number): string => generateRows(rows, cols, keys, from).join("\n");
    desk.attempt(() => {
      const next = generated(seed) === record.rows.join("\n") ? seed + 1 : seed;
      desk.fill({ seed: String(next) });
      desk.edit(generated(next));
    });
  };
  return folded(
    t("sizeAndGenerator"),
    html`<div class="row">
      ${numberField(t("rows"), rows, 1, 1000, (count) => desk.edit(resize(record, count, cols)))}
      ${numberField(t("columns"), cols, 1, 1000, (count) => desk.edit(resize(record, rows, count)))}
      ${numberField(t("keysField"), keys, 0, 26, (count) => desk.fill({ keys: String(count) }))}
      ${numberField(t("seed"), seed, 0, 999999, (next) => desk.fill({ seed: String(next) }))}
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
