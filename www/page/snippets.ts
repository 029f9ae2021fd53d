// The figure on screen, as text to paste elsewhere.
import { isClassic, sourceOf } from "./classics.js";
import { writeLink } from "./link.js";
import type { Setup } from "./setup.js";
import { say } from "./words.js";

/**
 * Besides what HTML needs, this hides line ends, the signs that Markdown and template engines act on, and what a page
 * with no charset would garble. The controls just past ASCII stay, since HTML reads their numbers as other signs.
 */
const escapeHtml = (text: string): string =>
  text.replace(/[&<>'\n\r`\\*_{$|\u{a0}-\u{10ffff}]/gu, (sign) => `&#${sign.codePointAt(0)};`);

const attribute = (name: string, value: string): string =>
  value.includes('"') ? `${name}='${escapeHtml(value)}'` : `${name}="${escapeHtml(value)}"`;

const siteUrl = (file: string): string => new URL(file, location.href).href;

/** The npm package, as the site serves it. */
export const tarballUrl = (): string => siteUrl("bfs-frontier.tgz");

/** On one line, so that Markdown finds no heading and no paragraph in it. */
function elementTag({ puzzle, input, attributes }: Setup): string {
  const rest = Object.entries(attributes).map(([name, value]) => ` ${attribute(name, value)}`);
  return `<bfs-frontier puzzle="${puzzle}" ${attribute("input", input)}${rest.join("")}></bfs-frontier>`;
}

/**
 * A classic is not in the script, so its definition goes with its tag. `firstLine` gives it `definePuzzle`. All signs past
 * ASCII stand in strings, where an escape serves on a page with no charset.
 */
function definition({ puzzle }: Setup, firstLine = "const { definePuzzle } = BfsFrontier;"): string {
  if (!isClassic(puzzle)) return "";
  const source = sourceOf(puzzle)
    .replace(/^import .*/, firstLine)
    .replace(/[\u00a0-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `<script type="module">\n${source}</script>\n`;
}

export function tagSnippets(setup: Setup): { script: string; bundled: string } {
  const tag = elementTag(setup);
  return {
    script: `<script src="${siteUrl("bfs-frontier.js")}"></script>\n${definition(setup)}${tag}`,
    bundled:
      (definition(setup, 'import { definePuzzle } from "bfs-frontier/element";') ||
        '<script type="module">import "bfs-frontier/element";</script>\n') + tag,
  };
}

/** Gives nothing if the input is too long for a link. */
export async function frameSnippets(setup: Setup): Promise<{ iframe: string; jupyter: string } | undefined> {
  const fragment = await writeLink(setup);
  if (!fragment) return;
  const url = siteUrl("embed.html") + fragment;
  const height = /\b(inspect|queue|mistakes|costs|try|text)\b/.test(setup.attributes.show ?? "") ? 940 : 700;
  const title = attribute("title", say("frameTitle", say(setup.puzzle)));
  return {
    iframe: `<iframe src="${url.replaceAll("&", "&amp;")}" ${title} width="100%" height="${height}" frameborder="0" allowfullscreen></iframe>`,
    jupyter: `from IPython.display import IFrame\nIFrame("${url}", width="100%", height=${height})`,
  };
}

/** A page that needs no other file. */
export async function standalonePage(setup: Setup): Promise<Blob> {
  const response = await fetch(siteUrl("bfs-frontier.js"));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Inside a script element these two would end it, or keep it from ending.
  const script = (await response.text()).replace(/<(?=\/script|!--)/gi, "\\x3c");
  const lines = [
    "<!doctype html>",
    `<html lang="${document.documentElement.lang}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    `<title>${say("frameTitle", say(setup.puzzle))}</title>`,
    "<style>body { max-width: 1000px; margin: 0 auto }</style>",
    elementTag(setup),
    `<script>${script}</script>`,
    definition(setup),
  ];
  return new Blob([lines.join("\n")], { type: "text/html" });
}
