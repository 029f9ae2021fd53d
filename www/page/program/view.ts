// Draws the panel for the reader's program: its editor, the progress of a check, and the result.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { explainResult } from "../../check/explain-result.js";
import { dialectName, explainStage, LANGUAGE_NAMES } from "../../check/explain-run.js";
import type { Choice } from "../../check/request.js";
import type { CheckResult } from "../../check/result.js";
import type { Printout } from "../../runners/protocol.js";
import type { CheckedPuzzle } from "../../types.js";
import { isClassic } from "../classics.js";
import { entryList, excerptOf } from "../entry-list.js";
import { internals, switchTo } from "../site.js";
import { say, type Word } from "../words.js";
import type { ProgramState, Stage } from "./state.js";
import { terminalLine } from "./terminal.js";

type Optional = TemplateResult | typeof nothing;
type MoveTo = (puzzle: CheckedPuzzle) => void;

const LANGUAGES = ["javascript", "python"] as const;

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

/** A stage's label, and the share of it that is done if that is known. */
function describeStage(at: Stage): [label: string, share?: number] {
  if (at.stage === "downloading") return [say(at.stage, megabytes(at.done), megabytes(at.all)), at.done / at.all];
  if (at.stage === "starting") return [say(at.stage)];
  return [explainStage(say, at), at.stage === "trying" ? at.tried / at.planned : undefined];
}

function progressBar(stage: Stage): TemplateResult {
  const [label, share] = describeStage(stage);
  return html`<progress aria-label=${say("check")} value=${share ?? nothing}></progress><span class="doing">${label}</span>`;
}

function printout(title: Word, printed?: Printout): Optional {
  if (!printed?.text) return nothing;
  const { text, length } = printed;
  return html`<details open class="output"><summary>${say(title)}</summary><pre tabindex="0">${text}</pre>
    ${length > text.length ? html`<p>${say("outputCut", text.length, length)}</p>` : nothing}</details>`;
}

/** What the program printed in the call that the result is about, and at its top level. */
function printouts({ failure, own, printedFirst, printedLast, tried }: CheckResult): Optional[] {
  if (!tried) return [printout("output", printedLast?.text ? printedLast : printedFirst)];
  const onOwn = own ? printout("outputOnOwn", own.printed) : printout("outputOnLast", printedLast);
  return [failure ? printout("outputOnFailure", failure.printed) : onOwn, printout("outputOfTopLevel", printedFirst)];
}

/** Buttons for the other ways in which the program could be checked. */
function choices(program: ProgramState, result: CheckResult, moveTo: MoveTo): Optional {
  const { cause, language, isOld } = result;
  const offer = (label: string, choice: Choice): TemplateResult =>
    html`<button @click=${() => program.check(choice)}>${label}</button>`;
  const buttons: TemplateResult[] = [];
  if (cause?.kind === "otherPuzzle")
    buttons.push(html`<button @click=${() => moveTo(cause.puzzle)}>${say("checkThere", say(cause.puzzle))}</button>`);
  if (cause?.kind === "dialect" && language)
    buttons.push(
      ...[!isOld, Boolean(isOld)].map((isOld) => offer(say("checkAs", dialectName(say, language, isOld)), { isOld })),
    );
  if (cause?.kind === "adventOnly") buttons.push(offer(say("checkForLeetCode"), { isForLeetCode: true }));
  return buttons.length ? html`<div class="row">${buttons}</div>` : nothing;
}

/** `data-verdict` is set only while the result is that of the program in the editor. */
function verdict({ result, isStale, hasLeftFailure, internals }: ProgramState): Optional {
  if (!result) return nothing;
  const wording = { say, t: internals.translator(document.documentElement.lang) };
  const [headline, ...details] = explainResult(wording, result, !hasLeftFailure);
  return html`<div class="verdict ${isStale ? "stale" : ""}" data-verdict=${isStale ? nothing : result.verdict}>
    ${isStale ? html`<p>${say("staleResult")}</p>` : nothing}
    <p class="headline">${headline}</p>${details.map((detail) => html`<p>${detail}</p>`)}
  </div>`;
}

function savedPrograms(program: ProgramState): TemplateResult {
  const { entries, source, starters } = program;
  const examples = LANGUAGES.map((language): [string, string] => [
    say("starter", LANGUAGE_NAMES[language]),
    starters[language],
  ]);
  const nameOf = (text: string): string => `${say("lineCount", text.trimEnd().split("\n").length)}: ${excerptOf(text)}`;
  const isListed = entries.some(({ text }) => text === source);
  return html`${entryList({ title: "programs", examples, entries, shown: source, nameOf, load: (text) => program.replace(text) })}
    ${isListed ? html`<button @click=${() => program.forget()}>${say("forgetProgram")}</button>` : nothing}`;
}

/** What a program printed has its field in the figure's Mistakes. */
const printedLink = (): TemplateResult =>
  html`<button class="link" @click=${() => internals?.focusField("printed")}>${say("toPrinted")}</button>`;

export function programPanel(program: ProgramState, moveTo: MoveTo): TemplateResult {
  const { stage, result, entries } = program;
  return html`<div class="row"><label for="program">${say("program")}</label>${savedPrograms(program)}</div>
    ${program.editor.element}
    <div class="row">
      <button class="primary" @click=${({ detail }: MouseEvent) => detail < 2 && (stage ? program.stop() : program.check())}>${say(stage ? "stop" : "check")}</button>
      ${stage ? progressBar(stage) : nothing}
      <span id="program-hint" ?hidden=${Boolean(stage)}>${say("programHint")}</span>
    </div>
    ${entries.some(({ isUnsaved }) => isUnsaved) ? html`<p class="error">${say("programUnsaved")}</p>` : nothing}
    <div role="status">${verdict(program)}</div>
    ${terminalLine(program)}
    ${program.hasLeftFailure ? html`<div class="row"><button @click=${() => program.showFailure()}>${say("showFailure")}</button></div>` : nothing}
    ${result ? [choices(program, result, moveTo), printouts(result)] : nothing}
    ${printedLink()}`;
}

/** For the rules that have no judge to take limits from. */
export const noPanel = (puzzle: string): TemplateResult =>
  html`<p data-verdict="unjudged">${say("notChecked")}</p>
    <div class="row"><button @click=${() => switchTo("maze")}>${say("switchTo", say("maze"))}</button></div>
    ${isClassic(puzzle) ? nothing : printedLink()}`;
