import { definePuzzle } from "bfs-frontier";

definePuzzle("jugs", (text) => {
  const words = text.trim().split(/[\s,]+/);
  const odd = words.find((word) => !/^\d{1,9}$/.test(word));
  if (odd) throw new Error(`“${odd}” is no number of litres.`);
  if (words.length < 3 || words.length > 7)
    throw new Error("Give 2 to 6 sizes and then the amount: 3 5 4.");
  const sizes = words.slice(0, -1).map(Number);
  const amount = Number(words.at(-1));

  return {
    start: sizes.map(() => 0),
    *moves(jugs) {
      for (const [from, size] of sizes.entries()) {
        if (jugs[from] < size)
          yield [`fill ${size}`, jugs.with(from, size)];
        if (jugs[from] > 0) yield [`empty ${size}`, jugs.with(from, 0)];
        for (const [to, other] of sizes.entries()) {
          const poured = Math.min(jugs[from], other - jugs[to]);
          if (to === from || poured === 0) continue;
          const rest = jugs.with(from, jugs[from] - poured);
          yield [
            `${size} → ${other}`,
            rest.with(to, jugs[to] + poured),
          ];
        }
      }
    },
    isGoal: (jugs) => jugs.includes(amount),
  };
});
