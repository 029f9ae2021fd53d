// A figure as the fragment of an address: `#v=1&puzzle=maze&input=…&depth=4`. Links in this format are out in the
// world, so it may gain fields but none may change its meaning. docs/input.md describes it.
import type { BfsFrontierElement } from "../element.js";
import type { Puzzle } from "../types.js";
import { EXAMPLES } from "./examples.js";

const VERSION = 1;
export const MAX_TEXT = 8 << 20;
/** A longer input is compressed, if that makes it shorter. */
const READABLE_LENGTH = 400;

/** The attributes that decide what a figure searches and shows. */
export const VIEW_ATTRIBUTES = ["until", "mistake", "depth", "select", "floor", "route", "show"];
/** The attributes that only an embedded figure takes from a link. */
export const MANNER_ATTRIBUTES = ["autoplay", "loop", "range", "speed", "controls", "editable", "theme", "lang"];

export interface Setup {
  puzzle: Puzzle;
  input: string;
  attributes: Record<string, string>;
}

export type LinkFault = "damagedLink" | "newerLink" | "hugeLink";

export const isPuzzle = (name: unknown): name is Puzzle => typeof name === "string" && Object.hasOwn(EXAMPLES, name);

export function applySetup(figure: BfsFrontierElement, { puzzle, input, attributes }: Setup, names: string[]): void {
  figure.pause();
  figure.puzzle = puzzle;
  figure.input = input;
  for (const name of names) {
    if (name in attributes) figure.setAttribute(name, attributes[name]);
    else figure.removeAttribute(name);
  }
  if (!attributes.depth) figure.depth = 0;
}

/** Escapes all but letters, digits and a few signs that chat programs and Markdown leave in a link. */
const escapeText = (text: string): string =>
  encodeURIComponent(new TextDecoder("utf-8", { ignoreBOM: true }).decode(new TextEncoder().encode(text)))
    .replace(/%(40|2C|3A)/g, decodeURIComponent)
    .replace(/[!'()*~_]|[.,:]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%20", "+");

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replace(
    /[+/=]/g,
    (sign) => ({ "+": "-", "/": "_" })[sign] ?? "",
  );
}

/** Gives nothing for a text past the limit, without unpacking the rest. */
async function unpack(packed: string): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  // In small pieces, because each is inflated whole and can grow a thousandfold.
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < bytes.length) controller.enqueue(bytes.subarray(offset, offset + 2048));
      else controller.close();
      offset += 2048;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let text = "";
  for (let length = 0; length <= MAX_TEXT; ) {
    const { value } = await reader.read();
    if (!value) return text + decoder.decode();
    length += value.length;
    text += decoder.decode(value, { stream: true });
  }
  await reader.cancel();
}

export async function writeLink({ puzzle, input, attributes }: Setup): Promise<string> {
  const plain = `input=${escapeText(input)}`;
  const packed = plain.length > READABLE_LENGTH ? `z=${await pack(input)}` : plain;
  const rest = Object.entries(attributes).map(([name, value]) => `${name}=${escapeText(value)}`);
  return [`#v=${VERSION}`, `puzzle=${puzzle}`, packed.length < plain.length ? packed : plain, ...rest].join("&");
}

export async function readLink(fragment: string): Promise<Setup | LinkFault> {
  try {
    if (Number(/(?:^#|&)v=(\d+)(?:&|$)/.exec(fragment)?.[1]) > VERSION) return "newerLink";
    // Not URLSearchParams, which would replace a broken escape and not refuse it.
    const field = (pair: string): string[] =>
      pair
        .split(/=(.*)/s, 2)
        .concat("")
        .map((part) => decodeURIComponent(part.replaceAll("+", " ")));
    const { v, puzzle, input, z, ...attributes }: Record<string, string> = Object.fromEntries(
      fragment.slice(1).split("&").map(field),
    );
    const whole = v === String(VERSION) && (input ?? z) !== undefined && /^(\d+|last)$/.test(attributes.depth ?? "0");
    if (!whole || !isPuzzle(puzzle)) return "damagedLink";
    const text = input ?? (await unpack(z));
    return text === undefined || text.length > MAX_TEXT ? "hugeLink" : { puzzle, input: text, attributes };
  } catch {
    return "damagedLink";
  }
}
