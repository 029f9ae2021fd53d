// Starts the page, and listens to the window.

import { letterOf } from "../keys.js";
import { loadReader } from "./plain-texts.js";
import { dialog, figure, internals, lists, onChange, openAddress, openFiles } from "./site.js";
import { browser, isReturn, tab } from "./storage.js";
import { setTheme } from "./theme.js";
import { draw, isProgramOpen, setLanguage, toggleProgram } from "./view.js";

addEventListener("popstate", openAddress);
addEventListener("storage", () => {
  for (const list of Object.values(lists).flatMap(Object.values)) list.refresh();
  draw();
});
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFiles([...event.dataTransfer.files]);
});
// Undo also works while the focus is on the page's own controls, as after loading an example.
addEventListener("keydown", (event) => {
  const inField = (event.composedPath()[0] as Element).matches?.("input:not([type=file]), textarea");
  const isUndoKey = (event.ctrlKey || event.metaKey) && /^[YZ]$/.test(letterOf(event));
  if (event.defaultPrevented || inField || dialog.open || !isUndoKey) return;
  event.preventDefault();
  if (event.shiftKey || letterOf(event) === "Y") figure.redo();
  else figure.undo();
});

onChange(draw);
// The figure itself says so if it cannot start.
if (internals) loadReader().then(draw, () => {});
figure.addEventListener("bfs-change", () => isProgramOpen && draw());
setLanguage(browser.recall("language") ?? navigator.language.split("-")[0]);
setTheme(browser.recall("theme"));
openAddress().then(() =>
  isReturn() && tab.recall("programOpen") === "true" ? toggleProgram() : tab.forget("programOpen"),
);
