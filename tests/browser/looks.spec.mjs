// How the pictures look and move: contrast, motion, labels, the camera, and what an author may leave out.
import {
  example,
  expect,
  expectWritten,
  figure,
  LOCK,
  link,
  panel,
  picture,
  pixels,
  placeOf,
  SMALL,
  stage,
  test,
  view,
} from "./fixtures.mjs";

const THREE_KEYS = "a.#...#.c\n..#.#.#A#\n#.B.#....\n#.###.##.\n#...@..#.\n#.###C##.\n....#...b";

/** Paints again, and gives each text that is too faint against the pixel under its middle. */
function faintTexts(element) {
  const { fillText } = CanvasRenderingContext2D.prototype;
  const probe = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const linear = (channel) => (channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
  const level = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  const measured = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const shift = { left: 0.5, center: 0, right: -0.5 }[this.textAlign] * this.measureText(text).width;
    const point = this.getTransform().transformPoint({ x: x + shift, y });
    const under = this.getImageData(point.x, point.y, 1, 1);
    probe.putImageData(under, 0, 0);
    Object.assign(probe, { fillStyle: this.fillStyle, globalAlpha: this.globalAlpha }).fillRect(0, 0, 1, 1);
    const levels = [under.data, probe.getImageData(0, 0, 1, 1).data].map(level);
    measured.push({ text, contrast: Math.max(...levels) / Math.min(...levels) });
    fillText.call(this, text, x, y);
  };
  element.speed += 1;
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))).then(() => {
    CanvasRenderingContext2D.prototype.fillText = fillText;
    return measured.length ? measured.filter(({ text, contrast }) => text && contrast < 4.5) : ["nothing was written"];
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`every text on the canvas has a contrast of 4.5, in ${colorScheme}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    for (const [puzzle, input, rest] of [
      ["maze", THREE_KEYS, "&depth=19&labels=depths+axes"],
      ["maze", THREE_KEYS, "&depth=last&show=default+stack"],
      ["maze", THREE_KEYS, "&depth=last&floor=all"],
      ["maze", THREE_KEYS, "&depth=last&floor=ac&labels=depths"],
      ["maze", await example("twenty-six-keys.txt"), "&depth=last"],
      ["vault", "key2728", "&depth=9"],
      ["vault", "ulqzkmiv", "&depth=30"],
      ["vault", "ihgpwlah", "&depth=6&until=goal&mistake=hash-drops-zeros"],
      ["lock", LOCK, "&depth=6"],
      ["lock", "[11, 12], 22", "&depth=4"],
      ["lock", LOCK, "&depth=4&show=default+graph"],
    ]) {
      await page.goto("about:blank");
      await site(link(puzzle, input, rest));
      await figure(page).evaluate((element) => element.ready);
      expect(await figure(page).evaluate(faintTexts), `${puzzle}${rest}`).toEqual([]);
    }
  });
}

/** The distinct pictures of the half second after an action. */
const picturesAfter = (page, action, argument) =>
  figure(page).evaluate(
    async (element, [action, argument]) => {
      const pictures = new Set();
      element[action](argument);
      for (const began = performance.now(); pictures.size === 0 || performance.now() - began < 600; ) {
        await new Promise(requestAnimationFrame);
        pictures.add(element.shadowRoot.querySelector("canvas").toDataURL());
      }
      return [...pictures];
    },
    [action, argument],
  );

test("a step moves and ends where a seek does, which is there at once; stillness has no motion", async ({
  page,
  host,
}) => {
  for (const attributes of [
    `input="${SMALL}" show="stack"`,
    'puzzle="vault" input="key2728"',
    'puzzle="lock" input="22"',
  ]) {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await host(`<bfs-frontier ${attributes}></bfs-frontier>`);
    await figure(page).evaluate((element) => element.ready);
    const [second, first] = [await picturesAfter(page, "seek", 2), await picturesAfter(page, "seek", 1)];
    expect([first.length, second.length]).toEqual([1, 1]);
    for (const [by, [end]] of [
      [1, second],
      [-1, first],
    ]) {
      expect((await picturesAfter(page, "step", by)).length).toBeGreaterThan(1);
      await expect.poll(async () => (await picture(page)) === end).toBe(true);
    }
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await picturesAfter(page, "step", 1)).toEqual(second);
  }
});

test("the reader switches views and labels, inspects the stack, and a link keeps it all", async ({ page, site }) => {
  await site(link("maze", SMALL, "&depth=8"));
  await view(page, "Stack");
  await view(page, "Distances");
  await page.mouse.click(...(await placeOf(page, "5")));
  await expect(panel(page, "inspect")).toContainText("is at depth 5");
  await expect.poll(() => page.url()).toMatch(/select=.*show=default\+stack\+inspect&labels=depths/);
  await view(page, "One map");
  await expectWritten(page, "all floors");
  await view(page, "Side by side");
  await expectWritten(page, "no keys", "00");
});

test("the camera follows the walker from floor to floor", async ({ page, site }) => {
  await site(link("maze", THREE_KEYS, "&depth=last"));
  await view(page, "Follow the walker");
  await view(page, "Zoom in");
  await expect(figure(page)).toHaveAttribute("camera", "2,follow");
  for (const [steps, mask] of [
    ["3", "000"],
    ["12", "001"],
    ["30", "101"],
  ]) {
    await page.getByLabel("Walk the route").fill(steps);
    await expectWritten(page, mask);
    expect(await pixels(page, "route")).toBeGreaterThan(100);
  }
});

test("the lock's buttons zoom to the code in view, and the wheel then keeps the code under the pointer", async ({
  page,
  host,
}) => {
  await host(
    '<bfs-frontier puzzle="lock" input="0202" select="7361" show="codes" style="width: 520px"></bfs-frontier>',
  );
  for (let times = 0; times < 4; times++) await view(page, "Zoom in");
  const [x, y] = await placeOf(page, "7362");
  await page.mouse.move(x, y);
  await stage(page).focus();
  await page.mouse.wheel(0, -200);
  await expect(figure(page)).toHaveAttribute("camera", /^2\d/);
  await expect
    .poll(async () => Math.hypot(...(await placeOf(page, "7362")).map((at, axis) => at - [x, y][axis])))
    .toBeLessThan(3);
});

test("the graph shows the dead ends in the way, and the race is in bars", async ({ page, site }) => {
  await site(link("lock", LOCK, "&depth=6&show=default+costs"));
  await expect(page.locator(".answer")).toHaveText("6 turns: 0000 → 1000 → 1100 → 1200 → 1201 → 1202 → 0202");
  await view(page, "Graph");
  await expectWritten(page, "0000", "0101", "0102", "0201", "1100");
  const bars = page.locator(".chart", { hasText: "hash set" }).locator("rect");
  await expect(bars).toHaveCount(6);
  const widths = await bars.evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().width));
  expect(widths[2]).toBeGreaterThan(10 * widths[3]);
  await figure(page).evaluate((element) => element.setAttribute("hide", "marking race"));
  await expect(panel(page, "costs").locator(".subject")).toHaveText(["When is a state tested for the goal?"]);
});

test("a wrong program's picture marks what it lacks", async ({ page, host }) => {
  const DANGER = [179, 38, 30];
  for (const attributes of [
    'input="a.@Ab" mistake="visited-ignores-keys"',
    'input="a.@Ab" mistake="visited-ignores-keys" floor="all"',
    'puzzle="vault" input="kglvqrro" mistake="visited-rooms" show="tree" until="goal"',
    'puzzle="lock" input="33" mistake="no-wraparound" show="codes"',
  ]) {
    await host(`<bfs-frontier ${attributes} hide="legend"></bfs-frontier>`);
    await figure(page).evaluate((element) => element.ready);
    const unmarked = await pixels(page, DANGER);
    await figure(page).evaluate((element) => element.seek(5));
    await expect.poll(() => pixels(page, DANGER)).toBeGreaterThan(unmarked + 20);
  }
});

test("`fit` takes the height of the content, on the page and in a PNG", async ({ page, host }) => {
  await host('<bfs-frontier input="b....@.a....B.c" floor="all" style="width: 800px"></bfs-frontier>');
  const heights = async () => [
    await figure(page).evaluate(async (element) => (await createImageBitmap(await element.export("png"))).height / 2),
    (await stage(page).boundingBox()).height,
  ];
  const before = await heights();
  await figure(page).evaluate((element) => Object.assign(element, { fit: true }));
  for (const [at, height] of (await heights()).entries()) expect(height).toBeLessThan(before[at] - 300);
});

test("a lesson has the theme that was chosen on the site", async ({ page, site }) => {
  await site();
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByRole("link", { name: "Why floors?" }).click();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(21, 23, 28)");
  await expect.poll(() => pixels(page, "dark")).toBeGreaterThan(10_000);
});
