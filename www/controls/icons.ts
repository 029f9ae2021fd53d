import { html, type TemplateResult } from "lit/html.js";

/** Strokes on a square of 16. */
const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  play: "M5 3v10l8-5z",
  pause: "M5 3v10h1V3zM10 3v10h1V3z",
  forward: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  up: "M3 10.5l5-5 5 5",
  down: "M3 5.5l5 5 5-5",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  tick: "M3 8.5l3.5 3.5L13 4",
  undo: "M6 2 3 5l3 3M3 5h6a4 4 0 0 1 0 8H6",
  redo: "M10 2l3 3-3 3M13 5H7a4 4 0 0 0 0 8h3",
  walk: "M2 13h4V8h4V3h4M12 1l2 2-2 2",
  expand: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  shrink: "M6 2v4H2M14 6h-4V2M10 14v-4h4M2 10h4v4",
  eye: "M1 8s2.5-4.5 7-4.5S15 8 15 8s-2.5 4.5-7 4.5S1 8 1 8zM8 6.5a1.5 1.5 0 1 0 .01 0",
  pencil: "M2 14l1-4 8-8 3 3-8 8zM9.5 3.5l3 3",
  wall: "M1.5 3h13v10h-13zM1.5 8h13M8 3v5M5 8v5M11 8v5",
  eraser: "M6 14 2 10l7-7 5 5-6 6zM5.5 6.5l5 5M8 14h6",
  start: "M10.5 8a2.5 2.5 0 1 0-2.5 2.5c1.5 0 2.5-1 2.5-2.5v1a2 2 0 0 0 4 0V8A6.5 6.5 0 1 0 11 13.7",
  key: "M4.5 5a3 3 0 1 0 .01 0M7.5 8H15v3M12 8v2.5",
  flag: "M4 14V2l9 3.5L4 9",
  door: "M3.5 14V6.5a4.5 4.5 0 0 1 9 0V14zM10 9h.01",
};

export type Icon = keyof typeof ICONS;

export const icon = (name: Icon): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
