// Puts the npm package on the site, so that it can be installed without Rust.
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { root, run } from "./shell.mjs";

/** It is packed from a copy without scripts, since packing would otherwise set off this very build again. */
export function packForSite() {
  const {
    scripts: _scripts,
    devDependencies: _tools,
    ...manifest
  } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const copy = mkdtempSync(join(root, "dist/site", "package-"));
  try {
    writeFileSync(join(copy, "package.json"), JSON.stringify(manifest, null, 2));
    for (const name of [
      "README.md",
      "LICENSE",
      ...readdirSync(join(root, "dist"))
        .filter((it) => it !== "site")
        .map((it) => `dist/${it}`),
    ])
      cpSync(join(root, name), join(copy, name), { recursive: true });
    const place = `./${relative(root, copy)}`;
    run("npm", "pack", place, "--pack-destination", place, "--dry-run=false", "--loglevel=error");
    renameSync(join(copy, `${manifest.name}-${manifest.version}.tgz`), join(root, "dist/site/bfs-frontier.tgz"));
  } finally {
    rmSync(copy, { recursive: true });
  }
}
