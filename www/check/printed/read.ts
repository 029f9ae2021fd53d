// Decides what a reader's program printed: its answer, a route, layer sizes, or the states of its search.
// A text that fits none of them is not guessed at.
import type { Layout, Trail } from "../../engine/facts.js";
import type { SearchRecord } from "../../engine/record.js";
import { readAsRoute } from "../../engine/trace.js";
import { answerAmong, areLinked, linesForCrate, linesOf, type Piece, statesAmong, withoutEllipsis } from "./lines.js";
import { bareSizes, labelledSizes, type PrintedSizes } from "./sizes.js";
import { asMoves, readArrowheads, readNumbers, readWords } from "./words.js";

export const MOST_CHARACTERS = 2_000_000;
export const MOST_LINES = 100_000;

export interface PrintedRoute {
  kind: "route";
  /** Moves, or else the names of states. Only states have a `layout`. */
  steps: string[];
  layout?: Layout;
  /** Whether they were printed from the end to the start. */
  isReversed?: boolean;
  trail: Trail;
  /** Whether the text ends in an ellipsis. */
  isCut?: boolean;
}

export interface PrintedStates {
  kind: "states";
  states: Piece[];
  answer?: Piece;
  isCut?: boolean;
}

export type Printed =
  | { kind: "count"; count: number }
  | PrintedRoute
  | PrintedSizes
  | PrintedStates
  | { kind: "tooLong" }
  | {
      kind: "unreadable";
      why?: "severalNumbers" | "routeAndNumber" | "notWhole" | "prompt" | "noRouteWord" | "oneState" | "bothParts";
      word?: string;
    };

function readMoves(record: SearchRecord, text: string): PrintedRoute | undefined {
  // Drops Rust's `Some`, the `b` of Python's bytes, or the passcode before a vault's path.
  const bare = text.replace(/^(Some(?=\()|b(?=')|[a-z]{8}(?=[UDLR]+$))/, "");
  const steps = readArrowheads(bare) ?? asMoves(readWords(bare));
  if (!steps.length || !steps.every((move) => record.moves.includes(move))) return undefined;
  return { kind: "route", steps, trail: record.walk(steps) };
}

function readCount(record: SearchRecord, text: string): Printed | undefined {
  const numbers = readNumbers(text);
  const isState =
    /[([{]\s*-?\d+\s*,\s*\d\d?\b|\d,\s*\d+,\D/.test(text) ||
    (/^\W*0\d/.test(text) && record.locate(text.replace(/\W/g, "")));
  const isAboutLayer = /^(layer|level|depth|слой)\s*\d+\s*:/i.test(text);
  if (numbers.length !== 1 || isState || isAboutLayer) return undefined;
  if (asMoves(readWords(text)).some((word) => /^[UDLR]$/.test(word)))
    return { kind: "unreadable", why: "routeAndNumber" };
  if (readWords(text).some((word) => /^\d[+UDLR-]$/.test(word))) return undefined;
  return Number.isInteger(numbers[0]) ? { kind: "count", count: numbers[0] } : { kind: "unreadable", why: "notWhole" };
}

function routeThrough(record: SearchRecord, names: string[], layout: Layout): PrintedRoute {
  const steps = names[0] === record.nameAfter([]) ? names.slice(1) : names;
  return { kind: "route", steps, layout, trail: record.walkThrough(steps) };
}

/** States are a route if arrows say so, or if each follows from the one before and nothing marks a search. */
function readStates(record: SearchRecord, all: Piece[]): Printed | undefined {
  const answer = answerAmong(record, all);
  const lines = all.filter((line) => line !== answer);
  const states = statesAmong(record, lines);
  const reading = readAsRoute(record, linesForCrate(states));
  const isOneLine = lines.length === 1 && states.length > 1;
  const start = record.nameAfter([]);
  const backwards = reading?.names[0] === start ? undefined : readAsRoute(record, linesForCrate(states.toReversed()));
  if (backwards?.names[0] === start && backwards.shape === "chain" && states.length > 2 && !backwards.unread.length) {
    return { ...routeThrough(record, backwards.names, backwards.layout), isReversed: true };
  }
  if (!reading) {
    // Codes need no fitting, however far apart they are.
    const codes = states.map(({ text }) => text.replace(/["']/g, ""));
    const areCodes = isOneLine && codes.every((code) => /^\d+$/.test(code) && record.locate(code));
    return areCodes ? routeThrough(record, codes, { kind: "code" }) : undefined;
  }
  const { names, shape, layout, unread } = reading;
  const isChain = shape === "chain";
  const hasKeys = layout.kind === "cell" && layout.keys !== null;
  if (areLinked(lines)) {
    return (isOneLine || isChain) && !unread.length ? routeThrough(record, names, layout) : undefined;
  }
  const looksLikeRoute = isOneLine ? shape !== "branching" : isChain && !hasKeys;
  const isRoute = looksLikeRoute && names.length > 1 && !unread.length && !answer;
  if (isRoute) return routeThrough(record, names, layout);
  if (names.length > 1) return isOneLine && unread.length ? undefined : { kind: "states", states, answer };
  if (answer) return { kind: "states", states, answer };
  const isPlain = states.length === 1 && /^[[({"']*\d/.test(states[0].text) && !states[0].text.includes(".");
  return isPlain ? { kind: "unreadable", why: "oneState" } : undefined;
}

function whyUnreadable(record: SearchRecord, text: string, lineCount: number): Printed {
  if (/^(none|null|nil|undefined|inf(inity)?|impossible|no route)$/i.test(text))
    return { kind: "unreadable", why: "noRouteWord" };
  if (/part ?1.*\n.*part ?2/i.test(text)) return { kind: "unreadable", why: "bothParts" };
  const words = asMoves(readWords(text));
  const others = words.filter((word) => !record.moves.includes(word));
  if (others.length < words.length) return { kind: "unreadable", word: others[0] };
  const hasLabels = lineCount <= 2 && /\p{L}/u.test(text) && readNumbers(text).length > 1;
  return { kind: "unreadable", why: hasLabels ? "severalNumbers" : undefined };
}

export function readPrinted(record: SearchRecord, printed: string): Printed | undefined {
  if (printed.length > MOST_CHARACTERS) return { kind: "tooLong" };
  const whole = printed
    .normalize("NFKC")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[−–—]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .trimEnd();
  if (!whole) return undefined;
  const uncut = withoutEllipsis(whole);
  const lines = linesOf(uncut);
  if (lines.length > MOST_LINES) return { kind: "tooLong" };
  const text = lines.map((line) => line.text).join("\n");

  const route = readMoves(record, text);
  // Three moves to the right are also Python's prompt.
  if (text === ">>>" && !(route?.trail.arrived && route.trail.moves.length === 3))
    return { kind: "unreadable", why: "prompt" };
  // A vault's states look like moves, and begin with a single one.
  const mayBePaths = route && /^\W*[UDLR]\b.*[UDLR]{2}/s.test(text) && record.locate(route.steps[0]);
  const read =
    (mayBePaths && readStates(record, lines)) ||
    (route ??
      labelledSizes(text) ??
      (lines.length === 1 ? readCount(record, text) : undefined) ??
      bareSizes(record, text, lines) ??
      readStates(record, lines) ??
      whyUnreadable(record, text, lines.length));
  return read.kind === "route" || read.kind === "states" ? { ...read, isCut: uncut !== whole } : read;
}
