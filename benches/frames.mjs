// The element in headless Chromium: its longest task while searching, the time to paint a seek, and its memory.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.mjs";
import { root } from "../scripts/shell.mjs";

/** Runs in the page. @param {[string, string, Record<string, string>]} setup */
async function measure([puzzle, input, attributes]) {
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const { Instance } = WebAssembly;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]) {
      const instance = new Instance(module, imports);
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      return instance;
    },
  });
  let longestTask = 0;
  new PerformanceObserver((list) => {
    longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  /** Resolves after the next frame has been painted. */
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const figure = document.body.appendChild(document.createElement("bfs-frontier"));
  await painted();
  const began = performance.now();
  Object.assign(figure, { puzzle, input }, attributes);
  await figure.ready;
  const ready = performance.now() - began;
  const seeks = [];
  for (let seek = 1; seek <= 200; seek++) {
    await painted();
    const from = performance.now();
    figure.seek(((seek * 0.618034) % 1) * figure.layerCount);
    await painted();
    seeks.push(performance.now() - from);
  }
  seeks.sort((a, b) => a - b);
  const states = figure.result?.visited ?? 0;
  return {
    states,
    ready,
    longestTask,
    median: seeks[100],
    worst: seeks[190],
    bytes: (memory?.buffer.byteLength ?? 0) / states,
  };
}

/** @param {[name: string, puzzle: string, input: string, attributes?: Record<string, string>][]} works @returns {Promise<(string | number)[][]>} */
export async function measureFrames(works) {
  const browser = await chromium.launch(launchOptions);
  const rows = [];
  for (const [name, puzzle, input, attributes = {}] of works) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
    await page.addScriptTag({ path: join(root, "dist/bfs-frontier.js") });
    const { states, ready, longestTask, median, worst, bytes } = await page.evaluate(
      measure,
      /** @type {[string, string, Record<string, string>]} */ ([puzzle, input, attributes]),
    );
    rows.push([name, states, ready, longestTask || "under 50", median, worst, bytes]);
    await page.close();
  }
  await browser.close();
  return rows;
}
