// Cuts what a reader's program printed into its states, and finds its answer among them.
import type { SearchRecord } from "../../engine/record.js";
import { withoutLabel } from "./words.js";

/** A piece of the text, and the line that it stands on, from 1. */
export interface Piece {
  text: string;
  line: number;
}

const ARROW = /[→⇒➜←]|--?>|<--?|=>/;
const ELLIPSIS = /[\s,→>-]*(?:…|\.{3})\s*[\])]?$/;
const LONGEST_ELLIPSIS = 20;
/** Go's logger begins each line so. */
const TIME_STAMP = /^\d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d(\.\d+)? /;
/** A program may print its input first. */
const INPUT_LINE = /^(target|dead_?ends?|grid|passcode|input)\b/i;
const ANSWER_LINE =
  /^(?:answer|ans|output|result|return(?:s|ed)?|shortest|longest|part ?[12]|ответ|результат)\s*[:=]?\s*\S+$/iu;

export const linesOf = (text: string): Piece[] =>
  text
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line, at) => ({ text: line.trim().replace(TIME_STAMP, ""), line: at + 1 }))
    .filter((line) => line.text !== "");

/** People often paste only the beginning of a long list, and end it with “…”. */
export const withoutEllipsis = (text: string): string =>
  text.slice(0, -LONGEST_ELLIPSIS) + text.slice(-LONGEST_ELLIPSIS).replace(ELLIPSIS, "");

/** The line with a label such as `answer:`, or else a last line that is one number and no state. */
export function answerAmong(record: SearchRecord, lines: Piece[]): Piece | undefined {
  if (lines.length < 2) return undefined;
  const labelled = lines.filter(({ text }) => ANSWER_LINE.test(text));
  if (labelled.length) return labelled.length === 1 ? labelled[0] : undefined;
  const isCount = ({ text }: Piece): boolean => /^-?\d+$/.test(text) && !record.locate(text);
  const [before, last] = lines.slice(-2);
  return isCount(last) && !isCount(before) && !isCount(lines[0]) ? last : undefined;
}

const betweenArrows = (text: string): string[] => text.split(ARROW).flatMap((part) => part.trim() || []);

/** As in `0000 -> 1000` on each line: a state, and one that enters the queue from it. */
const areEdges = (lines: Piece[]): boolean =>
  lines.length > 1 && lines.every(({ text }) => betweenArrows(text).length === 2);

/** Whether arrows say that the states are a route. */
export const areLinked = (lines: Piece[]): boolean => lines.some(({ text }) => ARROW.test(text)) && !areEdges(lines);

/** A line that echoes the input becomes a dash, which the crate counts as unread. So the others keep their places. */
export const linesForCrate = (states: Piece[]): string[] =>
  states.map(({ text }) => (INPUT_LINE.test(text) ? "-" : text));

/** What stands in the brackets that are opened at one depth. */
function groupsAt(text: string, wanted: number): string[] {
  const groups: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    if ("([{".includes(bracket)) {
      if (depth++ === wanted) start = index;
    } else if (--depth === wanted) {
      groups.push(text.slice(start, index + 1));
    }
  }
  return groups;
}

/** `(0, 0) (1, 0)`, but not `((1, 0), {"a"})`. */
function tuplesIn(text: string): string[] | undefined {
  // The list may have brackets of its own, as in `deque([…])`.
  const tuples = [0, 1, 2].map((depth) => groupsAt(text, depth)).find((groups) => groups.length !== 1) ?? [];
  const sizes = new Set(tuples.map((tuple) => tuple.match(/\d+/g)?.length ?? 0));
  return tuples.length > 1 && sizes.size === 1 && !sizes.has(0) ? tuples : undefined;
}

/** `0000 1000`, `["DD", "DR"]` or `0,0 0,1`. A list of single letters is one path. */
function namesIn(record: SearchRecord, text: string): string[] | undefined {
  const bare = withoutLabel(text)
    .trim()
    .replace(/^[[({]|[\])}]$|["']/g, "");
  const readings = [/,?\s+|;/, /[\s,;]+|(?<=\d\d)-/].map((gap) => bare.split(gap).filter(Boolean));
  const areNames = (names: string[]): boolean =>
    names.length > 0 && names.some((name) => /\d|../.test(name)) && names.every((name) => record.locate(name));
  return readings.find(areNames);
}

/** One piece for each state. A line may have several. */
export function statesAmong(record: SearchRecord, lines: Piece[]): Piece[] {
  const onlyEnds = areEdges(lines);
  return lines.flatMap(({ text, line }) => {
    const parts = betweenArrows(text);
    if (onlyEnds) return { text: parts[1], line };
    const isWhole = parts.length > 1 || INPUT_LINE.test(text);
    const states = isWhole ? parts : (tuplesIn(text) ?? namesIn(record, text) ?? parts);
    return states.map((state) => ({ text: state, line }));
  });
}
