// What the reader's program printed. It is about one puzzle as that was read, so it goes and comes back with it.
import type { SearchRecord } from "../engine/record.js";
import type { Descriptor } from "./descriptor.js";

export interface Output {
  printed?: string;
  trace?: string;
}

const MOST_KEPT = 20;

export class Outputs {
  readonly #names = new WeakMap<SearchRecord, string>();
  #kept: { name: string; output: Output }[] = [];

  of(record: SearchRecord, descriptor: Descriptor): Output {
    if (!this.#kept.length) return {};
    const name = this.#nameOf(record, descriptor);
    return this.#kept.find((kept) => kept.name === name)?.output ?? {};
  }

  change(record: SearchRecord, descriptor: Descriptor, changes: Output): void {
    const name = this.#nameOf(record, descriptor);
    const output = { ...this.of(record, descriptor), ...changes };
    this.#kept = [{ name, output }, ...this.#kept.filter((kept) => kept.name !== name)].slice(0, MOST_KEPT);
  }

  #nameOf(record: SearchRecord, { words }: Descriptor): string {
    const name = this.#names.get(record) ?? `${record.puzzle} ${words.text(record)}`;
    this.#names.set(record, name);
    return name;
  }
}
