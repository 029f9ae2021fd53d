// The page as a reader meets it, by roles and labels, and as a program does, by the element's public surface.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Key, Select } from "selenium-webdriver";
import { ROOT, serve } from "../browser/fixtures.mjs";
import { PATIENCE_MILLISECONDS } from "./browsers.mjs";

const SITE = join(ROOT, "dist/site");

/** Which elements may have each role. The browser says which of them do. */
const CANDIDATES = { button: "button, [role=button]", combobox: "select", textbox: "textarea, input", image: "canvas" };

/** WebDriver cannot report WebKit's errors, so this runs in each page ahead of the page's own scripts. */
function recordErrors() {
  const errors = [];
  window.pageErrors = errors;
  // Captured, because the error of a script or a style sheet that fails to load does not bubble.
  addEventListener("error", ({ message, target }) => errors.push(message ?? `Not loaded: ${target.outerHTML}`), true);
  addEventListener("unhandledrejection", ({ reason }) => errors.push(`Unhandled rejection: ${reason}`));
  console.error = (...parts) => errors.push(`Logged: ${parts.join(" ")}`);
}

/** Runs in the page: `querySelectorAll`, through shadow roots. WebKit's driver cannot name what is not rendered. */
function selectDeeply(selector) {
  const below = (root) =>
    [...root.querySelectorAll("*")].flatMap((element) => [
      element,
      ...(element.shadowRoot ? below(element.shadowRoot) : []),
    ]);
  return below(document).filter((element) => element.matches(selector) && element.checkVisibility());
}

/** Runs in the page. Only colours that fill a small square count, or the soft edges of text would make a picture. */
function readCanvas(canvas) {
  const SIDE = 4;
  const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  const square = Array.from({ length: SIDE * SIDE }, (_, at) => Math.floor(at / SIDE) * width + (at % SIDE));
  const colours = new Set();
  for (let y = 0; y + SIDE <= height; y += SIDE) {
    for (let x = 0; x + SIDE <= width; x += SIDE) {
      const corner = y * width + x;
      if (square.every((offset) => pixels[corner + offset] === pixels[corner])) colours.add(pixels[corner]);
    }
  }
  return { colours: colours.size, image: canvas.toDataURL() };
}

export class Page {
  #driver;
  #server;

  constructor(driver) {
    this.#driver = driver;
  }

  get origin() {
    return this.#server.url;
  }

  /** Opens the site, at `rest` after its origin. */
  async openSite(rest = "/") {
    await this.openHtml(await readFile(join(SITE, "index.html"), "utf8"), rest);
  }

  /** Serves this HTML among the site's files. Each visit has a new port, and so nothing that an earlier one saved. */
  async openHtml(html, rest = "/") {
    const body = html.replace("<head>", `<head><script src="/record-errors.js"></script>`);
    const pages = new Map([
      ["/index.html", { body }],
      ["/record-errors.js", { body: `(${recordErrors})()` }],
    ]);
    const server = await serve(SITE, pages);
    await this.close().finally(() => {
      this.#server = server;
    });
    await this.#driver.get(server.url + rest);
  }

  /** Fails if the page has had an error. */
  async close() {
    const server = this.#server;
    if (!server) return;
    this.#server = undefined;
    try {
      await this.#assertNoErrors();
    } finally {
      server.close();
    }
  }

  async #assertNoErrors() {
    const errors = await this.#driver.executeScript("return window.pageErrors ?? ['Errors were not recorded']");
    assert.equal(errors.length, 0, `The page had errors:\n${[...new Set(errors)].join("\n")}`);
  }

  /** Repeats `check` until it stops throwing, and gives its value. A page error ends the wait at once. */
  async eventually(check) {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    for (;;) {
      await this.#assertNoErrors();
      try {
        return await check();
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
      await pause(50);
    }
  }

  select(selector) {
    return this.#driver.executeScript(selectDeeply, selector);
  }

  /** The first element with this role and a name that matches, as the browser gives them to a screen reader. */
  find(role, name) {
    // WebKit gives every `select` the role of a button, one that opens a menu.
    const roles = role === "combobox" ? [role, "button"] : [role];
    return this.eventually(async () => {
      for (const element of await this.select(CANDIDATES[role])) {
        if (name.test(await element.getAccessibleName()) && roles.includes(await element.getAriaRole())) return element;
      }
      assert.fail(`No ${role} has a name like ${name}.`);
    });
  }

  async press(name) {
    await (await this.find("button", new RegExp(`^${name}$`))).click();
  }

  async choose(list, option) {
    await new Select(await this.find("combobox", new RegExp(`^${list}$`))).selectByVisibleText(option);
  }

  /** Replaces the input, key by key. It does not click first, as WebKit's driver can take the field for covered. */
  async type(text) {
    const field = await this.find("textbox", /^Input$/);
    await field.sendKeys(Key.chord(Key.CONTROL, "a"));
    await field.sendKeys(text.replaceAll("\n", Key.RETURN));
  }

  /** What the clipboard holds. Pasting needs no permission, unlike reading it from a script. */
  async paste() {
    await this.openHtml(`<!doctype html><head><title>Paste</title></head><input aria-label="Pasted">`);
    const field = await this.find("textbox", /^Pasted$/);
    await field.sendKeys(Key.chord(Key.CONTROL, "v"));
    return this.eventually(async () => (await field.getProperty("value")) || assert.fail("Nothing was pasted."));
  }

  /** The element's public properties. */
  figure() {
    return this.#driver.executeScript(() => {
      const { puzzle, text, depth, result } = document.querySelector("bfs-frontier");
      return { puzzle, text, depth, steps: result?.steps };
    });
  }

  /** The words of the page's paragraphs. */
  async text() {
    const paragraphs = await this.select("p");
    // Spread, because WebKit's driver does not pass elements inside an array.
    return this.#driver.executeScript((...all) => all.map((one) => one.textContent).join("\n"), ...paragraphs);
  }

  async picture() {
    return this.#driver.executeScript(readCanvas, await this.find("image", /./));
  }
}
