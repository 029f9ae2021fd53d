// The keys of a figure. They reach it only while the focus is inside.
import { clamp } from "../draw/grid.js";
import { takeBack } from "../panels/try.js";
import type { Model } from "../puzzles/model.js";
import type { Figure } from "./figure.js";
import { moveCamera } from "./pointer.js";
import type { Screen } from "./screen.js";

/** In the order of the moves, as rows and columns. */
const ARROWS: Record<string, number[]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Actions = Record<string, (() => void) | undefined>;

function watching(figure: Figure, model: Model): Actions {
  const { playback, depth } = figure;
  const selectInLayer = (by: number) => () => {
    if (depth >= model.layers) return;
    const [start, size] = [model.core.start(depth), model.core.size(depth)];
    const rank = (model.locate(figure.settings.select ?? "-")?.index ?? -1) - start;
    figure.change({ select: model.nameOf(start + (rank >= 0 && rank < size ? (rank + by + size) % size : 0)) });
    if (figure.settings.show.includes("default")) figure.togglePanels(["inspect"], true);
  };
  return {
    " ": () => (playback.playing ? playback.pause() : playback.play()),
    ArrowLeft: () => figure.step(-1),
    ArrowRight: () => figure.step(1),
    Home: () => figure.step(-Infinity),
    End: () => figure.step(Infinity),
    ArrowUp: selectInLayer(-1),
    ArrowDown: selectInLayer(1),
    Escape: () => figure.change({ select: undefined, floor: undefined }),
  };
}

function trying(figure: Figure, model: Model, key: string): Actions {
  const move = Object.keys(ARROWS).indexOf(key);
  const wheels = model.puzzle === "lock" ? model.core.text.length : 0;
  const play = (): void => {
    const col = clamp((figure.cursor?.col ?? 0) + ARROWS[key][1], 0, wheels - 1);
    if (wheels) figure.cursor = { row: 0, col };
    if (!wheels || move < 2) figure.tryMove(wheels ? 2 * col + move : move);
  };
  return { [key]: move < 0 ? undefined : play, Backspace: () => takeBack(figure, 1) };
}

function drawing(screen: Screen, model: Model, tool: string, key: string): Actions {
  const { figure, pen } = screen;
  const grid = pen?.zoomable;
  if (!grid || figure.loader.error) return {};
  const [down, right] = ARROWS[key] ?? [0, 0];
  const { row, col } = figure.cursor ?? { row: 0, col: 0 };
  const cell = { row: clamp(row + down, 0, grid.rows - 1), col: clamp(col + right, 0, grid.cols - 1) };
  const draw = (ink?: string) => () => {
    figure.cursor = cell;
    figure.camera = { ...figure.camera, x: (cell.col + 0.5) / grid.cols, y: (cell.row + 0.5) / grid.rows };
    const text = ink && figure.view.stroke?.(model as never, ink, cell)([cell]);
    if (text) figure.edit(text);
  };
  const isSquare = model.puzzle === "maze" && /^[a-zA-Z#.@]$/.test(key);
  return {
    [key]: isSquare ? draw(key) : key in ARROWS ? draw() : undefined,
    " ": draw(tool),
    Enter: draw(tool),
    Escape: () => figure.useTool(),
  };
}

export function listenToKeys(screen: Screen): void {
  const { figure, root } = screen;
  root.addEventListener("keydown", (anyEvent) => {
    const event = anyEvent as KeyboardEvent;
    const { key, shiftKey, code } = event;
    const { model, tool, settings } = figure;
    const target = event.target as Element;
    const grid = screen.pen?.zoomable;
    let action: (() => void) | undefined;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // By the letter where the layout is Latin, and else by the key's position.
      const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.slice(3);
      if (!/^[YZ]$/.test(letter) || event.altKey || target.matches("input")) return;
      const by = letter === "Y" || shiftKey ? 1 : -1;
      if (figure.shows("try") && by < 0 && !target.matches("textarea")) action = () => takeBack(figure, 1);
      else if (settings.editable) action = () => figure.undo(by);
    } else if (model && target.matches("canvas, .figure button") && (key !== " " || target.matches("canvas"))) {
      const actions = tool
        ? target.matches("canvas")
          ? drawing(screen, model, tool, key)
          : {}
        : figure.shows("try")
          ? trying(figure, model, key)
          : figure.bare
            ? {}
            : watching(figure, model);
      const zoom = { "+": 2, "=": 2, "-": 0.5 }[key];
      if (grid && zoom) action = () => figure.zoom(zoom);
      else if (grid && shiftKey && key in ARROWS)
        action = () =>
          moveCamera(figure, grid, [grid.box[0] + 60 * ARROWS[key][1], grid.box[1] + 60 * ARROWS[key][0]], grid.box);
      else action = actions[key];
    }
    // Sites bind bare keys, such as the arrows to turn pages, and cannot see that a field in here has the focus.
    if (action || !(event.ctrlKey || event.metaKey || event.altKey || key === "Escape" || key === "Tab"))
      event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    action();
    figure.invalidate();
  });
}
