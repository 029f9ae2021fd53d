// The three kinds of maze, on the site.
import {
  answer,
  choosePuzzle,
  example,
  expect,
  expectWritten,
  figure,
  input,
  inputList,
  link,
  ownEntries,
  panel,
  placeOf,
  press,
  stage,
  test,
  unfold,
} from "./fixtures.mjs";

const WAITING = "@.A.b\n#####\n@...a";

test("each of the rules opens on its own example, which a reload keeps", async ({ page, site }) => {
  await site();
  await choosePuzzle(page, "Maze with an exit");
  await expect(answer(page)).toHaveText("10 steps to the exit");
  await expect(page.locator(".main")).not.toContainText(/floor/i);
  await expect(page.getByRole("button", { name: /floor|Stack/, includeHidden: true })).toHaveCount(0);
  await choosePuzzle(page, "Maze with robots");
  await expect(answer(page)).toHaveText("18 steps = 4 + 5 + 5 + 4, robot by robot");
  await expect(page).toHaveURL(/puzzle=robots/);
  await page.reload();
  await expect(answer(page)).toHaveText(/^18 steps/);
});

test("a maze under the wrong rules is offered the right ones, and is told how it was read", async ({ page, site }) => {
  await site();
  await input(page).fill("1 7\nf0.F..1");
  await press(page, "Switch to “Maze with an exit”");
  await expect(answer(page)).toHaveText("7 steps = 1 to f + 6 to the exit");
  await expect(page.locator(".note")).toHaveText(/“0” was read as the start, and “1” as an exit/);
  await input(page).fill(WAITING);
  await expect(page.locator(".offer")).toBeVisible();
  await choosePuzzle(page, "Maze with robots");
  await expect(answer(page)).toHaveText(/^8 steps = 4 \+ 4/);
  await expect(input(page)).toHaveValue(WAITING);
});

test("an Advent of Code maze has both answers under either rules, and stays when they change", async ({
  page,
  site,
}) => {
  const pasted = `${await example("both-parts.txt")}\n`;
  await site();
  await input(page).fill(pasted);
  await expect(answer(page)).toHaveText(/^810 steps.* Part 2, with four robots: 442 steps\.$/);
  await choosePuzzle(page, "Maze with robots");
  await expect(answer(page)).toHaveText(/^442 steps.* Part 1, with one walker: 810 steps\.$/);
  await expect(input(page)).toHaveValue(pasted);
  await expect(ownEntries(inputList(page))).toHaveCount(1);
});

test("a maze that other rules refuse stays with its own, and does not take the place of theirs", async ({
  page,
  site,
}) => {
  await site();
  await input(page).fill("@.a");
  await choosePuzzle(page, "Maze with an exit");
  await expect(page.locator(".error")).toContainText("The maze has no exit");
  await choosePuzzle(page, "Maze");
  await expect(answer(page)).toHaveText("2 steps = 2 to a");
  await inputList(page).selectOption({ label: "The smallest: two keys" });
  await choosePuzzle(page, "Maze with an exit");
  await expect(answer(page)).toHaveText("10 steps to the exit");
});

test("the reader steers any robot, by its number, by a tap and by the buttons", async ({ page, site }) => {
  await site(link("robots", WAITING, "&show=default+try"));
  await stage(page).focus();
  for (const key of ["ArrowRight", "ArrowRight", "2", "ArrowRight"]) await page.keyboard.press(key);
  await expect(panel(page, "try")).toContainText(
    "At (robot 2 walking at row 2, column 1, no keys) after 2 steps. 1R 2R",
  );
  for (let step = 0; step < 3; step++) await press(page, "2R");
  await expectWritten(page, "has no key to fetch");
  await page.mouse.click(...(await placeOf(page, "1")));
  for (let step = 0; step < 3; step++) await press(page, "1R");
  await expect(panel(page, "try")).toContainText("8 steps: a shortest route!");
});

test("the generator makes each kind of maze, and a smaller size keeps the exit", async ({ page, site }) => {
  const enter = async (label, value) => {
    await page.getByRole("spinbutton", { name: label, exact: true }).fill(value);
    await page.keyboard.press("Enter");
  };
  await site(link("exit", "@......\n.......\n.......\n.......\n......^"));
  await unfold(page);
  await enter("Columns", "5");
  await expect(answer(page)).toHaveText("8 steps to the exit");
  await enter("Keys", "2");
  await press(page, "Generate");
  await expect(page.locator("#reading")).toHaveText("5 × 5, 1 exit, keys a b");
  await choosePuzzle(page, "Maze with robots");
  await inputList(page).selectOption({ label: "Four robots take turns" });
  await unfold(page);
  await enter("Robots", "3");
  await press(page, "Generate");
  await expect(page.locator("#reading")).toHaveText("5 × 9, 3 robots, keys a b");
  expect(await figure(page).evaluate((element) => element.ready.then(() => element.result.status))).toBe("found");
});
