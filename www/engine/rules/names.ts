// Names plain data by its content: `[3, 0]` is `3, 0`, and `{ b: 2, a: "x" }` is `a: x, b: 2`. Two values have one name
// only if they are equal.

import { refusal } from "../error.js";

/** Deeper data is taken to contain itself. */
const MOST_DEPTH = 200;
/** A string like this needs no quotes, as no other value is written so. */
const WORD = /^(?!(?:true|false|null|undefined|NaN|Infinity)$)[\p{L}_][\p{L}\p{N}_]*$/u;

const nameOfString = (text: string): string => (WORD.test(text) ? text : JSON.stringify(text));

const isList = (value: object): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Not by comparing with `Object.prototype`, since another frame has its own. */
function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function namesOfParts(value: object, depth: number): string[] {
  if (depth > MOST_DEPTH) throw refusal("invalid-input", "rules-state-depth");
  const names: string[] = [];
  if (isList(value)) {
    for (let at = 0; at < value.length; at++) names.push(nameOfPart(value[at], depth + 1));
  } else if (isPlainObject(value)) {
    for (const field of Object.keys(value).sort()) {
      names.push(`${nameOfString(field)}: ${nameOfPart(Reflect.get(value, field), depth + 1)}`);
    }
  } else {
    throw refusal("invalid-input", "rules-state", String(value.constructor?.name));
  }
  return names;
}

const inBrackets = (value: object, parts: string[]): string =>
  isList(value) ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;

function nameOfPart(value: unknown, depth: number): string {
  if (typeof value === "number") return `${value}`;
  if (typeof value === "string") return nameOfString(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol")
    throw refusal("invalid-input", "rules-state", typeof value);
  return typeof value === "object" && value ? inBrackets(value, namesOfParts(value, depth)) : String(value);
}

/** The commonest state, and so worth a faster way. */
function isListOfNumbers(value: unknown): value is number[] {
  if (!Array.isArray(value)) return false;
  for (let at = 0; at < value.length; at++) if (typeof value[at] !== "number") return false;
  return true;
}

/** For anything but a string. Throws if the value is no plain data. */
export function nameOfData(value: unknown): string {
  if (isListOfNumbers(value) && value.length > 1) return value.join(", ");
  if (typeof value !== "object" || !value) return nameOfPart(value, 0);
  const parts = namesOfParts(value, 0);
  // Without its brackets, a list of one would be named like that one.
  return parts.length > (isList(value) ? 1 : 0) ? parts.join(", ") : inBrackets(value, parts);
}

/** A name that an attribute can hold, and that shows on one line. */
export const quotedIfNeeded = (name: string): string =>
  /^$|^\s|\s$|[\n\r\t]/.test(name) ? JSON.stringify(name) : name;

/** The names that a reader may mean by a text: `3,4`, `(3, 4)` and `[3,4]` all stand for `3, 4`. */
export function namesMeantBy(text: string): string[] {
  const bare = text.replace(/^[([{](.*)[)\]}]$/s, "$1").trim();
  const names = [text, ...[text, bare].map((name) => name.replace(/\s*([,:])\s*/g, "$1 ")), bare.replace(/\s/g, "")];
  try {
    const value: unknown = JSON.parse(text);
    return [...names, typeof value === "string" ? value : nameOfData(value)];
  } catch {
    return names;
  }
}
