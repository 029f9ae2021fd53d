// Checks a caller's rules, and what they give. Each refusal names the member at fault.

import { keepStart } from "../../i18n/abridge.js";
import type { Rules } from "../../types.js";
import { type FrontierError, refusal } from "../error.js";

/** A map's rows and columns are counted in 32 bits. */
const FARTHEST_CELL = 2 ** 30;

type Member = Exclude<keyof Rules<unknown>, "start">;

/** A value in a message, as code would have it. */
function quoted(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(keepStart(value, 30));
  if (Array.isArray(value) && depth < 2) {
    const items = value.slice(0, 4).map((item) => quoted(item, depth + 1));
    return `[${items.join(", ")}${value.length > items.length ? ", …" : ""}]`;
  }
  if (typeof value === "function") return "function";
  return typeof value === "object" && value ? `${value.constructor?.name ?? ""} {…}`.trim() : String(value);
}

export const misshapen = (member: Member, value: unknown): FrontierError =>
  refusal("invalid-input", `rules-${member}`, quoted(value));

/** A string is iterable too, but is never meant as a list here. */
export const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

const isRows = (rows: unknown): rows is string[] => Array.isArray(rows) && rows.every((row) => typeof row === "string");

export function checkRules(rules: unknown): asserts rules is Rules<unknown> {
  if (typeof rules !== "object" || !rules || "then" in rules) throw refusal("invalid-input", "rules", quoted(rules));
  const given = rules as Record<keyof Rules<unknown>, unknown>;
  if ((given.start === undefined) === (given.starts === undefined)) throw refusal("invalid-input", "rules-start");
  if (given.starts !== undefined && !isIterable(given.starts)) throw misshapen("starts", given.starts);
  for (const member of ["moves", "isGoal", "name", "rows", "cell", "answer"] as const) {
    const isLeftOut = given[member] === undefined && member !== "moves";
    if (!isLeftOut && typeof given[member] !== "function")
      throw refusal("invalid-input", "rules-function", member, quoted(given[member]));
  }
  if (given.board !== undefined && !(isRows(given.board) && given.cell)) throw misshapen("board", given.board);
  // Rules may have members of their own, but with this one misspelt the search would silently have no goal.
  const misspelt = Object.keys(rules).find((name) => name !== "isGoal" && /^(is_?)?goal$/i.test(name));
  if (misspelt && !given.isGoal) throw refusal("invalid-input", "rules-goal", misspelt);
}

/** A state that is itself a pair must not pass for a name and a state. */
export function checkMove(move: unknown, from: unknown): asserts move is [string | number, unknown] {
  const isPair = Array.isArray(move) && move.length === 2 && move[1] !== undefined;
  if (isPair && typeof move[0] === "string") return;
  if (!isPair || typeof move[0] !== "number" || typeof move[1] !== typeof from) throw misshapen("moves", move);
}

export function checkedRows(rows: unknown): string[] {
  if (!isRows(rows)) throw misshapen("rows", rows);
  return rows;
}

export function checkedCell(cell: unknown): [row: number, col: number] {
  const isCoordinate = (at: unknown): boolean => Number.isInteger(at) && Math.abs(at as number) <= FARTHEST_CELL;
  if (!Array.isArray(cell) || cell.length !== 2 || !cell.every(isCoordinate)) throw misshapen("cell", cell);
  return cell as [number, number];
}
