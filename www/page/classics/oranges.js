import { definePuzzle } from "bfs-frontier";

const [FRESH, ROTTEN] = [1, 2];
const DIRECTIONS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

definePuzzle("oranges", (text) => {
  const grid = readGrid(text);
  const oranges = grid.flat().filter((cell) => cell > 0).length;
  return {
    starts: grid.flatMap((cells, row) =>
      cells.flatMap((cell, col) =>
        cell === ROTTEN ? [[row, col]] : [],
      ),
    ),
    *moves([row, col]) {
      for (const [name, [down, right]] of Object.entries(DIRECTIONS)) {
        if (grid[row + down]?.[col + right] === FRESH)
          yield [name, [row + down, col + right]];
      }
    },
    cell: (state) => state,
    board: grid.map((row) => row.map((cell) => "#.."[cell]).join("")),
    // There is no goal. Each layer is one minute.
    answer: ({ visited, depth }) =>
      `LeetCode 994: ${visited === oranges ? depth : -1}`,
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
    throw new Error("This is no whole list such as [[2,1],[0,1]].");
  }
  for (const [at, row] of grid.entries()) {
    if (!Array.isArray(row) || !/^[012](,[012])*$/.test(row.join()))
      throw new Error(`Row ${at + 1} is not made of 0, 1 and 2.`);
    if (row.length !== grid[0].length)
      throw new Error(`Rows 1 and ${at + 1} differ in length.`);
  }
  if (!grid.length) throw new Error("The grid has no rows.");
  return grid.map((row) => row.map(Number));
}
