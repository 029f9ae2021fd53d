// Replays the states that a program printed as a search, and judges the answer that stands among them.
import type { SearchRecord } from "../../engine/record.js";
import { type Replay, type RunSummary, replayPrinted } from "../../engine/trace.js";
import { linesForCrate } from "./lines.js";
import { type PrintedStates, readPrinted } from "./read.js";
import { measureNamedIn } from "./words.js";

function summaryOf(
  right: SearchRecord,
  { answer: line, isCut = false }: PrintedStates,
  asksLongest?: boolean,
): RunSummary {
  const answer = line?.text.match(/[^\s:="']+(?=["']?$)/)?.[0];
  const read = answer === undefined ? undefined : readPrinted(right, answer);
  const { steps, longest } = right.result;
  const count = read?.kind === "count" ? read.count : undefined;
  // A vault's first question asks for a path, so a number is taken for the second, unless it is called otherwise.
  const isLongest =
    Boolean(asksLongest && count !== undefined && longest !== null) &&
    (measureNamedIn(line?.text ?? "") ?? (count === steps ? "steps" : "longest")) === "longest";
  const isShortestRoute = read?.kind === "route" && read.trail.arrived && read.steps.length === steps;
  const isRight = isShortestRoute || count === (isLongest ? longest : steps);
  const wrongly = isLongest || (read?.kind !== "route" && (count ?? -1) < 0) ? "exhausted" : "answered";
  const ending = isRight ? "right" : read ? wrongly : "unknown";
  return { ending, steps: read?.kind === "route" ? read.steps.length : (count ?? 0), isLongest, isCut, answer };
}

/** The right search must have found its shortest routes. */
export const replayStates = (right: SearchRecord, printed: PrintedStates, asksLongest?: boolean): Replay | undefined =>
  replayPrinted(right, linesForCrate(printed.states), summaryOf(right, printed, asksLongest));
