// "Your program": the panel, the sandbox, and both together with the rest of the page.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkOnPage, INPUTS, RIGHT } from "../programs/index.mjs";
import {
  choosePuzzle,
  expect,
  expectWritten,
  figure,
  input,
  link,
  ownEntries,
  press,
  programList,
  ROOT,
  serve,
  test,
  useStarter,
  written,
} from "./fixtures.mjs";
import { openPanel, program } from "./program-fixtures.mjs";

const verdict = (page) => page.locator(".verdict");
const said = async (page, source) => (await checkOnPage(page, source)).verdict;
const rightLock = (language) => RIGHT.find((it) => it.puzzle === "lock" && it.language === language).source;

test("each starter has a bug, which is drawn on the smallest input, and undo leads back", async ({ page, site }) => {
  test.setTimeout(200_000);
  for (const puzzle of Object.keys(INPUTS)) {
    await page.goto("about:blank");
    await openPanel(page, site, puzzle, puzzle === "maze" ? "&mistake=nearest-key-first" : "");
    for (const language of ["JavaScript", "Python"]) {
      await useStarter(page, language);
      await press(page, "Check");
      await expect(verdict(page)).toContainText(new RegExp(`yours gives .*, the answer is .*Run as ${language}`, "s"), {
        timeout: 60_000,
      });
      await expect(page.locator(".finding")).toContainText(/^Your search (never|goes on)/);
      await expect(page.locator(".faulty")).toHaveCount(1);
      await expect.poll(async () => (await written(page)).join()).toMatch(/Right program.*Your program/);
      await expect(input(page)).not.toHaveValue(INPUTS[puzzle]);
      await press(page, "Undo");
      await expect(input(page)).toHaveValue(INPUTS[puzzle]);
      await expect(page.locator(".finding")).toHaveCount(0);
    }
    await press(page, "Show the failing input");
    await expect(page.locator(".finding")).toBeVisible();
  }
});

test("the runners are the site's own, and load on first use", async ({ page, site, server }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await openPanel(page, site, "lock");
  expect(requests.filter((url) => url.includes("runners/"))).toEqual([]);
  await said(page, rightLock("JavaScript"));
  expect(requests.join()).toMatch(/quickjs/);
  expect(requests.join()).not.toMatch(/pyodide/);
  await said(page, rightLock("Python"));
  expect(requests.filter((url) => !url.startsWith(server.url) && !url.startsWith("data:"))).toEqual([]);
  for (const name of readdirSync(join(ROOT, "dist")).filter((name) => name.endsWith(".js"))) {
    expect(readFileSync(join(ROOT, "dist", name), "utf8"), name).not.toMatch(/quickjs|pyodide|prism/i);
  }
});

test("errors name their line, and output is shown up to a limit", async ({ page, site }) => {
  await openPanel(page, site, "lock");
  for (const [source, expected] of [
    ["function openLock(a, b) {\n  return a b;\n}", /^Line 2: SyntaxError/],
    ["function openLock(a, b) {\n\n  return a.b.c;\n}", /throws an error.* Line 3: TypeError/],
    ["def openLock(a, b):\n    return a +\n", /^Line 2: SyntaxError/],
    ["```python\n    def openLock(self, a, b):\n\u00a0       return a[7]\n```", /throws an error.* Line 3: IndexError/],
    ["class Solution {\npublic:\n  int openLock(vector<string>& a, string b) {}\n};", /^This looks like C\+\+/],
    ["const answer = 5;", /^Nothing that it prints or returns/],
    ["function shortestPathAllKeys(grid) {}", /for another puzzle: Maze/],
  ]) {
    await input(page).fill(INPUTS.lock);
    expect(await said(page, source)).toMatch(expected);
  }
  await said(page, 'function openLock(a, b) { console.log("<b>hi</b>", [b]); console.log("x".repeat(20000)); }');
  await expect(page.locator(".output pre")).toContainText('<b>hi</b> ["0000"]');
  await expect(page.locator(".output")).toContainText(/Only the first 10,000 of 20,0\d\d characters/);
});

test("without a script's output, each function that follows the input is checked", async ({ page, site }) => {
  await openPanel(page, site, "vault");
  const [both] = RIGHT.find(({ name }) => name === "both").source.split("if __name__");
  const parts = "def part1(code): return solve(code)[0]\ndef part2(code): return solve(code)[1]";
  for (const [source, expected] of [
    [`${both}${parts}`, /^Passed.* part1.* a shortest path.* part2.* the longest path/],
    [`${both}${parts} + 1`, /yours gives.*part2.*length of the longest path/],
    [`${both}print(solve(mine.PASSCODE))`, /^Passed.* Its top level failed.* NameError/],
    [both.replace("found[0], len(found[-1])", "len(found[0])"), /^Passed.* the fewest steps/],
    [both.replace("return found[0], len(found[-1])", "print(found[0])"), /^Passed.* the last path that it printed/],
    [
      "def is_open(path):\n    return [digit > 'a' for digit in md5(path.encode()).hexdigest()[:4]]",
      /^Nothing.* is_open returned \[/,
    ],
    ["import collections\ncollections.deque = None\nanswer = 1", /^Nothing that it prints/],
    ["from collections import deque\ndef f(code): return deque('D').pop()", /f returned 'D'/],
    ...[
      "new MinPriorityQueue((it) => it); q.enqueue(7); return q.dequeue()",
      "new MinPriorityQueue({ priority: (it) => it }); q.enqueue(7); return q.dequeue().element",
    ].map((made) => [`function longest(code) { const q = ${made}; }`, /longest returned 7/]),
  ]) {
    await input(page).fill("lehgeoue");
    expect(await said(page, source)).toMatch(expected);
  }
  await choosePuzzle(page, "Lock");
  const prints = rightLock("JavaScript").replace(/return (turns|-1)/g, "return console.log($1)");
  expect(await said(page, prints)).toMatch(/prints the right answer, but has to return it/);
});

test("what never ends is stopped, and the next program runs", async ({ page, site }) => {
  test.setTimeout(240_000);
  await openPanel(page, site, "maze");
  for (const [source, why] of [
    ["function f(grid) { while (true) try { while (true); } catch {} }", /after 2 s/],
    ["function f(grid) { const all = []; while (true) all.push(new Uint8Array(1e7)); }", /ran out of memory/],
    ["function f(grid) { return f(grid) + 1; }", /recursion went deeper than is allowed/],
    ["def f(grid):\n    while True: pass", /after 2 s.* line 2/],
    ["def f(grid):\n    all = []\n    while True: all.append(bytes(10 ** 8))", /ran out of memory/],
    ["def f(grid):\n    return sum(repeat(0))", /after 2 s/],
  ]) {
    await input(page).fill("@aA");
    const sentence = await said(page, source.replace(/\bf\(/g, "shortestPathAllKeys("));
    expect(sentence).toMatch(/^On \["@aA"\] yours was stopped/);
    expect(sentence).toMatch(why);
  }
  await program(page).fill("function shortestPathAllKeys(grid) { while (true); }");
  await press(page, "Check");
  await expect(page.locator("[slot=program] progress")).toBeVisible();
  await press(page, "Stop");
  await expect(verdict(page)).toContainText("The check was stopped");
  expect(await said(page, "def shortestPathAllKeys(grid): return 1")).toMatch(/yours gives 1, the answer is/);
});

test("a program has no reach to the network, the page or its storage", async ({ page, site }) => {
  const asked = [];
  const other = await serve(ROOT, { get: (path) => void asked.push(path) });
  await openPanel(page, site, "vault");
  await said(page, "console.log(typeof fetch, typeof XMLHttpRequest, typeof document, typeof indexedDB);");
  await expect(page.locator(".output pre")).toHaveText("undefined undefined undefined undefined");
  const python = `import js
def attempt(action):
    try: action(); print("reached")
    except Exception: print("refused")
def request():
    it = js.XMLHttpRequest.new(); it.open("GET", "${other.url}/package.json", False); it.send()
for action in request, lambda: js.document.title, lambda: js.localStorage.length, lambda: js.indexedDB.open("x"):
    attempt(action)
print(js.origin)
def f(code): return ""`;
  await said(page, python);
  await expect(page.locator(".output pre")).toHaveText("refused refused refused refused null");
  expect(asked).toEqual([]);
  await fetch(`${other.url}/package.json`);
  expect(asked).toEqual(["/package.json"]);
  other.close();
});

test("the program is kept in this browser, and nowhere else", async ({ page, site }) => {
  const source = "function openLock(deadends, target) { return 1; } // my secret";
  await openPanel(page, site, "lock");
  await said(page, source);
  await press(page, "Share");
  await expect(page.getByLabel("An iframe")).toBeVisible();
  const snippets = await page.locator("dialog textarea").evaluateAll((areas) => areas.map(({ value }) => value));
  expect(decodeURIComponent(page.url()) + snippets.join()).not.toMatch(/secret|openLock/);
  await page.reload();
  await expect(program(page)).toHaveValue(source);

  // A starter does not cost it, even after a reload.
  await useStarter(page, "Python");
  await page.reload();
  await expect(program(page)).toHaveValue(/class Solution/);
  await programList(page).selectOption(await ownEntries(programList(page)).getAttribute("value"));
  await expect(program(page)).toHaveValue(source);
  await choosePuzzle(page, "Maze");
  await expect(program(page)).toHaveValue(/shortestPathAllKeys/);
});

test("undo in the program leaves the input alone, and Escape lets Tab leave it", async ({ page, site }) => {
  await openPanel(page, site, "maze");
  await input(page).fill("@.aA");
  const starter = await program(page).inputValue();
  await program(page).pressSequentially("f");
  await program(page).press("Control+z");
  await expect(program(page)).toHaveValue(starter);
  await expect(figure(page)).toHaveJSProperty("text", "@.aA");
  await program(page).press("Escape");
  await program(page).press("Tab");
  await expect(page.getByRole("button", { name: "Check", exact: true })).toBeFocused();
});

test("printed states get the same picture, in the one field, and in an embedded figure too", async ({
  page,
  site,
  host,
}) => {
  const printed = "0 2 0\n0 1 2\n0 3 1\nanswer: -1";
  const expectDrawn = async () => {
    await page.getByLabel("My program printed").fill(printed);
    await expect(page.locator(".printed")).toContainText("Your search never comes back to row 0, column 2 with key");
    await expectWritten(page, "Right program: 3 steps", "Your program: -1", "missing in yours");
  };
  await site(link("maze", "Ab@aB"));
  await press(page, "Your program");
  await press(page, "Or compare what your program printed");
  await expect(page.getByLabel("My program printed")).toBeFocused();
  await expectDrawn();
  await host('<bfs-frontier input="Ab@aB" show="default mistakes"></bfs-frontier>');
  await expectDrawn();
});
