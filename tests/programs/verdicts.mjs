// Programs that are easy to misjudge, each with its verdict and with what the page must say.
import { changed } from "./changed.mjs";
import * as lock from "./lock.mjs";
import * as maze from "./maze.mjs";
import * as vault from "./vault.mjs";

const NO_ANSWER = /^Nothing that it prints or returns was seen to follow/;

/** A search of the vault, as the body of a Python function. */
const walk = (hashed, atVault) => `
    rooms = deque([(0, "")])
    while rooms:
        room, way = rooms.popleft()
        if room == 15: ${atVault}
        digest = md5((${hashed}).encode()).hexdigest()
        for door, by in enumerate((-4, 4, -1, 1)):
            if digest[door] > "a" and (room > 3, room < 12, room % 4 > 0, room % 4 < 3)[door]:
                rooms.append((room + by, way + "UDLR"[door]))`;

const inIntegers = `class Solution(object):
    def openLock(self, deadends, target):
        far = {code: None for code in map(int, deadends)}
        queue = [0] if far.setdefault(0, 0) == 0 else []
        for code in queue:
            if code == int(target): return far[code]
            for place in 1, 10, 100, 1000:
                digit = code / place % 10
                for after in code + ((digit + 1) % 10 - digit) * place, code + ((digit + 9) % 10 - digit) * place:
                    if after not in far:
                        far[after] = far[code] + 1
                        queue.append(after)
        return -1`;

const withOldQueue = changed(
  lock.right.plain,
  ['[["0000", 0]];', 'new MinPriorityQueue(); queue.enqueue("0000", 0);'],
  ["queue.length", "queue.size()"],
  ["[code, turns] = queue.shift()", "{ element: code, priority: turns } = queue.dequeue()"],
  ["push([next, turns + 1])", "enqueue(next, turns + 1)"],
);

const everyPath = `function shortestPathAllKeys(grid) {
  const count = grid.join("").replace(/[^a-f]/g, "").length, top = grid.findIndex((line) => line.includes("@"));
  function from(grid, r, c, keys, left) {
    const cell = grid[r]?.[c] ?? "#";
    if (cell === "#" || left === 0 || (/[A-F]/.test(cell) && !keys.includes(cell.toLowerCase()))) return Infinity;
    if (/[a-f]/.test(cell) && !keys.includes(cell)) keys += cell;
    if (keys.length === count) return 0;
    let best = Infinity;
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) best = Math.min(best, 1 + from(grid, y, x, keys, left - 1));
    return best;
  }
  const best = from(grid, top, grid[top].indexOf("@"), "", 60);
  return best === Infinity ? -1 : best;
}`;

const forAdvent = changed(
  maze.right.masks,
  ["shortestPathAllKeys", "shortest_path_all_keys"],
  ["grid[y]?.[x]", "grid[y][x]"],
);

/** The name, the program, the verdict, its text, and then perhaps the sentence on its search or another input. */
export const VERDICTS = {
  vault: [
    ["a flag", `CODE = "hijkmnop"\ndef search(long=False):${walk("CODE + way", "return way")}`, "unjudged", NO_ANSWER],
    [
      "a path so far, with the passcode in a constant",
      `CODE, START = "hijkmnop", ""\ndef search(before):${walk("CODE + before + way", "return len(way)")}\nprint(search(START))`,
      "passed",
      /the place of "hijkmnop"/,
    ],
    [
      "a helper that lists open doors",
      'const doors = (text) => [..."UDLR"].filter((_, at) => md5(text)[at] > "a").join("");\nconsole.log(doors("a"));',
      "unjudged",
      NO_ANSWER,
    ],
    ["a generator", `def ways(code):${walk("code + way", "yield way; continue")}`, "unjudged", NO_ANSWER],
    [
      "a path after its passcode",
      `def search(code):${walk("code + way", "return code + way")}`,
      "passed",
      /shortest path/,
    ],
    [
      "a length that its caller corrects",
      `def search(code):${walk("code + way", "return len(code + way)")}\nprint(search("ihgpwlah") - 8)`,
      "passed",
      /the place of "ihgpwlah".* fewest steps/,
    ],
    [
      "the longest first",
      changed(vault.right.both, ["found[0], len(found[-1])", "len(found[-1]), len(found[0])"]),
      "passed",
      /fewest steps: the last number that it printed after “…,”.* longest path: .* after “\(”/,
    ],
    ["the shortest that is the longest", changed(vault.right.bounded, ["longest", "shortest"]), "unjudged", NO_ANSWER],
    [
      "a global that it does not reset",
      changed(
        vault.right.shortest,
        ["const MOVES", "const queue = []; const MOVES"],
        ["const queue = [{", "queue.push({"],
        ['"" }];', '"" });'],
      ),
      "passed",
      /part1/,
    ],
    [
      "eight letters, and a shorter passcode on show",
      `def search(code):${walk("code + way", "return (code + way)[8:]")}`,
      "unjudged",
      /^Advent of Code sets only passcodes of eight/,
      { input: "key2728" },
    ],
    [
      "a table that a helper of one argument makes",
      changed(
        vault.right.shortest,
        [
          "const MOVES",
          'const isOpen = (digit) => digit > "a";\nconst OPEN = [..."0123456789abcdef"].filter(isOpen);\nconst MOVES',
        ],
        ['"bcdef".includes', "OPEN.includes"],
      ),
      "passed",
      /part1/,
    ],
    [
      "a helper that counts open doors",
      'const doors = (text) => md5(text).slice(0, 4).replace(/[\\da]/g, "").length;',
      "unjudged",
      NO_ANSWER,
    ],
    [
      "Python 2's MD5",
      `import md5\ndef search(code):${walk("code + way", "return way").replace("md5(", "md5.new(")}\nprint "ready"`,
      "passed",
      /Python 2/,
    ],
    [
      "a slice of a digest",
      changed(vault.right.shortest, ['digest("hex")', 'digest().subarray(0, 2).toString("hex")']),
      "passed",
      /^Passed/,
    ],
    ["half a million paths", vault.right.both, "passed", /^Passed/, { input: "key453471" }],
    [
      "a recursion that is too deep for the reader's input",
      vault.right.recursive,
      "unjudged",
      /^On your input its recursion goes deeper.* right answer on 1\d\d inputs/,
      { input: "key453471" },
    ],
    ["an input without a route", vault.right.shortest, "unjudged", /^Your input was not judged/, { input: "hijkl" }],
  ],
  lock: [
    [
      "a missing module",
      `from mine import wheels\n${changed(lock.right.late, ["range(4)", "wheels"])}`,
      "unjudged",
      /^It needs a module.* Line 1: .*mine/,
    ],
    [
      "a missing module, in JavaScript",
      `const { Seen } = require("./mine");\n${changed(lock.right.plain, ["new Set([", "new Seen(["])}`,
      "unjudged",
      /^It needs a module.*mine/,
    ],
    ["a file", changed(lock.right.late, ["set(deadends)", "set(open('dead.txt'))"]), "unjudged", /^It reads a file/],
    [
      "standard input",
      changed(lock.right.late, ["set(deadends)", "set(sys.stdin.read().split())"]),
      "unjudged",
      /^It reads a file/,
    ],
    ["a syntax error", changed(lock.right.late, ["while queue:", "while queue"]), "unjudged", /^Line 6: SyntaxError/],
    [
      "LeetCode's array",
      changed(lock.right.late, ["(-1, 1)", "array('i', array.array('i', (-1, 1)))"]),
      "passed",
      /^Passed/,
    ],
    [
      "a table that is made when it is the main module",
      `${changed(lock.right.late, ["(-1, 1)", "TURNS"])}\nif __name__ == "__main__":\n    TURNS = -1, 1\n    print(Solution().openLock([], "0001"))`,
      "passed",
      /^Passed/,
    ],
    [
      "a table that is filled beside a trial that reads standard input",
      `TURNS = []\n${changed(lock.right.late, ["(-1, 1)", "TURNS"])}\nif True:\n    TURNS += -1, 1\n    print(Solution().openLock([], input()))`,
      "passed",
      /^Passed/,
    ],
    [
      "Python 2's template, with a huge range",
      changed(
        inIntegers,
        ["        for code in queue:", "        for _, code in izip(range(10 ** 9), queue):"],
        ["class", "izip = __import__('builtins').zip\nclass"],
      ),
      "passed",
      /^Passed/,
    ],
    [
      "Python 2's text and lists",
      changed(lock.right.bothEnds, [
        "set(deadends)",
        "set(it.encode('ascii') for it in deadends)\n        for it in {1: 1}.keys()[:1]: pass",
      ]),
      "passed",
      /^Passed/,
    ],
    [
      "a number written in a locale",
      changed(lock.right.integers, [
        "code === +target",
        'code.toLocaleString("en", { minimumIntegerDigits: 4, useGrouping: false }) === target',
      ]),
      "passed",
      /^Passed/,
    ],
    ["Python 2", `${inIntegers}\nprint "ready", 1 / 2  # a statement`, "passed", /Run as Python 2/],
    [
      "Python 2, with no sign of it",
      changed(inIntegers, ["(object)", ""]),
      "unjudged",
      /^It is not clear.* Python 3 or for Python 2/,
    ],
    [
      "Python 3, with the wrong division",
      changed(inIntegers, ["target):", "target) -> int:"]),
      "failed",
      /Run as Python:/,
    ],
    [
      "an imported priority queue of version 5",
      `const { MinPriorityQueue } = require("@datastructures-js/priority-queue");\n${withOldQueue}`,
      "passed",
      /version 5/,
    ],
    [
      "a global this",
      changed(lock.right.plain, ["const queue", "this.WHEELS = 4; const queue"], ["i < 4", "i < WHEELS"]),
      "passed",
      /^Passed/,
    ],
    [
      "a visited set that outlasts a call",
      changed(
        lock.right.late,
        ["class Solution:", "seen = set()\nclass Solution:"],
        ["seen = {'0000'}", "seen.add('0000')"],
      ),
      "failed",
      /On this input alone it is right.* keeps something/,
    ],
    [
      "an input that cannot be read",
      lock.right.plain,
      "unjudged",
      /^Your input cannot be read/,
      { input: "deadends = [" },
    ],
    ["no dead ends on show", lock.right.plain, "passed", /^Passed/, { input: "0202" }],
    ["two wheels on show", lock.right.plain, "unjudged", /^Your input was not judged/, { input: "12" }],
    [
      "a slow search",
      changed(lock.right.late, ["if code in dead", "sum(range(200_000))\n            if code in dead"]),
      "stopped",
      /Your search is slow, not wrong/,
    ],
    [
      "a loop that takes no state",
      changed(lock.right.plain, ["    return -1;\n}", "    while (true);\n}"]),
      "stopped",
      /It may be endless/,
      { fault: /was not seen to take another/ },
    ],
    [
      "a stop that follows from a negative remainder",
      changed(
        lock.right.integers,
        ["(digit + 9) % 10", "(digit - 1) % 10"],
        ["distance[next] !== -1", "distance[next] >= 0"],
        ["return distance[code];", "return 6;"],
        ["code === +target", "code === -0.5"],
      ),
      "stopped",
      /^Your search comes to -\d+, which is no code of this lock/,
    ],
  ],
  maze: [
    [
      "a helper that counts keys",
      'const count = (grid) => grid.join("").replace(/[^a-f]/g, "").length;',
      "unjudged",
      NO_ANSWER,
    ],
    [
      "a flood fill before a search in integers",
      changed(
        maze.right.packed,
        ["return steps[state];", "return steps[state] + 1;"],
        [
          "  while (front",
          `  const flood = [[Math.floor(ring[0] / 64 / width), ring[0] / 64 % width]], wet = new Set();
  for (const [r, c] of flood) for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
    if ((grid[y]?.[x] ?? "#") !== "#" && !wet.has(y + " " + x)) { wet.add(y + " " + x); flood.push([y, x]); }
  while (front`,
        ],
      ),
      "failed",
      /Its search is not drawn/,
    ],
    ["one for Advent of Code", forAdvent, "unjudged", /^It may be written for Advent of Code/],
    [
      "a recursion over every path",
      everyPath,
      "stopped",
      /yours was stopped/,
      { fault: /a recursion.* takes row \d, column \d.* time/ },
    ],
  ],
};
