import type { Changes } from "./settings.js";

/** What a figure needs from whatever shows it. The element is one host, and the unit tests are another. */
export interface Host {
  /** Throws in a browser that could search but not draw. */
  checkBrowser(): void;
  /** The input from the `src` attribute or the element's own text, if there is one. */
  findInput(signal: AbortSignal): Promise<unknown>;
  /** Resolves once the page has run its scripts. */
  pageLoaded(): Promise<unknown>;
  read(attribute: keyof Changes): string | undefined;
  /** Writes attributes. They come back through the figure's `configure`. */
  write(changes: Changes): void;
  emit(event: "layer" | "done" | "error" | "input" | "change", detail?: unknown): void;
  /** Paints by the next frame. */
  invalidate(): void;
  /** Paints at once. */
  paint(): void;
  language(): string;
  prefersReducedMotion(): boolean;
}
