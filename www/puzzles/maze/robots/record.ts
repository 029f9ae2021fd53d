// What can be asked of a search with robots. A floor of its picture holds every turn that has the same keys.
import { robotStatuses, robotsParts } from "../../../../pkg/bfs_frontier.js";
import { type Cell, isSameCell } from "../../../draw/grid.js";
import type { Floor, RobotStatus, RobotsParts, Stride } from "../../../engine/facts.js";
import type { View } from "../../../state/scene.js";
import type { States } from "../../../types.js";
import { MazeRecord, type MazeSpot } from "../record.js";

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
  readonly #statuses = new Map<string, RobotStatus[]>();

  protected override toName(typed: string): string {
    return typed.replace(/[()[\]{}'"]/g, "");
  }

  /** Many states have a robot on one cell of a floor, and this is the first. */
  override nameAt({ row, col }: Cell, keys: string): string | undefined {
    const floor = this.questions.floorWith(keys);
    const index = floor && this.questions.firstStateAt(row * this.shape.cols + col, floor.id);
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
    return this.spotAt(this.questions.firstStateOn(floor.id) ?? 0);
  }

  /** One for each robot. It floods the maze, so the answers are kept. */
  statusesOn(keys: string): RobotStatus[] {
    const statuses = this.#statuses.get(keys) ?? robotStatuses(this.run, keys);
    if (this.#statuses.size >= CACHED_FLOORS) this.#statuses.clear();
    this.#statuses.set(keys, statuses);
    return statuses;
  }

  turnParts(index: number): RobotsParts {
    return robotsParts(this.run, index);
  }
}
