// Sentences that would be easy to get wrong.
import { createHash } from "node:crypto";
import {
  answer,
  example,
  expect,
  expectWritten,
  figure,
  input,
  LOCK,
  link,
  panel,
  pixels,
  press,
  SLOW,
  SMALL,
  stage,
  test,
  written,
} from "./fixtures.mjs";

const litLine = (page) => page.locator("[aria-current]");

/** Presses Stop as soon as the search has this many layers. */
const stopAfter = (page, puzzle, text, layers) =>
  figure(page).evaluate(
    async (element, [puzzle, text, layers]) => {
      // A fast clock makes each slice of the search short.
      const now = performance.now.bind(performance);
      performance.now = () => now() * 200;
      Object.assign(element, { puzzle, input: text, depth: "last" });
      const stop = () =>
        [...element.shadowRoot.querySelectorAll("button")].find((button) => button.textContent === "Stop");
      while (!stop() || element.layerCount < layers) await new Promise(requestAnimationFrame);
      stop().click();
    },
    [puzzle, text, layers],
  );

test("a lock whose start is a dead end cannot be turned or opened", async ({ page, site }) => {
  await site(link("lock", 'deadends = ["0000"], target = "8888"', "&show=default+try"));
  for (const move of ["1-", "2-", "3-", "4-"].flatMap((move) => [move, move])) await press(page, move);
  await expect(panel(page, "try")).toContainText("At 0000 after 0 steps.");
  await expect(panel(page, "try")).toContainText("The start is a dead end, so no move can be made.");
  for (const address of [link("lock", "[00], 00"), link("lock", "[12], 12", "&select=12")]) {
    await site(address);
    await expectWritten(page, expect.stringMatching(/^target \d\d$/));
    expect(await written(page)).not.toContain("Open!");
  }
});

test("whatever is cut says so", async ({ page, site }) => {
  await site(link("maze", await example("twenty-six-keys.txt"), "&show=default+try"));
  await press(page, "Compare");
  await expect(panel(page, "try")).toContainText(/The shortest: ([UDLR] ){100}… 3,414 more …( [UDLR]){100}/);
  await site(link("vault", "ulqzkmiv", "&route=longest&depth=830&show=default+inspect"));
  await expect(panel(page, "inspect")).toContainText(/…[UDLR]{33} is at depth 830.*… 770 more …/);
  await expectWritten(page, "last 30 of 830 steps");
  await site(link("lock", "555555"));
  await expect(answer(page)).toHaveText(/^30 turns: 000000 → (\d{6} → ){3}… 23 more …( → \d{6}){3} → 555555$/);
  await site(link("maze", "@.z", "&floor=ab"));
  await expectWritten(page, "reached 1 of 2¹ floors · floor “ab” is not reached");
  await site(link("maze", `@${Array(60).fill("a".repeat(60)).join("\n").slice(1)}`, "&show=puzzle"));
  await expectWritten(page, "Only 3,000 keys and doors are drawn");
  await input(page).fill(`${".".repeat(40)}?${".".repeat(40)}@`);
  await expect(page.locator(".excerpt")).toHaveText(/^…\.+\?\.+…$/);
  const refusal = await page.evaluate(() => BfsFrontier.search("x".repeat(200), "").catch(({ message }) => message));
  expect(refusal).toMatch(/“x{79}…”/);
});

test("Inspect gives the true reason why a state is not reached", async ({ page, site }) => {
  for (const [puzzle, text, cases] of [
    [
      "maze",
      SMALL,
      [
        ["2,2", "(row 2, column 2, no keys) is never reached. That cell is a door, and is locked without key a."],
        ["0,1,az", "(row 0, column 1, holding a z) is never reached. The maze has no key z."],
        ["0,2", "(row 0, column 2, no keys) is never reached. Whoever steps on that cell picks up key a."],
        [
          "0,0,ab",
          "(row 0, column 0, holding a b) is in no layer up to 8, where this search ends. It may lie deeper, or out of reach.",
        ],
      ],
    ],
    ["lock", LOCK, [["0101", "0101 is never reached. It is a dead end."]]],
    [
      "vault",
      "ihgpwlah",
      [
        ["U", "Its step 1 meets the outer wall."],
        ["DDRRRDU", "It is in the vault after step 6"],
      ],
    ],
    ["vault", "hijkl", [["DD", "Its step 2 meets a shut door."]]],
  ]) {
    await site(link(puzzle, text, "&show=default+inspect"));
    for (const [state, sentence] of cases) {
      await page.getByLabel("State", { exact: true }).fill(state);
      await expect(panel(page, "inspect")).toContainText(sentence);
    }
  }
});

test("with nothing selected, Inspect describes the state in the picture", async ({ page, site }) => {
  await site(link("lock", LOCK, "&depth=3&show=default+inspect+queue"));
  await expectWritten(page, "neighbours of 1200");
  await expect(panel(page, "inspect")).toContainText("1200 is at depth 3.");
  await press(page, "Step back");
  const code = async () => (await written(page)).find((text) => text.startsWith("neighbours of")).slice(-4);
  await expect.poll(code).not.toBe("1200");
  await expect(panel(page, "inspect")).toContainText(`${await code()} is at depth 2.`);
  await site(link("vault", "ihgpwlah", "&depth=4&show=default+inspect"));
  await expect(panel(page, "inspect")).toContainText("DDRR is at depth 4.");
  // With a panel open already, the picture keeps its size.
  await site(link("maze", SMALL, "&depth=4&show=default+costs"));
  await expectWritten(page, "no keys");
  const unmarked = await pixels(page, [34, 37, 45]);
  await press(page, "Inspect");
  await expect.poll(() => pixels(page, [34, 37, 45])).toBeGreaterThan(unmarked + 100);
});

test("a search that was stopped, or left for a bad input, says so everywhere", async ({ page, site }) => {
  await site(link("maze", SLOW, "&show=default+costs+mistakes"));
  await press(page, "Stop");
  await expect(panel(page, "costs")).toHaveText("CostsThe search was stopped before its end, so this is not known.");
  for (const printed of ["7", "D", "0 0\n0 1\n1 0"]) {
    await page.getByLabel("My program printed").fill(printed);
    await expect(panel(page, "mistakes").getByRole("status")).toHaveText(/was stopped/);
  }
  await press(page, "Continue");
  await expect(answer(page)).toContainText("Searching…");
  await input(page).fill("@?");
  await expect(answer(page)).toHaveText(/^Stale: 52 steps.* Stopped after/);
  await page.getByLabel("My program printed").fill("10");
  await expect(panel(page, "mistakes").getByRole("status").first()).toContainText("The input cannot be read");
  await expect(panel(page, "costs")).toContainText("was stopped");
});

test("a vault that was stopped has no longest route", async ({ page, host }) => {
  await host("<bfs-frontier></bfs-frontier>");
  await stopAfter(page, "vault", "key453471", 200);
  await expect(answer(page)).toContainText(/Shortest: .* Stopped after/);
  await expectWritten(
    page,
    expect.stringMatching(/^deepest so far \d+$/),
    expect.stringMatching(/^Tree of paths so far/),
  );
  expect(`${await written(page)} ${await page.locator(".frame").textContent()}`).not.toMatch(/longest/i);
});

test("the vault's code has no visited set, and every search ends on the last line", async ({ page, site }) => {
  await site(link("vault", "hijkl", "&moment=2&show=default+queue+code"));
  await expect(panel(page, "code")).not.toContainText("seen");
  await press(page, "Step on");
  await expect(page.locator(".sentence")).toHaveText("D: D is a new path, as every path is.");
  await expect(litLine(page)).toContainText("apply");
  await site(link("lock", "[0], 1", "&show=default+queue+code"));
  await expect(litLine(page)).toHaveText("if start is blocked: no route");
  await expect(page.locator(".sentence")).toContainText("nothing enters the queue");
  await site(link("lock", "0000", "&show=default+queue+code"));
  await expect(litLine(page)).toHaveText("if start is goal: answer(start)");
  for (const [address, sentence] of [
    [link("vault", "hijkl", "&depth=3&moment=5"), "The queue is empty and no goal was met, so there is no route."],
    [link("maze", "@a", "&depth=1&moment=1"), "The loop is over. It has answered: 1 step."],
  ]) {
    await site(`${address}&show=default+queue+code`);
    await press(page, "Step on");
    await expect(page.locator(".sentence")).toHaveText(sentence);
    await expect(litLine(page)).toHaveText("no route, unless answered");
  }
});

test("only a route is drawn and named as one", async ({ page, site }) => {
  for (const address of [link("vault", "hijkl"), link("lock", "[45, 54, 56, 65], 55")]) {
    await site(`${address}&depth=last`);
    await expectWritten(page, "deepest path");
    expect([await pixels(page, "route"), (await written(page)).includes("route")]).toEqual([0, false]);
  }
  await site(link("maze", "@.#a", "&select=0,1"));
  await expectWritten(page, "path");
  expect(await written(page)).not.toContain("route");
});

test("beside a mistake each sentence names its program, and the lost zero is shown", async ({ page, site }) => {
  await site(
    link("maze", "@...a\n.###A\nb.BCc", "&mistake=visited-ignores-keys&depth=3&select=1,0,b&show=default+inspect"),
  );
  await expect(page.locator(".narration")).toHaveText(
    /^Right program\. Layer 3: 3 states.*Visited ignores keys\. Layer 3: 2 states/s,
  );
  await expect(panel(page, "inspect")).toContainText(/^Inspect: the right program/);
  await expect(panel(page, "inspect")).toContainText(
    "Visited ignores keys: (row 1, column 0, holding b) is never reached.",
  );

  await site(link("vault", "ihgpwlah", "&mistake=hash-drops-zeros"));
  await expect(page.locator(".parting")).toContainText("md5(");
  const [, hashed, digest, read] = /md5\((\w+)\) is (\w+)…, and it reads (\w+)/.exec(
    await page.locator(".parting").textContent(),
  );
  const whole = createHash("md5").update(hashed).digest("hex");
  expect([digest, read]).toEqual([whole.slice(0, 8), /^0+(.{4})/.exec(whole)[1]]);
  await figure(page).evaluate((element, path) => element.setAttribute("select", path), hashed.slice("ihgpwlah".length));
  await expectWritten(page, whole.slice(0, 4), read, /^0+/.exec(whole)[0]);
});

test("the lesson picks b up in the layer that the search does", async ({ page, server }) => {
  for (const [lesson, words] of [
    ["floors", /layer (\d) the search that marks only cells picks up b/],
    ["ru/floors", /слое (\d) поиск, который отмечает только клетки, берёт b/],
  ]) {
    await page.goto(`${server.url}/dist/site/lessons/${lesson}.html`);
    const layer = await page.locator("#bug").evaluate(async ({ input, mistake }) => {
      const layers = [...(await BfsFrontier.search("maze", input, { mistake }))];
      return layers.findIndex((layer) => layer.states().some(({ keys }) => keys.includes("b")));
    });
    expect(words.exec(await page.locator("main").textContent())?.[1]).toBe(String(layer));
  }
});

test("Russian is whole, and has no English", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const tag = (attributes) => `<div lang="ru"><bfs-frontier ${attributes}></bfs-frontier></div>`;
  await host(tag('puzzle="vault" input="key2728" show="default inspect queue code text"'));
  await expect(panel(page, "inspect")).toContainText("старт — на глубине 0");
  await expectWritten(page, "старт", "цель");
  expect((await page.locator(".frame").textContent()).replace("key2728", "")).not.toMatch(/[a-z]{3}/);
  await page.getByLabel("Состояние").fill("старт");
  await expect(figure(page)).toHaveAttribute("select", "start");
  await host(tag(`input="${SMALL}" show="try"`));
  await expect(stage(page)).toHaveAttribute("aria-label", /Лабиринт/);
  await expect(panel(page, "try")).toContainText(
    "Ваше состояние: (строка 0, столбец 0, без ключей). Пройдено: 0 шагов.",
  );
});
