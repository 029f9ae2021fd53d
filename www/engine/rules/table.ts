// The states of a caller's rules, by number. The crate searches the numbers, and every call of the rules goes through
// here. A state's number is twice its place in the table, and one more if it is a goal.

import type { NumberedStates } from "../../../pkg/bfs_frontier.js";
import type { Rules } from "../../types.js";
import { refusal } from "../error.js";
import { nameOfData, namesMeantBy, quotedIfNeeded } from "./names.js";
import { checkMove, isIterable, misshapen } from "./shape.js";

export const DEFAULT_MAX_STATES = 1_000_000;
/** A `Map` takes no more entries. It also bounds the moves of one batch, since a state's may never end. */
const MOST_ENTRIES = 2 ** 24 - 1;
/** States that keep growing would fill the heap long before they are too many. Their names tell their size. */
const CHARACTERS_A_STATE = 128;
/** Naming a state again takes time, so only the first ones are checked for having been changed. */
const CHECKED_STATES = 1000;
const END_OF_MOVES = -1;

/** Thrown through the rules' iterators when the table is full. */
const FULL = Symbol();

export const isGoalNumber = (number: number): boolean => number % 2 === 1;

export class StateTable implements NumberedStates {
  /** What the rules have thrown, or why they were refused. They are never called again after that. */
  failure?: { thrown: unknown };
  readonly failed: Promise<void>;
  /** Whether the rules are running. */
  isBusy = false;

  readonly #states: unknown[] = [];
  readonly #names: string[] = [];
  /** The move that first led to each state, and from where, so that a route need not ask the rules again. */
  readonly #firstMoves: (string | number)[] = [];
  readonly #firstParents: number[] = [];
  /** A string and other data may have one name, as `"1"` and `1` do, and are still two states. */
  readonly #byName = new Map<string, number>();
  readonly #byContent = new Map<string, number>();
  #charactersLeft: number;
  readonly #starts?: number[];
  #onFailure = (): void => {};

  /** `text` is the input that the rules were made from, if they have one. */
  constructor(
    readonly rules: Rules<unknown>,
    readonly maxStates: number,
    readonly text: string | null,
    starts = rules.starts ?? [rules.start],
  ) {
    this.#charactersLeft = CHARACTERS_A_STATE * Math.max(maxStates, DEFAULT_MAX_STATES);
    this.failed = new Promise((resolve) => {
      this.#onFailure = resolve;
    });
    this.#starts = this.attempt(() => this.#addStarts(starts));
  }

  /** A table for another search, so that a wrong one cannot fill this. The rules' own `starts` may be used up. */
  another(maxStates: number): StateTable {
    const starts = this.#starts?.map((number) => this.stateOf(number)) ?? this.#states;
    return new StateTable(this.rules, maxStates, this.text, starts);
  }

  get #isFull(): boolean {
    return this.#states.length > this.maxStates || this.#charactersLeft < 0;
  }

  /** Runs code that calls the rules. It gives `undefined` in place of throwing, which wasm could not survive. */
  attempt<T>(call: () => T): T | undefined {
    if (this.failure) return undefined;
    const wasBusy = this.isBusy;
    this.isBusy = true;
    try {
      return call();
    } catch (thrown) {
      if (thrown !== FULL) {
        this.failure = { thrown };
        this.#onFailure();
      }
      return undefined;
    } finally {
      this.isBusy = wasBusy;
    }
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure.thrown;
  }

  stateOf(number: number): unknown {
    return this.#states[number >> 1];
  }

  nameOf(number: number): string {
    return quotedIfNeeded(this.#names[number >> 1]);
  }

  /** Throws what `name` throws. */
  numberOf(state: unknown): number | undefined {
    return this.#numbersFor(state).get(this.#name(state));
  }

  numberNamed(text: string): number | undefined {
    const numbers = namesMeantBy(text).map((name) => this.#byName.get(name) ?? this.#byContent.get(name));
    return numbers.find((number) => number !== undefined);
  }

  /** Each once. Nothing if they are too many. */
  starts(): number[] | undefined {
    return this.#starts;
  }

  #addStarts(starts: Iterable<unknown>): number[] {
    const numbers = [];
    for (const state of starts) {
      if (state === undefined) throw misshapen("starts", state);
      if (numbers.push(this.#add(state, "", -1)) > MOST_ENTRIES || this.#isFull) throw FULL;
    }
    return [...new Set(numbers)];
  }

  successors(states: Uint32Array): number[] | undefined {
    return this.attempt(() => {
      const successors: number[] = [];
      // A full table still answers about the states that it has.
      const count = this.#states.length;
      const checkRoom = (): void => {
        if (successors.length > MOST_ENTRIES || (this.#isFull && this.#states.length > count)) throw FULL;
      };
      // A copy, because the rules may run another search, and so move the memory that this is a view of.
      for (const number of states.slice()) {
        this.#expand(number, successors, checkRoom);
        successors.push(END_OF_MOVES);
      }
      return successors;
    });
  }

  /** Up to `most` moves, even if the table is full. A goal has none. */
  movesOf(number: number, most = Infinity): { move: string; to: number }[] {
    const [successors, names]: [number[], string[]] = [[], []];
    this.attempt(() =>
      this.#expand(number, successors, (move) => {
        if (names.push(String(move)) >= most) throw FULL;
      }),
    );
    return names.map((move, at) => ({ move, to: successors[at] }));
  }

  /** The parent has been expanded, so its moves end. */
  moveBetween(from: number, to: number): string {
    if (this.#firstParents[to >> 1] === from) return String(this.#firstMoves[to >> 1]);
    return this.movesOf(from).find((move) => move.to === to)?.move ?? "?";
  }

  /** Adds to `successors`, and calls `added` after each. */
  #expand(number: number, successors: number[], added: (move: string | number) => void): void {
    if (isGoalNumber(number)) return;
    const state = this.stateOf(number);
    const moves: unknown = this.rules.moves(state);
    if (!isIterable(moves)) throw misshapen("moves", moves);
    const first = successors.length;
    for (const move of moves) {
      checkMove(move, state);
      successors.push(this.#add(move[1], move[0], number));
      added(move[0]);
    }
    if (number >= 2 * CHECKED_STATES) return;
    const isChanged = (known: number): boolean => this.numberOf(this.stateOf(known)) !== known;
    if (isChanged(number) || successors.slice(first).some(isChanged)) throw refusal("invalid-input", "rules-changed");
  }

  #numbersFor(state: unknown): Map<string, number> {
    return this.rules.name || typeof state === "string" ? this.#byName : this.#byContent;
  }

  #name(state: unknown): string {
    if (!this.rules.name) return typeof state === "string" ? state : nameOfData(state);
    const name: unknown = this.rules.name(state);
    if (typeof name === "string") return name;
    if (typeof name !== "number" && typeof name !== "bigint") throw misshapen("name", name);
    return String(name);
  }

  #add(state: unknown, move: string | number, parent: number): number {
    const [numbers, name] = [this.#numbersFor(state), this.#name(state)];
    const known = numbers.get(name);
    if (known !== undefined) return known;

    const count = this.#states.length;
    if (count === MOST_ENTRIES) throw FULL;
    // Every object would have this name, and so be one state.
    if (this.rules.name && count < CHECKED_STATES && name.includes("[object "))
      throw refusal("invalid-input", "rules-object", name);
    this.#charactersLeft -= name.length;
    const isGoal: unknown = this.rules.isGoal?.(state);
    if (isGoal instanceof Promise) throw misshapen("isGoal", isGoal);
    const number = 2 * count + (isGoal ? 1 : 0);
    numbers.set(name, number);
    this.#states.push(state);
    this.#names.push(name);
    this.#firstMoves.push(move);
    this.#firstParents.push(parent);
    return number;
  }
}
