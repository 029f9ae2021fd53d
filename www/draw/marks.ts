// An author's marks: a ring around each marked state, and its caption wherever that covers least.
import {
  type Box,
  boundsOf,
  boxAround,
  boxesAlong,
  centreOf,
  clamp,
  distance,
  grown,
  mix,
  overlap,
  type Point,
  range,
} from "./geometry.js";
import type { Obstacle, Pen } from "./pen.js";

/** A picture with captions keeps this much free above and under it, so that there is always a place for them. */
export const CAPTION_BAND = 26;
/** A picture with marks keeps this much free at its sides, for a ring at its edge. */
export const RING_MARGIN = 8;
const STYLE = { size: 13, bold: true, align: "center" } as const;
const [LINE, PADDING, WIDEST] = [16, 4, 190];
const DIRECTIONS = 24;
const DISTANCES = [8, 18, 30, 45, 65, 90, 120, 160, 210, 270, 340];
/** A caption that lies wholly on a map is as bad as one that is this far from its ring. */
const MAP_AS_DISTANCE = 130;
/** A ring and another caption are covered last of all. */
const MARK_WEIGHT = 200;

/** The point of a box that is nearest to another point. */
const nearestIn = ([x, y, width, height]: Box, [toX, toY]: Point): Point => [
  clamp(toX, x, x + width),
  clamp(toY, y, y + height),
];

function sharedArea([x, y, width, height]: Box, [left, top, otherWidth, otherHeight]: Box): number {
  const across = Math.min(x + width, left + otherWidth) - Math.max(x, left);
  const down = Math.min(y + height, top + otherHeight) - Math.max(y, top);
  return Math.max(0, across) * Math.max(0, down);
}

/** The line from a ring's edge to its caption. */
function leaderOf(ring: Box, caption: Box): Point[] {
  const end = nearestIn(caption, centreOf(ring));
  // A ring is all the points at one distance from a line through its middle.
  const radius = Math.min(ring[2], ring[3]) / 2;
  const core = nearestIn(grown(ring, -radius), end);
  return [mix(core, end, radius / (distance(core, end) || 1)), end];
}

function placeCaption(pane: Box, ring: Box, [width, height]: number[], obstacles: Obstacle[]): Box {
  const [x, y] = centreOf(ring);
  const centres: Box = [pane[0] + width / 2, pane[1] + height / 2, pane[2] - width, pane[3] - height];
  const places = DISTANCES.flatMap((away) =>
    range(DIRECTIONS).map((turn) => {
      const angle = (2 * Math.PI * turn) / DIRECTIONS;
      const [across, down] = [(ring[2] + width) / 2 + away, (ring[3] + height) / 2 + away];
      return boxAround(nearestIn(centres, [x + across * Math.sin(angle), y - down * Math.cos(angle)]), width, height);
    }),
  );
  const costOfArea = MAP_AS_DISTANCE / (width * height);
  let best = { box: places[0], cost: Infinity };
  /** Adds the cost of what some boxes cover, until it is past the best. `bounds` holds them all. */
  const withCovered = (before: number, bounds: Box, boxes = [bounds]): number => {
    let cost = before;
    for (const other of obstacles) {
      if (cost >= best.cost) break;
      if (!overlap(bounds, other.box)) continue;
      for (const box of boxes) cost += costOfArea * sharedArea(box, other.box) * other.weight;
    }
    return cost;
  };
  for (const box of places) {
    const leader = leaderOf(ring, box);
    // The nearest places come first, so most of the others are ruled out early.
    let cost = withCovered(distance(leader[0], leader[1]), grown(box, 2));
    if (cost < best.cost) cost = withCovered(cost, grown(boundsOf(leader), 2), boxesAlong(leader, 3).slice(1));
    if (cost < best.cost) best = { box, cost };
  }
  return best.box;
}

/** Rings the states that have been drawn in a pane. Each has its caption once, at its largest ring. */
export function drawMarks(pen: Pen, pane: Box, captions: Map<string, string>): void {
  const rings = pen.marked.splice(0).sort((one, other) => other.box[2] - one.box[2]);
  for (const { box } of rings) {
    pen.rect(box, undefined, box[2] + box[3], "background", 5);
    pen.rect(box, undefined, box[2] + box[3], "text", 2.25);
    pen.obstacles?.push({ box, weight: MARK_WEIGHT });
  }
  const unseen = [...captions].filter(([name]) => !rings.some((ring) => ring.name === name));
  if (unseen.length) {
    const list = unseen.map(([name, caption]) => (caption ? `${name} (${caption})` : name)).join("; ");
    const [x, y, width, height] = pane;
    pen.text(pen.t("marksUnseen", list), [x, y + height - 7], { colour: "muted", clears: true, room: width });
  }
  for (const [name, caption] of captions) {
    const ring = rings.find((other) => other.name === name)?.box;
    const lines = pen.wrap(caption, Math.min(WIDEST, pane[2] / 2), STYLE);
    if (!ring || !lines.length) continue;
    const size = [
      Math.max(...lines.map((line) => pen.measure(line, STYLE))) + 3 * PADDING,
      lines.length * LINE + PADDING,
    ];
    const box = placeCaption(pane, ring, size, pen.obstacles ?? []);
    const leader = leaderOf(ring, box);
    pen.line(leader, "background", 3.5);
    pen.line(leader, "text", 1.25);
    pen.rect(box, "background", 5, "text");
    for (const [at, line] of lines.entries())
      pen.text(line, [centreOf(box)[0], box[1] + PADDING / 2 + (at + 0.55) * LINE], STYLE);
    pen.obstacles?.push({ box, weight: MARK_WEIGHT });
  }
}
