// The scene of one search, from a snapshot of its figure: which trail is drawn, and which state is pointed out.
import type { Finding, QueuePosition, Trail } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import { nameOfObserved } from "../engine/trace.js";
import type { Puzzle, States } from "../types.js";
import { cursorIn, triedIn } from "./mode.js";
import { isAfterLoop } from "./queue.js";
import { AT_REST, between, type Scene } from "./scene.js";
import { isBare } from "./settings.js";
import { hidesAnswerOf, type Snapshot } from "./snapshot.js";
import { showsPanel } from "./visibility.js";

/** The fields of a scene that say which trail and which state it shows. */
type Subject<Spot, State = never> = Partial<Scene<Spot, State>>;

export function sceneOf<P extends Puzzle, Spot>(
  snapshot: Snapshot,
  record: SearchRecord<P, Spot>,
): Scene<Spot, States[P]> {
  const { descriptor, settings, mode, depth, pointed } = snapshot;
  const isRight = record === snapshot.record;
  const isDrawing = mode.kind === "drawing";
  const plain = {
    depth,
    at: 0,
    bare: isBare(settings),
    camera: snapshot.camera,
    floor: isDrawing ? "all" : settings.floor,
    cursor: cursorIn(mode),
    labels: settings.labels.length ? settings.labels : snapshot.usualLabels,
    hidden: settings.hide,
    hidesUnreached: snapshot.revealedDepth < Infinity || settings.hide.includes("unreached"),
    hidesSearch: settings.hide.includes("search"),
    marked: [...(settings.marks?.keys() ?? [])].flatMap((name) => {
      const located = record.locate(name);
      return located ? { ...located, name } : [];
    }),
    isAnswerHidden: snapshot.record !== undefined && hidesAnswerOf(snapshot, snapshot.record),
    solvedRoute: isRight ? (snapshot.ahead.route as Trail<Spot> | undefined) : undefined,
    motion: AT_REST,
  };
  if (settings.show.includes("try")) return { ...plain, ...trying(record, snapshot) };
  if (plain.bare || !record.layerCount || (isDrawing && descriptor.followsRoute)) return plain;
  // Only the right search is stepped through.
  const subject =
    mode.kind === "stepping" && isRight && !isAfterLoop(record, mode.position)
      ? stepping(record, mode.position)
      : (pointingAt(record, settings.select, snapshot.revealedDepth) ??
        fromProgram(record, snapshot) ??
        following(record, snapshot));
  const isSelected = subject.trail !== undefined && subject.markIndex !== undefined;
  return {
    ...plain,
    ...subject,
    anchor: subject.trail,
    anchorAt: subject.at,
    isSelected,
    ...pointingAt(record, pointed, snapshot.revealedDepth),
  };
}

/** The scene while a step is shown in motion. `progress` runs from 0 to 1. */
export function sceneDuring(
  snapshot: Snapshot,
  record: SearchRecord,
  step?: { from: Partial<Snapshot>; isBackward?: boolean },
  progress = 1,
): Scene {
  const scene = sceneOf(snapshot, record);
  if (!step || progress >= 1) return scene;
  const before = sceneOf({ ...snapshot, ...step.from }, record);
  // A step back is the step forward, rewound.
  return step.isBackward ? between(scene, before, 1 - progress) : between(before, scene, progress);
}

function trying<Spot>(record: SearchRecord<Puzzle, Spot>, { mode, descriptor }: Snapshot): Subject<Spot> {
  const { moves, start, comparing, piece = 1 } = triedIn(mode);
  const trail = record.walk(moves, start);
  const ways = descriptor.hasOwnMoves ? record.waysAfter(moves, start) : undefined;
  return { trail, at: trail.moves.length, piece, ways, shortest: comparing ? record.route() : undefined };
}

function stepping<P extends Puzzle, Spot>(
  record: SearchRecord<P, Spot>,
  { index, step }: QueuePosition,
): Subject<Spot, States[P]> {
  const { tail, neighbour } = record.moments(index)[step];
  const trail = record.trailTo(index);
  return {
    trail,
    at: trail.moves.length,
    mark: trail.spots.at(-1),
    markIndex: index,
    tail,
    judged: neighbour?.state ?? undefined,
    judgedName: neighbour?.name ?? undefined,
  };
}

/** A state past the `revealed` depth has no trail, since that could be the hidden route. */
function pointingAt<Spot>(
  record: SearchRecord<Puzzle, Spot>,
  name?: string,
  revealed = Infinity,
): Subject<Spot> | undefined {
  const located = name === undefined ? null : record.locate(name);
  if (!located) return;
  const index = located.index !== null && record.depthOf(located.index) <= revealed ? located.index : undefined;
  const trail = index === undefined ? undefined : record.trailTo(index);
  return {
    trail,
    at: trail?.moves.length ?? 0,
    mark: located.spot,
    markIndex: index,
    isFallback: false,
    onward: undefined,
  };
}

function pointingAtFault<Spot>(
  record: SearchRecord<Puzzle, Spot>,
  { fault, state }: Finding,
  { descriptor, depth }: Snapshot,
): Subject<Spot> | undefined {
  const pointed = fault.kind === "miscounts" ? undefined : pointingAt(record, nameOfObserved(state));
  if (!pointed || (pointed.trail && pointed.trail.moves.length <= depth)) return pointed;
  // This search does not have the state by now. A view that needs a path shows the one from which it should have come.
  if (!descriptor.followsRoute) return { mark: pointed.mark };
  return "from" in fault && fault.from && record.report ? pointingAt(record, nameOfObserved(fault.from)) : undefined;
}

/** The route that the reader's program printed, or else its fault while the fault's layer is in view. */
function fromProgram<Spot>(record: SearchRecord<Puzzle, Spot>, snapshot: Snapshot): Subject<Spot> | undefined {
  const { programSearch, printed, depth, walked } = snapshot;
  if (walked !== undefined) return undefined;
  if (printed?.kind !== "route") {
    const finding = programSearch?.report.finding;
    // If the program's states are cells alone, no single state is at fault.
    const isInView = finding?.depth === depth && finding.fault.kind !== "keysOutsideState";
    return isInView ? pointingAtFault(record, finding, snapshot) : undefined;
  }
  const trail = printed.trail as Trail<Spot>;
  // A route that is longer than the search is deep has its rest in the last layer.
  const at = depth >= record.last ? trail.moves.length : Math.min(depth, trail.moves.length);
  const blocked = at === trail.moves.length && printed.steps[at];
  const isState = blocked && !record.moves.includes(blocked);
  return { trail, at, mark: isState ? record.locate(blocked)?.spot : undefined };
}

function following<Spot>(record: SearchRecord<Puzzle, Spot>, snapshot: Snapshot): Subject<Spot> {
  const { descriptor, settings, depth, walked } = snapshot;
  const isHiding = snapshot.revealedDepth < Infinity;
  const route = record.route(settings.longest);
  if (isHiding && descriptor.followsRoute && depth < (route?.moves.length ?? record.last)) {
    // The route's beginning would give it away, so the layer's first path is in view.
    return { trail: record.trailTo(record.start(depth)), at: depth };
  }
  // Without a route, the path to the last state found stands in for it.
  const trail = descriptor.followsRoute ? (route ?? record.trailTo(record.visited - 1)) : route;
  const length = trail?.moves.length ?? 0;
  if (trail && (descriptor.followsRoute || depth >= length)) {
    const goesOn = descriptor.asksLongest && walked === undefined && depth > length && depth < record.last;
    const onward = goesOn ? record.trailTo(isHiding ? record.start(depth) : record.visited - 1) : undefined;
    return { trail, at: walked ?? Math.min(depth, length), isFallback: !route, onward, isRouteOver: goesOn };
  }
  // These panels then speak of the layer's first state, so the picture points it out.
  const isAsked = record === snapshot.record && (showsPanel(settings, "inspect") || showsPanel(settings, "neighbours"));
  const markIndex = record.start(depth);
  return isAsked && depth < record.layerCount ? { mark: record.spotAt(markIndex), markIndex } : {};
}
