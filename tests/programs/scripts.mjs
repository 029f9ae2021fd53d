// Whole programs, and solvers of a maze with an exit. Each gets the same verdict on the page and from the command.
import { changed } from "./changed.mjs";
import * as lock from "./lock.mjs";

const baekjoon = `import sys
from collections import deque
read = sys.stdin.readline
height, width = map(int, read().split())
rows = [read().rstrip() for _ in range(height)]
line = deque((r, c, 0, 0) for r in range(height) for c in range(width) if rows[r][c] == "0")
seen = {line[0][:3]}
while line:
    r, c, keys, steps = line.popleft()
    if rows[r][c] == "1":
        print(steps)
        sys.exit()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        sign = rows[y][x] if 0 <= y < height and 0 <= x < width else "#"
        if sign == "#" or sign in "ABCDEF" and not keys & 1 << "ABCDEF".find(sign): continue
        held = keys | 1 << "abcdef".find(sign) if sign in "abcdef" else keys
        if (y, x, held) not in seen:
            seen.add((y, x, held))
            line.append((y, x, held, steps + 1))
print(-1)`;

const flood = `function flood(rows, [top, left], isExit, wall) {
  const queue = [[top, left, 0]], seen = new Set([top + " " + left]);
  for (const [r, c, steps] of queue) {
    if (isExit(r, c)) return steps;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if ((rows[y]?.[x] ?? wall) === wall || seen.has(y + " " + x)) continue;
      seen.add(y + " " + x);
      queue.push([y, x, steps + 1]);
    }
  }
  return null;
}`;

const plainGrid = `${flood}
function shortest(rows) {
  const top = rows.findIndex((row) => row.includes("S"));
  return flood(rows, [top, rows[top].indexOf("S")], (r, c) => rows[r][c] === "E", "#");
}`;

const withEnds = `def bfs(grid, start, end):
    queue, far = deque([start]), {start: 0}
    while queue:
        r, c = here = queue.popleft()
        if here == end:
            print("Reached in", far[here], "steps")
            return
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == 0 and (y, x) not in far:
                far[y, x] = far[here] + 1
                queue.append((y, x))
    print("No way through")
bfs([[0, 0], [1, 0]], (0, 0), (1, 1))`;

const byLines = `${plainGrid}
const lines = [];
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => { console.log("Steps: %d", shortest(lines.slice(1)) ?? -1); process.exit(0); });`;

const homework = `from collections import deque
def route(cells):
    start = next(at for at in cells if cells[at] == "S")
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if cells[r, c] == "E": return path
        for to in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if cells.get(to, "#") != "#" and to not in seen:
                seen.add(to)
                queue.append(path + [to])
def read(rows): return {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row.rstrip("\\n"))}
path = route(read(sys.stdin))
print(len(path) - 1 if path else "No path")`;

/** The homework with another last line. */
const printing = (line) => homework.replace(/.*$/, line);
const PLAIN = { input: "S.#\n..E" };

const advent = `import time
from collections import deque
def collect(rows):
    cells = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != "#"}
    wanted = frozenset(sign for sign in cells.values() if sign.islower())
    robots = tuple(at for at in cells if cells[at] == "@")
    queue = deque((robots, walker, frozenset(), 0) for walker in range(len(robots)))
    seen = set()
    while queue:
        robots, walker, keys, steps = queue.popleft()
        if keys == wanted: return steps
        r, c = robots[walker]
        for to in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            sign = cells.get(to)
            if not sign or sign.isupper() and sign.lower() not in keys: continue
            held = keys | wanted & {sign}
            moved = robots[:walker] + (to,) + robots[walker + 1:]
            for mover in range(len(robots)) if held != keys else [walker]:
                if (moved[mover], mover, held, moved) not in seen:
                    seen.add((moved[mover], mover, held, moved))
                    queue.append((moved, mover, held, steps + 1))
rows = open("../inputs/18.txt").read().splitlines()
first = collect(rows)
assert first == 4520
print(f"Part 1: {first} in {time.process_time_ns() % 9} ms")`;

const SPLIT = `
middle = len(rows) // 2
for at, signs in enumerate(("@#@", "###", "@#@"), middle - 1):
    rows[at] = rows[at][:middle - 1] + signs + rows[at][middle + 2:]`;
const bothParts = `${advent}${SPLIT}\nprint("Part 2:", collect(rows))`;

const oneWalker = `const rows = require("fs").readFileSync(__dirname + "/input").toString().split("\\n");
const count = rows.join("").replace(/[^a-z]/g, "").length, top = rows.findIndex((row) => row.includes("@"));
const queue = [[top, rows[top].indexOf("@"), 0, 0]], seen = new Set();
for (const [r, c, keys, steps] of queue) {
  if (keys === 2 ** count - 1) { console.log(steps); break; }
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    const sign = rows[y][x], bit = /[a-z]/i.test(sign) ? 1 << (parseInt(sign, 36) - 10) : 0;
    if (sign === "#" || (sign < "a" && bit & ~keys) || seen.has([y, x, keys | bit].join())) continue;
    seen.add([y, x, keys | bit].join());
    queue.push([y, x, keys | bit, steps + 1]);
  }
}`;

const vault = `import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
enum Door { U, D, L, R }
interface Spot { room: number; way: string }
const passcode: string = (await readFile(new URL("./17.txt", import.meta.url), "utf8")).trim();
const spots: Spot[] = [{ room: 0, way: "" }];
const ways = new Array<string>();
for (const { room, way } of spots) {
  if (room === 15) { ways.push(way); continue; }
  const digest = createHash("md5").update(passcode + way).digest("hex");
  [room > 3, room < 12, room % 4 > 0, room % 4 < 3].forEach((fits, door) => {
    if (fits && digest[door] > "a") spots.push({ room: room + [-4, 4, -1, 1][door], way: way + Door[door] });
  });
}
console.log("Part 1:", ways[0]);
console.log("Part 2:", ways.at(-1)!.length);`;

const twoSearches = `from hashlib import md5
def ways(code):
    spots = [(0, "")]
    for room, way in spots:
        if room == 15: yield way; continue
        digest = md5((code + way).encode()).hexdigest()
        for door, fits in enumerate((room > 3, room < 12, room % 4 > 0, room % 4 < 3)):
            if fits and digest[door] > "a": spots.append((room + (-4, 4, -1, 1)[door], way + "UDLR"[door]))
assert next(ways("ihgpwlah")) == "DDRRRD"
print(next(ways("qzthpkfp")))
print(max(map(len, ways("qzthpkfp"))))`;

const NO_ANSWER = /^Nothing that it prints or returns was seen to follow/;
const DIGITS = "0 0 1\n1 0 0";

/** The file's name, the program, the verdict and its text, and then perhaps the sentence on its search or an input. */
export const SCRIPTS = {
  exit: [
    ["baekjoon.py", baekjoon, "passed", /rows and columns came first.* “0” for the start.* some had keys/],
    [
      "bytes.py",
      changed(baekjoon, ["sys.stdin.readline", "lambda lines=open(0, 'rb'): next(lines).decode()"]),
      "passed",
      /^Passed/,
    ],
    [
      "five-keys.py",
      changed(baekjoon, ['if sign in "abcdef"', 'if sign in "abcde"']),
      "failed",
      /^On \["[0fF1]{4}"\] yours gives -1/,
    ],
    ["silent.py", changed(baekjoon, ["print(-1)", ""]), "failed", /yours prints no answer, the answer is -1/],
    [
      "cells.py",
      changed(baekjoon, ["print(steps)", "print(steps + 1)"]),
      "failed",
      /^On \["01"\] yours gives 2/,
      { fault: /count or the return/ },
    ],
    [
      "chatty.py",
      changed(baekjoon, ["    for y, x in", "    print(r, c, keys, steps)\n    for y, x in"]),
      "passed",
      /the last number that it printed at the start of a line\.$/,
    ],
    ["constant.py", changed(baekjoon, ["print(steps)", "print(7)"]), "unjudged", NO_ANSWER],
    ["grid.js", plainGrid, "passed", /shortest\(grid\).* “S” for the start.* no keys/, { input: "S.#\n..E" }],
    ["other-signs.js", plainGrid, "passed", /“S” for the start/, { input: "@.#\n..^" }],
    [
      "one-way.js",
      changed(plainGrid, [", [r, c - 1]", ""]),
      "failed",
      /^On \["ES"\] yours gives null, the answer is 1/,
      { input: "S.#\n..E", fault: /never comes to|goal/ },
    ],
    ["lines.js", byLines, "passed", /whole program.* after “Steps:”/, { input: "S.#\n..E" }],
    [
      "ends.py",
      withEnds,
      "passed",
      /bfs\(grid, start, end\).* “0” for an open cell.* list of numbers.* after “Reached in”/,
      { input: DIGITS },
    ],
    ["rows-alone.py", homework, "passed", /any file that it opened\. The mazes/, PLAIN],
    ["list.py", printing("print(path)"), "passed", /list of cells/, PLAIN],
    [
      "too-many.py",
      printing('print(path)\nprint(f"{len(path)} steps" if path else "No path")'),
      "failed",
      /yours gives 2, the answer is 1/,
      PLAIN,
    ],
    [
      "labelled.py",
      printing('if path: print("depth", len(path) - 1); print("Answer:", len(path))'),
      "failed",
      /after “Answer:”/,
      PLAIN,
    ],
    [
      "errors.py",
      printing("if path: print(len(path) - 1, file=sys.stderr); print(len(path))"),
      "failed",
      /yours gives 2, the answer is 1/,
      PLAIN,
    ],
    ["banner.py", printing('print(2026)\nprint(len(path) - 1 if path else "impossible")'), "passed", /^Passed/, PLAIN],
    [
      "exit-code.py",
      printing('sys.stdout.buffer.write(b"%d" % (len(path) - 1)) if path else sys.exit("No path")'),
      "passed",
      /^Passed/,
      PLAIN,
    ],
    ["crash.py", printing("print(len(path) - 1)"), "failed", /throws an error.* TypeError/, PLAIN],
    [
      "claims.py",
      printing('print(len(path) - 1 if path else "Out in 7 steps")'),
      "unjudged",
      /^On some inputs it is not clear/,
      PLAIN,
    ],
    [
      "first-column.py",
      changed(homework, ['!= "#" and', '!= "#" and to[1] > 0 and']),
      "failed",
      /yours prints no answer/,
      PLAIN,
    ],
    [
      "blanks.py",
      changed(homework, ['cells.get(to, "#") != "#"', 'cells[to] in " E"']),
      "passed",
      /walled all round/,
      { input: "#####\n#S  #\n# #E#\n#####" },
    ],
    [
      "other-walls.py",
      changed(homework, ['(to, "#") != "#"', '(to, "X") != "X"']),
      "unjudged",
      /If it reads other signs/,
      { input: "@.^" },
    ],
    [
      "test-first.js",
      changed(
        byLines,
        ["const lines = [];", 'shortest(["..S..", ".#.#.", "...E."]); const lines = [];'],
        ["?? -1", "+ 1"],
      ),
      "failed",
      /yours gives 2, the answer is 1.* Its search is not drawn/,
      PLAIN,
    ],
    [
      "self-test.js",
      changed(byLines, ["?? -1);", '+ 1); shortest(["..S..", ".#.#.", "...E."]);']),
      "failed",
      /searches more than once/,
      PLAIN,
    ],
    ["matrix.py", withEnds, "passed", /“0” for an open cell/, { input: "@.^" }],
    [
      "one-way-ends.py",
      changed(withEnds, [", (r, c - 1)", ""]),
      "failed",
      /^On \["00"\] from \(0, 1\) to \(0, 0\)/,
      { input: DIGITS },
    ],
  ],
  maze: [
    ["one-part.js", oneWalker, "passed", /walled all round.* only this part was checked/],
    [
      "cells-alone.js",
      oneWalker.replaceAll(", keys | bit].join", "].join"),
      "failed",
      /^On \["#+","#[abAB@.]+#","#+"\] yours prints no answer/,
      { fault: /never comes back/ },
    ],
    ["all-keys.js", changed(oneWalker, ["2 ** count", "2 ** 26"]), "passed", /Your input was not tried.* all 26 keys/],
    ["both-parts.py", bothParts, "passed", /after “Part 1:”.* four robots’ steps: .* after “Part 2:”/],
    [
      "two-files.py",
      `${advent}\nprint(collect(open("18b.txt").read().split()))`,
      "passed",
      /Any file after the first.* four robots’ steps/,
    ],
    [
      "shifted-second.py",
      changed(bothParts, ['2:", collect(rows)', '2:", collect(rows) + 8']),
      "failed",
      /^On a maze of 9 × 9 squares in the second part.* not done for a program that answers the second part/,
    ],
    [
      "doorless.js",
      changed(oneWalker, ["[^a-z]", "[^A-Z]"]),
      "failed",
      /yours gives 2, the answer is 8/,
      { input: "#########\n#b.A.@.a#\n#########" },
    ],
    [
      "wrong-second.py",
      changed(bothParts, ["held != keys else", "len(held) == 1 else"]),
      "failed",
      /in the second part yours prints no answer/,
    ],
    ["fixed-middle.py", changed(bothParts, ["len(rows) // 2", "40"]), "passed", /81 × 81.* four robots’ steps/],
    [
      "unread-on-small.py",
      changed(bothParts, ["len(rows) // 2", "40\nif len(rows) < 81: print('Part 2:', 0); exit()"]),
      "passed",
      /81 × 81.* four robots’ steps/,
    ],
    [
      "fixed-start.js",
      changed(oneWalker, ['[top, rows[top].indexOf("@"), 0, 0]', "[40, 40, 0, 1]"]),
      "failed",
      /^On a maze of 81 × 81 squares/,
      { fault: /count or the return/ },
    ],
    [
      "labelled-files.py",
      `${advent}\nprint("Part 2:", collect(open("18b.txt").read().split()))`,
      "passed",
      /Any file after the first.* four robots’ steps/,
    ],
    [
      "late-error.py",
      changed(bothParts, ["len(rows) // 2", "len(rows)"]),
      "unjudged",
      /^On every input it fails after it has printed an answer.* IndexError/,
    ],
    ["unread-second.py", `${advent}\nprint("Part 2:", 3 * first)`, "unjudged", /^What it prints for the second part/],
    ["for-exit.py", baekjoon, "unjudged", /^It is a program for another puzzle: Maze with an exit/],
  ],
  vault: [
    [
      "module.ts",
      vault,
      "passed",
      /in TypeScript.* shortest path: .* after “Part 1:”.* longest path: .* after “Part 2:”/,
    ],
    ["first-found.ts", changed(vault, ["ways.at(-1)!", "ways[0]"]), "failed", /in the second part yours gives/],
    [
      "self-test.ts",
      changed(vault, [
        'console.log("Part 1:", ways[0])',
        'console.log("test", ways[0]); console.log("Part 1:", ways.toSorted()[0])',
      ]),
      "failed",
      /after “Part 1:”/,
    ],
    ["syntax.ts", changed(vault, ["room === 15)", "room === 15"]), "unjudged", /^Line 9: SyntaxError/],
    ["constant.py", twoSearches, "passed", /took the place of "ihgpwlah", "qzthpkfp".* longest path/],
    [
      "argument.py",
      changed(twoSearches, ['"qzthpkfp"', "sys.argv[1]"], ['"qzthpkfp"', "sys.argv[1]"]),
      "passed",
      /one argument/,
    ],
    [
      "two-searches.py",
      changed(
        twoSearches,
        ["max(map", "min(map"],
        ['print(next(ways("qzthpkfp")))', 'print(next(ways("qzthpkfp"))[1:])'],
      ),
      "failed",
      /cannot be told apart/,
    ],
    ["endless-second.py", changed(twoSearches, ['> "a"', '> "7"']), "stopped", /yours was stopped/],
    ["ignores-input.py", 'print("DDRRRD")\nprint(370)', "unjudged", NO_ANSWER],
  ],
  lock: [
    [
      "lines.js",
      `${lock.right.plain.replace("openLock", "turns")}\nconst [codes, target] = require("fs").readFileSync(0, "utf8").split("\\n");\nconsole.log(turns(codes.split(" "), target));`,
      "passed",
      /whole program/,
    ],
    [
      "typed.ts",
      changed(lock.right.plain, ["(deadends, target)", "(deadends: string[], target: string): number"]),
      "passed",
      /Run as TypeScript: openLock/,
    ],
  ],
};
