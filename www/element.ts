// The package's entry for <bfs-frontier>. It defines the element, and can also be imported on a server.
import { FigureElement } from "./element/figure-element.js";
import type { FigureApi } from "./element/public-api.js";
import type { FrontierError } from "./engine/error.js";
import { INTERNALS } from "./internals.js";
import type { PuzzleName, Result } from "./types.js";

export { definePuzzle } from "./engine/rules/definitions.js";
export type { BfsFrontierProps } from "./jsx.js";
export type { ExportFormat, ExportOptions, Rules } from "./types.js";

const TAG = "bfs-frontier";
/** After this long, a scroll could work against the reader's own. */
const SETTLING_MILLISECONDS = 1000;

export interface BfsFrontierElement extends FigureApi {}
export const BfsFrontierElement: { new (): BfsFrontierElement; prototype: BfsFrontierElement } = FigureElement;

/** `<a data-bfs-for="id" data-bfs-depth="4">` makes a sentence of prose a link to a layer or a state. */
function followProseLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-bfs-for]") : null;
  const { bfsFor, bfsDepth, bfsSelect } = link?.dataset ?? {};
  const figure = bfsFor && document.getElementById(bfsFor);
  if (!(figure instanceof FigureElement)) return;
  event.preventDefault();
  figure[INTERNALS].restore();
  figure.select = bfsSelect ?? null;
  figure.depth = bfsDepth ?? figure.getAttribute("depth");
  const scroll = (): void => figure.scrollIntoView({ block: "nearest" });
  scroll();
  // A figure that has yet to read its input may change its height then.
  if (!figure.layerCount) figure.addEventListener("bfs-layer", scroll, { once: true });
  // So may those above it, which the scroll has just brought near.
  document.addEventListener("bfs-done", scroll, { signal: AbortSignal.timeout(SETTLING_MILLISECONDS) });
}

if (globalThis.customElements && !customElements.get(TAG)) {
  customElements.define(TAG, FigureElement);
  document.addEventListener("click", followProseLink, true);
}

declare global {
  interface HTMLElementTagNameMap {
    "bfs-frontier": BfsFrontierElement;
  }
  interface GlobalEventHandlersEventMap {
    "bfs-layer": CustomEvent<{ depth: number; size: number }>;
    "bfs-done": CustomEvent<Result>;
    "bfs-input": CustomEvent<{ puzzle: PuzzleName; input: string }>;
    "bfs-change": CustomEvent<null>;
    "bfs-error": CustomEvent<FrontierError>;
  }
}
