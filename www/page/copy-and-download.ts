// Text and files on their way out of the page.
import type { Setup } from "./setup.js";
import { showMessage } from "./site.js";

/**
 * Returns whether the browser allowed it. Safari does only if it is asked within the click, so a text that is still
 * being made is handed over as a promise.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  const blob = Promise.resolve(text).then((made) => new Blob([made], { type: "text/plain" }));
  // The clipboard may refuse before it looks at the promise.
  blob.catch(() => {});
  try {
    if (typeof ClipboardItem === "undefined") await navigator.clipboard.writeText(await text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** Copies a text that the page shows at `selector`, or else selects it there, and says which. */
export async function copyShown(text: string, selector: string): Promise<void> {
  const isCopied = await copy(text);
  const shown = document.querySelector(selector);
  if (shown && !isCopied) getSelection()?.selectAllChildren(shown);
  showMessage({ word: isCopied ? "copied" : "copySelected", kind: "toast" });
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadInput = ({ puzzle, input }: Setup): void =>
  download(new Blob([input], { type: "text/plain" }), `bfs-${puzzle}.txt`);
