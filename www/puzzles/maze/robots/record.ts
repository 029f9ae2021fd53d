// What can be asked of a search with robots. A floor of its picture holds every turn that has the same keys.
import { generateRobots } from "../../../../pkg/bfs_frontier.js";
import { type Cell, isSameCell } from "../../../draw/grid.js";
import { refusing } from "../../../engine/error.js";
import type { Stride } from "../../../engine/facts.js";
import type { View } from "../../../state/scene.js";
import type { States } from "../../../types.js";
import { type Floor, MazeRecord, type MazeSpot, type Order } from "../record.js";

/** What a robot can do with the keys that are held. `from` is the one other robot that can fetch `key`, if there is one. */
export type Duty = { kind: "ready" | "done" } | { kind: "waits"; key: string; from: number | null };

interface Parts {
  packed: number;
  turn: number;
  turnSize: number;
  cell: number;
}

const CACHED_FLOORS = 500;

/** The robot, from 1, that stands elsewhere in a state than in the one before. */
const moverBetween = (from: MazeSpot, { robots = [] }: Partial<States["robots"]>): number =>
  1 +
  Math.max(
    0,
    robots.findIndex((cell, at) => !isSameCell(cell, from.robots?.[at] ?? cell)),
  );

export const movedCell = (from: MazeSpot, to: States["robots"]): Cell => to.robots[moverBetween(from, to) - 1];

export const hasRobots = (view: View<MazeRecord>): view is View<RobotsRecord> => view.record instanceof RobotsRecord;

export class RobotsRecord extends MazeRecord {
  readonly #duties = new Map<string, Duty[]>();

  override generate({ rows, cols, keys, robots, seed }: Order): string[] {
    return refusing(() => generateRobots(rows, cols, keys, robots, seed));
  }

  /** Many states have a robot on one cell of a floor, and this is the first. */
  override nameAt({ row, col }: Cell, keys: string): string | undefined {
    const floor = this.floorWith(keys);
    const index = floor && this.run.mazeFirstStateAt(row * this.shape.cols + col, floor.id);
    return index === undefined ? undefined : this.nameOf(index);
  }

  /** A state after a pick-up does not tell by itself who has moved. */
  override strides(depth: number): Stride<MazeSpot>[] {
    return super.strides(depth).map(({ from, to }) => {
      const mover = moverBetween(from, to);
      return { from, to: { ...to, ...to.robots?.[mover - 1], mover } };
    });
  }

  /** The state in which a floor is first reached. */
  firstSpotOn(floor: Floor): MazeSpot {
    return this.spotAt(this.run.mazeFirstStateOn(floor.id) ?? 0);
  }

  /** One for each robot. It floods the maze, so the answers are kept. */
  dutiesOn(keys: string): Duty[] {
    const duties: Duty[] = this.#duties.get(keys) ?? this.run.robotsDuties(keys);
    if (this.#duties.size >= CACHED_FLOORS) this.#duties.clear();
    this.#duties.set(keys, duties);
    return duties;
  }

  turnParts(index: number): Parts {
    return this.run.parts(index);
  }
}
