// What can be asked of a lock's search.
import type { Raster } from "../../engine/facts.js";
import { answerOf, SearchRecord } from "../../engine/record.js";
import type { Job } from "../../engine/scheduler.js";
import { type Scene, spotInView } from "../../state/scene.js";
import type { States } from "../../types.js";

export type LockSpot = States["lock"];
export type LockScene = Scene<LockSpot, LockSpot>;

export interface Setting {
  start: string;
  target: string;
  /** As numbers. */
  deadEnds: Iterable<number>;
}

/** What one run of the race costs. */
export interface Lap {
  milliseconds: number;
  allocations: number;
  bytes: number;
}

export const codeInView = (record: LockRecord, scene: LockScene): string =>
  spotInView(scene)?.code ?? record.setting.start;

export class LockRecord extends SearchRecord<"lock", LockSpot> {
  readonly setting: Setting & { deadEnds: Uint32Array } = this.run.lockSetting();
  readonly wheels = this.setting.target.length;

  code(number: number): string {
    return String(number).padStart(this.wheels, "0");
  }

  /** The codes of a range of states, as numbers. */
  codes(from: number, to: number): Uint32Array {
    return this.run.lockCodes(from, to);
  }

  /** How a code looks while a layer is in view, or none. */
  shade(code: number, depth?: number): "blocked" | "unseen" | "frontier" | "seen" {
    return this.run.lockShade(code, depth).kind;
  }

  /** Without a depth it shows the dead ends alone. */
  image(raster: Raster, depth?: number): ImageData {
    return this.run.lockImage(raster, depth);
  }

  /** Why a search has run out without a route. */
  get impasse(): "deadStart" | "deadTarget" | "startWalledIn" | "targetWalledIn" {
    return this.run.lockImpasse();
  }

  /** Searches twice more: with strings in a hash set, and with integers in a flat array. */
  race(): Job<{ strings: Lap; integers: Lap }> {
    return answerOf(() => this.run.lockRace());
  }

  parts(index: number): { packed: number; code: string } {
    return this.run.parts(index);
  }
}
