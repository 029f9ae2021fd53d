// The two mistakes that any search with a visited set can make.

import { LOOP_MISTAKES } from "../engine/input.js";
import type { Descriptor } from "../state/descriptor.js";

/** `example` is an input that shows both. */
export const loopMistakes = (example?: string): Descriptor["mistakes"] =>
  LOOP_MISTAKES.map((name) => ({ name, example }));
