// A figure at one instant, for reading. Scenes, sentences, pictures and panels are functions of a snapshot.
import type { Printed } from "../check/printed/read.js";
import type { Camera } from "../draw/grid.js";
import type { SearchRecord } from "../engine/record.js";
import type { Part } from "./descriptor.js";
import type { Lecture } from "./interaction.js";
import type { Mode } from "./mode.js";
import type { ProgramSearch } from "./program/comparison.js";
import type { SearchContext } from "./search-context.js";
import type { Settings } from "./settings.js";

export interface Snapshot extends SearchContext {
  readonly settings: Settings;
  /** Whether the puzzle is shown alone, with nothing of the search. */
  readonly bare: boolean;
  /** The parts of the picture that are in view. */
  readonly parts: Part[];
  readonly camera: Camera;

  /** The right search, once the input has been read. */
  readonly record?: SearchRecord;
  /** The right search, then perhaps a wrong one or the reader's. */
  readonly records: SearchRecord[];
  /** The search of the reader's program, and what that printed, while they are on show. */
  readonly programSearch?: ProgramSearch;
  readonly printed?: Printed;

  readonly depth: number;
  /** While the route is being walked: the steps taken. */
  readonly walked?: number;
  readonly layerCount: number;
  readonly bounds: { first: number; last: number };
  /** The last layer whose findings may be shown. It is infinite unless a lecturer hides the answer. */
  readonly revealedDepth: number;

  readonly mode: Mode;
  readonly tool: string | undefined;
  /** The state under the pointer, by name. */
  readonly pointed?: string;
  readonly lecture: Lecture;
}

/** Whether a search's answer is hidden, because the layer in view does not have it yet. */
export const hidesAnswerOf = ({ revealedDepth }: Pick<Snapshot, "revealedDepth">, record: SearchRecord): boolean =>
  revealedDepth < (record.firstGoal?.depth ?? record.last);

/** Whether the picture has a second search beside the right one, or keeps the room for it. */
export const isPaired = ({ mistake, programSearch }: Snapshot): boolean => Boolean(mistake || programSearch);
