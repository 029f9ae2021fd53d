// What can be asked of a maze's search.
import { generateExit, generateMaze } from "../../../pkg/bfs_frontier.js";
import type { Cell } from "../../draw/grid.js";
import { refusing } from "../../engine/error.js";
import type { Leg, Raster, Stride, Trail } from "../../engine/facts.js";
import { SearchRecord } from "../../engine/record.js";
import type { Job } from "../../engine/scheduler.js";
import { answerOf } from "../../engine/task.js";
import type { Reference, Scene } from "../../state/scene.js";
import type { Solution, States } from "../../types.js";

export type MazePuzzle = "maze" | "exit" | "robots";

/** With robots its cell is that of the one that has moved last, the `mover`. */
export type MazeSpot = States["maze"] & Partial<States["robots"] & { mover: number }>;
export type MazeScene = Scene<MazeSpot, States[MazePuzzle]>;

export interface Floor {
  /** Floors are numbered in the order reached. */
  id: number;
  keys: string;
  /** The first layer with a state on it. */
  first: number;
  /** Its place among the floors with as many keys. */
  rank: number;
}

/** The floors with one number of keys, while a layer is in view. */
export interface Group {
  size: number;
  /** How many have been reached. They are the first in rank. */
  reached: number;
  /** The ranks of those that the layer has states on, in stretches. */
  live: { start: number; end: number }[];
}

/** The first pick-up that leads from one floor to another. */
export interface Stair<FloorName = string> extends Cell {
  /** The keys of the two floors. */
  from: FloorName;
  to: FloorName;
  depth: number;
}

export interface SeenCell extends Cell {
  depth: number;
  /** The direction of the move to it, and whether that leads from another floor. */
  cameBy: "U" | "D" | "L" | "R" | null;
  isPickUp: boolean;
}

const MOST_READ_FOR_STAIRS = 500_000;

interface Parts {
  packed: number;
  floor: number;
  floorSize: number;
  cell: number;
  keys: string;
}

/** The maze that the generator is asked for. */
export interface Order {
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
  readonly rows = this.readInput();
  readonly shape = { rows: this.rows.length, cols: this.rows[0].length };
  readonly keys = [...this.run.mazeKeys()];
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
  generate({ rows, cols, keys, seed }: Order): string[] {
    return refusing(() => (this.puzzle === "exit" ? generateExit : generateMaze)(rows, cols, keys, seed));
  }

  /** The other part of an Advent of Code maze. */
  *solveOtherPart(maxStates: number): Job<Solution | undefined> {
    const task = this.run.solveOtherPart(maxStates);
    return task && (yield* answerOf<Solution>(() => task));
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
    return [...this.run.mazeKeysOutOfReach()];
  }

  get floorCount(): number {
    return this.floorsReachedBy(this.last);
  }

  floorsReachedBy(depth: number): number {
    return this.run.mazeFloorsReachedBy(depth);
  }

  floor(id: number): Floor {
    return this.run.mazeFloor(id);
  }

  /** For a maze with few floors. */
  allFloors(): Floor[] {
    return Array.from({ length: this.floorCount }, (_, id) => this.floor(id));
  }

  floorWith(keys: string): Floor | undefined {
    return this.run.mazeFloorWith(keys) ?? undefined;
  }

  floorInGroup(keyCount: number, rank: number): Floor | undefined {
    return this.run.mazeFloorInGroup(keyCount, rank) ?? undefined;
  }

  /** The floor on which a cell is first reached, or else the ground floor. */
  firstFloorAt({ row, col }: Cell): Floor | undefined {
    return this.run.mazeFirstFloorAt(row, col) ?? undefined;
  }

  /** The floors of a trail's first steps, in order. */
  floorsAlong(trail: Trail<MazeSpot>, steps: number): Floor[] {
    return trail.legs.filter((leg) => leg.from <= steps).flatMap((leg) => this.floorWith(keysOn(trail, leg)) ?? []);
  }

  /** The keys that a trail picks up, in order. */
  keysAlong(trail: Trail<MazeSpot>): string[] {
    return trail.legs.slice(1).map((leg) => this.squareAt(trail.spots[leg.from]));
  }

  liveFloorCount(depth: number): number {
    return this.run.mazeLiveFloorCount(depth);
  }

  /** Up to three floors with most of a layer's states, in the order reached. */
  busiestFloors(depth: number, count: number): Floor[] {
    return this.run.mazeBusiestFloors(depth, count);
  }

  /** One for each number of keys, from none to all. */
  groups(depth: number): Group[] {
    return this.run.mazeGroups(depth);
  }

  /** It reads the whole log, so a large search gives none. */
  get stairs(): Stair[] {
    const { layerCount } = this;
    if (this.#stairs?.layerCount !== layerCount) {
      const byId: Stair<number>[] = this.visited > MOST_READ_FOR_STAIRS ? [] : this.run.mazeStairs();
      const stairs = byId.map((stair) => ({
        ...stair,
        from: this.floor(stair.from).keys,
        to: this.floor(stair.to).keys,
      }));
      this.#stairs = { layerCount, stairs };
    }
    return this.#stairs.stairs;
  }

  /** The squares under a layer's states, counted row by row: those on one floor, or on any. */
  frontier(depth: number, floor?: Floor): Uint32Array {
    return this.run.mazeFrontier(depth, floor?.id);
  }

  /** The same under a range of states. */
  squaresUnder(from: number, to: number, floor?: Floor): Uint32Array {
    return this.run.mazeSquaresUnder(from, to, floor?.id);
  }

  /** Lets one pass over the log serve the images of several floors. */
  prepareImages(floors: Floor[], depth: number): void {
    const ids = Uint32Array.from(floors, (floor) => floor.id);
    this.run.mazePrepareFloors(ids, depth);
  }

  floorImage(raster: Raster, floor: Floor, depth: number): ImageData {
    return this.run.mazeFloorImage(raster, floor.id, depth);
  }

  /** All floors folded into one. Without a depth it is the bare maze. */
  foldedImage(raster: Raster, depth: number | undefined, withFrontier: boolean): ImageData {
    return this.run.mazeFoldedImage(raster, depth, withFrontier);
  }

  /** The seen cells of a raster: on one floor, or where each is first reached. */
  seenCells(raster: Raster, floor: Floor | undefined, depth: number): SeenCell[] {
    return this.run.mazeSeenCells(raster, floor?.id, depth);
  }

  /** How this search differs from the right one at each cell of a raster: on the floor with these keys, or on any. */
  differences(
    { right, horizon }: Reference<MazeRecord>,
    raster: Raster,
    keys: string | undefined,
    depth: number,
  ): Uint8Array {
    return this.run.mazeDifferences(right.run, raster, keys, horizon, depth);
  }

  parts(index: number): Parts {
    return this.run.parts(index);
  }
}
