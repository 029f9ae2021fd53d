// A figure's attributes: their present values, the reader's changes to them, and which of them the reader has set.
import { isSame } from "../engine/plain.js";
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
  readonly #setByReader = new Set<PerInput>();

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
    return this.#setByReader.has("select") || (this.settings.editable && this.settings.show.includes("default"));
  }

  /** Takes the host's new values. A changed value counts as the author's, unless `change` is what wrote it. */
  update(settings: Settings): void {
    for (const name of PER_INPUT) if (!isSame(settings[name], this.settings[name])) this.#setByReader.delete(name);
    this.settings = settings;
  }

  /** Writes attributes for the reader, and tells the page. */
  change(changes: Changes): void {
    // Another floor opens without a zoom.
    const opensFloor = "floor" in changes && changes.floor !== this.settings.floor;
    this.host.write(opensFloor ? { camera: undefined, ...changes } : changes);
    for (const name of PER_INPUT) if (changes[name] !== undefined) this.#setByReader.add(name);
    this.host.emit("change");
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
    if (removals.length) this.host.write(Object.fromEntries(removals));
    return removals.length > 0;
  }

  /** Removes those of these attributes that the reader has set, and leaves the author's. */
  removeReaders(names: readonly PerInput[] = PER_INPUT): void {
    this.remove(...names.filter((name) => this.#setByReader.has(name)));
  }
}
