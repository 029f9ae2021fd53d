// Mouse, pen and touch on the picture: point, choose, pan, zoom and draw.
import { dragged } from "../draw/camera.js";
import { type Cell, clamp, type Grid, range } from "../draw/grid.js";
import type { Target } from "../draw/pen.js";
import type { Figure } from "../state/figure.js";
import type { Screen } from "./screen.js";

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 5;

interface Drag {
  /** While drawing, the last point; while panning, the point that was grabbed. */
  from: number[];
  moved: boolean;
  grid?: Grid;
  draw?: (cells: Cell[]) => string;
}

function choose(figure: Figure, { select, floor, move }: Target): void {
  const { settings, state } = figure;
  if (state.mode.kind === "trying") {
    if (move) figure.tryMove(move);
  } else if (floor && !(select && figure.shows("inspect"))) {
    figure.change({ floor: floor === settings.floor ? undefined : floor });
  } else if (!figure.bare) {
    figure.select(select === settings.select ? undefined : select);
    const offersPanels = settings.controls === "full" && settings.show.includes("default");
    if (figure.settings.select && offersPanels) figure.togglePanels(["inspect"], true);
  }
}

/** A fast pointer skips cells, so the way between two events is filled in. */
function cellsBetween(grid: Grid, [fromX, fromY]: number[], [toX, toY]: number[]): Cell[] {
  const steps = Math.ceil((2 * Math.hypot(toX - fromX, toY - fromY)) / Math.min(grid.cellWidth, grid.cellHeight)) + 1;
  return range(steps, 1).map((step) =>
    grid.cellAt(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps),
  );
}

function continueDrag(figure: Figure, drag: Drag, to: number[]): void {
  const { from, grid, draw } = drag;
  drag.moved ||= draw !== undefined || Math.hypot(to[0] - from[0], to[1] - from[1]) >= CLICK_PIXELS;
  if (!drag.moved || !grid) return;
  if (draw) {
    drag.from = to;
    figure.edit(draw(cellsBetween(grid, from, to)), drag);
  } else {
    figure.look(dragged(figure.camera, grid, from, to));
  }
}

export function listenToPointer(figure: Figure, screen: Screen): void {
  const { canvas } = screen;
  let drag: Drag | undefined;
  const on = <Type extends "pointerdown" | "pointermove" | "pointerup" | "pointerout" | "wheel">(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], point: number[], target?: Target) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      const isLive = figure.record && figure.loader.phase !== "reading" && figure.settings.controls !== "none";
      if (isLive) handle(event, [event.offsetX, event.offsetY], screen.targetAt(event.offsetX, event.offsetY));
    };
    canvas.addEventListener(type, listener, { passive: false });
  };

  on("pointerdown", (event, point, target) => {
    if (event.button || !event.isPrimary) return;
    const { tool, record, descriptor, loader } = figure;
    const cell = loader.error ? undefined : target?.cell;
    const draw = tool && record && cell ? descriptor.editor.stroke?.(record, tool, cell) : undefined;
    drag = { from: point, moved: false, grid: screen.zoomableAt(point), draw };
    canvas.setPointerCapture(event.pointerId);
    if (draw && cell) figure.edit(draw([cell]), drag);
  });
  on("pointermove", (event, point, target) => {
    if (!event.buttons) drag = undefined;
    const overTarget = target?.select || target?.floor ? "pointer" : "";
    canvas.style.cursor = figure.tool ? "crosshair" : overTarget;
    if (drag) continueDrag(figure, drag, point);
    else figure.point(figure.shows("inspect") && !figure.tool && !target?.clickOnly ? target?.select : undefined);
  });
  on("pointerup", (_event, _point, target) => {
    if (drag && !drag.moved && !figure.tool) choose(figure, target ?? {});
    drag = undefined;
  });
  on("pointerout", () => figure.point());
  on("wheel", (event, point) => {
    const grid = screen.zoomableAt(point);
    // Otherwise the reader is scrolling past, and the wheel is the page's.
    if (!grid || !screen.hasFocus) return;
    event.preventDefault();
    const factor = 2 ** clamp(-event.deltaY / (event.deltaMode ? 8 : 240), -1, 1);
    figure.look(dragged(figure.camera, grid, point, point, factor));
  });
}
