// Keeps the beginning and the end of what a program prints, since a script's answer comes last.
import type { Printout, Reply } from "./protocol.js";

export const MOST_PRINTED = 10_000;

export const NOT_PRINTED: Printout = { text: "", length: 0, end: "" };

export function withPrinted({ text, length, end }: Printout, more: string, most = MOST_PRINTED): Printout {
  const room = Math.max(0, most - text.length);
  const rest = end + more.slice(room);
  // Cutting at each write would copy the whole end each time.
  const cutEnd = rest.length > 2 * MOST_PRINTED ? rest.slice(-MOST_PRINTED) : rest;
  return { text: text + more.slice(0, room), length: length + more.length, end: cutEnd };
}

export const keptText = ({ text, end }: Printout): string => text + end;

/** What a program has printed and then what it has written as errors, to be shown as one. */
export function bothOutputs({ printed, errors = NOT_PRINTED }: Pick<Reply, "printed" | "errors">): Printout {
  return { ...withPrinted(printed, errors.text), length: printed.length + errors.length };
}

/** The reply to a request that runs nothing. */
export const DONE: Reply = { outcome: { kind: "returned", shown: "" }, printed: NOT_PRINTED };
