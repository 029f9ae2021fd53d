import { definePuzzle } from "bfs-frontier";

definePuzzle("ladder", (text) => {
  const [begin, end, ...list] = readWords(text);
  const known = new Set(list);
  const letters = [...new Set(list.join(""))].sort();
  return {
    start: begin,
    *moves(word) {
      for (const [at, old] of [...word].entries()) {
        for (const letter of letters) {
          const next = word.slice(0, at) + letter + word.slice(at + 1);
          if (next !== word && known.has(next))
            yield [`${old} → ${letter}`, next];
        }
      }
    },
    isGoal: (word) => word === end,
    // The judge counts words, and wants 0 if there is no ladder.
    answer: ({ steps }) => `LeetCode 127: ${steps + 1}`,
  };
});

/** The first word, the last, and the list. @param {string} text */
function readWords(text) {
  const bare = text
    .replace(/^.*Input:?(?=\s*beginWord)|Output:?\s*\d+/gs, "")
    .replace(/Explanation:.*/g, "")
    .replace(/beginWord\s*=(.*)endWord\s*=(.*)wordList\s*=/s, "$1 $2 ");
  if (bare.includes("[") !== bare.trimEnd().endsWith("]"))
    throw new Error("The list must come last, and have both brackets.");
  const words = bare.toLowerCase().match(/[^\s,"'[\]]+/g) ?? [];
  if (words.length < 2)
    throw new Error(
      "Give the first word, the last, and then the list.",
    );
  for (const word of words) {
    if (!/^\p{L}+$/u.test(word))
      throw new Error(`“${word}” is not a word.`);
    if (word.length !== words[0]?.length)
      throw new Error(`“${words[0]}” and “${word}” differ in length.`);
  }
  return words;
}
