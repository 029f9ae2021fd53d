// The keys of a figure. They reach it only while the focus is inside.
import { isBeingTyped } from "../controls/buttons.js";
import { centredOn, dragged } from "../draw/camera.js";
import { clamp } from "../draw/geometry.js";
import { type Cell, DIRECTIONS, type Direction, type Grid } from "../draw/grid.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";
import { cursorIn, triedIn } from "../state/mode.js";
import { toggleLecture } from "./lecture.js";
import type { Screen } from "./screen.js";

type Action = (() => void) | undefined;

const ARROWS: Record<string, Direction | undefined> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
const ZOOMS = new Map(Object.entries({ "+": 2, "=": 2, "-": 0.5 }));
const PAN_PIXELS = 60;

/** By the letter where the layout is Latin, and else by the key's position. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");

/** Selects the state before or after the selected one, or else the layer's first. */
function selectInLayer(figure: Figure, record: SearchRecord, by: number): void {
  const { depth, settings } = figure;
  const [start, size] = [record.start(depth), record.size(depth)];
  if (!size) return;
  const selected = settings.select === undefined ? null : record.locate(settings.select);
  const rank = (selected?.index ?? -1) - start;
  const next = rank >= 0 && rank < size ? (rank + by + size) % size : 0;
  figure.select(record.nameOf(start + next));
  if (settings.show.includes("default")) figure.togglePanels(["inspect"], true);
}

function watching(figure: Figure, record: SearchRecord, key: string): Action {
  const actions = {
    " ": () => (figure.playing ? figure.pause() : figure.play()),
    ArrowLeft: () => figure.step(-1),
    ArrowRight: () => figure.step(1),
    Home: () => figure.goTo(0),
    End: () => figure.goTo(Infinity),
    ArrowUp: () => selectInLayer(figure, record, -1),
    ArrowDown: () => selectInLayer(figure, record, 1),
    "?": () => figure.togglePanels(["shortcuts"], !figure.shows("shortcuts")),
    Escape: () => figure.change({ select: undefined, floor: undefined }),
  };
  return new Map(Object.entries(actions)).get(key);
}

function trying(figure: Figure, record: SearchRecord, key: string): Action {
  if (key === "Backspace") return () => figure.takeBack(1);
  const { steering } = figure.descriptor;
  if (Number(key) >= 1 && Number(key) <= (steering.pieces?.count(record) ?? 0))
    return () => figure.choosePiece(Number(key));
  const arrow = ARROWS[key];
  if (!arrow) return;
  return () => {
    const tried = triedIn(figure.state.mode);
    const { move, cursor } = steering.press(record, arrow, tried.cursor, tried.piece ?? 1);
    if (cursor) figure.moveCursor(cursor);
    if (move) figure.tryMove(move);
  };
}

function drawing(figure: Figure, record: SearchRecord, grid: Grid, key: string): Action {
  if (key === "Escape") return () => figure.useTool();
  const { editor } = figure.descriptor;
  const arrow = ARROWS[key];
  const typedInk = editor.typable?.test(key) ? key : undefined;
  const ink = key === " " || key === "Enter" ? figure.tool : typedInk;
  if (!arrow && !ink) return;
  const { row, col } = cursorIn(figure.state.mode) ?? { row: 0, col: 0 };
  const { down, right } = arrow ? DIRECTIONS[arrow] : { down: 0, right: 0 };
  const cell: Cell = { row: clamp(row + down, 0, grid.rows - 1), col: clamp(col + right, 0, grid.cols - 1) };
  return () => {
    figure.moveCursor(cell);
    figure.look(centredOn(figure.camera, cell, grid));
    const text = ink && editor.stroke?.(record, ink, cell)([cell]);
    if (text) figure.edit(text);
  };
}

function looking(figure: Figure, grid: Grid, { key, shiftKey }: KeyboardEvent): Action {
  const factor = ZOOMS.get(key);
  if (factor) return () => figure.zoom(factor);
  const arrow = shiftKey && ARROWS[key];
  if (!arrow) return;
  const [x, y] = grid.box;
  const from = [x + PAN_PIXELS * DIRECTIONS[arrow].right, y + PAN_PIXELS * DIRECTIONS[arrow].down];
  return () => figure.look(dragged(figure.camera, grid, from, [x, y]));
}

/** A presenter's remote sends PageDown and PageUp. */
function paging(figure: Figure, key: string): Action {
  if (figure.bare || (key !== "PageDown" && key !== "PageUp")) return;
  const by = key === "PageDown" ? 1 : -1;
  return () => (figure.shows("queue") || figure.shows("code") ? figure.stepQueue(by) : figure.step(by));
}

function lecturing(figure: Figure, screen: Screen, event: KeyboardEvent, target: Element): Action {
  const { tool, settings, state } = figure;
  if (tool || target.matches("textarea, select, input:not([type=checkbox], [type=range])")) return;
  const toggles = letterOf(event) === "F" && settings.controls === "full";
  return toggles || (event.key === "Escape" && state.isLecture) ? () => toggleLecture(figure, screen.frame) : undefined;
}

/** A key that is pressed alone, or with Shift. */
function plainKey(figure: Figure, screen: Screen, event: KeyboardEvent, target: Element): Action {
  const { record, state } = figure;
  const { key } = event;
  const isOnCanvas = target.matches("canvas");
  // Space presses a button.
  const isOnFigure = isOnCanvas || (target.matches(".figure button") && key !== " ");
  const forLecture =
    lecturing(figure, screen, event, target) ?? (isOnFigure || state.isLecture ? paging(figure, key) : undefined);
  if (forLecture || !record || !isOnFigure) return forLecture;
  const [grid] = screen.zoomables;
  const look = grid && looking(figure, grid, event);
  if (look) return look;
  if (state.mode.kind === "drawing") {
    return isOnCanvas && grid && !figure.loader.error ? drawing(figure, record, grid, key) : undefined;
  }
  if (state.mode.kind === "trying") return trying(figure, record, key);
  return figure.bare ? undefined : watching(figure, record, key);
}

/** Undo and redo. */
function shortcut(figure: Figure, event: KeyboardEvent, target: Element): Action {
  const { shiftKey, altKey } = event;
  const letter = letterOf(event);
  // Once a number for the editor is entered, what there is to undo is its effect on the input.
  const hasOwnUndo =
    target.matches("input, #printed") && (!target.matches(".editor [type=number]") || isBeingTyped(target));
  if ((letter !== "Y" && letter !== "Z") || altKey || hasOwnUndo) return;
  const by = letter === "Y" || shiftKey ? 1 : -1;
  if (figure.state.mode.kind === "trying" && by < 0 && !target.matches("textarea")) return () => figure.takeBack(1);
  return figure.settings.editable ? () => figure.undo(by) : undefined;
}

export function listenToKeys(figure: Figure, screen: Screen): void {
  screen.frame.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    // The site's editor has keys of its own.
    if (target.closest("[slot=program]")) return;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const action = isShortcut ? shortcut(figure, event, target) : plainKey(figure, screen, event, target);
    // Sites bind bare keys, such as the arrows to turn pages, and cannot see that a field in here has the focus.
    const belongsToPage = isShortcut || event.key === "Escape" || event.key === "Tab";
    if (action || !belongsToPage) event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    action();
  });
}
