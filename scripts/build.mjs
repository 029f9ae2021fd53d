// Writes dist/: the package's two entries with their types, its command, the one classic script, and the site.
import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildRunners } from "./build-runners.mjs";
import { packForSite } from "./build-tarball.mjs";
import { compileGenerator, compileWasm, writePkg } from "./build-wasm.mjs";
import { noticesFor } from "./notices.mjs";
import { checkNode, setUpPackages, setUpRust } from "./setup.mjs";
import { root, runPackage } from "./shell.mjs";

/** With this first, a script is read as UTF-8 whatever the page and the server declare. */
const BYTE_ORDER_MARK = "\ufeff";

checkNode();
setUpRust();
const compiling = compileWasm();
const jobs = [compiling, compileGenerator(), setUpPackages()];
// A failure waits for the other jobs, so that none of them outlives the build.
await Promise.allSettled(jobs);
await Promise.all(jobs);
const { wasm, crates } = await compiling;
await writePkg(wasm);

const { build } = await import("vite");

/** @param {import("vite").Rolldown.RenderedChunk} chunk */
const notices = (chunk) => noticesFor(chunk.moduleIds, crates);

/** @param {import("vite").BuildEnvironmentOptions} options @param {import("vite").InlineConfig} [config] */
const bundle = (options, config) =>
  build({
    root,
    base: "./",
    configFile: false,
    logLevel: "warn",
    // Lit's build for Node works in a browser too, and can be imported without a document.
    resolve: { conditions: ["node"] },
    ...config,
    build: {
      target: "es2022",
      emptyOutDir: false,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  });

async function buildPackage() {
  const entry = {
    index: "www/index.ts",
    element: "www/element.ts",
    "command/main": "www/command/main.ts",
    "command/node-harness": "www/command/languages/node-harness.ts",
  };
  await bundle({
    lib: { entry, formats: ["es"] },
    rolldownOptions: { external: [/^node:/], output: { chunkFileNames: "engine-[hash].js", postBanner: notices } },
  });
  runPackage("typescript/bin/tsc", "-p", "tsconfig.types.json");
  // tsc reads declaration files, but does not write them out.
  copyFileSync(join(root, "www/jsx.d.ts"), join(root, "dist/types/jsx.d.ts"));
}

async function buildScript() {
  await bundle({
    lib: { entry: "www/script.ts", formats: ["iife"], name: "BfsFrontier", fileName: () => "bfs-frontier.js" },
    rolldownOptions: { output: { postBanner: (chunk) => BYTE_ORDER_MARK + notices(chunk) } },
  });
}

/** @type {import("./build-runners.mjs").BundleScript} */
async function runnerScript(entry, name) {
  const options = {
    write: false,
    rolldownOptions: {
      input: entry,
      preserveEntrySignatures: /** @type {const} */ ("strict"),
      checks: { bundlerTimings: false, eval: false, commonJsVariableInEsm: false },
      // The interpreters also run in Node, and ask for its modules only there.
      external: [/^node:/, "ws"],
      output: { format: /** @type {const} */ ("iife"), name, postBanner: notices },
    },
  };
  const built = await bundle(options, { resolve: {}, define: { "import.meta": "{}" } });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (built).output[0].code;
}

async function buildSite() {
  const lessons = readdirSync(join(root, "lessons"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".html"))
    .map((name) => `lessons/${name}`);
  await bundle(
    {
      outDir: "dist/site",
      modulePreload: false,
      rolldownOptions: { input: ["index.html", "embed.html", ...lessons], output: { postBanner: notices } },
    },
    {
      define: { RUNNER_FILES: await buildRunners(runnerScript) },
      // The classics import the package as any program would. The site has the rest of it in the script already.
      resolve: { conditions: ["node"], alias: { "bfs-frontier": join(root, "www/engine/rules/definitions.ts") } },
    },
  );
  copyFileSync(join(root, "dist/bfs-frontier.js"), join(root, "dist/site/bfs-frontier.js"));
}

rmSync(join(root, "dist"), { recursive: true, force: true });
await buildPackage();
await buildScript();
await buildSite();
packForSite();
