const MAX_ENTRIES = 300;
const MAX_CHARACTERS = 32 << 20;

/** The texts that one puzzle's input has had, for undo and redo. */
export class History {
  readonly #texts: string[] = [];
  #at = -1;
  #gesture?: unknown;

  /** Changes that belong to one gesture, such as a stroke or a burst of typing, undo as one. */
  record(text: string, gesture?: unknown): void {
    const texts = this.#texts;
    if (text === texts[this.#at]) return;
    const continuesGesture = gesture !== undefined && gesture === this.#gesture;
    texts.length = continuesGesture ? this.#at : this.#at + 1;
    texts.push(text);
    while (
      texts.length > MAX_ENTRIES ||
      (texts.length > 2 && texts.reduce((sum, { length }) => sum + length, 0) > MAX_CHARACTERS)
    ) {
      texts.shift();
    }
    this.#at = texts.length - 1;
    this.#gesture = gesture;
  }

  canMove(by: number): boolean {
    return this.#at + by in this.#texts;
  }

  move(by: number): string | undefined {
    if (!this.canMove(by)) return;
    this.#gesture = undefined;
    this.#at += by;
    return this.#texts[this.#at];
  }
}
