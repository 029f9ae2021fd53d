import { range } from "../../draw/grid.js";
import type { Trail } from "../../engine/core.js";
import type { Spot } from "../../engine/puzzles.js";
import type { Translate } from "../../i18n/translate.js";
import { Model, type Place } from "../model.js";

/** Plain words stand alone; anything else needs quotes to read back the same. */
export const passcodeText = (passcode: string): string =>
  /^\w+$/.test(passcode) ? passcode : JSON.stringify({ passcode });

export class VaultModel extends Model {
  /** The log index of every path that reaches the vault, shortest first. */
  readonly arrivals: number[] = [];
  /** The layer in which each room is first entered. */
  readonly entered: number[] = [];
  widest = 0;
  #lineages?: number[][][];

  get text(): string {
    return passcodeText(this.core.text);
  }

  protected survey(states: Uint32Array, _first: number, depth: number): void {
    for (const state of states) this.entered[state & 15] ??= depth;
  }

  protected override afterSurvey(depth: number): void {
    const { core } = this;
    this.widest = Math.max(this.widest, core.size(depth));
    for (let index = core.start(depth), left = core.goals(depth); left; index++) {
      if (!core.isGoal(index)) continue;
      this.arrivals.push(index);
      left--;
    }
  }

  /** How far a path stands from the middle of its layer. */
  offset(index: number, depth: number): number {
    return index + 0.5 - (this.core.start(depth) + this.core.start(depth + 1)) / 2;
  }

  /** Some lineages, each up to where it meets another, as depths and offsets. They show how a large tree forks. */
  get sampleLineages(): number[][][] {
    if (!this.done) return [];
    const drawn = new Set<number>();
    const stride = Math.ceil(this.layers / 160);
    this.#lineages ??= range(Math.min(120, this.visited)).map((sample) => {
      const points: number[][] = [];
      let index = Math.floor(((sample * 0.618034) % 1) * this.visited);
      for (let depth = this.core.depthOf(index), met = false; depth >= 0 && !met; depth--) {
        met = drawn.has(index);
        if (met || !points.length || depth % stride === 0) points.push([depth, this.offset(index, depth)]);
        drawn.add(index);
        index = this.core.parent(index);
      }
      return points;
    });
    return this.#lineages;
  }

  /** How many paths of a layer end in each room. */
  counts(depth: number): number[] {
    const counts = Array(16).fill(0);
    if (depth < this.layers) {
      this.core.scan(this.core.start(depth), this.core.start(depth + 1), (states) => {
        for (const state of states) counts[state & 15]++;
      });
    }
    return counts;
  }

  summary(t: Translate): string {
    return t("passcode", this.core.text);
  }

  name(_: Spot, moves: () => number[]): string {
    return this.core.nameMoves(moves()).join("") || "start";
  }

  locate(name: string): Place | undefined {
    const { core } = this;
    const moves = [...name.replace(/^start$|\s/g, "").toUpperCase()].map((letter) => core.moveNames.indexOf(letter));
    if (moves.includes(-1) || !this.layers) return;
    let index = 0;
    for (const move of moves) {
      if (index < 0) break;
      index = core.find(core.neighbours(index)[move].packed, core.firstChild(index), core.firstChild(index + 1));
    }
    return { spot: core.walk(moves).spots.at(-1) as Spot, index: index < this.visited ? index : -1 };
  }

  describeRoute(t: Translate, { moves }: Trail): string {
    const { longest } = this.core.result;
    const shortest = t("shortestIs", t("steps", moves.length), this.core.nameMoves(moves).join(""));
    return longest === null ? shortest : `${shortest} ${t("longestIs", t("steps", longest))}`;
  }

  explainNoRoute(t: Translate): string {
    return this.layers > 1 ? t("allShut", this.last) : t("firstShut");
  }

  explainPacking(t: Translate, index: number): string {
    const packed = this.core.packed(index);
    return t("vaultPacking", ...[packed, packed >>> 6, (packed >> 4) & 3, packed & 15].map(String));
  }

  protected override whereabouts(t: Translate, depth: number): string {
    return t("inRooms", this.counts(depth).filter(Boolean).length);
  }
}
