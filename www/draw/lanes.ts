// A walk over a grid as straight runs. A run over cells that were walked before takes a lane beside the earlier ones.
import { distance, mix, type Point } from "./geometry.js";
import { drawArrowhead } from "./glyphs.js";
import { type Cell, type Grid, isSameCell } from "./grid.js";
import type { Pen } from "./pen.js";
import type { Colour } from "./theme.js";

/** A longer walk keeps to one lane. Its cells are too small for two. */
const MOST_LANED_STEPS = 20_000;

interface Run {
  /** The run's first and last step. */
  from: number;
  to: number;
  /** The cell that the run starts from. */
  start: Cell;
  isHorizontal: boolean;
  /** 0 is the middle; then come 1, −1, 2 and so on. */
  lane: number;
}

export class Lanes {
  readonly #runs: Run[] = [];
  /** The outermost lane in use. */
  readonly widest: number = 0;

  /** With several robots, a step need not start where the previous one ended, so `originOf` says where. */
  constructor(
    private readonly cells: Cell[],
    originOf = (step: number): Cell => cells[step - 1],
  ) {
    const heading = (step: number): number =>
      2 * (cells[step].row - originOf(step).row) + cells[step].col - originOf(step).col;
    for (let step = 1; step < cells.length; step++) {
      const start = originOf(step);
      const goesOn = step > 1 && isSameCell(start, cells[step - 1]) && heading(step) === heading(step - 1);
      if (goesOn) this.#runs[this.#runs.length - 1].to = step;
      else this.#runs.push({ from: step - 1, to: step, start, isHorizontal: cells[step].row === start.row, lane: 0 });
    }
    if (cells.length > MOST_LANED_STEPS) return;

    // For each border between two cells, the lanes that already cross it, by their order of use.
    const crossings = new Map<string, number[]>();
    for (const run of this.#runs) {
      const borders = cells.slice(run.from + 1, run.to + 1).map(({ row, col }, at) => {
        const before = originOf(run.from + at + 1);
        return `${row + before.row},${col + before.col}`;
      });
      const taken = new Set(borders.flatMap((border) => crossings.get(border) ?? []));
      let turn = 0;
      while (taken.has(turn)) turn++;
      for (const border of borders) crossings.set(border, [...(crossings.get(border) ?? []), turn]);
      run.lane = Math.ceil(turn / 2) * (turn % 2 ? 1 : -1);
      this.widest = Math.max(this.widest, Math.abs(run.lane));
    }
  }

  /** The line from one step to another, two points for each run. A step may be a fraction; `spacing` is in cells. */
  line(grid: Grid, from: number, to: number, spacing: number): Point[] {
    const runs = this.#runs;
    const endOf = (run: Run, { row, col }: Cell, neighbour?: Run): Point => {
      const across = run.lane * spacing;
      const along = neighbour && neighbour.isHorizontal !== run.isHorizontal ? neighbour.lane * spacing : 0;
      return grid.centre({
        row: row + (run.isHorizontal ? across : along),
        col: col + (run.isHorizontal ? along : across),
      });
    };
    const points: Point[] = [];
    for (const [at, run] of runs.entries()) {
      if (run.to <= from) continue;
      if (run.from >= to) break;
      const [start, end] = [endOf(run, run.start, runs[at - 1]), endOf(run, this.cells[run.to], runs[at + 1])];
      const pointAt = (step: number): Point => mix(start, end, (step - run.from) / (run.to - run.from));
      points.push(pointAt(Math.max(from, run.from)), pointAt(Math.min(to, run.to)));
    }
    return points;
  }
}

/** Arrowheads along a line that `Lanes` has made, each at least `apart` from the last. */
export function drawDirection(pen: Pen, grid: Grid, line: Point[], colour: Colour, size: number, apart: number): void {
  let last: Point | undefined;
  for (let at = 0; at < line.length; at += 2) {
    const [from, to] = [line[at], line[at + 1]];
    const length = distance(from, to);
    if (length < 1.8 * size) continue;
    // On a border between cells, where no label stands.
    const cell = grid.pitch(from[1] === to[1]);
    const middle = Math.min(length / 2, (Math.floor((length / cell - 1) / 2 + 0.25) + 0.5) * cell);
    const tip = mix(from, to, (Math.max(middle, size) + size / 2) / length);
    if (!grid.covers(tip) || (last && distance(last, tip) < apart)) continue;
    drawArrowhead(pen, from, tip, size, colour);
    last = tip;
  }
}
