// What the browser and the page around a figure decide: its language, its colours, and whether it can be seen.
import { refusal } from "../engine/error.js";
import { watchDefinitions } from "../engine/rules/definitions.js";

const DARKNESS = "(prefers-color-scheme: dark)";

export const prefersDark = (): boolean => matchMedia(DARKNESS).matches;
export const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Throws in a browser that could search but not draw. These are the newest things that a figure uses. */
export function checkBrowser(): void {
  const canDraw = "roundRect" in CanvasRenderingContext2D.prototype && CSS.supports("color", "oklch(0 0 0)");
  if (!canDraw || !("with" in Array.prototype)) throw refusal("failed", "old-browser");
}

/** The nearest `lang`, also from outside a shadow tree. */
export function languageAround(element: Element): string {
  const language = element.closest("[lang]")?.getAttribute("lang");
  if (language) return language;
  const root = element.getRootNode();
  // Not `instanceof`, which fails for another window's nodes.
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? languageAround(host) : "";
}

/** An element may have been moved out of the window whose script made it. */
export const windowOf = (element: Element): typeof window => element.ownerDocument.defaultView ?? window;

export async function pageLoaded(element: Element): Promise<void> {
  if (element.ownerDocument.readyState !== "complete")
    await new Promise((resolve) => windowOf(element).addEventListener("load", resolve, { once: true }));
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A style sheet serves only the document that made it. Safari before 16.4 needs a `<style>` instead. */
export function adoptStyles(root: ShadowRoot, styles: string): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!root.adoptedStyleSheets) root.prepend(Object.assign(document.createElement("style"), { textContent: styles }));
  if (!root.adoptedStyleSheets || !view) return;
  const sheet = sheets.get(ownerDocument) ?? new view.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(styles);
  sheets.set(ownerDocument, sheet);
  root.adoptedStyleSheets = [sheet];
}

interface Watcher {
  cameNear(): void;
  sightChanged(isInSight: boolean): void;
  /** The element's size has changed, or something that its colours or its language may depend on. */
  restyled(): void;
  /** The element's own text has changed. */
  rewritten(): void;
  /** Some puzzle has been defined. */
  defined(): void;
  /** It is called more than once with the same value. */
  printing(isOn: boolean): void;
}

/** Returns a function that stops watching. */
export function watch(element: HTMLElement, watcher: Watcher): () => void {
  const view = windowOf(element);
  const { IntersectionObserver, ResizeObserver, document } = view;
  const isIn = (entries: IntersectionObserverEntry[]): boolean => entries.at(-1)?.isIntersecting ?? false;
  const near = new IntersectionObserver((entries) => isIn(entries) && watcher.cameNear(), { rootMargin: "400px" });
  const inSight = new IntersectionObserver((entries) => watcher.sightChanged(isIn(entries)));
  const resized = new ResizeObserver(watcher.restyled);
  for (const observer of [near, inSight, resized]) observer.observe(element);

  // The page may switch its language or, by a class, its colours.
  const restyled = new MutationObserver(watcher.restyled);
  for (const node of [document.documentElement, document.body ?? element, element]) {
    restyled.observe(node, { attributes: true });
  }
  const rewritten = new MutationObserver(watcher.rewritten);
  rewritten.observe(element, { childList: true, characterData: true, subtree: true });

  const listening = new AbortController();
  const listen = (target: EventTarget, type: string, listener: () => void): void =>
    target.addEventListener(type, listener, { signal: listening.signal });
  listen(matchMedia(DARKNESS), "change", watcher.restyled);
  // Zooming the page changes the density of the screen.
  listen(view, "resize", watcher.restyled);
  // Some ways to print only change the medium, and fire neither event.
  const print = view.matchMedia("print");
  listen(print, "change", () => watcher.printing(print.matches));
  listen(view, "beforeprint", () => watcher.printing(true));
  listen(view, "afterprint", () => watcher.printing(print.matches));
  if (print.matches) watcher.printing(true);
  const stopWatchingDefinitions = watchDefinitions(watcher.defined);
  return () => {
    stopWatchingDefinitions();
    for (const observer of [near, inSight, resized, restyled, rewritten]) observer.disconnect();
    listening.abort();
  };
}
