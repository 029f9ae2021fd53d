// Runs inside QuickJS, before the program. Requests and replies cross as JSON.
import type { Outcome, RunnerRequest } from "../../protocol.js";
import { type Host, provideNames, show } from "./names.js";
import { Watcher } from "./watcher.js";

export { provideOldQueues } from "./names.js";

type Functions = Record<string, (...args: unknown[]) => unknown>;

const LONGEST_SHOWN = 2000;
const watcher = new Watcher();
let functions: Functions = {};
let outcome: Outcome | undefined;

function returned(value: unknown): Outcome {
  const isPlain = (item: unknown): boolean => typeof item === "string" || Number.isFinite(item);
  const crosses = isPlain(value) || (Array.isArray(value) && value.every(isPlain));
  const shown = show(value);
  return {
    kind: "returned",
    value: crosses ? value : undefined,
    shown: shown.length > LONGEST_SHOWN ? `${shown.slice(0, LONGEST_SHOWN)}…` : shown,
  };
}

export function start(host: Host): void {
  provideNames(host);
  Object.assign(globalThis, { $bfs: watcher });
}

export function load(topLevel: () => Functions): void {
  functions = topLevel();
}

/** Calls the solver. The runner catches what it throws, and settles the promise of an async one. */
export function call(json: string): unknown {
  const { name, args, watch } = JSON.parse(json) as RunnerRequest & { kind: "call" };
  watcher.begin(watch);
  outcome = undefined;
  const keep = (value: unknown): void => {
    outcome = returned(value);
  };
  // Called plainly, so that its `this` is the global object, as at LeetCode.
  const solver = functions[name];
  const result = solver(...args);
  return result instanceof Promise ? result.then(keep) : keep(result);
}

export const reply = (): string => JSON.stringify({ outcome, log: watcher.lines.join("\n"), isCut: watcher.isCut });
