// What a figure asks of a caller's rules, besides their search: boards, cells and the answer's line.

import type { Cell } from "../../draw/grid.js";
import { RulesRecord } from "../../engine/rules/record.js";
import { checkedCell, checkedRows, misshapen } from "../../engine/rules/shape.js";
import type { View } from "../../state/scene.js";

export type OwnView = View<OwnRecord>;

/** The first and the last row and column of some cells. */
export type Bounds = Record<"top" | "left" | "bottom" | "right", number>;

export function include(bounds: Bounds, row: number, col: number): void {
  bounds.top = Math.min(bounds.top, row);
  bounds.left = Math.min(bounds.left, col);
  bounds.bottom = Math.max(bounds.bottom, row);
  bounds.right = Math.max(bounds.right, col);
}

export class OwnRecord extends RulesRecord {
  readonly hasCells = this.table.rules.cell !== undefined;
  /** By character, so that a sign outside the basic plane is one cell. */
  readonly board = this.table.rules.board?.map((row) => [...row]) ?? [];
  /** The cell of each state in a finished layer, by its index. */
  readonly rows: number[] = [];
  readonly cols: number[] = [];
  /** By the number of states that each covers. */
  readonly #bounds = new Map<number, Bounds>();
  #answer?: string;

  override advance(milliseconds: number): boolean {
    const hasMore = super.advance(milliseconds);
    for (const number of this.hasCells ? this.run.packed(this.rows.length, this.visited) : []) {
      const { row, col } = this.cellOf(number);
      this.rows.push(row);
      this.cols.push(col);
    }
    this.table.throwIfFailed();
    return hasMore;
  }

  /** Those of the board, and of the states up to a depth. */
  boundsBy(depth: number): Bounds {
    const count = Math.min(this.rows.length, this.start(Math.min(depth, this.last) + 1));
    const known = this.#bounds.get(count);
    if (known) return known;
    const width = this.board.reduce((most, row) => Math.max(most, row.length), 0);
    const [row = 0, col = 0] = width ? [] : [this.rows[0], this.cols[0]];
    const bounds = { top: row, left: col, bottom: width ? this.board.length - 1 : row, right: width ? width - 1 : col };
    for (let index = 0; index < count; index++) include(bounds, this.rows[index], this.cols[index]);
    this.#bounds.set(count, bounds);
    return bounds;
  }

  /** Once the rules have failed, the figure is about to show that in place of its picture. */
  cellOf(number: number): Cell {
    const { table } = this;
    const [row, col] = table.attempt(() => checkedCell(table.rules.cell?.(table.stateOf(number)))) ?? [0, 0];
    return { row, col };
  }

  boardOf(number: number): readonly string[] | undefined {
    const { table } = this;
    return table.rules.rows && table.attempt(() => checkedRows(table.rules.rows?.(table.stateOf(number))));
  }

  /** The rules' own line on a search that has come to its end. */
  get answer(): string | undefined {
    const { table, visited, last } = this;
    const { steps } = this.result;
    if (!table.rules.answer || steps === null || !this.done || this.status === "limit") return undefined;
    this.#answer ??= table.attempt(() => {
      const answer: unknown = table.rules.answer?.({ steps, visited, depth: last });
      if (typeof answer !== "string") throw misshapen("answer", answer);
      return answer;
    });
    return this.#answer;
  }
}
