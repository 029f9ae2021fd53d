// From an input to its searches. A new input cancels whatever is under way for the old one.
import { Core } from "../engine/core.js";
import { type FrontierError, refusal } from "../engine/error.js";
import { checkOptions, toRequest } from "../engine/input.js";
import { type Job, schedule } from "../engine/scheduler.js";
import { loadWasm } from "../engine/wasm.js";
import type { Model } from "../puzzles/model.js";
import { VIEWS } from "../puzzles/views.js";
import { findParting, type Parting } from "../study/parting.js";
import type { Result } from "../types.js";
import type { Settings } from "./settings.js";

/** A wrong program may never end. It gets this many states more than the right one needed. */
export const WRONG_ALLOWANCE = 2_000_000;

interface Listener {
  /** The input's text is known, and its search has begun unless there is an error. */
  opened(): void;
  progressed(): void;
  /** The last call for an input, whether it was searched, refused or absent. */
  settled(): void;
}

export class Loader {
  /** The right search, then the wrong one if there is a mistake. After an error they are the last good ones. */
  models: Model[] = [];
  parting?: Parting;
  error?: FrontierError;
  /** The input as text, once known. */
  text?: string;
  phase: "unstarted" | "reading" | "searching" | "stopped" | "settled" = "unstarted";
  readonly #listener: Listener;
  readonly #computed = new Map<string, { value?: unknown; cancel(): void }>();
  /** Which of the models gives the result. */
  #reported = 0;
  #abort?: AbortController;
  #search?: Job;
  #pause?: () => void;
  #ready?: Promise<void>;
  #settle?: (error?: Error) => void;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get result(): Result | null {
    return this.error || this.phase === "reading" ? null : (this.models[this.#reported]?.core.result ?? null);
  }

  /** Stays pending across newer inputs, until one of them settles. */
  get ready(): Promise<void> {
    if (!this.#ready) {
      this.#ready = new Promise((resolve, reject) => {
        this.#settle = (error) => (error ? reject(error) : resolve());
      });
      this.#ready.catch(() => {});
    }
    return this.#ready;
  }

  async load(getInput: (signal: AbortSignal) => Promise<unknown>, getSettings: () => Settings): Promise<void> {
    this.#interrupt();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    this.#renewReady();
    this.phase = "reading";
    // Attributes that are set in one go cause one search.
    await null;
    if (signal.aborted) return;
    try {
      const input = await getInput(signal);
      if (input !== undefined) {
        await loadWasm().catch(() => Promise.reject(refusal("invalid-option", "no-wasm")));
      }
      if (!signal.aborted) this.#open(input, getSettings());
    } catch (error) {
      if (signal.aborted) return;
      const { editable, puzzle } = getSettings();
      if (!editable || this.models[0]?.puzzle !== puzzle) this.#release();
      this.error = error as FrontierError;
      this.#listener.opened();
      this.#finish("settled");
    }
  }

  #open(input: unknown, { puzzle, until, mistake, editable }: Settings): void {
    this.error = undefined;
    // A file that is no text must not wipe what the reader had typed.
    this.text = typeof input === "string" ? input : editable && input ? this.text : undefined;
    if (input === undefined) {
      this.#release();
      this.#finish("settled");
      return;
    }
    checkOptions(puzzle, { until, mistake });
    const request = toRequest(puzzle, input);
    if (!request.exact) this.text = request.parts[0];
    const core = new Core(request, { until });
    this.#release();
    this.models = [new VIEWS[puzzle].Model(core)];
    if (request.exact) this.text = this.models[0].text;
    this.#reported = mistake ? 1 : 0;
    this.#search = this.#searchAll(this.models[0], mistake);
    this.resume();
    this.#listener.opened();
  }

  *#searchAll(right: Model, mistake: Settings["mistake"]): Job {
    yield* right.search();
    if (!mistake) return;
    const { request, options } = right.core;
    const wrong = new VIEWS[right.puzzle].Model(
      new Core(request, { ...options, mistake, maxStates: right.visited + WRONG_ALLOWANCE }),
    );
    this.models.push(wrong);
    yield* wrong.search();
    this.parting = yield* findParting(right, wrong);
  }

  resume(): void {
    const search = this.#search as Job;
    const listener = this.#listener;
    // A job of its own around the search, so that cancelling it only pauses the search.
    const steps = function* (): Job {
      while (!search.next().done) yield void listener.progressed();
    };
    this.#renewReady();
    this.phase = "searching";
    this.#pause = schedule(steps(), () => this.#finish("settled"));
  }

  stop(): void {
    this.#pause?.();
    this.#finish("stopped");
  }

  /** A value worked out in slices from the current search: nothing at first, and the value once it is there. */
  compute<T>(key: string, job: () => Job<T>): T | undefined {
    if (this.phase !== "settled") return;
    if (!this.#computed.has(key)) {
      const entry: { value?: T; cancel(): void } = {
        cancel: schedule(job(), (value) => {
          entry.value = value;
          this.#listener.progressed();
        }),
      };
      this.#computed.set(key, entry);
    }
    return this.#computed.get(key)?.value as T | undefined;
  }

  /** Frees all memory. The next `load` starts afresh. */
  dispose(): void {
    this.#interrupt();
    this.#release();
    this.#settle?.(new DOMException("The figure was removed.", "AbortError"));
    this.#ready = this.#settle = undefined;
    this.phase = "unstarted";
  }

  #renewReady(): void {
    if (!this.#settle) this.#ready = undefined;
    void this.ready;
  }

  #finish(phase: "settled" | "stopped"): void {
    this.phase = phase;
    this.#settle?.(this.error);
    this.#settle = undefined;
    this.#listener.settled();
  }

  #interrupt(): void {
    this.#abort?.abort();
    this.#pause?.();
  }

  #release(): void {
    for (const { cancel } of this.#computed.values()) cancel();
    this.#computed.clear();
    for (const model of this.models) model.core.free();
    this.models = [];
    this.parting = undefined;
  }
}
