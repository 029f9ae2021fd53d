// A long text as zlib in base64url, and back.
import { MAX_TEXT } from "./setup.js";

/** Compressing this much at a time makes no long task. */
const PIECE_BYTES = 1 << 17;

/** Gives undefined if the result would be longer than `longest`. */
export async function compress(text: string, longest: number): Promise<string | undefined> {
  const whole = new Blob([text]);
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    async pull(controller) {
      const piece = await whole.slice(offset, offset + PIECE_BYTES).arrayBuffer();
      offset += PIECE_BYTES;
      if (piece.byteLength) controller.enqueue(new Uint8Array(piece));
      else controller.close();
    },
  });
  const compressed = await new Response(pieces.pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  if ((compressed.byteLength * 4) / 3 > longest) return;
  const base64 = btoa(Array.from(new Uint8Array(compressed), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Gives undefined for a text past the limit, without inflating the rest. */
export async function decompress(compressed: string): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(compressed.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
  // In small pieces, because each is inflated whole and can grow a thousandfold.
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < bytes.length) controller.enqueue(bytes.subarray(offset, offset + 2048));
      else controller.close();
      offset += 2048;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let text = "";
  for (let length = 0; length <= MAX_TEXT; ) {
    const { value } = await reader.read();
    if (!value) return text + decoder.decode();
    length += value.length;
    text += decoder.decode(value, { stream: true });
  }
  await reader.cancel();
}
