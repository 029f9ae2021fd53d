// One puzzle's program on the page: the text in its editor, and its last check.
import { lineOf } from "../../check/explain-result.js";
import { checkProgram } from "../../check/program.js";
import type { CheckStage, Choice } from "../../check/request.js";
import type { CheckResult } from "../../check/result.js";
import type { FigureInternals } from "../../internals.js";
import type { Language } from "../../runners/protocol.js";
import type { CheckedPuzzle } from "../../types.js";
import type { EditKind } from "../edit-kind.js";
import type { Entry, Lists, Recent } from "../recent.js";
import { tab } from "../storage.js";
import { Editor } from "./editor.js";
import { type StartStage, sandboxRunner } from "./sandbox.js";
import { startersOf } from "./starters.js";

export type Stage = StartStage | CheckStage;

/** What the panel needs of the page. */
export interface Site {
  internals: FigureInternals;
  lists: Lists;
  editKind(): EditKind;
  /** The figure's input, and whether it can be read. */
  input(): { text: string; isReadable: boolean };
  /** Shows an input of the present puzzle, so that undo leads back. */
  show(input: string): void;
  switchTo(puzzle: CheckedPuzzle): Promise<void>;
  changed(): void;
}

/** What a tab remembers over a reload. */
interface Remembered {
  source: string;
  /** The failing input that a check has last put on show, and the reader's own whose place it took. */
  moved?: { to: string; from: string };
}

export class ProgramState {
  readonly puzzle: CheckedPuzzle;
  readonly editor: Editor;
  readonly #site: Site;
  readonly #programs: Recent;
  #remembered: Remembered;
  #choice: Choice = {};
  #running?: { abort: AbortController; stage: Stage };
  #result?: CheckResult;
  /** The result's failing input, as it stands in the figure's text field. */
  #failingText?: string;

  constructor(puzzle: CheckedPuzzle, site: Site) {
    this.puzzle = puzzle;
    this.#site = site;
    this.#programs = site.lists[puzzle].programs;
    this.#remembered = JSON.parse(tab.recall(`editor:${puzzle}`) ?? "null") ?? { source: this.#newest() };
    this.#keepUnlisted();
    this.editor = new Editor(this.source, { changed: (source) => this.#edited(source), check: () => this.check() });
  }

  get source(): string {
    return this.#remembered.source;
  }

  /** The reader's saved programs for this puzzle. */
  get entries(): Entry[] {
    return this.#programs.entries;
  }

  /** How far the check has come, while one is running. */
  get stage(): Stage | undefined {
    return this.#running?.stage;
  }

  get result(): CheckResult | undefined {
    return this.#result;
  }

  /** Whether the program has changed since the result. */
  get isStale(): boolean {
    return this.#result?.source !== this.source;
  }

  /** Whether the figure has gone from the failing input to another. */
  get hasLeftFailure(): boolean {
    return this.#failingText !== undefined && this.#failingText !== this.#site.input().text;
  }

  markLine(): void {
    this.editor.markLine(this.#result && !this.isStale ? lineOf(this.#result) : undefined);
  }

  async check(choice?: Choice): Promise<void> {
    if (this.#running) return;
    const { internals, changed } = this.#site;
    const { source, moved } = this.#remembered;
    const { text, isReadable } = this.#site.input();
    const abort = new AbortController();
    const running = { abort, stage: { stage: "starting" } as Stage };
    const onStage = (stage: Stage): void => {
      running.stage = stage;
      changed();
    };
    this.#choice = { ...this.#choice, ...choice };
    this.#result = this.#failingText = undefined;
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
      runner: sandboxRunner(abort.signal, onStage),
      signal: abort.signal,
      onStage,
    });
    this.#running = undefined;
    this.#result = result;
    const { verdict, failure, own, replay } = result;
    const shown = verdict === "passed" ? own : failure;
    if (shown) {
      // The reader's own input stays as they wrote it.
      const shownText = shown === own ? cameWith : internals.plainText(this.puzzle, shown.trial.input);
      if (failure) this.#failingText = shownText;
      if (failure && isReadable) this.#remember({ moved: { to: shownText, from: cameWith } });
      // If the reader has gone on to another input meanwhile, that one stays.
      if (this.#site.input().text === text) this.#site.show(shownText);
    }
    internals.showReplay(replay);
    changed();
  }

  stop(): void {
    this.#running?.abort.abort();
  }

  showFailure(): void {
    if (this.#failingText) this.#site.show(this.#failingText);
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
    this.#site.changed();
  }

  useStarter(language: Language): void {
    this.replace(startersOf(this.puzzle)[language]);
  }

  /** Forgets the program in the editor. A starter takes its place, so that a second press cannot forget another. */
  forget(): void {
    this.#programs.forget(this.source);
    this.#result = this.#failingText = undefined;
    this.#show(startersOf(this.puzzle).javascript);
  }

  showNewest(): void {
    this.replace(this.#newest());
  }

  /** Saves the editor's text if the list lacks it: storage was full, or another tab has changed its entry. */
  #keepUnlisted(): void {
    if (!this.#isKnown(this.source)) this.#programs.keep(this.source, "pasting");
  }

  #newest(): string {
    return this.#programs.entries[0]?.text ?? startersOf(this.puzzle).javascript;
  }

  #isKnown(source: string): boolean {
    return Object.values(startersOf(this.puzzle)).includes(source) || this.#programs.find(source) !== undefined;
  }

  #remember(changes: Partial<Remembered>): void {
    this.#remembered = { ...this.#remembered, ...changes };
    const name = `editor:${this.puzzle}` as const;
    if (!tab.save(name, JSON.stringify(this.#remembered))) tab.forget(name);
  }

  #edited(source: string): void {
    if (source === this.source) return;
    const editKind = this.#site.editKind();
    // What the reader has said of one program does not hold for another.
    if (editKind === "pasting" || editKind === "overtyping") this.#choice = {};
    if (editKind === "undoing" && this.#isKnown(source)) this.#programs.endDraft();
    else this.#programs.keep(source, editKind);
    this.#remember({ source });
    this.#site.changed();
  }
}
