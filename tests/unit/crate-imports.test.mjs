// Biome keeps the imports of www/ one way. Rust allows cycles, and has no lint for them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const CRATE = new URL("../../crate/", import.meta.url);
/** Each may import only from those before it. Cargo keeps the core from importing the rest. */
const ORDER = [
  ...[
    "error",
    "look_alike",
    "random",
    "scan",
    "sort",
    "memory",
    "interner",
    "chunked",
    "log",
    "marks",
    "search",
    "rules",
    "puzzles",
  ].map((name) => `core::${name}`),
  ...["rules", "read", "study", "check", "library", "wasm"],
];

const isModule = (name) => name.endsWith(".rs") && !/(^|[/\\])(lib|tests)\.rs$/.test(name);
const files = readdirSync(CRATE, { recursive: true }).filter(isModule);
const moduleOf = (file) => file.replace(/([/\\]mod)?\.rs$/, "").replaceAll(/[/\\]/g, "::");
const modules = new Set(files.map(moduleOf));

/** The paths that a file's code names, with `a::{b, c}` spelled out. */
function pathsIn(file) {
  const [code] = readFileSync(new URL(file, CRATE), "utf8")
    .replace(/\/\/.*/g, "")
    .split("#[cfg(test)]");
  return [...code.matchAll(/((?:\w+::)+)(?:(\w+)|\{([^;]*)\};)/g)].flatMap(([, prefix, name, list]) =>
    (name ? [name] : list.match(/\w+(::\w+)*/g)).map((rest) => prefix + rest),
  );
}

/** The module of each name that the core's lib.rs exports again. */
const coreNames = new Map(
  pathsIn("core/lib.rs").map((path) => [path.split("::").at(-1), `core::${path.replace(/::\w+$/, "")}`]),
);

/** The module that a path leads into. Nothing for another crate's, and "" for a name that only lib.rs has. */
function resolve(from, path) {
  const [first, ...rest] = path.split("::");
  const here = from.split("::");
  const starts = {
    crate: here[0] === "core" ? ["core"] : [],
    bfs_core: ["core"],
    super: here.slice(0, -1),
    self: here,
  };
  if (!Object.hasOwn(starts, first) && !modules.has(`${from}::${first}`)) return undefined;
  const found = [...(starts[first] ?? [...here, first])];
  for (const name of rest) {
    if (name === "super") found.pop();
    else if (modules.has([...found, name].join("::"))) found.push(name);
    else break;
  }
  return found.join("::") === "core" ? coreNames.get(rest[0]) : found.join("::");
}

const imports = new Map(
  files.map((file) => {
    const from = moduleOf(file);
    const targets = pathsIn(file).map((path) => resolve(from, path));
    return [from, new Set(targets.filter((to) => to !== undefined && to !== from))];
  }),
);

test("each folder of the crate imports only from those before it", () => {
  const rank = (module) => ORDER.findIndex((folder) => `${module}::`.startsWith(`${folder}::`));
  assert(imports.get("core::search").has("core::search::space") && imports.get("rules").has("core::search::found"));
  for (const [from, targets] of imports) {
    for (const to of targets) assert(rank(to) >= 0 && rank(to) <= rank(from), `${from} imports from ${to || "lib.rs"}`);
  }
});

test("no file of the crate imports itself, however indirectly", () => {
  const cleared = new Set();
  const visit = (module, trail) => {
    assert(!trail.includes(module), `a cycle: ${[...trail, module].join(" → ")}`);
    if (cleared.has(module)) return;
    for (const next of imports.get(module) ?? []) visit(next, [...trail, module]);
    cleared.add(module);
  };
  for (const module of modules) visit(module, []);
});
