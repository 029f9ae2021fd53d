// Loads the one wasm instance. It travels inside the script, so there is no request and no MIME type to get right.
import init from "../../pkg/bfs_frontier.js";
import { deflatedWasm } from "../../pkg/inline.js";

let loading: Promise<void> | undefined;
export let memory: WebAssembly.Memory;

export function loadWasm(): Promise<void> {
  loading ??= (async () => {
    const deflated = Uint8Array.from(atob(deflatedWasm), (byte) => byte.charCodeAt(0));
    const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
    ({ memory } = await init({ module_or_path: await new Response(stream).arrayBuffer() }));
  })();
  return loading;
}
