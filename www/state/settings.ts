// The attributes, parsed. They are the one record of how a figure is set up; the reader's choices write to them.
import { readCamera } from "../draw/camera.js";
import type { Camera } from "../draw/grid.js";
import type { Options, Puzzle, PuzzleName } from "../types.js";

/** What a reader can change. `undefined` removes the attribute. */
export type Changes = {
  [name in
    | "mistake"
    | "select"
    | "moment"
    | "camera"
    | "floor"
    | "route"
    | "show"
    | "labels"
    | "hide"
    | "speed"]?: string;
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
  /** The captions of the author's marks, by their states' names. Undefined if the attribute cannot be read. */
  marks?: Map<string, string>;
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
export const MOST_MARKS = 200;

function readRange(text = ""): Settings["range"] {
  const [, from, to] = /^(\d+)\s*[-–]\s*(\d*)$/.exec(text) ?? [];
  return from ? { from: Number(from), to: Math.max(Number(from), Number(to || Infinity)) } : undefined;
}

function readMarks(text = "{}"): Settings["marks"] {
  try {
    const marks = JSON.parse(text);
    const entries = Object.entries<string>(marks);
    const isValid = text.startsWith("{") && entries.every(([, caption]) => typeof caption === "string");
    return isValid && entries.length <= MOST_MARKS ? new Map(entries) : undefined;
  } catch {
    return undefined;
  }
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
    marks: readMarks(text("marks")),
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

/** Whether the reader has the input as text. An `editable` figure without that is edited by drawing alone. */
export const hasTextField = ({ editable, hide }: Settings): boolean => editable && !hide.includes("text");
