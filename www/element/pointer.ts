// Mouse, pen and touch on the picture: point, choose, pan, zoom and draw. A vertical swipe always scrolls the page.
import { dragged } from "../draw/camera.js";
import { clamp, distance, mix, type Point, range } from "../draw/geometry.js";
import type { Camera, Cell, Grid } from "../draw/grid.js";
import type { Target } from "../draw/pen.js";
import type { Figure } from "../state/figure.js";
import { isBare } from "../state/settings.js";
import { offersPanels, showsPanel } from "../state/visibility.js";
import type { Screen } from "./screen.js";

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 5;
/** A finger that rests this long before it moves is drawing, in any direction. */
const HOLD_MILLISECONDS = 450;

interface Drag {
  /** While drawing, the last point; while panning, the point that was grabbed. */
  from: Point;
  since: number;
  /** `passed` is a swipe that is left to the page. */
  phase: "pressed" | "moving" | "passed";
  grid?: Grid;
  draw?: (cells: Cell[]) => string;
}

/** Where two fingers came down, and the map as it was then. */
interface Pinch {
  middle: Point;
  spread: number;
  grid: Grid;
  camera: Camera;
}

function choose({ attributes, interaction }: Figure, { select, floor, move, piece }: Target): void {
  const { settings } = attributes;
  if (interaction.mode.kind === "trying") {
    if (move) interaction.tryMove(move);
    else if (piece) interaction.choosePiece(piece);
  } else if (floor && !(select && showsPanel(settings, "inspect"))) {
    attributes.change({ floor: floor === settings.floor ? undefined : floor });
  } else if (!isBare(settings)) {
    interaction.select(select === settings.select ? undefined : select);
    if (attributes.settings.select && offersPanels(settings)) interaction.togglePanels(["inspect"], true);
  }
}

/** A fast pointer skips cells, so the way between two events is filled in. */
function cellsBetween(grid: Grid, from: Point, to: Point): Cell[] {
  const steps = Math.ceil((2 * distance(from, to)) / Math.min(grid.cellWidth, grid.cellHeight)) + 1;
  return range(steps + 1).map((step) => grid.cellAt(mix(from, to, step / steps)));
}

class Gestures {
  readonly #fingers = new Map<number, Point>();
  #drag?: Drag;
  #pinch?: Pinch;

  constructor(
    private readonly figure: Figure,
    private readonly screen: Screen,
  ) {}

  /** Whether the fingers that are down must not scroll the page. */
  get holdsFingers(): boolean {
    return this.#pinch !== undefined || this.#drag?.phase === "moving";
  }

  press(event: PointerEvent, point: Point): void {
    const { figure, screen } = this;
    const isFinger = event.pointerType === "touch";
    if (event.isPrimary) this.cancel();
    if (isFinger) this.#fingers.set(event.pointerId, point);
    if (this.#fingers.size === 2) this.#beginPinch();
    if (event.button || !event.isPrimary) return;

    const { tool } = figure.interaction;
    const { record, error } = figure.loader;
    const spot = error ? undefined : screen.targetAt(point)?.spot;
    const draw =
      tool && record && spot ? figure.attributes.descriptor.editor.stroke?.(record, tool, spot.cell) : undefined;
    const grid = draw ? spot?.grid : screen.zoomableAt(point);
    this.#drag = { from: point, since: event.timeStamp, phase: draw && !isFinger ? "moving" : "pressed", grid, draw };
    screen.canvas.setPointerCapture(event.pointerId);
    this.#continueDrag(this.#drag, point);
  }

  move(event: PointerEvent, point: Point): void {
    const { figure } = this;
    if (!event.buttons) this.cancel();
    if (this.#fingers.has(event.pointerId)) this.#fingers.set(event.pointerId, point);
    const target = this.screen.targetAt(point);
    const overTarget = target?.select || target?.floor ? "pointer" : "";
    this.screen.canvas.style.cursor = figure.interaction.tool ? "crosshair" : overTarget;

    if (this.#pinch && this.#fingers.size === 2) {
      const { camera, grid, middle, spread } = this.#pinch;
      const [one, other] = this.#fingers.values();
      figure.viewport.look(dragged(camera, grid, middle, mix(one, other, 0.5), distance(one, other) / spread));
    } else if (this.#drag) {
      if (this.#drag.phase === "pressed") this.#drag.phase = phaseAfter(this.#drag, event, point);
      this.#continueDrag(this.#drag, point);
    } else if (!this.#fingers.size) {
      const inspects = showsPanel(figure.attributes.settings, "inspect") && !figure.interaction.tool;
      figure.interaction.point(inspects && !target?.clickOnly ? target?.select : undefined);
    }
  }

  release(point: Point): void {
    const drag = this.#drag;
    this.cancel();
    if (drag?.phase !== "pressed") return;
    if (drag.draw) this.#continueDrag({ ...drag, phase: "moving" }, drag.from);
    else if (!this.figure.interaction.tool) choose(this.figure, this.screen.targetAt(point) ?? {});
  }

  cancel(): void {
    this.#fingers.clear();
    this.#drag = this.#pinch = undefined;
  }

  #beginPinch(): void {
    const [one, other] = this.#fingers.values();
    const middle = mix(one, other, 0.5);
    const grid = [middle, one, other].map((point) => this.screen.zoomableAt(point)).find(Boolean);
    this.#drag = undefined;
    this.#pinch = grid && { middle, spread: distance(one, other) || 1, grid, camera: this.figure.viewport.camera };
  }

  #continueDrag(drag: Drag, to: Point): void {
    const { editing, viewport } = this.figure;
    const { from, grid, draw, phase } = drag;
    if (phase !== "moving" || !grid) return;
    if (draw) {
      drag.from = to;
      editing.edit(draw(cellsBetween(grid, from, to)), drag);
    } else if (viewport.camera.zoom > 1) {
      viewport.look(dragged(viewport.camera, grid, from, to));
    }
  }
}

function phaseAfter({ from, since, draw }: Drag, { pointerType, timeStamp }: PointerEvent, to: Point): Drag["phase"] {
  if (distance(from, to) < CLICK_PIXELS) return "pressed";
  const isVertical = Math.abs(to[1] - from[1]) >= Math.abs(to[0] - from[0]);
  const wasHeld = draw !== undefined && timeStamp - since > HOLD_MILLISECONDS;
  return pointerType === "touch" && isVertical && !wasHeld ? "passed" : "moving";
}

function turnWheel({ viewport, attributes }: Figure, screen: Screen, event: WheelEvent, point: Point): void {
  const grid = screen.zoomableAt(point);
  // A pinch on a touchpad comes with Ctrl. Otherwise the reader may be scrolling past, and the wheel is the page's
  // until they have zoomed in and clicked on the picture.
  const isExploring = screen.hasFocus && viewport.camera.zoom > 1 && attributes.settings.controls === "full";
  const isMeant = event.ctrlKey || isExploring;
  if (!grid || !isMeant) return;
  event.preventDefault();
  const perDoubling = event.ctrlKey ? 100 : 240;
  const factor = 2 ** clamp(-event.deltaY / (event.deltaMode ? 8 : perDoubling), -1, 1);
  viewport.look(dragged(viewport.camera, grid, point, point, factor));
}

export function listenToPointer(figure: Figure, screen: Screen): void {
  const { canvas } = screen;
  const gestures = new Gestures(figure, screen);
  const on = <Type extends "pointerdown" | "pointermove" | "pointerup" | "wheel">(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], point: Point) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      const { record, phase } = figure.loader;
      const isLive =
        record && phase !== "reading" && (figure.attributes.settings.controls !== "none" || figure.interaction.tool);
      if (isLive) handle(event, screen.pointOf(event));
    };
    canvas.addEventListener(type, listener, { passive: false });
  };
  on("pointerdown", (event, point) => gestures.press(event, point));
  on("pointermove", (event, point) => gestures.move(event, point));
  on("pointerup", (_, point) => gestures.release(point));
  on("wheel", (event, point) => turnWheel(figure, screen, event, point));
  canvas.addEventListener("pointercancel", () => gestures.cancel());
  canvas.addEventListener("pointerout", () => figure.interaction.point());
  const holdPage = (event: TouchEvent): void => {
    if (gestures.holdsFingers && event.cancelable) event.preventDefault();
  };
  canvas.addEventListener("touchmove", holdPage, { passive: false });
}
