import type { Job } from "../engine/scheduler.js";
import type { Translate } from "../i18n/translate.js";
import type { Descriptor } from "./descriptor.js";
import type { Loader } from "./loader.js";
import type { AnswersAhead } from "./solve-ahead.js";

/** What a sentence about a search needs, besides the search's record. */
export interface SearchContext {
  readonly t: Translate;
  readonly descriptor: Descriptor;
  /** The wrong program that the `mistake` attribute asks for, if the puzzle has it. */
  readonly mistake: Descriptor["mistakes"][number] | undefined;
  readonly loader: Readonly<
    Pick<Loader, "phase" | "text" | "error" | "isWhole" | "isHalted" | "divergence" | "computedCount">
  >;
  /** Empty while a lecturer hides the answer. */
  readonly ahead: AnswersAhead;
  /** A value that is worked out in slices, once for each input: nothing at first, then the value. */
  compute<T>(key: string, job: () => Job<T>): T | undefined;
  /** What to say in place of a value that `compute` does not have yet. */
  readonly pending: string;
}
