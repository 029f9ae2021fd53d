// Keeps the address in step with the figure, without a history entry for every layer.
import { writeLink } from "./link.js";
import type { Setup } from "./setup.js";
import { isReturn, tab } from "./storage.js";

const INTERVAL_MILLISECONDS = 500;
/** Safari throws at the hundred and first change of the history in thirty seconds. */
const MOST_WRITES = 90;
const WINDOW_MILLISECONDS = 30_000;

export class Address {
  #timer?: number;
  #version = 0;
  #writeTimes: number[] = [];
  /** The setups that no link can hold, by the state of their entries in the history. */
  readonly #tooLong = new Map<unknown, Setup>();
  #needsNewEntry = false;
  /** Whether the address lacks something that the figure shows. */
  #isBehind = false;
  /** A refused link stays in the address until the reader does something else. */
  #isHeld = false;

  constructor(private readonly current: () => Setup) {
    // A reload may cut in before the address is written, and a long input is never in it.
    addEventListener("pagehide", () => {
      tab.forget("unwritten");
      if (this.#isBehind) tab.save("unwritten", JSON.stringify({ fragment: location.hash, setup: current() }));
    });
  }

  /** What the figure showed when this very page was left, if the address did not have it. */
  get unwritten(): Setup | undefined {
    const { fragment, setup } = JSON.parse(tab.recall("unwritten") ?? "{}");
    return isReturn() && fragment === location.hash ? setup : undefined;
  }

  /** What this entry of the history showed, if its input is too long for a link. */
  get tooLong(): Setup | undefined {
    return this.#tooLong.get(history.state);
  }

  /** The reader has come to another address. A pending write belongs to the previous address, and is dropped. */
  arrived(): void {
    this.#cancel();
    this.#needsNewEntry = false;
    this.#isBehind = false;
    this.#isHeld = false;
  }

  hold(): void {
    this.arrived();
    this.#isHeld = true;
  }

  edited(): void {
    this.#isHeld = false;
    this.updateSoon();
  }

  updateSoon(delay = INTERVAL_MILLISECONDS): void {
    if (this.#isHeld) return;
    this.#isBehind = true;
    this.#timer ??= window.setTimeout(() => this.update(), delay);
  }

  /** Leaves the present entry of the history as the figure is now, and makes a new one after the change. */
  async visit(change: () => void): Promise<void> {
    if (!this.#isHeld) await this.update();
    change();
    this.#needsNewEntry = true;
    await this.update();
  }

  async update(): Promise<void> {
    this.#cancel();
    this.#isHeld = false;
    this.#isBehind = true;
    const version = this.#version;
    const setup = this.current();
    const fragment = await writeLink(setup);
    if (version !== this.#version) return;

    const now = performance.now();
    this.#writeTimes = this.#writeTimes.filter((time) => now - time < WINDOW_MILLISECONDS);
    if (this.#writeTimes.length >= MOST_WRITES) {
      this.updateSoon(this.#writeTimes[0] + WINDOW_MILLISECONDS - now);
      return;
    }
    if (this.#needsNewEntry || (fragment ? fragment !== location.hash : !this.tooLong)) {
      this.#writeTimes.push(now);
      const state = fragment ? null : Math.random();
      // Without a link the address is bare, so that it is not mistaken for a link to this input.
      history[this.#needsNewEntry ? "pushState" : "replaceState"](state, "", fragment ?? location.href.split("#")[0]);
    }
    if (!fragment) this.#tooLong.set(history.state, setup);
    this.#needsNewEntry = false;
    this.#isBehind = fragment === undefined || this.#timer !== undefined;
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#version++;
  }
}
