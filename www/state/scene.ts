import type { Camera, Cell } from "../draw/grid.js";
import type { Colour } from "../draw/theme.js";
import type { Located, Mark, Trail, Way } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Puzzle, States } from "../types.js";

/** How far the layer in view has come in, and how far the trail's last step is taken. At rest both are 1. */
export interface Motion {
  layer: number;
  step: number;
}

export const AT_REST: Motion = { layer: 1, step: 1 };

/** A state that the author has marked, under the name that they gave. */
export interface MarkedState<Spot> extends Located<Spot> {
  name: string;
}

/** Everything, besides the record, that decides what a picture looks like. */
export interface Scene<Spot = unknown, State = States[Puzzle]> {
  depth: number;
  /** The puzzle alone, with nothing of the search. */
  bare: boolean;
  /** The route that is drawn, and how many of its steps. */
  trail?: Trail<Spot>;
  at: number;
  /** Whether the trail only leads to the last state found, because there is no route. */
  isFallback?: boolean;
  /** The route that decides which floors or which branch are in view. Unlike `trail`, it ignores the pointer. */
  anchor?: Trail<Spot>;
  anchorAt?: number;
  /** A route that solving has found before the layers. It is not drawn, but decides which floors are in view. */
  solvedRoute?: Trail<Spot>;
  /** The shortest route, drawn dotted beside the reader's own moves. */
  shortest?: Trail<Spot>;
  /** The path that is still going on, in a search that goes past the end of its route. */
  onward?: Trail<Spot>;
  /** Whether the layers have left the end of `anchor` behind. Unlike `onward`, it ignores the pointer. */
  isRouteOver?: boolean;
  /** A state to point out, reached or not. */
  mark?: Spot;
  /** That state's index, if it is reached. */
  markIndex?: number;
  /** Whether `anchor` leads to a state that is selected, or that the queue has come to. */
  isSelected?: boolean;
  /** While the reader tries a puzzle whose states have moves of their own: those from the end of the trail. */
  ways?: Way<Spot>[];
  /** While stepping through the queue: the index at which it ends, and the neighbour that is being judged. */
  tail?: number;
  judged?: State;
  judgedName?: string;
  motion: Motion;
  /** The words of the `labels` attribute, and of `hide`. */
  labels: string[];
  hidden: string[];
  hidesUnreached: boolean;
  /** Whether the tint and the frontier are left out. */
  hidesSearch: boolean;
  marked: MarkedState<Spot>[];
  /** Whether the answer is hidden, and the right search has yet to find it. */
  isAnswerHidden: boolean;
  /** The floor that is opened: its keys, `none`, or `all` for every floor folded into one. */
  floor?: string;
  camera: Camera;
  cursor?: Cell;
  /** While the reader tries the puzzle: what the arrow keys move. */
  piece?: number;
}

type SceneOf<R> = R extends SearchRecord<infer P, infer Spot> ? Scene<Spot, States[P]> : Scene;

export interface ShownSearch<R extends SearchRecord = SearchRecord> {
  record: R;
  scene: SceneOf<R>;
}

/** What a part draws. */
export interface View<R extends SearchRecord = SearchRecord> extends ShownSearch<R> {
  /** Every search in the picture, the right one first. A layout follows from all of them, so that they share it. */
  all: ShownSearch<R>[];
  /** Whether the part is an extra one beside a map, which then has the camera to itself. */
  isBesideMap?: boolean;
}

/** The index in `all` of the view's own search. */
export const indexIn = ({ record, all }: View): number => all.findIndex((showing) => showing.record === record);

/** The depth that gets the last tint. */
export const lastLayerIn = ({ all }: View): number => Math.max(1, ...all.map(({ record }) => record.last));

/** The fill of a state that has been seen at a depth. */
export const tintOf = (view: View, depth: number): Colour | number =>
  view.scene.hidesSearch ? "open" : depth / lastLayerIn(view);

/** The right search, and the depth to which a wrong one can be compared with it. */
export interface Reference<R> {
  right: R;
  horizon: number;
}

/** Undefined for the right search, for the reader's, which has faults instead, and where the search is not painted. */
export function referenceIn<R extends SearchRecord>({ record, scene, all }: View<R>): Reference<R> | undefined {
  const right = all[0].record;
  if (record === right || record.report || scene.hidesSearch) return;
  return { right, horizon: Math.min(right.horizon, record.horizon) };
}

export interface Fault extends Mark {
  isMissing: boolean;
}

/** On the reader's search: the states that it lacks by the layer in view, then those that are impossible. */
export function faultsIn({ record: { report }, scene: { depth }, all }: View): Fault[] {
  if (!report) return [];
  // A state that no map has, such as one in a wall, may lie past the last layer.
  const isLast = depth >= Math.max(...all.map(({ record }) => record.last));
  const isDue = (mark: Mark): boolean => (mark.depth <= depth || isLast) && depth < (mark.until ?? Infinity);
  const marked = (marks: Mark[], isMissing: boolean) => marks.filter(isDue).map((mark) => ({ ...mark, isMissing }));
  return [...marked(report.missing, true), ...marked(report.impossible, false)];
}

/** The steps of the trail that are drawn. It is a fraction while one is being taken. */
export const stepsInView = ({ at, motion }: Scene): number => at - 1 + motion.step;

/** The later of two scenes, part of the way through its motion from the earlier. */
export function between(earlier: Scene, later: Scene, progress: number): Scene {
  const eased = progress * progress * (3 - 2 * progress);
  const isNextLayer = later.depth === earlier.depth + 1;
  const isNextStep = earlier.trail !== undefined && later.at === earlier.at + 1;
  return { ...later, motion: { layer: isNextLayer ? eased : 1, step: isNextStep ? eased : 1 } };
}

export const spotInView = <Spot>({ mark, trail, at }: Scene<Spot>): Spot | undefined => mark ?? trail?.spots[at];

/** A fallback path must not look like a route. */
export const trailColour = ({ isFallback }: Pick<Scene, "isFallback">): Colour => (isFallback ? "accent" : "route");
