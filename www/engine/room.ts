// Wasm that runs out of memory traps, and leaks what it held. So room is asked for before a call that needs much.
import { makeRoom } from "../../pkg/bfs_frontier.js";
import { refusal, refusing } from "./error.js";

/** A lock's marks, and the small things of any search. */
const LEAST_NEED = 1_200_000;
/** A maze's square takes 29 bytes, and some more while it is read. */
const NEED_A_CHARACTER = 48;
/** Memory never shrinks, so no more than this is asked for on a guess. */
const LARGEST_GUESS = 64 << 20;

/** Calls into the crate for about this many characters of input. Throws a `FrontierError` if memory is full. */
export function withRoomFor<T>(characters: number, call: () => T): T {
  if (makeRoom(Math.min(LARGEST_GUESS, LEAST_NEED + NEED_A_CHARACTER * characters))) {
    try {
      return refusing(call);
    } catch (thrown) {
      const ranOut = thrown instanceof WebAssembly.RuntimeError && !makeRoom(LARGEST_GUESS);
      if (!ranOut) throw thrown;
    }
  }
  throw refusal("too-large", "memory-full");
}
