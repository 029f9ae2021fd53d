import type { Puzzle } from "../types.js";
import type { Classic } from "./classics.js";
import bothParts from "./examples/both-parts.txt?raw";
import sixKeys from "./examples/six-keys.txt?raw";
import hugeMaze from "./examples/twenty-six-keys.txt?raw";
import type { Word } from "./words.js";

export type SitePuzzle = Puzzle | Classic;

export const isMaze = (puzzle: SitePuzzle): boolean => ["maze", "exit", "robots"].includes(puzzle);

const rows = (...texts: string[]): string => texts.join("\n");

const lock = (target: string, ...deadEnds: string[]): string =>
  `deadends = [${deadEnds.map((code) => `"${code}"`).join(", ")}]\ntarget = "${target}"`;

/** Each puzzle opens on its first example. */
export const EXAMPLES: Record<SitePuzzle, [name: Word, input: string][]> = {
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
  diagonal: [
    ["roundTheWalls", rows("00010000", "11010110", "00010010", "01110110", "00000010", "01101000")],
    ["judgesExample", "grid = [[0,0,0],[1,1,0],[1,1,0]]"],
    ["walledOff", rows("00100", "01100", "11000", "00000")],
  ],
  oranges: [
    ["threeRotten", rows("21101112", "00101001", "11101101", "10001001", "11111101", "20010111")],
    ["judgesExample", "grid = [[2,1,1],[1,1,0],[0,1,1]]"],
    ["staysFresh", "grid = [[2,1,1],[0,1,1],[1,0,1]]"],
  ],
  jugs: [
    ["fourLitres", "3 5 4"],
    ["threeJugs", "4 9 11 1"],
    ["evenJugs", "2 6 5"],
  ],
  ladder: [
    ["judgesExample", 'beginWord = "hit", endWord = "cog",\nwordList = ["hot","dot","dog","lot","log","cog"]'],
    [
      "coldToWarm",
      rows(
        "cold warm",
        "bold bolt bald band bard barn born bore",
        "card care cart colt cord core corn cost",
        "fold ford form farm gold hold hard harm",
        "mold told ward warm wart word wore worm",
      ),
    ],
  ],
  sliding: [
    ["judgesExample", "board = [[4,1,2],[5,0,3]]"],
    ["hardestEight", rows("8 6 7", "2 5 4", "3 0 1")],
    ["swappedTiles", "board = [[1,2,3],[5,4,0]]"],
  ],
  edges: [
    ["sixNodes", rows("from A to F", "A - B", "A - C", "B - C", "B - D", "C - E", "D - F", "E - F")],
    ["oneWay", rows("from 1", "1 -> 2", "1 -> 3", "2 -> 4", "3 -> 4", "3 -> 5", "4 -> 6", "5 -> 2", "6 -> 1")],
  ],
};
