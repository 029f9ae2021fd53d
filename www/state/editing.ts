// A figure's input, as the page sets it and as the reader edits it, with undo and the editor's own fields.
import type { FrontierError, Reading } from "../engine/error.js";
import { copyOf, isSame } from "../engine/plain.js";
import type { Attributes } from "./attributes.js";
import type { ControlContext } from "./descriptor.js";
import { History } from "./history.js";
import type { Host } from "./host.js";
import type { Interaction } from "./interaction.js";
import type { Loader } from "./loader.js";

/** A refused text, and the puzzles that it could mean. */
interface Choice {
  text: string;
  readings: readonly Reading[];
}

export class Editing {
  /** The `input` attribute or property, or the reader's edit of it. */
  input: unknown = null;
  form: ControlContext["form"] = {};
  /** An error of one of the editor's controls, as opposed to one in the input. */
  controlError?: FrontierError;
  readonly #histories = new Map<string, History>();
  #lastEdit?: string;
  /** The refused text that a reading was last chosen from. */
  #chosenFrom?: Choice & { puzzle: string };

  constructor(
    private readonly host: Host,
    private readonly attributes: Attributes,
    private readonly loader: Loader,
    private readonly interaction: Interaction,
  ) {}

  /** Whether the input is the reader's own last edit. */
  get isEdited(): boolean {
    return this.input === this.#lastEdit;
  }

  /** An input that equals the present one is not searched again. No input means looking at `src` or the text anew. */
  setInput(input: unknown): void {
    this.input = input;
    this.#remember(input);
    if (input != null && isSame(input, this.loader.input)) return;
    this.fill({ unfolded: undefined });
    this.attributes.leaveInput();
    // The input's owner may change it in place later.
    this.loader.setInput(copyOf(input));
  }

  /** The reader has changed the input. Edits with the same gesture undo as one. */
  edit(text: string, gesture?: unknown): void {
    const attributes = this.attributes;
    if (text === this.loader.text && this.loader.phase !== "reading") return;
    this.#remember(text, gesture);
    this.input = this.#lastEdit = text;
    attributes.clear("moment");
    if (attributes.isReadersSelection) attributes.clear("select");
    // Each stroke is a new input, and must not move the map.
    if (!this.interaction.tool) attributes.clear("camera");
    this.loader.loadTyped(text);
    this.host.emit("input", { puzzle: attributes.settings.puzzle, input: text });
  }

  /** The choice that the input poses, or that it was taken from. */
  get choice(): Choice | undefined {
    const { text, error } = this.loader;
    if (text !== undefined && error?.readings.length) return { text, readings: error.readings };
    const from = this.#chosenFrom;
    const isChosen =
      from?.puzzle === this.attributes.settings.puzzle && from.readings.some(({ input }) => input === text);
    return isChosen ? from : undefined;
  }

  /** Makes one reading of the choice the input, or its whole text again. */
  choose(text: string): void {
    const { choice, attributes } = this;
    this.#chosenFrom = choice && { ...choice, puzzle: attributes.settings.puzzle };
    this.edit(text);
  }

  canUndo(by: 1 | -1): boolean {
    return this.#history.canMove(by);
  }

  /** Goes back in the history with −1, and forward with 1. */
  undo(by: 1 | -1): void {
    const text = this.#history.move(by);
    if (text !== undefined) this.edit(text);
  }

  fill(fields: ControlContext["form"]): void {
    this.form = { ...this.form, ...fields };
    this.host.invalidate();
  }

  /** Runs a control's action, and shows the error if it throws one. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.controlError = error as FrontierError;
      this.host.invalidate();
    }
  }

  /** Called once the loader has the input's text, which for a file or `src` is not known before. */
  opened(): void {
    this.#remember(this.loader.text);
    if (!this.loader.error) this.controlError = undefined;
  }

  /** Each puzzle has its own history. */
  get #history(): History {
    const { puzzle } = this.attributes.settings;
    const history = this.#histories.get(puzzle) ?? new History();
    this.#histories.set(puzzle, history);
    return history;
  }

  #remember(text: unknown, gesture?: unknown): void {
    if (this.attributes.settings.editable && typeof text === "string") this.#history.record(text, gesture);
  }
}
