// What a newcomer sees in the first ten seconds, and the ways in.
import { answer, example, expect, expectWritten, figure, input, press, test, view, written } from "./fixtures.mjs";

const CONTROLS = "button, select, input, textarea, summary, a[href], [tabindex='0']";
const depthOf = (page) => figure(page).evaluate(({ depth }) => depth);

for (const [width, height, most] of [
  [1440, 900, 28],
  [375, 667, 20],
]) {
  test(`at ${width} × ${height} the first screen says what this is, with at most ${most} controls`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    // The search's end has the most controls.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await site();
    await expect(page.getByText(/^Breadth-first search finds/)).toBeInViewport({ ratio: 1 });
    for (const name of ["Paste an input", "Your program", "Share", "Play"])
      await expect(page.getByRole("button", { name, exact: true })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("link", { name: "Lessons", exact: true })).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".stage canvas")).toBeInViewport({ ratio: 0.95 });
    await expectWritten(page, "all floors", "8 steps to b");
    const tops = await page
      .locator(CONTROLS)
      .filter({ visible: true })
      .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().top));
    const count = tops.filter((top) => top < height).length;
    expect(count).toBeGreaterThan(10);
    expect(count).toBeLessThanOrEqual(most);
  });
}

test("the page opens playing, or still at the search's end for a reader who asks for no motion", async ({
  page,
  site,
}) => {
  await site();
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect.poll(() => depthOf(page)).toBeGreaterThan(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("about:blank");
  await site();
  await expect(page.locator(".narration")).toContainText("Layer 32");
  await expect(page.getByRole("button", { name: "Pause" })).toHaveCount(0);
});

test("a pasted maze gets the view that suits it, until the reader chooses one", async ({ page, site }) => {
  const isStacked = async () => !(await written(page)).join().includes("a tile for each floor");
  const large = await example("twenty-six-keys.txt");
  await site();
  await press(page, "Paste an input");
  await page.keyboard.insertText(large);
  await expect(input(page)).toHaveValue(large);
  await expect(answer(page)).toContainText("3,614 steps, keys");
  await expect.poll(isStacked).toBe(false);
  await view(page, "Stack");
  await input(page).fill(`${large}\n`);
  await expect(answer(page)).toContainText("3,614 steps, keys");
  await expect.poll(isStacked).toBe(true);
});

test("the opening search leaves the address bare, and plays again after a reload", async ({ page, site }) => {
  await site();
  await expect.poll(() => depthOf(page)).toBeGreaterThan(4);
  expect(page.url()).not.toContain("#");
  await page.reload();
  await press(page, "Pause");
  await press(page, "Last layer");
  await expect(page).toHaveURL(/depth=32/);
});

test("on a phone a pasted maze brings its answer into view, with one map if it is large", async ({ page, site }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await site();
  await press(page, "Paste an input");
  await expect(answer(page)).not.toBeInViewport();
  await page.keyboard.insertText(await example("twenty-six-keys.txt"));
  await expect(answer(page)).toBeInViewport();
  await expectWritten(page, "all floors");
  expect((await written(page)).join(" ")).not.toMatch(/no keys|tile/);
});
