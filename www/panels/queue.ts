// Single steps through the queue, and the line of the pseudocode that each one runs.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../controls/buttons.js";
import { range } from "../draw/geometry.js";
import { isObstacle, type Moment } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Key, Translate } from "../i18n/translate.js";
import { isAfterLoop } from "../state/queue.js";
import { listState, spellState } from "../state/sentences.js";
import type { Snapshot } from "../state/snapshot.js";

interface Line {
  text: Key;
  indent: number;
  /** The moments at which the line is highlighted. */
  litBy: string[];
}

/** A search of a tree has no `seen`, and whatever it comes to is new. A caller's rules block no move. */
function code({ descriptor: { hasVisitedSet, hasOwnMoves } }: Snapshot, record: SearchRecord): Line[] {
  const { hasGoal } = record;
  const hasStarts = record.size(0) > 1;
  const start = hasStarts ? "code-starts" : hasVisitedSet ? "code-startSeen" : "code-start";
  const lines: (Line | false)[] = [
    !hasOwnMoves && { text: "code-startIsBlocked", indent: 0, litBy: ["stuck"] },
    { text: start, indent: 0, litBy: ["start"] },
    hasGoal && { text: hasStarts ? "code-aStartIsGoal" : "code-startIsGoal", indent: 0, litBy: ["startIsGoal"] },
    { text: "code-while", indent: 0, litBy: hasGoal ? ["layer"] : ["layer", "end"] },
    { text: "code-take", indent: 1, litBy: ["take"] },
    hasGoal && { text: "code-skipGoal", indent: 1, litBy: ["takeGoal"] },
    { text: hasOwnMoves ? "code-forOwn" : "code-for", indent: 1, litBy: [] },
    !hasOwnMoves && { text: "code-apply", indent: 2, litBy: hasVisitedSet ? [] : ["new"] },
    !hasOwnMoves && { text: "code-isBlocked", indent: 2, litBy: ["wall", "door", "dead"] },
    hasVisitedSet && { text: "code-isSeen", indent: 2, litBy: ["seen"] },
    hasVisitedSet && { text: "code-mark", indent: 2, litBy: ["new"] },
    hasGoal && { text: "code-isGoal", indent: 2, litBy: ["goal"] },
    { text: "code-enqueue", indent: 2, litBy: ["enqueue"] },
    hasGoal && { text: "code-end", indent: 0, litBy: ["end"] },
  ];
  return lines.filter((line) => line !== false);
}

/** Each half of the queue has this many lines. A state takes its name, and some characters around it. */
const LINES = 4;
const PADDING = 1.95;
/** The last state of a line needs no gap after it. */
const GAP = 0.65;

type Expansion = Moment & { index: number };

/** The state being expanded and the moment in that, while the reader is stepping; or that the loop is over. */
function current({ mode, depth }: Snapshot, record: SearchRecord): Expansion | "end" | undefined {
  if (record.done && record.status !== "limit" && depth >= record.layerCount) return "end";
  if (mode.kind !== "stepping") return;
  const { index, step } = mode.position;
  return isAfterLoop(record, mode.position) ? "end" : { index, ...record.moments(index)[step] };
}

function momentName(snapshot: Snapshot, record: SearchRecord): string | undefined {
  const now = current(snapshot, record);
  if (now === undefined && snapshot.depth > 0) return "layer";
  if (now === undefined) return record.goals(0) ? "startIsGoal" : "start";
  if (now === "end") return record.layerCount ? now : "stuck";
  if (now.action === "judge") return now.neighbour?.verdict;
  return now.action === "take" && record.isGoal(now.index) ? "takeGoal" : now.action;
}

export function codePanel(snapshot: Snapshot, record: SearchRecord): TemplateResult {
  const moment = momentName(snapshot, record);
  const lines = code(snapshot, record).map(({ text, indent, litBy }) => {
    const isLit = moment !== undefined && litBy.includes(moment);
    return html`<li aria-current=${isLit ? "step" : nothing}>${"  ".repeat(indent)}${snapshot.t(text)}</li>`;
  });
  return html`<ol>${lines}</ol>`;
}

function describeTaking(snapshot: Snapshot, record: SearchRecord, index: number): string {
  const { t } = snapshot;
  const name = spellState(snapshot, record.nameOf(index));
  if (record.expands(index)) return t("take", name);
  if (record.isGoal(index)) return t("takeGoal", name);
  return t(record.done ? "takeLast" : "takeLater", name);
}

function describe(snapshot: Snapshot, record: SearchRecord, now: Expansion, depth: number): string {
  const { t, descriptor } = snapshot;
  const { index, action, neighbour } = now;
  if (!neighbour) return describeTaking(snapshot, record, index);
  const { move, verdict } = neighbour;
  const name = spellState(snapshot, neighbour.name ?? "");
  if (action === "enqueue") return t("enqueue", name, depth + 1);
  if (isObstacle(verdict)) return `${move}: ${t(`blocked-${verdict}`)}`;
  const isUnmarked = verdict === "new" && !descriptor.hasVisitedSet;
  return `${move}: ${t(isUnmarked ? "judge-unmarked" : `judge-${verdict}`, name)}`;
}

function describeEnd(t: Translate, { layerCount, firstGoal, hasGoal }: SearchRecord): string {
  if (!hasGoal) return t("queueDone");
  if (!layerCount) return t("queueNever");
  return firstGoal ? t("queueAnswered", t("steps", firstGoal.depth)) : t("queueEmpty");
}

/** One layer's part of the queue. If it is long, only as much of its front or back as fits is listed. */
function queueHalf(
  snapshot: Snapshot,
  queueRoom: number,
  record: SearchRecord,
  depth: number,
  from: number,
  to: number,
  listed: "front" | "back",
): TemplateResult {
  const { t } = snapshot;
  const most = Math.min(to - from, LINES * Math.max(1, Math.floor(queueRoom / (1 + PADDING))));
  const names = range(most).map((rank) =>
    listState(snapshot, record.nameOf(listed === "front" ? from + rank : to - 1 - rank)),
  );
  const perLine = Math.max(
    1,
    Math.floor((queueRoom + GAP) / (Math.max(1, ...names.map(({ length }) => length)) + PADDING)),
  );
  // What does not fit is counted on a line of its own.
  const count = to - from <= LINES * perLine ? to - from : (LINES - 1) * perLine;
  const shown = names.slice(0, count).map((name) => html`<li><code>${name}</code></li>`);
  const states = listed === "front" ? shown : shown.reverse();
  const rest = to - from > count ? html`<li class="rest">${t("more", to - from - count)}</li>` : nothing;
  const items = listed === "front" ? [states, rest] : [rest, states];
  return html`<div><small>${t("layerField")} ${depth}</small><ul class="states">${items}</ul></div>`;
}

/** `queueRoom` is the width of each half of the queue, in characters. */
export function queuePanel(
  snapshot: Snapshot,
  record: SearchRecord,
  queueRoom: number,
  step: (by: 1 | -1) => void,
): TemplateResult {
  const { t } = snapshot;
  const now = current(snapshot, record);
  if (!record.layerCount && !now) return html``;
  const depth = Math.min(snapshot.depth, record.last);
  const layerEnd = record.start(depth + 1);
  let view = { sentence: t("queueStart", depth), front: record.start(depth), tail: layerEnd };
  if (now === "end") view = { sentence: describeEnd(t, record), front: layerEnd, tail: layerEnd };
  else if (now) view = { sentence: describe(snapshot, record, now, depth), front: now.index + 1, tail: now.tail };
  return html`<div class="row actions">
      ${button(t("stepBack"), () => step(-1))}
      ${button(t("stepOn"), () => step(1))}
    </div>
    <p class="sentence" aria-live=${now ? "polite" : "off"}>${view.sentence}</p>
    <div class="halves">
      ${queueHalf(snapshot, queueRoom, record, depth, view.front, layerEnd, "front")}
      ${queueHalf(snapshot, queueRoom, record, depth + 1, layerEnd, view.tail, "back")}
    </div>`;
}
