// One layer as a PNG or an SVG.
import { SvgContext } from "../draw/svg.js";
import { newContext } from "../draw/theme.js";
import { caption } from "../state/sentences.js";
import type { ExportOptions } from "../types.js";
import { newSheet, type Sheet, type Subject } from "./sheet.js";

const PNG_WIDTH = 1600;
/** An SVG's maps have up to this many cells to a unit. */
const SVG_RATIO = 2;

/** What the open panels say: a line for each paragraph and each line of code, and one for each list of states. */
const panelLines = (frame: HTMLElement): string[] =>
  [...frame.querySelectorAll("p.said, .said > p, ol.said > li, ul.said, .queue.said > div")]
    .filter((line) => !line.closest(".folded:not([open])"))
    .map((line) =>
      line.matches("p, li")
        ? (line.textContent ?? "")
        : [...line.querySelectorAll("small, li")].map((item) => item.textContent?.trim()).join(" · "),
    );

/** The panels speak of the layer in view, so they are left out of another. */
function sheetOf(subject: Subject, options: ExportOptions): Sheet {
  if (options.caption === false) return newSheet(subject);
  return newSheet(subject, options.depth === undefined ? panelLines(subject.frame) : []);
}

export function exportPng(subject: Subject, options: ExportOptions): Promise<Blob> {
  const sheet = sheetOf(subject, options);
  const ratio = PNG_WIDTH / sheet.width;
  const context = newContext(PNG_WIDTH, Math.round(sheet.height * ratio), true);
  sheet.draw(context, ratio, subject.figure.snapshot(options.depth));
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob as Blob)));
}

export async function exportSvg(subject: Subject, options: ExportOptions): Promise<Blob> {
  const sheet = sheetOf(subject, options);
  const snapshot = subject.figure.snapshot(options.depth);
  const context = new SvgContext(Math.ceil(sheet.width), Math.ceil(sheet.height), caption(snapshot, subject.record));
  sheet.draw(context, SVG_RATIO, snapshot);
  return context.toBlob();
}
