import { formatter } from "../i18n/format.js";
import { remarks } from "../i18n/languages/en.js";
import type { Puzzle } from "../types.js";

type Code = "invalid-input" | "ambiguous-input" | "too-large" | "invalid-option";

/** @internal An error or a note as the crate gives it, before it is put into words. Line 0 is no place. */
export type Remark = [code: string, name: keyof typeof remarks, line: number, column: number, ...quotes: string[]];

/** @internal */
type Wording = (name: keyof typeof remarks, ...values: (string | number)[]) => string;

/** @internal */
export function putInWords(
  [, name, line, column, ...quotes]: Remark,
  word: Wording = formatter("en", remarks),
): string {
  const sentence = word(name, ...(name === "other-puzzle" ? [word(`a-${quotes[0] as Puzzle}`)] : quotes));
  return line ? word("place", String(line), String(column), sentence) : sentence;
}

/** An input or an option was refused. */
export class FrontierError extends Error {
  override name = "FrontierError";
  readonly code: Code;
  /** Where the fault is, from 1, if it has a place. Columns count characters. */
  readonly line?: number;
  readonly column?: number;
  /** The puzzle that the input belongs to, if it is another one's. */
  readonly puzzle?: Puzzle;
  /** @internal */
  readonly remark: Remark;

  /** @internal */
  constructor(remark: Remark) {
    super(putInWords(remark));
    const [code, name, line, column, quote] = remark;
    this.code = code as Code;
    this.remark = remark;
    if (line) [this.line, this.column] = [line, column];
    if (name === "other-puzzle") this.puzzle = quote as Puzzle;
  }
}

/** @internal */
export function refusal(code: Code, name: Remark[1], ...quotes: string[]): FrontierError {
  return new FrontierError([code, name, 0, 0, ...quotes.map((quote) => quote.slice(0, 80))]);
}
