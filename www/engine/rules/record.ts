// The search of a caller's rules. The crate answers whatever is about numbers, and the table whatever is about states.

import type { Neighbour, Options, Puzzle, Result, States } from "../../types.js";
import { refusal } from "../error.js";
import { type Judged, type Located, MOST_LISTED_MOVES, type Trail, type Way } from "../facts.js";
import { SearchRecord } from "../record.js";
import { type Job, STEP_MILLISECONDS } from "../scheduler.js";
import type { Answer, Handle } from "../search.js";
import { openTable } from "./open.js";
import { isGoalNumber, type StateTable } from "./table.js";

export interface RulesSpot {
  /** The state's number in the table. */
  number: number;
}

interface Choice {
  move: string;
  to: number;
}

const CACHED_CHOICES = 200_000;

/** The public types know a caller's states. Here they only pass through. */
type State = States[Puzzle];

export class RulesRecord extends SearchRecord<Puzzle, RulesSpot> {
  #table?: StateTable;
  /** By a state's place in the table: its first index in the log. */
  #indices: number[] = [];
  #indexed = 0;
  readonly #mistake: Handle["mistake"];
  /** Try it asks for the moves of every state on the reader's way, several times a frame. */
  readonly #choices = new Map<number, Choice[]>();
  #choiceCount = 0;

  constructor(handle: Handle) {
    super(handle);
    this.#table = handle.table;
    this.#mistake = handle.mistake;
  }

  get table(): StateTable {
    if (!this.#table) throw new Error("This run has been freed.");
    return this.#table;
  }

  /** The crate cannot be asked about a search that it is in the middle of. */
  override get run(): Handle["run"] {
    if (this.#table?.isBusy) throw new Error("Rules cannot use the run that is searching them.");
    return super.run;
  }

  override get status(): Result["status"] {
    return this.#table?.failure ? "failed" : super.status;
  }

  override get hasGoal(): boolean {
    return this.table.rules.isGoal !== undefined;
  }

  override get hasStart(): boolean {
    return this.table.starts()?.length !== 0;
  }

  override readInput(): never {
    return this.table.text as never;
  }

  override another(options: Options): Handle {
    const table = this.table.another(Math.min(options.maxStates ?? Infinity, this.table.maxStates));
    return openTable(table, { until: this.until, ...options }, this.puzzle);
  }

  /** Throws what the rules have thrown, by now or during the call. */
  #unlessFailed<T>(call: () => T): T {
    const value = call();
    this.table.throwIfFailed();
    return value;
  }

  override advance(milliseconds: number): boolean {
    return this.#unlessFailed(() => super.advance(milliseconds));
  }

  override nextLayer(): number | undefined {
    return this.#unlessFailed(() => super.nextLayer());
  }

  /** There is no faster way than the layers. */
  override *solve(): Job<Answer> {
    while (this.advance(STEP_MILLISECONDS)) yield;
    const { status, steps, moves } = this.result;
    return { status: status as Answer["status"], steps, moves };
  }

  numberAt(index: number): number {
    return this.run.packed(index, index + 1)[0];
  }

  /** Only finished layers count. */
  indexOf(number: number): number | undefined {
    for (const found of this.run.packed(this.#indexed, this.visited)) {
      this.#indices[found >> 1] ??= this.#indexed;
      this.#indexed++;
    }
    return this.#indices[number >> 1];
  }

  #numbersTo(index: number): number[] {
    const lineage = this.run.lineage(index);
    // One call for the whole log is faster than one for each step of a very long route.
    const log = lineage.length * 100 > index ? this.run.packed(0, index + 1) : undefined;
    return Array.from(lineage, (step) => log?.[step] ?? this.numberAt(step));
  }

  override states(depth: number): State[] {
    const numbers = this.run.packed(this.start(depth), this.start(depth + 1));
    return Array.from(numbers, (number) => this.table.stateOf(number) as State);
  }

  override pathTo(index: number): State[] {
    return this.#numbersTo(index).map((number) => this.table.stateOf(number) as State);
  }

  override find(state: unknown): number | undefined {
    const number = this.table.numberOf(state);
    return number === undefined ? undefined : this.indexOf(number);
  }

  protected override movesTo(index: number): string[] {
    const numbers = this.#numbersTo(index);
    return numbers.slice(1).map((to, at) => this.table.moveBetween(numbers[at], to));
  }

  override moveTo(index: number): string | null {
    const parent = this.parent(index);
    return parent === undefined ? null : this.table.moveBetween(this.numberAt(parent), this.numberAt(index));
  }

  override spotAt(index: number): RulesSpot {
    return { number: this.numberAt(index) };
  }

  /** Only the states that the table has met have names. */
  override locate(name: string): Located<RulesSpot> | null {
    const number = this.table.numberNamed(name);
    return number === undefined ? null : { spot: { number }, index: this.indexOf(number) ?? null, flaw: null };
  }

  override judge(index: number): Judged<State>[] {
    const { table } = this;
    const isExpanded = this.expands(index);
    const children = new Set(this.run.packed(this.firstChild(index), this.firstChild(index + 1)));
    const met = new Set<number>();
    const repeats = this.#mistake === "no-visited-set";
    return table.movesOf(this.numberAt(index), isExpanded ? Infinity : MOST_LISTED_MOVES).map(({ move, to }) => {
      const isFirst = repeats || !met.has(to);
      met.add(to);
      const isChild = isFirst && children.has(to);
      const isNew = isChild || repeats || (isFirst && !isExpanded && this.indexOf(to) === undefined);
      const verdict = isChild && isGoalNumber(to) ? "goal" : isNew ? "new" : "seen";
      return { move, state: table.stateOf(to) as State, name: table.nameOf(to), verdict };
    });
  }

  override neighbours(index: number): Neighbour[] {
    const neighbours = this.#unlessFailed(() => super.neighbours(index));
    if (neighbours.length === MOST_LISTED_MOVES && !this.expands(index)) throw refusal("too-large", "rules-move-count");
    return neighbours;
  }

  #trailThrough(numbers: number[], moves: string[]): Trail<RulesSpot> {
    return {
      moves,
      spots: numbers.map((number) => ({ number })),
      legs: [{ from: 0, to: moves.length }],
      arrived: isGoalNumber(numbers[moves.length]),
      stuck: false,
      obstacle: null,
    };
  }

  protected override findTrail(index: number): Trail<RulesSpot> {
    return this.#trailThrough(this.#numbersTo(index), this.movesTo(index));
  }

  /** A reader chooses a move by its name, so moves that share one are told apart by where they lead. */
  #choicesAt(number: number): Choice[] {
    const known = this.#choices.get(number);
    if (known) return known;
    const moves = this.table.movesOf(number, MOST_LISTED_MOVES);
    const counts = new Map<string, number>();
    for (const { move } of moves) counts.set(move, (counts.get(move) ?? 0) + 1);
    const isClear = (move: string): boolean => move.trim() !== "" && counts.get(move) === 1;
    const choices = moves.map(({ move, to }) => ({
      move: isClear(move) ? move : `${move} (${this.table.nameOf(to)})`,
      to,
    }));
    if (this.#choiceCount > CACHED_CHOICES) this.#choices.clear();
    this.#choiceCount = (this.#choices.size ? this.#choiceCount : 0) + choices.length;
    this.#choices.set(number, choices);
    return choices;
  }

  /** The states that moves lead through, and each move's place among those of its state. */
  #play(moves: string[], start: number): { numbers: number[]; places: number[] } {
    const numbers = this.table.starts()?.slice(start, start + 1) ?? [];
    const places = [];
    for (const wanted of moves) {
      const choices = this.#choicesAt(numbers[places.length]);
      const place = choices.findIndex(({ move }) => move === wanted);
      if (place < 0) break;
      places.push(place);
      numbers.push(choices[place].to);
    }
    return { numbers, places };
  }

  protected override numberMoves(moves: string[], start: number): number[] {
    return this.#play(moves, start).places;
  }

  override walk(moves: string[], start = 0): Trail<RulesSpot> {
    const { numbers, places } = this.#play(moves, start);
    return this.#trailThrough(numbers, moves.slice(0, places.length));
  }

  override waysAfter(moves: string[], start = 0): Way<RulesSpot>[] {
    const end = this.#play(moves, start).numbers.at(-1);
    const choices = end === undefined ? [] : this.#choicesAt(end);
    return choices.map(({ move, to }) => ({ move, spot: { number: to }, obstacle: null }));
  }

  override nameAfter(moves: string[], start = 0): string {
    const end = this.#play(moves, start).numbers.at(-1);
    return end === undefined ? "" : this.table.nameOf(end);
  }

  override free(): void {
    super.free();
    this.#table = undefined;
    this.#indices = [];
  }
}
