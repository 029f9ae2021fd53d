import type { Trail } from "../engine/core.js";
import type { Spot } from "../engine/puzzles.js";
import type { Camera, Cell } from "./grid.js";

/** A trail of the search's own has the log index of each of its states. */
export type Lineage = Trail & { indices?: number[] };

/** Everything, besides the search itself, that decides what a picture looks like. */
export interface Scene {
  depth: number;
  /** The puzzle alone, with nothing of the search. */
  bare?: boolean;
  shows(part: string): boolean;
  /** The route that is drawn, and how many of its steps. */
  trail?: Lineage;
  at: number;
  /** The route that decides which floors or which branch are in view. Unlike `trail`, it ignores the pointer. */
  anchor?: Lineage;
  anchorAt?: number;
  /** A second route, for comparison. */
  ghost?: Trail;
  /** A state to point out, reached or not. */
  mark?: Spot;
  /** While stepping through the queue: where it ends in the log, and the neighbour that is being judged. */
  tail?: number;
  judged?: Spot;
  /** The wheels roll from this state; `rolled` runs from 0 to 1. */
  previous?: Spot;
  rolled?: number;
  /** The floor that is opened: its keys, `none`, or `all` for every floor folded into one. */
  floor?: string;
  camera: Camera;
  cursor?: Cell;
}
