// The attributes, parsed. They are the one record of how a figure is set up; the reader's choices write to them.
import type { Options, Puzzle } from "../types.js";

export const TEXT_ATTRIBUTES = [
  "puzzle",
  "src",
  "until",
  "mistake",
  "select",
  "floor",
  "route",
  "show",
  "range",
  "controls",
  "theme",
] as const;
export const FLAG_ATTRIBUTES = ["autoplay", "loop", "editable"] as const;

/** What a reader can change. `undefined` removes the attribute. */
export type Changes = { [name in "mistake" | "select" | "floor" | "route" | "show" | "speed"]?: string };

export interface Settings extends Pick<Options, "until" | "mistake"> {
  puzzle: Puzzle;
  select?: string;
  floor?: string;
  longest: boolean;
  show: string[];
  range?: [number, number];
  speed: number;
  controls: string;
  theme?: string;
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
}

/** `puzzle`, `until` and `mistake` are passed on unchecked, so that the engine refuses a wrong one by name. */
export function readSettings(element: Element): Settings {
  const text = (name: string): string | undefined => element.getAttribute(name)?.trim() || undefined;
  const puzzle = (text("puzzle") ?? "maze") as Puzzle;
  const [, from, to] = /^(\d+)\s*[-–]\s*(\d*)$/.exec(text("range") ?? "") ?? [];
  const speed = Number(text("speed"));
  return {
    puzzle,
    until: (text("until") ?? (puzzle === "vault" ? "end" : "goal")) as Options["until"],
    mistake: text("mistake") as Options["mistake"],
    select: text("select"),
    floor: text("floor"),
    longest: text("route") === "longest",
    show: (text("show") ?? "default").split(/[\s,]+/),
    range: from ? [Number(from), Math.max(Number(from), Number(to || Infinity))] : undefined,
    speed: speed > 0 && speed < Infinity ? speed : 1,
    controls: text("controls") ?? "full",
    theme: text("theme"),
    autoplay: element.hasAttribute("autoplay"),
    loop: element.hasAttribute("loop"),
    editable: element.hasAttribute("editable"),
  };
}
