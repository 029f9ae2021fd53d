// The three searches as a tutorial writes them: strings for states, a Set for visited, arrays for layers.
// They are the speed baseline, and the tests' independent account of what a layer is.
import { createHash } from "node:crypto";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const STEPS = Object.entries(DIRECTIONS);

/** @typedef {{ toEnd?: boolean, onLayer?: (states: any[]) => void }} Options */

/**
 * @template State
 * @param {State[]} layer @param {(state: State) => boolean} isGoal
 * @param {(state: State, into: State[]) => void} grow @param {Options} options
 */
function flood(layer, isGoal, grow, { toEnd, onLayer }) {
  let [steps, longest, visited] = [-1, -1, 0];
  for (let depth = 0; layer.length && (toEnd || steps < 0); depth++) {
    onLayer?.(layer);
    visited += layer.length;
    if (layer.some(isGoal)) [steps, longest] = [steps < 0 ? depth : steps, depth];
    /** @type {State[]} */
    const next = [];
    if (toEnd || steps < 0) for (const state of layer) if (!isGoal(state)) grow(state, next);
    layer = next;
  }
  return { steps, longest, visited };
}

/** @param {string[]} rows @param {Options} options */
export function maze(rows, options = {}) {
  /** @param {string} letter */
  const bit = (letter) => 1 << ((letter.charCodeAt(0) & 31) - 1);
  const everyKey = [...rows.join("").replace(/[^a-z]/g, "")].reduce((mask, key) => mask | bit(key), 0);
  const top = rows.findIndex((row) => row.includes("@"));
  const start = [top, rows[top].indexOf("@"), 0];
  const seen = new Set([start.join()]);
  /** @param {number[]} state @param {number[][]} into */
  const grow = ([row, col, keys], into) => {
    for (const [, [down, right]] of STEPS) {
      const square = rows[row + down]?.[col + right] ?? "#";
      if (square === "#" || (square >= "A" && square <= "Z" && !(keys & bit(square)))) continue;
      const next = [row + down, col + right, square >= "a" ? keys | bit(square) : keys];
      const before = seen.size;
      if (seen.add(next.join()).size > before) into.push(next);
    }
  };
  return flood([start], (state) => state[2] === everyKey, grow, options);
}

/** @param {{ passcode: string }} input @param {Options} options */
export function vault({ passcode }, options = {}) {
  /** @param {{ row: number, col: number, path: string }} state @param {object[]} into */
  const grow = ({ row, col, path }, into) => {
    const digest = createHash("md5")
      .update(passcode + path)
      .digest("hex");
    STEPS.forEach(([letter, [down, right]], door) => {
      const inside = row + down >= 0 && row + down < 4 && col + right >= 0 && col + right < 4;
      if (inside && digest[door] >= "b") into.push({ row: row + down, col: col + right, path: path + letter });
    });
  };
  return flood([{ row: 0, col: 0, path: "" }], ({ row, col }) => row + col === 6, grow, options);
}

/** @param {{ target: string, deadends?: string[], start?: string }} input @param {Options} options */
export function lock({ target, deadends = [], start = "0".repeat(target.length) }, options = {}) {
  const seen = new Set([...deadends, start]);
  /** @param {string} code @param {string[]} into */
  const grow = (code, into) => {
    for (let turn = 0; turn < 2 * code.length; turn++) {
      const wheel = turn >> 1;
      const next = code.slice(0, wheel) + ((Number(code[wheel]) + (turn & 1 ? 9 : 1)) % 10) + code.slice(wheel + 1);
      const before = seen.size;
      if (seen.add(next).size > before) into.push(next);
    }
  };
  return flood(deadends.includes(start) ? [] : [start], (code) => code === target, grow, options);
}
