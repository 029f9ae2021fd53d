// The main paths through the site, in the two engines that the Chromium tests say nothing about.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Browser, ENGINES } from "./browsers.mjs";
import { Page } from "./page.mjs";

/** The answer to the example that each puzzle opens on. */
const OPENINGS = [
  { label: "Maze", puzzle: "maze", steps: 32 },
  { label: "Vault", puzzle: "vault", steps: 8 },
  { label: "Lock", puzzle: "lock", steps: 6 },
];
const SMALL_MAZE = "@.a..\n###.#\nb.A.B";
const PLAIN_PAGE = `<!doctype html><html lang="en"><head><title>Plain</title></head>
<script src="bfs-frontier.js"></script>
<bfs-frontier puzzle="maze" input='${JSON.stringify(SMALL_MAZE.split("\n"))}'></bfs-frontier>`;
const FEWEST_COLOURS = 4;
/** Ends a test whose browser has stopped answering. */
const LIMIT = { timeout: 180_000 };

/** Waits until the element has these properties. */
const expectFigure = (page, wanted) =>
  page.eventually(async () => {
    const figure = await page.figure();
    assert.deepEqual(figure, { ...figure, ...wanted });
  });

/** Waits until the element has the answer, and the page says it. */
async function expectAnswer(page, wanted) {
  await expectFigure(page, wanted);
  const sentence = new RegExp(`\\b${wanted.steps} (steps|turns)`);
  await page.eventually(async () => assert.match(await page.text(), sentence));
}

/** Waits for a picture that is none of those given, and returns it. */
const expectPicture = (page, ...earlier) =>
  page.eventually(async () => {
    const { colours, image } = await page.picture();
    assert.ok(colours >= FEWEST_COLOURS, `The canvas has only ${colours} colours.`);
    assert.ok(!earlier.includes(image), "The picture has not changed.");
    return image;
  });

/** Two steps, so that one late painting of the first layer cannot pass for a change. */
async function expectLayersToDiffer(page) {
  const { depth } = await page.figure();
  const pictures = [await expectPicture(page)];
  for (const step of [1, 2]) {
    await page.press("Next layer");
    await expectFigure(page, { depth: depth + step });
    pictures.push(await expectPicture(page, ...pictures));
  }
}

/** Presses Share, and takes the link from the clipboard. */
async function share(page) {
  await page.press("Share");
  await page.eventually(async () => assert.match(await page.text(), /The link is copied/));
  return page.paste();
}

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, () => {
    const browser = new Browser();
    before(() => browser.start(engine), LIMIT);
    after(() => browser.stop(), LIMIT);

    /** A test that also fails on any error in its pages. */
    const pageTest = (title, body) =>
      test(title, LIMIT, async () => {
        const page = new Page(browser.driver);
        await body(page).finally(() => page.close());
      });

    for (const { label, puzzle, steps } of OPENINGS) {
      pageTest(`the ${puzzle} is solved, and each layer has its own picture`, async (page) => {
        await page.openSite();
        await page.choose("Puzzle", label);
        await expectAnswer(page, { puzzle, steps });
        await page.press("First layer");
        await expectFigure(page, { depth: 0 });
        await expectLayersToDiffer(page);
      });
    }

    pageTest("a typed input is solved", async (page) => {
      await page.openSite();
      await expectAnswer(page, { puzzle: "maze", steps: 32 });
      await page.type(SMALL_MAZE);
      await expectAnswer(page, { text: SMALL_MAZE, steps: 8 });
    });

    pageTest("folded controls open, and generate a maze", async (page) => {
      await page.openSite();
      await expectAnswer(page, { puzzle: "maze", steps: 32 });
      const { text } = await page.figure();
      const [summary] = await page.select(".folded summary");
      await summary.click();
      await page.press("Generate");
      await page.eventually(async () => assert.notEqual((await page.figure()).text, text));
    });

    pageTest("a released link opens", async (page) => {
      await page.openSite("/#v=1&puzzle=vault&input=ihgpwlah");
      await expectAnswer(page, { puzzle: "vault", text: "ihgpwlah", steps: 6 });
      await expectPicture(page);
    });

    pageTest("Share gives a link to the same puzzle, input and layer", async (page) => {
      const typed = { puzzle: "vault", text: "kglvqrro", steps: 12 };
      await page.openSite();
      await page.choose("Puzzle", "Vault");
      await expectFigure(page, { puzzle: "vault" });
      await page.type(typed.text);
      await expectAnswer(page, typed);
      await page.press("First layer");
      await page.press("Next layer");
      await expectFigure(page, { depth: 1 });

      const { origin } = page;
      const link = await share(page);
      assert.ok(link.startsWith(origin), `${link} does not lead to the site.`);
      await page.openSite(link.slice(origin.length));
      await expectAnswer(page, { ...typed, depth: 1 });
      await expectPicture(page);
    });

    pageTest("a program is checked, in both languages", async (page) => {
      await page.openSite();
      await page.press("Your program");
      for (const language of ["JavaScript", "Python"]) {
        await page.choose("Examples and your programs", `${language}, with one bug`);
        await page.press("Check");
        const verdict = new RegExp(`yours gives -1, the answer is 3.*Run as ${language}`, "s");
        await page.eventually(async () => assert.match(await page.text(), verdict));
        await page.eventually(async () => assert.match(await page.text(), /Your search never comes back/));
      }
    });

    pageTest("the one-file script works in a plain page", async (page) => {
      await page.openHtml(PLAIN_PAGE);
      await expectAnswer(page, { puzzle: "maze", steps: 8 });
      await expectLayersToDiffer(page);
    });
  });
}
