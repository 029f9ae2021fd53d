// The attributes that point into one input's search, and mean nothing in another's. The reader's end with the input;
// an author's may be meant for the next one.
import { isSame } from "../engine/plain.js";
import type { Changes, Settings } from "./settings.js";

const POINTERS = ["select", "moment", "camera"] as const;
export type Pointer = (typeof POINTERS)[number];

/** Which of them the reader has set. */
export class Choices {
  readonly #chosen = new Set<Pointer>();

  get all(): Pointer[] {
    return [...this.#chosen];
  }

  has(name: Pointer): boolean {
    return this.#chosen.has(name);
  }

  /** Whatever changes counts as the author's, unless `claim` follows. */
  follow(before: Settings, settings: Settings): void {
    for (const name of POINTERS) if (!isSame(settings[name], before[name])) this.#chosen.delete(name);
  }

  claim(changes: Changes): void {
    for (const name of POINTERS) if (changes[name] !== undefined) this.#chosen.add(name);
  }
}

/** The changes that remove those of these attributes that are set, if any is. */
export function removalOf({ select, moment, camera }: Settings, names: Pointer[]): Changes | undefined {
  const isSet = { select: select !== undefined, moment: moment > 0, camera: camera.zoom > 1 || camera.follows };
  const removals = names.filter((name) => isSet[name]).map((name) => [name, undefined]);
  return removals.length ? Object.fromEntries(removals) : undefined;
}
