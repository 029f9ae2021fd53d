import type { Cell } from "../../draw/grid.js";
import type { Core, Trail } from "../../engine/core.js";
import { ALPHABET, keyLetters, type Spot } from "../../engine/puzzles.js";
import type { Translate } from "../../i18n/translate.js";
import { Model, type Place, UNSEEN } from "../model.js";

export interface Floor {
  id: number;
  keys: number;
  /** The first and the last layer with a state on it. */
  first: number;
  last: number;
  /** Its place among the floors with as many keys. */
  rank: number;
}

/** A pick-up: the step onto a key, which leads to another floor. */
export interface Stair extends Cell {
  from: number;
  to: number;
  depth: number;
}

/** The part of a route that lies on one floor, by step. */
export interface Leg {
  keys: number;
  from: number;
  to: number;
}

/** Depth maps are kept for this many cells in all. */
const CACHED_CELLS = 4_000_000;

export const keyMask = (letters: string): number =>
  ALPHABET.reduce((mask, key, bit) => (letters.includes(key) ? mask | (1 << bit) : mask), 0);

export function legsOf({ spots }: Trail): Leg[] {
  const legs: Leg[] = [];
  spots.forEach(({ value }, step) => {
    const leg = legs.at(-1);
    if (leg) leg.to = step;
    if (leg?.keys !== value) legs.push({ keys: value, from: step, to: step });
  });
  return legs;
}

export class MazeModel extends Model {
  readonly rows = this.core.text.split("\n");
  readonly cols = this.rows[0].length;
  readonly keys = keyLetters(keyMask(this.core.text));
  readonly floors: Floor[] = [];
  /** The floors by number of keys, each group in the order reached. */
  readonly groups: Floor[][] = [[], ...this.keys.map(() => [])];
  /** The cell number of each square, or −1 for a wall, and back. */
  readonly numbers = new Int32Array(this.rows.length * this.cols).fill(-1);
  readonly squares: Uint32Array;
  /** All floors folded into one: when each cell is first reached, and on which floor. */
  readonly folded: Int32Array;
  readonly firstFloors: Int32Array;
  readonly #shift: number;
  readonly #maps = new Map<Floor, { depths: Int32Array; upTo: number }>();
  #live?: [depth: number, counts: Map<Floor, number>];
  #stairs?: [layers: number, stairs: Stair[]];

  constructor(core: Core) {
    super(core);
    const layout = core.layout();
    this.#shift = layout[0];
    this.squares = layout.subarray(1);
    this.squares.forEach((square, cell) => {
      this.numbers[square] = cell;
    });
    this.folded = new Int32Array(this.squares.length).fill(UNSEEN);
    this.firstFloors = new Int32Array(this.squares.length);
  }

  get text(): string {
    return this.core.text;
  }

  cellOf(number: number): Cell {
    const square = this.squares[number];
    return { row: Math.floor(square / this.cols), col: square % this.cols };
  }

  floorOf(keys: number): Floor | undefined {
    return this.groups[keyLetters(keys).length]?.find((floor) => floor.keys === keys);
  }

  protected survey(states: Uint32Array, first: number, depth: number): void {
    const { floors, folded } = this;
    const shift = this.#shift;
    const entered: [Floor, number][] = [];
    for (let at = 0; at < states.length; at++) {
      const id = states[at] >>> shift;
      const cell = states[at] & ((1 << shift) - 1);
      if (id === floors.length) {
        floors.push({ id, keys: 0, first: depth, last: depth, rank: 0 });
        entered.push([floors[id], first + at]);
      }
      floors[id].last = depth;
      if (folded[cell] === UNSEEN) {
        folded[cell] = depth;
        this.firstFloors[cell] = id;
      }
    }
    for (const [floor, index] of entered) {
      floor.keys = this.core.spot(index).value;
      floor.rank = this.groups[keyLetters(floor.keys).length].push(floor) - 1;
    }
  }

  /** The floors that a layer has states on, and how many on each. */
  live(depth: number): Map<Floor, number> {
    if (depth >= this.layers) return new Map();
    if (this.#live?.[0] !== depth) {
      const counts = new Uint32Array(this.floors.length);
      const live: Floor[] = [];
      this.core.scan(this.core.start(depth), this.core.start(depth + 1), (states) => {
        for (const state of states) if (!counts[state >>> this.#shift]++) live.push(this.floors[state >>> this.#shift]);
      });
      this.#live = [depth, new Map(live.map((floor) => [floor, counts[floor.id]]))];
    }
    return this.#live[1];
  }

  /** The cells of a range of states: those on one floor, or on any. */
  cellsIn(from: number, to: number, floor?: Floor): Set<number> {
    const cells = new Set<number>();
    const shift = this.#shift;
    this.core.scan(from, to, (states) => {
      for (const state of states) if (!floor || state >>> shift === floor.id) cells.add(state & ((1 << shift) - 1));
    });
    return cells;
  }

  /** For each floor, the depth of each cell, known at least up to this depth. One pass over the log serves all. */
  depthMaps(floors: Floor[], depth: number): Int32Array[] {
    const maps = this.#maps;
    if ((maps.size + floors.length) * this.squares.length > CACHED_CELLS) {
      for (const floor of maps.keys()) if (!floors.includes(floor)) maps.delete(floor);
    }
    // Slot 0 stands for the floors that need nothing.
    const slots = new Uint16Array(this.floors.length);
    const targets: Int32Array[] = [this.folded];
    let [from, to] = [Infinity, -1];
    const result = floors.map((floor) => {
      const map = maps.get(floor) ?? {
        depths: new Int32Array(this.squares.length).fill(UNSEEN),
        upTo: floor.first - 1,
      };
      const needed = Math.min(depth, floor.last, this.last);
      maps.set(floor, map);
      if (map.upTo < needed) {
        [from, to, map.upTo] = [Math.min(from, map.upTo + 1), Math.max(to, needed), needed];
        slots[floor.id] = targets.push(map.depths) - 1;
      }
      return map.depths;
    });
    for (let layer = from; layer <= to; layer++) {
      this.core.scan(this.core.start(layer), this.core.start(layer + 1), (states) =>
        fill(states, this.#shift, slots, targets, layer),
      );
    }
    return result;
  }

  /** Every pick-up. It reads the whole log, so it is for mazes small enough to show every floor. */
  get stairs(): Stair[] {
    if (this.#stairs?.[0] !== this.layers) {
      const { core } = this;
      const stairs: Stair[] = [];
      core.scan(1, this.visited, (states, first) => {
        states.slice().forEach((state, at) => {
          const cell = this.cellOf(state & ((1 << this.#shift) - 1));
          const to = state >>> this.#shift;
          const from = this.rows[cell.row][cell.col] < "a" ? to : core.packed(core.parent(first + at)) >>> this.#shift;
          if (from !== to) stairs.push({ ...cell, from, to, depth: core.depthOf(first + at) });
        });
      });
      this.#stairs = [this.layers, stairs];
    }
    return this.#stairs[1];
  }

  summary(t: Translate): string {
    const { rows, cols, keys } = this;
    return `${rows.length} × ${cols}, ${keys.length ? t("keys", keys.join(" ")) : t("noKeys")}`;
  }

  name({ row, col, value }: Spot): string {
    return value ? `${row},${col},${keyLetters(value).join("")}` : `${row},${col}`;
  }

  locate(name: string): Place | undefined {
    const [, row, col, letters = ""] = /^(\d+),(\d+)(?:,([a-z]*))?$/.exec(name.replace(/\s/g, "")) ?? [];
    const spot = { row: Number(row), col: Number(col), value: keyMask(letters) };
    const cell = this.numbers[spot.row * this.cols + spot.col];
    if (!(cell >= 0 && spot.col < this.cols)) return;
    const floor = this.floorOf(spot.value);
    const depth = floor ? this.depthMaps([floor], this.last)[0][cell] : UNSEEN;
    if (!floor || depth >= this.layers) return { spot, index: -1 };
    return {
      spot,
      index: this.core.find(floor.id * 2 ** this.#shift + cell, this.core.start(depth), this.core.start(depth + 1)),
    };
  }

  describeRoute(t: Translate, route: Trail): string {
    const legs = legsOf(route);
    const keys = legs.slice(1).map((leg, at) => keyLetters(leg.keys ^ legs[at].keys)[0]);
    const steps = t("steps", route.moves.length);
    if (keys.length > 6) return t("keyOrder", steps, keys.join(""));
    return keys.length
      ? `${steps} = ${keys.map((key, at) => t("leg", legs[at].to - legs[at].from, key)).join(" + ")}`
      : `${steps}: ${t("noKeys")}`;
  }

  explainNoRoute(t: Translate): string {
    const held = keyLetters(this.floors.reduce((all, floor) => all | floor.keys, 0));
    const missing = this.keys.filter((key) => !held.includes(key));
    return missing.length ? t("outOfReach", missing.join(" ")) : "";
  }

  explainPacking(t: Translate, index: number): string {
    const [packed, size] = [this.core.packed(index), 2 ** this.#shift];
    const id = Math.floor(packed / size);
    return t(
      "mazePacking",
      String(packed),
      String(id),
      String(size),
      String(packed % size),
      this.binary(this.floors[id].keys),
    );
  }

  /** A bit for each of this maze's keys, the first key last. */
  binary(mask: number): string {
    const held = keyLetters(mask);
    return this.keys
      .map((key) => Number(held.includes(key)))
      .reverse()
      .join("");
  }

  protected override whereabouts(t: Translate, depth: number): string {
    return t("onFloors", this.live(depth).size);
  }
}

function fill(states: Uint32Array, shift: number, slots: Uint16Array, targets: Int32Array[], depth: number): void {
  const mask = (1 << shift) - 1;
  for (let at = 0; at < states.length; at++) {
    const slot = slots[states[at] >>> shift];
    if (slot) targets[slot][states[at] & mask] = depth;
  }
}
