// The figure on screen, as a file to save.
import { zipSync } from "fflate/browser";
import type { ExportOptions } from "../types.js";
import type { Setup } from "./setup.js";
import { figure } from "./site.js";
import { standalonePage } from "./snippets.js";

export const MOST_LAYERS = 300;

export const FILE_KINDS = ["png", "svg", "gif", "png-layers", "svg-layers", "html"] as const;

export type FileKind = (typeof FILE_KINDS)[number];

/** A zip with a file for each layer. The numbers have equal length, so that the names sort in order. */
async function layerFiles(name: string, format: "png" | "svg", options: ExportOptions): Promise<File> {
  await figure.ready;
  const { layerCount, depth: inView } = figure;
  const first = Math.max(0, Math.min(inView, layerCount - MOST_LAYERS));
  const last = Math.min(first + MOST_LAYERS, layerCount) - 1;
  const files: Record<string, Uint8Array> = {};
  for (let depth = first; depth <= last; depth++) {
    const blob = await figure.export(format, { ...options, depth });
    const number = String(depth).padStart(String(layerCount - 1).length, "0");
    files[`${name}-${number}.${format}`] = new Uint8Array(await blob.arrayBuffer());
    options.onProgress?.(depth - first + 1, last - first + 1);
  }
  return new File([zipSync(files, { level: 0 })], `${name}-${first}-${last}.zip`);
}

export async function makeFile(kind: FileKind, setup: Setup, options: ExportOptions): Promise<File> {
  const name = `bfs-${setup.puzzle}`;
  if (kind === "png-layers") return layerFiles(name, "png", options);
  if (kind === "svg-layers") return layerFiles(name, "svg", options);
  const blob = await (kind === "html" ? standalonePage(setup) : figure.export(kind, options));
  return new File([blob], `${name}.${kind}`, { type: blob.type });
}
