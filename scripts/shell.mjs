// Running other programs, and finding them.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
export const WASM_TARGET = "wasm32-unknown-unknown";
const SIMD = "-Ctarget-feature=+simd128";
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

/**
 * Cargo ignores the flags in .cargo/config.toml once the environment has any, even none in an empty variable. So
 * commands that compile to wasm get SIMD there too, ahead of the user's flags, which keep the last word.
 * @param {string} command @param {string[]} args
 */
export function environmentFor(command, args, env = process.env) {
  if (command !== "wasm-pack" && !args.includes(WASM_TARGET)) return env;
  const { CARGO_ENCODED_RUSTFLAGS: encoded, RUSTFLAGS: plain } = env;
  if (encoded !== undefined) return { ...env, CARGO_ENCODED_RUSTFLAGS: encoded ? `${SIMD}\x1f${encoded}` : SIMD };
  if (plain !== undefined) return { ...env, RUSTFLAGS: `${SIMD} ${plain}` };
  return env;
}

/** @param {string} command @param {string[]} args */
const optionsFor = (command, args, env = process.env) => ({
  cwd: root,
  env: environmentFor(command, args, env),
  timeout: 30 * 60_000,
  shell: windows && command === "npm",
});

/** @param {string} command @param {string[]} args */
const failure = (command, args) => new Stop(`Failed: ${command} ${args.join(" ")}`);

/** @param {string} command @param {string[]} args @returns {boolean} Whether it succeeded. */
export function attempt(command, ...args) {
  // All goes to stderr, because callers read the stdout of `prepare` and of set-up.
  return spawnSync(command, args, { ...optionsFor(command, args), stdio: ["ignore", 2, 2] }).status === 0;
}

/** @param {string} command @param {string[]} args */
export function run(command, ...args) {
  if (!attempt(command, ...args)) throw failure(command, args);
}

/** Runs beside other work. @param {string} command @param {string[]} args @returns {Promise<string>} Its stdout. */
export const runAsync = (command, ...args) => runAsyncIn(process.env, command, ...args);

/** @param {NodeJS.ProcessEnv} env @param {string} command @param {string[]} args @returns {Promise<string>} */
export function runAsyncIn(env, command, ...args) {
  const child = spawn(command, args, { ...optionsFor(command, args, env), stdio: ["ignore", "pipe", "inherit"] });
  let printed = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  return new Promise((resolve, reject) => {
    child.on("error", () => reject(failure(command, args)));
    child.on("close", (status) => (status === 0 ? resolve(printed.trim()) : reject(failure(command, args))));
  });
}

/** Runs a script of an installed npm package. @param {string} script @param {string[]} args */
export function runPackage(script, ...args) {
  run(process.execPath, join(root, "node_modules", script), ...args);
}
