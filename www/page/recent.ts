// The reader's own inputs and programs. Each has a key of its own, so that neither a later one nor another tab can
// overwrite it. An entry changes only while the reader goes on typing in it or drawing on it, and only they delete one.

import type { EditKind } from "./edit-kind.js";
import type { SitePuzzle } from "./examples.js";
import { browser, type ListName, type Name } from "./storage.js";

export interface Entry {
  name: Name;
  text: string;
  /** When the entry was begun. An entry from a release that kept no times has 0 or less. */
  time: number;
  /** Whether the entry is only in this page's memory. */
  isUnsaved: boolean;
}

const isBlank = (text: string): boolean => !/\S/.test(text);

export class Recent {
  /** What storage held when it was last read, newest first. */
  #entries?: Entry[];
  /** What storage would not take. These last until the page is left. */
  readonly #unsaved = new Map<Name, string>();
  /** Older keys that a full storage has no room to move. */
  readonly #oldKeys: Name[] = [];
  /** The entry that was last written, and how. */
  #draft?: { name: Name; editKind: EditKind };
  #lastTime = 0;

  constructor(private readonly list: ListName) {}

  /** Newest first, each text once. */
  get entries(): Entry[] {
    const texts = new Set<string>();
    return this.#all().filter(({ text }) => !texts.has(text) && texts.add(text));
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  find(text: string): Entry | undefined {
    return this.#all().find((entry) => entry.text === text);
  }

  /** Another tab has changed the storage. */
  refresh(): void {
    this.#entries = undefined;
  }

  /** The next edit begins a new entry. */
  endDraft(): void {
    this.#draft = undefined;
  }

  /** Saves an edit. Edits of one kind in a row share an entry, so that a number field does not fill the storage. */
  keep(text: string, editKind: EditKind): void {
    const draft = editKind === this.#draft?.editKind && editKind !== "pasting" ? this.#draft.name : undefined;
    if (isBlank(text)) {
      if (draft && editKind === "typing") this.#remove(draft);
      this.endDraft();
      return;
    }
    const copies = editKind === "pasting" ? this.#all().filter((entry) => entry.text === text) : [];
    const name = draft ?? this.#newName();
    this.#draft = { name, editKind: editKind === "overtyping" ? "typing" : editKind };
    if (this.#write(name, text)) for (const copy of copies) this.#remove(copy.name);
  }

  forget(text: string): void {
    this.endDraft();
    for (const entry of this.#all()) if (entry.text === text) this.#remove(entry.name);
  }

  /** Moves the text under an older key into an entry. In a full storage the key stays, and is still listed. */
  adopt(key: Name, time: number): void {
    const text = browser.recall(key);
    if (text === undefined) return;
    browser.forget(key);
    if (isBlank(text) || browser.save(this.#newName(time), text)) return;
    browser.save(key, text);
    this.#oldKeys.push(key);
  }

  #all(): Entry[] {
    this.#entries ??= [
      ...new Set([...browser.namesFrom(`recent:${this.list}:`), ...this.#unsaved.keys(), ...this.#oldKeys]),
    ]
      .map((name) => ({
        name,
        text: this.#unsaved.get(name) ?? browser.recall(name) ?? "",
        isUnsaved: this.#unsaved.has(name),
        time: Number(name.split(":")[2] ?? 0),
      }))
      .filter(({ text }) => text)
      .sort((one, other) => other.time - one.time);
    return this.#entries;
  }

  #newName(time = Math.max(Date.now(), this.#lastTime + 1)): Name {
    this.#lastTime = time;
    return `recent:${this.list}:${time}:${Math.random().toString(36).slice(2, 6)}`;
  }

  #write(name: Name, text: string): boolean {
    const isSaved = browser.save(name, text);
    if (isSaved) this.#unsaved.delete(name);
    else this.#unsaved.set(name, text);
    this.refresh();
    return isSaved;
  }

  #remove(name: Name): void {
    browser.forget(name);
    this.#unsaved.delete(name);
    this.refresh();
  }
}

export type Lists = Record<SitePuzzle, { inputs: Recent; programs: Recent }>;

/** Each puzzle's two lists. What earlier releases kept under one key for each puzzle is moved into them. */
export function openLists(puzzles: SitePuzzle[]): Lists {
  const listsOf = (puzzle: SitePuzzle): Lists[SitePuzzle] => {
    const [inputs, programs] = [new Recent(puzzle), new Recent(`program-${puzzle}`)];
    inputs.adopt(`input:${puzzle}`, 0);
    programs.adopt(`program-aside:${puzzle}`, -1);
    programs.adopt(`program:${puzzle}`, 0);
    return { inputs, programs };
  };
  return Object.fromEntries(puzzles.map((puzzle) => [puzzle, listsOf(puzzle)])) as Lists;
}
