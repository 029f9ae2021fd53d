// Finds each tool, or installs it into the user's cache folder, and puts it on this process's PATH.
// It never calls sudo. `node scripts/setup.mjs` prints the PATH for running the tools by hand.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { attempt, output, prependToPath, root, runAsync, Stop, WASM_TARGET, which } from "./shell.mjs";

const CONDA_RUST = "1.96.0";
const PYTHON_LINTERS = { ruff: "0.17.8", ty: "1.5.0" };
const originalPath = process.env.PATH ?? "";

export const cache =
  process.env.BFS_FRONTIER_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"), "bfs-frontier");

/** @typedef {(folder: string) => boolean} Installer */

/** @param {string} message */
const say = (message) => console.error(`set-up: ${message}`);

/** @param {string[]} packages @returns {Installer} */
export const fromConda =
  (...packages) =>
  (folder) => {
    const conda = which("micromamba", "mamba", "conda");
    if (!conda) return false;
    say(`installing ${packages.join(" ")} from conda-forge into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    return attempt(conda, "create", "-q", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages);
  };

/** @param {string[]} args @returns {Installer} */
const fromCargo =
  (...args) =>
  (folder) => {
    say(`building ${args.join(" ")} with cargo into ${folder}; this takes a few minutes`);
    return attempt("cargo", "install", "--quiet", ...args, "--root", folder);
  };

/** @param {string[]} packages @returns {Installer} */
const fromPip =
  (...packages) =>
  (folder) => {
    const python = which("python3", "python");
    if (!python) return false;
    say(`installing ${packages.join(" ")} with pip into ${folder}`);
    return attempt(python, "-m", "pip", "install", "--quiet", "--upgrade", "--target", folder, ...packages);
  };

/** @param {string[]} packages @returns {Installer} */
const fromApt =
  (...packages) =>
  () => {
    if (process.getuid?.() !== 0 || !which("apt-get")) return false;
    say(`installing ${packages.join(" ")} with apt-get, system-wide`);
    process.env.DEBIAN_FRONTEND = "noninteractive";
    return attempt("apt-get", "update", "-qq") && attempt("apt-get", "install", "-y", "-qq", ...packages);
  };

/**
 * Uses what is on PATH, else what is in the cache, else the first installer that works.
 * @param {string} name @param {() => unknown} works @param {Installer[]} installers @returns {boolean}
 */
export function provide(name, works, installers) {
  if (works()) return true;
  const folder = join(cache, name);
  prependToPath(join(folder, "bin"));
  return Boolean(works()) || installers.some((install) => install(folder) && works());
}

/** Building needs what Vite does. `engines` in package.json is wider, because it speaks for the built package. */
export function checkNode(version = process.versions.node) {
  const [major, minor] = version.split(".").map(Number);
  const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
  if (!isSupported) {
    throw new Stop(
      `Building needs Node 20.19 or a later 20, or 22.12 or newer, as Vite does. This is Node ${version}.`,
    );
  }
}

export async function setUpPackages() {
  const installed = join(root, "node_modules", ".package-lock.json");
  const lock = join(root, "package-lock.json");
  // Under `prepare`, npm has just installed them.
  if (
    existsSync(installed) &&
    (process.env.npm_lifecycle_event === "prepare" || statSync(installed).mtimeMs + 5000 >= statSync(lock).mtimeMs)
  )
    return;
  say(`installing npm packages into ${join(root, "node_modules")}`);
  say(await runAsync("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"));
}

export function setUpRust() {
  const oldest = Number(/rust-version = "1\.(\d+)/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1]);
  const isRecent = () => Number(/ 1\.(\d+)/.exec(output("rustc", "--version"))?.[1]) >= oldest;
  const hasTarget = () => {
    const libraries = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
    return existsSync(libraries) && readdirSync(libraries).length > 0;
  };
  const fromRustup = () => {
    if (!which("rustup") || !isRecent()) return false;
    say(`adding the ${WASM_TARGET} target to your Rust with rustup`);
    return attempt("rustup", "target", "add", WASM_TARGET);
  };
  const installers = [fromRustup, fromConda(`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`)];
  if (!provide("rust", () => isRecent() && hasTarget(), installers)) {
    throw new Stop(
      `Building needs Rust 1.${oldest} or newer with the ${WASM_TARGET} target. Install rustup (https://rustup.rs) and run\n` +
        `  rustup update stable && rustup target add ${WASM_TARGET}\nor install micromamba, and set-up will do the rest.`,
    );
  }
}

/** Only wasm-pack needs the whole CLI, for its test runner. It takes no version but the library's. */
function setUpWasmBindgen() {
  const version =
    /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(readFileSync(join(root, "Cargo.lock"), "utf8"))?.[1] ?? "";
  const matches = () => output("wasm-bindgen", "--version").split(" ")[1] === version;
  if (!provide(`wasm-bindgen-${version}`, matches, [fromCargo("wasm-bindgen-cli", "--version", version)])) {
    throw new Stop(`The tests need wasm-bindgen. Run\n  cargo install wasm-bindgen-cli --version ${version}`);
  }
}

export function setUpWasmPack() {
  setUpWasmBindgen();
  if (!provide("wasm-pack", () => which("wasm-pack"), [fromConda("wasm-pack"), fromCargo("wasm-pack")])) {
    throw new Stop("The tests need wasm-pack. Run\n  cargo install wasm-pack");
  }
}

/** Their findings change with their versions, so those are fixed. */
export function setUpPythonLinters() {
  for (const [name, version] of Object.entries(PYTHON_LINTERS)) {
    const matches = () => output(name, "--version").split(" ")[1] === version;
    if (!provide(`${name}-${version}`, matches, [fromPip(`${name}==${version}`)])) {
      throw new Stop(`The lint needs ${name}. Run\n  pip install ${name}==${version}`);
    }
  }
}

/** @param {(string | undefined)[]} paths */
const firstExisting = (...paths) => paths.find((path) => path && existsSync(path));

/** @returns {string | undefined} */
export function findChromium() {
  return firstExisting(
    process.env.CHROMIUM,
    which("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  );
}

const findFirefox = () =>
  firstExisting(
    which("firefox", "firefox-esr"),
    "/Applications/Firefox.app",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  );

/** The command's tests run programs in these languages. */
export function setUpCompilers() {
  for (const [tool, debianPackage] of [
    ["g++", "g++"],
    ["javac", "default-jdk-headless"],
    ["python3", "python3"],
  ]) {
    if (!provide(tool, () => which(tool), [fromApt(debianPackage)]))
      throw new Stop(`${tool} is missing. Install it (Debian: apt-get install ${debianPackage}).`);
  }
}

export function setUpChromium() {
  if (!provide("chromium", findChromium, [fromApt("chromium", "chromium-driver")])) {
    throw new Stop(
      "Chromium is missing. Install it or Chrome (Debian: apt-get install chromium), or set CHROMIUM to its path.",
    );
  }
}

export function setUpChromeDriver() {
  setUpChromium();
  if (!provide("chromedriver", () => which("chromedriver"), [fromApt("chromium-driver")])) {
    throw new Stop(
      "chromedriver is missing. Put the one for your Chrome on PATH (Debian: apt-get install chromium-driver).",
    );
  }
}

export function setUpFirefox() {
  if (!provide("firefox", findFirefox, [fromApt("firefox-esr"), fromConda("firefox")])) {
    throw new Stop("Firefox is missing. Install it (Debian: apt-get install firefox-esr).");
  }
  if (!provide("geckodriver", () => which("geckodriver"), [fromConda("geckodriver"), fromCargo("geckodriver")])) {
    throw new Stop("geckodriver is missing. Run\n  cargo install geckodriver");
  }
}

/** WebKitGTK has no headless mode, so it needs Xvfb for a display. */
export function setUpWebKit() {
  const works = () => which("WebKitWebDriver") && which("Xvfb");
  if (!provide("webkit", works, [fromApt("webkit2gtk-driver", "xvfb")])) {
    throw new Stop(
      "WebKitWebDriver or Xvfb is missing. Install both, on Linux (Debian: apt-get install webkit2gtk-driver xvfb).",
    );
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const step of [setUpRust, setUpWasmPack, setUpChromeDriver, setUpFirefox]) step();
  const added = (process.env.PATH ?? "").slice(0, -originalPath.length).split(delimiter).filter(existsSync);
  console.log([...added, originalPath].join(delimiter));
}
