// A figure's open panels, as shapes and texts that a pen can draw. The browser lays them out, as it does for print.
import type { Box, Point } from "../draw/geometry.js";
import type { Pen, TextStyle } from "../draw/pen.js";
import { type Colour, copyTheme, toPixel } from "../draw/theme.js";

type Drawing = (pen: Pen) => void;

interface TracedPanels {
  height: number;
  draw(pen: Pen, corner: Point): void;
}

/** A computed colour, unless it paints nothing. */
const visible = (css: string): Colour | undefined => (css !== "none" && toPixel(css)[3] ? (css as Colour) : undefined);

const boxOf = ({ x, y, width, height }: DOMRect): Box => [x, y, width, height];

function traceBox(element: Element): Drawing {
  const style = getComputedStyle(element);
  const box = boxOf(element.getBoundingClientRect());
  if (element.matches("rect")) {
    const [fill, stroke] = [visible(style.fill), visible(style.stroke)];
    return (pen) => pen.rect(box, fill, 2, stroke);
  }
  const [fill, radius] = [visible(style.backgroundColor), Number.parseFloat(style.borderTopLeftRadius)];
  const divider = style.borderLeftStyle === "dashed" && visible(style.borderLeftColor);
  const [x, y, , height] = box;
  return (pen) => {
    pen.rect(box, fill, radius);
    if (divider) pen.segment([x, y], [x, y + height], divider, 2, true);
  };
}

/** A drawing for each line that the text takes. */
function traceText(node: Text, parent: Element): Drawing[] {
  const lines = new Map<number, { x: number; text: string }>();
  const letter = new Range();
  for (const { 0: text, index } of node.data.matchAll(/\S\s*/gu)) {
    letter.setStart(node, index);
    letter.setEnd(node, index + text.trimEnd().length);
    const { x, y, height } = letter.getBoundingClientRect();
    const line = lines.get(y + height / 2) ?? { x, text: "" };
    if (height) lines.set(y + height / 2, { ...line, text: line.text + text.replace(/\s+/, " ") });
  }
  const { fill, color, fontSize, fontWeight, fontFamily } = getComputedStyle(parent);
  const style: TextStyle = {
    colour: visible(parent.matches("text") ? fill : color),
    size: Number.parseFloat(fontSize),
    bold: Number(fontWeight) > 400,
    mono: fontFamily.includes("monospace"),
  };
  return [...lines].map(
    ([y, { x, text }]) =>
      (pen) =>
        pen.text(text.trimEnd(), [x, y], style),
  );
}

function trace(element: Element): Drawing[] {
  if (!element.getClientRects().length) return [];
  const inner = [...element.childNodes].flatMap((node) => {
    if (node.nodeType === Node.TEXT_NODE) return traceText(node as Text, element);
    return node.nodeType === Node.ELEMENT_NODE ? trace(node as Element) : [];
  });
  return [traceBox(element), ...inner];
}

/** A copy is laid out, so that the figure keeps its focus and its scrolling, and need not be on show. */
export function tracePanels(frame: HTMLElement, width: number): TracedPanels | undefined {
  const open = frame.querySelector(".panels:not([hidden])");
  if (!open) return;
  const page = frame.ownerDocument;
  const host = page.documentElement.appendChild(page.createElement("div"));
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = (frame.getRootNode() as ShadowRoot).adoptedStyleSheets;
  Object.assign(host.style, { position: "fixed", width: `${width}px` });
  const copy = root.appendChild(Object.assign(page.createElement("div"), { className: "frame printing" }));
  copy.style.padding = "0";
  copyTheme(getComputedStyle(frame), copy.style);
  const panels = copy.appendChild(open.cloneNode(true) as Element);
  const { x, y, height } = panels.getBoundingClientRect();
  const drawings = [...panels.children].flatMap(trace);
  host.remove();
  return {
    height,
    draw: (pen, [left, top]) =>
      pen.isolated(() => {
        pen.context.transform(1, 0, 0, 1, left - x, top - y);
        for (const draw of drawings) draw(pen);
      }),
  };
}
