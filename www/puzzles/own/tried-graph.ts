// The graph of a reader's own moves: the states that they have passed, and those to which they can go on.

import type { Box } from "../../draw/geometry.js";
import { WHOLE } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import type { RulesSpot } from "../../engine/rules/record.js";
import { isGoalNumber } from "../../engine/rules/table.js";
import { arrange } from "../graph/arrange.js";
import { faceOf } from "../graph/face.js";
import type { Look } from "../graph/looks.js";
import type { GraphNode } from "../graph/model.js";
import { noteMarked, paintGraph } from "../graph/paint.js";
import { Places } from "../graph/places.js";
import { measure, planNodes } from "../graph/plan.js";
import type { OwnView } from "./record.js";

/** No room has more lines or columns than this. */
const MOST_NODES = 60;
/** The room for lines to fan out before the names of their moves. */
const FAN_WIDTH = 24;

export function drawTried(pen: Pen, box: Box, { record, scene }: OwnView): void {
  const { trail = record.walk([]), ways = [] } = scene;
  const nodeOf = ({ number }: RulesSpot, depth: number, move?: string): GraphNode => {
    const name = record.table.nameOf(number);
    return { name, face: faceOf(name, record.boardOf(number)), depth, line: 0, move, isGoal: isGoalNumber(number) };
  };
  const steps = trail.moves.length;
  const from = Math.max(0, steps - MOST_NODES);
  const passed = trail.spots.slice(from).map((spot, at) => nodeOf(spot, from + at, trail.moves[from + at - 1]));
  const ahead = ways.slice(0, MOST_NODES).flatMap(({ move, spot }) => (spot ? nodeOf(spot, steps + 1, move) : []));
  const nodes = [...passed, ...ahead];
  const measures = measure(
    nodes.map(({ face }) => face),
    nodes.map(({ move = "" }) => move),
  );
  const layers = steps + (ahead.length ? 2 : 1);
  const plan = planNodes(
    box,
    { ...measures, moveWidth: measures.moveWidth + FAN_WIDTH },
    { layers, widest: Math.max(1, ways.length), depth: steps, hasOverview: false },
  );

  const inView = [...passed.map((node) => [node]), ahead.slice(0, plan.lines)].filter(
    ([node]) => node && node.depth >= plan.first,
  );
  for (const [at, column] of inView.entries()) for (const node of column) node.parent = inView[at - 1]?.[0];
  const columns = inView.map((column) => ({
    depth: column[0].depth,
    nodes: column,
    leftOut: column[0].depth > steps ? ways.length - column.length : 0,
  }));
  const places = new Places(plan, { columns, links: [], lines: arrange(inView, plan.lines) }, WHOLE);
  const lookOf = ({ depth, move }: GraphNode): Look =>
    depth > steps
      ? { shade: "enqueued", target: { move } }
      : { shade: "seen", taken: "route", progress: depth === steps ? scene.motion.step : 1 };
  paintGraph({ pen, places, lookOf, depth: steps, lastLayer: Infinity });
  noteMarked(pen, places, scene);
}
