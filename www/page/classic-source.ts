// A classic's definition, beside its figure.

import { html, type TemplateResult } from "lit/html.js";
import { type Classic, sourceOf } from "./classics.js";
import { copyShown } from "./copy-and-download.js";
import { say } from "./words.js";

/** Splitting by this puts comments, strings and keywords at every odd place. */
const HIGHLIGHTED =
  /(\/\/ .*|\/\*\*.*|(?<=[\s([])(?:"[^"\n]*"|`[^`\n]*`)|\b(?:const|for|function|if|import|let|return|throw|yield)\b)/;

const kindOf = (piece: string): string =>
  piece.startsWith("/") ? "comment" : /^\w/.test(piece) ? "keyword" : "string";

export function classicSource(classic: Classic, lessonUrl: string): TemplateResult {
  const source = sourceOf(classic);
  const pieces = source
    .split(HIGHLIGHTED)
    .map((piece, at) => (at % 2 ? html`<span class=${kindOf(piece)}>${piece}</span>` : piece));
  return html`<section class="source">
    <div><b>${say("definition")}</b><a href=${lessonUrl}>${say("writeYourOwn")}</a><button class="small" @click=${() => copyShown(source, ".source pre")}>${say("copy")}</button></div>
    <pre tabindex="0" role="group" aria-label=${say("definition")} lang="en">${pieces}</pre>
  </section>`;
}
