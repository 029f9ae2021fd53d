// The one descriptor of all puzzles that callers define.

import type { TemplateResult } from "lit/html.js";
import { DIRECTIONS } from "../../draw/grid.js";
import { keepStart } from "../../i18n/abridge.js";
import type { ControlContext, Descriptor, Part, Steering, Words } from "../../state/descriptor.js";
import { graphTick, labelTicks } from "../controls.js";
import { GOAL, graphPart } from "../graph/index.js";
import { loopMistakes } from "../loop-mistakes.js";
import { aim, drawMap, mapHeight } from "./map.js";
import { OwnRecord } from "./record.js";
import { drawTried } from "./tried-graph.js";

/** The answer lists a route of up to this many characters. */
const LINE_LENGTH = 72;
const LINK = " · ";

const hasCells = (record?: OwnRecord): boolean => record?.hasCells === true;

const GRAPH = graphPart<OwnRecord>({ rows: (record, index) => record.boardOf(record.numberAt(index)) });
const GRAPH_BESIDE_MAP: Part<OwnRecord> = { ...GRAPH, appliesTo: hasCells, isExtra: true };
const GRAPH_ALONE: Part<OwnRecord> = {
  ...GRAPH,
  height: 400,
  appliesTo: (record) => !hasCells(record),
  bare: true,
  draw: (pen, box, view) => (view.scene.bare ? drawTried : GRAPH.draw)(pen, box, view),
};
const CELLS: Part<OwnRecord> = {
  name: "cells",
  width: 300,
  height: 400,
  isMap: true,
  hasLegend: true,
  bare: true,
  appliesTo: hasCells,
  draw: drawMap,
  contentHeight: mapHeight,
  legend: ({ record }) => (record.hasGoal ? [GOAL] : []),
};

const words: Words<OwnRecord> = {
  text: ({ table }) => table.text ?? "",

  summary(t, { table }) {
    const starts = table.starts();
    if (!starts) return t("tooManyStarts");
    return starts.length === 1
      ? t("fromStart", keepStart(table.nameOf(starts[0]), LINE_LENGTH))
      : t("startCount", starts.length);
  },

  describeRoute(t, _, { moves }) {
    const steps = t("steps", moves.length);
    const length = moves.reduce((sum, move) => sum + move.length + LINK.length, 0);
    // A few names of a long route would tell little. The picture has them all.
    return length <= LINE_LENGTH && moves.some(Boolean) ? `${steps}: ${moves.join(LINK)}` : steps;
  },

  explainNoRoute: (t, { visited }) => t("noGoalInReach", visited),
  ownAnswer: (record) => record.answer,
  unknownName: "stateNotMet",
};

/** On a map, an arrow key takes the move to the next cell that way, if there is one. */
const steering: Steering<OwnRecord> = {
  hint: "tryStates",
  press(record, direction, { moves, start }) {
    if (!record.hasCells) return {};
    const { down, right } = DIRECTIONS[direction];
    const from = record.cellOf(record.walk(moves, start).spots[moves.length].number);
    const way = record.waysAfter(moves, start).find(({ spot }) => {
      const to = spot && record.cellOf(spot.number);
      return to?.row === from.row + down && to.col === from.col + right;
    });
    return { move: way?.move };
  },
};

const viewItems = (context: ControlContext): TemplateResult[] =>
  context.parts.includes(CELLS) && !context.bare ? [graphTick(context, GRAPH_BESIDE_MAP), ...labelTicks(context)] : [];

export const own: Descriptor<OwnRecord> = {
  open: (handle) => new OwnRecord(handle),
  until: "goal",
  hasVisitedSet: true,
  hasOwnMoves: true,
  mistakes: loopMistakes(),
  parts: [CELLS, GRAPH_BESIDE_MAP, GRAPH_ALONE],
  legend: () => [],
  aim,
  words,
  steering,
  editor: { isGrid: true, controls: () => undefined },
  usualLabels: () => ["depths"],
  viewItems,
};
