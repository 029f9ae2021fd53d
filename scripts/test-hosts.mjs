// Tries the embed inside other people's tools. It installs two site generators, so `npm test` leaves it out.
import { fromConda, provide, setUpChromium, setUpRust } from "./setup.mjs";
import { attempt, runPackage, Stop, which } from "./shell.mjs";

/** @param {string} folder */
function fromPyPI(folder) {
  console.error(`set-up: installing mkdocs-material with pip into ${folder}`);
  return (
    attempt("python3", "-m", "venv", folder) &&
    attempt(`${folder}/bin/pip`, "install", "--quiet", "mkdocs-material>=9,<10")
  );
}

setUpRust();
setUpChromium();
if (!provide("mdbook", () => which("mdbook"), [fromConda("mdbook")]))
  throw new Stop("mdBook is missing. Run\n  cargo install mdbook");
if (!provide("mkdocs", () => which("mkdocs"), [fromPyPI]))
  throw new Stop("MkDocs is missing. Run\n  pip install mkdocs-material");
runPackage("@playwright/test/cli.js", "test", "--project=hosts");
