// What a figure asks of a caller's rules, besides their search: boards, cells and the answer's line.

import type { Cell, Shape } from "../../draw/grid.js";
import { RulesRecord } from "../../engine/rules/record.js";
import { checkedCell, checkedRows, misshapen } from "../../engine/rules/shape.js";
import type { View } from "../../state/scene.js";

export type OwnView = View<OwnRecord>;

export class OwnRecord extends RulesRecord {
  readonly hasCells = this.table.rules.cell !== undefined;
  /** By character, so that a sign outside the basic plane is one cell. */
  readonly board = this.table.rules.board?.map((row) => [...row]) ?? [];
  /** The cell of each state in a finished layer, by its index. */
  readonly rows: number[] = [];
  readonly cols: number[] = [];
  /** The first and the last cell of the board and of all those states. */
  readonly #first: Cell;
  readonly #last: Cell;
  #answer?: string;

  constructor(...args: ConstructorParameters<typeof RulesRecord>) {
    super(...args);
    const width = this.board.reduce((most, row) => Math.max(most, row.length), 0);
    this.#first = width ? { row: 0, col: 0 } : { row: Infinity, col: Infinity };
    this.#last = width ? { row: this.board.length - 1, col: width - 1 } : { row: -Infinity, col: -Infinity };
  }

  override advance(milliseconds: number): boolean {
    const hasMore = super.advance(milliseconds);
    for (const number of this.hasCells ? this.run.packed(this.rows.length, this.visited) : []) {
      const { row, col } = this.cellOf(number);
      this.rows.push(row);
      this.cols.push(col);
      const [first, last] = [this.#first, this.#last];
      [first.row, first.col] = [Math.min(first.row, row), Math.min(first.col, col)];
      [last.row, last.col] = [Math.max(last.row, row), Math.max(last.col, col)];
    }
    this.table.throwIfFailed();
    return hasMore;
  }

  /** The part of the plane that the map shows. */
  get extent(): { origin: Cell; shape: Shape } {
    const [first, last] = [this.#first, this.#last];
    if (first.row > last.row) return { origin: { row: 0, col: 0 }, shape: { rows: 1, cols: 1 } };
    return { origin: { ...first }, shape: { rows: last.row - first.row + 1, cols: last.col - first.col + 1 } };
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
