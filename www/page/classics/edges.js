import { definePuzzle } from "bfs-frontier";

definePuzzle("edges", (text) => {
  const { start, goal, edges } = readGraph(text);
  return {
    start,
    moves: (node) =>
      (edges.get(node) ?? []).map((to) => [`to ${to}`, to]),
    isGoal: goal ? (node) => node === goal : undefined,
  };
});

const NODE = String.raw`([\p{L}\p{N}_]+)`;
const ENDS = RegExp(`^from +${NODE}(?: +to +${NODE})?$`, "iu");
const EDGE = RegExp(`^${NODE}\\s*(->|→|--?|,|\\s)\\s*${NODE}$`, "u");

/** Takes an edge to a line, or a list of pairs. @param {string} text */
function readGraph(text) {
  const lines = text
    .replace(/(edges\s*=\s*)?\[\s*\[(.*)\]\s*\]/s, "\n$2\n")
    .replaceAll('"', "")
    .split(/\]\s*,\s*\[|[\n;]/)
    .map((line) => line.trim());
  const ends = lines.find((line) => ENDS.test(line));
  const [, start, goal] = ENDS.exec(ends ?? "") ?? [];
  if (!start)
    throw new Error("Add a line “from A to F”, with one-word names.");

  const rest = lines.filter((line) => line && line !== ends);
  if (RegExp(`^\\d+ +${rest.length - 1}$`).test(rest[0]))
    throw new Error(
      `Is “${rest[0]}” a size? Delete it, or add a dash.`,
    );

  /** @type {Map<string, string[]>} */
  const edges = new Map();
  for (const line of rest) {
    const [, from, sign, to] = EDGE.exec(line) ?? [];
    if (!to) throw new Error(`“${line}” is no edge: A - B, or A -> B.`);
    for (const node of [from, to])
      edges.set(node, edges.get(node) ?? []);
    edges.get(from)?.push(to);
    if (sign !== "->" && sign !== "→") edges.get(to)?.push(from);
  }
  for (const node of goal ? [start, goal] : [start])
    if (!edges.has(node)) throw new Error(`No edge has “${node}”.`);
  return { start, goal, edges };
}
