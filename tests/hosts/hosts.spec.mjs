// The recipes of docs/embedding.md, taken from that page and tried in the real tools.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, expectWritten, link, press, ROOT, SMALL, serve } from "../browser/fixtures.mjs";

const DOCS = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");

/** The code blocks under a heading. */
const recipe = (heading) =>
  [
    ...DOCS.split(`### ${heading}\n`)[1]
      .split("\n##")[0]
      .matchAll(/```\w*\n(.*?)```/gs),
  ].map(([, code]) => code);

const test = base.extend({
  project: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "bfs-frontier-"));
    let server;
    await use({
      folder,
      write(files) {
        for (const [name, text] of Object.entries(files)) {
          mkdirSync(dirname(join(folder, name)), { recursive: true });
          writeFileSync(join(folder, name), text);
        }
      },
      addScript: (name) => copyFileSync(join(ROOT, "dist/bfs-frontier.js"), join(folder, name)),
      run: (command, ...args) =>
        execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe", timeout: 840_000 }),
      async open(built) {
        server = await serve(join(folder, built));
        // Themes ask for fonts elsewhere; nothing here may leave the machine.
        await page.route(
          (url) => url.origin !== server.url,
          (route) => route.abort(),
        );
        await page.goto(server.url);
        return server;
      },
    });
    server?.close();
    rmSync(folder, { recursive: true, force: true });
  },
});

/** The tag that the Share dialog gives for a text with `###` rows and an empty line. */
async function offeredTag(page, site) {
  await site(link("maze", `My *case*:\n\n${SMALL}\n`));
  await press(page, "Share");
  return (await page.getByLabel("One script tag").inputValue()).split("\n")[1];
}

async function expectFigures(page, count) {
  await expect(page.locator("bfs-frontier")).toHaveCount(count);
  for (const element of await page.locator("bfs-frontier").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.locator(".answer")).toHaveText("8 steps = 2 to a + 6 to b");
    await expectWritten(element, "no keys");
  }
}

test("mdBook", async ({ page, site, project }) => {
  const [config] = recipe("mdBook");
  const figures = [...recipe("Markdown"), await offeredTag(page, site)];
  project.write({
    "book.toml": config,
    "src/SUMMARY.md": "- [One](one.md)\n",
    "src/one.md": `# One\n\n${figures.join("\n\n")}\n`,
  });
  project.addScript("bfs-frontier.js");
  project.run("mdbook", "build");
  await project.open("book");
  await expectFigures(page, figures.length);
  // The book turns its pages by the arrow keys, but not while they step a figure.
  await page.evaluate(() => document.addEventListener("keydown", () => document.body.classList.add("heard")));
  await page.locator(".stage canvas").first().press("ArrowRight");
  await expect(page.locator(".narration").first()).toContainText("Layer 1");
  await expect(page.locator("body")).not.toHaveClass(/heard/);
});

test("MkDocs Material with instant navigation", async ({ page, site, project }) => {
  const figures = [...recipe("Markdown"), await offeredTag(page, site)];
  project.write({
    "docs/index.md": "# Home\n\n[Go on](one.md)\n",
    "docs/one.md": `# One\n\n${figures.join("\n\n")}\n\n[Go home](index.md)\n`,
  });
  project.addScript("docs/bfs-frontier.js");
  // Instant navigation needs the site's address at build time, so the server starts first.
  project.write({ "site/index.html": "" });
  const { url } = await project.open("site");
  project.write({ "mkdocs.yml": `site_name: Test\nsite_url: ${url}/\n${recipe("MkDocs Material")[0]}` });
  project.run("mkdocs", "build");
  await page.goto(url, { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { samePage: true }));
  for (const [name, count] of [
    ["Go on", figures.length],
    ["Go home", 0],
    ["Go on", figures.length],
  ]) {
    await page.getByRole("link", { name }).click();
    await expectFigures(page, count);
  }
  expect(await page.evaluate(() => window.samePage)).toBe(true);
});

test("a Vite app uses the tarball, with its types", async ({ page, project }) => {
  const [, code] = recipe("Vite and other bundlers");
  project.write({
    "package.json": '{ "type": "module" }',
    "index.html": '<!doctype html><body><script type="module" src="/main.ts"></script>',
    "main.ts": code,
  });
  project.run("npm", "pack", "--ignore-scripts", ROOT);
  project.run("npm", "install", `./bfs-frontier-${JSON.parse(readFileSync(join(ROOT, "package.json"))).version}.tgz`);
  project.run(
    "node",
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "main.ts",
  );
  project.run("node", join(ROOT, "node_modules/vite/bin/vite.js"), "build");
  await project.open("dist");
  await expectFigures(page, 1);
});

/** Each `@ts-expect-error` is itself an error unless the line after it is refused. */
const jsxProgram = (hooks) => `
import "bfs-frontier/element";
import { definePuzzle, search } from "bfs-frontier";
import { useRef } from "${hooks}";

definePuzzle("words", (start) => ({ start, moves: (word) => [["cut", word.slice(1)]], isGoal: (word) => !word.length }));

// @ts-expect-error
definePuzzle("typed", (text: string) => ({ start: text.length, moves: (count) => [["cut", count.slice(1)]] }));

export async function inferred() {
  const run = await search({ start: [0, 0], *moves([a, b]) { yield ["fill", [3, a + b]]; }, isGoal: ([, b]) => b === 4 });
  const states: number[][] = run.layer(0).states();
  // @ts-expect-error
  run.find("0, 0");
  // @ts-expect-error
  run.layer(0).arrays();
  // @ts-expect-error
  await search({ start: 0, moves: (count) => [["name", count.toUpperCase()]] });
  // @ts-expect-error
  await search("lock", "0202", { mistake: "visited-rooms" });
  return states;
}

export function Good() {
  const ref = useRef<HTMLElementTagNameMap["bfs-frontier"]>(null);
  return (
    <>
      <bfs-frontier puzzle="maze" input={["@.a"]} depth={2} autoplay ref={ref} onbfs-done={(event) => event.detail.steps?.toFixed()} />
      <bfs-frontier puzzle="words" input="abc" />
      <bfs-frontier key="a" id="a" className="wide" lang="ru" depth="last" speed="2" ref={(figure) => figure?.play()} />
      <bfs-frontier style={{ margin: 0 }} src={undefined} onClick={(event) => event.clientX}><pre>@.a</pre></bfs-frontier>
    </>
  );
}

export const bad = [
  // @ts-expect-error
  <bfs-frontier puzzle={7} />,
  // @ts-expect-error
  <bfs-frontier depth="first" />,
  // @ts-expect-error
  <bfs-frontier input={7} />,
  // @ts-expect-error
  <bfs-frontier layerCount={3} />,
  // @ts-expect-error
  <bfs-frontier onbfs-layer={(event) => event.detail.steps} />,
  // @ts-expect-error
  <bfs-frontier ref={useRef<HTMLInputElement>(null)} />,
];
`;

for (const { name, types, source, hooks } of [
  { name: "React 19", types: "@types/react@19", source: "react", hooks: "react" },
  { name: "Preact 10", types: "preact@10", source: "preact", hooks: "preact/hooks" },
]) {
  test(`the tarball's types check the JSX of ${name}`, async ({ project }) => {
    project.write({ "package.json": '{ "type": "module" }', "main.tsx": jsxProgram(hooks) });
    const tarball = project.run("npm", "pack", "--ignore-scripts", "--silent", ROOT).trim();
    project.run("npm", "install", `./${tarball}`, types);
    const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext"];
    const options = ["--jsx", "react-jsx", "--jsxImportSource", source];
    const { status, stdout } = spawnSync("node", [...tsc, ...options, "main.tsx"], {
      cwd: project.folder,
      encoding: "utf8",
      timeout: 120_000,
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });
}

test("the package installs from a git URL", async ({ project }) => {
  const [install] = recipe("Vite and other bundlers");
  const command = install.trim().replace("file:///path/to/bfs-frontier", pathToFileURL(ROOT).href);
  project.write({ "package.json": "{}" });
  project.run(...command.split(" "));
  const program =
    'import "bfs-frontier/element"; import { search } from "bfs-frontier"; console.log((await search("lock", "0202")).finish().steps.toString())';
  expect(project.run("node", "--input-type=module", "-e", program)).toBe("4\n");
});
