// The page inside an iframe: one figure, set up by the address, and as tall as the frame.
import type { BfsFrontierElement } from "../element.js";
import "./classics.js";
import { readLink } from "./link.js";
import { applySetup, EMBED_ATTRIBUTES, VIEW_ATTRIBUTES } from "./setup.js";
import { LANGUAGES, say } from "./words.js";

const figure = document.querySelector("bfs-frontier") as BfsFrontierElement;
const alarm = document.querySelector("[role=alert]") as HTMLElement;

async function open(): Promise<void> {
  const link = await readLink(location.hash);
  const failed = typeof link === "string";
  const language = failed ? navigator.language.split("-")[0] : link.attributes.lang;
  document.documentElement.lang = LANGUAGES.has(language) ? language : "en";
  figure.hidden = failed;
  alarm.textContent = failed ? say(link) : "";
  if (failed) return;
  document.title = say("frameTitle", say(link.puzzle));
  applySetup(figure, link, [...VIEW_ATTRIBUTES, ...EMBED_ATTRIBUTES]);
  document.documentElement.dataset.theme = figure.theme;
}

addEventListener("hashchange", open);
open();
