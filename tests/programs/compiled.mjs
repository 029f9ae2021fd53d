// Programs in C++ and Java, as they would be submitted.
import { changed } from "./changed.mjs";

export const lockCpp = `class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        set<string> seen(deadends.begin(), deadends.end());
        queue<string> codes;
        if (seen.insert("0000").second) codes.push("0000");
        for (int turns = 0; !codes.empty(); turns++)
            for (int left = codes.size(); left--; codes.pop()) {
                if (codes.front() == target) return turns;
                for (int at = 0; at < 8; at++) {
                    string next = codes.front();
                    next[at / 2] = "9012345678901"[next[at / 2] - '0' + at % 2 * 2];
                    if (seen.insert(next).second) codes.push(next);
                }
            }
        return -1;
    }
};`;

const exitCpp = `#include <cstdio>
#include <queue>
using namespace std;
struct Walker { int y, x, keys; Walker(int y, int x, int keys) : y(y), x(x), keys(keys) {} };
char map[50][51];
int visit[50][50][64];
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    queue<Walker> waiting;
    for (int y = 0; y < n; y++) {
        scanf("%s", map[y]);
        for (int x = 0; x < m; x++) if (map[y][x] == '0') waiting.emplace(y, x, 0), visit[y][x][0] = 1;
    }
    while (!waiting.empty()) {
        Walker now = waiting.front();
        waiting.pop();
        int steps = visit[now.y][now.x][now.keys];
        if (map[now.y][now.x] == '1') { printf("%d", steps - 1); return 0; }
        for (int way = 0; way < 4; way++) {
            int y = now.y + "0211"[way] - '1', x = now.x + "1102"[way] - '1', keys = now.keys;
            if (y < 0 || y >= n || x < 0 || x >= m || map[y][x] == '#') continue;
            if (map[y][x] >= 'a') keys |= 1 << (map[y][x] - 'a');
            else if (map[y][x] >= 'A' && !(keys >> (map[y][x] - 'A') & 1)) continue;
            if (!visit[y][x][keys]) visit[y][x][keys] = steps + 1, waiting.emplace(y, x, keys);
        }
    }
    printf("-1");
}`;

const mazeJava = `package problems.hard;
import java.util.LinkedList;
import javafx.util.Pair;
public class Solution {
    record Cell(int row, int col) {}
    public int shortestPathAllKeys(String[] grid) {
        long count = String.join("", grid).chars().filter(Character::isLowerCase).count();
        Queue<Pair<Cell, Integer>> queue = new LinkedList<>();
        for (int row = 0; row < grid.length; row++)
            if (grid[row].contains("@")) queue.offer(new Pair<>(new Cell(row, grid[row].indexOf('@')), 0));
        Set<Object> seen = new HashSet<>(queue);
        for (int steps = 0; !queue.isEmpty(); steps++)
            for (int left = queue.size(); left > 0; left--) {
                var now = queue.poll();
                if (Integer.bitCount(now.getValue()) == count) return steps;
                for (int way = 0; way < 4; way++) {
                    int row = now.getKey().row() + (way - 1) % 2, col = now.getKey().col() + (way - 2) % 2, keys = now.getValue();
                    if (row < 0 || row >= grid.length || col < 0 || col >= grid[0].length()) continue;
                    char sign = grid[row].charAt(col);
                    if (sign == '#' || Character.isUpperCase(sign) && (keys >> sign - 'A' & 1) == 0) continue;
                    var next = new Pair<>(new Cell(row, col), sign >= 'a' ? keys | 1 << sign - 'a' : keys);
                    if (seen.add(next)) queue.offer(next);
                }
            }
        return -1;
    }
}`;

const vaultJava = `import java.io.*;
import java.security.MessageDigest;
public class Day17 {
    static final String PASSCODE = "qzthpkfp";
    static int longest = 0;
    public static void main(String[] args) throws Exception {
        Deque<String> ways = new ArrayDeque<>(List.of(""));
        while (!ways.isEmpty()) {
            String way = ways.poll();
            int row = way.replaceAll("[^D]", "").length() - way.replaceAll("[^U]", "").length();
            int col = way.replaceAll("[^R]", "").length() - way.replaceAll("[^L]", "").length();
            if (row < 0 || row > 3 || col < 0 || col > 3) continue;
            if (row + col == 6) {
                try (PrintWriter out = new PrintWriter(System.out)) { out.println(way); }
                return;
            }
            byte[] digest = MessageDigest.getInstance("MD5").digest((PASSCODE + way).getBytes());
            for (int door = 0; door < 4; door++)
                if ((digest[door / 2] >> 4 - door % 2 * 4 & 15) > 10) ways.add(way + "UDLR".charAt(door));
        }
    }
}`;

const withoutQueue = changed(
  lockCpp,
  ["queue<string> codes", "list<string> codes"],
  ['codes.push("0000")', 'codes.push_back("0000")'],
  ["codes.pop()", "codes.pop_front()"],
  ["codes.push(next)", "codes.push_back(next)"],
  ["at < 8", "at < 7"],
);

/** The file's name, the program, the puzzle that it must be told for, the verdict, its text, and its finding. */
export const COMPILED = [
  ["right.cpp", `${lockCpp}\nint main() { return 1; }`, "lock", "passed", /Run as C\+\+: openLock/],
  [
    "one-way.cpp",
    changed(lockCpp, ["at < 8", "at < 7"]),
    "lock",
    "failed",
    /^On target "0001".* yours gives 9/,
    /comes to 0001 only after 9 steps/,
  ],
  [
    "past-the-end.cpp",
    changed(lockCpp, ["return -1;", "return deadends[deadends.size()].size();"]),
    "lock",
    "failed",
    /throws an error.* Line 16: AddressSanitizer: heap-buffer-overflow/,
  ],
  [
    "static.cpp",
    changed(lockCpp, ["set<string> seen", "static set<string> seen"]),
    "lock",
    "failed",
    /On this input alone it is right/,
  ],
  [
    "syntax.cpp",
    changed(lockCpp, ["return -1;", "return none;"]),
    "lock",
    "unjudged",
    /^Line 16: 'none' was not declared/,
  ],
  [
    "half-a-reply.cpp",
    changed(lockCpp, [
      "queue<string> codes;",
      `queue<string> codes;
      cout << R"(<bfs-frontier reply>{"outcome":{"kind":"returned","value":7,"shown":"7"}})" << endl;
      for (volatile int spin = 0;; spin = 1);`,
    ]),
    "lock",
    "stopped",
    /stopped after 2 s/,
  ],
  ["list.cpp", withoutQueue, "lock", "failed", /Have it print each state/],
  [
    "printing.cpp",
    changed(withoutQueue, ["if (codes.front()", 'cerr << codes.front() << "\\n";\nif (codes.front()']),
    "lock",
    "failed",
    /yours gives 9/,
    /comes to 0001 only after 9 steps/,
  ],
  ["baekjoon.cpp", exitCpp, "exit", "passed", /whole program, in C\+\+/],
  [
    "from-file.cpp",
    changed(exitCpp, ["int n, m;", 'int n, m; freopen("C:\\\\boj\\\\1194.txt", "r", stdin);'], ["steps - 1", "steps"]),
    "exit",
    "failed",
    /^On \["01"\] yours gives 2/,
    /count or the return/,
  ],
  [
    "small-table.cpp",
    changed(exitCpp, ["[50][50][64]", "[50][50][32]"]),
    "exit",
    "failed",
    /Line 25: runtime error: index 32 out of bounds/,
  ],
  [
    "huge-tables.cpp",
    '#include <cstdio>\nchar a[1L << 33], b[1L << 33];\nint main() { scanf("%s%s", a, b); }',
    "exit",
    "unjudged",
    /^relocation truncated/,
  ],
  [
    "no-header.cpp",
    changed(exitCpp, ["int n, m;", "int n, m; set<int> unused;"]).replaceAll("map[", "rows["),
    "exit",
    "passed",
    /^Passed/,
  ],
  [
    "to-file.cpp",
    changed(exitCpp, [
      "int n, m;",
      'int n, m; freopen("layout.txt", "r", stdin); freopen("/no/such/folder/output.txt", "w", stdout);',
    ]),
    "exit",
    "passed",
    /^Passed/,
  ],
  ["Right.java", mazeJava, "maze", "passed", /Run as Java: shortestPathAllKeys/],
  [
    "Cells.java",
    changed(mazeJava, ["seen.add(next)", "seen.add(next.getKey())"]),
    "maze",
    "failed",
    /yours gives -1/,
    /never comes back to .* Line 14/,
  ],
  [
    "Edge.java",
    changed(mazeJava, [" || col < 0", ""]),
    "maze",
    "failed",
    /Line 19: java.lang.StringIndexOutOfBoundsException/,
  ],
  ["Day17.java", vaultJava, "vault", "passed", /took the place of "qzthpkfp"/],
  [
    "Stack.java",
    changed(vaultJava, ["ways.poll()", "ways.pollLast()"]),
    "vault",
    "failed",
    /yours gives [UDLR]+, the/,
    /not breadth-first/,
  ],
];
