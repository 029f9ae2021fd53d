// The reader's program beside the right search: what it printed, its search from a check, and which is drawn.

import { type Printed, type PrintedStates, readPrinted } from "../../check/printed/read.js";
import { replayStates } from "../../check/printed/replay.js";
import { isSame } from "../../engine/plain.js";
import type { SearchRecord } from "../../engine/record.js";
import { type InputIdentity, identityOf, type Replay } from "../../engine/trace.js";
import type { Attributes } from "../attributes.js";
import type { Descriptor } from "../descriptor.js";
import type { Host } from "../host.js";
import type { Interaction } from "../interaction.js";
import type { Loader } from "../loader.js";
import { isBare } from "../settings.js";
import type { Timeline } from "../timeline.js";
import { showsPanel } from "../visibility.js";

/** How many inputs keep their printed text. */
const MOST_KEPT = 20;

/** A replay that can be drawn. */
export interface ProgramSearch extends Replay {
  record: SearchRecord;
  /** The states that it was rebuilt from, unless the program was watched. */
  printed?: PrintedStates;
}

/** The text in the field “My program printed”, how it was read, and its replay if it is states. */
export interface PrintedField {
  readonly text: string;
  readonly printed?: Printed;
  readonly search?: ProgramSearch;
}

const NO_TEXT: PrintedField = { text: "" };

/** Kept, since a large input takes a while to copy, and the field is read at each keystroke. */
const identities = new WeakMap<SearchRecord, InputIdentity>();

function inputOf(record: SearchRecord): InputIdentity {
  const identity = identities.get(record) ?? identityOf(record);
  identities.set(record, identity);
  return identity;
}

function isAbout({ puzzle, input }: InputIdentity, record?: SearchRecord): boolean {
  return puzzle === record?.puzzle && (input === inputOf(record).input || isSame(input, inputOf(record).input));
}

export function toProgramSearch<R extends Replay>(replay: R, descriptor: Descriptor): R & ProgramSearch {
  const record = descriptor.open(replay.handle);
  record.report = replay.report;
  return { ...replay, record };
}

export class ProgramComparison {
  /** Whether the site has its editor for the reader's program open. */
  isProgramOpen = false;
  /** A printed text belongs to its input: it goes when that changes, and comes back with it. The newest is first. */
  #kept: (InputIdentity & { text: string })[] = [];
  /** The search from the last check, and whether it is newer than the printed text of its input. */
  #watched?: ProgramSearch & InputIdentity;
  #isWatchedNewer = false;

  /** The right search that the fields below are about, and whether it had ended when they were set. */
  #right?: SearchRecord;
  #wasDone?: boolean;
  #isWatchedInput = false;
  #field: PrintedField = NO_TEXT;

  constructor(
    private readonly host: Host,
    private readonly attributes: Attributes,
    private readonly loader: Loader,
    private readonly timeline: Timeline,
    private readonly interaction: Interaction,
  ) {}

  /** The same object until its text, or what has been made of the text, changes. */
  get field(): PrintedField {
    return this.#isCurrent ? this.#field : NO_TEXT;
  }

  /** What the program printed, while its field is in view and nothing else has the picture. */
  get printed(): Printed | undefined {
    const isInView = showsPanel(this.attributes.settings, "mistakes");
    const givesWay = this.isProgramOpen && this.#isWatchedInput && this.#isWatchedNewer;
    return this.#mayDraw && isInView && !givesWay ? this.#field.printed : undefined;
  }

  /** The program's search, if that is on show. */
  get programSearch(): ProgramSearch | undefined {
    const { printed } = this;
    if (printed?.kind === "states") return this.#field.search;
    const isFree = printed?.kind !== "route" && printed?.kind !== "sizes";
    const showsWatched = this.#mayDraw && this.isProgramOpen && this.#isWatchedInput && this.#wasDone;
    return isFree && showsWatched ? this.#watched : undefined;
  }

  get #isCurrent(): boolean {
    return this.#right !== undefined && this.#right === this.loader.record;
  }

  get #mayDraw(): boolean {
    const { settings } = this.attributes;
    return !settings.mistake && !isBare(settings) && !this.interaction.tool && this.#isCurrent;
  }

  setProgramOpen(isOpen: boolean): void {
    if (isOpen === this.isProgramOpen) return;
    this.isProgramOpen = isOpen;
    this.host.invalidate();
  }

  enterPrinted(text: string): void {
    const right = this.loader.record;
    // Inserted lines come as an event each, all with the final text.
    if (!right || text === this.field.text) return;
    const others = this.#kept.filter((kept) => !isAbout(kept, right));
    this.#kept = [{ ...inputOf(right), text }, ...others].slice(0, MOST_KEPT);
    if (this.#isWatchedInput) this.#isWatchedNewer = false;
    this.#read(text);
    this.update();
    const { printed } = this;
    if (printed?.kind === "route") this.timeline.goTo(printed.trail.moves.length);
  }

  /** Takes the place of the last check's search, since the program may have changed between two checks. */
  enterWatched(search?: ProgramSearch & InputIdentity): void {
    this.#watched?.record.free();
    this.#watched = search;
    this.#isWatchedNewer = true;
    this.#matchWatched();
  }

  /** Called whenever the right search has changed or moved on. */
  update(): void {
    const right = this.loader.record;
    // How a text is read can depend on the right search's layers, so it is read again once they are all there.
    if (right !== this.#right || right?.done !== this.#wasDone) {
      this.#right = right;
      this.#wasDone = right?.done;
      this.#read(this.#kept.find((kept) => isAbout(kept, right))?.text ?? "");
      this.#matchWatched();
    }
    this.#replayPrinted();
    this.host.invalidate();
  }

  dispose(): void {
    this.#right = undefined;
    this.#read("");
    this.enterWatched();
  }

  #read(text: string): void {
    this.#field.search?.record.free();
    this.#field = { text, printed: this.#right && readPrinted(this.#right, text) };
  }

  #matchWatched(): void {
    const watched = this.#watched;
    this.#isWatchedInput = watched !== undefined && this.#isCurrent && isAbout(watched, this.#right);
    this.#goToFault(watched);
    this.host.invalidate();
  }

  #replayPrinted(): void {
    const right = this.#right;
    const { printed, search } = this.#field;
    if (search || printed?.kind !== "states" || !right?.hasAnswer) return;
    // `update` is called again when the shortest routes have been found.
    if (!this.loader.compute("routes", () => right.routeJudge())) return;
    const { descriptor } = this.attributes;
    const replay = replayStates(right, printed, descriptor.asksLongest);
    if (!replay) return;
    this.#field = { ...this.#field, search: toProgramSearch({ ...replay, printed }, descriptor) };
    this.#goToFault(this.#field.search);
  }

  /** A search that has just come into the picture is shown at the layer of its fault. */
  #goToFault(search?: ProgramSearch): void {
    if (!search || search !== this.programSearch) return;
    this.timeline.goTo(search.report.finding?.depth ?? search.record.last);
    this.host.emit("change");
  }
}
