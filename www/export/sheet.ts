// A figure as one sheet that stands on its own: a caption, the picture with its legend, and the timeline.
import { Pen } from "../draw/pen.js";
import { drawPicture, pictureHeights } from "../draw/picture.js";
import { newContext } from "../draw/theme.js";
import { drawTimeline } from "../draw/timeline.js";
import type { Screen } from "../figure/screen.js";
import { explainMistake } from "../panels/mistakes.js";
import type { Model } from "../puzzles/model.js";

const WIDTH = 800;
const MARGIN = 18;
const LINE = 20;
/** About as many characters as fit on a line. */
const LINE_LENGTH = /\s*\S.{0,95}(?=\s|$)|\S{1,96}/g;

export type Sheet = (depth: number, walked?: number) => CanvasRenderingContext2D;

/** `footnotes` stand under every frame. */
export function newSheet(screen: Screen, ratio: number, footnotes: string[]): Sheet {
  const { figure } = screen;
  const { t, shows, bare } = figure;
  const model = figure.model as Model;
  const wrap = (texts: string[]): string[] =>
    texts.flatMap((text) => text.match(LINE_LENGTH) ?? []).map((line) => line.replace(/^ (?! )/, ""));
  const caption = wrap([
    `${t(model.puzzle)}: ${model.summary(t)}`.slice(0, 300),
    shows("answer") ? model.answer(t) : "",
  ]);
  const notes = wrap([bare ? "" : explainMistake(figure), ...footnotes]);
  const [picture] = pictureHeights(figure.view, shows, bare, figure.shots().length);
  const timeline = shows("timeline") && figure.layerCount ? 52 : 0;
  const height = 2 * MARGIN + (caption.length + Number(!bare) + notes.length) * LINE + picture + timeline + 12;
  const context = newContext(WIDTH * ratio, height * ratio, true);
  const room = WIDTH - 2 * MARGIN;
  const style = getComputedStyle(screen.find(".frame"));
  return (depth, walked) => {
    const pen = new Pen(context, ratio, style, t);
    let y = MARGIN;
    const write = (text: string, bold = false): void => {
      pen.text(text, [MARGIN, y + LINE / 2], { size: 13, bold, room });
      y += LINE;
    };
    for (const line of caption) write(line, true);
    drawPicture(pen, [MARGIN, y + 6, room, picture], figure.shots(depth, walked));
    y += picture + 12;
    if (!bare) write(model.narrate(t, depth));
    if (timeline) drawTimeline(pen, [MARGIN, y + 4, room, timeline - 8], { ...figure.timeline, depth });
    y += timeline;
    for (const line of notes) write(line);
    return context;
  };
}

/** What the open panels say: a line for each paragraph and each line of code, and one for each list of states. */
export const panelLines = ({ root }: Screen): string[] =>
  [...root.querySelectorAll("p.said, .said > p, ol.said > li, ul.said, .queue.said > div")].map((line) =>
    line.matches("p, li")
      ? (line.textContent ?? "")
      : [...line.querySelectorAll("small, li")].map((item) => item.textContent?.trim()).join(" · "),
  );
