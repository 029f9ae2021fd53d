// Judges a reader's route, and what their program printed on its way: moves, states or layer sizes.
import type { RouteVerdict, Trail } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";
import type { Figure } from "./figure.js";

const MOST_WORDS = 20_000;
const MOVE_WORDS = new Map(
  Object.entries({ UP: "U", DOWN: "D", LEFT: "L", RIGHT: "R", "↑": "U", "↓": "D", "←": "L", "→": "R" }),
);

/** Gives nothing while the shortest routes are still being found. */
export const verdictOn = (figure: Figure, record: SearchRecord, { moves }: Trail): RouteVerdict | undefined =>
  figure.compute("routes", () => record.routeJudge())?.(moves);

export function explainEnd(t: Translate, { moves, arrived }: Trail, { shortest, stray }: RouteVerdict): string {
  const steps = t("steps", moves.length);
  if (shortest === null) return t(arrived ? "shortestRoute" : "noRoute", steps);
  if (!arrived) return t("notArrived", steps, shortest);
  return stray ? t("longerRoute", steps, shortest) : t("shortestRoute", steps);
}

export const explainStray = (t: Translate, { moves }: Trail, { stray }: RouteVerdict): string[] =>
  stray ? [t("strays", stray, moves[stray - 1])] : [];

/** Takes moves (`UDLR`, `up left`, `2+ 4-`), states in order, or layer sizes. */
export function explainTrace(figure: Figure, record: SearchRecord, text: string): string[] {
  const words = splitWords(text);
  if (figure.descriptor.areStates?.(record, words)) {
    const states = words[0] === record.nameAfter([]) ? words.slice(1) : words;
    return explainRoute(figure, record, states, record.walkThrough(states));
  }
  if (words.every((word) => /^\d+$/.test(word))) return [explainSizes(figure.t, record, words.map(Number))];
  const moves = words.flatMap((word) => (/^[UDLR]+$/.test(word) ? [...word] : (MOVE_WORDS.get(word) ?? word)));
  return explainRoute(figure, record, moves, record.walk(moves));
}

/** Turns, numbers, words and arrows, without a label before them or the arrows that only link them. */
function splitWords(text: string): string[] {
  const plain = text
    .toUpperCase()
    .replaceAll("−", "-")
    .replace(/->|=>|^[^\d[]*[:=]/g, " ");
  return plain.match(/\d[+-]|\d+|\p{L}+|[↑↓←→]/gu)?.slice(0, MOST_WORDS) ?? [];
}

function explainSizes(t: Translate, record: SearchRecord, sizes: number[]): string {
  const depth = sizes.findIndex((size, depth) => size !== record.size(depth));
  if (depth < 0) return t("sizesAgree", sizes.length, record.layerCount);
  return t("sizeDiffers", depth, sizes[depth], record.size(depth));
}

/** `trail` is as much of the `steps` as could be played. */
function explainRoute(figure: Figure, record: SearchRecord, steps: string[], trail: Trail): string[] {
  const { t } = figure;
  const played = trail.moves.length;
  const verdict = verdictOn(figure, record, trail);
  const stray = verdict ? explainStray(t, trail, verdict) : [t("working")];
  if (played < steps.length) {
    return [t("illegal", played + 1, steps[played].slice(0, 20), explainHalt(t, trail)), ...stray];
  }
  return verdict ? [explainEnd(t, trail, verdict), ...stray] : stray;
}

function explainHalt(t: Translate, { arrived, obstacle }: Trail): string {
  if (arrived) return t("pastGoal");
  return obstacle ? t(`blocked-${obstacle}`) : t("notAMove");
}
