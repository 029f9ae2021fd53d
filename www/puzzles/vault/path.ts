import type { Colour } from "../../draw/theme.js";
import type { Trail, VaultSpot, Way } from "../../engine/facts.js";
import { trailColour } from "../../state/scene.js";
import type { VaultRecord, VaultScene } from "./record.js";

export interface Path {
  /** The trail that begins with this path. */
  trail: Trail<VaultSpot>;
  moves: string[];
  /** How far the last step is taken. */
  progress: number;
  colour: Colour;
  /** The four doors at its end. A path that has arrived has none. */
  ways: Way<VaultSpot>[];
}

/** Once the route has arrived, the path that is still going on is shown instead. */
export function pathInView(record: VaultRecord, scene: VaultScene): Path {
  const { onward, motion } = scene;
  const trail = onward ?? scene.trail ?? record.walk([]);
  const moves = trail.moves.slice(0, onward ? scene.depth : scene.at);
  const colour = trailColour(onward ? { isFallback: true } : scene);
  return { trail, moves, progress: onward ? motion.layer : motion.step, colour, ways: record.waysAfter(moves) };
}
