// "Your program". The page loads this, with its editor, when the button is first pressed.

import { render } from "lit/html.js";
import editorRules from "prism-code-editor/layout.css?inline";
import { isChecked } from "../../check/problems.js";
import { keepingFocus } from "../../focus.js";
import type { FigureInternals } from "../../internals.js";
import type { CheckedPuzzle } from "../../types.js";
import type { SitePuzzle } from "../examples.js";
import { internals, lists, showChecked, switchTo } from "../site.js";
import panelRules from "./program.css?inline";
import { ProgramState } from "./state.js";
import { noPanel, programPanel } from "./view.js";

const slot = document.querySelector("[slot=program]") as HTMLElement;
const states = new Map<SitePuzzle, ProgramState>();
/** The puzzle whose panel is open. */
let shown: SitePuzzle | undefined;
let isDue = false;

const sheet = new CSSStyleSheet();
sheet.replaceSync(editorRules + panelRules);
document.adoptedStyleSheets.push(sheet);

/** Without a puzzle the panel is closed. A check goes on only while it is in view. */
export function showPanel(puzzle?: SitePuzzle): void {
  if (shown && puzzle !== shown) states.get(shown)?.stop();
  shown = puzzle;
  draw();
}

function stateOf(puzzle: CheckedPuzzle, internals: FigureInternals): ProgramState {
  const showInput = (input: string): void => {
    if (shown === puzzle) showChecked(input);
  };
  const program = states.get(puzzle) ?? new ProgramState(puzzle, internals, showInput, drawSoon);
  states.set(puzzle, program);
  return program;
}

/** Takes a program to the puzzle that it is for, and gives the puzzle that it leaves its previous program back. */
async function move(from: ProgramState, puzzle: CheckedPuzzle): Promise<void> {
  const { source } = from;
  const { programs } = lists[puzzle];
  programs.keep(source, "pasting");
  if (!programs.find(source)?.isUnsaved) {
    from.forget();
    from.showNewest();
  }
  await switchTo(puzzle);
  const program = stateOf(puzzle, from.internals);
  program.replace(source);
  program.check();
}

/** Draws at most once a frame, since hundreds of inputs are tried in a second. */
function drawSoon(): void {
  if (!isDue) requestAnimationFrame(draw);
  isDue = true;
}

function draw(): void {
  isDue = false;
  if (!shown || !internals) return;
  if (!isChecked(shown)) {
    render(noPanel(shown), slot);
    return;
  }
  const program = stateOf(shown, internals);
  const panel = programPanel(program, (other) => move(program, other));
  keepingFocus(document, () => render(panel, slot));
  program.markLine();
}
