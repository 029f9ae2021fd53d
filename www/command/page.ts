// One HTML file with the verdict, and the program's search beside the right one. It needs no other file.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { explainResult } from "../check/explain-result.js";
import type { CheckResult } from "../check/result.js";
import { INTERNALS } from "../internals.js";
import { WORDING } from "./report.js";

const STYLE = `body { max-width: 1200px; margin: 0 auto; padding: 16px; font: 15px/1.45 system-ui, sans-serif }
h1 { margin: 0; font-size: 20px; overflow-wrap: anywhere } p { margin: 6px 0; overflow-wrap: anywhere }`;

/** Runs in the page. All that comes from the reader is data, and is set as text. */
const SHOW = `const { paragraphs, puzzle, input, watched } = JSON.parse(document.querySelector("#result").text);
const add = (tag, members) => document.body.appendChild(Object.assign(document.createElement(tag), members));
paragraphs.forEach((textContent, at) => add(at ? "p" : "h1", { textContent }));
if (input) {
  const figure = add("bfs-frontier", { puzzle, input: JSON.stringify(input) });
  figure.setAttribute("depth", "last");
  // A lock's smallest failure lies a few codes from the start, in a map of ten thousand.
  if (puzzle === "lock") figure.setAttribute("camera", "3,0.005,0.005");
  const internals = figure[Symbol.for(${JSON.stringify(INTERNALS.description)})];
  await figure.ready;
  if (watched) {
    internals.setProgramOpen(true);
    internals.showReplay(await internals.engine.replayWatched(watched));
  }
}`;

export function toPage(result: CheckResult): string {
  const { puzzle, verdict, failure, own, watched } = result;
  const data = { paragraphs: explainResult(WORDING, result), puzzle, input: (failure ?? own)?.trial.exact, watched };
  const script = readFileSync(join(dirname(fileURLToPath(import.meta.url)), "../bfs-frontier.js"), "utf8");
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    `<title>bfs-frontier check: ${verdict}</title>`,
    `<style>${STYLE}</style>\n<body>`,
    `<script type="application/json" id="result">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`,
    // Inside a script element these two would end it, or keep it from ending.
    `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`,
    `<script type="module">${SHOW}</script>\n`,
  ].join("\n");
}
