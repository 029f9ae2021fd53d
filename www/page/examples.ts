import type { Puzzle } from "../types.js";
import bothParts from "./examples/both-parts.txt?raw";
import sixKeys from "./examples/six-keys.txt?raw";
import hugeMaze from "./examples/twenty-six-keys.txt?raw";
import type { Word } from "./words.js";

const MOST_STACKED_CELLS = 200;

/** These puzzles share the Maze tab, which has a switch for their rules. */
export const MAZE_RULES = ["maze", "exit", "robots"] as const;

export const isMaze = (puzzle: Puzzle): puzzle is (typeof MAZE_RULES)[number] =>
  MAZE_RULES.some((rules) => rules === puzzle);

const rows = (...texts: string[]): string => texts.join("\n");

const lock = (target: string, ...deadEnds: string[]): string =>
  `deadends = [${deadEnds.map((code) => `"${code}"`).join(", ")}]\ntarget = "${target}"`;

/** Each puzzle opens on its first example, at a depth at which there is something to see. */
export const OPENING_DEPTHS: Record<Puzzle, number> = { maze: 19, exit: 9, robots: 7, vault: 5, lock: 5 };

/** The floors of a small maze are best seen as a stack. A large one's would be too flat to read. */
export function viewOfExample(puzzle: Puzzle, input: string): Record<string, string> {
  if (!isMaze(puzzle) || input.length >= MOST_STACKED_CELLS) return {};
  if (puzzle === "robots") return { floor: "all" };
  return /[a-z]/.test(input) ? { show: "default stack" } : { labels: "depths" };
}

export const EXAMPLES: Record<Puzzle, [name: Word, input: string][]> = {
  maze: [
    ["threeKeys", rows("a.#...#.c", "..#.#.#A#", "#.B.#....", "#.###.##.", "#...@..#.", "#.###C##.", "....#...b")],
    ["twoKeys", "@.a..\n###.#\nb.A.B"],
    ["sixKeys", sixKeys.trim()],
    ["hugeMaze", hugeMaze.trim()],
    ["lockedIn", rows("@..#.Cc", ".#.#.##", ".#a.A..", ".####B#", "..b#...")],
    ["bothParts", bothParts.trim()],
  ],
  exit: [
    ["plainGrid", rows("....#.......", ".##.#.####..", ".#@.......#.", ".#.####.#.#.", "...#....#.^.", ".#...##.....")],
    ["twoExits", rows("a.#...B.^", ".##.#.###", "..@.#.A.b", ".####.###", ".....C..^")],
    ["baekjoon", "1 7\nf0.F..1"],
    ["noWayOut", rows("@..#.a#^", ".#.A..#.", "...#....")],
  ],
  robots: [
    ["takingTurns", rows("a...#..A.", ".##@#@##b", "#########", "c#.@#@.#.", ".B..#..Cd")],
    ["oneRoom", rows("a..#...b", ".#.#.##.", ".@...@#A", "B####.#.", "..d#...c")],
    [
      "seventyTwo",
      rows(
        "#############",
        "#g#f.D#..h#l#",
        "#F###e#E###.#",
        "#dCba@#@BcIJ#",
        "#############",
        "#nK.L@#@G...#",
        "#M###N#H###.#",
        "#o#m..#i#jk.#",
        "#############",
      ),
    ],
    ["bothParts", bothParts.trim()],
    ["deadlock", rows("@.A.b", "#####", "@.B.a")],
  ],
  vault: [
    ["smallTree", "key2728"],
    ["longWay", "ulqzkmiv"],
    ["hugeTree", "key453471"],
    ["shutDoors", "hijkl"],
  ],
  lock: [
    ["fiveDeadEnds", lock("0202", "0201", "0101", "0102", "1212", "2002")],
    ["twoWheels", lock("22", "11", "12", "13", "21", "23", "31", "33", "89", "80", "98", "08")],
    ["sixWheels", lock("555555", "000001", "100000", "554555")],
    ["walledIn", lock("8888", "8887", "8889", "8878", "8898", "8788", "8988", "7888", "9888")],
  ],
};
