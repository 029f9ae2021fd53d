// Files on their way into the figure. One that cannot be opened changes nothing.
import type { BfsFrontierElement } from "../element.js";
import { applySetup, MAX_TEXT, setupOf, VIEW_ATTRIBUTES } from "./setup.js";

export type FileFault = "severalFiles" | "unreadableFile" | "emptyFile" | "hugeFile" | "binaryFile";

/** `shownError` is the message of the error that the figure shows for its present input, if any. */
export async function openFile(
  figure: BfsFrontierElement,
  files: File[],
  shownError?: string,
): Promise<FileFault | "opened" | "replaced"> {
  if (files.length > 1) return "severalFiles";
  const [file] = files;
  if (file.size > MAX_TEXT) return "hugeFile";
  // A folder arrives as a file that cannot be read, or as an empty one.
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return "unreadableFile";
  if (!buffer.byteLength) return "emptyFile";

  const before = setupOf(figure);
  const bytes = new Uint8Array(buffer);
  figure.input = bytes;
  for (const name of ["select", "moment", "camera"]) figure.removeAttribute(name);
  const error = await figure.ready.catch((error: Error) => error);
  if (figure.input !== bytes) return "replaced";
  // A text that is refused takes the field, where its fault is marked. Bytes that are no text leave the field alone.
  const isText = !error || figure.text !== before.input || error.message === shownError;
  if (isText) return "opened";
  applySetup(figure, before, VIEW_ATTRIBUTES);
  return "binaryFile";
}
