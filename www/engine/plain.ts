// Copying and comparing inputs and results. Each is a string, a list, bytes, or an object of strings and lists.
import { isBytes } from "./input.js";

const isList = (value: unknown): value is unknown[] | Uint8Array => Array.isArray(value) || isBytes(value);

/** An instance of a class may keep its values out of sight, so it is never copied, and never equal to anything. */
const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function copyField(value: unknown): unknown {
  if (isBytes(value)) return new Uint8Array(value);
  return Array.isArray(value) ? value.slice() : value;
}

export function copyOf<T>(value: T): T {
  if (!isPlain(value)) return copyField(value) as T;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, copyField(field)])) as T;
}

function isSameField(one: unknown, other: unknown): boolean {
  if (!isList(one) || !isList(other)) return one === other && (one === null || typeof one !== "object");
  if (one.length !== other.length || isBytes(one) !== isBytes(other)) return false;
  return one.findIndex((item, at) => item !== other[at]) < 0;
}

export function isSame(one: unknown, other: unknown): boolean {
  if (!isPlain(one) || !isPlain(other)) return isSameField(one, other);
  const isSameIn = (name: string): boolean => name in one && name in other && isSameField(one[name], other[name]);
  return Object.keys({ ...one, ...other }).every(isSameIn);
}
