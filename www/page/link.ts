// A figure as the fragment of an address: `#v=1&length=3&puzzle=maze&input=@.a&depth=1&end`. Links in this format are
// out in the world, so it may gain fields but none may change its meaning. docs/links.md describes it.
import { compress, decompress } from "./compression.js";
import { isPuzzle, MAX_TEXT, type Setup } from "./setup.js";

const VERSION = 1;
/** A longer input is compressed. */
const READABLE_LENGTH = 400;
/** Firefox opens no address of more than 2²⁰ characters, and Chromium none of twice that. */
const MAX_LINK = 1_000_000;

export type LinkFault = "damagedLink" | "cutLink" | "newerLink" | "hugeLink";

/** Escapes all but letters, digits and a few signs that chat programs and Markdown leave in a link. */
const escapeText = (text: string): string =>
  encodeURIComponent(new TextDecoder("utf-8", { ignoreBOM: true }).decode(new TextEncoder().encode(text)))
    .replace(/%(40|2C|3A)/g, decodeURIComponent)
    .replace(/[!'()*~_]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%20", "+");

async function inputField(input: string): Promise<string | undefined> {
  // Escaping a long text only to measure it would freeze the page.
  const plain = input.length <= READABLE_LENGTH ? escapeText(input) : undefined;
  if (plain !== undefined && plain.length <= READABLE_LENGTH) return `input=${plain}`;
  const compressed = await compress(input, MAX_LINK);
  return compressed && `z=${compressed}`;
}

/** The address is written for every layer, and the input seldom changes. */
let lastInput: { input: string; field: Promise<string | undefined> } | undefined;

/** Gives nothing if the link would be too long for a browser. */
export async function writeLink({ puzzle, input, attributes }: Setup): Promise<string | undefined> {
  if (input.length > MAX_TEXT) return;
  if (lastInput?.input !== input) lastInput = { input, field: inputField(input) };
  const field = await lastInput.field;
  if (!field) return;
  const rest = Object.entries(attributes).map(([name, value]) => `${name}=${escapeText(value)}`);
  // A link with `length` must have `end`, and `length` comes before the input. So a link that was cut short is noticed.
  const fields = [`#v=${VERSION}`, `length=${input.length}`, `puzzle=${puzzle}`, field, ...rest, "end"];
  const fragment = fields.join("&");
  return fragment.length <= MAX_LINK ? fragment : undefined;
}

/** A sentence around a link may leave its full stop or bracket on it. An input may end in a full stop itself. */
function withoutPunctuation(field: string): string {
  if (/^end(?![a-z\d=])/i.test(field)) return "end";
  if (!field.startsWith("input=")) return field.replace(/[.,;:!?)\]]{1,8}$/, "");
  return field.includes("(") ? field : field.replace(/\)[.,;:!?]?$/, "");
}

/** Not URLSearchParams, which would replace a broken escape and not refuse it. */
const decodeField = (field: string): string[] =>
  field
    .split(/=(.*)/s, 2)
    .concat("")
    .map((part) => decodeURIComponent(part.replaceAll("+", " ")));

export async function readLink(fragment: string): Promise<Setup | LinkFault> {
  if (Number(/(?:^#|&)v=(\d+)(?:&|$)/.exec(fragment)?.[1]) > VERSION) return "newerLink";
  const fields = fragment.slice(1).split("&");
  fields.push(withoutPunctuation(fields.pop() ?? ""));
  if (fields.some((field) => field.startsWith("length=")) && !fields.includes("end")) return "cutLink";
  try {
    const named: Record<string, string> = Object.fromEntries(fields.map(decodeField));
    const { v, length, puzzle, input, z, end: _end, ...attributes } = named;
    // Released pages wrote this for the last layer of a running search.
    if (attributes.depth === "Infinity") attributes.depth = "last";
    const whole = v === String(VERSION) && (input ?? z) !== undefined && /^(\d+|last)$/.test(attributes.depth ?? "0");
    if (!whole || !isPuzzle(puzzle)) return "damagedLink";
    const text = input ?? (await decompress(z));
    if (text === undefined || text.length > MAX_TEXT) return "hugeLink";
    return length === undefined || Number(length) === text.length ? { puzzle, input: text, attributes } : "damagedLink";
  } catch {
    return "damagedLink";
  }
}
