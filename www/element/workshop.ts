// The element's side of ../workshop.ts.
import { Exam, sampleOf, solveWithin } from "../engine/exam.js";
import { toSource } from "../engine/input.js";
import { open } from "../engine/search.js";
import { channelsIn } from "../engine/trace.js";
import { loadWasm } from "../engine/wasm.js";
import { DESCRIPTORS } from "../puzzles/table.js";
import type { Figure } from "../state/figure.js";
import { triedIn } from "../state/mode.js";
import { explainFault } from "../state/yours/accusation.js";
import { followShown } from "../state/yours/follower.js";
import type { CheckedPuzzle } from "../types.js";
import type { Diagnosis, Unshared, Watched, Workshop } from "../workshop.js";

const IMPOSSIBLE = ["takes", "goesOn", "gains", "loses", "leaps"];

function diagnose(figure: Figure, puzzle: CheckedPuzzle, input: unknown, watched: Watched): Diagnosis | undefined {
  const descriptor = DESCRIPTORS[puzzle];
  const right = descriptor.open(open(puzzle, input, { until: descriptor.until }));
  right.advance(Infinity);
  Array.from(right.routeJudge());
  const search = followShown(right, descriptor, watched, watched);
  right.free();
  search?.record.free();
  if (!search) return undefined;
  const { finding, lacksKeys } = search.report;
  const isSlow = !finding && !lacksKeys && watched.isAdvancing;
  return {
    kind: isSlow ? "slow" : IMPOSSIBLE.includes(finding?.fault.kind ?? "") ? "impossible" : "other",
    line: finding?.line ?? undefined,
    sentence: () => explainFault({ t: figure.t, descriptor }, search),
  };
}

function unshared({ comparison: { yours, printed }, state }: Figure): Unshared[] {
  const isShown = {
    yours: yours !== undefined || printed !== undefined,
    walk: state.walked !== undefined,
    tried: triedIn(state.mode).moves.length > 0,
  };
  return (Object.keys(isShown) as Unshared[]).filter((part) => isShown[part]);
}

export const workshopOf = (figure: Figure): Workshop => ({
  setOpen: (isOpen) => figure.comparison.openWorkshop(isOpen),
  unshared: () => unshared(figure),
  ready: loadWasm,
  examine: (puzzle, options) => new Exam(puzzle, options),
  sample: sampleOf,
  solve: solveWithin,
  chooseChannels: channelsIn,
  diagnose: (...subject) => diagnose(figure, ...subject),
  textOf(puzzle, input) {
    const descriptor = DESCRIPTORS[puzzle];
    const record = descriptor.open(open(puzzle, toSource(input), {}));
    const text = descriptor.words.text(record);
    record.free();
    return text;
  },
  showSearch: (search) => figure.comparison.enterWatched(search),
});
