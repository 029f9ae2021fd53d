// Keeps the time of a step that is shown in motion.
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";
import type { Passage } from "../state/passage.js";
import { between, type Scene } from "../state/scene.js";

export class Motion {
  #passage?: Passage;
  #since = 0;
  #progress = 1;

  /** Called once for each paint. Returns whether the picture is still on its way. */
  advance(passage?: Passage): boolean {
    const now = performance.now();
    if (passage !== this.#passage) [this.#passage, this.#since] = [passage, now];
    this.#progress = passage ? (now - this.#since) / passage.milliseconds : 1;
    return this.#progress < 1;
  }

  sceneOf(figure: Figure, record: SearchRecord): Scene {
    const scene = figure.scene(record);
    if (!this.#passage || this.#progress >= 1) return scene;
    const before = figure.scene(record, this.#passage.from);
    // A step back is the step forward, rewound.
    return this.#passage.isBackward
      ? between(scene, before, 1 - this.#progress)
      : between(before, scene, this.#progress);
  }
}
