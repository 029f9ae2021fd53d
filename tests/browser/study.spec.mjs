import { createRequire } from "node:module";
import {
  example,
  expect,
  expectWritten,
  figure,
  LOCK,
  link,
  panel,
  pixels,
  placeOf,
  press,
  SMALL,
  stage,
  test,
} from "./fixtures.mjs";

test("a state is inspected by pointer, by keyboard and by name", async ({ page, site }) => {
  await site(link("maze", SMALL, "&depth=3"));
  await page.mouse.click(...(await placeOf(page, "B", 1)));
  await expect(panel(page, "inspect")).toContainText("(row 2, column 4, holding a) is never reached");
  await page.mouse.move(...(await placeOf(page, "@", 1)));
  await expect(panel(page, "inspect")).toContainText(
    "(row 0, column 0, holding a) is not reached yet. It will be, at depth 4.",
  );
  await expect(panel(page, "inspect")).toContainText("Parent: (row 0, column 1, holding a). Route: R R L L");
  await expect(panel(page, "inspect")).toContainText("32 = floor 1 × 32 + cell 0");
  await page.mouse.move(0, 0);
  await stage(page).press("ArrowDown");
  await stage(page).press("ArrowDown");
  await expect(panel(page, "inspect")).toContainText("(row 0, column 3, holding a) is at depth 3.");
  await site(link("lock", LOCK, "&show=default+inspect"));
  await page.getByLabel("State", { exact: true }).fill("0010");
  await expect(panel(page, "inspect")).toContainText("(0 + 9) % 10 = 9");
});

test("the queue is stepped forwards and back, across a layer's end", async ({ page, site }) => {
  await site(link("lock", "[1], 8"));
  await press(page, "Queue");
  const story = [
    ["Take 0 from the front of the queue.", "take_first"],
    ["1+: That is a dead end.", "blocked"],
    ["1-: 9 is new. Mark it as seen.", "seen.add"],
    ["9 joins the back of the queue, in layer 1.", "add_last"],
    ["Take 9 from the front of the queue.", "take_first"],
    ["1+: 0 was seen before. Skip it.", "in seen"],
    ["1-: 8 is new, and it is a goal!", "is goal"],
  ];
  for (const [button, moments] of [
    ["Step on", story],
    ["Step back", story.toReversed().slice(1)],
  ]) {
    for (const [sentence, line] of moments) {
      await press(page, button);
      await expect(page.locator(".sentence")).toHaveText(sentence);
      await expect(page.locator("[aria-current]")).toContainText(line);
    }
  }
  await site(link("maze", await example("twenty-six-keys.txt"), "&depth=3000&show=default+queue"));
  await expect(page.locator(".answer")).toContainText("3,614 steps");
  await expect(page.locator(".narration")).toContainText("Layer 3,000");
  await press(page, "Step on");
  await expect(page.locator(".sentence")).toHaveText(/^Take \(row \d+, column \d+, holding [a-z ]+\) from/);
  await expect(panel(page, "queue")).toContainText(/Layer 3000.*more.*Layer 3001/s);
});

test("each mistake stands beside the right search, with where they part and an example", async ({ page, site }) => {
  for (const [puzzle, input, name, right, wrong, parting] of [
    [
      "maze",
      "@a",
      "Visited ignores keys",
      "10 steps",
      "no route (−1)",
      "layer 3, where it misses (row 1, column 0, holding b)",
    ],
    ["maze", "@a", "Nearest key first", "19 steps", "23 steps", "layer 2"],
    ["vault", "c", "Visited rooms", "12 steps, longest 492", "no route (−1)", "layer"],
    ["vault", "c", "Hash drops zeros", "6 steps, longest 370", "6 steps, longest 112", "layer"],
    ["lock", "0", "No wraparound", "1 step", "9 steps", "layer 1, where it misses 9000"],
    ["lock", "0", "Dead start ignored", "no route (−1)", "8 steps", "layer 0, where it adds 0000"],
  ]) {
    await site(link(puzzle, input, "&show=default+mistakes"));
    await press(page, name);
    await expect(page.locator(".parting")).toContainText("does not show the mistake");
    await press(page, "Load an example");
    await expectWritten(page, `Right program: ${right}`, `${name}: ${wrong}`);
    await expect(page.locator(".parting")).toContainText(`first differs at ${parting}`);
  }
});

test("a wrong program that never ends meets the limit", async ({ page, site }) => {
  await site(link("vault", "key15", "&mistake=hash-drops-zeros"));
  await expect.poll(() => figure(page).evaluate((element) => element.result?.status)).toBe("limit");
  await expectWritten(page, expect.stringContaining("Hash drops zeros: Limit reached"));
});

test("a reader's output is traced to its bug", async ({ page, site }) => {
  const ask = async (cases) => {
    for (const [text, verdict] of cases) {
      await page.getByLabel("My program printed").fill(text);
      await expect(panel(page, "mistakes").getByRole("status").filter({ hasText: verdict })).toBeVisible();
    }
  };
  await site(link("maze", "@...a\n.###A\nb.BCc", "&show=default+mistakes"));
  await ask([
    ["10", "right answer"],
    ["-1", "Visited ignores keys"],
    ["11", "Off by one"],
    ["77", "No known mistake"],
  ]);
  await ask([
    ["DDR R", "Step 3, R, is the first to leave every shortest route"],
    ["right, down", "Step 2, D, is illegal. A wall is in the way."],
    ["RRRRDDL L", "Step 8, L, is illegal. The door is locked."],
    ["DDUURRRRDD", "10 steps: a shortest route!"],
    ["[1, 2, 2, 2]", "Layer 3 is the first to differ: 2 in your program, 3 here."],
  ]);
  await site(link("lock", LOCK, "&show=default+mistakes"));
  await ask([
    ["2+ 4+", "Step 2, 4+, is illegal. That is a dead end."],
    ['"0000" -> "1000" -> "1100" -> "1200" -> "1201" -> "1202" -> "0202"', "a shortest route!"],
    ["1 8 30", "Layer 2 is the first"],
  ]);
});

test("costs are those of really running the other program", async ({ page, site }) => {
  const dead = ["11", "92"];
  const around = (code) =>
    [0, 1].flatMap((wheel) => [1, 9].map((by) => [...code].with(wheel, (Number(code[wheel]) + by) % 10).join("")));
  const run = (markLate) => {
    const [queue, seen] = [[["00", 0]], new Set([...dead, "00"])];
    for (const [code, depth] of queue) {
      if (markLate ? depth === 5 : code === "23") break;
      seen.add(code);
      for (const next of around(code).filter((next) => !seen.has(next))) {
        queue.push([next, depth + 1]);
        if (!markLate) seen.add(next);
      }
    }
    return queue;
  };
  const runSkipping = () => {
    const [queue, seen] = [[["00", 0]], new Set(dead)];
    for (const [code, depth] of queue) {
      if (depth === 5) break;
      if (seen.has(code)) continue;
      seen.add(code);
      for (const next of around(code).filter((next) => !seen.has(next))) queue.push([next, depth + 1]);
    }
    return queue;
  };
  await site(link("lock", `[${dead}], 23`));
  await press(page, "Costs");
  const early = run(false).findIndex(([code]) => code === "23") + 1;
  await expect(panel(page, "costs").locator("p:has(b)")).toHaveText([
    `On entering the queue: ${early} states`,
    `On leaving it: ${run(false).length} states`,
    /^On entering the queue: \d+ enqueued$/,
    `On leaving it, skipping the copies: ${runSkipping().length} enqueued`,
    `On leaving it, expanding every copy: ${run(true).length} enqueued`,
    /^Strings in a hash set: [\d.]+ ms$/,
    /^Integers in a flat array: [\d.]+ ms$/,
    /^Strings in a hash set: \d{3} allocations$/,
    "Integers in a flat array: 2 allocations",
    /^Strings in a hash set: [\d,]+ bytes$/,
    "Integers in a flat array: 500 bytes",
  ]);
  const strips = panel(page, "costs").locator(".strip");
  await expect(strips.first().locator(".extra")).toHaveCount(0);
  await expect(strips.last().locator(".extra")).toHaveCount(run(false).length - early);
  await site(link("lock", "5555", "&show=default+costs"));
  await expect(panel(page, "costs")).toContainText("at least 1,000,000,000 enqueued");
});

test("the reader walks, takes back, and compares", async ({ page, site }) => {
  await site(link("maze", SMALL));
  await press(page, "Try it");
  for (const key of ["ArrowRight", "ArrowDown"]) await stage(page).press(key);
  await expect(panel(page, "try")).toContainText("A wall is in the way.");
  expect(await pixels(page, "frontier")).toBe(0);
  await page.mouse.click(...(await placeOf(page, "a")));
  for (const move of "RRLDDLLU") await press(page, move);
  await press(page, "Take back");
  for (const move of "LL") await press(page, move);
  await expect(panel(page, "try")).toContainText("At the goal in 10 steps; the shortest route has 8.");
  await expect(panel(page, "try")).toContainText("Step 4, R, is the first to leave");
  await press(page, "Compare");
  await expect(panel(page, "try")).toContainText("The shortest: R R R D D L L L");
  await site(link("lock", "19", "&show=default+try"));
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown"]) await stage(page).press(key);
  await expect(panel(page, "try")).toContainText("2 steps: a shortest route!");
});

test("a screen reader gets the layer as text, and is spared playback", async ({ page, site }) => {
  await site(link("maze", SMALL, "&depth=4"));
  await press(page, "Inspect");
  await page.getByText("This layer as text").click();
  await expect(panel(page, "inspect").locator(".folded li")).toHaveText(["(0, 0, a)", "(1, 3, a)", "(0, 4, a)"]);
  await press(page, "Play");
  await expect(page.locator(".narration")).toHaveAttribute("aria-live", "off");
  await press(page, "Pause");
  await expect(page.locator(".narration")).toHaveAttribute("aria-live", "polite");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no WCAG 2.2 AA violation in the ${colorScheme} theme`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    const check = async () => {
      await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
      const { violations, passes } = await page.evaluate(() =>
        axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] }),
      );
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(passes.length).toBeGreaterThan(10);
    };
    const panels = "&depth=8&show=default+inspect+queue+code+mistakes+costs+text";
    for (const address of [
      link("maze", SMALL, panels),
      link("vault", "key2728", panels),
      link("lock", "12", "&show=default+try"),
      "lessons/ru/floors.html",
    ]) {
      await site(address);
      await expect(page.locator(".panel").first()).toBeVisible();
      await check();
    }
    await site(link("maze", SMALL));
    await page.getByLabel("Input", { exact: true }).fill("@?");
    await check();
    await press(page, "Undo");
    await press(page, "Share");
    await check();
  });
}

test("no lesson is wider than a phone", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const lesson of ["layers", "floors", "vault", "lock"].flatMap((name) => [name, `ru/${name}`])) {
    await page.goto(`${server.url}/dist/site/lessons/${lesson}.html`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), lesson).toBe(360);
  }
});

test("every figure of every lesson draws, and its prose links work", async ({ page, server }) => {
  for (const lesson of ["layers", "floors", "vault", "lock"].flatMap((name) => [name, `ru/${name}`])) {
    await page.goto(`${server.url}/dist/site/lessons/${lesson}.html`);
    const steps = await page.evaluate(() =>
      Promise.all(
        [...document.querySelectorAll("bfs-frontier")].map((element) => element.ready.then(() => element.layerCount)),
      ),
    );
    expect(steps.map(Boolean)).toEqual(
      Array({ layers: 3, floors: 5, vault: 3, lock: 5 }[lesson.replace("ru/", "")]).fill(true),
    );
    for (const anchor of await page.locator("[data-bfs-depth]:not([data-bfs-depth=last])").all()) {
      await anchor.click();
      const { bfsFor, bfsDepth } = await anchor.evaluate(({ dataset }) => ({ ...dataset }));
      await expect(page.locator(`#${bfsFor}`)).toHaveJSProperty("depth", Number(bfsDepth));
    }
  }
});
