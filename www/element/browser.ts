import { refusal } from "../engine/error.js";

/** Throws in a browser that could search but not draw. These are the newest things that a figure uses. */
export function checkBrowser(): void {
  const canDraw = "roundRect" in CanvasRenderingContext2D.prototype && CSS.supports("color", "oklch(0 0 0)");
  if (!canDraw || !("with" in Array.prototype)) throw refusal("failed", "old-browser");
}
