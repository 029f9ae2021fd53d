// Keeps the beginning and the end of what a program prints, since a script's answer comes last.
import type { Printout } from "./protocol.js";

export const MOST_PRINTED = 10_000;

export const NOT_PRINTED: Printout = { text: "", length: 0, end: "" };

export function withPrinted({ text, length, end }: Printout, more: string, most = MOST_PRINTED): Printout {
  const room = most - text.length;
  const rest = end + more.slice(room);
  // Cutting at each write would copy the whole end each time.
  const cutEnd = rest.length > 2 * MOST_PRINTED ? rest.slice(-MOST_PRINTED) : rest;
  return { text: text + more.slice(0, room), length: length + more.length, end: cutEnd };
}
