// A figure's attributes: their present values, the reader's changes to them, and the author's values behind those.
import { isBuiltIn } from "../engine/rules/definitions.js";
import type { Descriptor, Descriptors } from "./descriptor.js";
import type { Host } from "./host.js";
import type { Changes, Settings } from "./settings.js";

/**
 * These attributes point into one input's search, and mean nothing in another's. Those that the reader has set end
 * with the input. An author's stay, since they may be meant for the next input.
 */
const PER_INPUT = ["select", "moment", "camera"] as const;
type PerInput = (typeof PER_INPUT)[number];

export class Attributes {
  /** The attributes that were last written for the reader. */
  readonly #changed = new Map<keyof Changes, { authors?: string; readers?: string }>();

  constructor(
    private readonly host: Host,
    private readonly descriptors: Descriptors,
    public settings: Settings,
  ) {}

  get descriptor(): Descriptor {
    const { puzzle } = this.settings;
    return this.descriptors[isBuiltIn(puzzle) ? puzzle : "own"];
  }

  /** On the site a selection may have come with a link, and is the reader's all the same. */
  get isReadersSelection(): boolean {
    return this.#isReaders("select") || (this.settings.editable && this.settings.show.includes("default"));
  }

  /** Whether the reader has zoomed or moved the maps. */
  get isReadersCamera(): boolean {
    return this.#isReaders("camera") && !this.settings.camera.follows;
  }

  /** Takes the host's new values. A changed value counts as the author's, unless `change` is what wrote it. */
  update(settings: Settings): void {
    for (const [name, { readers }] of this.#changed) if (this.host.read(name) !== readers) this.#changed.delete(name);
    this.settings = settings;
  }

  /** Writes attributes for the reader, and tells the page. */
  change(changes: Changes): void {
    // Another floor opens without a zoom.
    const opensFloor = "floor" in changes && changes.floor !== this.settings.floor;
    this.#write(opensFloor ? { camera: undefined, ...changes } : changes);
    this.host.emit("change");
  }

  /** Gives attributes their author's values back: these, or else all that decide the picture. */
  restore(names = [...this.#changed.keys()].filter((name) => name !== "speed")): void {
    const values = names.map((name) => [name, this.#changed.get(name)?.authors]);
    for (const name of names) this.#changed.delete(name);
    this.host.write(Object.fromEntries(values));
    if (names.length) this.host.emit("change");
  }

  /** Removes an attribute for the reader, and tells the page if it was set. */
  clear(name: PerInput): void {
    if (this.remove(name)) this.host.emit("change");
  }

  /** Removes attributes without telling the page. Returns whether any was set. */
  remove(...names: PerInput[]): boolean {
    const { select, moment, camera } = this.settings;
    const isSet = { select: select !== undefined, moment: moment > 0, camera: camera.zoom > 1 || camera.follows };
    const removals = names.filter((name) => isSet[name]).map((name) => [name, undefined]);
    this.#write(Object.fromEntries(removals));
    return removals.length > 0;
  }

  /** Removes those of these attributes that the reader has set, and leaves the author's. */
  removeReaders(...names: PerInput[]): void {
    this.remove(...names.filter((name) => this.#isReaders(name)));
  }

  /** The page has set another input. What the reader has written over was meant for the last one, and is forgotten. */
  leaveInput(): void {
    this.removeReaders(...PER_INPUT);
    for (const name of PER_INPUT) this.#changed.delete(name);
  }

  #isReaders(name: PerInput): boolean {
    return this.#changed.get(name)?.readers !== undefined;
  }

  #write(changes: Changes): void {
    for (const [name, readers] of Object.entries(changes) as [keyof Changes, string | undefined][]) {
      const { authors } = this.#changed.get(name) ?? { authors: this.host.read(name) };
      this.host.write({ [name]: readers });
      this.#changed.set(name, { authors, readers });
    }
  }
}
