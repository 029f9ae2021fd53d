// Judges a reader's route: one that they walk, or that their program printed.
import type { RouteJudge, Trail } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";
import type { SearchContext } from "./search-context.js";

/** Gives nothing while the shortest routes are still being found. */
export const routeJudge = (context: SearchContext, record: SearchRecord): RouteJudge | undefined =>
  context.compute("routes", () => record.routeJudge());

/** The length of a shortest route, from the layers or else from solving. It is −1 if there is no route. */
export const shortestSteps = ({ ahead }: SearchContext, record: SearchRecord): number | undefined =>
  record.result.steps ?? ahead.steps;

/** Why a route or a number cannot be compared with the answer yet, if it cannot. */
export function whyUnjudged(context: SearchContext, record: SearchRecord): string | undefined {
  if (!context.loader.isWhole) return context.pending;
  return shortestSteps(context, record) === undefined ? context.t("answerUnknown") : undefined;
}

/** How a legal route ends, and where it leaves the shortest ones. */
export function judgeTrail(
  context: SearchContext,
  record: SearchRecord,
  trail: Trail,
): { end: string; stray?: string } {
  const { t } = context;
  const { moves, arrived } = trail;
  const unjudged = whyUnjudged(context, record);
  const firstStray = unjudged ? undefined : routeJudge(context, record);
  if (!firstStray) return { end: unjudged ?? context.pending };
  const shortest = shortestSteps(context, record) ?? -1;
  if (shortest < 0) return { end: t("noRoute") };
  const steps = t("steps", moves.length);
  const step = firstStray(moves);
  const stray = step ? t("strays", step, moves[step - 1]) : undefined;
  if (!arrived) return { end: t("notArrived", steps, shortest), stray };
  return { end: t(moves.length > shortest ? "longerRoute" : "shortestRoute", steps, shortest), stray };
}

/** `trail` is as much of the `steps` as could be played. */
export function explainRoute(context: SearchContext, record: SearchRecord, steps: string[], trail: Trail): string[] {
  const { t } = context;
  const played = trail.moves.length;
  const { end, stray } = judgeTrail(context, record, trail);
  const verdict = played < steps.length ? t("illegal", played + 1, steps[played], explainHalt(t, trail)) : end;
  return stray ? [verdict, stray] : [verdict];
}

function explainHalt(t: Translate, { arrived, stuck, obstacle }: Trail): string {
  if (stuck) return t("stuck");
  if (arrived) return t("pastGoal");
  return obstacle ? t(`blocked-${obstacle}`) : t("notAMove");
}
