// A search as a figure needs it: run in slices, with what its view derives from the log, and put into words.
import type { Lineage } from "../draw/scene.js";
import type { Core, Neighbour, Obstacle, Trail } from "../engine/core.js";
import type { Spot } from "../engine/puzzles.js";
import type { Job } from "../engine/scheduler.js";
import type { Translate } from "../i18n/translate.js";
import type { Puzzle } from "../types.js";

/** In a map of depths: deeper than any layer. */
export const UNSEEN = 0x7fffffff;

/** A state by name. Its index is −1 if the search has not reached it. */
export interface Place {
  spot: Spot;
  index: number;
}

export type Verdict = Obstacle | "seen" | "new" | "goal";

export interface Judged extends Neighbour {
  verdict: Verdict;
  name?: string;
}

export abstract class Model {
  readonly core: Core;
  readonly puzzle: Puzzle;
  /** The layers that are searched and surveyed, and so can be drawn. */
  layers = 0;
  done = false;
  readonly #trails = new Map<number, Lineage>();

  constructor(core: Core) {
    this.core = core;
    this.puzzle = core.request.puzzle;
  }

  /** The input in a plain form that reads back the same. */
  abstract get text(): string;
  /** How the input was read. */
  abstract summary(t: Translate): string;
  /** A state as the `select` attribute has it. */
  abstract name(spot: Spot, moves: () => number[]): string;
  /** Gives nothing if the name is not that of a state. */
  abstract locate(name: string): Place | undefined;
  abstract describeRoute(t: Translate, route: Trail): string;
  abstract explainNoRoute(t: Translate): string;
  /** A state's packed integer, taken apart. */
  abstract explainPacking(t: Translate, index: number): string;
  /** Takes note of states of a new layer. The view of them is valid only until the next call into wasm. */
  protected abstract survey(states: Uint32Array, first: number, depth: number): void;
  protected afterSurvey(_depth: number): void {}

  get last(): number {
    return Math.max(0, this.layers - 1);
  }

  get visited(): number {
    return this.core.start(this.layers);
  }

  *search(): Job {
    const { core } = this;
    for (let more = true, effort = 0; more; yield) {
      more = core.advance(2);
      for (const count = core.layerCount; this.layers < count; this.layers++) {
        for (let first = core.start(this.layers), end = core.start(this.layers + 1); first < end; ) {
          const states = core.piece(first, end);
          const { length } = states;
          this.survey(states, first, this.layers);
          first += length;
          effort += length + 100;
          if (effort > 50_000) effort = (yield) ?? 0;
        }
        this.afterSurvey(this.layers);
      }
    }
    this.done = true;
  }

  trailTo(index: number): Lineage {
    let trail = this.#trails.get(index);
    if (!trail) {
      const indices = [index];
      for (let at = index; at > 0; indices.push(at)) at = this.core.parent(at);
      trail = { ...this.core.walk(this.core.movesTo(index)), indices: indices.reverse() };
      if (this.#trails.size > 16) this.#trails.clear();
      this.#trails.set(index, trail);
    }
    return trail;
  }

  route(longest = false): Lineage | undefined {
    const goal = longest ? this.core.deepestGoal : this.core.firstGoal;
    return goal && goal.depth < this.layers ? this.trailTo(goal.index) : undefined;
  }

  nameOf(index: number): string {
    return this.name(this.core.spot(index), () => this.core.movesTo(index));
  }

  /** A goal is never expanded, nor is the last layer of a search that stopped early. */
  expands(index: number): boolean {
    const { core } = this;
    const ranOut = core.status === "unreachable" || (core.status === "found" && core.options.until === "end");
    return !core.isGoal(index) && (index < core.start(this.last) || ranOut);
  }

  /** What the search makes of each move from a state, at the moment when it takes that state off the queue. */
  judge(index: number): Judged[] {
    const { core } = this;
    const children = [core.firstChild(index), core.firstChild(index + 1)] as const;
    const expanded = this.expands(index);
    return core.neighbours(index).map((neighbour) => {
      const { obstacle, packed, spot, move } = neighbour;
      const child = core.find(packed, ...children);
      const name = spot && this.name(spot, () => [...core.movesTo(index), move]);
      const unseen = child >= 0 || (!obstacle && !expanded && this.locate(name as string)?.index === -1);
      return {
        ...neighbour,
        name,
        verdict: obstacle ?? (child >= 0 && core.isGoal(child) ? "goal" : unseen ? "new" : "seen"),
      };
    });
  }

  answer(t: Translate): string {
    const route = this.route();
    const limit = this.core.status === "limit" && this.done ? t("limit", this.visited) : "";
    if (route) return `${this.describeRoute(t, route)} ${limit}`.trim();
    return this.done ? limit || `${t("noRoute")} ${this.explainNoRoute(t)}` : t("searching", this.visited);
  }

  /** What this program would print. */
  verdict(t: Translate): string {
    const { steps, longest, status } = this.core.result;
    if (status === "limit") return t("limit", this.visited);
    if (steps === null) return "…";
    return steps < 0 ? t("minusOne") : t("steps", steps) + (longest === null ? "" : `, ${t("longest")} ${longest}`);
  }

  /** Where a layer's states are, such as "on 3 floors". */
  protected whereabouts(_t: Translate, _depth: number): string {
    return "";
  }

  narrate(t: Translate, depth: number): string {
    if (depth >= this.layers) return this.done ? t("noLayer", depth) : "";
    const { core } = this;
    const goals = core.goals(depth);
    const layer = t("layer", depth, core.size(depth), this.whereabouts(t, depth), core.start(depth + 1));
    return goals ? `${layer} ${t("atGoal", goals)}` : layer;
  }
}
