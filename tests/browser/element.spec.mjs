import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import {
  example,
  expect,
  expectWritten,
  figure,
  link,
  pixels,
  press,
  ROOT,
  SMALL,
  stage,
  test,
  view,
  written,
} from "./fixtures.mjs";

const tag = (attributes, content = "") => `<bfs-frontier ${attributes}>${content}</bfs-frontier>`;
const MAZE = `puzzle="maze" input="${SMALL}"`;

test("properties, methods and events", async ({ page, host }) => {
  await host(tag(""));
  const log = await figure(page).evaluate(async (element) => {
    const log = [];
    for (const type of ["layer", "done", "error"])
      document.addEventListener(`bfs-${type}`, ({ detail }) =>
        log.push(`${type} ${detail.depth ?? detail.steps ?? detail.code}`),
      );
    await element.ready;
    log.push(element.result);
    Object.assign(element, { puzzle: "lock", input: "555555" });
    const following = element.ready;
    element.input = { target: "12" };
    await following;
    element.seek(99);
    element.step(-1);
    log.push([element.depth, element.layerCount, element.getAttribute("depth"), element.until]);
    element.input = "O1";
    log.push(await element.ready.catch((error) => error instanceof BfsFrontier.FrontierError), element.result);
    element.puzzle = "chess";
    await element.ready.catch(() => {});
    return log;
  });
  expect(log).toEqual([
    null,
    "layer 0",
    "done 3",
    "layer 3",
    "layer 2",
    [2, 4, null, "goal"],
    "error invalid-input",
    true,
    null,
    "error invalid-option",
  ]);
});

test("input comes from text or src, and one failure leaves the others running", async ({ page, host, server }) => {
  server.pages.set("/case.txt", { body: "@..a" });
  await host(
    [
      tag("", `<pre>\n${SMALL}\n</pre>`),
      tag('src="/case.txt"'),
      tag('src="/missing.txt"'),
      tag('input="@?"'),
      tag("", "@.a<h3>.#</h3>"),
    ].join(""),
  );
  const outcomes = await page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll("bfs-frontier")].map((element) =>
        element.ready.then(
          () => element.result.steps,
          () => "refused",
        ),
      ),
    ),
  );
  expect(outcomes).toEqual([8, 3, "refused", "refused", "refused"]);
  await expect(page.locator(".problem")).toHaveText([/HTTP 404/, /Line 1, column 2/, /Markdown/]);
});

test("thirty figures share one instance, wait for the viewport and keep their height", async ({ page, host }) => {
  await host(
    `<script src="/dist/bfs-frontier.js"></script>${tag(`${MAZE} autoplay loop range="2-4" speed="8"`).repeat(30)}`,
  );
  const last = page.locator("bfs-frontier").last();
  const depths = new Set();
  await expect
    .poll(async () => depths.add(await figure(page).evaluate((element) => element.result && element.depth)).has(4), {
      intervals: [20],
    })
    .toBe(true);
  expect([...depths].filter((depth) => depth && (depth < 2 || depth > 4))).toEqual([]);
  expect(await last.evaluate((element) => element.result)).toBeNull();
  const { height } = await last.boundingBox();
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => last.evaluate((element) => element.result?.steps)).toBe(8);
  expect((await last.boundingBox()).height).toBe(height);
  const offScreenLayers = await figure(page).evaluate(async (element) => {
    let layers = 0;
    element.addEventListener("bfs-layer", () => layers++);
    await new Promise((resolve) => setTimeout(resolve, 600));
    return layers;
  });
  expect([offScreenLayers, await page.evaluate(() => memories.length)]).toEqual([0, 1]);
});

test("edits and removals do not grow memory, and a move keeps the search", async ({ page, host }) => {
  await host(`${tag("")}<div></div>`);
  const [sizes, kept] = await figure(page).evaluate(
    async (element, maze) => {
      const sizes = [];
      for (let edit = 0; edit < 220; edit++) {
        if (edit % 10 === 0) {
          element.remove();
          element = document.body.appendChild(document.createElement("bfs-frontier"));
        }
        element.input = maze.replace(".", edit % 2 ? "#" : ".");
        await element.ready;
        if (edit === 19 || edit === 219) sizes.push(memories[0].buffer.byteLength);
      }
      const { result } = element;
      document.querySelector("div").append(element);
      await element.ready;
      return [sizes, element.result === result];
    },
    await example("six-keys.txt"),
  );
  expect([sizes[1], kept]).toEqual([sizes[0], true]);
});

test("styles stay out, colours come in, keys wait for focus, and the wheel for Ctrl", async ({ page, host }) => {
  await host(
    `<style>body { font: italic 40px serif; color: red; height: 3000px } p, button { display: none } bfs-frontier { --bfs-key-a: rgb(1 2 3) }</style>${tag(`${MAZE} floor="all"`)}`,
  );
  await expect(page.locator(".answer")).toHaveCSS("font-style", "normal");
  await expect.poll(() => pixels(page, [1, 2, 3])).toBeGreaterThan(500);
  await page.keyboard.press("ArrowRight");
  await stage(page).hover();
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
  await expect(figure(page)).toHaveJSProperty("depth", 0);
  const before = await pixels(page, [1, 2, 3]);
  await stage(page).focus();
  await page.mouse.wheel(0, 10);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(60);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -50);
  await expect.poll(() => pixels(page, [1, 2, 3])).toBeGreaterThan(before);
  expect(await page.evaluate(() => scrollY)).toBe(60);
});

test("no canvas passes the iOS cap, and reduced motion means no autoplay", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host(tag(`${MAZE} autoplay style="width: 6000px; --bfs-height: 6000px"`));
  await expect(page.getByRole("button", { name: "Play" })).toBeAttached();
  await figure(page).evaluate((element) => element.ready);
  const area = await stage(page).evaluate((canvas) => canvas.width * canvas.height);
  expect(area > 15e6 && area < 16.7e6).toBe(true);
  await expect(page.getByRole("button", { name: "Pause" })).toHaveCount(0);
});

test("an author's attributes choose what is shown", async ({ page, host }) => {
  await host(
    `${tag(`id="one" ${MAZE} depth="2" controls="none"`)}<a href="#" data-bfs-for="one" data-bfs-depth="7">later</a>`,
  );
  await expectWritten(page, "reached 2 of 2² floors");
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.getByText("later").click();
  await expect(page.locator(".narration")).toContainText("Layer 7");
  await host(tag(`${MAZE} show="puzzle" depth="8"`));
  await expect.poll(() => written(page)).toEqual(["@", "a", "b", "A", "B"]);
  await expect(page.locator(".frame")).toHaveText("");
  await host(tag('puzzle="vault" input="hijkl" select="DU" show="doors"'));
  await expectWritten(page, "hijkl", "DU", "528e");
  await host(tag('puzzle="lock" input="0202" select="0000" show="neighbours"'));
  await expect.poll(async () => (await written(page)).filter((text) => text === "new").length).toBe(8);
});

test("Russian follows lang, and the page has a switch", async ({ page, host, site }) => {
  await host(`<div lang="ru-RU">${tag(`${MAZE} depth="4"`)}${tag('input="@?"')}</div>`);
  await expect(page.locator(".narration").first()).toHaveText("Слой 4: 3 состояния на 1 этаже. Всего найдено 8.");
  await expect(page.locator(".problem")).toContainText("Строка 1, столбец 2");
  await site();
  await page.getByLabel("Language").selectOption("ru");
  await expect(page.locator(".answer")).toContainText("32 шага");
  await expect(page.getByRole("button", { name: "Поделиться" })).toBeVisible();
});

test("a strict policy needs only wasm-unsafe-eval, and its absence is explained", async ({ page, host }) => {
  const violations = [];
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()));
  const policy = (more) => ({ "content-security-policy": `default-src 'none'; script-src 'self' ${more}` });
  await host(tag(`${MAZE} depth="8" editable`), policy("'wasm-unsafe-eval'"));
  await expect.poll(() => pixels(page, "route")).toBeGreaterThan(100);
  expect(violations).toEqual([]);
  await host(tag(MAZE), policy(""));
  await expect(page.locator(".problem")).toContainText("wasm-unsafe-eval");
});

test("the script works from file:// and makes no request", async ({ page }, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  await copyFile(`${ROOT}/dist/bfs-frontier.js`, `${outputDir}/bfs-frontier.js`);
  // No charset is declared, as in many a hand-written page.
  await writeFile(`${outputDir}/index.html`, /```html\n(.*?)```/s.exec(await readFile(`${ROOT}/README.md`, "utf8"))[1]);
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  await page.goto(pathToFileURL(`${outputDir}/index.html`).href);
  await expectWritten(page, "reached 1 of 2² floors");
  expect(requests).toEqual(["index.html", "bfs-frontier.js"]);
});

test("the Share dialog's snippets give the figure on screen", async ({ page, site, server }) => {
  const passcode = `</script><b>'"&_*`;
  await site(link("vault", JSON.stringify({ passcode }), "&select=start"));
  await press(page, "Share");
  const snippets = [
    await page.getByLabel("One script tag").inputValue(),
    await page.getByLabel("An iframe").inputValue(),
  ];
  server.pages.set("/blog/post.html", { body: snippets.join("\n") });
  await page.goto(`${server.url}/blog/post.html`);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  for (const scope of [page, page.frameLocator('iframe[title="Breadth-first search: Vault"]')]) {
    await expect(stage(scope)).toHaveAttribute("aria-label", `Vault: passcode “${passcode}”`);
  }
  const frame = page.frames()[1];
  await expect.poll(() => frame.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test("exported files open again", async ({ page, site }, { outputDir }) => {
  await site();
  await page.getByLabel("Timeline").fill("19");
  await view(page, "Stack");
  await press(page, "Share");
  const save = async (name, file) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    await download.saveAs(`${outputDir}/${file}`);
    return readFile(`${outputDir}/${file}`);
  };
  const [png, gif] = [await save("PNG of this layer", "figure.png"), await save("GIF of the search", "figure.gif")];
  await save("One HTML file", "figure.html");
  const inspect = (bytes, type) =>
    page.evaluate(
      async ([base64, type]) => {
        const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
        const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight * 0.7);
        const hasRoute = data.some((red, at) => at % 4 === 0 && Math.abs(red - 196) < 9 && data[at + 1] < 40);
        return [image.displayWidth, frameCount, repetitionCount === Infinity, hasRoute];
      },
      [bytes.toString("base64"), type],
    );
  expect(await inspect(png, "image/png")).toEqual([1600, 1, false, false]);
  // The 33 layers, then the 33 places along the route, with four frames on the way from each to the next.
  expect(await inspect(gif, "image/gif")).toEqual([800, 2 * (33 + 32 * 4), true, true]);
  expect(gif.length).toBeLessThan(1e6);
  const cancelled = await figure(page).evaluate((element) => {
    const abort = new AbortController();
    return element
      .export("gif", { signal: abort.signal, onProgress: (done) => done === 2 && abort.abort() })
      .catch((error) => error.name);
  });
  expect(cancelled).toBe("AbortError");
  const detached = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("bfs-frontier"), { input: "@.a", depth: 2 });
    return btoa(Array.from(await (await element.export("png")).bytes(), (byte) => String.fromCharCode(byte)).join(""));
  });
  expect(await inspect(Buffer.from(detached, "base64"), "image/png")).toEqual([1600, 1, false, true]);
  await page.goto(pathToFileURL(`${outputDir}/figure.html`).href);
  await expect(page.locator(".narration")).toContainText("Layer 19");
});

test("an equal input is not searched again, and a caller's result is its own", async ({ page, host }) => {
  await host(tag(""));
  const outcome = await figure(page).evaluate(async (element) => {
    let searches = 0;
    element.addEventListener("bfs-done", ({ detail }) => {
      searches++;
      detail.moves.pop();
    });
    for (let render = 0; render < 3; render++) {
      element.input = ["@.", "#a"];
      await element.ready;
    }
    element.result.moves.reverse();
    return [searches, element.result.moves];
  });
  expect(outcome).toEqual([1, ["R", "D"]]);
});

test("a property that is set before the script has loaded overrides its attribute", async ({ page, server }) => {
  server.pages.set("/late.html", { body: `<!doctype html>${tag('puzzle="vault" input="hijkl" depth="1"')}` });
  await page.goto(`${server.url}/late.html`);
  await figure(page).evaluate((element) => Object.assign(element, { puzzle: "lock", input: "12", depth: 2 }));
  await page.addScriptTag({ url: "/dist/bfs-frontier.js" });
  await expect(page.locator(".narration")).toContainText("Layer 2: 8 states");
  await figure(page).evaluate((element) => element.setAttribute("depth", "0"));
  await expect.poll(() => figure(page).evaluate((element) => element.depth)).toBe(0);
});

test("a property and its attribute follow each other at once, also outside the document", async ({ page, server }) => {
  server.pages.set("/late.html", { body: `<!doctype html>${tag('puzzle="vault"')}` });
  await page.goto(`${server.url}/late.html`);
  await figure(page).evaluate((element) => Object.assign(element, { puzzle: "lock", input: "12", depth: 2 }));
  await page.evaluate(() => {
    window.early = Object.assign(document.createElement("bfs-frontier"), { puzzle: "lock", input: "12" });
  });
  await page.addScriptTag({ url: "/dist/bfs-frontier.js" });
  await expect(page.locator(".narration")).toContainText("Layer 2: 8 states");
  const upgraded = await page.evaluate(async () => {
    customElements.upgrade(early);
    const before = [early.puzzle, early.input, early.shadowRoot !== null];
    early.input = "34";
    await document.body.appendChild(early).ready;
    return [...before, early.result.steps];
  });
  expect(upgraded).toEqual(["lock", "12", true, 7]);
  const steps = await page.evaluate(() => {
    const element = document.createElement("bfs-frontier");
    const read = () => [element.outerHTML, element.until, element.route, element.select, element.loop];
    const steps = [read()];
    Object.assign(element, { puzzle: "vault", route: "longest", select: 202, loop: "" });
    steps.push(read());
    element.removeAttribute("select");
    Object.assign(element, { puzzle: null, route: null, loop: false });
    return [...steps, read()];
  });
  const untouched = ["<bfs-frontier></bfs-frontier>", "goal", "shortest", null, false];
  const set = '<bfs-frontier puzzle="vault" route="longest" select="202" loop=""></bfs-frontier>';
  expect(steps).toEqual([untouched, [set, "end", "longest", "202", true], untouched]);
});

test("an export follows an input that changes as it begins, and no input fetches src again", async ({
  page,
  host,
  server,
}) => {
  await host(tag('src="/late.txt"'));
  await expect(page.locator(".problem")).toContainText("HTTP 404");
  server.pages.set("/late.txt", { body: SMALL });
  const outcome = await figure(page).evaluate(async (element) => {
    element.input = null;
    await element.ready;
    const { steps } = element.result;
    const exporting = element.export("png");
    Object.assign(element, { puzzle: "vault", input: "hijkl" });
    return [steps, (await exporting).type];
  });
  expect(outcome).toEqual([8, "image/png"]);
});

test("the script works in a sandboxed frame, which has no storage", async ({ page, host, server }) => {
  server.pages.set("/framed.html", { body: `<script src="/dist/bfs-frontier.js"></script>${tag(MAZE)}` });
  await host('<iframe sandbox="allow-scripts" src="/framed.html" width="800" height="700"></iframe>');
  await expect(page.frameLocator("iframe").locator(".answer")).toContainText("8 steps");
});
