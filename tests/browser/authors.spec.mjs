// What an author can make a figure say: marks, what is hidden, and links in the prose.
import {
  answer,
  expect,
  expectWritten,
  figure,
  picture,
  pixels,
  placeOf,
  press,
  SMALL,
  stage,
  test,
  view,
  written,
} from "./fixtures.mjs";

const ready = (page) => figure(page).evaluate((element) => element.ready);
const textsOf = async (page) => (await written(page)).join(" ");

test("a mark has its caption in every view", async ({ page, host }) => {
  const line = `<script>BfsFrontier.definePuzzle("line", () => ({ start: 0, moves: (n) => [["on", (n + 1) % 5]], cell: (n) => [0, n] }))</script>`;
  for (const [attributes, name, views] of [
    [`input="${SMALL}"`, "(1, 3, a)", ["floors", "stack", "auto", "graph", "puzzle"]],
    ['puzzle="vault" input="ihgpwlah" until="goal"', "DD", ["rooms", "tree", "graph"]],
    ['puzzle="lock" input="0202"', "0101", ["codes", "graph"]],
    ['puzzle="line"', "3", ["map", "graph"]],
  ]) {
    for (const show of views) {
      await host(`${line}<bfs-frontier ${attributes} show="${show}" depth="last"></bfs-frontier>`);
      await figure(page).evaluate(
        (element, name) => Object.assign(element, { marks: { [name]: "<here>" } }).ready,
        name,
      );
      await expect.poll(() => written(page), `${attributes} ${show}`).toContain("<here>");
      await expect(stage(page)).toHaveAttribute("aria-label", /: <here>$/);
    }
  }
});

test("a mark with no caption is a ring, one with no state is named, and marks that cannot be read are refused", async ({
  page,
  host,
}) => {
  await host(`<bfs-frontier input="${SMALL}" floor="all" hide="legend"></bfs-frontier>`);
  await ready(page);
  const plain = await picture(page);
  const mark = (marks) => figure(page).evaluate((element, marks) => element.setAttribute("marks", marks), marks);
  await mark('{"0,1": ""}');
  await expect.poll(() => picture(page)).not.toBe(plain);
  await mark('{"9,9": "outside"}');
  await expectWritten(page, "Marked, but not in this picture: 9,9 (outside)");
  await mark("0,1");
  await expect(page.locator(".problem")).toBeVisible();
  await mark("{}");
  await expect(page.locator(".problem")).toHaveCount(0);
  await expect.poll(() => picture(page)).toBe(plain);
});

test('hide="search" leaves the route without the search\'s paint', async ({ page, host }) => {
  for (const attributes of [
    'puzzle="exit" input="@...^&#10;....."',
    'puzzle="vault" input="ihgpwlah" until="goal"',
    'puzzle="lock" input="22" show="codes"',
    'puzzle="lock" input="22" show="graph"',
  ]) {
    await host(`<bfs-frontier ${attributes} depth="last"></bfs-frontier>`);
    await expect.poll(() => pixels(page, "frontier")).toBeGreaterThan(100);
    await figure(page).evaluate((element) => Object.assign(element, { hide: "search" }));
    await expect.poll(() => pixels(page, "frontier"), attributes).toBe(0);
    expect(await pixels(page, "route")).toBeGreaterThan(100);
    expect(await written(page)).not.toContain("frontier");
  }
});

test('hide="right" shows the wrong program alone, on its own floors', async ({ page, host }) => {
  await host(
    '<bfs-frontier input="@...a&#10;.###A&#10;b.BCc" mistake="visited-ignores-keys" depth="7" show="map" hide="right"></bfs-frontier>',
  );
  await expectWritten(page, "Visited ignores keys: no route (−1)", "101");
  expect(await textsOf(page)).not.toMatch(/Right program|111/);
  await expect(page.locator(".parting")).toBeHidden();
});

test('hide="branch" leaves out the vault\'s second tree', async ({ page, host }) => {
  await host('<bfs-frontier puzzle="vault" input="ulqzkmiv" depth="30" show="tree"></bfs-frontier>');
  await expectWritten(page, "One branch, from layer 0");
  await figure(page).evaluate((element) => Object.assign(element, { hide: "branch" }));
  await expect.poll(() => textsOf(page)).not.toContain("One branch");
  await expectWritten(page, "shortest 30");
});

test('hide="text" lets the reader drag walls at once', async ({ page, host }) => {
  await host(
    '<bfs-frontier puzzle="exit" input="@...^&#10;....." depth="last" editable hide="text" show="map answer" controls="none"></bfs-frontier>',
  );
  await expect(answer(page)).toHaveText("4 steps to the exit");
  await expect(page.locator("textarea, button")).toHaveCount(0);
  const [x, y] = await placeOf(page, "@");
  const { x: left, width } = await stage(page).boundingBox();
  await page.mouse.move(left + width / 2, y);
  await page.mouse.down();
  await page.mouse.move((x + left + width / 2) / 2, y, { steps: 3 });
  await page.mouse.up();
  await expect(figure(page)).toHaveJSProperty("text", "@##.^\n.....");
  await expect(answer(page)).toHaveText("6 steps to the exit");
});

test("a lock of two wheels has each far edge beside the near one, and its distances", async ({ page, host }) => {
  await host('<bfs-frontier puzzle="lock" input="55" depth="last" show="codes" hide="legend"></bfs-frontier>');
  await expectWritten(page, "09");
  const texts = await stage(page).evaluate((canvas) => canvas.written);
  const firstLine = Math.min(...texts.filter(({ text }) => text === "05").map(({ y }) => y));
  const line = texts.filter(({ text, y }) => /^\d\d$/.test(text) && Math.abs(y - firstLine) < 2);
  const codes = line.sort((one, other) => one.x - other.x).map(({ text }) => text);
  expect(codes.join(" ")).toBe("09 00 01 02 03 04 05 06 07 08 09 00");
  await figure(page).evaluate((element) => Object.assign(element, { labels: "depths" }));
  const count = async (depth) => (await written(page)).filter((text) => text === depth).length;
  const [onMap, onCopies] = [
    [1, 4, 8, 18, 4],
    [2, 6, 8, 6, 0],
  ];
  const counts = () => Promise.all(["0", "1", "2", "5", "9"].map(count));
  await expect.poll(counts).toEqual(onMap.map((times, at) => times + onCopies[at]));
});

test('controls="minimal" has Play and the timeline', async ({ page, host }) => {
  await host(`<bfs-frontier input="${SMALL}" show="map" controls="minimal"></bfs-frontier>`);
  await ready(page);
  await page.getByLabel("Timeline").fill("5");
  await expect(figure(page)).toHaveJSProperty("depth", 5);
  await expect(page.getByRole("button")).toHaveAccessibleName("Play");
});

test("the wheel scrolls past a figure that has been played, and a zoom can be taken back", async ({ page, host }) => {
  await host(
    `<bfs-frontier input="${SMALL}" floor="all" controls="minimal"></bfs-frontier><div style="height: 3000px"></div>`,
  );
  await press(page, "Play");
  await stage(page).click({ position: { x: 5, y: 5 } });
  await page.mouse.move(...(await placeOf(page, "@")));
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
  await expect(figure(page)).not.toHaveAttribute("camera");
  await stage(page).press("+");
  await expect(figure(page)).toHaveAttribute("camera");
  await press(page, "Reset the zoom");
  await expect(figure(page)).not.toHaveAttribute("camera");
});

test("a link in the prose gives the same picture, whatever was done before", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [attributes, ...actions] of [
    [`input="${SMALL}"`, () => view(page, "Open a floor"), () => view(page, "Zoom in"), () => view(page, "Distances")],
    [`input="${SMALL}" floor="a" camera="2,0.5,0.5"`, () => press(page, "Next floor"), () => press(page, "Try it")],
    [
      'puzzle="vault" input="key2728"',
      () => press(page, "longest"),
      () => press(page, "Queue"),
      () => press(page, "Step on"),
    ],
  ]) {
    await host(
      `<a href="#it" data-bfs-for="it" data-bfs-depth="8">there</a><bfs-frontier id="it" ${attributes}></bfs-frontier>`,
    );
    await ready(page);
    await page.getByRole("link").click();
    await expect(page.locator(".narration")).toContainText("Layer 8");
    const first = await picture(page);
    for (const act of actions) await act();
    await expect.poll(() => picture(page)).not.toBe(first);
    await page.getByRole("link").click();
    await expect.poll(async () => (await picture(page)) === first, attributes).toBe(true);
  }
});

test("on a phone, the links of “Why floors?” show the program that the text speaks of", async ({ page, server }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(`${server.url}/dist/site/lessons/floors.html`);
  await page.getByRole("link", { name: "soon it has nowhere to go" }).click();
  const bug = page.locator("#bug");
  await expect(bug.locator(".narration")).toHaveText("Layer 7: 1 state on 1 floor. 12 seen so far.");
  await expect(stage(bug)).toBeInViewport({ ratio: 0.9 });
});

test("several marks each have a caption, and a path that cannot be walked has no ring", async ({ page, host }) => {
  const marks = JSON.stringify({ start: "here", D: "first", DDR: "third", UUU: "outside" });
  await host(`<bfs-frontier puzzle="vault" input="ihgpwlah" show="rooms" marks='${marks}'></bfs-frontier>`);
  await expectWritten(page, "here", "first", "third", "Marked, but not in this picture: UUU (outside)");
  expect(await written(page)).not.toContain("outside");
});

test("Reset the zoom is there only while the reader has zoomed, and knows nothing of an earlier input", async ({
  page,
  host,
}) => {
  await host(`<bfs-frontier input="${SMALL}" camera="3,0.2,0.2"></bfs-frontier>`);
  const reset = page.getByRole("button", { name: "Reset the zoom" });
  await ready(page);
  await view(page, "Stack");
  await expect(figure(page)).not.toHaveAttribute("camera");
  await expect(reset).toBeHidden();
  await figure(page).evaluate((element) => Object.assign(element, { puzzle: "lock", input: "0202" }).ready);
  await stage(page).press("+");
  await reset.click();
  await expect(figure(page)).not.toHaveAttribute("camera");
});

test("on a phone a figure has its height before it starts", async ({ page, host }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const attributes of ['puzzle="vault" input="ihgpwlah"', 'input="@.a" editable hide="text"', 'input="@.a"']) {
    await host(`<div style="height: 5000px"></div><bfs-frontier ${attributes}></bfs-frontier>`);
    const { height } = await figure(page).boundingBox();
    await ready(page);
    expect((await figure(page).boundingBox()).height, attributes).toBeCloseTo(height, 0);
  }
});
