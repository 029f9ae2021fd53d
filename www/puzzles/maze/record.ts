// What can be asked of a maze's search.

import { generateMaze, MazeQuestions, mazeParts, otherPart } from "../../../pkg/bfs_frontier.js";
import type { Cell } from "../../draw/grid.js";
import type { Floor, Leg, Located, MazeParts, Raster, Stair as StairById, Stride, Trail } from "../../engine/facts.js";
import { SearchRecord } from "../../engine/record.js";
import type { Job } from "../../engine/scheduler.js";
import type { Answer } from "../../engine/search.js";
import { Search } from "../../engine/search.js";
import { refusing } from "../../engine/wasm.js";
import type { Reference, Scene } from "../../state/scene.js";
import type { States } from "../../types.js";

export type MazePuzzle = "maze" | "exit" | "robots";

/** With robots its cell is that of the one that has moved last, the `mover`. */
export type MazeSpot = States["maze"] & Partial<States["robots"] & { mover: number }>;
export type MazeScene = Scene<MazeSpot, States[MazePuzzle]>;

/** A stair between the floors with these keys. */
export type Stair = Omit<StairById, "from" | "to"> & { from: string; to: string };

const MOST_READ_FOR_STAIRS = 500_000;
/** What may stand around the keys in a state that is typed. */
const KEY_WORDS = /(frozen)?set(?=\()|holding|(no )?keys|[а-я]+/g;

/** The maze that the generator is asked for. */
export interface MazeSpec {
  rows: number;
  cols: number;
  keys: number;
  robots: number;
  seed: number;
}

/** The cell from which a step is taken. */
export const originOf = ({ from, to }: Stride<MazeSpot>): Cell => from.robots?.[(to.mover ?? 1) - 1] ?? from;

/** The keys held along a leg. */
export const keysOn = (trail: Trail<MazeSpot>, leg: Leg): string => trail.spots[leg.from].keys;

export const floorsOf = (trail: Trail<MazeSpot>): string[] => trail.legs.map((leg) => keysOn(trail, leg));

export class MazeRecord extends SearchRecord<MazePuzzle, MazeSpot> {
  readonly questions = this.own(new MazeQuestions(this.run));
  readonly rows = this.readInput();
  readonly shape = { rows: this.rows.length, cols: this.rows[0].length };
  readonly keys = [...this.questions.keys()];
  readonly openCells = this.rows.reduce((count, row) => count + row.replaceAll("#", "").length, 0);
  /** A maze with one walker has one. */
  readonly robotCount = this.moves.length / 4;
  readonly exitCount = this.rows.reduce((count, row) => count + row.split("^").length - 1, 0);
  readonly hasDoors = this.rows.some((row) => /[A-Z]/.test(row));
  #stairs?: { layerCount: number; stairs: Stair[] };

  /** Without keys there is one floor, and nothing speaks of floors. */
  get isFlat(): boolean {
    return this.keys.length === 0;
  }

  /** The rows of a maze of this kind that has a route. */
  generate({ rows, cols, keys, robots, seed }: MazeSpec): string[] {
    const starts = this.puzzle === "robots" ? robots : 1;
    return refusing(() => generateMaze(rows, cols, keys, starts, this.puzzle === "exit", seed));
  }

  /** The other part of an Advent of Code maze. */
  *solveOtherPart(maxStates: number): Job<Answer | undefined> {
    const run = otherPart(this.run);
    if (!run) return undefined;
    const other = new Search({ puzzle: this.puzzle === "maze" ? "robots" : "maze", until: "goal", run });
    try {
      return yield* other.solve({ maxStates, fallsBack: false });
    } finally {
      other.free();
    }
  }

  /** Also takes a state as a program prints it, or as the figure spells it: `(1, 3, {'a', 'b'})`. */
  override locate(name: string): Located<MazeSpot> | null {
    return super.locate(name) ?? super.locate(this.toName(name));
  }

  protected toName(typed: string): string {
    // Before the keys' letters, any words only label the numbers.
    const [, row, col, rest = ""] = /^[^\d-]*(\d+)[^\d.-]+(\d+)(\D*)$/.exec(typed) ?? [];
    return `${row},${col},${rest.replace(KEY_WORDS, "").replace(/[\s\p{P}]/gu, "")}`;
  }

  /** The name of the state on a cell of the floor with these keys. */
  nameAt({ row, col }: Cell, keys: string): string | undefined {
    return keys ? `${row},${col},${keys}` : `${row},${col}`;
  }

  squareAt({ row, col }: Cell): string {
    return this.rows[row][col];
  }

  cellOf(square: number): Cell {
    return { row: Math.floor(square / this.shape.cols), col: square % this.shape.cols };
  }

  get keysOutOfReach(): string[] {
    return [...this.questions.keysOutOfReach()];
  }

  get floorCount(): number {
    return this.questions.floorsReachedBy(this.last);
  }

  /** For an id below `floorCount`. */
  floor(id: number): Floor {
    return this.questions.floor(id) as Floor;
  }

  /** For a maze with few floors. */
  allFloors(): Floor[] {
    return Array.from({ length: this.floorCount }, (_, id) => this.floor(id));
  }

  /** The floors of a trail's first steps, in order. */
  floorsAlong(trail: Trail<MazeSpot>, steps: number): Floor[] {
    return trail.legs
      .filter((leg) => leg.from <= steps)
      .flatMap((leg) => this.questions.floorWith(keysOn(trail, leg)) ?? []);
  }

  /** The keys that a trail picks up, in order. */
  keysAlong(trail: Trail<MazeSpot>): string[] {
    return trail.legs.slice(1).map((leg) => this.squareAt(trail.spots[leg.from]));
  }

  /** It reads the whole log, so a large search gives none. */
  get stairs(): Stair[] {
    const { layerCount } = this;
    if (this.#stairs?.layerCount !== layerCount) {
      const byId = this.visited > MOST_READ_FOR_STAIRS ? [] : this.questions.stairs();
      const stairs = byId.map((stair) => ({
        ...stair,
        from: this.floor(stair.from).keys,
        to: this.floor(stair.to).keys,
      }));
      this.#stairs = { layerCount, stairs };
    }
    return this.#stairs.stairs;
  }

  /** How this search differs from the right one at each cell of a raster: on the floor with these keys, or on any. */
  differences(
    { right, horizon }: Reference<MazeRecord>,
    raster: Raster,
    keys: string | undefined,
    depth: number,
  ): Uint8Array {
    return this.questions.differences(right.questions, raster, keys, horizon, depth);
  }

  parts(index: number): MazeParts {
    return mazeParts(this.run, index);
  }
}
