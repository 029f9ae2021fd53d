// A search as figures see it: a record of states by depth, with the questions that can be asked of any puzzle.
// Each puzzle adds its own questions in a subclass. Views draw these, and never touch the bindings.
import type { Task } from "../../pkg/bfs_frontier.js";
import type { Puzzle, States } from "../types.js";
import type { Cost, Judged, Located, Moment, Parting, RouteVerdict, Trail, Way } from "./facts.js";
import { type Job, STEP_MILLISECONDS } from "./scheduler.js";
import { Search } from "./search.js";

const CACHED_TRAILS = 16;

/** Runs a long question in slices. */
export function* answerOf<T>(begin: () => Task): Job<T> {
  const task = begin();
  try {
    while (true) {
      const answer: T | undefined = task.advance(STEP_MILLISECONDS);
      if (answer !== undefined) return answer;
      yield;
    }
  } finally {
    task.free();
  }
}

export class SearchRecord<P extends Puzzle = Puzzle, Spot = unknown> extends Search<P> {
  /** The puzzle's moves, in the order in which they are tried. */
  readonly moves: string[] = this.run.moves();
  readonly #trails = new Map<number, Trail<Spot>>();

  get done(): boolean {
    return this.status !== "running";
  }

  /** The depth of the last layer so far, or 0. */
  get last(): number {
    return Math.max(0, this.layerCount - 1);
  }

  get visited(): number {
    return this.start(this.layerCount);
  }

  *search(): Job {
    while (!this.done) {
      this.advance(STEP_MILLISECONDS);
      this.run.catchUp();
      yield;
    }
  }

  /** A state's children reach from here to the first child of the next state. */
  firstChild(index: number): number {
    return this.run.firstChild(index);
  }

  isGoal(index: number): boolean {
    return this.run.isGoal(index);
  }

  /** A goal is never expanded, nor is the last layer of a search that stopped early. */
  expands(index: number): boolean {
    return this.run.expands(index);
  }

  moveTo(index: number): string | null {
    return this.run.moveTo(index);
  }

  /** A state as the `select` attribute has it. */
  nameOf(index: number): string {
    return this.run.nameOf(index);
  }

  /** Gives `null` if the name is not that of a state. */
  locate(name: string): Located<Spot> | null {
    return this.run.locate(name);
  }

  /** What the search makes of each move from a state. */
  judge(index: number): Judged<States[P]>[] {
    return this.run.judge(index);
  }

  moments(index: number): Moment<States[P]>[] {
    return this.run.moments(index);
  }

  trailTo(index: number): Trail<Spot> {
    const trail = this.#trails.get(index) ?? { ...this.run.trailTo(index), indices: this.run.lineage(index) };
    if (this.#trails.size > CACHED_TRAILS) this.#trails.clear();
    this.#trails.set(index, trail);
    return trail;
  }

  route(longest = false): Trail<Spot> | undefined {
    const goal = longest ? this.deepestGoal : this.firstGoal;
    return goal ? this.trailTo(goal.index) : undefined;
  }

  /** Plays moves from the start, up to the first that is blocked or is no move. */
  walk(moves: string[]): Trail<Spot> {
    return this.run.walk(moves);
  }

  /** Goes from the start through states by name, up to the first that no legal move leads to. */
  walkThrough(states: string[]): Trail<Spot> {
    return this.run.walkThrough(states);
  }

  /** There are none from a goal. */
  waysAfter(moves: string[]): Way<Spot>[] {
    return this.run.waysAfter(moves);
  }

  nameAfter(moves: string[]): string {
    return this.run.nameAfter(moves);
  }

  /** Finds all shortest routes, and gives a judge of legal moves against them. */
  *routeJudge(): Job<(moves: string[]) => RouteVerdict> {
    yield* answerOf(() => this.run.findRoutes());
    return (moves) => this.run.judgeRoute(moves);
  }

  findParting(wrong: SearchRecord): Job<Parting | null> {
    return answerOf(() => this.run.findParting(wrong.run));
  }

  costOfMarkingLate(): Job<Cost> {
    return answerOf(() => this.run.costOfMarkingLate());
  }

  /** For a search that has a goal. */
  costOfTestingLate(): Job<Cost> {
    return answerOf(() => this.run.costOfTestingLate());
  }
}
