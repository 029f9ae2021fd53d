// "Your program". The page loads this, with its editor, when the button is first pressed.
import { render } from "lit/html.js";
import editorRules from "prism-code-editor/layout.css?inline";
import { isChecked } from "../../check/problems.js";
import { keepingFocus } from "../../focus.js";
import type { CheckedPuzzle, Puzzle } from "../../types.js";
import { say } from "../words.js";
import panelRules from "./program.css?inline";
import { ProgramState, type Site } from "./state.js";
import { noPanel, programPanel } from "./view.js";

export class Programs {
  readonly #site: Site;
  readonly #slot = document.querySelector("[slot=program]") as HTMLElement;
  readonly #states = new Map<Puzzle, ProgramState>();
  #puzzle?: Puzzle;
  #isDue = false;

  constructor(site: Omit<Site, "changed">) {
    this.#site = { ...site, changed: () => this.#drawSoon() };
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(editorRules + panelRules);
    document.adoptedStyleSheets.push(sheet);
  }

  /** Without a puzzle the panel is closed. A check goes on only while it is in view. */
  show(puzzle?: Puzzle): void {
    if (this.#puzzle && puzzle !== this.#puzzle) this.#states.get(this.#puzzle)?.stop();
    this.#puzzle = puzzle;
    this.#draw();
  }

  #stateOf(puzzle: CheckedPuzzle): ProgramState {
    const show = (input: string): void => {
      if (this.#puzzle === puzzle) this.#site.show(input);
    };
    const program = this.#states.get(puzzle) ?? new ProgramState(puzzle, { ...this.#site, show });
    this.#states.set(puzzle, program);
    return program;
  }

  /** Takes a program to the puzzle that it is for, and gives the puzzle that it leaves its previous program back. */
  async #move(from: ProgramState, puzzle: CheckedPuzzle): Promise<void> {
    const { source } = from;
    const { programs } = this.#site.lists[puzzle];
    programs.keep(source, "pasting");
    if (!programs.find(source)?.isUnsaved) {
      from.forget();
      from.showNewest();
    }
    await this.#site.switchTo(puzzle);
    const program = this.#stateOf(puzzle);
    program.replace(source);
    program.check();
  }

  /** Draws at most once a frame, since hundreds of inputs are tried in a second. */
  #drawSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    const puzzle = this.#puzzle;
    this.#isDue = false;
    if (!puzzle) return;
    if (!isChecked(puzzle)) {
      render(
        noPanel(() => this.#site.switchTo("maze")),
        this.#slot,
      );
      return;
    }
    const program = this.#stateOf(puzzle);
    const wording = { say, t: this.#site.internals.translator(document.documentElement.lang) };
    const panel = programPanel(program, wording, (other) => this.#move(program, other));
    keepingFocus(document, () => render(panel, this.#slot));
    program.markLine();
  }
}
