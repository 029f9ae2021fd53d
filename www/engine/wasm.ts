// Loads the one wasm instance. It travels inside the script, so there is no request and no MIME type to get right.
import { initSync, makeRoom } from "../../pkg/bfs_frontier.js";
import { gzippedWasm } from "../../pkg/inline.js";

let loading: Promise<void> | undefined;

function unpack(base64: string): Promise<ArrayBuffer> {
  const gzipped = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function instantiate(): Promise<void> {
  const bytes = await unpack(gzippedWasm);
  initSync({ module: await WebAssembly.compile(bytes) });
  makeRoom();
}

export function loadWasm(): Promise<void> {
  loading ??= instantiate();
  return loading;
}
