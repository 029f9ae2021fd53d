// Finds the bug in a reader's program from what it printed: its answer, its moves or its layer sizes.
import { Core, type Trail } from "../engine/core.js";
import { PUZZLES } from "../engine/puzzles.js";
import type { Job } from "../engine/scheduler.js";
import { WRONG_ALLOWANCE } from "../figure/loader.js";
import type { Translate } from "../i18n/translate.js";
import type { Model } from "../puzzles/model.js";
import type { Options, Result } from "../types.js";

export type Outcome = [mistake: Options["mistake"], result: Result];

/** Runs another search of the same input in slices, and frees it once `read` is done with it. */
export function* withSearch<T>(
  { core }: Model,
  options: Options,
  read: (core: Core) => T,
  enough?: (core: Core) => boolean,
): Job<T> {
  const other = new Core(core.request, options);
  try {
    while (other.advance(2) && !enough?.(other)) yield;
    return read(other);
  } finally {
    other.free();
  }
}

/** What the right program and each wrong one print for this input. */
export function* runMistakes(model: Model): Job<Outcome[]> {
  const outcomes: Outcome[] = [[undefined, model.core.result]];
  for (const mistake of PUZZLES[model.puzzle].mistakes) {
    const options = { ...model.core.options, mistake, maxStates: model.visited + WRONG_ALLOWANCE };
    outcomes.push([mistake, yield* withSearch(model, options, (core) => core.result)]);
  }
  return outcomes;
}

/** A number is a count of steps, of the shortest route or of the longest. Letters are a route. */
export function explainAnswer(t: Translate, printed: string, outcomes: Outcome[]): string[] {
  const text = printed
    .replace(/[\s"',.]/g, "")
    .replace("−", "-")
    .toUpperCase();
  const number = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
  const gives = ({ steps, longest, moves }: Result, by: number): boolean =>
    [steps, longest].some((count) => count !== null && count + by === number && (count >= 0 || !by)) ||
    (!by && moves?.join("") === text);
  if (gives(outcomes[0][1], 0)) return [t("printedRight")];
  const causes = outcomes.flatMap(([mistake, result]) =>
    [0, 1, -1]
      // A mistake that changes nothing here explains nothing.
      .filter((by) => gives(result, by) && !(mistake && gives(outcomes[0][1], by)))
      .map((by) =>
        [mistake && `${t(mistake)}: ${t(`why-${mistake}`)}`, by && t(by > 0 ? "oneTooMany" : "oneTooFew")]
          .filter(Boolean)
          .join(" "),
      ),
  );
  return causes.length ? causes : [t("printedUnknown")];
}

/** For each depth, the states that lie on some shortest route: their log indices by packed state. */
export function* shortestRoutes({ core }: Model): Job<Map<number, number>[]> {
  const onRoute: Map<number, number>[] = [];
  const moves = core.moveNames.length;
  for (let depth = core.firstGoal?.depth ?? -1; depth >= 0; depth--) {
    const [here, next] = [new Map<number, number>(), onRoute[depth + 1]];
    for (let from = core.start(depth), end = core.start(depth + 1); from < end; from += 512, yield) {
      core.successors(from, Math.min(end, from + 512)).forEach((packed, at) => {
        const index = from + Math.floor(at / moves);
        if (next ? next.has(packed) : core.isGoal(index)) here.set(core.packed(index), index);
      });
    }
    onRoute[depth] = here;
  }
  return onRoute;
}

/** The first step, from 1, after which a trail is on no shortest route; 0 if it stays on one. */
export function firstStray({ core }: Model, { moves }: Trail, onRoute: Map<number, number>[]): number {
  let index: number | undefined = 0;
  const strays = (move: number, depth: number): boolean => {
    index = onRoute[depth + 1]?.get(core.neighbours(index as number)[move].packed);
    return index === undefined;
  };
  return onRoute.length ? moves.findIndex(strays) + 1 : 0;
}

export function judgeRoute(t: Translate, model: Model, trail: Trail, onRoute: Map<number, number>[]): string[] {
  const stray = firstStray(model, trail, onRoute);
  const length = trail.moves.length;
  const arrived = trail.end === "goal";
  return [
    arrived
      ? t(stray ? "longerRoute" : "shortestRoute", t("steps", length), onRoute.length - 1)
      : t(onRoute.length ? "notArrived" : "noRoute", t("steps", length), onRoute.length - 1),
    ...(stray ? [t("strays", stray, model.core.moveNames[trail.moves[stray - 1]])] : []),
  ];
}

/** Takes moves (`UDLR`, `up left`, `2+ 4-`), a lock's codes in order, or layer sizes. */
export function explainTrace(
  t: Translate,
  model: Model,
  text: string,
  routes: () => Map<number, number>[] | undefined,
): string[] {
  const { core } = model;
  const words: string[] =
    text
      .toUpperCase()
      .replace(/−/g, "-")
      .replace(/->|=>|^[^\d[]*[:=]/g, " ")
      .match(/\d[+-]|\d+|\p{L}+|[↑↓←→]/gu)
      ?.slice(0, 20_000) ?? [];
  const areCodes =
    model.puzzle === "lock" && words.every((word) => model.locate(word)) && (core.text.length > 1 || words[0] !== "1");
  if (!areCodes && words.every((word) => /^\d+$/.test(word))) {
    const size = (depth: number): number => (depth < model.layers ? core.size(depth) : 0);
    const depth = words.findIndex((word, at) => Number(word) !== size(at));
    return [
      depth < 0
        ? t("sizesAgree", words.length, model.layers)
        : t("sizeDiffers", depth, Number(words[depth]), size(depth)),
    ];
  }
  const names = areCodes
    ? words.slice(Number(words[0] === model.name(core.walk([]).spots[0], () => [])))
    : words.flatMap((word) =>
        /^[UDLR]+$/.test(word)
          ? [...word]
          : /^(UP|DOWN|LEFT|RIGHT)$/.test(word)
            ? word[0]
            : ("UDLR"["↑↓←→".indexOf(word)] ?? word),
      );
  const moves: number[] = [];
  for (const name of names.slice(0, areCodes ? 500 : undefined)) {
    const reaches = (_: string, move: number): boolean =>
      core.walk([...moves, move]).spots[moves.length + 1]?.value === Number(name);
    const move = areCodes ? core.moveNames.findIndex(reaches) : core.moveNames.indexOf(name);
    if (move < 0) break;
    moves.push(move);
  }
  const trail = core.walk(moves);
  const played = trail.moves.length;
  const { end } = trail;
  const onRoute = routes();
  const illegal =
    played < names.length
      ? [
          t(
            "illegal",
            played + 1,
            names[played].slice(0, 20),
            t(end === "goal" ? "pastGoal" : end ? `blocked-${end}` : "notAMove"),
          ),
        ]
      : [];
  return [...illegal, ...(onRoute ? judgeRoute(t, model, trail, onRoute).slice(illegal.length) : [t("working")])];
}
