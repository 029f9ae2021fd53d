// Writes dist/: the package's two entries with their types, the one classic script, and the site.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildWasm } from "./build-wasm.mjs";
import { setUpPackages, setUpRust } from "./setup.mjs";
import { root, runPackage } from "./shell.mjs";

setUpPackages();
setUpRust();
await buildWasm();

const { build } = await import("vite");

/**
 * Drops the indentation inside html`` templates, which a minifier must leave alone. No template literal in
 * www/ spans lines for any other reason, and line ends between statements are kept.
 * @type {import("vite").Plugin}
 */
const dropIndentation = {
  name: "drop-indentation",
  enforce: "pre",
  transform: (code, id) => (/www\/.*\.ts$/.test(id) && code.includes("html`") ? code.replace(/\n +/g, "\n") : null),
};

/** @param {import("vite").BuildEnvironmentOptions} options */
const bundle = (options) =>
  build({
    root,
    base: "./",
    configFile: false,
    logLevel: "warn",
    plugins: [dropIndentation],
    // lit-html's build for Node is the same as its other, but can be imported without a document.
    resolve: { conditions: ["node"] },
    build: {
      target: "es2022",
      emptyOutDir: false,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  });

rmSync(join(root, "dist"), { recursive: true, force: true });
await bundle({
  lib: { entry: { index: "www/index.ts", element: "www/element.ts" }, formats: ["es"] },
  rolldownOptions: { output: { chunkFileNames: "engine-[hash].js" } },
});
await bundle({
  lib: { entry: "www/script.ts", formats: ["iife"], name: "BfsFrontier", fileName: () => "bfs-frontier.js" },
  minify: "terser",
  terserOptions: { ecma: 2020, compress: { passes: 3 } },
});
const script = join(root, "dist/bfs-frontier.js");
const code = readFileSync(script, "utf8");
const [packedWasm] = /"[\w+/=]{9999,}"/.exec(code) ?? [""];
// With a byte-order mark the script is read as UTF-8 whatever the page and the server declare. The packed wasm
// moves to the end, because amid the code it costs gzip 1.5 kB.
const body = code.replace(packedWasm, "packedWasm");
writeFileSync(script, `\ufeffvar BfsFrontier=(packedWasm=>{${body.trim()}return BfsFrontier})(${packedWasm});\n`);
const lessons = readdirSync(join(root, "lessons"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".html"),
);
await bundle({
  outDir: "dist/site",
  modulePreload: false,
  rolldownOptions: { input: ["index.html", "embed.html", ...lessons.map((name) => `lessons/${name}`)] },
});
copyFileSync(script, join(root, "dist/site/bfs-frontier.js"));
runPackage("typescript/bin/tsc", "-p", "tsconfig.types.json");
