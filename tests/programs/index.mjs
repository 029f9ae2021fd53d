// Every program that the page's check is tested and measured on, and the steps of checking one there.
import { changed } from "./changed.mjs";
import * as lock from "./lock.mjs";
import * as maze from "./maze.mjs";
import * as vault from "./vault.mjs";

const PUZZLES = Object.entries({ maze, vault, lock });

export const INPUTS = {
  maze: "@.a..\n###.#\nb.A.B",
  vault: "ihgpwlah",
  lock: 'deadends = ["0201","0101","0102","1212","2002"], target = "0202"',
};

/** With a maze in Baekjoon's signs, for which there are only scripts. */
export const OWN_INPUTS = { ...INPUTS, exit: "0a.A1" };

const languageOf = (source) => (/^ *def /m.test(source) ? "Python" : "JavaScript");

export const RIGHT = PUZZLES.flatMap(([puzzle, { right }]) =>
  Object.entries(right).map(([name, source]) => ({ puzzle, name, source, language: languageOf(source) })),
);

/** `fault` is the sentence on its search, or else, as a string, what the page says of a search that it cannot draw. */
export const BUGGY = PUZZLES.flatMap(([puzzle, { bugs }]) =>
  bugs.map(([name, program, old, replacement, fault]) => {
    return { puzzle, name, source: changed(program, [old, replacement]), language: languageOf(program), fault };
  }),
);

/** With the panel open. Gives what the page then says, and the input on show. */
export async function checkOnPage(page, source) {
  await page.getByLabel("Program", { exact: true }).fill(source);
  const began = performance.now();
  await page.getByRole("button", { name: "Check", exact: true }).click();
  // The last verdict goes with the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator(".verdict:not(.stale)").waitFor({ timeout: 100_000 });
  const seconds = (performance.now() - began) / 1000;
  const verdict = (await page.locator(".verdict").innerText()).replace(/\s+/g, " ");
  const status = await page.locator(".verdict").getAttribute("data-verdict");
  const isDrawn =
    ["failed", "stopped"].includes(status) &&
    !/not drawn|nothing to draw|alone it is right|has to return it/.test(verdict);
  const fault = isDrawn ? await page.locator(".finding").innerText() : null;
  return {
    status,
    verdict,
    fault,
    seconds,
    input: await page.locator("bfs-frontier").evaluate((figure) => figure.text),
  };
}
