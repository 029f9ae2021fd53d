// The hooks that ../hooks.ts puts into a program, and the log that they write.
import type { Watch } from "../../protocol.js";

const MOST_CHARACTERS = 8_000_000;
const MOST_ITEMS = 12;
const DEEPEST = 3;

const isLetter = (item: unknown): boolean => typeof item === "string" && item.length === 1;

function itemsOf(value: object): unknown[] {
  if (Array.isArray(value)) return value;
  if (value instanceof Set) return [...value];
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  // As in `{ a: true }`.
  const isKeySet = entries.every(([name, held]) => /^[a-f]$/i.test(name) && (typeof held === "boolean" || held === 1));
  return isKeySet ? entries.filter(([, held]) => held).map(([name]) => name) : entries.map(([, field]) => field);
}

/** Writes a value on one line. That is done at once, since the program may change the value later. */
function spell(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return typeof value === "function" ? "" : String(value ?? "");
  if (depth >= DEEPEST) return "";
  const items = itemsOf(value);
  if (items.every(isLetter)) return JSON.stringify(items.join(""));
  return `[${items.slice(0, MOST_ITEMS).map((item) => spell(item, depth + 1))}]`;
}

/** Whether an argument of a recursion is the grid, a visited set or the like, and so no part of its state. */
function isTable(value: unknown): boolean {
  const [first] = Array.isArray(value) || value instanceof Set || value instanceof Map ? value : [];
  return typeof first === "object" || (typeof first === "string" && first.length > 1);
}

/** Each request has a watcher of its own. */
export class Watcher {
  readonly lines: string[] = [];
  isCut = false;
  readonly #counts = new Map<string, number>();
  #characters = 0;

  constructor(private readonly watch: Watch = { mostEvents: 0 }) {}

  #wants(channel: string): boolean {
    return !this.isCut && (this.watch.channels?.includes(channel) ?? true);
  }

  see<T>(channel: string, line: number, value: T): T {
    if (!this.#wants(channel)) return value;
    const count = this.#counts.get(channel) ?? 0;
    if (count >= this.watch.mostEvents || this.#characters > MOST_CHARACTERS) {
      this.isCut = this.watch.channels !== undefined;
      return value;
    }
    const event = `${channel}\t${line}\t${spell(value)}`;
    this.#counts.set(channel, count + 1);
    this.#characters += event.length;
    this.lines.push(event);
    return value;
  }

  take<T>(name: string, line: number, value: T, queue: object | undefined, isSorted: boolean): T {
    const isHeap = isSorted || /heap|priority|pq/i.test(queue?.constructor?.name ?? "");
    return this.see(`${isHeap ? "heap" : "take"} ${name}`, line, value);
  }

  enter(channel: string, line: number, args: unknown[]): void {
    if (!this.#wants(channel)) return;
    const state = args.filter((it) => !isTable(it));
    this.see(channel, line, state);
  }

  store<T>(channel: string, line: number, value: T, indices: unknown[]): T {
    this.see(channel, line, indices);
    return value;
  }

  each<T>(channel: string, line: number, items: Iterable<T>): Iterable<T> {
    return this.#wants(channel) && typeof items !== "string" ? this.#seeEach(channel, line, items) : items;
  }

  *#seeEach<T>(channel: string, line: number, items: Iterable<T>): Iterable<T> {
    for (const item of items) yield this.see(channel, line, item);
  }

  callback(channel: string, line: number, callback: (...args: unknown[]) => unknown): typeof callback {
    const watcher = this;
    return function (this: unknown, ...args) {
      watcher.see(channel, line, args[0]);
      return callback.apply(this, args);
    };
  }

  /** A `visit` that the program has declared itself is left alone. */
  visitor(channel: string, line: number, callee: unknown): unknown {
    return callee === visit
      ? (...state: unknown[]) => void this.see(channel, line, state.length > 1 ? state : state[0])
      : callee;
  }
}

/** What a program's `visit(…)` line calls. While the program is watched, `visitor` takes its place. */
export function visit(): void {}
