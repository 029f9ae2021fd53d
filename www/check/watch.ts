// Watches a program's search: first on the puzzle's sample, to learn where its states are, and then on one input.
import type { JudgeInput } from "../engine/check.js";
import type { RunSummary } from "../engine/trace.js";
import type { Outcome, Reply, Watch } from "../runners/protocol.js";
import type { CheckRequest } from "./request.js";
import type { Attempt, CheckState } from "./result.js";

const SAMPLE_MILLISECONDS = 1500;
const SAMPLE_EVENTS = 1000;
const MOST_EVENTS = 60_000;
/** Of a search that is endless or very large, only the beginning is watched. */
const BEGINNING = { milliseconds: 700, mostEvents: 15_000 };

/** `shown` is not compared, since it may have an object's address in it, which differs from run to run. */
function isSameOutcome(one: Outcome, other: Outcome): boolean {
  const essence = (outcome: Outcome): string =>
    JSON.stringify([outcome.kind, outcome.kind === "returned" ? outcome.value : outcome.line]);
  return essence(one) === essence(other);
}

function endingOf({ outcome, answer, isRight, question }: Attempt): RunSummary["ending"] {
  if (outcome.kind !== "returned") return outcome.kind === "stopped" ? "stopped" : "broken";
  if (isRight) return "right";
  const claimsRoute = typeof answer === "number" ? answer >= 0 : Boolean(answer);
  return claimsRoute && question.asked !== "longest" ? "answered" : "exhausted";
}

/** Gives the replayed search, or why there is none. `call` runs the solver with hooks in it. */
export async function watchSearch(
  { puzzle, engine }: CheckRequest,
  attempt: Attempt,
  call: (input: JudgeInput, milliseconds: number, watch: Watch) => Promise<Reply>,
): Promise<CheckState["replay" | "traceError"]> {
  const { trial, outcome, answer, question } = attempt;
  const isStopped = outcome.kind === "stopped";
  const sampleTime = isStopped ? BEGINNING.milliseconds : SAMPLE_MILLISECONDS;
  const { log: sampleLog } = await call(engine.sampleOf(puzzle), sampleTime, { mostEvents: SAMPLE_EVENTS });
  if (sampleLog === undefined) return "disturbed";
  const channels = engine.chooseChannels(puzzle, sampleLog);
  if (typeof channels === "string") return channels;

  const isPartial = isStopped || trial.effort > MOST_EVENTS;
  const { milliseconds, mostEvents } = isPartial ? BEGINNING : { ...attempt, mostEvents: MOST_EVENTS };
  const watchFor = (time: number): Promise<Reply> => call(trial.input, time, { channels, mostEvents });
  const { log, isCut = false, outcome: watchedOutcome } = await watchFor(milliseconds);
  // The hooks slow a program down, so it may not come to its end.
  const isUnfinished = watchedOutcome.kind === "stopped";
  if (log === undefined || !(isStopped || isUnfinished || isSameOutcome(watchedOutcome, outcome))) return "disturbed";
  // Given twice the time, a slow search shows more states. A program that is stuck in some other loop does not.
  const isAdvancing = isStopped && (isCut || ((await watchFor(2 * milliseconds)).log?.length ?? 0) > log.length);
  const summary: RunSummary = {
    isCut: isCut || isUnfinished,
    isAdvancing,
    ending: endingOf(attempt),
    steps: typeof answer === "string" ? answer.length : Number(answer),
    isLongest: question.asked === "longest",
    answer: outcome.kind === "returned" ? outcome.shown : undefined,
  };
  return engine.replayWatched(puzzle, trial.input, { sampleLog, log }, summary);
}
