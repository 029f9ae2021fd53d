// Reads the sizes of a search's layers, as a reader's program printed them.
import type { SearchRecord } from "../../engine/record.js";
import type { Piece } from "./lines.js";
import { readWords } from "./words.js";

export interface PrintedSizes {
  kind: "sizes";
  /** From layer 0, with zeros at the end dropped. */
  sizes: number[];
  /** Whether the text begins with layer 1, and whether it ends with a zero. */
  lacksStart: boolean;
  endsEmpty: boolean;
}

const SIZE_LINE = /(?:layer|level|depth|step|слой|уровень|шаг)\D{0,3}(\d+)\b[^\d\n([{]{1,30}(\d+(?:,\d{3})*)/giu;
const NUMBERED_LINE = /^(\d+)\s*:\s*(\d+)$/gm;

function toSizes(numbers: number[], lacksStart: boolean): PrintedSizes | undefined {
  const sizes = [...(lacksStart ? [1] : []), ...numbers];
  const length = sizes.findLastIndex((size) => size > 0) + 1;
  if (sizes[0] !== 1 || sizes.slice(0, length).includes(0)) return undefined;
  return { kind: "sizes", sizes: sizes.slice(0, length), lacksStart, endsEmpty: length < sizes.length };
}

/** `layer 0: 1`, or `0: 1`, with no other number in the text. */
export function labelledSizes(text: string): PrintedSizes | undefined {
  for (const pattern of [SIZE_LINE, NUMBERED_LINE]) {
    const rows = [...text.matchAll(pattern)];
    const first = Number(rows.at(0)?.[1]);
    const areLayers =
      first <= 1 && rows.every(([, depth, size], at) => Number(depth) === first + at && !/^0\d/.test(size));
    if (!areLayers || /\d/.test(text.replace(pattern, ""))) continue;
    const numbers = rows.map(([, , size]) => Number(size.replaceAll(",", "")));
    // Layers that are counted from 1 begin with the start all the same.
    return toSizes(numbers, first === 1 && numbers[0] !== 1);
  }
  return undefined;
}

/** Numbers alone: on one line, or each on its own. */
export function bareSizes(record: SearchRecord, text: string, lines: Piece[]): PrintedSizes | undefined {
  const words = readWords(text);
  const isList = (lines.length === 1 || lines.length === words.length) && (text.match(/[([{]/g)?.length ?? 0) < 2;
  if (!isList || words.length < 2 || !words.every((word) => /^(0|[1-9]\d*)$/.test(word))) return undefined;
  const numbers = words.map(Number);
  const beginsAtLayerOne = numbers[0] > 1 && numbers[0] === record.size(1) && numbers[1] === record.size(2);
  return toSizes(numbers, beginsAtLayerOne);
}
