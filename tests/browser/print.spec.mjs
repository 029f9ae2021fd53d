// Every figure prints: unscrolled, whole, in light colours and without controls.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { extractText } from "unpdf";
import { expect, figure, pixels, ROOT, SMALL, test } from "./fixtures.mjs";

const LESSONS = readdirSync(join(ROOT, "lessons"), { recursive: true }).filter((name) => name.endsWith(".html"));

/** Runs in the page, after the figures have made ready for print. */
function describeFigures() {
  return [...document.querySelectorAll("bfs-frontier")].map(({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector(".stage canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const controls = [...shadowRoot.querySelectorAll("button, select, input, textarea, summary")];
    return {
      texts: canvas.written.map(({ text }) => text).join(""),
      isDrawn: new Set(new Uint32Array(data.buffer)).size > 20,
      corner: [...data.slice(0, 4)],
      controls: controls.filter((control) => control.checkVisibility()).length,
      problem: shadowRoot.querySelector(".problem")?.textContent,
    };
  });
}

const plain = (text) => text.normalize("NFKC").replace(/\s/g, "");

/** Chromium keeps a canvas's texts as text in a PDF. Those of a figure must stand together on one page. */
async function expectAllPrinted(page) {
  await page.evaluate(`addEventListener("beforeprint", () => (window.printed = (${describeFigures})()))`);
  const { text: pages } = await extractText(new Uint8Array(await page.pdf({ format: "A4" })));
  const printed = await page.evaluate(() => window.printed);
  expect(printed.length).toBeGreaterThan(0);
  for (const { texts, ...looks } of printed) {
    expect(looks).toEqual({ isDrawn: true, corner: [255, 255, 255, 255], controls: 0, problem: undefined });
    expect(texts).not.toBe("");
    expect(pages.map(plain)).toContainEqual(expect.stringContaining(plain(texts)));
  }
}

test.use({ colorScheme: "dark", viewport: { width: 1000, height: 400 } });

for (const path of [...LESSONS.map((name) => `dist/site/lessons/${name}`), "examples/article.html", "dist/site/"]) {
  test(`${path} prints every figure without being scrolled`, async ({ page, server }) => {
    await page.goto(`${server.url}/${path}`);
    await figure(page).evaluate((element) => element.ready);
    await expectAllPrinted(page);
  });
}

test("a figure far down a host's page prints from its src, and is as it was afterwards", async ({
  page,
  host,
  server,
}) => {
  server.pages.set("/maze.txt", { body: SMALL });
  await host('<div style="height: 5000px"></div><bfs-frontier src="/maze.txt" depth="4" editable></bfs-frontier>');
  await page.waitForLoadState("networkidle");
  await expectAllPrinted(page);
  await figure(page).scrollIntoViewIfNeeded();
  await expect.poll(() => pixels(page, "dark")).toBeGreaterThan(10_000);
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await expect(figure(page)).toHaveJSProperty("depth", 4);
});

test("a refused input prints its cause", async ({ page, host }) => {
  await host('<bfs-frontier input="@.@" editable></bfs-frontier>');
  const cause = await page.locator("#fault .error").textContent();
  const { text } = await extractText(new Uint8Array(await page.pdf()), { mergePages: true });
  expect(plain(text)).toContain(plain(cause));
});
