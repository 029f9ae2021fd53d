// The site in headless Chromium, on inputs at its limits: the time to read, the longest task after that, and all memory.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "../scripts/chromium.mjs";
import { root } from "../scripts/shell.mjs";

const SEEKS = 24;
const MIB = 2 ** 20;

/** The start in the middle of 7 × 7 cells, and a key on every other cell or so. */
function roomOfKeys() {
  const keys = [..."abcdefghijklmnopqrstuvwxyz"];
  /** @type {string[]} */
  const cells = Array.from({ length: 49 }, (_, at) => (at % 2 === 0 || at < 4 ? "key" : "."));
  cells[24] = "@";
  const text = cells.map((cell) => (cell === "key" ? keys.shift() : cell)).join("");
  return text.replace(/.{7}/g, "$&\n");
}

/** One corridor that winds through 999 × 1,000 squares to a key. */
function corridor() {
  const rows = Array.from({ length: 999 }, (_, row) => {
    if (row % 2 === 0) return ".".repeat(1000);
    return row % 4 === 1 ? ".".padStart(1000, "#") : ".".padEnd(1000, "#");
  });
  return `@${rows.join("\n").slice(1, -1000)}${"a".padEnd(1000, ".")}`;
}

function deadEnds() {
  // In a scattered order, as a generator would give them.
  const codes = Array.from({ length: 900_000 }, (_, at) => `"${100_000 + ((at * 7919) % 900_000)}"`);
  return `deadends = [${codes.join(",")}], target = "055555"`;
}

/** Runs in the page before its scripts. It notes the long tasks, the wasm memory, and each call that reads an input. */
function watch() {
  /** @type {{ tasks: PerformanceEntry[], reads: { from: number, to: number }[], memory?: WebAssembly.Memory }} */
  const watched = { tasks: [], reads: [] };
  Object.assign(globalThis, { watched });
  new PerformanceObserver((list) => watched.tasks.push(...list.getEntries())).observe({ type: "longtask" });
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, [module, imports]) {
      const { exports } = new Instance(module, imports);
      watched.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
      const read = (/** @type {unknown[]} */ ...values) => {
        const from = performance.now();
        const run = /** @type {Function} */ (exports.open)(...values);
        watched.reads.push({ from, to: performance.now() });
        return run;
      };
      return { exports: { ...exports, open: read } };
    },
  });
}

/** Runs in the page. Pastes an input, waits for its search and its link, and seeks. @param {[string, number]} work */
async function measure([input, seeks]) {
  const watched = Reflect.get(globalThis, "watched");
  const figure = /** @type {HTMLElementTagNameMap["bfs-frontier"]} */ (document.querySelector("bfs-frontier"));
  const area = /** @type {HTMLTextAreaElement} */ (figure.shadowRoot?.querySelector("textarea"));
  const pause = (/** @type {number} */ milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  let heap = 0;
  const noteHeap = () => {
    heap = Math.max(heap, Reflect.get(performance, "memory").usedJSHeapSize);
  };
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", input);
  await pause(500);
  watched.tasks.length = watched.reads.length = 0;

  const sampling = setInterval(noteHeap, 100);
  const began = performance.now();
  area.select();
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
  if (area.dispatchEvent(paste)) {
    area.value = input;
    area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  }
  await figure.ready;
  const ready = performance.now() - began;
  await pause(2000);
  let slowestSeek = 0;
  for (let seek = 0; seek < seeks; seek++) {
    await painted();
    const from = performance.now();
    figure.seek((1 - ((seek * 0.618034) % 1)) * figure.layerCount);
    await painted();
    slowestSeek = Math.max(slowestSeek, performance.now() - from);
  }
  await pause(100);
  clearInterval(sampling);

  const [read] = watched.reads;
  const afterReading = watched.tasks.map(
    (/** @type {PerformanceEntry} */ { startTime, duration }) => startTime + duration - Math.max(startTime, read.to),
  );
  const { status, visited } = figure.result ?? {};
  const longestTask = Math.max(0, ...afterReading);
  return {
    status,
    visited,
    reading: read.to - read.from,
    ready,
    longestTask,
    slowestSeek,
    heap,
    wasm: watched.memory.buffer.byteLength,
  };
}

/** @returns {Promise<(string | number)[][]>} */
export async function measureLimits(site = join(root, "dist/site")) {
  const server = await preview({ configFile: false, build: { outDir: site }, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, "--enable-precise-memory-info"],
  });
  const rows = [];
  for (const [name, puzzle, input] of [
    ["7 × 7 room with 26 keys", "maze", roomOfKeys()],
    ["corridor of 500,000 steps", "maze", corridor()],
    ["900,000 dead ends", "lock", deadEnds()],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript(watch);
    await page.goto(`${server.resolvedUrls?.local[0]}#v=1&puzzle=${puzzle}&input=`);
    const { status, visited, reading, ready, longestTask, slowestSeek, heap, wasm } = await page.evaluate(
      measure,
      /** @type {[string, number]} */ ([input, SEEKS]),
    );
    const task = longestTask < 50 ? "under 50" : longestTask;
    rows.push([
      name,
      String(status),
      visited ?? 0,
      reading,
      ready,
      task,
      slowestSeek,
      wasm / MIB,
      heap / MIB,
      (wasm + heap) / MIB,
    ]);
    await page.close();
  }
  await browser.close();
  await server.close();
  return rows;
}
