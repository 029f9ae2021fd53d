// Finds the values in what a program prints or returns: its whole numbers, and a vault's paths.
import type { Trial } from "../engine/check.js";
import { keepEnd } from "../i18n/abridge.js";
import { MOST_PRINTED } from "../runners/printout.js";
import type { Reply } from "../runners/protocol.js";
import { isPrinting, type Way } from "./ways.js";

export interface Value {
  value: number | string;
  /** What stands before it on its line. An ellipsis stands for an earlier value, and all before that. */
  label: string;
  /** Its whole line. */
  line: string;
}

/** The label of a maze's route that is given cell by cell. No printed label has a line end. */
export const CELLS = "\n";

const LONGEST_LABEL = 60;
const ANSI_CODE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*[A-Za-z]`, "g");
/** A whole number, unless it is that of a part or has a unit of time. */
const NUMBER =
  /(?<![\w.]|\b[Pp](?:art|ART)[ _#]?(?=[12]\b))-?\d+(?:\.0+)?(?!\.?\d| ?(?:[mnuµμ]?s|secs?|\w*seconds?)\b)/;
/** A vault's path, as a word or letter by letter. Four letters or fewer may be only a room's open doors. */
const PATH = /[UDLR]{5,}|\b[udlr]{6,}\b|\b[UDLR](?:\W{1,4}[UDLR]\b){4,}/;
const VALUE = new RegExp(`${PATH.source}|${NUMBER.source}`, "g");
const CELL = /[([]\d+, ?\d+[)\]]/g;

/** What holds the answers: all that the program has printed, or its two ends, or else what a function has returned. */
export function outputOf({ outcome, printed: { text, length, end } }: Reply, way: Way): string {
  if (!isPrinting(way)) return outcome.kind === "returned" ? outcome.shown : "";
  const kept = length === text.length + end.length ? text + end : `${text}\n${end}`;
  return kept.length > 2 * MOST_PRINTED ? `${kept.slice(0, MOST_PRINTED)}\n${kept.slice(-MOST_PRINTED)}` : kept;
}

function valuesOnLine(line: string): Value[] {
  let from = 0;
  return [...line.matchAll(VALUE)].map(({ 0: written, index }) => {
    const label = keepEnd(`${from ? "…" : ""}${line.slice(from, index)}`.trim(), LONGEST_LABEL);
    from = index + written.length;
    return { value: /\d/.test(written) ? Number(written) : written.replace(/\W/g, "").toUpperCase(), label, line };
  });
}

/** The steps of the last list of cells, with its start in it and without. */
function stepsOfCells(lines: string[]): Value[] {
  const line = lines.findLast((it) => it.match(CELL)) ?? "";
  const count = line.match(CELL)?.length;
  return count ? [count, count - 1].map((value) => ({ value, label: CELLS, line })) : [];
}

export function valuesIn(output: string, { input, expected, partTwo }: Trial): Value[] {
  let text = output.replace(ANSI_CODE, "");
  if ("passcode" in input && input.passcode) text = text.replaceAll(input.passcode, "…");
  // In `1,204` the comma may part two numbers, unless an answer is that large.
  if (Number(expected) >= 1000 || Number(partTwo) >= 1000) text = text.replace(/(?<=(?<!\d)\d),(?=\d{3}\b)/g, "");
  const lines = text.split(/[\r\n]/);
  return [...(Array.isArray(input) ? stepsOfCells(lines) : []), ...lines.flatMap(valuesOnLine)];
}
