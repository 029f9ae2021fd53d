// The input of an element that was given no `input`: the file at `src`, else the element's own text.
import { refusal } from "../engine/error.js";
import { MAX_TEXT } from "../engine/input.js";

async function download(url: string, signal: AbortSignal): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.getReader();
    // One chunk past the limit is enough for the engine to refuse it.
    for (let length = 0; reader && length <= MAX_TEXT; ) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      length += value.length;
    }
    reader?.cancel();
  } catch (error) {
    throw refusal("invalid-input", "cannot-fetch", url, (error as Error).message);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Gives undefined if the element has neither. */
export async function findInput(element: HTMLElement, signal: AbortSignal): Promise<unknown> {
  const url = element.getAttribute("src");
  if (url) return download(url, signal);
  // Where the script comes first, the element's children may not be parsed yet.
  if (document.readyState === "loading" && !element.nextSibling) {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  if (element.querySelector("h1,h2,h3,h4,h5,h6")) throw refusal("invalid-input", "mangled");
  const ownText = [...element.childNodes].map((node) =>
    (node as Element).slot || node.nodeType === Node.COMMENT_NODE ? "" : node.textContent,
  );
  const text = element.querySelector("pre")?.textContent ?? ownText.join("");
  return text.trim() ? text : undefined;
}
