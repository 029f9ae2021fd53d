import { definePuzzle } from "bfs-frontier";

definePuzzle("sliding", (text) => {
  const start = readTiles(text);
  const goal = `${"12345678".slice(0, start.length - 1)}0`;
  return {
    start,
    *moves(tiles) {
      const gap = tiles.indexOf("0");
      const [left, right] = [gap % 3 > 0, gap % 3 < 2];
      for (const by of [-3, 3, left && -1, right && 1]) {
        const tile = by && tiles[gap + by];
        if (!tile) continue;
        const next = [...tiles].with(gap, tile).with(gap + by, "0");
        yield [`slide ${tile}`, next.join("")];
      }
    },
    isGoal: (tiles) => tiles === goal,
    rows: (tiles) => tiles.replace("0", " ").match(/.../g) ?? [],
    answer: ({ steps }) =>
      goal.length === 6 ? `LeetCode 773: ${steps}` : "",
  };
});

/** Takes a list of rows, or a row to a line. @param {string} text */
function readTiles(text) {
  const bare = text
    .replace(/^[^[]*=|Output:?\s*-?\d+|Explanation:.*|;/g, "")
    .trim();
  if (bare.startsWith("[") && !/\]\s*\]$/.test(bare))
    throw new Error("This is no whole list such as [[1,2,3],[4,0,5]].");
  const rows =
    bare.replace(/[^\S\n]|[,["]/g, "").match(/[^\]\n]+/g) ?? [];
  if (!/^\d{3}(,?\d{3}){1,2}$/.test(rows.join()))
    throw new Error("Give two or three rows, of three digits each.");
  const tiles = rows.join("");
  const lacking = [...tiles].findIndex(
    (_, tile) => !tiles.includes(`${tile}`),
  );
  if (lacking >= 0)
    throw new Error(`The board has no ${lacking}. The gap is 0.`);
  return tiles;
}
