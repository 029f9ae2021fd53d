import { definePuzzle } from "bfs-frontier";

const DIRECTIONS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1],
};

definePuzzle("diagonal", (text) => {
  const grid = readGrid(text);
  return {
    starts: grid[0][0] === 0 ? [[0, 0]] : [],
    *moves([row, col]) {
      for (const [name, [down, right]] of Object.entries(DIRECTIONS)) {
        if (grid[row + down]?.[col + right] === 0)
          yield [name, [row + down, col + right]];
      }
    },
    isGoal: ([row, col]) =>
      row === grid.length - 1 && col === grid[0].length - 1,
    cell: (state) => state,
    board: grid.map((row) => row.map((cell) => ".#"[cell]).join("")),
    // The judge counts cells, not the steps between them.
    answer: ({ steps }) =>
      `LeetCode 1091: ${steps < 0 ? -1 : steps + 1}`,
  };
});

/** Takes a list of rows, or a row to a line. @param {string} text */
function readGrid(text) {
  const bare = text
    .replace(/^[^[]*=|Output:?\s*-?\d+|Explanation:.*|;/g, "")
    .trim();
  /** @type {(number | string)[][]} */
  let grid = bare
    .split(/\s*\n\s*/)
    .map((line) => line.split(/[\s,]/.test(line) ? /[\s,]+/ : ""));
  try {
    if (bare.startsWith("[")) grid = JSON.parse(bare);
  } catch {
    throw new Error("This is no whole list such as [[0,1],[1,0]].");
  }
  for (const [at, row] of grid.entries()) {
    if (!Array.isArray(row) || !/^[01](,[01])*$/.test(row.join()))
      throw new Error(`Row ${at + 1} is not made of 0 and 1.`);
    if (row.length !== grid[0].length)
      throw new Error(`Rows 1 and ${at + 1} differ in length.`);
  }
  if (!grid.length) throw new Error("The grid has no rows.");
  return grid.map((row) => row.map(Number));
}
