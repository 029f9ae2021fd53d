// Where the robots stand on a map. A floor has many states, so the one on the trail in view is preferred.
import type { Stride, Trail } from "../../../engine/facts.js";
import type { View } from "../../../state/scene.js";
import { keysOn, type MazeSpot } from "../record.js";
import { focusedTrail } from "../shown-floors.js";
import type { RobotsRecord } from "./record.js";

export type RobotsView = View<RobotsRecord>;

export interface RobotPositions {
  spot: MazeSpot;
  /** The robot that walks, or is about to, from 1. */
  walker?: number;
  /** The trail that the state is on, and how many of its steps are taken. */
  along?: { trail: Trail<MazeSpot>; at: number };
  /** The step to the state, while it is animated. */
  inMotion?: { stride: Stride<MazeSpot>; share: number };
}

function trailInView(view: RobotsView): { trail: Trail<MazeSpot>; at: number; share: number } {
  const { record, scene } = view;
  if (scene.trail) return { trail: scene.trail, at: scene.at, share: scene.motion.step };
  if (scene.bare) return { trail: record.walk([]), at: 0, share: 1 };
  const { trail, at } = focusedTrail({ ...view, all: [view] });
  return { trail, at, share: at === scene.depth ? scene.motion.layer : 1 };
}

function positionsAlong(trail: Trail<MazeSpot>, at: number): RobotPositions {
  const spot = trail.spots[at];
  return { spot, walker: spot.walker ?? trail.spots.at(at + 1)?.mover, along: { trail, at } };
}

/** On the floor with these keys, or on all folded into one. Undefined on a floor that is not reached. */
export function positionsOn(view: RobotsView, keys?: string): RobotPositions | undefined {
  const { record, scene } = view;
  const { mark, piece } = scene;
  const isOnIt = (spot: MazeSpot): boolean => keys === undefined || spot.keys === keys;
  if (mark && !scene.trail && isOnIt(mark)) return { spot: mark, walker: mark.walker ?? undefined };

  const { trail, at, share } = trailInView(view);
  if (isOnIt(trail.spots[at])) {
    const positions = positionsAlong(trail, at);
    const inMotion =
      at > 0 && share < 1 ? { stride: { from: trail.spots[at - 1], to: positions.spot }, share } : undefined;
    return { ...positions, walker: piece ?? positions.walker, inMotion };
  }
  const passed = trail.legs.find((leg) => leg.from <= at && keysOn(trail, leg) === keys);
  if (passed) return positionsAlong(trail, passed.from);
  const floor = record.questions.floorWith(keys ?? "");
  return floor && floor.first <= scene.depth ? { spot: record.firstSpotOn(floor) } : undefined;
}
