// A trace is the states that someone's program has shown: it printed them, or was watched taking them. The crate
// reads a trace, holds it against the right search, and replays it as a search that can be drawn.
import { chooseChannels as chooseInCrate, type Trace } from "../../pkg/bfs_frontier.js";
import type { CheckedPuzzle, Puzzle } from "../types.js";
import { finish, type Job, STEP_MILLISECONDS } from "./scheduler.js";
import { type Handle, open, Search } from "./search.js";
import { answerOf } from "./task.js";

/** A state that a program has shown. Its place is a cell as `1,3`, a code or a path, and need not exist. */
export interface ObservedState {
  place: string;
  keys: string;
}

/** The rule that an impossible state breaks. */
export type Violation = "wall" | "outside" | "locked" | "shut" | "deadEnd" | "pastGoal" | "noCode";

/** crate/study/trace/fault.rs says what each one claims. */
export type Fault =
  | { kind: "takes" | "goesOn" | "endsOn" | "mayEndOn"; bar: Violation }
  | { kind: "gains" | "loses" | "leavesKey"; keys: string }
  | { kind: "leaps"; from: ObservedState | null }
  | { kind: "repeats"; times: number }
  | { kind: "misses"; from: ObservedState; isReturn: boolean }
  | { kind: "late"; from: ObservedState; steps: number; due: number }
  | { kind: "overlooksGoal"; from: ObservedState }
  | { kind: "passesGoal" | "stopsShort" | "keysOutsideState" }
  | { kind: "miscounts"; isWhole: boolean; meetsGoal: boolean };

/** The first fault of a search, and where it is. */
export interface Finding {
  fault: Fault;
  state: ObservedState;
  depth: number;
  /** For a watched program, its line, from 1. For printed states, the state's place among them, from 0. */
  line: number | null;
}

/** How a program writes the keys that a state holds. */
export type KeyField =
  | "letters"
  | "capitals"
  | "lettersLeft"
  | "mask"
  | "maskLeft"
  | "shiftedMask"
  | "maskInReadingOrder"
  | "binary"
  | "digits"
  | "flags";

/** Positions count the numbers of a line, from 0. Without a column, `row` is that of the cell's number. */
export type Layout =
  | { kind: "cell"; row: number; col: number | null; keys: KeyField | null; keysAt: number; countsFromOne: boolean }
  | { kind: "code" | "path" };

/** A state to mark in the picture from `depth` on. A state that only comes late is marked `until` it does. */
export interface Mark {
  state: ObservedState;
  depth: number;
  until: number | null;
}

export interface Reading {
  layout: Layout;
  /** The places of the lines that are no states, from 0. */
  unread: number[];
}

/** States read as a route, and whether each is one move from the last, from an earlier one, or from none. */
export interface RouteReading extends Reading {
  names: string[];
  shape: "chain" | "branching" | "brokenChain";
}

export interface TraceReport extends Reading {
  order: "layers" | "deep" | "heap" | "fromTarget" | "other";
  /** The puzzle that the states belong to, if that is not the given one. */
  variant: "reversed" | "withoutKeys" | null;
  /** Whether the maze has keys, and those of the states are a guess. */
  lacksKeys: boolean;
  /** Whether printed states have an impossible one, but none if rows and columns are swapped. */
  fitsSwapped: boolean;
  /** How many states the program has shown, repeats included. */
  shown: number;
  finding: Finding | null;
  missing: Mark[];
  hasMoreMissing: boolean;
  impossible: Mark[];
}

/** Why no search was recognised in what a program was seen to do. */
export type TraceError = "noSearch" | "noStates" | "noKeys" | "otherStart" | "visitUnread";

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

/** An input as data that is equal however the input was written. */
export interface InputIdentity {
  puzzle: Puzzle;
  input: unknown;
}

/** The replay of a watched program, with the input that it ran on. */
export type WatchedReplay = Replay & InputIdentity;

export function identityOf(search: Search): InputIdentity {
  const input = search.readInput();
  // The order of a lock's dead ends, and repeats among them, make no other lock.
  const ordered = "deadends" in input ? { ...input, deadends: [...new Set(input.deadends)].sort() } : input;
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
  const followed = trace && run.follow(trace, isOpenEnded ? "broken" : ending, steps, isLongest);
  trace?.free();
  if (!followed) return undefined;
  return { ...summary, report: followed.report, handle: { puzzle, until: "goal", run: followed.run } };
}

/** The one place where the crate is given printed text to read. Gives nothing if the lines are not states. */
const readStates = (right: Search, lines: string[]): Trace | undefined => right.run.readStates(lines.join("\n"));

export function readAsRoute(right: Search, lines: string[]): RouteReading | undefined {
  const trace = readStates(right, lines);
  const reading = trace && right.run.traceAsRoute(trace);
  trace?.free();
  return reading;
}

/** The right search must have found its shortest routes. */
export const replayPrinted = (right: Search, lines: string[], summary: RunSummary): Replay | undefined =>
  replay(right, readStates(right, lines), summary);

/** From the log of a run on the puzzle's sample: the channels that hold the program's states. */
export const chooseChannels = (puzzle: CheckedPuzzle, sampleLog: string): string[] | TraceError =>
  chooseInCrate(puzzle, sampleLog);

function* findShortestRoutes(search: Search): Job {
  while (search.advance(STEP_MILLISECONDS)) yield;
  yield* answerOf(() => search.run.findRoutes());
}

/** Searches the input, in slices, and holds the log of a program's run on it against that search. */
export async function replayWatched(
  puzzle: CheckedPuzzle,
  input: unknown,
  logs: { sampleLog: string; log: string },
  summary: RunSummary,
): Promise<WatchedReplay | undefined> {
  // A vault's program may go on past the first goal, to look for the longest route.
  const right = new Search(open(puzzle, input, { until: puzzle === "vault" ? "end" : "goal" }));
  try {
    await finish(findShortestRoutes(right));
    const replayed = replay(right, right.run.readWatched(puzzle, logs.sampleLog, logs.log), summary);
    return replayed && { ...replayed, ...identityOf(right) };
  } finally {
    right.free();
  }
}
