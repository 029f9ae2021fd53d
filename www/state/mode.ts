// What the reader is doing. Each mode has its own data, and leaving the mode drops it.
import type { Cell } from "../draw/grid.js";
import type { Obstacle, QueuePosition } from "../engine/facts.js";

export interface Trying {
  kind: "trying";
  moves: string[];
  /** Which start the moves set out from, if there are several and the reader has chosen. */
  start?: number;
  /** What stopped the last move that was tried. */
  blocked?: Obstacle;
  /** Whether the shortest route is shown beside the reader's. */
  comparing: boolean;
  cursor?: Cell;
  /** What the arrow keys move, from 1, where there are several and the reader has chosen. */
  piece?: number;
}

export type Mode =
  | { kind: "watching" }
  | { kind: "stepping"; position: QueuePosition }
  | Trying
  | { kind: "drawing"; tool: string; cursor?: Cell };

export const NOTHING_TRIED: Trying = { kind: "trying", moves: [], comparing: false };

/** The tool that draws walls, or a lock's dead ends. */
export const WALL_TOOL = "#";

export const triedIn = (mode: Mode): Trying => (mode.kind === "trying" ? mode : NOTHING_TRIED);

export const cursorIn = (mode: Mode): Cell | undefined => ("cursor" in mode ? mode.cursor : undefined);
