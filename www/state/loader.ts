// From an input to its searches. A new input cancels whatever is under way for the old one.
import { asRefusal, type FrontierError, refusal } from "../engine/error.js";
import type { Divergence } from "../engine/facts.js";
import { checkOptions, toSource } from "../engine/input.js";
import type { SearchRecord } from "../engine/record.js";
import { definitionOf, isBuiltIn } from "../engine/rules/definitions.js";
import { openDefined } from "../engine/rules/open.js";
import { type Job, schedule } from "../engine/scheduler.js";
import { type Handle, open } from "../engine/search.js";
import { loadWasm } from "../engine/wasm.js";
import type { Options, Result } from "../types.js";
import type { Attributes } from "./attributes.js";
import type { Descriptor } from "./descriptor.js";
import type { Host } from "./host.js";
import { MOST_MARKS, type Settings } from "./settings.js";
import { type AnswersAhead, withAnswersAhead } from "./solve-ahead.js";

/** A wrong program may never end. It gets this many states more than the right one needed. */
const WRONG_ALLOWANCE = 2_000_000;

/** Without a visited set the layers grow exponentially, and more states than these would show nothing new. */
const MOST_REPEATS = 100_000;
/** Of a figure's limit on memory, this is left for the page's own: texts, canvases, routes and the maps they read. */
const PAGE_BYTES = 48 << 20;

export const wrongSearch = (right: SearchRecord, mistake: Options["mistake"]): Handle =>
  right.another({ mistake, maxStates: mistake === "no-visited-set" ? MOST_REPEATS : right.visited + WRONG_ALLOWANCE });

const openRight = (puzzle: string, source: unknown, options: Options): Handle =>
  (isBuiltIn(puzzle) ? open : openDefined)(puzzle, source, options);

export interface LoaderEvents {
  /** The input's text is known, and its search has begun unless there is an error. */
  opened(): void;
  progressed(): void;
  /** The last call for an input, whether it was searched, refused or absent. */
  settled(): void;
}

export class Loader {
  /** The input as it was given. Without one, the host is asked for it. */
  input: unknown = null;
  divergence: Divergence | null = null;
  ahead: AnswersAhead = {};
  /** Whether the records' searches have come to their ends, and have been compared. */
  isWhole = false;
  error?: FrontierError;
  /** The input as text, once known. */
  text?: string;
  phase: "unstarted" | "reading" | "searching" | "stopped" | "settled" = "unstarted";
  /** The right search, then the wrong one if there is a mistake. After an error they are the last good ones. */
  #records: SearchRecord[] = [];
  /** The mistake that the records were searched for. */
  #mistake?: Settings["mistake"];
  readonly #computed = new Map<string, { value?: unknown; cancel(): void }>();
  /** What the records were read from. */
  #read?: { input: unknown; text: string };
  /** The definition that the puzzle had when its input was last read, if it is not built in. */
  #definition?: unknown;
  #abort?: AbortController;
  /** Reads the input, which has been fetched. */
  #openFetched?: () => void;
  #search?: Job;
  #pause?: () => void;
  #ready?: Promise<void>;
  #settle?: (error?: Error) => void;

  constructor(
    private readonly host: Host,
    private readonly attributes: Attributes,
    private readonly events: LoaderEvents,
  ) {}

  /** The right search, then perhaps a wrong one. Those of an earlier puzzle or mistake are left out. */
  get records(): SearchRecord[] {
    const { puzzle, mistake } = this.attributes.settings;
    const records = this.#records.filter((record) => record.puzzle === puzzle);
    return this.#mistake === mistake ? records : records.slice(0, 1);
  }

  get record(): SearchRecord | undefined {
    return this.records[0];
  }

  /** Whether no more layers are coming for now. */
  get finished(): boolean {
    return this.phase === "settled" || this.phase === "stopped";
  }

  get result(): Readonly<Result> | null {
    return this.error || this.phase === "reading" ? null : (this.#records[this.#mistake ? 1 : 0]?.result ?? null);
  }

  /** Whether the search in view was left unfinished: by the reader, or for an input that was then refused. */
  get isHalted(): boolean {
    return !this.isWhole && this.finished;
  }

  /** How many values `compute` has finished. */
  get computedCount(): number {
    return [...this.#computed.values()].filter((entry) => "value" in entry).length;
  }

  get isComputing(): boolean {
    return this.computedCount < this.#computed.size;
  }

  /** Ends when `compute` has every value that was asked for. */
  *computing(): Job {
    while (this.isComputing) yield;
  }

  /** Stays pending across newer inputs, until one of those is searched or refused. */
  get ready(): Promise<void> {
    this.#ready ??= this.#promiseReady();
    return this.#ready;
  }

  /** Fetches the input and the wasm, so that a start need not wait for them. A page that is printed cannot wait. */
  prepare(): void {
    if (!this.#abort) this.#load();
  }

  start(): void {
    if (this.phase !== "unstarted") return;
    this.#begin("reading");
    this.host.invalidate();
    this.prepare();
    queueMicrotask(() => this.openIfFetched());
  }

  /** Begins the search now, if the loader has been started and has its input. */
  openIfFetched(): void {
    const open = this.#openFetched;
    if (!open || this.phase !== "reading") return;
    this.#openFetched = undefined;
    try {
      open();
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** Fetches the input again, if it has been fetched, and reads it unless the loader is still waiting to start. */
  reload(): void {
    if (this.#abort) this.#load();
  }

  /** Reads the input again if the puzzle has been defined, or defined anew, since it was last read. */
  followDefinition(): void {
    if (definitionOf(this.attributes.settings.puzzle) !== this.#definition) this.reload();
  }

  setInput(input: unknown): void {
    this.input = input;
    this.reload();
  }

  /** A text that the reader has typed is known at once, so that it stays in its field. */
  loadTyped(text: string): void {
    this.input = this.text = text;
    this.start();
    this.#load();
  }

  async #load(): Promise<void> {
    this.#interrupt();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    if (this.phase !== "unstarted") this.#begin("reading");
    this.host.invalidate();
    // Attributes that are set in one go cause one search.
    await null;
    if (signal.aborted) return;
    try {
      this.host.checkBrowser();
      const isGiven = this.input != null && (this.input !== "" || this.attributes.settings.editable);
      const { puzzle } = this.attributes.settings;
      // A later script of the page may still define the puzzle, and its rules may need no input.
      if (!isBuiltIn(puzzle) && !definitionOf(puzzle)) await this.host.pageLoaded();
      const input = isGiven
        ? this.input
        : ((await this.host.findInput(signal)) ?? (isBuiltIn(puzzle) ? undefined : ""));
      if (input !== undefined) await loadWasm();
      if (!signal.aborted) this.#openFetched = () => this.#open(input);
    } catch (error) {
      if (!signal.aborted) this.#openFetched = () => this.#refuse(error);
    }
    if (!signal.aborted) this.openIfFetched();
  }

  #open(input: unknown): void {
    const { settings, descriptor } = this.attributes;
    const { puzzle, mistake, editable, until = descriptor.until } = settings;
    this.#definition = definitionOf(puzzle);
    this.error = undefined;
    // A file that is no text must not wipe what the reader had typed.
    const keptText = editable && input ? this.text : undefined;
    this.text = typeof input === "string" ? input : keptText;
    if (input === undefined) {
      this.#release();
      this.#finish("settled");
      return;
    }
    checkOptions(puzzle, { until, mistake });
    if (!settings.marks) throw refusal("invalid-option", "bad-marks", String(MOST_MARKS));
    const [last] = this.#records;
    // Another mistake, or the last good text typed again, needs no second reading.
    const read = last?.puzzle === puzzle && this.#read?.input === input && isBuiltIn(puzzle) ? this.#read : undefined;
    const source = read ? read.text : toSource(input);
    if (typeof source === "string") this.text = source;
    const right = this.#toRecord(descriptor, read ? last.another({ until }) : openRight(puzzle, source, { until }));
    this.text = typeof source === "string" ? source : descriptor.words.text(right);
    this.#release();
    this.#read = { input, text: this.text };
    this.#records = [right];
    this.#mistake = mistake;
    this.#search = this.#searchAll(descriptor, right, mistake);
    this.resume();
    this.events.opened();
  }

  #toRecord(descriptor: Descriptor, handle: Handle): SearchRecord {
    const record = descriptor.open(handle);
    // A caller's rules may also throw while the figure is painted, or a panel asks about a state.
    handle.table?.failed.then(() => this.#records.includes(record) && this.#fail(handle.table?.failure?.thrown));
    return record;
  }

  #refuse(thrown: unknown): void {
    const { editable, puzzle } = this.attributes.settings;
    if (!editable || this.#records[0]?.puzzle !== puzzle) this.#release();
    this.error = asRefusal(thrown, isBuiltIn(puzzle) ? "failed" : "rules-threw");
    this.events.opened();
    this.#finish("settled");
  }

  /** A search has thrown, so nothing that it holds can be trusted. */
  #fail(thrown: unknown): void {
    this.#pause?.();
    this.#release();
    this.#refuse(thrown);
  }

  *#searchAll(descriptor: Descriptor, right: SearchRecord, mistake: Settings["mistake"]): Job {
    yield* withAnswersAhead(right.search(PAGE_BYTES), right, descriptor, this.ahead);
    if (mistake) {
      const wrong = this.#toRecord(descriptor, wrongSearch(right, mistake));
      this.#records = [right, wrong];
      yield* wrong.search();
      this.divergence = yield* right.findDivergence(wrong);
    }
    this.isWhole = true;
  }

  #run<T>(job: Job<T>, onDone: (value: T) => void): () => void {
    return schedule(job, onDone, (thrown) => this.#fail(thrown));
  }

  resume(): void {
    this.#begin("searching");
    this.#pause = this.#run(this.#reportProgress(), () => this.#finish("settled"));
  }

  /** A job of its own around the search, so that cancelling it only pauses the search. */
  *#reportProgress(): Job {
    while (this.#search?.next().done === false) {
      this.events.progressed();
      yield;
    }
  }

  stop(): void {
    this.#pause?.();
    this.#finish("stopped");
  }

  /** A value worked out in slices from the current search: nothing at first, and the value once it is there. */
  compute<T>(key: string, job: () => Job<T>): T | undefined {
    if (this.phase !== "settled" || !this.isWhole) return;
    if (!this.#computed.has(key)) {
      const entry: { value?: T; cancel(): void } = {
        cancel: this.#run(job(), (value) => {
          entry.value = value;
          this.events.progressed();
        }),
      };
      this.#computed.set(key, entry);
    }
    return this.#computed.get(key)?.value as T | undefined;
  }

  /** Frees all memory. The next `start` begins afresh. */
  dispose(): void {
    this.#interrupt();
    this.#release();
    this.#settle?.(new DOMException("The figure was removed.", "AbortError"));
    this.#ready = this.#settle = undefined;
    this.phase = "unstarted";
  }

  #promiseReady(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
    // A rejection that nobody waits for must not be reported as unhandled.
    ready.catch(() => {});
    return ready;
  }

  #begin(phase: "reading" | "searching"): void {
    this.phase = phase;
    if (!this.#settle) this.#ready = this.#promiseReady();
  }

  #finish(phase: "settled" | "stopped"): void {
    this.phase = phase;
    this.#settle?.(this.error);
    this.#settle = undefined;
    this.events.settled();
  }

  #interrupt(): void {
    this.#abort?.abort();
    this.#abort = this.#openFetched = undefined;
    this.#pause?.();
  }

  #release(): void {
    const records = this.#records;
    const jobs = [...this.#computed.values()];
    this.#computed.clear();
    this.#records = [];
    this.divergence = null;
    this.ahead = {};
    this.isWhole = false;
    this.#read = undefined;
    try {
      // Ending a job frees what it holds in the crate.
      this.#search?.return();
      for (const { cancel } of jobs) cancel();
      for (const record of records) record.free();
    } catch {
      // A search in which the wasm has trapped cannot be freed, and that must not stop the next one.
    }
  }
}
