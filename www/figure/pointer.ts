// Mouse, pen and touch on the picture: point, choose, pan, zoom and draw.
import { type Cell, clamp, type Grid, range } from "../draw/grid.js";
import type { Target } from "../draw/pen.js";
import type { Figure } from "./figure.js";
import type { Screen } from "./screen.js";

/** Moves the camera so that the point of the map under `from` comes to lie under `to`, at a new zoom. */
export function moveCamera(figure: Figure, grid: Grid, from: number[], to: number[], factor = 1): void {
  const zoom = clamp(figure.camera.zoom * factor, 1, 128);
  const [x, y, width, height] = grid.box;
  const middle = (axis: number, start: number, size: number, centre: number): number =>
    (from[axis] - start) / size - (to[axis] - centre) / ((size * zoom) / figure.camera.zoom);
  figure.camera = {
    x: middle(0, grid.left, grid.cols * grid.cellWidth, x + width / 2),
    y: middle(1, grid.top, grid.rows * grid.cellHeight, y + height / 2),
    zoom,
  };
  figure.invalidate();
}

function choose(figure: Figure, { select, floor, cell, move }: Target): void {
  const { model, settings } = figure;
  if (figure.shows("try") && model) {
    const leadsThere = (_: string, candidate: number): boolean => {
      const spot = model.core.walk([...figure.tried, candidate]).spots[figure.tried.length + 1];
      return !!cell && model.puzzle !== "lock" && spot?.row === cell.row && spot.col === cell.col;
    };
    const chosen = move ?? model.core.moveNames.findIndex(leadsThere);
    if (chosen >= 0) figure.tryMove(chosen);
  } else if (floor && !(select && figure.shows("inspect"))) {
    figure.change({ floor: floor === settings.floor ? undefined : floor });
  } else if (!figure.bare) {
    figure.position = undefined;
    figure.change({ select: select === settings.select ? undefined : select });
    if (figure.settings.select && settings.controls === "full" && settings.show.includes("default"))
      figure.togglePanels(["inspect"], true);
  }
}

export function listenToPointer(screen: Screen): void {
  const { figure, root } = screen;
  const canvas = screen.find(".stage canvas");
  let drag: { last: number[]; moved: boolean; grid?: Grid; draw?: (cells: Cell[]) => string } | undefined;
  const on = <E extends MouseEvent>(
    type: string,
    handle: (event: E, point: number[], target?: Target) => void,
  ): void => {
    const listener = (event: Event): void => {
      const { offsetX, offsetY } = event as E;
      const live = figure.model && figure.loader.phase !== "reading" && figure.settings.controls !== "none";
      if (live) handle(event as E, [offsetX, offsetY], screen.pen?.targetAt(offsetX, offsetY));
    };
    canvas.addEventListener(type, listener, { passive: false });
  };
  const point = (name?: string): void => {
    if (figure.pointed === name) return;
    figure.pointed = name;
    figure.invalidate();
  };

  on<PointerEvent>("pointerdown", (event, at, target) => {
    if (event.button || !event.isPrimary) return;
    const { tool, model, view, loader } = figure;
    const draw = tool && target?.cell && !loader.error ? view.stroke?.(model as never, tool, target.cell) : undefined;
    drag = { last: at, moved: false, grid: screen.pen?.zoomable, draw };
    canvas.setPointerCapture(event.pointerId);
    if (draw && target?.cell) figure.edit(draw([target.cell]), drag);
  });
  on<PointerEvent>("pointermove", (event, at, target) => {
    if (!event.buttons) drag = undefined;
    canvas.style.cursor = figure.tool ? "crosshair" : target?.select || target?.floor ? "pointer" : "";
    if (!drag) return point(figure.shows("inspect") && !figure.tool && !target?.clickOnly ? target?.select : undefined);
    const { last, grid, draw } = drag;
    const distance = Math.hypot(at[0] - last[0], at[1] - last[1]);
    if (distance < 5 && !drag.moved && !draw) return;
    if (grid && draw) {
      // A fast pointer skips cells, so the way between two events is filled in.
      const steps = Math.ceil((2 * distance) / Math.min(grid.cellWidth, grid.cellHeight)) + 1;
      const between = (step: number): Cell =>
        grid.cellAt(...(last.map((start, axis) => start + ((at[axis] - start) * step) / steps) as [number, number]));
      figure.edit(draw(range(steps, 1).map(between)), drag);
    } else if (grid) {
      moveCamera(figure, grid, last, at);
    }
    drag.moved = true;
    if (draw || !grid) drag.last = at;
  });
  on("pointerup", (_, __, target) => {
    if (drag && !drag.moved && !figure.tool) choose(figure, target ?? {});
    drag = undefined;
  });
  on("pointerout", () => point());
  on<WheelEvent>("wheel", (event, at) => {
    const grid = screen.pen?.zoomable;
    // Otherwise the reader is scrolling past, and the wheel is the page's.
    if (!grid || !root.activeElement) return;
    event.preventDefault();
    moveCamera(figure, grid, at, at, 2 ** clamp(-event.deltaY / (event.deltaMode ? 8 : 240), -1, 1));
  });
}
