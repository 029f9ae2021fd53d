// Features used together, and out of order.
import {
  answer,
  choosePuzzle,
  expect,
  expectWritten,
  figure,
  input,
  KEY_LETTER_SHIFT,
  LOCK,
  link,
  panel,
  pixels,
  placeOf,
  press,
  SLOW,
  SMALL,
  stage,
  test,
} from "./fixtures.mjs";

const gifOf = (page) =>
  figure(page).evaluate(async (element) => {
    const digest = await crypto.subtle.digest("SHA-256", await (await element.export("gif")).arrayBuffer());
    return String(new Uint8Array(digest));
  });

test("a click on the picture, or a link's selection, gives way to the answer's route", async ({ page, site }) => {
  for (const end of [() => press(page, "Play"), () => press(page, "Inspect"), () => input(page).fill(`${SMALL}\n`)]) {
    await page.goto("about:blank");
    await site(link("maze", SMALL, "&depth=8&speed=8"));
    await page.mouse.click(...(await placeOf(page, "@", 1)));
    await expect(figure(page)).toHaveAttribute("select", "0,0,a");
    await page.mouse.move(0, 0);
    await end();
    await expect(figure(page)).not.toHaveAttribute("select");
    await expectWritten(page, "2 steps to a", "6 steps to b");
  }
  await site(link("maze", SMALL, "&select=0,1"));
  await press(page, "Play");
  await expect(figure(page)).not.toHaveAttribute("select");
});

test("Try it's message and the printed answer stay with their puzzle", async ({ page, site }) => {
  await site(link("lock", LOCK, "&show=default+mistakes"));
  await site(link("maze", SMALL, "&show=default+mistakes"));
  await page.getByLabel("My program printed").fill("9");
  await choosePuzzle(page, "Lock");
  await expect(answer(page)).toContainText("6 turns");
  await expect(page.getByLabel("My program printed")).toHaveValue("");
  await press(page, "Try it");
  await choosePuzzle(page, "Maze");
  await expect(page.getByLabel("My program printed")).toHaveValue("9");
  await press(page, "Try it");
  await press(page, "D");
  await expect(panel(page, "try")).toContainText("A wall is in the way");
  await choosePuzzle(page, "Lock");
  await expect(panel(page, "try")).toContainText("At 0000");
  await expect(panel(page, "try")).not.toContainText("wall");
});

test("a GIF is the same whatever the reader was doing", async ({ page, host }) => {
  for (const [puzzle, text, tool, state] of [
    ["maze", "@.a", "Draw", "0,1"],
    ["lock", "2", "Toggle dead ends", "9"],
  ]) {
    const attributes = `puzzle="${puzzle}" input="${text}" show="default stack queue" editable`;
    await host(`<bfs-frontier ${attributes} style="width: 800px"></bfs-frontier>`);
    const plain = await gifOf(page);
    for (const act of [
      () => press(page, "Step on"),
      () => press(page, tool),
      async () => {
        await press(page, tool === "Draw" ? "Done" : tool);
        await press(page, "Last layer");
        await page.getByLabel("Walk the route").fill("1");
      },
      async () => {
        await press(page, "Inspect");
        await page.getByLabel("State", { exact: true }).fill(state);
      },
    ]) {
      await act();
      expect(await gifOf(page)).toBe(plain);
    }
  }
});

test("only the link is handed out while the input has a typo", async ({ page, site }) => {
  await site(link("maze", SMALL));
  await input(page).fill("@.?a");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("nothing to hand out");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["Close", "Copy"]);
  await press(page, "Close");
  await press(page, "Undo");
  await press(page, "Share");
  await expect(page.getByLabel("One script tag")).toHaveValue(/b\.A\.B/);
});

test("a double click starts one export, and Cancel ends one that waits for its search", async ({ page, site }) => {
  await site(link("maze", SLOW));
  await figure(page).evaluate((element) => {
    window.outcomes = [];
    const { export: exportFile } = element;
    element.export = (...values) => {
      const at = outcomes.push("running") - 1;
      const exporting = exportFile.apply(element, values);
      exporting.catch(({ name }) => outcomes.splice(at, 1, name));
      return exporting;
    };
  });
  await press(page, "Share");
  await page.getByRole("button", { name: "GIF of the search" }).dblclick();
  expect(await page.evaluate(() => outcomes)).toEqual(["running"]);
  await press(page, "Cancel");
  await expect.poll(() => page.evaluate(() => outcomes)).toEqual(["AbortError"]);
  await expect(answer(page)).toContainText("Searching…");
});

test("beside a mistake, a stroke lands under the pointer on either map", async ({ page, site }) => {
  for (const map of [0, 1]) {
    await page.goto("about:blank");
    await site(link("maze", "@...a\n.....\n.....", "&mistake=nearest-key-first"));
    await press(page, "Draw");
    await expectWritten(page, "all floors", "Nearest key first: 4 steps");
    const [x, y] = await placeOf(page, "@", map);
    const cell = ((await placeOf(page, "a", 1 + map))[0] - x) / (4 - KEY_LETTER_SHIFT);
    await page.mouse.move(x + cell, y + cell);
    await page.mouse.down();
    await page.mouse.move(x + 2 * cell, y + cell, { steps: 4 });
    await page.mouse.up();
    await expect(input(page)).toHaveValue("@...a\n.##..\n.....");
  }
});

test("playback leaves the Layer field to whoever types in it", async ({ page, site }) => {
  await site(link("vault", "ulqzkmiv"));
  await press(page, "Play");
  const field = page.getByRole("spinbutton", { name: "Layer" });
  await field.selectText();
  await page.keyboard.type("70", { delay: 150 });
  await figure(page).evaluate((element) => element.seek(3));
  await expect(page.locator(".narration")).toContainText("Layer 3:");
  await page.keyboard.type("0\n");
  await expect(page.locator(".narration")).toContainText("Layer 700:");
});

test("keys do nothing behind a dialog", async ({ page, site }) => {
  await site(link("maze", SMALL));
  await input(page).fill("@.a");
  await press(page, "Share");
  for (const key of ["Control+z", "End", "ArrowRight"]) await page.keyboard.press(key);
  expect(await figure(page).evaluate(({ text, depth }) => [text, depth])).toEqual(["@.a", 0]);
});

test("an element that is moved to another document keeps its styles, and goes on painting", async ({ page, host }) => {
  await host(`<bfs-frontier input="${SMALL}"></bfs-frontier><iframe width="900" height="700"></iframe>`);
  await expect(answer(page)).toContainText("8 steps");
  await figure(page).evaluate((element) => {
    document.querySelector("iframe").contentDocument.body.append(element);
  });
  const frame = page.frameLocator("iframe");
  await expect(answer(frame)).toHaveCSS("font-weight", "600");
  await press(frame, "Last layer");
  await expect.poll(() => pixels(frame, "route")).toBeGreaterThan(100);
  await page.evaluate(() => {
    const iframe = document.querySelector("iframe");
    document.body.append(iframe.contentDocument.querySelector("bfs-frontier"));
    iframe.remove();
  });
  await expect(answer(page)).toHaveCSS("font-weight", "600");
  await press(page, "First layer");
  await expect.poll(() => pixels(page, "route")).toBe(0);
});

test("a browser without canvas reset draws, and an older one is told what it lacks", async ({ context, server }) => {
  const open = async (age) => {
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.addInitScript(age);
    await page.goto(`${server.url}/dist/site/`);
    return { page, errors };
  };
  const { page } = await open("delete CanvasRenderingContext2D.prototype.reset");
  await expect.poll(() => pixels(page, "frontier")).toBeGreaterThan(100);
  await expect(stage(page)).toBeVisible();
  const lacksSimd = `const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => bytes.byteLength > 8 ? Promise.reject(new WebAssembly.CompileError("0xfd")) : compile(bytes)`;
  for (const [age, sentence] of [
    ["delete window.DecompressionStream; delete window.CompressionStream", "too old. The search needs Chrome"],
    [
      "delete CanvasRenderingContext2D.prototype.roundRect; delete Array.prototype.findLast; delete Object.hasOwn",
      "too old",
    ],
    [lacksSimd, "too old"],
    ["delete window.WebAssembly", "WebAssembly is turned off"],
    [
      "WebAssembly.Instance = class { constructor() { throw new RangeError('Out of memory') } }",
      "failed, through no fault of the input: RangeError",
    ],
  ]) {
    const { page, errors } = await open(age);
    await expect(page.locator(".error")).toContainText(sentence);
    await expect(input(page)).toHaveAttribute("aria-invalid", "false");
    expect(errors).toEqual([]);
  }
});

test("the site says so if its script does not run", async ({ page, server }) => {
  server.pages.set("/dist/site/bfs-frontier.js", { body: "" });
  await page.route("**/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(`${server.url}/dist/site/`);
  await expect(page.getByText("this browser is too old")).toBeVisible();
});
