// A search as figures see it: a record of states by depth, with the questions that can be asked of any puzzle.
// Each puzzle adds its own questions in a subclass. Views draw these, and never touch the bindings.
import type { Puzzle, States } from "../types.js";
import type {
  Divergence,
  Goal,
  Located,
  MarkingCost,
  Moment,
  QueuePosition,
  RouteJudge,
  Stride,
  TestingCost,
  TraceReport,
  Trail,
  TrailLists,
  Way,
} from "./facts.js";
import { type Job, STEP_MILLISECONDS } from "./scheduler.js";
import { Search, toStates } from "./search.js";
import { answerOf } from "./task.js";

const CACHED_TRAILS = 16;
/** Kept trails have about this many steps in all, besides the newest and the route. */
const CACHED_STEPS = 100_000;

/** In a larger layer the eye cannot follow single states. */
const MOST_STRIDES = 200;

export class SearchRecord<P extends Puzzle = Puzzle, Spot = unknown> extends Search<P> {
  /** Only the replay of someone else's search has one. */
  report?: TraceReport;
  readonly #trails = new Map<number, Trail<Spot>>();

  get done(): boolean {
    return this.status !== "running";
  }

  /** Only a caller's rules can lack a goal, or a start. */
  get hasGoal(): boolean {
    return true;
  }

  get hasStart(): boolean {
    return true;
  }

  /** Whether it has found a route, or that there is none. */
  get hasAnswer(): boolean {
    return this.firstGoal !== null || this.ranOut;
  }

  /** The depth of the last layer so far, or 0. */
  get last(): number {
    return Math.max(0, this.layerCount - 1);
  }

  /** Up to this depth, a state that it lacks is one that it does not reach. */
  get horizon(): number {
    return this.ranOut ? 2 ** 31 : this.last;
  }

  /** `reservedBytes` of the limit on memory are left to the page. */
  *search(reservedBytes = 0): Job {
    while (!this.done) {
      this.advance(STEP_MILLISECONDS);
      this.run.catchUp(reservedBytes);
      yield;
    }
    // A route can have a million steps. Fetched here one by one, they do not add to the first paint.
    this.route();
    yield;
    void this.result;
    yield;
  }

  get widestLayer(): number {
    return this.run.widestLayer();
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
    return this.moves[this.run.moveTo(index) ?? -1] ?? null;
  }

  /** A state as the `select` attribute has it. */
  nameOf(index: number): string {
    return this.run.nameOf(index);
  }

  spotAt(index: number): Spot {
    return this.run.spotAt(index) as Spot;
  }

  /** The move to each state of a small layer. A large one gives none. */
  strides(depth: number): Stride<Spot>[] {
    const size = this.size(depth);
    return Array.from({ length: depth > 0 && size <= MOST_STRIDES ? size : 0 }, (_, rank) => {
      const index = this.start(depth) + rank;
      return { from: this.spotAt(this.parent(index) ?? 0), to: this.spotAt(index) };
    });
  }

  /** Gives `null` if the name is not that of a state. */
  locate(name: string): Located<Spot> | null {
    return (this.run.locate(name) as Located<Spot>) ?? null;
  }

  /** From taking a state off the queue to enqueueing its last child. */
  moments(index: number): Moment<States[P]>[] {
    let tail = this.firstChild(index);
    const moments: Moment<States[P]>[] = [{ action: "take", neighbour: null, tail }];
    for (const neighbour of this.expands(index) ? this.judge(index) : []) {
      moments.push({ action: "judge", neighbour, tail });
      if (["new", "goal"].includes(neighbour.verdict)) moments.push({ action: "enqueue", neighbour, tail: ++tail });
    }
    return moments;
  }

  /** The number of moments of all states of a finished layer. */
  momentCount(depth: number): number {
    return this.run.momentCount(depth);
  }

  /** Where a layer's queue stands at its moment of this number, from 0. */
  queuePosition(depth: number, moment: number): QueuePosition | null {
    return this.run.queuePosition(depth, moment) ?? null;
  }

  trailTo(index: number): Trail<Spot> {
    const known = this.#trails.get(index);
    if (known) return known;
    const trail = { ...this.findTrail(index), indices: this.run.lineage(index) };
    const others = [...this.#trails].filter(([end]) => end !== this.firstGoal?.index);
    const steps = others.reduce((sum, [, { moves }]) => sum + moves.length, 0);
    if (others.length >= CACHED_TRAILS || steps > CACHED_STEPS) for (const [end] of others) this.#trails.delete(end);
    this.#trails.set(index, trail);
    return trail;
  }

  protected findTrail(index: number): Trail<Spot> {
    return this.#toTrail(this.run.trailTo(index));
  }

  /** Where the shortest route ends, or the longest so far. */
  goal(longest: boolean): Goal | null {
    return longest ? this.deepestGoal : this.firstGoal;
  }

  route(longest = false): Trail<Spot> | undefined {
    const goal = this.goal(longest);
    return goal ? this.trailTo(goal.index) : undefined;
  }

  /** Plays moves from a start, up to the first that is blocked or is no move. Only a caller's rules have several. */
  walk(moves: string[], start = 0): Trail<Spot> {
    return this.#toTrail(this.run.walk(this.numberMoves(moves, start)));
  }

  /** Goes from the start through states by name, up to the first that no legal move leads to. */
  walkThrough(states: string[]): Trail<Spot> {
    return this.#toTrail(this.run.walkThrough(states.join(" ")));
  }

  /** There are none from a goal. */
  waysAfter(moves: string[], start = 0): Way<Spot>[] {
    return this.run.waysAfter(this.numberMoves(moves, start)) as Way<Spot>[];
  }

  nameAfter(moves: string[], start = 0): string {
    return this.run.nameAfter(this.numberMoves(moves, start));
  }

  /** Finds all shortest routes, and gives a judge of legal moves against them. */
  *routeJudge(): Job<RouteJudge> {
    yield* answerOf(() => this.run.findRoutes());
    return (moves, start) => this.run.firstStray(start, this.numberMoves(moves, start));
  }

  findDivergence(wrong: SearchRecord): Job<Divergence | null> {
    return answerOf(() => this.run.findDivergence(wrong.run));
  }

  costOfMarkingLate(): Job<MarkingCost> {
    return answerOf(() => this.run.costOfMarkingLate());
  }

  /** A search without a goal has no such cost. */
  costOfTestingLate(): Job<TestingCost | null> {
    return answerOf(() => this.run.costOfTestingLate());
  }

  #toTrail(lists: TrailLists): Trail<Spot> {
    return { ...lists, moves: this.nameMoves(lists.moves), spots: toStates<Spot>(lists.spots) };
  }

  /** Up to the first name that is no move. */
  protected numberMoves(names: string[], _start: number): number[] {
    const numbers = names.map((name) => this.moves.indexOf(name));
    return numbers.includes(-1) ? numbers.slice(0, numbers.indexOf(-1)) : numbers;
  }
}
