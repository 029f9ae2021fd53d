// A figure as one sheet that stands on its own: a caption, the picture with its legend, and the timeline.

import { explainReplay } from "../check/explain-finding.js";
import { Pen } from "../draw/pen.js";
import { drawPicture, fittedHeight } from "../draw/picture.js";
import { newContext } from "../draw/theme.js";
import { drawTimeline } from "../draw/timeline.js";
import type { SearchRecord } from "../engine/record.js";
import { keepStart } from "../i18n/abridge.js";
import type { Figure } from "../state/figure.js";
import { heightsOf, pictureOf, timelineOf } from "../state/pictures.js";
import { between, type Scene } from "../state/scene.js";
import { answer, besideAnswer, caption, explainMistake, narrateAll } from "../state/sentences.js";
import type { Staging } from "../state/staging.js";

const WIDTH = 800;
const MARGIN = 18;
const LINE = 20;
/** About as many characters as fit on a line. */
const LINE_LENGTH = /\s*\S.{0,95}(?=\s|$)|\S{1,96}/g;

/** What is exported. The frame has the figure's colours, and its panels. */
export interface Subject {
  figure: Figure;
  record: SearchRecord;
  frame: HTMLElement;
}

/** A layer to draw. Whatever else it is not told is as on screen. */
export type Pose = Partial<Staging> & { depth: number };

/** Draws a pose, or the way to it from the one before. */
export type Sheet = (pose: Pose, way?: { from: Pose; progress: number }) => CanvasRenderingContext2D;

const wrap = (texts: string[]): string[] =>
  texts.flatMap((text) => text.match(LINE_LENGTH) ?? []).map((line) => line.replace(/^ (?! )/, ""));

/** `footnotes` stand under every frame. */
export function newSheet(
  { figure, record, frame }: Subject,
  ratio: number,
  footnotes: string[],
  parts = figure.parts,
): Sheet {
  const { t, bare } = figure;
  const answers = figure.shows("answer") ? [answer(figure, record), besideAnswer(figure, record)] : [];
  const heading = wrap([keepStart(caption(figure, record), 300), ...answers]);
  // Printed states have their sentence among the panel's lines, unless the site has their field.
  const { programSearch, isProgramOpen } = figure.comparison;
  const isTold = programSearch?.printed && !isProgramOpen;
  const finding = programSearch && !isTold ? explainReplay(figure.t, programSearch) : "";
  const notes = wrap([bare ? "" : explainMistake(figure), finding, ...footnotes]);
  const room = WIDTH - 2 * MARGIN;
  const style = getComputedStyle(frame);
  const onScreen = pictureOf(figure, (shown) => figure.scene(shown), parts);
  const pictureHeight =
    fittedHeight(new Pen(newContext(1, 1), 1, style, t), room, onScreen) ?? heightsOf(figure, parts).wide;
  const timelineHeight = figure.shows("timeline") && figure.layerCount ? 52 : 0;
  const narrationLines = bare ? 0 : figure.records.length;
  const lines = heading.length + narrationLines + notes.length;
  const height = 2 * MARGIN + lines * LINE + pictureHeight + timelineHeight + 12;
  const context = newContext(WIDTH * ratio, height * ratio, true);
  return (pose, way) => {
    const { depth } = pose;
    const sceneOf = (shown: SearchRecord): Scene => {
      const scene = figure.scene(shown, pose);
      return way ? between(figure.scene(shown, way.from), scene, way.progress) : scene;
    };
    const pen = new Pen(context, ratio, style, t);
    let y = MARGIN;
    const write = (text: string, bold = false): void => {
      pen.text(text, [MARGIN, y + LINE / 2], { size: 13, bold, room });
      y += LINE;
    };
    for (const line of heading) write(line, true);
    const picture = pictureOf(figure, sceneOf, parts);
    drawPicture(pen, [MARGIN, y + 6, room, pictureHeight], picture);
    y += pictureHeight + 12;
    for (const line of narrateAll(figure, depth).slice(0, narrationLines)) write(line);
    if (timelineHeight) drawTimeline(pen, [MARGIN, y + 4, room, timelineHeight - 8], timelineOf(figure, depth));
    y += timelineHeight;
    for (const line of notes) write(line);
    return context;
  };
}

/** What the open panels say: a line for each paragraph and each line of code, and one for each list of states. */
export const panelLines = (frame: HTMLElement): string[] =>
  [...frame.querySelectorAll("p.said, .said > p, ol.said > li, ul.said, .queue.said > div")].map((line) =>
    line.matches("p, li")
      ? (line.textContent ?? "")
      : [...line.querySelectorAll("small, li")].map((item) => item.textContent?.trim()).join(" · "),
  );
