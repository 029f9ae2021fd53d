import {
  example,
  expect,
  expectWritten,
  figure,
  LOCK,
  link,
  picture,
  pixels,
  placeOf,
  press,
  SLOW,
  SMALL,
  stage,
  test,
  view,
  written,
} from "./fixtures.mjs";

const narration = (page) => page.locator(".narration");

test("a small maze is seen flat beside its stack of floors, or side by side", async ({ page, site }) => {
  await site();
  await expect(page.locator(".answer")).toHaveText("32 steps = 8 to a + 16 to c + 8 to b");
  await page.getByLabel("Timeline").fill("19");
  await expectWritten(page, expect.stringMatching(/^reached 3 of 2³ floors/), "all floors", "no keys", "holding");
  await view(page, "Side by side");
  await expectWritten(page, "reached 3 of 2³ floors", "no keys", "000", "001", "010", "111");
  expect(await pixels(page, "frontier")).toBeGreaterThan(500);
  expect(await pixels(page, "route")).toBe(0);
});

test("a maze plays to its route, and any depth looks the same however it is reached", async ({ page, site }) => {
  await site(link("maze", SMALL, "&depth=4"));
  await expect(narration(page)).toHaveText("Layer 4: 3 states on 1 floor. 8 seen so far.");
  const midway = await picture(page);
  await page.getByLabel("Speed").selectOption("8");
  await press(page, "Play");
  await expect(narration(page)).toContainText("Layer 8");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await expectWritten(page, "2 steps to a", "6 steps to b");
  const withLeg = await pixels(page, "keyB");
  await page.getByLabel("Walk the route").fill("2");
  await expect.poll(() => pixels(page, "keyB")).toBeLessThan(withLeg - 500);
  const timeline = await page.locator(".timeline").boundingBox();
  await page.mouse.move(timeline.x + timeline.width * 0.94, timeline.y + 30);
  await page.mouse.down();
  await page.mouse.move(timeline.x + timeline.width / 2, timeline.y + 30, { steps: 5 });
  await page.mouse.up();
  await expect.poll(() => picture(page)).toBe(midway);
  await stage(page).press("Home");
  await stage(page).press("ArrowRight");
  await expect(narration(page)).toContainText("Layer 1:");
  await page.getByRole("spinbutton", { name: "Layer" }).fill("4");
  await page.keyboard.press("Enter");
  await expect.poll(() => picture(page)).toBe(midway);
});

test("the vault shows digits and doors, both routes, and each arrival", async ({ page, site }) => {
  await site(link("vault", "hijkl"));
  await expect(page.locator(".answer")).toHaveText("No route. By layer 3 every path finds every door shut.");
  await expectWritten(page, "ced9", "outer wall", "open", "shut");
  await page.getByLabel("Input", { exact: true }).fill("key2728");
  await expectWritten(page, "shortest 8", "longest 16");
  await press(page, "longest");
  await expect(narration(page)).toContainText("Layer 16");
  await expectWritten(page, "Tree of paths: 2 of 2 arrivals", "In the vault: this path ends here.");
  // Of the paths under that label which end in R, the arrival is the second.
  const [x] = await placeOf(page, "shortest 8");
  const { y: top, x: left } = await stage(page).boundingBox();
  const letters = (await stage(page).evaluate((canvas) => canvas.written)).filter(
    (letter) => letter.text === "R" && Math.abs(left + letter.x - x) < 1,
  );
  await page.mouse.click(x, top + letters[1].y);
  await expectWritten(page, "DRUDDDRR");
  await view(page, "Next arrival");
  await expect(figure(page)).toHaveAttribute("select", /^[UDLR]{16}$/);
});

test("the lock's wheels roll, and its neighbours are judged", async ({ page, site }) => {
  await site(link("lock", LOCK, "&select=0100"));
  await expectWritten(page, "neighbours of 0100", "new", "seen", "dead end", "target 0202");
  await page.locator("bfs-frontier").evaluate((element) => element.removeAttribute("select"));
  await expectWritten(page, "neighbours of 0000");
  const frames = await figure(page).evaluate(async (element) => {
    const pictures = new Set();
    element.seek(5);
    await new Promise(requestAnimationFrame);
    element.step();
    for (let frame = 0; frame < 30; frame++) {
      await new Promise(requestAnimationFrame);
      pictures.add(element.shadowRoot.querySelector("canvas").toDataURL());
    }
    return pictures.size;
  });
  expect(frames).toBeGreaterThan(1);
  await expectWritten(page, "Open!");
});

test("no route comes with its reason", async ({ page, site }) => {
  for (const [puzzle, input, reason] of [
    ["maze", "@aBb#c", "Keys out of reach: b c."],
    ["vault", "c", "Every door of the first room is shut."],
    ["lock", "[00], 12", "The start is a dead end."],
    ["lock", "[12], 12", "The target is a dead end."],
    ["lock", "[01, 10, 09, 90], 12", "The start is walled in, with 1 code in reach."],
    ["lock", "[45, 54, 56, 65], 55", "The target is walled in by dead ends."],
  ]) {
    await site(link(puzzle, input));
    await expect(page.locator(".answer")).toHaveText(`No route. ${reason}`);
  }
});

test("millions of states: overview, an opened floor with zoom, the fold, and the walk", async ({ page, site }) => {
  await site(link("maze", await example("twenty-six-keys.txt"), "&depth=2000"));
  await expect(page.locator(".answer")).toContainText("3,614 steps, keys in the order");
  await expectWritten(page, "all floors", "26");
  await view(page, "Open a floor");
  await expect.poll(() => written(page)).not.toContain("all floors");
  const whole = await picture(page);
  await view(page, "Zoom in");
  await expect.poll(() => picture(page)).not.toBe(whole);
  const zoomed = await picture(page);
  const box = await stage(page).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + 200);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + 300, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => picture(page)).not.toBe(zoomed);
  await press(page, "Close");
  await press(page, "Last layer");
  await expect.poll(async () => (await written(page)).join("")).toContain("abcdefghijklmnopqrstuvwxyz");
  await page.getByLabel("Walk the route").fill("3");
  await expectWritten(page, "no keys", "3 steps");
  const visited = await figure(page).evaluate((element) => element.result.visited);
  expect((await page.evaluate(() => memories[0].buffer.byteLength)) / visited).toBeLessThan(12);
});

test("a long search can be stopped, viewed, continued and replaced", async ({ page, site }) => {
  await site(link("maze", SLOW, "&depth=20"));
  await press(page, "Stop");
  await expect(page.locator(".answer")).toContainText("Stopped after");
  await expect(narration(page)).toContainText("Layer 20");
  expect(await figure(page).evaluate((element) => element.result.status)).toBe("running");
  await press(page, "Continue");
  await page.getByLabel("Input", { exact: true }).fill(SMALL);
  await expect(page.locator(".answer")).toContainText("8 steps");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, colorScheme: "dark" });

  test("every view fits, is sharp and dark, and follows a touch on the timeline", async ({ page, site }) => {
    for (const address of [
      link("maze", await example("six-keys.txt")),
      link("vault", "key2728"),
      link("lock", "555555"),
    ]) {
      await site(address);
      await expect(page.getByRole("button", { name: "Stop" })).toBeHidden();
      await expect(narration(page)).toContainText("Layer 0");
      const height = (await figure(page).boundingBox()).height;
      await page.getByLabel("Timeline").tap();
      await expect(narration(page)).not.toContainText("Layer 0");
      expect((await figure(page).boundingBox()).height).toBe(height);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect(await stage(page).evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
      expect(await pixels(page, "dark")).toBeGreaterThan(10_000);
    }
  });
});

test("the API alone draws on a canvas", async ({ page, server }) => {
  await page.goto(`${server.url}/examples/canvas.html`);
  await expect(page.locator("p")).toHaveText("8 steps: RRRDDLLL");
  expect(
    await page.locator("canvas").evaluate((canvas) => [...canvas.getContext("2d").getImageData(5, 125, 1, 1).data]),
  ).toEqual([173, 216, 230, 255]);
});

test("wheels that a new input adds roll in with digits on them", async ({ page, host }) => {
  await host('<bfs-frontier puzzle="lock" input="02" depth="last"></bfs-frontier>');
  const texts = await figure(page).evaluate(async (element) => {
    await element.ready;
    element.input = "0202";
    await element.ready;
    return element.shadowRoot.querySelector("canvas").written.map(({ text }) => text);
  });
  expect([texts.includes("Open!"), texts.includes("NaN")]).toEqual([true, false]);
});

test("an unknown mistake is refused by name", async ({ page, host }) => {
  await host('<bfs-frontier input="@.a" mistake="bogus"></bfs-frontier>');
  await expect(page.locator(".problem")).toHaveText("“bogus” is not a valid mistake here.");
});
