// Fetches a runner's files from the site, once.
import type { Files, Language } from "../../runners/protocol.js";

/** Defined by the build. Each address has a hash of its file in it. */
declare const RUNNER_FILES: Record<Language, { name: string; address: string; bytes: number }[]>;

const fetched = new Map<Language, Files>();

export async function download(
  language: Language,
  signal: AbortSignal,
  onProgress: (done: number, all: number) => void,
): Promise<Files> {
  const known = fetched.get(language);
  if (known) return known;
  const all = RUNNER_FILES[language].reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const fetchOne = async ({ name, address }: { name: string; address: string }): Promise<[string, ArrayBuffer]> => {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        done += chunk.length;
        onProgress(done, all);
        controller.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
  };
  onProgress(0, all);
  const files = Object.fromEntries(await Promise.all(RUNNER_FILES[language].map(fetchOne)));
  fetched.set(language, files);
  return files;
}
