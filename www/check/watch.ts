// Watches a program's search: first on the puzzle's sample, to learn where its states are, and then on one input.
import { hasQuadrants } from "../engine/judge.js";
import type { RunSummary, WatchedRuns } from "../engine/trace.js";
import { NOT_PRINTED } from "../runners/printout.js";
import type { Outcome, Printout, Reply } from "../runners/protocol.js";
import { answerTo } from "./answers.js";
import type { RunningCheck } from "./request.js";
import { type Attempt, type CheckState, printsItsAnswer } from "./result.js";
import type { Way } from "./ways.js";

const SAMPLE_MILLISECONDS = 1500;
const SAMPLE_EVENTS = 1000;
const MOST_EVENTS = 60_000;
/** Of a search that is endless or very large, only the beginning is watched. */
const BEGINNING = { milliseconds: 700, mostEvents: 15_000 };

/** `shown` is not compared, since it may have an object's address in it, which differs from run to run. */
function endsAlike({ outcome, answer, question, way, trial }: Attempt, reply: Reply): boolean {
  const essence = (outcome: Outcome): string => `${outcome.kind} ${outcome.kind === "returned" ? "" : outcome.line}`;
  const isSameAnswer = JSON.stringify(answerTo(question, reply, way, trial).answer) === JSON.stringify(answer);
  return essence(outcome) === essence(reply.outcome) && isSameAnswer;
}

/** The whole lines of a printout, as if each had been passed to `visit`. */
function asLog(printout: Printout = NOT_PRINTED): Pick<Reply, "log" | "isCut"> & { lines: string[] } {
  const all = printout.text.split(/\r?\n/).filter((line) => line.trim());
  const isWhole = printout.length === printout.text.length && all.length <= MOST_EVENTS;
  const lines = isWhole ? all : all.slice(0, -1).slice(0, MOST_EVENTS);
  return { lines, log: lines.map((line) => `visit\t\t${line}`).join("\n"), isCut: !isWhole };
}

/** Whether two runs on different mazes begin or end with the same states. Those are of a test that the script has in it. */
function testsItself({ judge }: Way, channel: string, ...logs: string[]): boolean {
  // From a corner, or from the open middle of four quadrants, any search begins alike.
  const count = hasQuadrants(judge) ? 60 : judge.name === "corners" ? 12 : 5;
  const [one, other] = logs.map((log) => log.split("\n").filter((line) => line.startsWith(`${channel}\t`)));
  const areAlike = (...range: number[]): boolean => String(one.slice(...range)) === String(other.slice(...range));
  return one.length >= count && (areAlike(0, count) || areAlike(-count));
}

/** How to get the log of a run: from the hooks if they show its search on the sample, or else from what it prints. */
function logReader({ puzzle, engine }: RunningCheck, exact: unknown, onSample: Reply) {
  const channels =
    onSample.log === undefined ? "disturbed" : engine.chooseChannels(puzzle, { exact, log: onSample.log });
  if (typeof channels !== "string") return { channels, read: (reply: Reply): Pick<Reply, "log" | "isCut"> => reply };
  for (const stream of ["errors", "printed"] as const) {
    const { lines, log = "" } = asLog(onSample[stream]);
    const isSearch =
      engine.isPrintedSearch(puzzle, exact, lines) && Array.isArray(engine.chooseChannels(puzzle, { exact, log }));
    if (isSearch) return { channels: [], read: (reply: Reply) => asLog(reply[stream]) };
  }
  return channels;
}

function endingOf({ outcome, answer, isRight, question }: Attempt): RunSummary["ending"] {
  if (outcome.kind !== "returned") return outcome.kind === "stopped" ? "stopped" : "broken";
  if (isRight) return "right";
  const claimsRoute = typeof answer === "number" ? answer >= 0 : Boolean(answer);
  return claimsRoute && question.asked !== "longest" ? "answered" : "exhausted";
}

/** Gives the logs from which the search can be replayed, or why there are none. */
async function logRuns(
  check: RunningCheck,
  attempt: Attempt,
): Promise<WatchedRuns | NonNullable<CheckState["traceError"]>> {
  const { puzzle, engine, program } = check;
  const { trial, outcome, answer, question, way } = attempt;
  const isStopped = outcome.kind === "stopped";
  const sample = engine.sampleOf(puzzle, way.judge);
  const sampleTime = isStopped ? BEGINNING.milliseconds : SAMPLE_MILLISECONDS;
  const onSample = await program.ask(way, sample, sampleTime, { mostEvents: SAMPLE_EVENTS });
  const reader = logReader(check, sample.exact, onSample);
  if (typeof reader === "string") return reader;
  const { channels, read } = reader;

  const isPartial = isStopped || trial.effort > MOST_EVENTS;
  const { milliseconds, mostEvents } = isPartial ? BEGINNING : { ...attempt, mostEvents: MOST_EVENTS };
  const watchFor = (time: number): Promise<Reply> => program.ask(way, trial, time, { channels, mostEvents });
  const reply = await watchFor(milliseconds);
  const { log, isCut = false } = read(reply);
  // The hooks slow a program down, so it may not come to its end.
  const isUnfinished = reply.outcome.kind === "stopped";
  if (log === undefined || !(isStopped || isUnfinished || endsAlike(attempt, reply))) return "disturbed";
  // Given twice the time, a slow search shows more states. A program that is stuck in some other loop does not.
  const isAdvancing = isStopped && (isCut || (read(await watchFor(2 * milliseconds)).log?.length ?? 0) > log.length);
  const summary: RunSummary = {
    isCut: isCut || isUnfinished,
    isAdvancing,
    ending: endingOf(attempt),
    steps: typeof answer === "string" ? answer.length : Number(answer),
    isLongest: question.asked === "longest",
    answer: outcome.kind === "returned" ? (question.slot ? answer?.toString() : outcome.shown) : undefined,
  };
  const sampleLog = read(onSample).log ?? "";
  const isMazeScript = way.kind === "script" && Array.isArray(trial.input);
  if (isMazeScript && testsItself(way, channels[0] ?? "visit", sampleLog, log)) return "severalSearches";
  return { puzzle, sample: { exact: sample.exact, log: sampleLog }, run: { exact: trial.exact, log }, summary };
}

/** Replays the search on the failing input, or on the reader's own if the program has passed. */
export async function watchSearch(check: RunningCheck): Promise<void> {
  const { state, engine, onStage } = check;
  const attempt = state.failure ?? (state.cause ? undefined : state.own);
  if (!attempt || attempt.dependsOnEarlierCalls || printsItsAnswer(attempt)) return;
  onStage?.({ stage: "watching" });
  const hasRobots = state.solvers.at(-1)?.questions.some(({ asked }) => asked === "robots");
  const watched = hasRobots ? "robots" : await logRuns(check, attempt);
  const replay = typeof watched === "string" ? watched : await engine.replayWatched(watched);
  if (typeof replay === "string") state.traceError = replay;
  else Object.assign(state, { watched, replay });
}
