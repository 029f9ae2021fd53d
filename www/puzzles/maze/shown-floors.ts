// Which floors a picture shows. Searches side by side show the same ones.
import { range } from "../../draw/geometry.js";
import type { Trail } from "../../engine/facts.js";
import { isReached, type MazeView } from "./floor-map.js";
import { floorsOf, type MazeSpot } from "./record.js";
import { binary } from "./words.js";

export const MOST_FLOORS = 40;

/** The searches that are drawn. The first of them decides which floors are in view. */
export const drawnSearches = ({ all }: Pick<MazeView, "all">): MazeView["all"] =>
  all[0].scene.hidden.includes("right") ? all.slice(-1) : all;

/** The keys of every floor, by their number, each group in the order of its masks. Undefined if there are too many. */
export function groupedFloors(view: MazeView): string[][] | undefined {
  const [all, { scene }] = [drawnSearches(view), view];
  if (all.some(({ record }) => record.floorCount > MOST_FLOORS)) return;
  const { record } = all[0];
  const floors = new Set(all.flatMap(({ record }) => record.allFloors().map(({ keys }) => keys)));
  const isShown = (keys: string): boolean => !scene.hidesUnreached || isReached(view, keys);
  const ordered = [...floors]
    .filter(isShown)
    .sort((one, other) => (binary(record, one) < binary(record, other) ? -1 : 1));
  const groups = range(record.keys.length + 1).map((count) => ordered.filter((keys) => keys.length === count));
  return groups.filter((group) => group.length);
}

/** The first search's route, or if it has none, the path to the last state that it found. */
export function mainTrail(view: MazeView): Trail<MazeSpot> {
  const [{ record, scene }] = drawnSearches(view);
  return record.route() ?? scene.solvedRoute ?? record.trailTo(record.visited - 1);
}

/** The trail that the picture is about, and the steps of it that are taken. */
export function focusedTrail(view: MazeView): { trail: Trail<MazeSpot>; at: number } {
  const [{ record, scene }] = drawnSearches(view);
  const { anchor, anchorAt = 0, depth, isAnswerHidden } = scene;
  // The route's beginning would give a hidden answer away, so the layer's last path is used instead.
  const trail = anchor ?? (isAnswerHidden ? record.trailTo(record.start(depth + 1) - 1) : mainTrail(view));
  return { trail, at: anchor ? anchorAt : Math.min(depth, trail.moves.length) };
}

/** The floors of the route in view, up to where it has come; or else those with most of the layer's states. */
export function featuredFloors(view: Pick<MazeView, "all">, count: number): string[] {
  const [{ record, scene }] = drawnSearches(view);
  const { anchor, anchorAt = 0, depth } = scene;
  if (anchor) {
    const taken = anchor.legs.filter((leg) => leg.from <= anchorAt).length;
    return floorsOf(anchor)
      .slice(Math.max(0, taken - count))
      .slice(0, count);
  }
  const busiest = record.questions.busiestFloors(Math.min(depth, record.last), count);
  // If too few floors have states in this layer, the next floors to be reached fill the room.
  const reached = record.questions.floorsReachedBy(Math.min(depth, record.last));
  const spare = scene.hidesUnreached ? 0 : Math.min(count - busiest.length, record.floorCount - reached);
  return [...busiest, ...range(spare, reached).map((id) => record.floor(id))].map(({ keys }) => keys);
}
