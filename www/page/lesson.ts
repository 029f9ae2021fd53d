// A lesson has the colours that the reader chose on the site, also if that is open in another tab.
import { browser } from "./storage.js";
import { setTheme } from "./theme.js";

const follow = (): void => setTheme(browser.recall("theme"));

addEventListener("storage", follow);
addEventListener("pageshow", follow);
follow();
