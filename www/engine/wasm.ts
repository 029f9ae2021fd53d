// Loads the one wasm instance. It travels inside the script, so there is no request and no MIME type to get right.
import { initSync, makeRoom } from "../../pkg/bfs_frontier.js";
import { gzippedWasm } from "../../pkg/inline.js";
import { asRefusal, FrontierError, type Refusal, refusal } from "./error.js";

/** Enough for a page of small figures. In a heap that is tight, memory creeps up as a reader's edits fragment it. */
const FIRST_ROOM = 3 << 20;
/** A trap counts as full memory if the heap then has no free block of this size. */
const ROOM_AFTER_A_TRAP = 64 << 20;
/** The magic number and the version: the smallest module there is. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

let loading: Promise<void> | undefined;

function unpack(base64: string): Promise<ArrayBuffer> {
  const gzipped = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function instantiate(): Promise<void> {
  const bytes = await unpack(gzippedWasm);
  initSync({ module: await WebAssembly.compile(bytes) });
  makeRoom(FIRST_ROOM);
}

async function explainFailure(thrown: unknown): Promise<FrontierError> {
  if (typeof DecompressionStream === "undefined") return refusal("failed", "old-browser");
  if (typeof WebAssembly === "undefined") return refusal("failed", "wasm-off");
  // A policy forbids every module alike. A browser that refuses only ours lacks its instructions.
  const isForbidden = await WebAssembly.compile(EMPTY_MODULE).then(
    () => false,
    (error) => !(error instanceof RangeError),
  );
  if (isForbidden) return refusal("invalid-option", "no-wasm");
  return thrown instanceof WebAssembly.CompileError ? refusal("failed", "old-browser") : asRefusal(thrown);
}

/** Rejects with a `FrontierError`. */
export function loadWasm(): Promise<void> {
  loading ??= instantiate().catch(async (thrown) => {
    throw await explainFailure(thrown);
  });
  return loading;
}

/** Calls into the crate, and throws what it refuses as a `FrontierError`. So it does if memory runs out on the way. */
export function refusing<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown === "object" && thrown !== null && "quotes" in thrown) throw new FrontierError(thrown as Refusal);
    const ranOut = thrown instanceof WebAssembly.RuntimeError && !makeRoom(ROOM_AFTER_A_TRAP);
    throw ranOut ? refusal("too-large", "memory-full") : thrown;
  }
}
