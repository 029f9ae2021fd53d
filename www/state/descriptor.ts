// All that a figure needs to know of a puzzle. Generic code asks the descriptor, and never which puzzle it has.

import type { TemplateResult } from "lit/html.js";
import type { Box } from "../draw/geometry.js";
import type { Camera, Cell, Direction } from "../draw/grid.js";
import type { LegendEntry } from "../draw/legend.js";
import type { Pen } from "../draw/pen.js";
import type { PartSize } from "../draw/picture-layout.js";
import type { Colour } from "../draw/theme.js";
import type { Divergence, Trail } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Job } from "../engine/scheduler.js";
import type { Answer, Handle } from "../engine/search.js";
import type { Key, Translate } from "../i18n/translate.js";
import type { Options, Puzzle, States } from "../types.js";
import type { Trying } from "./mode.js";
import type { Scene, ShownSearch, View } from "./scene.js";
import type { Changes, Settings } from "./settings.js";

type SpotOf<R> = R extends SearchRecord<Puzzle, infer Spot> ? Spot : unknown;

/** What a puzzle's own buttons and fields may see of a figure, and do to it. */
export interface ControlContext {
  readonly t: Translate;
  readonly settings: Settings;
  readonly bare: boolean;
  readonly tool: string | undefined;
  readonly camera: Camera;
  readonly usualLabels: string[];
  /** The parts of the picture that are in view. */
  readonly parts: Part[];
  /** The values of the editor's own fields, such as the generator's seed. */
  readonly form: Readonly<Record<string, string | undefined>>;
  scene<P extends Puzzle, Spot>(record: SearchRecord<P, Spot>): Scene<Spot, States[P]>;
  /** A value that is worked out in slices, once for each input: nothing at first, then the value. */
  compute<T>(key: string, job: () => Job<T>): T | undefined;

  change(changes: Changes): void;
  seek(depth: number): void;
  zoom(factor: number): void;
  edit(text: string): void;
  useTool(tool?: string): void;
  fill(fields: Record<string, string>): void;
  /** Runs an action, and shows its error if it throws one, such as an impossible size for a generator. */
  attempt(action: () => void): void;
}

/** One part of the picture. */
export interface Part<R extends SearchRecord = SearchRecord> extends PartSize {
  /** The part's name in the `show` attribute. */
  name: string;
  /** Whether the part can show the puzzle without its search. */
  bare?: boolean;
  /** The part that this one replaces when `show` names it. `map` and `default` do not include such a part. */
  insteadOf?: string;
  /** Whether the part is shown only if `show` names it, beside the others. */
  isExtra?: boolean;
  /** Whether the puzzle has this part, where that depends on its rules. There is no record before they are known. */
  appliesTo?(record?: R): boolean;
  /** The part's own entries in the legend. */
  legend?(showing: ShownSearch<R>): LegendEntry[];
  /** Whether the part's signs need the legend. */
  hasLegend?: boolean;
  draw(pen: Pen, box: Box, view: View<R>): void;
  /** The height that the part's content takes at a width, at any depth. */
  contentHeight?(width: number, view: View<R>): number;
}

export interface Words<R extends SearchRecord> {
  /** The input in a plain form that reads back the same. */
  text(record: R): string;
  /** How the input was read. */
  summary(t: Translate, record: R): string;
  /** Leaves out whatever the search finds after layer `revealedDepth`. */
  describeRoute(t: Translate, record: R, route: Trail<SpotOf<R>>, revealedDepth: number): string;
  explainNoRoute(t: Translate, record: R): string;
  /** A state's packed integer, taken apart. */
  explainPacking?(t: Translate, record: R, index: number): string;
  /** A state in words, where its name is not plain, and the short form of that for a list. */
  spell?(t: Translate, record: R, spot: SpotOf<R>): string;
  spellBriefly?(spot: SpotOf<R>): string;
  /** What the wrong program does, on this input, at the place where it parts from the right one. */
  explainDivergence?(t: Translate, right: R, wrong: R, divergence: Divergence): string;
  /** Why the input's judge wants −1 although there is a route of these steps, if it does. */
  explainMinusOne?(t: Translate, record: R, steps: number): string | undefined;
  /** The answer that `solveOtherPart` has given. */
  describeOtherPart?(t: Translate, answer: string): string;
  /** A line of the rules' own, under the answer. */
  ownAnswer?(record: R): string | undefined;
  /** The sentence on a name that no state has, if it may yet be a state's. */
  unknownName?: Key;
  /** Where a layer's states are, such as " on 3 floors". */
  whereabouts?(t: Translate, record: R, depth: number): string;
}

/** How the reader walks the puzzle. */
export interface Steering<R extends SearchRecord = SearchRecord> {
  hint: Key;
  /** What an arrow key does. */
  press(record: R, direction: Direction, tried: Trying): { move?: string; cursor?: Cell };
  /** Where there are several things to move, of which the reader chooses one at a time. They count from 1. */
  pieces?: { word: Key; count(record: R): number; ofMove(move: string): number };
}

export interface Editor<R extends SearchRecord> {
  /** Whether the text is rows, which need room and must not wrap. */
  isGrid?: boolean;
  /** Controls under the text. */
  controls(context: ControlContext, record: R): TemplateResult | undefined;
  /** The drawing tools, which stand above the picture, and a hint on their use. */
  tools?(context: ControlContext): TemplateResult[];
  hint?: Key;
  /** Begins a stroke of a drawing tool on a cell. The result gives the new input for each stretch drawn. */
  stroke?(record: R, tool: string, from: Cell): (cells: Cell[]) => string;
  /** The keys that draw their own character. */
  typable?: RegExp;
}

/** A descriptor's methods are only ever given records that its own `open` has made. */
export interface Descriptor<R extends SearchRecord = SearchRecord> {
  open(handle: Handle): R;
  /** Where the search stops, unless the author says. */
  until: "goal" | "end";
  hasVisitedSet: boolean;
  /** Whether each state has moves of its own, all of them legal. No printed route or state can then be read. */
  hasOwnMoves?: boolean;
  /** If the search leaves out some legal moves, the sentence that says so. */
  reduction?: Key;
  /** Whether the puzzle also asks for the length of the longest route. */
  asksLongest?: boolean;
  /** Whether solving the puzzle is far faster than its layers, so that the answer can be shown before them. */
  solvesAhead?: boolean;
  /** Solves the other question about the same input, if this one has two. */
  solveOtherPart?(record: R, maxStates: number): Job<Answer | undefined>;
  /** The wrong programs, each with a small input on which it goes wrong. One is offered only where it applies. */
  mistakes: { name: NonNullable<Options["mistake"]>; example?: string; appliesTo?(record: R): boolean }[];

  parts: Part<R>[];
  /** The puzzle's own entries in the legend of a picture with these parts. */
  legend(showing: ShownSearch<R>, parts: Part[]): LegendEntry[];
  /** The colours of a route in the legend, if it has others than the usual one. */
  routeColours?(record: R, parts: Part[]): Colour[];
  /** Converts a camera, if the attribute measures the map otherwise than it is drawn. */
  camera?: { toMap(record: R, camera: Camera): Camera; toAttribute(record: R, camera: Camera): Camera };
  /** The camera, turned to the state in view. */
  aim?(showing: ShownSearch<R>): Camera;
  /** Whether a state of the route is in view at every depth, and not only at the goal. */
  followsRoute?: boolean;
  /** The most steps a second at which the state in view can be followed, if there is a limit. */
  watchablePace?(settings: Settings): number | undefined;

  words: Words<R>;
  steering: Steering<R>;
  editor: Editor<R>;
  /** The labels that its maps have without the attribute. */
  usualLabels?(record: R, settings: Settings): string[];
  /** While the picture has a map: the puzzle's own items in the View menu, and the buttons that stand beside that. */
  viewItems(context: ControlContext, record: R): TemplateResult[];
  tools?(context: ControlContext, record: R): TemplateResult[];
  /** A row of the costs panel, besides those of every puzzle. Undefined while it is being worked out. */
  cost?: { name: string; row(context: ControlContext, record: R): TemplateResult | undefined };
  /** The variables that a program is asked to print for each state. Undefined if its states cannot be read. */
  printLine?: string[];
}

/** `own` serves every name that is not built in. */
export type Descriptors = Record<Puzzle | "own", Descriptor>;
