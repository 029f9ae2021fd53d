// Keeps the address in step with the figure, without a history entry for every layer.
import { type Setup, writeLink } from "./link.js";

/** Safari allows a hundred history updates in thirty seconds. */
const INTERVAL_MILLISECONDS = 350;

export class Address {
  readonly #current: () => Setup;
  #timer?: number;
  #version = 0;
  /** While a refused link stands in the address, it stays there until the reader does something else. */
  held = false;

  constructor(current: () => Setup) {
    this.#current = current;
  }

  /** Whether the input was edited after the address was last written, as when a reload cuts in. */
  get behind(): boolean {
    return history.state?.behind === true;
  }

  edited(): void {
    if (!this.behind) history.replaceState({ behind: true }, "");
    this.held = false;
    this.#version++;
    this.updateSoon();
  }

  updateSoon(): void {
    if (!this.held) this.#timer ??= window.setTimeout(() => this.update(), INTERVAL_MILLISECONDS);
  }

  /** Drops any update under way, as when the reader has gone back. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#version++;
  }

  async update(method: "replaceState" | "pushState" = "replaceState"): Promise<void> {
    this.cancel();
    this.held = false;
    if (method === "pushState") history.pushState({ behind: true }, "");
    const version = this.#version;
    const fragment = await writeLink(this.#current());
    if (version === this.#version) history.replaceState(null, "", fragment);
  }
}
