// A figure as one sheet that stands on its own: the picture with its legend, and around it what the figure says.
import { explainReplay } from "../check/explain-finding.js";
import type { Size } from "../draw/geometry.js";
import { Pen } from "../draw/pen.js";
import { newContext } from "../draw/theme.js";
import type { SearchRecord } from "../engine/record.js";
import { keepStart } from "../i18n/abridge.js";
import type { Figure } from "../state/figure.js";
import { drawTimeline } from "../state/layer-chart.js";
import { drawPicture } from "../state/picture.js";
import type { Scene } from "../state/scene.js";
import { answer, besideAnswer, caption, explainMistake, narrateAll } from "../state/sentences.js";
import type { Snapshot } from "../state/snapshot.js";
import { showsPanel } from "../state/visibility.js";
import { tracePanels } from "./panels.js";

/** The margin around a sheet with a caption, and around a picture alone. */
const [MARGIN, BARE_MARGIN] = [18, 4];
const [LINE, TIMELINE_HEIGHT] = [20, 52];
/** A narrower picture would leave its sentences too little room. */
const LEAST_TEXT_WIDTH = 420;
const TYPE = { size: 13 };

/** What is exported. The frame element gives the figure's colours and its panels. */
export interface Subject {
  figure: Figure;
  record: SearchRecord;
  frame: HTMLElement;
  /** The size of the picture. */
  size: Size;
}

export interface Sheet extends Size {
  /** Draws the figure at one instant. `ratio` is the context's pixels to a unit of the sheet. */
  draw(context: Pen["context"], ratio: number, snapshot: Snapshot, sceneFor?: (record: SearchRecord) => Scene): void;
}

/** The sentences above the picture, under it, and under the timeline. */
function sentencesOf({ record }: Subject, snapshot: Snapshot, footnotes: string[]): string[][] {
  const { t, bare, settings, programSearch } = snapshot;
  const answers = showsPanel(settings, "answer") ? [answer(snapshot, record), besideAnswer(snapshot, record)] : [];
  // Printed states have their sentence among the panel's lines.
  const finding = programSearch && !programSearch.printed ? explainReplay(t, programSearch) : "";
  return [
    [keepStart(caption(snapshot, record), 300), ...answers],
    showsPanel(settings, "narration") ? narrateAll(snapshot, snapshot.depth) : [],
    [bare ? "" : explainMistake(snapshot), finding, ...footnotes],
  ];
}

/** The picture alone on a clear background, or the panels of a figure that has no picture. */
export function bareSheet({ figure, frame, size }: Subject): Sheet {
  const { t, parts } = figure.snapshot();
  const panels = parts.length ? undefined : tracePanels(frame, size.width);
  return {
    width: size.width + 2 * BARE_MARGIN,
    height: (panels ?? size).height + 2 * BARE_MARGIN,
    draw(context, ratio, snapshot, sceneFor) {
      const pen = new Pen(context, ratio, getComputedStyle(frame), t);
      pen.isClear = true;
      if (panels) panels.draw(pen, [BARE_MARGIN, BARE_MARGIN]);
      else drawPicture(pen, [BARE_MARGIN, BARE_MARGIN, size.width, size.height], snapshot, sceneFor);
    },
  };
}

/** A sheet for the layers at `depths`. The panels speak of the layer in view, so without `depths` it has them too. */
export function captionedSheet(subject: Subject, depths?: number[], footnotes: string[] = []): Sheet {
  const { figure, frame, size } = subject;
  const style = getComputedStyle(frame);
  const now = figure.snapshot();
  const room = Math.max(size.width, LEAST_TEXT_WIDTH);
  const ruler = new Pen(newContext(1, 1), 1, style, now.t);
  const linesOf = (snapshot: Snapshot): string[][] =>
    sentencesOf(subject, snapshot, footnotes).map((sentences, block) =>
      sentences.flatMap((sentence) => ruler.wrap(sentence, room, { ...TYPE, bold: block === 0 })),
    );
  // Each block has room for its longest text, so that the picture stands still from layer to layer.
  const { first, last } = now.bounds;
  const measured = [first, (first + last) >> 1, last, ...(depths ?? [])];
  const samples = [now, ...measured.map((depth) => figure.snapshot(depth))].map(linesOf);
  const [above, under, notes] = [0, 1, 2].map(
    (block) => LINE * Math.max(...samples.map((lines) => lines[block].length)),
  );
  const timelineHeight = showsPanel(now.settings, "timeline") && now.layerCount ? TIMELINE_HEIGHT : 0;
  const pictureTop = MARGIN + above + 6;
  const timelineTop = pictureTop + size.height + 6 + under;
  const panels = depths ? undefined : tracePanels(frame, room);
  const panelsTop = timelineTop + timelineHeight + notes;
  const [width, height] = [room + 2 * MARGIN, panelsTop + (panels?.height ?? 0) + MARGIN];
  return {
    width,
    height,
    draw(context, ratio, snapshot, sceneFor) {
      const pen = new Pen(context, ratio, style, now.t);
      pen.blocks([[0, 0, width + 1, height + 1]], "background");
      const tops = [MARGIN, timelineTop - under, timelineTop + timelineHeight];
      for (const [block, lines] of linesOf(snapshot).entries()) {
        for (const [at, line] of lines.entries())
          pen.text(line, [MARGIN, tops[block] + (at + 0.5) * LINE], { ...TYPE, bold: block === 0 });
      }
      drawPicture(pen, [(width - size.width) / 2, pictureTop, size.width, size.height], snapshot, sceneFor);
      if (timelineHeight)
        drawTimeline(pen, [MARGIN, timelineTop + 4, room, timelineHeight - 8], snapshot, snapshot.depth);
      panels?.draw(pen, [MARGIN, panelsTop]);
    },
  };
}
