// The attributes, parsed. They are the one record of how a figure is set up; the reader's choices write to them.
import { readCamera } from "../draw/camera.js";
import type { Camera } from "../draw/grid.js";
import type { Options, Puzzle, PuzzleName } from "../types.js";

/** What a reader can change. `undefined` removes the attribute. */
export type Changes = {
  [name in "mistake" | "select" | "moment" | "camera" | "floor" | "route" | "show" | "labels" | "speed"]?: string;
};

export interface Settings extends Pick<Options, "until" | "mistake"> {
  puzzle: PuzzleName;
  src?: string;
  select?: string;
  /** The single steps taken into the layer's queue. */
  moment: number;
  camera: Camera;
  floor?: string;
  longest: boolean;
  show: string[];
  labels: string[];
  hide: string[];
  fit: boolean;
  range?: { from: number; to: number };
  speed: number;
  controls: string;
  theme?: string;
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
}

export const DEFAULT_PUZZLE: Puzzle = "maze";

function readRange(text = ""): Settings["range"] {
  const [, from, to] = /^(\d+)\s*[-–]\s*(\d*)$/.exec(text) ?? [];
  return from ? { from: Number(from), to: Math.max(Number(from), Number(to || Infinity)) } : undefined;
}

/** `puzzle`, `until` and `mistake` are passed on unchecked, so that the engine refuses a wrong one by name. */
export function readSettings(attribute: (name: string) => string | null): Settings {
  const text = (name: string): string | undefined => attribute(name)?.trim() || undefined;
  const words = (name: string): string[] | undefined => text(name)?.split(/[\s,]+/);
  const speed = Number(text("speed"));
  return {
    puzzle: text("puzzle") ?? DEFAULT_PUZZLE,
    until: text("until") as Options["until"],
    mistake: text("mistake") as Options["mistake"],
    src: attribute("src") ?? undefined,
    select: text("select"),
    moment: Math.max(0, Math.trunc(Number(text("moment"))) || 0),
    camera: readCamera(text("camera")),
    floor: text("floor"),
    longest: text("route") === "longest",
    show: words("show") ?? ["default"],
    labels: words("labels") ?? [],
    hide: words("hide") ?? [],
    fit: attribute("fit") !== null,
    range: readRange(text("range")),
    speed: speed > 0 && speed < Infinity ? speed : 1,
    controls: text("controls") ?? "full",
    theme: text("theme"),
    autoplay: attribute("autoplay") !== null,
    loop: attribute("loop") !== null,
    editable: attribute("editable") !== null,
  };
}

/** Whether the puzzle is shown alone, with nothing of the search. */
export const isBare = ({ show }: Settings): boolean => show.includes("puzzle") || show.includes("try");
