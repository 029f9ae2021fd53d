import { deflateSync } from "node:zlib";
import {
  answer,
  choosePuzzle,
  example,
  expect,
  expectWritten,
  figure,
  input,
  inputList,
  KEY_LETTER_SHIFT,
  LOCK,
  link,
  picture,
  placeOf,
  press,
  SMALL,
  stage,
  test,
  unfold,
  view,
} from "./fixtures.mjs";

test("a paste is read, and a typo is marked while the last picture stays", async ({ page, site }) => {
  await site(link("maze", SMALL, "&depth=4"));
  await input(page).fill('Input: grid = ["@...a",".###A","b.BCc"]\nOutput: 10');
  await expect(page.locator("#reading")).toContainText("3 × 5, keys a b c");
  await expect(page.locator(".narration")).toContainText("Layer 4");
  const good = await picture(page);
  await input(page).fill("@.a\n#с<b>");
  await expect(page.locator(".error")).toContainText("Line 2, column 2: “с” only looks like “c”");
  await expect(page.locator(".problem")).toContainText("Stale");
  expect(await picture(page)).toBe(good);
  await page.locator("mark").click();
  expect(await input(page).evaluate((area) => [area.selectionStart, area.selectionEnd])).toEqual([5, 6]);
  await input(page).fill("@.a\n#");
  await expect(page.locator(".note")).toContainText("differ in length");
});

test("another puzzle's input is offered a switch, and the first keeps its own", async ({ page, site }) => {
  await site(link("maze", SMALL));
  await input(page).fill(LOCK);
  await press(page, "Switch to “Lock”");
  await expect(answer(page)).toContainText("6 turns");
  await choosePuzzle(page, "Maze");
  await expect(input(page)).toHaveValue(SMALL);
});

test("the parts of a paste that were taken are marked, and plain text needs no marks", async ({ page, site }) => {
  const text = 'Input\r\ndeadends =\r\n["01","09"]\r\n🔑 target = "02"\r\nStdout\r\nstart = 11';
  await site(link("lock", text));
  await expect(page.locator(".taken dt")).toHaveText(["The dead ends, from line 3:", "The target, from line 4:"]);
  await expect(page.locator(".taken mark")).toHaveText(['["01","09"]', '"02"']);
  await page.locator(".taken mark").last().click();
  expect(await input(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe('"02"');
  await input(page).fill('deadends = ["01"]\ntarget = "03"');
  await expect(answer(page)).toContainText("5 turns");
  await expect(page.locator(".taken")).toHaveCount(0);
});

test("each case of a text is a button, and the whole text is kept", async ({ page, site }) => {
  const cases = '["@.a"]\n["@...b"]';
  const choice = (text) => page.locator(".choices button", { hasText: text });
  await site(link("maze", SMALL));
  await input(page).fill(cases);
  await expect(page.locator(".error")).toContainText("A second maze begins here");
  await choice("@...b").click();
  await expect(answer(page)).toContainText("4 steps");
  await expect(choice("@...b")).toHaveAttribute("aria-pressed", "true");
  await choice("@.a").click();
  await expect(answer(page)).toContainText("2 steps");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(cases);
  await press(page, "Whole text");
  await expect(input(page)).toHaveValue(cases);
  await input(page).fill(SMALL);
  await expect(page.locator(".choices")).toHaveCount(0);
});

test("a released link or saved input that is now refused opens whole, with its choice", async ({ page, server }) => {
  const text = "<b>stuck</b> = ['01', '09']\ntarget = '02'";
  const chooseDeadEnds = async () => {
    await expect(figure(page)).toHaveJSProperty("text", text);
    await expect(page.getByText("Nothing says whether")).toBeVisible();
    await page.locator(".choices button", { hasText: '"09"' }).click();
    await expect(answer(page)).toContainText("4 turns");
  };
  await page.goto(`${server.url}/dist/site/embed.html${link("lock", text)}`);
  await expect(page.locator(".problem pre")).toHaveText(text);
  await chooseDeadEnds();
  await page.evaluate(
    (text) => Object.assign(localStorage, { "bfs-frontier:1:puzzle": "lock", "bfs-frontier:1:input:lock": text }),
    text,
  );
  for (const address of ["", `index.html${link("lock", text)}`]) {
    await page.goto(`${server.url}/dist/site/${address}`);
    await expect(input(page)).toHaveValue(text);
    await chooseDeadEnds();
  }
});

test("files arrive by picker and by drop, and one that is no text loses nothing", async ({ page, site }) => {
  await site();
  const pick = (buffer) =>
    page.getByLabel("Open a file").setInputFiles({ name: "case.txt", mimeType: "text/plain", buffer });
  await pick(Buffer.from(`\ufeff${SMALL.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(answer(page)).toContainText("8 steps");
  await pick(Buffer.from([0x89, 0x50, 0x4e, 0x47]));
  await expect(page.locator(".error")).toContainText("not text");
  await expect(input(page)).toHaveValue(SMALL);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["@..a"], "case.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(answer(page)).toContainText("3 steps");
});

test("a maze is drawn, moved, resized and generated, and each undoes as one step", async ({ page, site }) => {
  const room = "@...a\n.....\n.....";
  await site(link("maze", room));
  await press(page, "Draw");
  await expectWritten(page, "all floors");
  const [x, y] = await placeOf(page, "@");
  const cell = Math.round(((await placeOf(page, "a", 1))[0] - x) / (4 - KEY_LETTER_SHIFT));
  const drag = async ([row, col], [toRow, toCol]) => {
    await page.mouse.move(x + col * cell, y + row * cell);
    await page.mouse.down();
    await page.mouse.move(x + toCol * cell, y + toRow * cell, { steps: 4 });
    await page.mouse.up();
  };
  await drag([0, 2], [1, 2]);
  await expect(input(page)).toHaveValue("@.#.a\n..#..\n.....");
  await expect(answer(page)).toContainText("8 steps");
  await drag([0, 0], [2, 0]);
  await expect(input(page)).toHaveValue("..#.a\n..#..\n@....");
  await stage(page).press("ArrowRight");
  await stage(page).press("B");
  await expect(input(page)).toHaveValue(".B#.a\n..#..\n@....");
  await unfold(page);
  await page.getByLabel("Rows").fill("2");
  await page.keyboard.press("Enter");
  await expect(input(page)).toHaveValue(".B#.a\n@.#..");
  await press(page, "Generate");
  await expect(answer(page)).toContainText("to a");
  await inputList(page).selectOption("1");
  await expect(input(page)).toHaveValue(SMALL);
  for (let step = 0; step < 6; step++) await page.keyboard.press("Control+z");
  await expect(input(page)).toHaveValue(room);
  await press(page, "Redo");
  await expect(input(page)).toHaveValue("@.#.a\n..#..\n.....");
});

test("a lock is set by its wheels and its map, and a vault offers passcodes that work", async ({ page, site }) => {
  await site(link("lock", "02"));
  await unfold(page);
  await press(page, "target 2+");
  await expect(answer(page)).toContainText("3 turns");
  await press(page, "start 1-");
  await press(page, "Toggle dead ends");
  await page.mouse.click(...(await placeOf(page, "44")));
  await expect(input(page)).toHaveValue('deadends = ["44"]\ntarget = "03"\nstart = "90"');
  await site(link("vault", "hijkl"));
  await page
    .getByRole("button", { name: /^hijkl\d+$/ })
    .first()
    .click();
  await expect(answer(page)).toContainText("Shortest");
});

test("each puzzle's input outlasts a switch and a reload, and Back skips layers", async ({ page, site }) => {
  await site();
  await input(page).fill(SMALL);
  await choosePuzzle(page, "Vault");
  await expect(input(page)).toHaveValue("key2728");
  await input(page).fill("ihgpwlah");
  await page.reload();
  await expect(answer(page)).toContainText("DDRRRD");
  const entries = await page.evaluate(() => history.length);
  await press(page, "Last layer");
  await expect(page).toHaveURL(/depth=381/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.goBack();
  await expect(input(page)).toHaveValue(SMALL);
  await site();
  await choosePuzzle(page, "Maze");
  await expect(input(page)).toHaveValue(SMALL);
});

test("Share copies a link that gives the same picture", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site(link("maze", await example("twenty-six-keys.txt"), "&select=40,40&depth=7"));
  await expect(answer(page)).toContainText("3,614 steps");
  await press(page, "Next layer");
  await view(page, "One map");
  await press(page, "Share");
  await expect(page.getByText("The link is copied.")).toBeVisible();
  const [url, before] = [await page.evaluate(() => navigator.clipboard.readText()), await picture(page)];
  expect(url.length).toBeLessThan(4000);
  await page.goto("about:blank");
  await page.goto(url);
  await expect.poll(() => picture(page)).toBe(before);
});

// These were released. They must open in every later version: add to them, and never change one.
const RELEASED_LINKS = [
  [
    "#v=1&puzzle=maze&input=@.a..%0A%23%23%23.%23%0Ab.A.B&depth=4&select=1,3,a",
    { input: SMALL, depth: 4, select: "1,3,a", steps: 8 },
  ],
  [
    "#v=1&puzzle=maze&z=eJxz0EvU0-NSVlbWU-ZK0nPUcwIAHPADOw&depth=2&floor=a",
    { input: SMALL, depth: 2, floor: "a", steps: 8 },
  ],
  [
    "#v=1&puzzle=vault&input=ihgpwlah&until=goal&depth=3&route=longest",
    { input: "ihgpwlah", until: "goal", route: "longest", steps: 6 },
  ],
  [
    "#v=1&puzzle=lock&input=target+%3D+%220009%22&mistake=no-wraparound&show=default+costs",
    { input: 'target = "0009"', show: "default costs", steps: 9 },
  ],
];

test("released links and saved inputs open", async ({ page, site }) => {
  for (const [fragment, { steps, ...properties }] of RELEASED_LINKS) {
    for (const file of ["", "embed.html"]) {
      await site(file + fragment);
      for (const [name, value] of Object.entries(properties)) await expect(figure(page)).toHaveJSProperty(name, value);
      await expect.poll(() => figure(page).evaluate((element) => element.result?.steps)).toBe(steps);
    }
  }
  await page.evaluate(() =>
    Object.assign(localStorage, { "bfs-frontier:1:puzzle": "lock", "bfs-frontier:1:input:lock": "31" }),
  );
  await site();
  await expect(answer(page)).toContainText("4 turns");
});

test("a bad link gets a message and overwrites nothing; a good one stays text", async ({ page, site }) => {
  await site();
  await input(page).fill(SMALL);
  const bomb = deflateSync(Buffer.alloc(40 << 20, ".")).toString("base64url");
  for (const [fragment, message] of [
    ["#v=2&puzzle=maze&input=@a", "newer version"],
    ["#v=1&puzzle=maze&input=@a%E", "damaged"],
    ["#v=1&puzzle=maze&z=eJxz0EvU0-NSVlbW", "damaged"],
    ["#v=1&puzzle=chess&input=@a", "damaged"],
    [`#v=1&puzzle=maze&z=${bomb}`, "8 MiB"],
  ]) {
    await page.goto("about:blank");
    await site(fragment);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(input(page)).toHaveValue(SMALL);
  }
  const markup = "<img/src/onerror=alert(1)>";
  await site(
    link("vault", JSON.stringify({ passcode: markup }), `&show=default+inspect&select=${encodeURIComponent(markup)}`),
  );
  await expect(page.locator(".panel.inspect")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage["bfs-frontier:1:input:vault"])).toBeUndefined();
});
