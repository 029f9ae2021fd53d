import { FigureElement } from "./figure-element.js";

/** `<a data-bfs-for="id" data-bfs-depth="4">` makes a sentence of prose a link to a layer or a state. */
export function followProseLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-bfs-for]") : null;
  const { bfsFor, bfsDepth, bfsSelect } = link?.dataset ?? {};
  const figure = bfsFor && document.getElementById(bfsFor);
  if (!(figure instanceof FigureElement)) return;
  event.preventDefault();
  figure.pause();
  figure.select = bfsSelect ?? null;
  if (bfsDepth) figure.depth = bfsDepth;
  figure.scrollIntoView({ block: "nearest" });
}
