// What can be asked of a lock's search.
import { LockQuestions } from "../../../pkg/bfs_frontier.js";
import type { Graph, Laps, LockSetting, Raster } from "../../engine/facts.js";
import { SearchRecord } from "../../engine/record.js";
import type { Job } from "../../engine/scheduler.js";
import { answerOf } from "../../engine/task.js";
import { type Reference, type Scene, spotInView, type View } from "../../state/scene.js";
import type { States } from "../../types.js";
import { CodeMap } from "./map.js";

export type LockSpot = States["lock"];
export type LockScene = Scene<LockSpot, LockSpot>;
export type LockView = View<LockRecord>;

export type Setting = Omit<LockSetting, "deadEnds"> & { deadEnds: Iterable<number> };

export const codeInView = (record: LockRecord, scene: LockScene): string =>
  spotInView(scene)?.code ?? record.setting.start;

export class LockRecord extends SearchRecord<"lock", LockSpot> {
  readonly questions = this.own(new LockQuestions(this.run));
  readonly setting = this.questions.setting();
  readonly wheels = this.setting.target.length;
  readonly map = new CodeMap(this.setting.start);
  #graphEnd?: number;

  code(number: number): string {
    return String(number).padStart(this.wheels, "0");
  }

  /** How this search differs from the right one at each code of a raster. */
  differences({ right, horizon }: Reference<LockRecord>, raster: Raster, depth: number): Uint8Array {
    return this.questions.differences(right.questions, raster, horizon, depth);
  }

  /** The state that the graph's routes lead to, once the search has ended: the target, or else the nearest to it. */
  get graphEnd(): number | undefined {
    this.#graphEnd ??= this.done ? this.questions.graphEnd() : undefined;
    return this.#graphEnd;
  }

  /** The columns from one depth to before another, each with at most `most` codes of the routes. */
  graph(from: number, to: number, most: number): Graph {
    const end = this.graphEnd;
    return end === undefined ? { columns: [], isPartial: false } : this.questions.graph(end, from, to, most);
  }

  race(): Job<Laps> {
    return answerOf(() => this.questions.race());
  }
}
