import { keepStart } from "../i18n/abridge.js";
import { formatter } from "../i18n/format.js";
import { remarks } from "../i18n/languages/en.js";
import type { Note, Puzzle } from "../types.js";

type Code = "invalid-input" | "ambiguous-input" | "too-large" | "invalid-option" | "failed";

/** @internal Both count from 1, and columns count characters. */
export interface Place {
  line: number;
  column: number;
}

/** One way to read a text that was refused. */
export interface Reading {
  /** That puzzle alone, as a text that reads in one way. */
  input: string;
  /** Where it begins in the refused text, or where it differs from the other readings. */
  line: number;
  column: number;
}

/** @internal An error or a note as the crate gives it, before it is put into words. */
export interface Remark {
  code: string;
  name: keyof typeof remarks;
  line: number | null;
  column: number | null;
  /** The pieces of the input that its sentence quotes. */
  quotes: string[];
  /** The puzzle that the input belongs to, if it is another one's. */
  puzzle: Puzzle | null;
  readings?: { text: string; place: Place }[];
}

/** @internal */
export type Refusal = Remark & { code: Code };

/** @internal */
type Wording = (name: keyof typeof remarks, ...values: (string | number)[]) => string;

/** @internal */
export function putInWords(remark: Remark, word: Wording = formatter("en", remarks)): string {
  const { name, line, column, quotes, puzzle } = remark;
  const namesPuzzle = puzzle && (name === "other-puzzle" || name === "two-puzzles");
  const sentence = namesPuzzle ? word(name, word(`a-${puzzle}`)) : word(name, ...quotes);
  return line ? word("place", String(line), String(column), sentence) : sentence;
}

/** @internal */
export const toNote = (remark: Remark): Note => ({ code: remark.code, message: putInWords(remark) });

/** An input or an option was refused, or the search could not run. */
export class FrontierError extends Error {
  override name = "FrontierError";
  readonly code: Code;
  /** Where the fault is, from 1, if it has a place. Columns count characters. */
  readonly line?: number;
  readonly column?: number;
  /** The puzzle that the input belongs to, if it is another one's. */
  readonly puzzle?: Puzzle;
  /** The puzzles that a refused text could mean. It may be empty. */
  readonly readings: readonly Reading[];
  /** @internal */
  readonly remark: Remark;

  /** @internal */
  constructor(refusal: Refusal) {
    super(putInWords(refusal));
    this.code = refusal.code;
    this.line = refusal.line ?? undefined;
    this.column = refusal.column ?? undefined;
    this.puzzle = refusal.puzzle ?? undefined;
    this.readings = (refusal.readings ?? []).map(({ text, place }) => ({ input: text, ...place }));
    this.remark = refusal;
  }
}

const LONGEST_QUOTE = 80;

/** @internal */
export function refusal(code: Code, name: Remark["name"], ...quotes: string[]): FrontierError {
  const excerpts = quotes.map((quote) => keepStart(quote, LONGEST_QUOTE));
  return new FrontierError({ code, name, line: null, column: null, quotes: excerpts, puzzle: null });
}

/** The message of an error that a caller's own code has thrown may be long, but is cut somewhere. */
const LONGEST_MESSAGE = 1000;

/** @internal Whatever was thrown, as an error that can be shown. `name` says who threw it. */
export function asRefusal(
  thrown: unknown,
  name: "failed" | "rules-threw" | "definition-threw" = "failed",
): FrontierError {
  if (thrown instanceof FrontierError) return thrown;
  const isInputs = name === "definition-threw";
  const message = (isInputs && (thrown as Error | null)?.message) || thrown;
  const remark = {
    name,
    line: null,
    column: null,
    quotes: [keepStart(String(message), LONGEST_MESSAGE)],
    puzzle: null,
  };
  return Object.assign(new FrontierError({ ...remark, code: isInputs ? "invalid-input" : "failed" }), {
    cause: thrown,
  });
}
