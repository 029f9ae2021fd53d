// Starts Firefox and WebKit under WebDriver, and stops them.
// Selenium is always handed a running driver. So it never starts Selenium Manager, which is the part of it that
// downloads browsers and sends statistics.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const LOOPBACK = "127.0.0.1";
const WINDOW = { width: 1280, height: 1000 };
/** Only bounds a failure: nothing is asserted about speed. */
export const PATIENCE_MILLISECONDS = 30_000;

export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "intl.accept_languages": "en" } } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: {}, needsDisplay: true },
};

export class Browser {
  /** What `stop` has to undo, in the order of starting. */
  #undo = [];

  async start({ driver, capabilities, needsDisplay }) {
    const env = await this.#makeEnvironment();
    if (needsDisplay) env.DISPLAY = await this.#startDisplay();
    const port = await findFreePort(LOOPBACK);
    await this.#launch(driver, [`--host=${LOOPBACK}`, `--port=${port}`], { env, stdio: "ignore" });
    const url = `http://${LOOPBACK}:${port}`;
    await waitForServer(url, PATIENCE_MILLISECONDS);

    this.driver = await WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
    this.#undo.push(() => this.driver.quit());
    await this.driver.manage().setTimeouts({ pageLoad: PATIENCE_MILLISECONDS, script: PATIENCE_MILLISECONDS });
    await this.driver.manage().window().setRect(WINDOW);
  }

  /** Takes every step, even after a start that failed halfway or a browser that crashed. */
  async stop() {
    for (const undo of this.#undo.splice(0).reverse()) await undo().catch(console.error);
  }

  /** English, whatever the user's language, and a folder of its own for the profile and the caches. */
  async #makeEnvironment() {
    const home = await mkdtemp(join(tmpdir(), "bfs-engines-"));
    this.#undo.push(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
    const folders = { TMPDIR: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    return { ...process.env, ...folders, LC_ALL: "C.UTF-8", LANGUAGE: "en", GDK_BACKEND: "x11" };
  }

  /** Xvfb takes a free display, and prints its number when it is ready. */
  async #startDisplay() {
    const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${WINDOW.width}x${WINDOW.height}x24`];
    const { stdout } = await this.#launch("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
    for await (const number of createInterface(stdout)) return `:${number}`;
    throw new Error("Xvfb ended without opening a display.");
  }

  async #launch(command, args, options) {
    const child = spawn(command, args, options);
    await once(child, "spawn");
    const ended = once(child, "exit");
    this.#undo.push(() => {
      child.kill();
      return ended;
    });
    return child;
  }
}
