// Where a graph's columns, nodes and lines stand in the picture, through the camera.

import { type Box, boxAround, mix, type Point, range, type Size, sCurve } from "../../draw/geometry.js";
import { type Camera, Grid } from "../../draw/grid.js";
import type { Graph, GraphNode } from "./model.js";
import { footOf, MARGIN, type Plan } from "./plan.js";

const pitchYOf = (plan: Plan, { lines }: Graph): number =>
  Math.min(plan.mostPitchY, (plan.box[3] - footOf(plan) - 2 * MARGIN) / Math.max(1, lines));

/** The height of the nodes and the bands under them. */
export const heightOf = (plan: Plan, graph: Graph): number =>
  pitchYOf(plan, graph) * Math.max(1, graph.lines) + 2 * MARGIN + footOf(plan);

export class Places {
  /** The room of the nodes, as a map with a cell for each unit, which the camera moves like any other. */
  readonly grid: Grid;
  readonly zoom: number;
  readonly node: Size;
  readonly pitchX: number;
  readonly pitchY: number;
  readonly hasDots: boolean;

  constructor(
    readonly plan: Plan,
    readonly graph: Graph,
    camera: Camera,
  ) {
    const [x, y, width, fullHeight] = plan.box;
    const used = camera.zoom > 1 ? fullHeight : heightOf(plan, graph);
    const height = Math.max(1, used - footOf(plan));
    const room: Box = [x, y + (fullHeight - used) / 2, width, height];
    this.grid = new Grid(room, { rows: height, cols: width }, { camera: { ...camera, follows: false } });
    this.zoom = camera.zoom;
    this.pitchX = plan.pitchX * this.zoom;
    this.pitchY = pitchYOf(plan, graph) * this.zoom;
    this.hasDots = plan.moves === "inNodes";
    const dot = Math.max(4, Math.min(plan.node.width * this.zoom, this.pitchY * 0.9));
    this.node = this.hasDots
      ? { width: dot, height: dot }
      : { width: plan.node.width * this.zoom, height: plan.node.height * this.zoom };
  }

  xOf(depth: number): number {
    const { grid, plan } = this;
    return grid.left + (grid.cols * this.zoom) / 2 + (depth - plan.first - (plan.count - 1) / 2) * this.pitchX;
  }

  pointOf({ depth, line }: GraphNode): Point {
    const { grid, graph } = this;
    return [this.xOf(depth), grid.top + (grid.rows * this.zoom) / 2 + (line - (graph.lines - 1) / 2) * this.pitchY];
  }

  boxOf(node: GraphNode): Box {
    return boxAround(this.pointOf(node), this.node.width, this.node.height);
  }

  /** From the side of one node to that of another. A line within a column, or over several, bends out of the way. */
  lineBetween(from: GraphNode, to: GraphNode): Point[] {
    const [[fromX, fromY], [toX, toY]] = [this.pointOf(from), this.pointOf(to)];
    if (this.hasDots) return [this.pointOf(from), this.pointOf(to)];
    const [across, down] = [this.node.width / 2, this.node.height / 2];
    const step = to.depth - from.depth;
    if (Math.abs(step) === 1) return sCurve([fromX + step * across, fromY], [toX - step * across, toY]);
    if (step === 0) {
      const bulge = Math.min((this.pitchX - this.node.width) * 0.45, 8 + Math.abs(toY - fromY) / 8);
      return arc([fromX + across, fromY], [toX + across, toY], [bulge, 0]);
    }
    const side = from.line + to.line < this.graph.lines - 1 ? -1 : 1;
    const [, top, , height] = this.grid.room;
    const [start, end] = [
      [fromX, fromY + side * down],
      [toX, toY + side * down],
    ];
    const spare = side < 0 ? (start[1] + end[1]) / 2 - top : top + height - (start[1] + end[1]) / 2;
    return arc(start, end, [0, side * Math.max(4, Math.min(spare - 2, this.pitchY * 0.8))]);
  }
}

/** A parabola whose middle is this far from the straight line. */
function arc(from: Point, to: Point, [right, down]: Point): Point[] {
  const pieces = 16;
  return range(pieces + 1).map((piece) => {
    const share = piece / pieces;
    const [x, y] = mix(from, to, share);
    return [x + 4 * share * (1 - share) * right, y + 4 * share * (1 - share) * down];
  });
}
