// A figure at one instant, for reading. Scenes, sentences, pictures and panels are functions of a snapshot.

import type { Printed } from "../check/printed/read.js";
import type { Camera } from "../draw/grid.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";
import type { Descriptor, Part } from "./descriptor.js";
import type { Loader } from "./loader.js";
import type { Mode } from "./mode.js";
import type { Bounds } from "./playback.js";
import type { ProgramSearch } from "./program/comparison.js";
import type { Settings } from "./settings.js";
import type { AnswersAhead } from "./solve-ahead.js";

export interface Snapshot {
  readonly t: Translate;
  readonly settings: Settings;
  readonly descriptor: Descriptor;
  /** The wrong program that the `mistake` attribute asks for, if the puzzle has it. */
  readonly mistake?: Descriptor["mistakes"][number];
  /** Whether the puzzle is shown alone, with nothing of the search. */
  readonly bare: boolean;
  /** The parts of the picture that are in view. */
  readonly parts: Part[];
  readonly camera: Camera;
  /** The labels that the maps have without the `labels` attribute. */
  readonly usualLabels: string[];

  /** The right search, once the input has been read. */
  readonly record?: SearchRecord;
  /** The right search, then perhaps a wrong one or the reader's. */
  readonly records: SearchRecord[];
  /** The search of the reader's program, and what that printed, while they are on show. */
  readonly programSearch?: ProgramSearch;
  readonly printed?: Printed;
  readonly loader: Readonly<Loader>;
  /** Empty while the answer is hidden. */
  readonly ahead: AnswersAhead;
  /** What to say in place of a value that the loader has yet to compute. */
  readonly pending: string;

  readonly depth: number;
  /** While the route is being walked: the steps taken. */
  readonly walked?: number;
  readonly layerCount: number;
  readonly bounds: Bounds;
  /** The last layer whose findings may be shown. It is infinite unless the answer is hidden. */
  readonly revealedDepth: number;

  readonly mode: Mode;
  readonly tool: string | undefined;
  /** The state under the pointer, by name. */
  readonly pointed?: string;
  readonly isLecture: boolean;
}

/** Whether a search's answer is hidden, because the layer in view does not have it yet. */
export const hidesAnswerOf = ({ revealedDepth }: Pick<Snapshot, "revealedDepth">, record: SearchRecord): boolean =>
  revealedDepth < (record.firstGoal?.depth ?? record.last);

/** Whether the picture has a second search beside the right one, or keeps the room for it. */
export const isPaired = ({ mistake, programSearch }: Snapshot): boolean => Boolean(mistake || programSearch);

/** The places in `records` of the searches that are drawn. A wrong one has its place before it has begun. */
export function shownPlaces(snapshot: Snapshot): number[] {
  if (!isPaired(snapshot) || snapshot.bare) return [0];
  return snapshot.settings.hide.includes("right") ? [1] : [0, 1];
}
