// What a scene makes of each node: whether it is found, on the route, pointed out, or differs in the other search.

import type { Target } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import { nameOfObserved } from "../../engine/trace.js";
import { faultsIn, referenceIn, trailColour, type View } from "../../state/scene.js";
import type { GraphNode } from "./model.js";

export interface Look {
  /** A `missing` node stands where only the right search has a state. A `hidden` one is not drawn. */
  shade: "unseen" | "enqueued" | "frontier" | "seen" | "missing" | "hidden";
  /** The colour of the trail that passes through it. */
  taken?: Colour;
  /** How much of the line from its parent is drawn in that colour, while a step is in motion. */
  progress?: number;
  /** `text` for the state that is pointed out, and `accent` for the neighbour that is being judged. */
  ring?: "text" | "accent";
  badge?: "missing" | "extra";
  target?: Target;
}

/** Tells how a node differs between two searches by the layer in view. */
function differenceIn(view: View, sharesLayout: boolean): (node: GraphNode) => Look["badge"] {
  const { record, scene, all } = view;
  const [right, wrong] = all;
  if (!wrong) return () => undefined;
  const isRight = record === right.record;
  // Where a missing state has no place in the wrong search's picture, it is marked in the right one's.
  const mayBe = (badge: Look["badge"]): boolean => isRight === (badge === "missing" && !sharesLayout);
  if (wrong.record.report) {
    const marks = faultsIn({ ...wrong, all });
    const badges = new Map(marks.map(({ state, isMissing }) => [nameOfObserved(state), isMissing]));
    return ({ name }) => {
      const badge = badges.get(name) ? "missing" : "extra";
      return badges.has(name) && mayBe(badge) ? badge : undefined;
    };
  }
  const horizon = Math.min(scene.depth, referenceIn({ ...wrong, all })?.horizon ?? -1);
  const other = (isRight ? wrong : right).record;
  return ({ name, depth, index }) => {
    const badge = isRight || index === undefined ? "missing" : "extra";
    if (depth > horizon || !mayBe(badge)) return undefined;
    if (index === undefined) return badge;
    const isRepeat = !isRight && !sharesLayout && record.locate(name)?.index !== index;
    return isRepeat || (other.locate(name)?.index ?? Infinity) >= other.start(scene.depth + 1) ? badge : undefined;
  };
}

export function looksIn(view: View, sharesLayout: boolean): (node: GraphNode) => Look {
  const { record, scene } = view;
  const { trail, at, onward, motion } = scene;
  const knownEnd = scene.tail ?? record.start(scene.depth + 1);
  const badgeOf = differenceIn(view, sharesLayout);

  const shadeOf = ({ index, depth }: GraphNode, isTaken: boolean): Look["shade"] => {
    const isKnown = index === undefined ? depth <= scene.depth : index < knownEnd;
    if (!isKnown) return scene.hidesUnreached && !isTaken ? "hidden" : "unseen";
    if (scene.hidesSearch) return "seen";
    if (depth === scene.depth) return motion.layer > 0.5 ? "frontier" : "enqueued";
    return depth > scene.depth ? "enqueued" : "seen";
  };

  return (node) => {
    const { index, depth, name, sign } = node;
    const badge = badgeOf(node);
    if (index === undefined && !sign) return { shade: badge ? "missing" : "hidden" };
    const isOnTrail = index !== undefined && depth <= at && trail?.indices?.[depth] === index;
    const isOnward = index !== undefined && depth <= scene.depth && onward?.indices?.[depth] === index;
    const taken = isOnTrail ? trailColour(scene) : isOnward ? "accent" : undefined;
    const isMarked = index !== undefined && index === scene.markIndex;
    return {
      shade: shadeOf(node, isOnTrail),
      taken,
      progress: isOnTrail && depth === at ? motion.step : 1,
      ring: isMarked ? "text" : name === scene.judgedName ? "accent" : undefined,
      badge,
      target: { select: name, clickOnly: true },
    };
  };
}
