// Solves the puzzle beside its layered search, so that the answer can be shown before the layers reach it.

import type { Trail } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Job } from "../engine/scheduler.js";
import type { Answer } from "../engine/search.js";
import type { Descriptor } from "./descriptor.js";

/** This many states fit in the memory that a figure leaves to its page. */
const MOST_STATES = 400_000;
/** Solving has this many turns to itself, which is enough for nearly any maze. Then the two take turns. */
const HEAD_START = 25;
/** A longer route is left to the layers, since building it twice would cost much time and memory. */
const LONGEST_ROUTE = 50_000;

export interface AnswersAhead {
  /** The length of a shortest route, or −1. */
  steps?: number;
  /** The route, unless it is very long. */
  route?: Trail;
  /** The answer to the other question about the same input, where the puzzle asks two. */
  otherPart?: Answer;
}

function* solve(record: SearchRecord, ahead: AnswersAhead): Job {
  const { steps, moves } = yield* record.solve({ maxStates: MOST_STATES, fallsBack: false });
  ahead.route = moves && moves.length <= LONGEST_ROUTE ? record.walk(moves) : undefined;
  ahead.steps = steps ?? undefined;
}

function* solveOtherPart(record: SearchRecord, { solveOtherPart }: Descriptor, ahead: AnswersAhead): Job {
  if (solveOtherPart) ahead.otherPart = yield* solveOtherPart(record, MOST_STATES);
}

/** Gives a job one turn. Returns whether it is over. */
const step = (job: Job): boolean => job.next().done === true;

/** Runs the search for the layers, and fills `ahead` in meanwhile. */
export function* withAnswersAhead(layers: Job, record: SearchRecord, descriptor: Descriptor, ahead: AnswersAhead): Job {
  if (!descriptor.solvesAhead) return yield* layers;
  const [own, other] = [solve(record, ahead), solveOtherPart(record, descriptor, ahead)];
  try {
    for (let turn = 0; ; turn++) {
      if (record.hasAnswer) own.return();
      const isSolved = step(own) && step(other);
      if (isSolved) return yield* layers;
      if (turn >= HEAD_START) step(layers);
      yield;
    }
  } finally {
    for (const job of [own, other, layers]) job.return();
  }
}
