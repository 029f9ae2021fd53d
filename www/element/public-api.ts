// The element's public properties and methods. docs/element.md is its reference.
import type { ExportFormat, ExportOptions, Input, Options, PuzzleName, Result } from "../types.js";

export interface FigureApi extends HTMLElement {
  puzzle: PuzzleName;
  /** Text, a file's bytes or exact data. After the reader has edited it, their text. An equal one changes nothing. */
  input: Input | null;
  src: string | null;
  until: "goal" | "end";
  mistake: NonNullable<Options["mistake"]> | null;
  /** The layer in view. */
  depth: number;
  select: string | null;
  /** The zoom and the centre, in fractions of the map: `4,0.25,0.5`. In a maze, `4,follow` keeps to the walker. */
  camera: string | null;
  /** The single steps taken into the layer's queue. Once it is in view, a seek or playback puts it back to 0. */
  moment: number;
  floor: string | null;
  route: "shortest" | "longest";
  show: string | null;
  /** Any of `depths`, `parents` and `axes`. */
  labels: string | null;
  /** What to leave out, such as `legend`, `search` or `answer`. */
  hide: string | null;
  /** The states to ring, by name, each with its caption, which may be empty. */
  get marks(): Record<string, string>;
  set marks(marks: Record<string, string> | string | null);
  /** Whether the height follows the content. */
  fit: boolean;
  range: string | null;
  speed: number;
  controls: "full" | "minimal" | "none";
  theme: "auto" | "light" | "dark";
  autoplay: boolean;
  loop: boolean;
  editable: boolean;

  /** The input as text, once it has been read. */
  readonly text: string | null;
  /** The search's result so far; with `mistake`, the wrong program's. `null` without a readable input. */
  readonly result: Result | null;
  readonly layerCount: number;
  /** Resolves when the current input is searched and drawn. Reading it starts the work. */
  readonly ready: Promise<void>;

  play(): void;
  pause(): void;
  step(n?: number): void;
  seek(depth: number): void;
  /** Takes back the last change to an `editable` figure's input. */
  undo(): void;
  redo(): void;
  /** A PNG or an SVG of one layer, or a looping GIF of the search and then the route. */
  export(format: ExportFormat, options?: ExportOptions): Promise<Blob>;
}
