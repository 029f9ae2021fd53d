// A lesson has the colours that the reader chose on the site, also if that is open in another tab. It shows its scripts,
// so that the code on the page is the code that runs.
import { browser } from "./storage.js";
import { setTheme } from "./theme.js";

const follow = (): void => setTheme(browser.recall("theme"));

addEventListener("storage", follow);
addEventListener("pageshow", follow);
follow();

for (const script of document.querySelectorAll("script.shown")) {
  script.after(Object.assign(document.createElement("pre"), { textContent: script.textContent, tabIndex: 0 }));
}
