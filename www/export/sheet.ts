// A figure as one sheet that stands on its own: a caption, the picture with its legend, and the timeline.
import { explainReplay } from "../check/explain-finding.js";
import { Pen } from "../draw/pen.js";
import { newContext } from "../draw/theme.js";
import type { SearchRecord } from "../engine/record.js";
import { keepStart } from "../i18n/abridge.js";
import { sceneDuring } from "../state/build-scene.js";
import type { Part } from "../state/descriptor.js";
import type { Figure } from "../state/figure.js";
import { drawTimeline } from "../state/layer-chart.js";
import { drawPicture, fittedHeight, heightsOf } from "../state/picture.js";
import { answer, besideAnswer, caption, explainMistake, narrateAll } from "../state/sentences.js";
import type { Snapshot } from "../state/snapshot.js";
import { showsPanel } from "../state/visibility.js";

const WIDTH = 800;
const MARGIN = 18;
const LINE = 20;
/** About as many characters as fit on a line. */
const LINE_LENGTH = /\s*\S.{0,95}(?=\s|$)|\S{1,96}/g;

/** What is exported. The frame element gives the figure's colours and the text of its panels. */
export interface Subject {
  figure: Figure;
  record: SearchRecord;
  frame: HTMLElement;
}

/** A layer to draw, and whatever else differs from the screen. */
export type Keyframe = Partial<Snapshot> & { depth: number };

/** Draws a keyframe, or a point on the way to it from the one before. */
export type Sheet = (keyframe: Keyframe, way?: { from: Keyframe; progress: number }) => CanvasRenderingContext2D;

const wrap = (texts: string[]): string[] =>
  texts.flatMap((text) => text.match(LINE_LENGTH) ?? []).map((line) => line.replace(/^ (?! )/, ""));

/** `footnotes` stand under every frame. `parts` replace those on screen. */
export function newSheet(
  { figure, record, frame }: Subject,
  ratio: number,
  footnotes: string[],
  parts?: Part[],
): Sheet {
  const shownParts = parts ?? figure.snapshot().parts;
  // A GIF takes a while, and a search of the reader's may be freed meanwhile, so each frame has its own snapshot.
  const takeSnapshot = (): Snapshot => ({ ...figure.snapshot(), parts: shownParts });
  const first = takeSnapshot();
  const { t, bare, settings, programSearch } = first;
  const answers = showsPanel(settings, "answer") ? [answer(first, record), besideAnswer(first, record)] : [];
  const heading = wrap([keepStart(caption(first, record), 300), ...answers]);
  // Printed states have their sentence among the panel's lines, unless the site has their field.
  const isInPanel = programSearch?.printed && !figure.comparison.isProgramOpen;
  const finding = programSearch && !isInPanel ? explainReplay(t, programSearch) : "";
  const notes = wrap([bare ? "" : explainMistake(first), finding, ...footnotes]);
  const room = WIDTH - 2 * MARGIN;
  const style = getComputedStyle(frame);
  const pictureHeight =
    fittedHeight(() => new Pen(newContext(1, 1), 1, style, t), room, first) ?? heightsOf(first).wide;
  const timelineHeight = showsPanel(settings, "timeline") && first.layerCount ? 52 : 0;
  const narrationLines = bare ? 0 : first.records.length;
  const lines = heading.length + narrationLines + notes.length;
  const height = 2 * MARGIN + lines * LINE + pictureHeight + timelineHeight + 12;
  const context = newContext(WIDTH * ratio, height * ratio, true);
  return (keyframe, way) => {
    const { depth } = keyframe;
    const snapshot = takeSnapshot();
    const pen = new Pen(context, ratio, style, t);
    let y = MARGIN;
    const write = (text: string, bold = false): void => {
      pen.text(text, [MARGIN, y + LINE / 2], { size: 13, bold, room });
      y += LINE;
    };
    for (const line of heading) write(line, true);
    const sceneFor = (shown: SearchRecord) => sceneDuring({ ...snapshot, ...keyframe }, shown, way, way?.progress);
    drawPicture(pen, [MARGIN, y + 6, room, pictureHeight], snapshot, sceneFor);
    y += pictureHeight + 12;
    for (const line of narrateAll(snapshot, depth).slice(0, narrationLines)) write(line);
    if (timelineHeight) drawTimeline(pen, [MARGIN, y + 4, room, timelineHeight - 8], snapshot, depth);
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
