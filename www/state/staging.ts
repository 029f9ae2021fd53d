// The scene that follows from a figure's state.
import type { Camera } from "../draw/grid.js";
import type { QueuePosition, Trail } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import { type Finding, nameOfObserved } from "../engine/trace.js";
import type { Puzzle, States } from "../types.js";
import type { Descriptor } from "./descriptor.js";
import { cursorIn, type Mode, triedIn } from "./mode.js";
import { isAfterLoop } from "./queue.js";
import { AT_REST, type Scene } from "./scene.js";
import { isBare, type Settings } from "./settings.js";
import { showsPanel } from "./visibility.js";

export interface Staging {
  descriptor: Descriptor;
  settings: Settings;
  mode: Mode;
  depth: number;
  camera: Camera;
  /** Only the right search is stepped through, and spoken of by the panels. */
  isRight: boolean;
  /** While the route is being walked: the steps taken. */
  walked?: number;
  /** The state under the pointer, by name. */
  pointed?: string;
  /** Whether nothing may be given away that the search has yet to find. */
  isDiscreet: boolean;
  /** Whether that includes the answer. */
  isAnswerHidden: boolean;
  /** The route that solving has found. */
  solvedRoute?: Trail;
  /** The fault of the reader's search. Its state is pointed out in its layer. */
  accused?: Finding;
  /** A route that the reader's program printed: its steps, as moves or as states, and as much as is legal. */
  printedRoute?: { steps: string[]; trail: Trail };
}

/** What a scene is about. */
type Subject<Spot, State = never> = Partial<Scene<Spot, State>>;

export function stage<P extends Puzzle, Spot>(record: SearchRecord<P, Spot>, staging: Staging): Scene<Spot, States[P]> {
  const { descriptor, settings, mode, depth, camera, pointed, isDiscreet, isAnswerHidden } = staging;
  const { labels, hide } = settings;
  const hidesUnreached = isDiscreet || hide.includes("unreached");
  const looks = { camera, labels, hidden: hide, hidesUnreached, isAnswerHidden, motion: AT_REST };
  const isDrawing = mode.kind === "drawing";
  const floor = isDrawing ? "all" : settings.floor;
  const solvedRoute = staging.isRight ? (staging.solvedRoute as Trail<Spot> | undefined) : undefined;
  const plain = { ...looks, solvedRoute, depth, floor, cursor: cursorIn(mode), bare: isBare(settings), at: 0 };
  if (settings.show.includes("try")) return { ...plain, ...trying(record, mode) };
  if (plain.bare || !record.layerCount || (isDrawing && descriptor.followsRoute)) return plain;
  const subject =
    mode.kind === "stepping" && staging.isRight && !isAfterLoop(record, mode.position)
      ? stepping(record, mode.position)
      : (pointingAt(record, settings.select) ?? yourProgram(record, staging) ?? following(record, staging));
  return { ...plain, ...subject, anchor: subject.trail, anchorAt: subject.at, ...pointingAt(record, pointed) };
}

function trying<Spot>(record: SearchRecord<Puzzle, Spot>, mode: Mode): Subject<Spot> {
  const { moves, comparing, piece = 1 } = triedIn(mode);
  const trail = record.walk(moves);
  return { trail, at: trail.moves.length, piece, shortest: comparing ? record.route() : undefined };
}

function stepping<P extends Puzzle, Spot>(
  record: SearchRecord<P, Spot>,
  { index, step }: QueuePosition,
): Subject<Spot, States[P]> {
  const { tail, neighbour } = record.moments(index)[step];
  const trail = record.trailTo(index);
  return { trail, at: trail.moves.length, mark: trail.spots.at(-1), tail, judged: neighbour?.state ?? undefined };
}

function pointingAt<Spot>(record: SearchRecord<Puzzle, Spot>, name?: string): Subject<Spot> | undefined {
  const located = name === undefined ? null : record.locate(name);
  if (!located) return;
  const trail = located.index === null ? undefined : record.trailTo(located.index);
  return { trail, at: trail?.moves.length ?? 0, mark: located.spot, isFallback: false, onward: undefined };
}

function accusing<Spot>(
  record: SearchRecord<Puzzle, Spot>,
  { fault, state }: Finding,
  { descriptor, depth }: Staging,
): Subject<Spot> | undefined {
  const pointed = fault.kind === "miscounts" ? undefined : pointingAt(record, nameOfObserved(state));
  if (!pointed || (pointed.trail && pointed.trail.moves.length <= depth)) return pointed;
  // This search does not have the state by now. A view that needs a path shows the one from which it should have come.
  if (!descriptor.followsRoute) return { mark: pointed.mark };
  return "from" in fault && fault.from && record.report ? pointingAt(record, nameOfObserved(fault.from)) : undefined;
}

function yourProgram<Spot>(record: SearchRecord<Puzzle, Spot>, staging: Staging): Subject<Spot> | undefined {
  const { accused, printedRoute, depth, walked } = staging;
  if (walked !== undefined) return undefined;
  if (!printedRoute) return accused?.depth === depth ? accusing(record, accused, staging) : undefined;
  const trail = printedRoute.trail as Trail<Spot>;
  // A route that is longer than the search is deep has its rest in the last layer.
  const at = depth >= record.last ? trail.moves.length : Math.min(depth, trail.moves.length);
  const blocked = at === trail.moves.length && printedRoute.steps[at];
  const isState = blocked && !record.moves.includes(blocked);
  return { trail, at, mark: isState ? record.locate(blocked)?.spot : undefined };
}

function following<Spot>(record: SearchRecord<Puzzle, Spot>, staging: Staging): Subject<Spot> {
  const { descriptor, settings, depth, walked } = staging;
  const route = record.route(settings.longest);
  if (staging.isDiscreet && descriptor.followsRoute && depth < (route?.moves.length ?? record.last)) {
    // The route's beginning would give it away, so the layer's first path is in view.
    return { trail: record.trailTo(record.start(depth)), at: depth };
  }
  // Without a route, the path to the last state found stands in for it.
  const trail = descriptor.followsRoute ? (route ?? record.trailTo(record.visited - 1)) : route;
  const length = trail?.moves.length ?? 0;
  if (trail && (descriptor.followsRoute || depth >= length)) {
    const goesOn = descriptor.asksLongest && walked === undefined && depth > length && depth < record.last;
    const onward = goesOn ? record.trailTo(staging.isDiscreet ? record.start(depth) : record.visited - 1) : undefined;
    return { trail, at: walked ?? Math.min(depth, length), isFallback: !route, onward, isRouteOver: goesOn };
  }
  // These panels then speak of the layer's first state, so the picture points it out.
  const isAsked = staging.isRight && (showsPanel(settings, "inspect") || showsPanel(settings, "neighbours"));
  return isAsked && depth < record.layerCount ? { mark: record.spotAt(record.start(depth)) } : {};
}
