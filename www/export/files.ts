import { applyPalette, GIFEncoder, quantize } from "gifenc/src/index.js";
import { clamp, range } from "../draw/grid.js";
import { type Job, schedule } from "../engine/scheduler.js";
import type { Mode } from "../state/mode.js";
import { pace } from "../state/playback.js";
import type { ExportOptions } from "../types.js";
import { newSheet, panelLines, type Subject } from "./sheet.js";

const SEARCH_FRAMES = 60;
const ROUTE_FRAMES = 30;
/** The palette index of a pixel that is as in the frame before. */
const UNCHANGED = 255;

export function exportPng(subject: Subject): Promise<Blob> {
  const { canvas } = newSheet(subject, 2, panelLines(subject.frame))({ depth: subject.figure.depth });
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** Up to `most` whole numbers from `first` to `last`, evenly spread, both ends included. */
const sample = (first: number, last: number, most: number): number[] =>
  range(Math.min(most, last - first + 1)).map(
    (at, _, { length }) => first + Math.round((at * (last - first)) / (length - 1 || 1)),
  );

function* encodeGif(subject: Subject, { signal, onProgress }: ExportOptions): Job<Blob> {
  const { figure, record } = subject;
  // A GIF is the search as it plays, on the floor and at the zoom in view. Only an author's selection stays.
  const select = figure.ownsSelection ? undefined : figure.settings.select;
  const settings = figure.bare ? figure.settings : { ...figure.settings, select, show: ["map"] };
  const mode: Mode = figure.bare ? figure.state.mode : { kind: "watching" };
  const { first, last } = figure.bare ? { first: 0, last: 0 } : figure.bounds;
  const depths = sample(first, last, SEARCH_FRAMES);
  const route = figure.bare || settings.range || settings.select ? undefined : record.route(settings.longest);
  const steps =
    route && (figure.descriptor.walksRoute || route.moves.length < last)
      ? sample(0, route.moves.length, ROUTE_FRAMES)
      : [];
  const frames = [...depths.map((depth) => [depth]), ...steps.map((step) => [last, step])];
  const layers = last - first + 1;
  const sheet = newSheet(subject, 1, depths.length < layers ? [figure.t("sampled", depths.length, layers)] : []);
  const pixelsOf = ([depth, walked]: number[]): ImageData => {
    signal?.throwIfAborted();
    if (figure.record !== record) throw new DOMException("The input changed.", "AbortError");
    const context = sheet({ depth, walked, settings, mode, pointed: undefined });
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };

  // One palette for all frames, from the middle of the search and from its end, keeps still pixels still.
  const [middle, end] = [depths.length >> 1, frames.length - 1].map((at) => pixelsOf(frames[at]));
  const both = new Uint8ClampedArray(2 * end.data.length);
  both.set(middle.data);
  both.set(end.data, end.data.length);
  yield;
  const palette = quantize(both, UNCHANGED);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [at, frame] of frames.entries()) {
    yield;
    const indices = applyPalette(pixelsOf(frame).data, palette);
    yield;
    const changes = indices.slice();
    for (let pixel = 0; before && pixel < changes.length; pixel++)
      if (changes[pixel] === before[pixel]) changes[pixel] = UNCHANGED;
    const delay = at === frames.length - 1 ? 2500 : clamp(700 / pace(layers) / settings.speed, 120, 1000);
    const table = at ? undefined : [...palette, ...range(256 - palette.length).map(() => [0, 0, 0])];
    gif.writeFrame(changes, end.width, end.height, {
      palette: table,
      delay,
      transparent: at > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = indices;
    onProgress?.(at + 1, frames.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

export const exportGif = (subject: Subject, options: ExportOptions): Promise<Blob> =>
  new Promise((resolve, reject) => schedule(encodeGif(subject, options), resolve, reject));
