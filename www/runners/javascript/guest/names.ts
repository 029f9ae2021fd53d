// What a program finds without importing it: LeetCode's queues and lodash, MD5, a console and `require`.
import * as searchTree from "@datastructures-js/binary-search-tree";
import * as deque from "@datastructures-js/deque";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import * as oldPriorityQueue from "priority-queue-5";
import type { WhyUnrunnable } from "../../protocol.js";
import { SCRIPT_MODULES, script, scriptGlobals } from "./script.js";
import { visit } from "./watcher.js";

/** The runner's own functions. */
export interface Host {
  print(text: string): void;
  printError(text: string): void;
  md5(text: string): string | undefined;
  /** For QuickJS: calls a method of a string or a number in the browser's own engine. The call and the result are JSON. */
  inLocale?(call: string): string;
  /** Loads lodash. That takes a moment, so it is done on first use. */
  lodash(): { cloneDeep(value: unknown): unknown };
  /** In a terminal: a module of Node's or of the reader's own, if there is one. */
  require?(name: string): unknown;
}

/** Writes a value much as Node does. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 3) return "…";
  const inner = (item: unknown): string => show(item, depth + 1);
  if (Array.isArray(value)) return `[${value.map(inner).join(", ")}]`;
  if (value instanceof Set) return `Set {${[...value].map(inner).join(", ")}}`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([name, field]) => `${name}: ${inner(field)}`).join(", ")}}`;
}

/** As `console.log` writes its values. The first may have places for the others. */
function lineOf(values: unknown[]): string {
  const texts = values.map((value) => (typeof value === "string" ? value : show(value)));
  const first = texts.shift()?.replace(/%[sdifoOj]/g, (place) => texts.shift() ?? place) ?? "";
  return `${[first, ...texts].join(" ")}\n`;
}

let priorityQueues: object = priorityQueue;

/** Stands for something that is not here. Only its use fails, since it may be needed by a part that is never run. */
function missing(lack: WhyUnrunnable, message: string): unknown {
  function refuse(): never {
    throw Object.assign(new Error(message), { lack });
  }
  const proxy: unknown = new Proxy(refuse, { get: (_, name) => (name === "prototype" ? refuse.prototype : proxy) });
  return proxy;
}

/** Stands in for the `Buffer` of a digest: it and its slices can be written in hex. */
class Digest extends Uint8Array {
  override toString(): string {
    return Array.from(this, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
}

/** QuickJS has these methods, but they know no locale and ignore their options. */
function provideLocales(inLocale: (call: string) => string): void {
  for (const [prototype, method] of [
    [String.prototype, "localeCompare"],
    [Number.prototype, "toLocaleString"],
  ] as const) {
    const value = function (this: string | number, ...args: unknown[]): unknown {
      return JSON.parse(inLocale(JSON.stringify([this, method, args])));
    };
    Object.defineProperty(prototype, method, { value });
  }
}

function hashing(host: Host) {
  const md5 = (text: string): string => {
    // The runner's function gives nothing if the browser's stack has no room for it.
    const digest = host.md5(text);
    if (!digest) throw new RangeError("stack overflow");
    return digest;
  };
  const createHash = (algorithm: string) => {
    if (algorithm.toLowerCase() !== "md5") throw Object.assign(new Error("Only MD5 is here."), { lack: "module" });
    const hashOf = (text: string) => ({
      update(more: unknown) {
        text += more;
        return this;
      },
      copy: () => hashOf(text),
      digest(encoding?: string) {
        const hex = md5(text);
        if (encoding === "hex") return hex;
        return Digest.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
      },
    });
    return hashOf("");
  };
  const hex = (text: unknown): string => md5(String(text));
  return {
    crypto: { createHash, hash: (name: string, text: string) => createHash(name).update(text).digest("hex") },
    md5: Object.assign(hex, { md5: hex, hex }),
  };
}

export function provideNames(host: Host): void {
  const { crypto, md5 } = hashing(host);
  if (host.inLocale) provideLocales(host.inLocale);
  let lodash: ReturnType<Host["lodash"]> | undefined;
  const replace = (value: unknown): unknown => Object.defineProperty(globalThis, "_", { value, writable: true });
  const getLodash = (): NonNullable<typeof lodash> => {
    if (!lodash) {
      // lodash reads `_` as it loads, which would call this getter again.
      replace(undefined);
      lodash = host.lodash();
      replace(lodash);
    }
    return lodash;
  };
  const modules: Record<string, () => unknown> = {
    crypto: () => host.require?.("crypto") ?? crypto,
    md5: () => md5,
    "js-md5": () => md5,
    "blueimp-md5": () => md5,
    "crypto-js": () => ({ MD5: md5 }),
    "crypto-js/md5": () => md5,
    lodash: getLodash,
    "@datastructures-js/queue": () => queue,
    "@datastructures-js/deque": () => deque,
    "@datastructures-js/priority-queue": () => priorityQueues,
    "@datastructures-js/binary-search-tree": () => searchTree,
    process: () => process,
  };
  const require = (fullName: string): unknown => {
    const name = fullName.replace(/^node:/, "");
    const found = modules[name]?.() ?? SCRIPT_MODULES[name] ?? host.require?.(fullName);
    return found ?? missing("module", `Cannot find module “${name}”.`);
  };
  const [print, printError] = [host.print, host.printError].map(
    (send) => (text: string) => void (script.hasExited || send(text)),
  );
  const log = (...values: unknown[]): void => print(lineOf(values));
  const warn = (...values: unknown[]): void => printError(lineOf(values));
  const printing: Record<string | symbol, unknown> = {
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    warn,
    error: warn,
  };
  const console = new Proxy(printing, { get: (known, name) => known[name] ?? (() => {}) });
  const module = { exports: {} };
  const { process: ofProcess, ...ofScripts } = scriptGlobals(print, printError);
  const process = new Proxy(ofProcess, {
    get: (known, name) => Reflect.get(known, name) ?? missing("name", `There is no process.${String(name)}.`),
  });
  // Only a script is the main module. A function's top level need not try it.
  Object.defineProperty(require, "main", { get: () => (script.run ? module : undefined) });
  const $bfsMissing = (): unknown => missing("name", "A variable of the top level has no value.");
  Object.assign(globalThis, queue, deque, priorityQueue, searchTree, ofScripts, { crypto, md5, $bfsMissing });
  Object.assign(globalThis, { require, console, module, exports: module.exports, process, visit, bfs_visit: visit });
  Object.assign(globalThis, {
    __dirname: ".",
    __filename: "program.js",
    structuredClone: (value: unknown) => getLodash().cloneDeep(value),
    performance: { now: Date.now },
  });
  Object.defineProperty(globalThis, "_", { get: getLodash, set: replace, configurable: true });
}

export function provideOldQueues(): void {
  priorityQueues = oldPriorityQueue;
  Object.assign(globalThis, oldPriorityQueue);
}
