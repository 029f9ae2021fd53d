// From a picked or dropped file to its text. The figure is not touched, so a file that is refused changes nothing.
import { MAX_TEXT } from "./setup.js";

export type FileFault = "severalFiles" | "unreadableFile" | "emptyFile" | "hugeFile" | "binaryFile";

/** Decodes with a spare element, to accept the same encodings as a figure. A vault is the cheapest to read. */
async function decode(bytes: Uint8Array): Promise<{ text: string } | FileFault> {
  const spare = Object.assign(document.createElement("bfs-frontier"), { puzzle: "vault", until: "goal", input: bytes });
  const error = await spare.ready.catch((error: { code: string }) => error);
  if (spare.text !== null) return { text: spare.text };
  return error?.code === "invalid-input" ? "binaryFile" : "unreadableFile";
}

export async function readFile(files: File[]): Promise<{ text: string } | FileFault> {
  if (files.length > 1) return "severalFiles";
  const [file] = files;
  if (file.size > MAX_TEXT) return "hugeFile";
  // A folder arrives as a file that cannot be read, or as an empty one.
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return "unreadableFile";
  return buffer.byteLength ? decode(new Uint8Array(buffer)) : "emptyFile";
}
