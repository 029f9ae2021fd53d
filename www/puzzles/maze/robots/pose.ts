// Which state a map shows the robots in. A floor has many, so it is that of the trail in view if that has come there.
import type { Stride, Trail } from "../../../engine/facts.js";
import type { View } from "../../../state/scene.js";
import { guideOf } from "../choice.js";
import { keysOn, type MazeSpot } from "../record.js";
import type { RobotsRecord } from "./record.js";

export type RobotsView = View<RobotsRecord>;

export interface Pose {
  spot: MazeSpot;
  /** The robot that walks, or is about to, from 1. */
  walker?: number;
  /** The trail that it is on, and the steps of that which are taken. */
  along?: { trail: Trail<MazeSpot>; at: number };
  /** The step to it, while that is being taken. */
  gliding?: { stride: Stride<MazeSpot>; share: number };
}

function trailInView(view: RobotsView): { trail: Trail<MazeSpot>; at: number; share: number } {
  const { record, scene } = view;
  if (scene.trail) return { trail: scene.trail, at: scene.at, share: scene.motion.step };
  if (scene.bare) return { trail: record.walk([]), at: 0, share: 1 };
  const { trail, at } = guideOf({ ...view, all: [view] });
  return { trail, at, share: at === scene.depth ? scene.motion.layer : 1 };
}

function poseAlong(trail: Trail<MazeSpot>, at: number): Pose {
  const spot = trail.spots[at];
  return { spot, walker: spot.walker ?? trail.spots.at(at + 1)?.mover, along: { trail, at } };
}

/** On the floor with these keys, or on all folded into one. There is none on a floor that is not reached. */
export function poseOn(view: RobotsView, keys?: string): Pose | undefined {
  const { record, scene } = view;
  const { mark, piece } = scene;
  const isOnIt = (spot: MazeSpot): boolean => keys === undefined || spot.keys === keys;
  if (mark && !scene.trail && isOnIt(mark)) return { spot: mark, walker: mark.walker ?? undefined };

  const { trail, at, share } = trailInView(view);
  if (isOnIt(trail.spots[at])) {
    const pose = poseAlong(trail, at);
    const gliding = at > 0 && share < 1 ? { stride: { from: trail.spots[at - 1], to: pose.spot }, share } : undefined;
    return { ...pose, walker: piece ?? pose.walker, gliding };
  }
  const passed = trail.legs.find((leg) => leg.from <= at && keysOn(trail, leg) === keys);
  if (passed) return poseAlong(trail, passed.from);
  const floor = record.floorWith(keys ?? "");
  return floor && floor.first <= scene.depth ? { spot: record.firstSpotOn(floor) } : undefined;
}
