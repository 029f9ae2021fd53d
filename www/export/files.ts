import { applyPalette, GIFEncoder, quantize } from "gifenc/src/index.js";
import { clamp, range } from "../draw/geometry.js";
import { type Job, schedule } from "../engine/scheduler.js";
import type { Mode } from "../state/mode.js";
import { pace } from "../state/playback.js";
import { shownParts } from "../state/visibility.js";
import type { ExportOptions } from "../types.js";
import { type Keyframe, newSheet, panelLines, type Sheet, type Subject } from "./sheet.js";

const MOST_LAYERS = 60;
const MOST_STEPS = 40;
/** A step in motion takes up to this many extra frames, each of this length. */
const MOST_TWEENS = 4;
const TWEEN_MILLISECONDS = 50;
const LAST_MILLISECONDS = 2500;
/** The palette index of a pixel that is as in the frame before. */
const UNCHANGED = 255;

export function exportPng(subject: Subject): Promise<Blob> {
  const { canvas } = newSheet(subject, 2, panelLines(subject.frame))({ depth: subject.figure.timeline.depth });
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** Up to `most` whole numbers from `first` to `last`, evenly spread, both ends included. */
const sample = (first: number, last: number, most: number): number[] =>
  range(Math.min(most, last - first + 1)).map(
    (at, _, { length }) => first + Math.round((at * (last - first)) / (length - 1 || 1)),
  );

interface Frame {
  view: Parameters<Sheet>;
  milliseconds: number;
}

/** Each keyframe lasts equally long. Where the keyframes are single steps, some of that time is spent on the way. */
function framesOf(keyframes: Keyframe[], milliseconds: number, areSingleSteps: boolean): Frame[] {
  const tweens = areSingleSteps ? Math.min(MOST_TWEENS, Math.floor(milliseconds / TWEEN_MILLISECONDS) - 1) : 0;
  return keyframes.flatMap((keyframe, at): Frame[] => [
    ...range(at ? tweens : 0, 1).map(
      (tween): Frame => ({
        view: [keyframe, { from: keyframes[at - 1], progress: tween / (tweens + 1) }],
        milliseconds: TWEEN_MILLISECONDS,
      }),
    ),
    { view: [keyframe], milliseconds: milliseconds - tweens * TWEEN_MILLISECONDS },
  ]);
}

function* encodeGif(subject: Subject, { signal, onProgress }: ExportOptions): Job<Blob> {
  const { figure, record } = subject;
  const onScreen = figure.snapshot();
  const { t, bare, descriptor } = onScreen;
  // A GIF is the search as it plays, on the floor and at the zoom in view. Only an author's selection stays.
  const select = figure.attributes.isReadersSelection ? undefined : onScreen.settings.select;
  const settings = bare ? onScreen.settings : { ...onScreen.settings, select, show: ["map"] };
  const mode: Mode = bare ? onScreen.mode : { kind: "watching" };
  const { first, last } = bare ? { first: 0, last: 0 } : onScreen.bounds;
  const depths = sample(first, last, MOST_LAYERS);
  const route = bare || settings.range || settings.select ? undefined : record.route(settings.longest);
  const steps = route ? sample(0, route.moves.length, MOST_STEPS) : [];
  const layers = last - first + 1;
  const plain = { settings, mode, pointed: undefined };
  const layerKeyframes = depths.map((depth): Keyframe => ({ ...plain, depth, walked: undefined }));
  const stepKeyframes = steps.map((walked): Keyframe => ({ ...plain, depth: last, walked }));
  const milliseconds = clamp(700 / pace(layers) / settings.speed, 120, 1000);
  const search = framesOf(layerKeyframes, milliseconds, depths.length === layers);
  const walk = framesOf(stepKeyframes, milliseconds, steps.length > (route?.moves.length ?? 0));
  const frames = [...search, ...walk];
  const footnotes = depths.length < layers ? [t("sampled", depths.length, layers)] : [];
  const sheet = newSheet(subject, 1, footnotes, shownParts(onScreen.settings, descriptor, record));
  const pixelsOf = ({ view }: Frame): ImageData => {
    signal?.throwIfAborted();
    if (figure.loader.record !== record) throw new DOMException("The input changed.", "AbortError");
    const context = sheet(...view);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };

  // One palette for all frames, from the middle of the search and from its end, keeps still pixels still.
  const [middle, end] = [search.length >> 1, frames.length - 1].map((at) => pixelsOf(frames[at]));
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
    const delay = at === frames.length - 1 ? LAST_MILLISECONDS : frame.milliseconds;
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
