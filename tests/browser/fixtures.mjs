// What the browser tests share: a server on the loopback address, and ways to read a canvas.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };
export const ROOT = resolve(import.meta.dirname, "../..");
export const SMALL = "@.a..\n###.#\nb.A.B";
export const LOCK = 'deadends = ["0201","0101","0102","1212","2002"], target = "0202"';
export const COLOURS = {
  frontier: [255, 159, 26],
  route: [196, 22, 92],
  keyB: [28, 125, 38],
  dark: [21, 23, 28],
  light: [253, 252, 249],
};
/** A key's letter stands on its bow, this far to the left of the middle of its cell. */
export const KEY_LETTER_SHIFT = 0.18;
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css" };

/** Its search takes many seconds. */
export const SLOW = Array.from(
  { length: 30 },
  (_, row) => ".".repeat(row) + ("@abcdefghijklmnopqrstuvwxyz"[row] ?? ".") + ".".repeat(29 - row),
).join("\n");

export const example = (name) => readFile(join(ROOT, "www/page/examples", name), "utf8");
export const link = (puzzle, input, rest = "") => `#v=1&puzzle=${puzzle}&input=${encodeURIComponent(input)}${rest}`;

export async function serve(folder, pages = new Map()) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const { body = await readFile(join(folder, path)).catch(() => null), headers } = pages.get(path) ?? {};
    response
      .writeHead(body === null ? 404 : 200, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, pages, close };
}

/** Notes each text written on a canvas, with its place, until the canvas is next cleared. */
function recordDrawing() {
  const { fillText, setTransform } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.setTransform = function (...args) {
    this.canvas.written = [];
    setTransform.apply(this, args);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const point = this.getTransform().transformPoint({ x, y });
    this.canvas.written?.push({ text, x: point.x / devicePixelRatio, y: point.y / devicePixelRatio });
    fillText.call(this, text, x, y);
  };
  const { Instance } = WebAssembly;
  window.memories = [];
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, args) {
      const instance = new Instance(...args);
      window.memories.push(instance.exports.memory);
      return instance;
    },
  });
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve(ROOT);
    await use(server);
    server.close();
  },
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await page.addInitScript(recordDrawing);
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Opens the site, which the server has under a path prefix. */
  site: ({ page, server }, use) =>
    use(async (rest = "") => {
      await page.goto(`${server.url}/dist/site/${rest}`);
      await expect(stage(page)).toHaveAttribute("aria-label", /: /);
    }),
  /** Opens an author's page that has the script and this HTML. */
  host: ({ page, server }, use) =>
    use(async (html, headers) => {
      server.pages.set("/host.html", {
        body: `<!doctype html><html lang="en"><title>Host</title><script src="/dist/bfs-frontier.js"></script><body>${html}`,
        headers,
      });
      await page.goto(`${server.url}/host.html`);
    }),
});

export const stage = (scope) => scope.locator(".stage canvas").first();
export const figure = (page) => page.locator("bfs-frontier").first();
export const input = (page) => page.getByLabel("Input", { exact: true });
export const answer = (page) => page.locator(".answer");
export const panel = (page, name) => page.locator(`.panel.${name}`);
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();
export const unfold = (page) => page.locator(".editor .folded > summary").click();
export const choosePuzzle = (page, label) => page.getByLabel("Puzzle", { exact: true }).selectOption({ label });
export const inputList = (page) => page.getByLabel("Examples and your inputs");
export const programList = (page) => page.getByLabel("Examples and your programs");
/** The reader's own entries in one of those lists. */
export const ownEntries = (list) => list.locator("optgroup[label^=Your] option");
export const useStarter = (page, language) => programList(page).selectOption({ label: `${language}, with one bug` });

/** Presses a button or a tick box of the View menu, and closes the menu. */
export async function view(scope, name) {
  const menu = scope.locator(".menu").first();
  await menu.locator("summary").click();
  await menu.getByRole("button", { name, exact: true }).or(menu.getByRole("checkbox", { name })).click();
  await menu.evaluate((details) => details.removeAttribute("open"));
}

export const written = (scope) => stage(scope).evaluate((canvas) => (canvas.written ?? []).map(({ text }) => text));
export const picture = (scope) => stage(scope).evaluate((canvas) => canvas.toDataURL());
export const expectWritten = (scope, ...texts) =>
  expect.poll(() => written(scope)).toEqual(expect.arrayContaining(texts));

/** Where on the page the canvas has this text. */
export async function placeOf(scope, wanted, nth = 0) {
  await expectWritten(scope, wanted);
  const box = await stage(scope).boundingBox();
  const { x, y } = (await stage(scope).evaluate((canvas) => canvas.written))
    .filter(({ text }) => text === wanted)
    .at(nth);
  return [box.x + x, box.y + y];
}

/** How many pixels above the legend have a colour. */
export const pixels = (scope, colour) =>
  stage(scope).evaluate((canvas, [red, green, blue]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height * 0.9);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += data[at] === red && data[at + 1] === green && data[at + 2] === blue;
    return count;
  }, COLOURS[colour] ?? colour);
