// A figure in front of a class.
import {
  answer,
  choosePuzzle,
  expect,
  figure,
  input,
  inputList,
  link,
  panel,
  press,
  SMALL,
  stage,
  test,
  view,
  written,
} from "./fixtures.mjs";

const narration = (page) => page.locator(".narration");

test("in full screen PageDown works after a click anywhere", async ({ page, site }) => {
  await site(link("vault", "ulqzkmiv"));
  await press(page, "Full screen");
  for (const selector of [".timeline input", ".answer", ".narration", ".fields input"]) {
    await page.locator(selector).click();
    const depth = await figure(page).evaluate(({ depth }) => depth);
    await page.keyboard.press("PageDown");
    await expect(figure(page), selector).toHaveJSProperty("depth", depth + 1);
  }
});

test("the answer is hidden beforehand, and stays so over a reload, an example and another puzzle", async ({
  page,
  site,
}) => {
  await site(link("maze", SMALL, "&depth=last"));
  await view(page, "Hide the answer");
  for (const change of [
    () => expect(page).toHaveURL(/hide=answer/),
    () => page.reload(),
    () => inputList(page).selectOption("0"),
    () => choosePuzzle(page, "Lock"),
    () => choosePuzzle(page, "Maze"),
    () => input(page).fill("@a"),
    () => press(page, "Full screen"),
  ]) {
    await change();
    await figure(page).evaluate((element) => element.ready);
    await expect(answer(page)).toContainText("hidden");
    await expect(narration(page)).toContainText("Layer 0");
  }
});

test("while the answer is hidden, Next floor keeps to the floors that are reached", async ({ page, site }) => {
  await site(link("maze", SMALL, "&hide=answer&depth=4&floor=a"));
  const floors = new Set();
  for (let times = 0; times < 4; times++) {
    await press(page, "Next floor");
    floors.add(await figure(page).getAttribute("floor"));
  }
  expect([...floors]).toEqual(["none", "a"]);
});

test("a hidden answer is not given away by Inspect, a file or print", async ({ page, site }) => {
  await site(link("maze", SMALL, "&hide=answer&depth=5&show=default+inspect"));
  for (const state of ["(2, 0, ab)", "(0, 0, ab)"]) {
    await page.getByLabel("State", { exact: true }).fill(state);
    await expect(panel(page, "inspect")).toContainText(/holding a b\) is not reached by layer 5\./);
    await expect(panel(page, "inspect")).not.toContainText("Route");
    expect((await written(page)).join(" ")).not.toContain("steps");
  }
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("@..a") });
  await expect(input(page)).toHaveValue("@..a");
  await expect(narration(page)).toContainText("Layer 0");
  await expect(answer(page)).toContainText("hidden");
  const printed = await figure(page).evaluate((element) => {
    element.play();
    dispatchEvent(new Event("beforeprint"));
    return element.shadowRoot.querySelector(".printing .answer").textContent;
  });
  expect(printed).toContain("hidden");
});

test("the headline has the answer at the step at which the queue meets the goal", async ({ page, site }) => {
  await site(link("lock", "11", "&hide=answer&depth=1&show=default+queue"));
  for (let sentence = ""; !sentence.includes("it is a goal"); ) {
    await expect(answer(page)).toContainText("hidden");
    await press(page, "Step on");
    await expect(page.locator(".sentence")).not.toHaveText(sentence);
    sentence = await page.locator(".sentence").textContent();
  }
  await expect(answer(page)).toContainText("2 turns");
});

test("without full screen, as on an iPhone, a lecture fills the window", async ({ page, host }) => {
  await page.addInitScript("delete Element.prototype.requestFullscreen");
  await page.setViewportSize({ width: 375, height: 667 });
  await host(`<div style="translate: 9px 90px"><bfs-frontier input="${SMALL}"></bfs-frontier></div>`);
  await press(page, "Full screen");
  await expect.poll(() => page.locator(".frame").boundingBox()).toEqual({ x: 0, y: 0, width: 375, height: 667 });
  await press(page, "Leave full screen");
  await expect.poll(async () => (await page.locator(".frame").boundingBox()).y).toBeGreaterThan(90);
});

test("a maze's state is told in words, and Inspect takes it in any form that is shown", async ({ page, site }) => {
  await site(link("maze", SMALL, "&depth=4&show=default+inspect+queue"));
  await expect(panel(page, "queue")).toContainText("(1, 3, a)");
  for (const name of ["(1, 3, a)", "1,3,a", "(row 1, column 3, holding a)"]) {
    await page.getByLabel("State", { exact: true }).fill("0,0");
    await expect(panel(page, "inspect")).toContainText("is at depth 0");
    await page.getByLabel("State", { exact: true }).fill(name);
    await expect(panel(page, "inspect")).toContainText("(row 1, column 3, holding a) is at depth 4");
  }
  await press(page, "Try it");
  await press(page, "R");
  await expect(panel(page, "try")).toContainText("At (row 0, column 1, no keys)");
});

test("Ctrl+Z undoes under a Russian layout", async ({ page, site }) => {
  await site(link("maze", SMALL));
  const session = await page.context().newCDPSession(page);
  for (const focused of [stage(page), page.getByRole("button", { name: "Share" })]) {
    await input(page).fill("@.a");
    await focused.focus();
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "я", code: "KeyZ", modifiers: 2 });
    await expect(input(page)).toHaveValue(SMALL);
  }
});
