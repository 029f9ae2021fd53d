// Loads the one wasm instance. It travels inside the script, so there is no request and no MIME type to get right.
import { initSync } from "../../pkg/bfs_frontier.js";
import { packedWasm, wasmLength } from "../../pkg/inline.js";
import { unpackLzma } from "./lzma.js";

let loading: Promise<void> | undefined;
export let memory: WebAssembly.Memory;

export function loadWasm(): Promise<void> {
  loading ??= (async () => {
    // A task of its own, apart from the page's first layout.
    await new Promise((resolve) => setTimeout(resolve));
    ({ memory } = initSync({ module: await WebAssembly.compile(unpackLzma(atob(packedWasm), wasmLength)) }));
  })();
  return loading;
}
