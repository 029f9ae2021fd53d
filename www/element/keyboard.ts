// The keys of a figure. They reach it only while the focus is inside.
import { isBeingTyped } from "../controls/buttons.js";
import { centredOn, dragged } from "../draw/camera.js";
import { clamp } from "../draw/geometry.js";
import { type Cell, DIRECTIONS, type Direction, type Grid } from "../draw/grid.js";
import type { SearchRecord } from "../engine/record.js";
import { letterOf } from "../keys.js";
import type { Figure } from "../state/figure.js";
import { cursorIn, triedIn } from "../state/mode.js";
import { isBare } from "../state/settings.js";
import { showsPanel, stepsThroughQueue } from "../state/visibility.js";
import { toggleLecture } from "./lecture.js";
import type { Screen } from "./screen.js";

type Action = (() => void) | undefined;

const ARROWS: Record<string, Direction | undefined> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
const ZOOMS = new Map(Object.entries({ "+": 2, "=": 2, "-": 0.5 }));
const PAN_PIXELS = 60;

/** Selects the state before or after the selected one, or else the layer's first. */
function selectInLayer({ attributes, timeline, interaction }: Figure, record: SearchRecord, by: number): void {
  const { depth } = timeline;
  const { settings } = attributes;
  const [start, size] = [record.start(depth), record.size(depth)];
  if (!size) return;
  const selected = settings.select === undefined ? null : record.locate(settings.select);
  const rank = (selected?.index ?? -1) - start;
  const next = rank >= 0 && rank < size ? (rank + by + size) % size : 0;
  interaction.select(record.nameOf(start + next));
  if (settings.show.includes("default")) interaction.togglePanels(["inspect"], true);
}

function watching(figure: Figure, record: SearchRecord, key: string): Action {
  const { attributes, timeline, interaction } = figure;
  const actions = {
    " ": () => (timeline.playing ? timeline.pause() : timeline.play()),
    ArrowLeft: () => timeline.step(-1),
    ArrowRight: () => timeline.step(1),
    Home: () => timeline.goTo(0),
    End: () => timeline.goTo(Infinity),
    ArrowUp: () => selectInLayer(figure, record, -1),
    ArrowDown: () => selectInLayer(figure, record, 1),
    "?": () => interaction.togglePanels(["shortcuts"], !showsPanel(attributes.settings, "shortcuts")),
    Escape: () => attributes.change({ select: undefined, floor: undefined }),
  };
  return new Map(Object.entries(actions)).get(key);
}

function trying({ attributes, interaction }: Figure, record: SearchRecord, key: string): Action {
  if (key === "Backspace") return () => interaction.takeBack(1);
  const { steering } = attributes.descriptor;
  if (Number(key) >= 1 && Number(key) <= (steering.pieces?.count(record) ?? 0))
    return () => interaction.choosePiece(Number(key));
  const arrow = ARROWS[key];
  if (!arrow) return;
  return () => {
    const { move, cursor } = steering.press(record, arrow, triedIn(interaction.mode));
    if (cursor) interaction.moveCursor(cursor);
    if (move) interaction.tryMove(move);
  };
}

function drawing(
  { attributes, interaction, editing, viewport }: Figure,
  record: SearchRecord,
  grid: Grid,
  key: string,
): Action {
  if (key === "Escape") return () => interaction.useTool();
  const { editor } = attributes.descriptor;
  const arrow = ARROWS[key];
  const typedInk = editor.typable?.test(key) ? key : undefined;
  const ink = key === " " || key === "Enter" ? interaction.tool : typedInk;
  if (!arrow && !ink) return;
  const { row, col } = cursorIn(interaction.mode) ?? { row: 0, col: 0 };
  const { down, right } = arrow ? DIRECTIONS[arrow] : { down: 0, right: 0 };
  const cell: Cell = { row: clamp(row + down, 0, grid.rows - 1), col: clamp(col + right, 0, grid.cols - 1) };
  return () => {
    interaction.moveCursor(cell);
    viewport.look(centredOn(viewport.camera, cell, grid));
    const text = ink && editor.stroke?.(record, ink, cell)([cell]);
    if (text) editing.edit(text);
  };
}

function looking({ viewport }: Figure, grid: Grid, { key, shiftKey }: KeyboardEvent): Action {
  const factor = ZOOMS.get(key);
  if (factor) return () => viewport.zoom(factor);
  const arrow = shiftKey && ARROWS[key];
  if (!arrow) return;
  const [x, y] = grid.box;
  const from = [x + PAN_PIXELS * DIRECTIONS[arrow].right, y + PAN_PIXELS * DIRECTIONS[arrow].down];
  return () => viewport.look(dragged(viewport.camera, grid, from, [x, y]));
}

/** A presenter's remote sends PageDown and PageUp. */
function paging({ attributes, timeline, interaction }: Figure, key: string): Action {
  if (isBare(attributes.settings) || (key !== "PageDown" && key !== "PageUp")) return;
  const by = key === "PageDown" ? 1 : -1;
  return () => (stepsThroughQueue(attributes.settings) ? interaction.stepQueue(by) : timeline.step(by));
}

function lecturing({ attributes, interaction }: Figure, screen: Screen, event: KeyboardEvent, target: Element): Action {
  const { tool, isLecture } = interaction;
  const { settings } = attributes;
  if (tool || target.matches("textarea, select, input:not([type=checkbox], [type=range])")) return;
  const toggles = letterOf(event) === "F" && settings.controls === "full";
  return toggles || (event.key === "Escape" && isLecture) ? () => toggleLecture(interaction, screen.frame) : undefined;
}

/** A key that is pressed alone, or with Shift. */
function plainKey(figure: Figure, screen: Screen, event: KeyboardEvent, target: Element): Action {
  const { record } = figure.loader;
  const { mode, isLecture } = figure.interaction;
  const { key } = event;
  const isOnCanvas = target.matches("canvas");
  // Space presses a button.
  const isOnButton = target.matches(".figure button") && key !== " ";
  // The timeline's slider has the arrow keys to itself.
  const isOnTimeline = target.matches(".timeline input") && !ARROWS[key];
  const isOnFigure = isOnCanvas || isOnButton || isOnTimeline || target === screen.frame;
  const forLecture =
    lecturing(figure, screen, event, target) ?? (isOnFigure || isLecture ? paging(figure, key) : undefined);
  if (forLecture || !record || !isOnFigure) return forLecture;
  const [grid] = screen.zoomables;
  const look = grid && looking(figure, grid, event);
  if (look) return look;
  if (mode.kind === "drawing") {
    return isOnCanvas && grid && !figure.loader.error ? drawing(figure, record, grid, key) : undefined;
  }
  if (mode.kind === "trying") return trying(figure, record, key);
  return isBare(figure.attributes.settings) ? undefined : watching(figure, record, key);
}

/** Undo and redo. */
function shortcut({ attributes, interaction, editing }: Figure, event: KeyboardEvent, target: Element): Action {
  const { shiftKey, altKey } = event;
  const letter = letterOf(event);
  // Once a number for the editor is entered, what there is to undo is its effect on the input.
  const hasOwnUndo =
    target.matches("input, #printed") && (!target.matches(".editor [type=number]") || isBeingTyped(target));
  if ((letter !== "Y" && letter !== "Z") || altKey || hasOwnUndo) return;
  const by = letter === "Y" || shiftKey ? 1 : -1;
  if (interaction.mode.kind === "trying" && by < 0 && !target.matches("textarea")) return () => interaction.takeBack(1);
  return attributes.settings.editable ? () => editing.undo(by) : undefined;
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
