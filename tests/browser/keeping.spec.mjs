// Nothing of the reader's is lost, and what is handed out opens as it was.
import { readFile } from "node:fs/promises";
import {
  answer,
  choosePuzzle,
  expect,
  expectWritten,
  figure,
  input,
  inputList,
  LOCK,
  link,
  ownEntries,
  panel,
  picture,
  press,
  SLOW,
  SMALL,
  stage,
  test,
  unfold,
  view,
} from "./fixtures.mjs";

const OWN = "@..a#\n.#.A.\n.b..B";
const ownInputs = (page) => ownEntries(inputList(page));

async function expectKept(page, text) {
  await page.reload();
  const label = text.replaceAll("\n", " ");
  await inputList(page).selectOption(await ownInputs(page).filter({ hasText: label }).first().getAttribute("value"));
  await expect(input(page)).toHaveValue(text);
}

async function sharedLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Share");
  await expect(page.getByText("The link is copied.")).toBeVisible();
  await press(page, "Close");
  return page.evaluate(() => navigator.clipboard.readText());
}

const losses = {
  "picking an example": async (page) => {
    await inputList(page).selectOption("1");
    await expect(input(page)).toHaveValue(SMALL);
  },
  "an edit on a friend's link": async (page, site) => {
    await site(link("maze", "@.a"));
    await expect(input(page)).toHaveValue("@.a");
    await input(page).press("End");
    await input(page).press("b");
  },
  "Undo and Redo on a friend's link": async (page, site) => {
    await page.goto("about:blank");
    await site(link("maze", "@.a"));
    await press(page, "Undo");
    await press(page, "Redo");
    await expect(input(page)).toHaveValue("@.a");
  },
  "pasting a maze that differs in one cell": (page) => input(page).fill(OWN.replace("#", ".")),
  "being edited sign by sign": async (page) => {
    await input(page).press("Control+Home");
    await input(page).press("Delete");
  },
  "Back past it": async (page) => {
    await inputList(page).selectOption("1");
    await expect(page).toHaveURL(/b\.A\.B/);
    await input(page).fill("@....z");
    await page.goBack();
    await expect(input(page)).toHaveValue(OWN);
    await expectKept(page, "@....z");
  },
};
for (const [name, lose] of Object.entries(losses)) {
  test(`the reader's maze outlasts ${name}`, async ({ page, site }) => {
    await site();
    await input(page).fill(OWN);
    await lose(page, site);
    await expectKept(page, OWN);
  });
}

test("a drawing outlasts Generate, and the size going down and up again", async ({ page, site }) => {
  await site(link("maze", "@......\n.......\n.......\n.......\n......a"));
  await unfold(page);
  const draw = async (...keys) => {
    const before = await input(page).inputValue();
    await press(page, "Draw");
    for (const key of keys) await stage(page).press(key);
    await press(page, "Done");
    await expect(input(page)).not.toHaveValue(before);
    return input(page).inputValue();
  };
  const inLastRow = await draw(...Array(5).fill("ArrowDown"), "z");
  expect(inLastRow.split("\n")[4]).toContain("z");
  for (const key of ["ArrowDown", "ArrowUp"]) await page.getByLabel("Rows").press(key);
  await press(page, "Generate");
  const onGenerated = await draw("ArrowDown", "y");
  await press(page, "Generate");
  await page.reload();
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(
    expect.arrayContaining([inLastRow, onGenerated]),
  );
});

test("a typed text outlasts being typed over, and being cleared", async ({ page, site }) => {
  await site(link("vault", "a"));
  for (const typed of ["first", "second"]) {
    await input(page).press("Control+a");
    await input(page).pressSequentially(typed);
  }
  await input(page).press("Control+a");
  await input(page).press("Delete");
  await expect(ownInputs(page)).toHaveText([/^second/, /^first/]);
});

test("a typed text that undo has brought back outlasts Generate", async ({ page, site }) => {
  await site();
  await input(page).fill("");
  await input(page).pressSequentially(OWN);
  await input(page).evaluate((area) => area.setSelectionRange(1, area.value.length));
  await input(page).press("Control+x");
  await press(page, "Undo");
  await expect(input(page)).toHaveValue(OWN);
  await unfold(page);
  await press(page, "Generate");
  await expectKept(page, OWN);
});

test("inputs are labelled by their puzzle, and not by what was pasted around it", async ({ page, site }) => {
  await site(link("lock", LOCK));
  for (const target of ["0009", "0077"]) {
    const failure = `Wrong Answer\n47 / 48 testcases passed\nInput\ndeadends =\n["8888"]\ntarget =\n"${target}"`;
    await input(page).fill(`${failure}\nUse Testcase\nOutput\n-1\nExpected\n1`);
  }
  await expect(ownInputs(page)).toHaveText([/8888.*0077/, /8888.*0009/]);
});

test("Share says what its link and its snippets leave out", async ({ page, site }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const expectLeftOut = async (what) => {
    await press(page, "Share");
    await expect(page.getByRole("dialog")).toContainText(`and the snippets leave out ${what}.`);
    await press(page, "Close");
  };
  await site(link("maze", SMALL, "&show=default+try"));
  await press(page, "R");
  await expectLeftOut("your moves in Try it");
  await site(link("maze", "Ab@aB", "&show=default+mistakes"));
  await page.getByLabel("My program printed").fill("0 2 0\n0 1 2\n0 3 1\nanswer: -1");
  await expectLeftOut("your program’s search or output");
  await site(link("maze", SMALL, "&depth=8"));
  await page.locator(".under input[type=range]").fill("3");
  await expectLeftOut("how far the route has been walked");
  await press(page, "First layer");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("The link is copied.");
  await expect(page.getByRole("dialog")).not.toContainText("leave out");
});

test("nothing is hidden in the way that makes Chromium slow to edit a long text", async ({ page, site }) => {
  await site(link("maze", SMALL, "&show=default+mistakes"));
  await expect(page.getByLabel("My program printed")).toBeVisible();
  const ways = await page
    .locator("details:not([open])")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it, "::details-content").contentVisibility));
  expect([...new Set(ways)]).toEqual(["visible"]);
});

test("neither buttons nor an input method flood the list", async ({ page, site }) => {
  await site();
  await input(page).fill(OWN);
  await unfold(page);
  for (let times = 0; times < 6; times++) {
    await page.getByLabel("Columns").press("ArrowUp");
    await press(page, "Generate");
  }
  await expect(ownInputs(page)).toHaveCount(2);
  await expectKept(page, OWN);

  await site(link("vault", "a"));
  await input(page).fill("");
  await input(page).focus();
  const session = await page.context().newCDPSession(page);
  for (const text of ["i", "ih", "ihg", "ihgp"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await session.send("Input.insertText", { text: "ihgp" });
  await expect(ownInputs(page)).toHaveText([/^ihgp/]);
});

test("undo and redo list neither an example nor a friend's maze", async ({ page, site }) => {
  await site(link("maze", "@.a"));
  for (const name of ["Undo", "Redo"]) await press(page, name);
  await input(page).fill(OWN);
  await inputList(page).selectOption("1");
  await expect(input(page)).toHaveValue(SMALL);
  for (const name of ["Undo", "Redo"]) await press(page, name);
  await expect(ownInputs(page)).toHaveText([/^@\.\.a#/]);
});

test("an input that is not saved is marked for as long as that is so", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await site();
  await input(page).fill(OWN);
  await expect(page.locator("[slot=input]")).toContainText("would not save your input");
  await inputList(page).selectOption("1");
  await expect(page.getByRole("alert")).toContainText("would not save some of your inputs");
  await expect(ownInputs(page).last()).toHaveText(/^not saved: @/);
});

test("an unknown mistake in a link does not blame the maze", async ({ page, site }) => {
  await site(link("maze", SMALL, "&mistake=visited-ro"));
  await expect(page.getByRole("alert")).toContainText("“mistake” is not one that this page knows");
  await expect(answer(page)).toContainText("8 steps");
});

test("Switch to Lock after clearing the box gives the maze back, and takes the lock along", async ({ page, site }) => {
  await site();
  for (const text of [OWN, "", LOCK]) await input(page).fill(text);
  await press(page, "Switch to “Lock”");
  await expect(answer(page)).toContainText("6 turns");
  await site();
  await expect(input(page)).toHaveValue(LOCK);
  await choosePuzzle(page, "Maze");
  await expect(input(page)).toHaveValue(OWN);
  await expect(ownInputs(page)).toHaveCount(1);
});

test("what the release saved is listed, stays, and can be forgotten", async ({ page, site }) => {
  await site();
  await page.evaluate((text) => localStorage.setItem("bfs-frontier:1:input:maze", text), OWN);
  await site();
  await input(page).fill("@.a");
  await expectKept(page, OWN);
  await press(page, "Forget this input");
  await page.reload();
  await expect(ownInputs(page)).toHaveText([/^@\.a · /]);
});

test("the browser's own undo never reaches the text", async ({ page, site }) => {
  await site(link("maze", "@..\n..a"));
  await input(page).press("Control+End");
  await input(page).pressSequentially("\n.#.");
  await unfold(page);
  await page.getByLabel("Columns").fill("4");
  await page.keyboard.press("Enter");
  await expect(input(page)).toHaveValue("@...\n..a.\n.#..");
  await page.getByLabel("Rows").press("Control+z");
  await expect(input(page)).toHaveValue("@..\n..a\n.#.");
  await expect(page.getByLabel("Columns")).toHaveValue("3");

  await input(page).press("Control+End");
  await input(page).pressSequentially("\n##.");
  await press(page, "Mistakes");
  for (let times = 0; times < 5; times++) await page.getByLabel("My program printed").press("Control+z");
  await page.evaluate(() => document.execCommand("undo"));
  await expect(input(page)).toHaveValue("@..\n..a\n.#.\n##.");
  await expect(figure(page)).toHaveJSProperty("text", "@..\n..a\n.#.\n##.");
});

test("a file that is refused is named, and the maze stays as it was", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site(link("maze", SMALL, "&show=default+try"));
  await press(page, "R");
  await expect(panel(page, "try")).toContainText("after 1 step");
  const before = await picture(page);
  const expectRefusal = async (sentence) => {
    await expect(page.locator(".error")).toHaveText(sentence);
    await expect(input(page)).toHaveAttribute("aria-invalid", "false");
    await expect(page.locator(".problem")).toHaveCount(0);
    await expect.poll(() => picture(page)).toBe(before);
  };
  for (const [buffer, sentence] of [
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /^“<b>.png” is not text/],
    [Buffer.alloc(9 << 20, "."), /^“<b>.png” is larger than 8 MiB/],
    [Buffer.alloc(0), /^“<b>.png” is empty/],
  ]) {
    await page.getByLabel("Open a file").setInputFiles({ name: "<b>.png", mimeType: "image/png", buffer });
    await expectRefusal(sentence);
  }
  const session = await page.context().newCDPSession(page);
  const drop = async (...files) => {
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", {
        type,
        x: 600,
        y: 20,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
  };
  await drop(import.meta.dirname);
  await expectRefusal(/^“browser” .* folder/);
  await drop(import.meta.filename, import.meta.dirname);
  await expectRefusal(/^Several files/);
  await press(page, "Share");
  await expect(page.getByLabel("One script tag")).toHaveValue(/b\.A\.B/);
});

test("a link and a snippet carry the speed, the zoom and the queue's step", async ({ page, site, server }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site(link("lock", LOCK, "&depth=2&show=default+queue"));
  await page.getByLabel("Speed").selectOption("4");
  await view(page, "Zoom in");
  await stage(page).press("Shift+ArrowLeft");
  for (let step = 0; step < 20; step++) await press(page, "Step on");
  const url = await sharedLink(page);
  const [before, sentence] = [await picture(page), await page.locator(".sentence").textContent()];
  await press(page, "Share");
  const snippet = await page.getByLabel("One script tag").inputValue();
  expect(snippet).toMatch(/moment="20" camera="2,0\.9\d+,0\.1\d*".* speed="4"/);
  await page.goto("about:blank");
  await page.goto(`${url}).`);
  await expect.poll(() => picture(page)).toBe(before);
  server.pages.set("/post.html", { body: snippet });
  for (const address of [url.replace("#", "embed.html#"), `${server.url}/post.html`]) {
    await page.goto(address);
    await expect(page.locator(".sentence")).toHaveText(sentence);
    await expect(page.getByLabel("Speed")).toHaveValue("4");
  }
  await page.goto(url.slice(0, -1));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("End in a long search is shared as the last layer, and can be left again", async ({ page, site }) => {
  await site(link("maze", SLOW));
  await stage(page).press("End");
  expect(await sharedLink(page)).toContain("&depth=last&");
  await press(page, "First layer");
  await press(page, "Next layer");
  await expect(page.locator(".narration")).toContainText("Layer 1:");
});

test("Share asks for the clipboard within the click", async ({ page, site }) => {
  await site(link("maze", SLOW));
  const askedAtOnce = await page.evaluate(() => {
    let items = [];
    navigator.clipboard.write = async (given) => {
      items = given;
    };
    document.querySelector(".bar button").click();
    return items[0]?.getType("text/plain").then((blob) => blob.text());
  });
  expect(askedAtOnce).toMatch(/#v=1.*&z=.*&end$/);
});

test("the address is written fewer than 100 times in any 30 seconds, and catches up", async ({ page, site }) => {
  await page.clock.install();
  await site(link("vault", "a"));
  await page.evaluate(() => {
    window.writes = [];
    for (const method of ["pushState", "replaceState"]) {
      history[method] = (...values) => {
        writes.push(performance.now());
        History.prototype[method].apply(history, values);
      };
    }
  });
  for (let edit = 0; edit < 130; edit++) {
    await input(page).fill(`key${edit}`);
    await page.clock.fastForward(360);
  }
  await page.evaluate(async () => {
    for (let click = 0; click < 121; click++) {
      const list = Object.assign(document.querySelector(".bar select"), { value: click % 2 ? "vault" : "lock" });
      list.dispatchEvent(new Event("change"));
      await scheduler.yield();
    }
  });
  await page.clock.fastForward(31_000);
  await expect(page).toHaveURL(/puzzle=lock/);
  const writes = await page.evaluate(() => window.writes);
  expect(
    Math.max(...writes.map((from) => writes.filter((time) => time >= from && time < from + 30_000).length)),
  ).toBeLessThan(100);
});

test("an input too long for a link or for storage is offered as a file", async ({ page, site }) => {
  const codes = Array.from({ length: 900_000 }, (_, at) => `"${100_000 + ((at * 7919) % 900_000)}"`);
  const text = `deadends = [${codes}], target = "000011"`;
  await site(link("lock", "12"));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "lock.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.getByRole("alert")).toContainText("would not save your input");
  await expect(page.locator(".editor")).toContainText("8,100,031 characters, so only its beginning is shown");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  expect(new URL(page.url()).hash).toBe("");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page.getByRole("dialog"), "Save it as a file"),
  ]);
  expect((await readFile(await download.path(), "utf8")) === text).toBe(true);
  await expect(page.getByRole("dialog")).toContainText("too long for one");
  await expect(page.getByLabel("An iframe")).toHaveCount(0);
  await press(page, "Close");
  await choosePuzzle(page, "Maze");
  await expect(page).toHaveURL(/puzzle=maze/);
  await page.goBack();
  await expect(page.locator("#reading")).toContainText("900,000 dead ends");
});

test("a long text unfolds on request, with its fault in reach", async ({ page, site }) => {
  const rows = Array(400).fill(".".repeat(400));
  const text = rows.with(0, "@".padEnd(400, ".")).with(300, "?".padStart(400, ".")).join("\n");
  await site();
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "maze.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(input(page)).toHaveValue("");
  await page.locator("mark").click();
  await page.keyboard.type("a");
  await expect(answer(page)).toContainText("699 steps");
  expect((await input(page).inputValue()).length).toBe(text.length);
});

test("a snippet survives a page with no charset", async ({ page, site, server }) => {
  await site(link("vault", '{"passcode": "ключ🔑é"}'));
  await page.getByLabel("Language").selectOption("ru");
  await press(page, "Поделиться");
  const snippets = [await page.getByLabel("Один тег").inputValue(), await page.getByLabel("Фрейм").inputValue()];
  server.pages.set("/plain.html", {
    body: snippets.join(""),
    headers: { "content-type": "text/html; charset=windows-1252" },
  });
  await page.goto(`${server.url}/plain.html`);
  await expectWritten(page, "ключ🔑é");
  await expect(page.locator("iframe")).toHaveAttribute("title", "Поиск в ширину: Хранилище");
});
