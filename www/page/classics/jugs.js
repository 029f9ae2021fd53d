import { definePuzzle } from "bfs-frontier";

definePuzzle("jugs", (text) => {
  const { sizes, amount } = readJugs(text);
  return {
    start: sizes.map(() => 0),
    *moves(jugs) {
      for (const [from, size] of sizes.entries()) {
        yield [`fill ${size}`, jugs.with(from, size)];
        yield [`empty ${size}`, jugs.with(from, 0)];
        for (const [to, other] of sizes.entries()) {
          if (to === from) continue;
          const poured = Math.min(jugs[from], other - jugs[to]);
          const next = jugs
            .with(from, jugs[from] - poured)
            .with(to, jugs[to] + poured);
          yield [`${size} → ${other}`, next];
        }
      }
    },
    isGoal: (jugs) => jugs.includes(amount),
  };
});

/** The sizes, and then the amount. @param {string} text */
function readJugs(text) {
  const words = text.trim().split(/[\s,]+/);
  const odd = words.find((word) => !/^(0|[1-9]\d{0,8})$/.test(word));
  if (odd) throw new Error(`“${odd}” is no plain number, as in 3 5 4.`);
  if (words.length < 3 || words.length > 7)
    throw new Error("Give 2 to 6 sizes and then the amount: 3 5 4.");
  const numbers = words.map(Number);
  return { sizes: numbers.slice(0, -1), amount: Number(words.at(-1)) };
}
