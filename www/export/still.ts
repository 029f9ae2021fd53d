// One layer as a PNG or an SVG.
import { SvgContext } from "../draw/svg.js";
import { newContext } from "../draw/theme.js";
import { caption } from "../state/sentences.js";
import type { ExportOptions } from "../types.js";
import { bareSheet, captionedSheet, type Sheet, type Subject } from "./sheet.js";

const PNG_WIDTH = 1600;
/** An SVG's maps have up to this many cells to a unit. */
const SVG_RATIO = 2;

function sheetOf(subject: Subject, { caption, depth }: ExportOptions): Sheet {
  if (caption === false) return bareSheet(subject);
  return captionedSheet(subject, depth === undefined ? undefined : [depth]);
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
