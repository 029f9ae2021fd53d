// The element's side of ../internals.ts.
import { checkEngine } from "../engine/check.js";
import { toSource } from "../engine/input.js";
import { rulesOf } from "../engine/rules/open.js";
import { open } from "../engine/search.js";
import { translator } from "../i18n/translate.js";
import type { FigureInternals, Unshared } from "../internals.js";
import { DESCRIPTORS } from "../puzzles/table.js";
import type { Figure } from "../state/figure.js";
import { triedIn } from "../state/mode.js";
import { toProgramSearch } from "../state/program/comparison.js";
import type { Puzzle } from "../types.js";

function plainText(puzzle: Puzzle, input: unknown): string {
  const descriptor = DESCRIPTORS[puzzle];
  const record = descriptor.open(open(puzzle, toSource(input), {}));
  const text = descriptor.words.text(record);
  record.free();
  return text;
}

function isReadAs(puzzle: string, text: string): boolean {
  try {
    return Boolean(rulesOf(puzzle, text));
  } catch {
    return false;
  }
}

function unshared({ comparison: { programSearch, printed }, timeline, interaction }: Figure): Unshared[] {
  const isShown = {
    program: programSearch !== undefined || printed !== undefined,
    walk: timeline.walked !== undefined,
    tried: triedIn(interaction.mode).moves.length > 0,
  };
  return (Object.keys(isShown) as Unshared[]).filter((part) => isShown[part]);
}

function focusField({ interaction, loader }: Figure, root: ParentNode, wanted: "text" | "printed"): void {
  // A refused input has no search to compare with, and its cause stands under its text.
  const field = loader.record ? wanted : "text";
  const focus = (): void => {
    const area = root.querySelector<HTMLTextAreaElement>(`#${field}`);
    area?.focus();
    area?.select();
  };
  // A phone shows its keyboard only for a focus within the tap.
  focus();
  if (field === "text") return;
  interaction.togglePanels(["mistakes"], true);
  requestAnimationFrame(focus);
}

export const internalsOf = (figure: Figure, root: ParentNode): FigureInternals => ({
  focusField: (field) => focusField(figure, root, field),
  restore: () => figure.restore(),
  engine: checkEngine,
  translator,
  plainText,
  isReadAs,
  setProgramOpen: (isOpen) => figure.comparison.setProgramOpen(isOpen),
  showReplay: (replay) => figure.comparison.enterWatched(replay && toProgramSearch(replay, DESCRIPTORS[replay.puzzle])),
  unshared: () => unshared(figure),
});
