// A trace is the states that someone's program has shown: it printed them, or was watched taking them. The crate
// reads a trace, holds it against the right search, and replays it as a search that can be drawn.
import {
  chooseChannels as chooseInCrate,
  type ObservedState,
  type RouteReading,
  Trace,
  type TraceError,
  type TraceReport,
} from "../../pkg/bfs_frontier.js";
import type { CheckedPuzzle, PuzzleName } from "../types.js";
import { fieldCutter } from "./fields.js";
import { finish, type Job, STEP_MILLISECONDS } from "./scheduler.js";
import { type Handle, open, reading, Search } from "./search.js";
import { answerOf } from "./task.js";

/** How the run that left a trace has ended. */
export interface RunSummary {
  /** A wrong answer is `exhausted` if it takes an empty queue to give it: no route, or the longest. */
  ending: "right" | "answered" | "exhausted" | "stopped" | "broken" | "unknown";
  /** The answer as the program wrote it, the steps that it claims, and whether they are the longest route's. */
  answer?: string;
  steps: number;
  isLongest: boolean;
  /** Whether the trace has only the beginning of the search. */
  isCut: boolean;
  /** Whether a search that had to be stopped was still coming to new states. */
  isAdvancing?: boolean;
}

/** A program's search, rebuilt from its trace. Whoever holds it last frees the run in `handle`. */
export interface Replay extends RunSummary {
  handle: Handle;
  report: TraceReport;
}

/** An input as exact data, and the log of a program's run on it. */
export interface LoggedRun {
  exact: unknown;
  log: string;
}

/** All that it takes to replay a watched program, as plain data. */
export interface WatchedRuns {
  puzzle: CheckedPuzzle;
  sample: LoggedRun;
  run: LoggedRun;
  summary: RunSummary;
}

/** An input as data that is equal however the input was written. */
export interface InputIdentity {
  puzzle: PuzzleName;
  input: unknown;
}

/** The replay of a watched program, with the input that it ran on. */
export type WatchedReplay = Replay & InputIdentity & { puzzle: CheckedPuzzle };

export function identityOf(search: Search): InputIdentity {
  const input = search.readInput();
  // The order of a lock's dead ends, and repeats among them, make no other lock.
  const ordered =
    typeof input === "object" && "deadends" in input
      ? { ...input, deadends: [...new Set(input.deadends)].sort() }
      : input;
  return { puzzle: search.puzzle, input: ordered };
}

/** As the `select` attribute has it. */
export const nameOfObserved = ({ place, keys }: ObservedState): string =>
  keys ? `${place},${keys}` : place || "start";

/** Frees the trace. The right search must have found its shortest routes. */
function replay({ puzzle, run }: Search, trace: Trace | undefined, summary: RunSummary): Replay | undefined {
  const { ending, steps, isLongest, isCut } = summary;
  // Where only the beginning of a search is known, nothing follows from how it ended.
  const isOpenEnded = isCut && ending !== "right" && ending !== "stopped";
  const followed = trace?.follow(run, isOpenEnded ? "broken" : ending, steps, isLongest);
  trace?.free();
  if (!followed) return undefined;
  return { ...summary, report: followed.report, handle: { puzzle, until: "goal", run: followed.replay } };
}

/** Gives nothing if the lines are not states. */
const readStates = (right: Search, lines: string[]): Trace | undefined =>
  Trace.printed(right.run, lines.map(fieldCutter(right)).join("\n"));

/** A log has a line for each value that was watched: its channel, its line in the program and the value, with tabs between. */
function cutLog(search: Search, log: string): string {
  const cut = fieldCutter(search);
  return log.replace(/\t([^\t\n]*)\t([^\n]*)/g, (_, line, value) => `\t${line}\t${cut(value)}`);
}

/** From the log of a run on the sample: the channels that hold the program's states. */
export const chooseChannels = (puzzle: CheckedPuzzle, { exact, log }: LoggedRun): string[] | TraceError =>
  reading(puzzle, exact, (sample) => chooseInCrate(sample.run, cutLog(sample, log)));

/** Whether the lines that a program has printed on an input are the states of a search, and not just a route. */
export const isPrintedSearch = (puzzle: CheckedPuzzle, exact: unknown, lines: string[]): boolean =>
  reading(puzzle, exact, (search) => readAsRoute(search, lines)?.shape === "branching");

export function readAsRoute(right: Search, lines: string[]): RouteReading | undefined {
  const trace = readStates(right, lines);
  const reading = trace?.asRoute();
  trace?.free();
  return reading;
}

/** The right search must have found its shortest routes. */
export const replayPrinted = (right: Search, lines: string[], summary: RunSummary): Replay | undefined =>
  replay(right, readStates(right, lines), summary);

function* findShortestRoutes(search: Search): Job {
  while (search.advance(STEP_MILLISECONDS)) yield;
  yield* answerOf(() => search.run.findRoutes());
}

/** Searches the input, in slices, and holds the log of a program's run on it against that search. */
export async function replayWatched({
  puzzle,
  sample,
  run,
  summary,
}: WatchedRuns): Promise<WatchedReplay | "severalSearches" | undefined> {
  // A vault's program may go on past the first goal, to look for the longest route.
  const right = new Search(open(puzzle, run.exact, { until: puzzle === "vault" ? "end" : "goal" }));
  try {
    await finish(findShortestRoutes(right));
    const trace = reading(puzzle, sample.exact, (search) =>
      Trace.watched(right.run, search.run, cutLog(search, sample.log), cutLog(right, run.log)),
    );
    if (!trace) return "severalSearches";
    const replayed = replay(right, trace, summary);
    return replayed && { ...replayed, ...identityOf(right), puzzle };
  } finally {
    right.free();
  }
}
