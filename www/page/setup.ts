// A figure as the site moves it about: its puzzle, its input and its attributes.
import type { BfsFrontierElement } from "../element.js";
import { EXAMPLES, isMaze, type SitePuzzle } from "./examples.js";

export const MAX_TEXT = 8 << 20;

/** The attributes that decide what a figure searches and shows. A seek ends a `moment`, so that comes after `depth`. */
export const VIEW_ATTRIBUTES = "until mistake depth moment select floor camera route show labels hide speed".split(" ");
/** The attributes that only an embedded figure takes from a link. */
export const EMBED_ATTRIBUTES = ["marks", "fit", "autoplay", "loop", "range", "controls", "editable", "theme", "lang"];

export interface Setup {
  puzzle: SitePuzzle;
  input: string;
  attributes: Record<string, string>;
}

export const isPuzzle = (name: unknown): name is SitePuzzle =>
  typeof name === "string" && Object.keys(EXAMPLES).includes(name);

/** An input in the view that suits it, whatever is typed or pasted later, until the reader chooses a view. */
export const newSetup = (puzzle: SitePuzzle, input: string): Setup => ({
  puzzle,
  input,
  attributes: isMaze(puzzle) ? { show: "default auto" } : {},
});

export function setupOf(figure: BfsFrontierElement): Setup {
  const { input, text, depth } = figure;
  // While a search runs, its last layer has no number yet.
  const layer = Number.isSafeInteger(depth) ? String(depth) : "last";
  const attributes = VIEW_ATTRIBUTES.map((name) => [name, name === "depth" ? layer : figure.getAttribute(name)]);
  return {
    puzzle: figure.puzzle as SitePuzzle,
    input: typeof input === "string" ? input : (text ?? ""),
    attributes: Object.fromEntries(attributes.filter(([, value]) => value)),
  };
}

export function applySetup(figure: BfsFrontierElement, { puzzle, input, attributes }: Setup, names: string[]): void {
  figure.pause();
  figure.puzzle = puzzle;
  figure.input = input;
  const wanted: Setup["attributes"] = { depth: "0", ...attributes };
  for (const name of names) {
    if (name in wanted) figure.setAttribute(name, wanted[name]);
    else figure.removeAttribute(name);
  }
}

/** Whether the figure shows the puzzle alone. */
export const hidesSearch = (figure: BfsFrontierElement): boolean => /\b(try|puzzle)\b/.test(figure.show ?? "");
