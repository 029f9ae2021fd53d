// For a program in a language that does not run on the page: the line that checks it in a terminal.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { languageOf, MOST_CHARACTERS } from "../../check/source.js";
import { copyShown } from "../copy-and-download.js";
import { tarballUrl } from "../snippets.js";
import { say } from "../words.js";
import type { ProgramState } from "./state.js";

const FILES: Record<string, string | undefined> = { "C++": "solution.cpp", Java: "Solution.java" };

export function terminalLine({ source, puzzle }: ProgramState): TemplateResult | typeof nothing {
  const language = source.length > MOST_CHARACTERS ? "" : languageOf(source);
  if (typeof language === "string") return nothing;
  const file = FILES[language.other];
  const line = `npx ${tarballUrl()} check ${file ?? `--puzzle ${puzzle} -- ./solution`}`;
  return html`<div class="terminal">
    <p>${file ? say("inTerminal", file) : say("asCommand")}</p>
    <div class="row"><code>${line}</code><button @click=${() => copyShown(line, ".terminal code")}>${say("copy")}</button></div>
  </div>`;
}
