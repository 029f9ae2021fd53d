import type { Way } from "../../engine/facts.js";
import type { VaultRecord, VaultScene, VaultSpot } from "./record.js";

export interface Path {
  moves: string[];
  spots: VaultSpot[];
  /** The four doors at its end. A path that has arrived has none. */
  ways: Way<VaultSpot>[];
}

export function pathInView(record: VaultRecord, scene: VaultScene): Path {
  const trail = scene.trail ?? record.walk([]);
  const moves = trail.moves.slice(0, scene.at);
  return { moves, spots: trail.spots.slice(0, moves.length + 1), ways: record.waysAfter(moves) };
}
