// The frame on a phone, a laptop, a projector and in an iframe, and the fingers and keys that work it.
import {
  expect,
  figure,
  input,
  LOCK,
  link,
  panel,
  placeOf,
  press,
  SLOW,
  SMALL,
  stage,
  test,
  view,
} from "./fixtures.mjs";

const PUZZLES = [link("maze", SMALL), link("vault", "key2728"), link("lock", LOCK)];
const narration = (page) => page.locator(".narration");
const named = (page, name) => page.getByRole("button", { name, exact: true });
const focused = (page) => figure(page).evaluate(({ shadowRoot }) => shadowRoot.activeElement?.tagName);

/** How many pixels of the picture's height are in the window and under no panel. */
const heightInView = (page) =>
  stage(page).evaluate((canvas) => {
    const { top, bottom, right } = canvas.getBoundingClientRect();
    const panels = canvas.getRootNode().querySelector(".panels:not([hidden])")?.getBoundingClientRect();
    return Math.min(bottom, innerHeight, panels?.left < right ? panels.top : Infinity) - Math.max(0, top);
  });

for (const [width, height] of [
  [375, 667],
  [1366, 650],
  [1920, 1080],
]) {
  test(`at ${width} × ${height}, Play is seen with the picture, and so is an open panel`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    for (const address of PUZZLES) {
      await page.goto("about:blank");
      await site(address);
      await expect(named(page, "Play")).toBeInViewport({ ratio: 1 });
      expect(await heightInView(page)).toBeGreaterThan(height / 2);
      expect((await stage(page).boundingBox()).width).toBeGreaterThan(width * 0.75);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await press(page, "Queue");
      await expect(named(page, "Step on")).toBeInViewport({ ratio: 1 });
      await expect.poll(() => heightInView(page)).toBeGreaterThan(height / 2);
    }
  });
}

test("in a 700 px iframe a panel and the whole picture are seen together", async ({ page, site }) => {
  await page.setViewportSize({ width: 720, height: 700 });
  await site(`embed.html${link("lock", LOCK)}`);
  for (const name of ["Inspect", "Queue", "Mistakes"]) {
    await press(page, name);
    await expect(panel(page, name.toLowerCase()).locator("b").first()).toBeInViewport({ ratio: 1 });
    expect(await heightInView(page)).toBeCloseTo((await stage(page).boundingBox()).height, 0);
    await press(page, `Close “${name}”`);
    await expect(named(page, name)).toBeFocused();
  }
});

test("the queue lists what it has room for, and counts the rest", async ({ page, host }) => {
  await host('<bfs-frontier puzzle="lock" input="0505" depth="3" show="queue" style="width: 340px"></bfs-frontier>');
  const front = page.locator(".queue .states").first();
  const listed = async () => {
    const rest = Number.parseInt(await front.locator(".rest").textContent(), 10);
    return { rest, shown: await front.locator("code").count() };
  };
  await expect.poll(async () => (await listed()).shown).toBeGreaterThan(5);
  const [narrow, { height }] = [await listed(), await front.boundingBox()];
  await figure(page).evaluate((element) => Object.assign(element.style, { width: "900px" }));
  await expect.poll(async () => (await listed()).shown).toBeGreaterThan(2 * narrow.shown);
  const wide = await listed();
  expect([narrow.shown + narrow.rest, wide.shown + wide.rest]).toEqual([88, 88]);
  expect((await front.boundingBox()).height).toBe(height);
});

test("a lecture fills the screen in large type, steps with the page keys, and hides the answer", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await site(link("maze", SMALL, "&depth=6"));
  await press(page, "Full screen");
  await expect(input(page)).toBeHidden();
  expect(await narration(page).evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize))).toBeGreaterThan(
    24,
  );
  await page.getByLabel("Hide the answer").check();
  await expect(stage(page)).toBeFocused();
  await expect(narration(page)).toContainText("Layer 0");
  for (let layer = 0; layer < 7; layer++) await page.keyboard.press("PageDown");
  await expect(narration(page)).toContainText("Layer 7");
  await expect(page.locator(".answer")).toContainText("hidden");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".answer")).toContainText("8 steps");
  await page.keyboard.press("PageUp");
  await press(page, "Queue");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".sentence")).toContainText("from the front of the queue");
  await expect(narration(page)).toContainText("Layer 7");
  await press(page, "Leave full screen");
  await expect(input(page)).toBeVisible();
  await view(page, "Hide the answer");
  await expect(page.locator(".answer")).toContainText("8 steps");
});

test("the timeline's knob can be grabbed by its outer half, at both ends", async ({ page, site }) => {
  await site(link("vault", "ulqzkmiv"));
  await expect(page.locator(".answer")).toContainText("Longest");
  const { x, y, width, height } = await page.locator(".timeline").boundingBox();
  for (const [end, from] of [
    ["First layer", x + 3],
    ["Last layer", x + width - 3],
  ]) {
    await named(page, end).press("Enter");
    await page.mouse.move(from, y + height - 7);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height - 7, { steps: 3 });
    await page.mouse.up();
    await expect(narration(page)).toContainText(/Layer 41\d/);
  }
});

test("the focus stays in the figure when its button goes, and the keys can be found", async ({ page, site }) => {
  await site(link("maze", SLOW));
  for (const name of ["Stop", "Continue"]) {
    await named(page, name).press("Enter");
    await expect(named(page, name)).toBeHidden();
    expect(await focused(page)).toBe("BUTTON");
  }
  await figure(page).evaluate((element, text) => Object.assign(element, { input: text }).ready, SMALL);
  expect(await focused(page)).toBe("BUTTON");
  await view(page, "Open a floor");
  for (const name of ["Close", "Draw", "Done"]) {
    await named(page, name).press("Enter");
    await expect(named(page, name)).toBeHidden();
    expect(await focused(page)).toBeTruthy();
  }
  await named(page, "Full screen").press("Tab");
  await expect(page.getByText("? lists all keys")).toBeVisible();
  await page.keyboard.press("?");
  await expect(panel(page, "shortcuts")).toContainText("PgDn");
});

test.describe("with fingers", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  /** Each finger goes from one point to another. */
  async function swipe(page, fingers, holdMilliseconds = 0) {
    const session = await page.context().newCDPSession(page);
    const at = (share) =>
      fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: at(0),
      timestamp: Date.now() / 1000,
    });
    const began = Date.now() + holdMilliseconds;
    await page.waitForTimeout(holdMilliseconds);
    for (let step = 1; step <= 8; step++) {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: at(step / 8),
        timestamp: (began + step) / 1000,
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a pinch zooms any map, and a swipe over it still scrolls the page", async ({ page, site }) => {
    for (const address of [
      link("lock", LOCK),
      link("maze", SMALL, "&floor=all"),
      link("maze", SMALL, "&show=default+stack"),
    ]) {
      await page.goto("about:blank");
      await site(address);
      const [x, y] = address.includes("lock") ? [200, 530] : await placeOf(page, "@");
      await swipe(page, [
        [
          [x - 10, y],
          [x - 30, y],
        ],
        [
          [x + 10, y],
          [x + 30, y],
        ],
      ]);
      await expect(figure(page)).toHaveAttribute("camera", /^[23]/);
      const camera = await figure(page).getAttribute("camera");
      await swipe(page, [
        [
          [x, y],
          [x, y - 150],
        ],
      ]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(80);
      await expect(figure(page)).toHaveAttribute("camera", camera);
    }
  });

  test("the tools stay with the picture; a tap, a sideways drag and a long press draw, and a swipe does not", async ({
    page,
    site,
  }) => {
    await site(link("maze", "@....\n.....\n.....\n....a"));
    await named(page, "Draw").tap();
    await expect(named(page, "erase")).toBeInViewport({ ratio: 1 });
    await expect(stage(page)).toBeInViewport({ ratio: 0.9 });
    const [x, y] = await placeOf(page, "@");
    const cell = (row, col) => [x + 68 * col, y + 68 * row];
    await page.touchscreen.tap(...cell(0, 4));
    await expect(input(page)).toHaveValue("@...#\n.....\n.....\n....a");
    await swipe(page, [[cell(1, 0), cell(1, 1)]]);
    await expect(input(page)).toHaveValue("@...#\n##...\n.....\n....a");
    await swipe(page, [[cell(3, 3), cell(1, 3)]], 600);
    const drawn = "@...#\n##.#.\n...#.\n...#a";
    await expect(input(page)).toHaveValue(drawn);
    await swipe(page, [[cell(3, 1), cell(1, 1)]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(80);
    await expect(input(page)).toHaveValue(drawn);
  });
});
