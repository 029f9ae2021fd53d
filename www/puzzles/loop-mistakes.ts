// The two mistakes that any search with a visited set can make.

import type { Descriptor } from "../state/descriptor.js";

/** `example` is an input that shows both. */
export const loopMistakes = (example?: string): Descriptor["mistakes"] => [
  { name: "stack-for-queue", example },
  { name: "no-visited-set", example },
];
