// Running other programs, and finding them.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
const windows = process.platform === "win32";

/** A failure that its message explains in full, so that no stack is printed. */
export class Stop extends Error {}

process.on("uncaughtException", (error) => {
  console.error(error instanceof Stop ? `\n${error.message}` : error);
  process.exit(1);
});

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string[]} names @returns {string | undefined} The path of the first that is on PATH. */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = windows ? [".exe", ".cmd"] : [""];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(existsSync);
}

/** @param {string} command @param {string[]} args @returns {string} What it printed, or "" if it failed. */
export function output(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8", timeout: 60_000 });
  return status === 0 ? stdout.trim() : "";
}

/** @param {string} command @param {string[]} args @returns {boolean} Whether it succeeded. */
export function attempt(command, ...args) {
  // All goes to stderr, because callers read the stdout of `prepare` and of set-up.
  const shell = windows && command === "npm";
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], timeout: 30 * 60_000, shell }).status === 0;
}

/** @param {string} command @param {string[]} args */
export function run(command, ...args) {
  if (!attempt(command, ...args)) throw new Stop(`Failed: ${command} ${args.join(" ")}`);
}

/** Runs a script of an installed npm package. @param {string} script @param {string[]} args */
export function runPackage(script, ...args) {
  run(process.execPath, join(root, "node_modules", script), ...args);
}
