// Runs inside the program's realm, before the program. Requests and replies cross as JSON.
import type { Outcome, RunnerRequest } from "../../protocol.js";
import { provideOldQueues, show } from "./names.js";
import { Exit, script } from "./script.js";
import { Watcher } from "./watcher.js";

export { provideNames as start } from "./names.js";

type Functions = Record<string, (...args: unknown[]) => unknown>;

const LONGEST_SHOWN = 20_000;
let watcher = new Watcher();
let functions: Functions = {};
let ending: { outcome: Outcome } | { thrown: { error: unknown } };

function returned(value: unknown): Outcome {
  const shown = show(value);
  return {
    kind: "returned",
    value: typeof value === "string" || Number.isFinite(value) ? value : undefined,
    shown: shown.length > LONGEST_SHOWN ? `${shown.slice(0, LONGEST_SHOWN)}…` : shown,
  };
}

async function answer(request: RunnerRequest, topLevel: () => Promise<Functions>): Promise<unknown> {
  if (request.kind === "call") {
    // Called plainly, so that its `this` is the global object, as at LeetCode.
    const solver = functions[request.name];
    return solver(...request.args);
  }
  if (request.isOld) provideOldQueues();
  if (request.kind === "run") script.begin(request);
  functions = await topLevel();
  await script.finish();
  return undefined;
}

/** The runner then runs every job that is pending. */
export function begin(json: string, topLevel: () => Promise<Functions>): void {
  const request: RunnerRequest = JSON.parse(json);
  watcher = new Watcher(request.watch);
  Object.assign(globalThis, { $bfs: watcher });
  ending = { outcome: { kind: "returned", shown: "Promise { <pending> }" } };
  answer(request, topLevel).then(
    (value) => {
      ending = { outcome: returned(value) };
    },
    (thrown) => {
      const { name, message, stack, lack, code } = Object(thrown);
      const isOrderly = thrown instanceof Exit && !thrown.status;
      const error = name ? { name, message, stack, lack, code } : show(thrown);
      ending = isOrderly ? { outcome: returned(undefined) } : { thrown: { error } };
    },
  );
}

export const reply = (): string => JSON.stringify({ ...ending, log: watcher.lines.join("\n"), isCut: watcher.isCut });
