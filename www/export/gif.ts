// The search and then its route, as a looping GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc/src/index.js";
import { clamp, narrowed, range } from "../draw/geometry.js";
import { newContext } from "../draw/theme.js";
import { type Job, schedule } from "../engine/scheduler.js";
import { sceneDuring } from "../state/build-scene.js";
import type { Mode } from "../state/mode.js";
import { pace } from "../state/playback.js";
import type { Snapshot } from "../state/snapshot.js";
import { shownParts } from "../state/visibility.js";
import type { ExportOptions } from "../types.js";
import { bareSheet, captionedSheet, type Subject } from "./sheet.js";

const WIDTH = 800;
/** A wider picture would have too small a type. */
const WIDEST_PICTURE = 764;
const MOST_LAYERS = 60;
const MOST_STEPS = 40;
/** A step in motion takes up to this many extra frames, each of this length. */
const MOST_TWEENS = 4;
const TWEEN_MILLISECONDS = 50;
const LAST_MILLISECONDS = 2500;
/** The palette index of a pixel that is as in the frame before, or else of one that is clear. */
const TRANSPARENT = 255;

/** A layer to draw, and whatever else differs from the screen. */
type Keyframe = Partial<Snapshot> & { depth: number };

/** Up to `most` whole numbers from `first` to `last`, evenly spread, both ends included. */
const sample = (first: number, last: number, most: number): number[] =>
  range(Math.min(most, last - first + 1)).map(
    (at, _, { length }) => first + Math.round((at * (last - first)) / (length - 1 || 1)),
  );

interface Frame {
  keyframe: Keyframe;
  /** For a frame on the way to its keyframe from the one before. */
  way?: { from: Keyframe; progress: number };
  milliseconds: number;
}

/** Each keyframe lasts equally long. Where the keyframes are single steps, some of that time is spent on the way. */
function framesOf(keyframes: Keyframe[], milliseconds: number, areSingleSteps: boolean): Frame[] {
  const tweens = areSingleSteps ? Math.min(MOST_TWEENS, Math.floor(milliseconds / TWEEN_MILLISECONDS) - 1) : 0;
  return keyframes.flatMap((keyframe, at): Frame[] => [
    ...range(at ? tweens : 0, 1).map(
      (tween): Frame => ({
        keyframe,
        way: { from: keyframes[at - 1], progress: tween / (tweens + 1) },
        milliseconds: TWEEN_MILLISECONDS,
      }),
    ),
    { keyframe, milliseconds: milliseconds - tweens * TWEEN_MILLISECONDS },
  ]);
}

function* encodeGif(subject: Subject, { signal, onProgress, caption }: ExportOptions): Job<Blob> {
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
  const isClear = caption === false;
  const narrow = { ...subject, size: narrowed(subject.size, WIDEST_PICTURE) };
  const sheet = isClear ? bareSheet(narrow) : captionedSheet(narrow, depths, footnotes);
  const ratio = WIDTH / sheet.width;
  const context = newContext(WIDTH, Math.round(sheet.height * ratio), true);
  const parts = shownParts(onScreen.settings, descriptor, record);
  const pixelsOf = ({ keyframe, way }: Frame): ImageData => {
    signal?.throwIfAborted();
    if (figure.loader.record !== record) throw new DOMException("The input changed.", "AbortError");
    // A GIF takes a while, and a search of the reader's may be freed meanwhile, so each frame has its own snapshot.
    const snapshot = { ...figure.snapshot(keyframe.depth), parts };
    sheet.draw(context, ratio, snapshot, (shown) =>
      sceneDuring({ ...snapshot, ...keyframe }, shown, way, way?.progress),
    );
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };

  // One palette for all frames, from the middle of the search and from its end, keeps still pixels still.
  const [middle, end] = [search.length >> 1, frames.length - 1].map((at) => pixelsOf(frames[at]));
  const both = new Uint8ClampedArray(2 * end.data.length);
  both.set(middle.data);
  both.set(end.data, end.data.length);
  yield;
  const palette = quantize(both, TRANSPARENT);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [at, frame] of frames.entries()) {
    yield;
    const { data } = pixelsOf(frame);
    const indices = applyPalette(data, palette);
    yield;
    const changes = indices.slice();
    for (let pixel = 0; pixel < changes.length; pixel++)
      if (isClear ? data[4 * pixel + 3] < 128 : changes[pixel] === before?.[pixel]) changes[pixel] = TRANSPARENT;
    const delay = at === frames.length - 1 ? LAST_MILLISECONDS : frame.milliseconds;
    const table = at ? undefined : [...palette, ...range(256 - palette.length).map(() => [0, 0, 0])];
    gif.writeFrame(changes, end.width, end.height, {
      palette: table,
      delay,
      transparent: isClear || at > 0,
      transparentIndex: TRANSPARENT,
      // On a clear background each frame is wiped before the next.
      dispose: isClear ? 2 : 1,
    });
    before = indices;
    onProgress?.(at + 1, frames.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

export const exportGif = (subject: Subject, options: ExportOptions): Promise<Blob> =>
  new Promise((resolve, reject) => schedule(encodeGif(subject, options), resolve, reject));
