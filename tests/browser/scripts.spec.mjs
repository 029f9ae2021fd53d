// Scripts and mazes with an exit on the page, and the way from the page to the command and back.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { COMMAND } from "../command/fixtures.mjs";
import { changed } from "../programs/changed.mjs";
import { lockCpp } from "../programs/compiled.mjs";
import { checkOnPage } from "../programs/index.mjs";
import * as lock from "../programs/lock.mjs";
import { SCRIPTS } from "../programs/scripts.mjs";
import { expect, input, press, test, useStarter, written } from "./fixtures.mjs";
import { expectVerdicts, openPanel, program } from "./program-fixtures.mjs";

const verdict = (page) => page.locator("[data-verdict]");

for (const [puzzle, scripts] of Object.entries(SCRIPTS)) {
  test(`${puzzle}: scripts are run as their authors run them`, async ({ page, site }) => {
    test.setTimeout(400_000);
    await openPanel(page, site, puzzle);
    await expectVerdicts(page, puzzle, scripts);
  });
}

test("the starters for an exit fail, and a failing maze is shown in the program's signs", async ({ page, site }) => {
  await openPanel(page, site, "exit");
  await input(page).fill("@..\n.#^");
  for (const language of ["JavaScript", "Python"]) {
    await useStarter(page, language);
    expect((await checkOnPage(page, await program(page).inputValue())).fault).toMatch(/^Your search/);
  }
  await input(page).fill("1 7\nf0.F..1");
  expect((await checkOnPage(page, await program(page).inputValue())).status).toBe("failed");
  await input(page).fill("S.#\n..E");
  expect((await checkOnPage(page, SCRIPTS.exit.find(([name]) => name === "one-way.js")[1])).input).toBe("ES");
});

test("a script is taken to the puzzle whose inputs it follows", async ({ page, site }) => {
  await openPanel(page, site, "maze");
  await checkOnPage(page, SCRIPTS.exit[0][1]);
  await press(page, "Check it under “Maze with an exit”");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "passed", { timeout: 60_000 });
});

test("C++ and Java get the line for a terminal as soon as they are pasted", async ({ page, site, server }) => {
  await openPanel(page, site, "lock");
  const line = page.locator(".terminal code");
  await expect(line).toHaveCount(0);
  await program(page).fill(lockCpp);
  const tarball = `${server.url}/dist/site/bfs-frontier.tgz`;
  await expect(line).toHaveText(`npx ${tarball} check solution.cpp`);
  expect((await fetch(tarball)).ok).toBe(true);
  await program(page).fill("class Solution {\n    public int openLock(String[] a, String b) { return 0; }\n}");
  await expect(line).toHaveText(/check Solution\.java$/);
  await expect(page.getByRole("button", { name: "compare what your program printed" })).toBeVisible();
  await useStarter(page, "Python");
  await expect(line).toHaveCount(0);
});

test("the command's page has both searches, and the program's text stays text", async ({ page }, testInfo) => {
  const [file, html] = ["lock.js", "search.html"].map((name) => testInfo.outputPath(name));
  writeFileSync(file, changed(lock.right.plain, ["return turns;", 'throw new Error("</script><b>bold</b>");']));
  expect(spawnSync(process.execPath, [COMMAND, "check", file, "--html", html]).status).toBe(1);
  expect(readFileSync(html, "utf8")).not.toContain("<b>bold");
  await page.goto(pathToFileURL(html).href);
  await expect(page.locator("body > p").first()).toContainText("</script><b>bold</b>");
  await expect(page.locator(".finding")).toBeVisible();
  await expect.poll(async () => (await written(page)).join()).toMatch(/Right program.*Your program/);
});
