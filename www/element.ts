// The package's entry for <bfs-frontier>. It defines the element, and can also be imported on a server.
import { FigureElement } from "./element/figure-element.js";
import { followProseLink } from "./element/prose-links.js";
import type { FigureApi } from "./element/public-api.js";
import type { FrontierError } from "./engine/error.js";
import type { Puzzle, Result } from "./types.js";

export type { BfsFrontierProps } from "./jsx.js";
export type { ExportOptions } from "./types.js";

const TAG = "bfs-frontier";

export interface BfsFrontierElement extends FigureApi {}
export const BfsFrontierElement: { new (): BfsFrontierElement; prototype: BfsFrontierElement } = FigureElement;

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
    "bfs-input": CustomEvent<{ puzzle: Puzzle; input: string }>;
    "bfs-change": CustomEvent<null>;
    "bfs-error": CustomEvent<FrontierError>;
  }
}
