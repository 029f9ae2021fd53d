// Judges a reader's route: one that they walk, or that their program printed.

import type { Trail } from "../engine/facts.js";
import type { SearchRecord } from "../engine/record.js";
import type { Translate } from "../i18n/translate.js";
import { triedIn } from "./mode.js";
import type { Snapshot } from "./snapshot.js";

/** The length of a shortest route, from the layers or else from solving. It is −1 if there is no route. */
export const shortestSteps = ({ ahead }: Snapshot, record: SearchRecord): number | undefined =>
  record.result.steps ?? ahead.steps;

/** Why a route or a number cannot be compared with the answer yet, if it cannot. */
export function whyUnjudged(snapshot: Snapshot, record: SearchRecord): string | undefined {
  if (!snapshot.loader.isWhole) return snapshot.pending;
  return shortestSteps(snapshot, record) === undefined ? snapshot.t("answerUnknown") : undefined;
}

/** How a legal route ends, and where it leaves the shortest ones. */
export function judgeTrail(snapshot: Snapshot, record: SearchRecord, trail: Trail): { end: string; stray?: string } {
  const { t } = snapshot;
  const { moves, arrived } = trail;
  const unjudged = whyUnjudged(snapshot, record);
  const firstStray = unjudged ? undefined : snapshot.loader.compute("routes", () => record.routeJudge());
  if (!firstStray) return { end: unjudged ?? snapshot.pending };
  const shortest = shortestSteps(snapshot, record) ?? -1;
  if (shortest < 0) return { end: t("noRoute") };
  const steps = t("steps", moves.length);
  const step = firstStray(moves, triedIn(snapshot.mode).start ?? 0);
  const stray = step ? t("strays", step, moves[step - 1]) : undefined;
  if (!arrived) return { end: t("notArrived", steps, shortest), stray };
  return { end: t(moves.length > shortest ? "longerRoute" : "shortestRoute", steps, shortest), stray };
}

/** `trail` is as much of the `steps` as could be played. */
export function explainRoute(snapshot: Snapshot, record: SearchRecord, steps: string[], trail: Trail): string[] {
  const { t } = snapshot;
  const played = trail.moves.length;
  const { end, stray } = judgeTrail(snapshot, record, trail);
  const verdict = played < steps.length ? t("illegal", played + 1, steps[played], explainHalt(t, trail)) : end;
  return stray ? [verdict, stray] : [verdict];
}

function explainHalt(t: Translate, { arrived, stuck, obstacle }: Trail): string {
  if (stuck) return t("stuck");
  if (arrived) return t("pastGoal");
  return obstacle ? t(`blocked-${obstacle}`) : t("notAMove");
}
