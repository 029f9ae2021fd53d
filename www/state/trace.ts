// Judges a reader's route, and what their program printed on its way: moves, states or layer sizes.
import type { RouteJudge, Trail } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import { keepStart } from "../i18n/abridge.js";
import type { Translate } from "../i18n/translate.js";
import type { Figure } from "./figure.js";
import { asMoves, readWords } from "./printed.js";

const LONGEST_QUOTE = 20;

/** Gives nothing while the shortest routes are still being found. */
export const routeJudge = (figure: Figure, record: SearchRecord): RouteJudge | undefined =>
  figure.compute("routes", () => record.routeJudge());

/** By the layers, or else by solving. It is −1 if there is no route. */
export const shortestSteps = ({ ahead }: Figure, record: SearchRecord): number | undefined =>
  record.result.steps ?? ahead.steps;

/** Why nothing can be held against the answer, if that is so. */
export function whyUnjudged(figure: Figure, record: SearchRecord): string | undefined {
  if (!figure.loader.isWhole) return figure.pending;
  return shortestSteps(figure, record) === undefined ? figure.t("answerUnknown") : undefined;
}

/** How a legal route ends, and where it leaves the shortest ones. */
export function judgeTrail(figure: Figure, record: SearchRecord, trail: Trail): { end: string; stray?: string } {
  const { t } = figure;
  const { moves, arrived } = trail;
  const unjudged = whyUnjudged(figure, record);
  const firstStray = unjudged ? undefined : routeJudge(figure, record);
  if (!firstStray) return { end: unjudged ?? figure.pending };
  const shortest = shortestSteps(figure, record) ?? -1;
  if (shortest < 0) return { end: t("noRoute") };
  const steps = t("steps", moves.length);
  const step = firstStray(moves);
  const stray = step ? t("strays", step, moves[step - 1]) : undefined;
  if (!arrived) return { end: t("notArrived", steps, shortest), stray };
  return { end: t(moves.length > shortest ? "longerRoute" : "shortestRoute", steps, shortest), stray };
}

/** Takes moves (`UDLR`, `up left`, `2+ 4-`), states in order, or layer sizes. */
export function explainTrace(figure: Figure, record: SearchRecord, text: string): string[] {
  const words = readWords(text);
  if (!words.length) return [figure.t("noTrace")];
  if (figure.descriptor.areStates?.(record, words)) {
    const states = words[0] === record.nameAfter([]) ? words.slice(1) : words;
    return explainRoute(figure, record, states, record.walkThrough(states));
  }
  if (words.every((word) => /^\d+$/.test(word))) {
    // No size begins with a zero, but for one of a layer past the last.
    const areSizes = !words.some((word, depth) => /^0\d/.test(word) || (word === "0" && depth === 0 && record.visited));
    return [areSizes ? explainSizes(figure, record, words.map(Number)) : figure.t("notSizes")];
  }
  const moves = asMoves(words);
  // Among layer sizes, it is not the first number that is at fault.
  const others = moves.filter((move) => !record.moves.includes(move));
  const unread = others.find((word) => !/^\d+$/.test(word)) ?? others.at(0);
  if (unread) return [figure.t("unreadStep", keepStart(unread, LONGEST_QUOTE), record.moves.join(" "))];
  return explainRoute(figure, record, moves, record.walk(moves));
}

function explainSizes({ t, descriptor }: Figure, record: SearchRecord, sizes: number[]): string {
  if (descriptor.reduction) return `${t(descriptor.reduction)} ${t("sizesUncompared")}`;
  // A search that has stopped early does not know the later layers.
  const known = record.ranOut ? sizes : sizes.slice(0, record.layerCount);
  const depth = known.findIndex((size, depth) => size !== record.size(depth));
  if (depth >= 0) return `${t("readAsSizes")} ${t("sizeDiffers", depth, sizes[depth], record.size(depth))}`;
  const agree = t("sizesAgree", Math.min(known.length, record.layerCount), record.layerCount);
  const rest = sizes.length - known.length;
  return rest ? `${agree} ${t(record.done ? "sizesBeyond" : "sizesAhead", rest)}` : agree;
}

/** `trail` is as much of the `steps` as could be played. */
export function explainRoute(figure: Figure, record: SearchRecord, steps: string[], trail: Trail): string[] {
  const { t } = figure;
  const played = trail.moves.length;
  const { end, stray } = judgeTrail(figure, record, trail);
  const verdict = played < steps.length ? t("illegal", played + 1, steps[played], explainHalt(t, trail)) : end;
  return stray ? [verdict, stray] : [verdict];
}

function explainHalt(t: Translate, { arrived, stuck, obstacle }: Trail): string {
  if (stuck) return t("stuck");
  if (arrived) return t("pastGoal");
  return obstacle ? t(`blocked-${obstacle}`) : t("notAMove");
}
