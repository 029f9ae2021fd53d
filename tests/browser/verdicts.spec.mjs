// A verdict on a program is true, and no program of the reader's is lost.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { checkOnPage, INPUTS, RIGHT } from "../programs/index.mjs";
import { VERDICTS } from "../programs/verdicts.mjs";
import {
  choosePuzzle,
  expect,
  input,
  link,
  ownEntries,
  press,
  programList,
  ROOT,
  test,
  useStarter,
} from "./fixtures.mjs";
import { expectVerdicts, openPanel, program } from "./program-fixtures.mjs";

const verdict = (page) => page.locator("[data-verdict]");
const sourceOf = (wanted) => RIGHT.findLast(({ name }) => name === wanted).source;

/** The texts of the reader's programs, each fetched through the list. */
async function savedPrograms(page) {
  const texts = [];
  for (const entry of await ownEntries(programList(page)).all()) {
    await programList(page).selectOption(await entry.getAttribute("value"));
    texts.push(await program(page).inputValue());
  }
  return texts;
}

for (const [puzzle, programs] of Object.entries(VERDICTS)) {
  test(`${puzzle}: programs that are easy to misjudge`, async ({ page, site }) => {
    test.setTimeout(400_000);
    await openPanel(page, site, puzzle);
    await expectVerdicts(page, puzzle, programs);
  });
}

test("where the program leaves it open, the reader's word settles it", async ({ page, site }) => {
  const named = (puzzle, wanted) => VERDICTS[puzzle].find(([name]) => name === wanted)[1];
  await openPanel(page, site, "lock");
  await checkOnPage(page, named("lock", "Python 2, with no sign of it"));
  await press(page, "Check it as Python 2");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "passed");
  await program(page).press("Space");
  await expect(verdict(page)).toHaveCount(0);
  await choosePuzzle(page, "Maze");
  await checkOnPage(page, named("maze", "one for Advent of Code"));
  await press(page, "Check it as LeetCode would");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "failed");
  await choosePuzzle(page, "Maze with robots");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "unjudged");
});

test("a stop that does not come again is no verdict", async ({ page, site }) => {
  await openPanel(page, site, "lock");
  // What a module holds outlasts a fresh run of the top level.
  const once =
    "if not hasattr(sys, 'paused'):\n            sys.paused = True\n            while True: pass\n        dead =";
  expect((await checkOnPage(page, sourceOf("late").replace("dead =", once))).status).toBe("passed");
});

test("after a fix, the input that the reader came with is tried again, even after a reload", async ({ page, site }) => {
  const own = 'deadends = ["4321"], target = "0202"';
  const wrongOnOwn = sourceOf("plain").replace("return turns;", 'return turns + dead.has("4321");');
  await openPanel(page, site, "lock");
  await input(page).fill(own);
  const first = await checkOnPage(page, wrongOnOwn.replace('["0000", 0]', '["0000", 1]'));
  expect(first.input).not.toContain("4321");
  await page.reload();
  const second = await checkOnPage(page, wrongOnOwn);
  expect(second.verdict).toContain("On the input that you had, yours gives 5, the answer is 4");
  expect((await checkOnPage(page, sourceOf("plain"))).status).toBe("passed");
  await expect(input(page)).toHaveValue(own);
});

for (const [policy, expected] of [
  ["script-src 'self' 'wasm-unsafe-eval'", "unjudged"],
  ["script-src 'self' 'unsafe-inline' 'unsafe-eval'", "unjudged"],
  ["script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; worker-src data:", "unjudged"],
  ["script-src 'self' 'unsafe-inline' 'unsafe-eval'; worker-src data:", "failed"],
]) {
  test(`under ${policy} a check is ${expected} at once`, async ({ page, site, server }) => {
    const body = await readFile(join(ROOT, "dist/site/index.html"));
    server.pages.set("/dist/site/index.html", { body, headers: { "content-security-policy": policy } });
    await openPanel(page, site, "lock");
    for (const language of ["JavaScript", "Python"]) {
      await useStarter(page, language);
      await press(page, "Check");
      await expect(verdict(page)).toHaveAttribute("data-verdict", expected, { timeout: 40_000 });
      if (expected === "unjudged") await expect(verdict(page)).toContainText("content security policy");
    }
  });
}

for (const isFull of [false, true]) {
  test(`a program outlasts both starters${isFull ? ", with storage full" : ""}`, async ({ page, site }) => {
    if (isFull)
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
    await openPanel(page, site, "lock");
    await program(page).fill(sourceOf("plain"));
    await useStarter(page, "Python");
    await program(page).press("Space");
    const withSpace = await program(page).inputValue();
    await useStarter(page, "JavaScript");
    if (isFull) await expect(page.locator("[slot=program] .error")).toContainText("would not save");
    else await page.reload();
    await expect(program(page)).toHaveValue(/It has one bug/);
    expect(await savedPrograms(page)).toEqual([withSpace, sourceOf("plain")]);
  });
}

test("a program that is taken to another puzzle costs neither puzzle its own", async ({ page, site }) => {
  await openPanel(page, site, "lock");
  await program(page).fill(sourceOf("ring"));
  await choosePuzzle(page, "Maze");
  await expect(program(page)).toHaveValue(/shortestPathAllKeys/);
  await program(page).fill(sourceOf("masks"));
  await checkOnPage(page, sourceOf("plain"));
  await press(page, "Check it under “Lock”");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "passed");
  expect(await savedPrograms(page)).toEqual([sourceOf("plain"), sourceOf("ring")]);
  await choosePuzzle(page, "Maze");
  await expect(program(page)).toHaveValue(sourceOf("masks"));
});

test("two tabs keep their own programs, and only Forget removes one", async ({ page, site }) => {
  await openPanel(page, site, "lock");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Your program");
  for (const [tab, text] of [
    [page, "one"],
    [other, "two"],
  ]) {
    await program(tab).press("Control+a");
    await program(tab).pressSequentially(text);
  }
  await page.reload();
  await expect(program(page)).toHaveValue("one");
  expect(await savedPrograms(page)).toEqual(["two", "one"]);
  await page.getByRole("button", { name: "Forget this program" }).dblclick();
  await expect(ownEntries(programList(other))).toHaveText([/two/]);
});

test("the programs that the release saved are there", async ({ page, site }) => {
  await site(link("lock", INPUTS.lock));
  await page.evaluate(() => {
    localStorage.setItem("bfs-frontier:1:program:lock", "current");
    localStorage.setItem("bfs-frontier:1:program-aside:lock", "aside");
  });
  await page.reload();
  await press(page, "Your program");
  await expect(program(page)).toHaveValue("current");
  expect(await savedPrograms(page)).toEqual(["current", "aside"]);
});
