// The reader's own inputs. Each has a key of its own, so that neither a later input nor another tab can overwrite it.
// Only the draft, the one entry that is being typed or drawn, ever changes.
import type { Puzzle } from "../types.js";
import { browser, type Name } from "./storage.js";

/** For each puzzle. The list says so when it is full. */
export const MOST_ENTRIES = 50;
/** An edit that loses this share of a text leaves it behind as an entry. */
const GREAT_LOSS = 1 / 5;
/** Fewer characters, deleted one by one, were a typo. */
const LEAST_DELETED = 4;

export interface Entry {
  name: Name;
  text: string;
  /** When it was begun. The input under the older key, which is read but never written, has no time. */
  time?: number;
  /** Whether it is only in this page's memory. */
  isUnsaved: boolean;
}

interface Draft {
  puzzle: Puzzle;
  name: Name;
  text: string;
  /** What it was before the present run of deletions. The remains of a text that is kept elsewhere have none. */
  fullest?: string;
  /** Whether the reader has typed or drawn in it. One that only buttons have made is theirs to replace. */
  isHandMade: boolean;
}

/** How many characters of a text an edit has deleted or replaced. */
function lostBetween(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  if (before.length !== after.length) return before.length - start - end;
  // A stroke changes cells that lie rows apart.
  let replaced = 0;
  for (let at = start; at < before.length - end; at++) replaced += Number(before[at] !== after[at]);
  return replaced;
}

const isGreat = (lost: number, of: string): boolean => lost >= of.length * GREAT_LOSS;

const isBlank = (text: string): boolean => !/\S/.test(text);

export class Recent {
  /** What storage holds, newest first. */
  readonly #stored = new Map<Puzzle, Entry[]>();
  /** What it would not take. These last until the page is left. */
  readonly #unsaved = new Map<Name, string>();
  #draft?: Draft;
  /** The input before the next edit. */
  #lastText = "";
  #lastTime = 0;

  /** Newest first, each text once. */
  list(puzzle: Puzzle): Entry[] {
    const entries = this.#entries(puzzle);
    return entries.filter(({ text }, at) => entries.findIndex((other) => other.text === text) === at);
  }

  /** Another tab has changed the storage. */
  refresh(): void {
    this.#stored.clear();
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** The next edit begins a new entry. `shown` is the input from now on, if that is another. */
  endDraft(shown = this.#lastText): void {
    this.#draft = undefined;
    this.#lastText = shown;
  }

  /** Takes an edit. */
  keep(puzzle: Puzzle, text: string, isByHand = true): void {
    const before = this.#lastText;
    this.#lastText = text;
    const lost = lostBetween(before, text);
    const isDeletion = lost > 0 && lost === before.length - text.length;
    if (this.#draft?.puzzle !== puzzle) this.endDraft();
    if (this.#draft && (isByHand || this.#draft.isHandMade)) this.#leaveBehindWhatIsLost(this.#draft, text, lost);
    const draft = this.#draft;
    if (isBlank(text)) {
      if (draft) this.#remove(draft.name);
      this.endDraft();
      return;
    }
    const name = draft?.name ?? this.#newName(puzzle);
    const isHandMade = isByHand || draft?.isHandMade === true;
    this.#draft = { puzzle, name, text, fullest: isDeletion ? draft?.fullest : text, isHandMade };
    const isSaved = this.#write(name, text);
    if (!draft && isSaved) this.#prune(puzzle);
  }

  forget(puzzle: Puzzle, text: string): void {
    this.endDraft();
    for (const entry of this.#entries(puzzle)) if (entry.text === text) this.#remove(entry.name);
  }

  /** Ends the draft if the next text lacks much of it, be that by this edit or by a run of deletions. */
  #leaveBehindWhatIsLost({ name, text, fullest }: Draft, next: string, lost: number): void {
    const isShorter = next.length < text.length;
    const isBackspace = lost === 1 && isShorter;
    const isScrap = fullest === undefined && text.length < LEAST_DELETED;
    if (!isBackspace && !isScrap && isGreat(lost, text)) {
      this.endDraft();
    } else if (fullest !== undefined && isShorter) {
      const deleted = lostBetween(fullest, next);
      if (!isGreat(deleted, fullest) || deleted < (next ? LEAST_DELETED : 2)) return;
      this.#write(name, fullest);
      this.endDraft();
    }
  }

  #entries(puzzle: Puzzle): Entry[] {
    const entries = this.#stored.get(puzzle) ?? this.#read(puzzle);
    this.#stored.set(puzzle, entries);
    return entries;
  }

  #read(puzzle: Puzzle): Entry[] {
    const beginning: Name = `recent:${puzzle}:`;
    const unsaved = [...this.#unsaved.keys()].filter((name) => name.startsWith(beginning));
    const names = new Set<Name>([...browser.namesFrom(beginning), ...unsaved, `input:${puzzle}`]);
    const entries = [...names].map((name) => ({
      name,
      text: this.#unsaved.get(name) ?? browser.recall(name) ?? "",
      isUnsaved: this.#unsaved.has(name),
      time: Number(name.split(":")[2]) || undefined,
    }));
    return entries.filter(({ text }) => !isBlank(text)).sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  }

  #newName(puzzle: Puzzle): Name {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return `recent:${puzzle}:${this.#lastTime}:${Math.random().toString(36).slice(2, 6)}`;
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

  /** Removes the oldest entries, and those that a newer one repeats, unless that is the draft and may yet change. */
  #prune(puzzle: Puzzle): void {
    const settled = this.#entries(puzzle).filter(({ name, time }) => time && name !== this.#draft?.name);
    const texts = new Set<string>();
    for (const { name, text } of settled) {
      if (texts.has(text) || texts.size >= MOST_ENTRIES - 1) this.#remove(name);
      else texts.add(text);
    }
  }
}
