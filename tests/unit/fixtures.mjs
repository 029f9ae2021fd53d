// Loads the TypeScript sources into Node, and hosts a figure without a DOM.
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { after } from "node:test";
import { setImmediate } from "node:timers/promises";
import { createServer } from "vite";

const CLASSICS = new URL("../../www/page/classics/", import.meta.url);

const vite = await createServer({
  configFile: false,
  logLevel: "silent",
  appType: "custom",
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
after(() => vite.close());

/** A module under www/. */
export const load = (name, ending = "ts") => vite.ssrLoadModule(posix.join("/www", `${name}.${ending}`));

const scenes = await load("state/build-scene");

/** The scene in view of one of a figure's searches. */
export const sceneOf = (figure, record = figure.loader.record) => scenes.sceneOf(figure.snapshot(), record);

/** A figure that has been set up by these attributes, and what it has told its host. */
export async function hostFigure(attributes) {
  const { Figure } = await load("state/figure");
  const { readSettings } = await load("state/settings");
  const { DESCRIPTORS } = await load("puzzles/table");
  const events = [];
  const settings = () => readSettings((name) => attributes[name] ?? null);
  const write = (changes) => {
    Object.assign(attributes, changes);
    figure.configure(settings());
  };
  const host = {
    checkBrowser() {},
    findInput: async () => undefined,
    pageLoaded: async () => {},
    read: (name) => attributes[name],
    write,
    emit: (name, detail) => events.push({ name, detail }),
    invalidate() {},
    paint() {},
    language: () => "en",
    prefersReducedMotion: () => false,
  };
  const figure = new Figure(host, DESCRIPTORS, settings());
  figure.editing.setInput(attributes.input);
  figure.loader.start();
  await figure.loader.ready;
  return { figure, write, events, attributes };
}

/** What the figure says once this has been entered as what a program printed. */
export async function sayOfPrinted(figure, text) {
  const { explainPrinted } = await load("state/program/explain-printed");
  figure.comparison.enterPrinted(text);
  const said = () => explainPrinted(figure.snapshot(), figure.loader.record, figure.comparison.field);
  while (said().join().includes("Working…")) await setImmediate();
  return said();
}

/** Defines the site's classics, through the built package as any program would. */
export const loadClassics = () => Promise.all(readdirSync(CLASSICS).map((name) => import(new URL(name, CLASSICS))));
