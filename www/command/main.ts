#!/usr/bin/env node
// The command `bfs-frontier check`: the page's check of a program, with the reader's own compiler.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { explainStage } from "../check/explain-run.js";
import { readArguments, splitAtDashes, USAGE } from "./arguments.js";
import { checkFile } from "./check-file.js";
import { toPage } from "./page.js";
import { endAllProcesses } from "./process.js";
import { printable, toReport, toText, WORDING } from "./report.js";

const EXIT_CODES = { passed: 0, failed: 1, stopped: 1, unjudged: 2 };

/** One line that is written over, and only for a person to see. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** It goes, with every process, however the command ends. */
function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "bfs-frontier-"));
  process.on("exit", () => {
    endAllProcesses();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const)
    process.on(signal, () => {
      showProgress("");
      process.exit(128 + constants.signals[signal]);
    });
  return folder;
}

/** Gives what to print, and the exit code. */
async function run(ours: string[], command: string[]): Promise<[string, number]> {
  if (!ours.length || ours.includes("--help") || ours.includes("-h")) return [USAGE, ours.length ? 0 : 2];
  const isJson = ours.includes("--json");
  try {
    const args = readArguments(ours, command);
    showProgress("Starting…");
    const result = await checkFile(args, temporaryFolder(), (stage) => showProgress(explainStage(WORDING.say, stage)));
    if (args.html) writeFileSync(args.html, toPage(result));
    return [isJson ? JSON.stringify(toReport(result)) : toText(result), EXIT_CODES[result.verdict]];
  } catch (error) {
    const { message } = error as Error;
    const report = { status: "unjudged", tried: 0, notes: [], message };
    return [isJson ? JSON.stringify(report) : printable(message), EXIT_CODES.unjudged];
  }
}

const [output, exitCode] = await run(...splitAtDashes(process.argv.slice(2)));
showProgress("");
// A harness would keep the command running, so it exits as soon as its output is written.
process.stdout.on("error", () => process.exit(exitCode));
process.stdout.write(`${output}\n`, () => process.exit(exitCode));
