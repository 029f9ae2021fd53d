import type { Cell } from "../../draw/grid.js";
import type { Core, Trail } from "../../engine/core.js";
import { padCode, type Spot } from "../../engine/puzzles.js";
import type { Translate } from "../../i18n/translate.js";
import { Model, type Place, UNSEEN } from "../model.js";

export const DEAD = -1;

export class LockModel extends Model {
  readonly wheels = this.core.text.length;
  readonly target = Number(this.core.text);
  /** The map has the first wheels down its side and the last along its top. */
  readonly cols = 10 ** Math.ceil(this.wheels / 2);
  readonly rows = 10 ** this.wheels / this.cols;
  readonly start: number;
  readonly deadEnds: number[];
  /** The depth of each code, `UNSEEN` or `DEAD`. */
  readonly depths = new Int32Array(10 ** this.wheels).fill(UNSEEN);

  constructor(core: Core) {
    super(core);
    [this.start, ...this.deadEnds] = core.layout();
    for (const code of this.deadEnds) this.depths[code] = DEAD;
  }

  code(value: number): string {
    return padCode(value, this.wheels);
  }

  cellOf(value: number): Cell {
    return { row: Math.floor(value / this.cols), col: value % this.cols };
  }

  get text(): string {
    return this.write({});
  }

  /** The text of this lock with something changed. */
  write({ start = this.start, target = this.target, deadEnds = this.deadEnds }): string {
    const lines = `deadends = [${deadEnds.map((code) => `"${this.code(code)}"`).join(", ")}]\ntarget = "${this.code(target)}"`;
    return start ? `${lines}\nstart = "${this.code(start)}"` : lines;
  }

  protected survey(states: Uint32Array, _first: number, depth: number): void {
    for (const code of states) this.depths[code] = depth;
  }

  summary(t: Translate): string {
    return t("lockSummary", this.code(this.start), this.code(this.target), this.deadEnds.length);
  }

  name({ value }: Pick<Spot, "value">): string {
    return this.code(value);
  }

  locate(name: string): Place | undefined {
    if (!/^\d+$/.test(name) || name.length !== this.wheels) return;
    const value = Number(name);
    const depth = this.depths[value];
    const reached = depth >= 0 && depth < this.layers;
    return {
      spot: { row: 0, col: 0, value },
      index: reached ? this.core.find(value, this.core.start(depth), this.core.start(depth + 1)) : -1,
    };
  }

  describeRoute(t: Translate, { moves }: Trail): string {
    const names = this.core.nameMoves(moves);
    return `${t("turns", moves.length)}${moves.length ? ": " : ""}${names.slice(0, 12).join(" ")}${names[12] ? " …" : ""}`;
  }

  explainNoRoute(t: Translate): string {
    const { deadEnds, visited } = this;
    if (!visited) return t("deadStart");
    if (deadEnds.includes(this.target)) return t("deadTarget");
    return visited * 2 < this.depths.length - deadEnds.length ? t("startWalledIn", visited) : t("targetWalledIn");
  }

  explainPacking(t: Translate, index: number): string {
    const value = this.core.packed(index);
    const terms = [...this.code(value)].map((digit, wheel) => `${digit} × ${10 ** (this.wheels - 1 - wheel)}`);
    return t("lockPacking", String(value), terms.join(" + "), String(value % 10), String((value + 9) % 10));
  }
}
