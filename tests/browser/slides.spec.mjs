// A figure as files for slides: SVG, the picture alone, and every layer.
import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { expect, figure, LOCK, link, press, SMALL, test, written } from "./fixtures.mjs";

/** Runs in the page: an export's size, its corner's opacity, and its pixels at 400 across. */
async function decode(element, [format, options]) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(await element.export(format, options)) });
  await image.decode();
  const canvas = new OffscreenCanvas(400, (400 * image.height) / image.width);
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return { shape: image.height / image.width, opacity: data[3], data: [...data] };
}
const exported = (page, ...args) => figure(page).evaluate(decode, args);

for (const attributes of [
  `input="${SMALL}" show="default auto"`,
  'puzzle="vault" input="key2728"',
  `puzzle="lock" input='${LOCK}'`,
]) {
  test(`an SVG has the picture's texts as text, and looks like the PNG: ${attributes.slice(0, 14)}`, async ({
    page,
    host,
  }) => {
    await host(`<bfs-frontier ${attributes} depth="6" style="width: 800px"></bfs-frontier>`);
    const { texts, images } = await figure(page).evaluate(async (element) => {
      const blob = await element.export("svg", { caption: false });
      const svg = new DOMParser().parseFromString(await blob.text(), blob.type);
      const texts = [...svg.querySelectorAll("text")].map(({ textContent }) => textContent);
      return { texts, images: svg.querySelectorAll("image, foreignObject, parsererror").length };
    });
    expect(images).toBe(0);
    expect(new Set(texts.filter(Boolean))).toEqual(new Set((await written(page)).filter(Boolean)));
    const [png, svg] = [await exported(page, "png"), await exported(page, "svg")];
    const unlike = png.data.filter((value, at) => Math.abs(value - (svg.data[at] ?? value)) > 64);
    expect(unlike.length / png.data.length).toBeLessThan(0.02);
  });
}

test("a reader's text stays text in an SVG", async ({ page, host }) => {
  const passcode = `</text><script>"&\u0001`;
  await host('<bfs-frontier puzzle="vault"></bfs-frontier>');
  const found = await figure(page).evaluate(async (element, passcode) => {
    Object.assign(element, { input: JSON.stringify({ passcode }), marks: { start: "<b>&amp;" } });
    const svg = new DOMParser().parseFromString(await (await element.export("svg")).text(), "image/svg+xml");
    return [svg.querySelectorAll("script, b, parsererror").length, svg.documentElement.textContent];
  }, passcode);
  expect(found).toEqual([0, expect.stringMatching(/<\/text><script>"&.*<b>&amp;/s)]);
});

test("every format follows --bfs-height, and without a caption is the picture on a clear background", async ({
  page,
  host,
}) => {
  await host('<bfs-frontier input="@.a" style="width: 700px; --bfs-height: 169px"></bfs-frontier>');
  for (const format of ["png", "svg", "gif"]) {
    const [alone, whole] = [await exported(page, format, { caption: false }), await exported(page, format)];
    expect(alone.shape, format).toBeCloseTo(169 / 676, 2);
    expect([alone.opacity, whole.opacity], format).toEqual([0, 255]);
    expect(whole.shape, format).toBeLessThan(0.5);
  }
});

test("Share saves every layer as numbered files of one size", async ({ page, site }) => {
  await site(link("maze", "@........a.", "&depth=4"));
  await press(page, "Share");
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    return unzipSync(await readFile(await download.path()));
  };
  const svgs = Object.entries(await save("SVG of every layer")).map(([name, bytes]) => [name, strFromU8(bytes)]);
  expect(svgs.map(([name, text]) => [name, /Layer \d+/.exec(text)[0]])).toEqual(
    Array.from({ length: 10 }, (_, depth) => [`bfs-maze-${depth}.svg`, `Layer ${depth}`]),
  );
  expect(new Set(svgs.map(([, text]) => /viewBox="[^"]*"/.exec(text)[0])).size).toBe(1);
  await page.getByLabel("The picture alone").check();
  expect(strFromU8((await save("SVG of every layer"))["bfs-maze-3.svg"])).not.toContain("Layer 3");
  expect(strFromU8((await save("PNG of every layer"))["bfs-maze-9.png"].slice(1, 4))).toBe("PNG");
  await expect(figure(page)).toHaveJSProperty("depth", 4);
});

test("of a long search it saves 300 layers, with the one in view", async ({ page, site }) => {
  await site(link("vault", "ulqzkmiv", "&depth=95&show=rooms"));
  await press(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG of every layer")]);
  const names = Object.keys(unzipSync(await readFile(await download.path())));
  expect([names.length, names[0], names.at(-1)]).toEqual([300, "bfs-vault-095.svg", "bfs-vault-394.svg"]);
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("bfs-vault-95-394.zip");
  await figure(page).evaluate((element) => element.seek(Infinity));
  const [last] = await Promise.all([page.waitForEvent("download"), press(page, "SVG of every layer")]);
  expect(last.suggestedFilename()).toBe("bfs-vault-535-834.zip");
});

/** Runs in the page: the texts and the filled shapes of an SVG, with their places. */
async function shapesOf(element, options) {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.innerHTML = await (await element.export("svg", options)).text();
  const { right, bottom } = holder.firstChild.getBoundingClientRect();
  return [...holder.querySelectorAll("text, rect, path[fill^='#']")].map((shape) => {
    const box = shape.getBoundingClientRect();
    const isInside = box.right <= right + 1 && box.bottom <= bottom + 1;
    return { tag: shape.tagName, text: shape.textContent, fill: shape.getAttribute("fill"), x: box.x, isInside };
  });
}

test("an export has the panels as they look, finished and without buttons, also of a figure that is not on show", async ({
  page,
  host,
}) => {
  for (const hidden of ["", "hidden"]) {
    await host(
      `<div ${hidden}><bfs-frontier input="${SMALL}" show="queue code costs" moment="1"></bfs-frontier></div>`,
    );
    for (const options of [{}, { caption: false }]) {
      const shapes = await figure(page).evaluate(shapesOf, options);
      const line = (text) => shapes.find((shape) => shape.text === text);
      expect(line("state = queue.take_first()").fill).toBe("#fdfcf9");
      expect(line("state = queue.take_first()").x).toBeGreaterThan(line("while queue is not empty:").x + 9);
      expect(line("★")).toBeDefined();
      expect(shapes.filter(({ fill }) => fill === "#1d5fb4")).toHaveLength(1);
      expect(line("Step on")).toBeUndefined();
      expect(shapes.filter(({ isInside }) => !isInside)).toEqual([]);
    }
  }
});

test("on a clear background no label has a patch behind it", async ({ page, host }) => {
  await host(`<bfs-frontier input="${SMALL}" depth="last" labels="axes"></bfs-frontier>`);
  const patches = async (options) =>
    (await figure(page).evaluate(shapesOf, options)).filter(({ tag, fill }) => tag === "rect" && fill === "#fdfcf9");
  expect((await patches({})).length).toBeGreaterThan(5);
  expect(await patches({ caption: false })).toEqual([]);
});

test("a depth that is no layer's number is refused", async ({ page, host }) => {
  await host('<bfs-frontier input="@.a"></bfs-frontier>');
  for (const depth of ["last", 1.5]) {
    const refused = (element, depth) => element.export("svg", { depth }).catch(({ code }) => code);
    expect(await figure(page).evaluate(refused, depth)).toBe("invalid-option");
  }
});
