// One puzzle's program on the page: the text in its editor, and its last check.

import { lineOf } from "../../check/explain-result.js";
import { checkProgram } from "../../check/program.js";
import type { CheckStage, Choice } from "../../check/request.js";
import type { Attempt, CheckResult } from "../../check/result.js";
import { textOf } from "../../check/ways.js";
import type { FigureInternals } from "../../internals.js";
import type { Language } from "../../runners/protocol.js";
import type { CheckedPuzzle } from "../../types.js";
import { plainText } from "../plain-texts.js";
import type { Entry, Recent } from "../recent.js";
import { setupOf } from "../setup.js";
import { currentEditKind, figure, inputError, lists } from "../site.js";
import { tab } from "../storage.js";
import { Editor } from "./editor.js";
import { type StartStage, sandboxRunner } from "./sandbox.js";

export type Stage = StartStage | CheckStage;

/** The programs that the editor starts with. Each has one bug. */
const STARTERS = import.meta.glob<string>("./starters/*.txt", { eager: true, query: "?raw", import: "default" });

/** What a tab remembers over a reload. */
interface Remembered {
  source: string;
  /** The failing input that a check has last put on show, and the reader's own whose place it took. */
  moved?: { to: string; from: string };
}

export class ProgramState {
  readonly editor: Editor;
  result?: CheckResult;
  readonly #programs: Recent;
  #remembered: Remembered;
  #choice: Choice = {};
  #running?: { abort: AbortController; stage: Stage };
  /** The result's failing input, as it stands in the figure's text field. */
  #failingText?: string;

  /** `showInput` puts an input of the puzzle into the figure, so that undo leads back. */
  constructor(
    readonly puzzle: CheckedPuzzle,
    readonly internals: FigureInternals,
    private readonly showInput: (input: string) => void,
    private readonly changed: () => void,
  ) {
    this.#programs = lists[puzzle].programs;
    this.#remembered = JSON.parse(tab.recall(`editor:${puzzle}`) ?? "null") ?? { source: this.#newest() };
    this.#keepUnlisted();
    this.editor = new Editor(this.source, { changed: (source) => this.#edited(source), check: () => this.check() });
  }

  get source(): string {
    return this.#remembered.source;
  }

  get starters(): Record<Language, string> {
    return {
      javascript: STARTERS[`./starters/${this.puzzle}.js.txt`],
      python: STARTERS[`./starters/${this.puzzle}.py.txt`],
    };
  }

  /** The reader's saved programs for this puzzle. */
  get entries(): Entry[] {
    return this.#programs.entries;
  }

  /** How far the check has come, while one is running. */
  get stage(): Stage | undefined {
    return this.#running?.stage;
  }

  /** Whether the program has changed since the result. */
  get isStale(): boolean {
    return this.result?.source !== this.source;
  }

  /** Whether the figure has gone from the failing input to another. */
  get hasLeftFailure(): boolean {
    return this.#failingText !== undefined && this.#failingText !== setupOf(figure).input;
  }

  markLine(): void {
    this.editor.markLine(this.result && !this.isStale ? lineOf(this.result) : undefined);
  }

  async check(choice?: Choice): Promise<void> {
    if (this.#running) return;
    const { internals, changed } = this;
    const { source, moved } = this.#remembered;
    const [text, isReadable] = [setupOf(figure).input, !inputError];
    const abort = new AbortController();
    const running = { abort, stage: { stage: "starting" } as Stage };
    const onStage = (stage: Stage): void => {
      running.stage = stage;
      changed();
    };
    this.#choice = { ...this.#choice, ...choice };
    this.result = this.#failingText = undefined;
    this.#running = running;
    internals.showReplay();
    changed();

    const cameWith = moved?.to === text ? moved.from : text;
    const result = await checkProgram({
      puzzle: this.puzzle,
      source,
      inputs: isReadable ? [...new Set([cameWith, text])] : [],
      hasUnreadableInput: !isReadable && text.trim() !== "",
      choice: this.#choice,
      engine: internals.engine,
      runner: { interpreter: (language) => sandboxRunner(language, abort.signal, onStage) },
      signal: abort.signal,
      onStage,
    });
    this.#running = undefined;
    this.result = result;
    const { verdict, failure, own, replay } = result;
    const shown = verdict === "passed" ? own : failure;
    if (shown) {
      // The reader's own input stays as they wrote it.
      const shownText = shown === own ? cameWith : this.#textOf(shown);
      if (failure) this.#failingText = shownText;
      if (failure && isReadable) this.#remember({ moved: { to: shownText, from: cameWith } });
      // If the reader has gone on to another input meanwhile, that one stays.
      if (setupOf(figure).input === text) this.showInput(shownText);
    }
    internals.showReplay(replay);
    changed();
  }

  /** In the signs that the program was given, unless those would be read as another maze. */
  #textOf({ trial: { input, exact } }: Attempt): string {
    const plain = this.internals.plainText(this.puzzle, exact);
    if (!Array.isArray(input)) return plain;
    const texts = [false, true].map((isSpaced) => textOf(input, { isSpaced }));
    return texts.find((text) => plainText(this.puzzle, text) === plain) ?? plain;
  }

  stop(): void {
    this.#running?.abort.abort();
  }

  showFailure(): void {
    if (this.#failingText) this.showInput(this.#failingText);
  }

  /** Puts a starter, or one of the reader's programs, into the editor. */
  replace(source: string): void {
    this.#keepUnlisted();
    this.#show(source);
  }

  #show(source: string): void {
    this.#programs.endDraft();
    this.#choice = {};
    this.#remember({ source });
    this.editor.replace(source);
    this.changed();
  }

  /** Forgets the program in the editor. A starter takes its place, so that a second press cannot forget another. */
  forget(): void {
    this.#programs.forget(this.source);
    this.result = this.#failingText = undefined;
    this.#show(this.starters.javascript);
  }

  showNewest(): void {
    this.replace(this.#newest());
  }

  /** Saves the editor's text if the list lacks it: storage was full, or another tab has changed its entry. */
  #keepUnlisted(): void {
    if (!this.#isKnown(this.source)) this.#programs.keep(this.source, "pasting");
  }

  #newest(): string {
    return this.#programs.entries[0]?.text ?? this.starters.javascript;
  }

  #isKnown(source: string): boolean {
    return Object.values(this.starters).includes(source) || this.#programs.find(source) !== undefined;
  }

  #remember(changes: Partial<Remembered>): void {
    this.#remembered = { ...this.#remembered, ...changes };
    const name = `editor:${this.puzzle}` as const;
    if (!tab.save(name, JSON.stringify(this.#remembered))) tab.forget(name);
  }

  #edited(source: string): void {
    if (source === this.source) return;
    const editKind = currentEditKind();
    // What the reader has said of one program does not hold for another.
    if (editKind === "pasting" || editKind === "overtyping") this.#choice = {};
    if (editKind === "undoing" && this.#isKnown(source)) this.#programs.endDraft();
    else this.#programs.keep(source, editKind);
    this.#remember({ source });
    this.changed();
  }
}
