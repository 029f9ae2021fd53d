// Lets the state in view glide to the next one, for a puzzle that shows that.
import { isSame } from "../engine/plain.js";
import { type Scene, spotInView } from "../state/scene.js";

export class Motion {
  #glide?: { from?: unknown; to: unknown; since: number };

  /** Gives nothing once the scene's state is at rest. */
  towards(scene: Scene, milliseconds: number): Scene["motion"] {
    const spot = spotInView(scene);
    if (!spot) return;
    const now = performance.now();
    if (!this.#glide || !isSame(spot, this.#glide.to)) this.#glide = { from: this.#glide?.to, to: spot, since: now };
    const { from, since } = this.#glide;
    const progress = (now - since) / milliseconds;
    return from && progress < 1 ? { from, progress } : undefined;
  }
}
