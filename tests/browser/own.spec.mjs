// Puzzles of one's own in the element, and the site's classics.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  answer,
  choosePuzzle,
  expect,
  expectWritten,
  figure,
  input,
  link,
  panel,
  picture,
  placeOf,
  press,
  ROOT,
  test,
  view,
  written,
} from "./fixtures.mjs";

const COUNTING = `(text) => ({ start: 1, moves: (n) => [["+1", n + 1], ["×2", 2 * n]], isGoal: (n) => n === Number(text) })`;
const define = (name, definition) => `<script>BfsFrontier.definePuzzle("${name}", ${definition})</script>`;
const codeBlocks = async (doc) =>
  [...(await readFile(join(ROOT, doc), "utf8")).matchAll(/```html\n(.*?)```/gs)].map(([, code]) => code);

test("a figure waits for its definition, follows a new one, and shows what the function throws as text", async ({
  page,
  host,
}) => {
  await host(`<script>addEventListener("bfs-error", () => (window.refused = true))</script>
    <bfs-frontier puzzle="count" input="6"></bfs-frontier><script>document.querySelector("bfs-frontier").ready</script>
    <script type="module">BfsFrontier.definePuzzle("count", ${COUNTING})</script>`);
  await expect(answer(page)).toHaveText("3 steps: +1 · +1 · ×2");
  expect(await page.evaluate(() => window.refused)).toBeUndefined();

  await page.evaluate(() => (document.querySelector("bfs-frontier").puzzle = "later"));
  await expect(page.locator(".problem")).toContainText("There is no puzzle “later”");
  await page.evaluate(() => BfsFrontier.definePuzzle("later", () => ({ start: "<b>", moves: () => [] })));
  await expect(answer(page)).toHaveText("1 state in 1 layer");
  await page.evaluate(() => BfsFrontier.definePuzzle("later", (text) => JSON.parse(`<i>${text}`)));
  await expect(page.locator(".problem")).toContainText("<i>6");
});

test("the panels work on any rules, and leave out what does not apply", async ({ page, host }) => {
  await host(`${define("count", COUNTING)}<bfs-frontier puzzle="count" input="6" depth="last"></bfs-frontier>`);
  await page.mouse.click(...(await placeOf(page, "4")));
  await expect(panel(page, "inspect")).toContainText("Parent: 2. Route: +1 · ×2");
  await expect(panel(page, "inspect")).not.toContainText("Packed");
  await figure(page).evaluate((element) =>
    Object.assign(element, { show: "default queue code mistakes costs", depth: 0 }),
  );
  for (const sentence of ["Take 1", "+1: 2 is new", "2 joins", "×2: 2 was seen"]) {
    await press(page, "Step on");
    await expect(panel(page, "queue")).toContainText(sentence);
  }
  await expect(panel(page, "code")).not.toContainText("blocked");
  await expect(panel(page, "mistakes").getByRole("button")).toHaveText(["", "A stack for the queue", "No visited set"]);
  await expect(panel(page, "costs")).toContainText(/tested for the goal\?\s*On entering the queue: 5 states/);

  await press(page, "Try it");
  await press(page, "×2");
  await page.mouse.click(...(await placeOf(page, "3")));
  await press(page, "×2");
  await expect(panel(page, "try")).toContainText("3 steps: a shortest route!");
});

test("without a goal nothing speaks of one, and an endless space leaves the page alive", async ({ page, host }) => {
  const ring = `(text) => ({ starts: [0, 3], moves: (n) => [["on", (n + 1) % Number(text)]], cell: (n) => [0, n] })`;
  await host(
    `${define("ring", ring)}<bfs-frontier puzzle="ring" input="6" depth="last" moment="99" show="default queue code costs"></bfs-frontier>`,
  );
  await expect(answer(page)).toHaveText("6 states in 3 layers");
  await expect(panel(page, "queue")).toContainText("The queue is empty");
  await expect(panel(page, "costs")).toContainText("marked as seen");
  expect(`${await page.locator(".frame").innerText()} ${await written(page)}`).not.toMatch(
    /route\b(?<!Walk the route)|goal/i,
  );
  await figure(page).evaluate((element) => Object.assign(element, { input: "Infinity", show: "default graph" }).ready);
  await expect(answer(page)).toHaveText("Limit reached after 1,000,000 states.");
});

test("a graph zooms, exports and stands beside a maze", async ({ page, host }) => {
  await host('<bfs-frontier input="@.a" depth="last"></bfs-frontier>');
  await view(page, "Graph");
  await expectWritten(page, "0,0", "0,2,a", "@", "Showing every state found (3)");
  await figure(page).evaluate((element) => Object.assign(element, { show: "graph answer" }).ready);
  const whole = await picture(page);
  await view(page, "Zoom in");
  await expect.poll(() => picture(page)).not.toBe(whole);
  const types = (element) => Promise.all(["png", "gif"].map(async (format) => (await element.export(format)).type));
  expect(await figure(page).evaluate(types)).toEqual(["image/png", "image/gif"]);
});

test("a grid without keys is offered no mistakes about keys, and one of 0 and 1 the eight directions", async ({
  page,
  site,
}) => {
  await site(link("exit", "[[0,0,0],[1,1,0],[1,1,0]]", "&show=default+mistakes"));
  await expect(panel(page, "mistakes").locator("[aria-pressed]")).toHaveText([
    "A stack for the queue",
    "No visited set",
  ]);
  await press(page, "Search it in eight directions");
  await expect(answer(page)).toContainText("LeetCode 1091: 4");
  await expect(input(page)).toHaveValue("[[0,0,0],[1,1,0],[1,1,0]]");
  await press(page, "Your program");
  await expect(page.locator("[data-verdict=unjudged]")).toContainText("Programs are checked for");
});

test("a classic shows its definition, which its snippet and its HTML file carry and its link does not", async ({
  page,
  site,
  server,
}) => {
  const ANSWER = "6 steps: fill 5 · 5 → 3 · empty 3 · 5 → 3 · fill 5 · 5 → 3";
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site();
  await choosePuzzle(page, "Water jugs");
  await expect(answer(page)).toHaveText(ANSWER);
  expect(await page.locator(".source pre").textContent()).toBe(
    await readFile(join(ROOT, "www/page/classics/jugs.js"), "utf8"),
  );
  await expect(page).toHaveURL(/#v=1&length=5&puzzle=jugs&input=3\+5\+4&depth=6&end$/);
  const { hash } = new URL(page.url());

  await press(page, "Share");
  const snippet = await page.getByLabel("One script tag").inputValue();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "One HTML file")]);
  server.pages.set("/snippet.html", { body: snippet + snippet, headers: { "content-type": "text/html" } });
  server.pages.set("/file.html", { body: await readFile(await download.path()) });
  for (const path of ["snippet.html", "file.html", `dist/site/embed.html${hash}`]) {
    await page.goto(`${server.url}/${path}`);
    await expect(answer(page).first()).toHaveText(ANSWER);
  }
});

test("the examples of the README and of the docs draw their puzzles", async ({ page, host }) => {
  const examples = [...(await codeBlocks("README.md")), ...(await codeBlocks("docs/own-puzzle.md"))];
  const answers = [];
  for (const example of examples.filter((code) => code.includes("definePuzzle"))) {
    await host(example.replace('<script src="bfs-frontier.js"></script>', ""));
    answers.push(await figure(page).evaluate((element) => element.ready.then(() => element.result.steps)));
  }
  expect(answers).toEqual([6, 6, 6, 5]);
});
