// Prepares the search of a caller's rules, given as they are or by a defined name. The options must have been checked.

import { openRules as openRun } from "../../../pkg/bfs_frontier.js";
import type { Options } from "../../types.js";
import { asRefusal, refusal } from "../error.js";
import { capped, type Handle } from "../search.js";
import { refusing } from "../wasm.js";
import { definitionOf } from "./definitions.js";
import { checkRules } from "./shape.js";
import { DEFAULT_MAX_STATES, StateTable } from "./table.js";

export function openTable(table: StateTable, { until = "goal", mistake }: Options, puzzle: string): Handle {
  table.throwIfFailed();
  const run = refusing(() => openRun(table, until === "end", table.maxStates, mistake));
  return { puzzle, until, run, table, mistake };
}

export function openRules(rules: unknown, options: Options, puzzle = "", text: string | null = null): Handle {
  checkRules(rules);
  return openTable(new StateTable(rules, capped(options.maxStates) ?? DEFAULT_MAX_STATES, text), options, puzzle);
}

/** What an editor or the indentation of a page adds is no part of the input. */
function tidied(source: string): string {
  const lines = source.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const hasText = (line: string): boolean => line.trim() !== "";
  return lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1).join("\n");
}

export function rulesOf(puzzle: string, source: string): unknown {
  try {
    return definitionOf(puzzle)?.(tidied(source));
  } catch (thrown) {
    throw asRefusal(thrown, "definition-threw");
  }
}

export function openDefined(puzzle: string, source: unknown, options: Options): Handle {
  if (typeof source !== "string") throw refusal("invalid-input", "defined-shape", puzzle);
  return openRules(rulesOf(puzzle, source), options, puzzle, source);
}
