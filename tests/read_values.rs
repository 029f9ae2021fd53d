//! What the reader takes from a text, what it passes over, and what it refuses and offers instead.
#![cfg(not(target_arch = "wasm32"))]

use bfs_frontier::{Error, ErrorCode, ExitMaze, Lock, Maze, Puzzle, Robots, Vault, read};

/// The puzzle in a few words.
type Reader = fn(&str) -> Result<String, Error>;

fn maze(text: &str) -> Result<String, Error> {
    Ok(read::<Maze>(text)?.puzzle.rows().collect::<Vec<_>>().join(" "))
}

fn exit(text: &str) -> Result<String, Error> {
    Ok(read::<ExitMaze>(text)?.puzzle.rows().collect::<Vec<_>>().join(" "))
}

fn lock(text: &str) -> Result<String, Error> {
    let lock = read::<Lock>(text)?.puzzle;
    let dead_ends: Vec<_> = lock.dead_ends().map(|state| state.code()).collect();
    Ok(format!("{} to {} past [{}]", lock.start().code(), lock.target().code(), dead_ends.join(" ")))
}

fn vault(text: &str) -> Result<String, Error> {
    Ok(read::<Vault>(text)?.puzzle.passcode().into())
}

fn assert_all(reader: Reader, right: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(reader(text).as_deref(), Ok(right), "in\n{text}");
    }
}

fn assert_refused(reader: Reader, text: &str, start: &str) {
    let error = reader(text).expect_err(text).to_string();
    assert!(error.starts_with(start), "{error}\nshould start with\n{start}");
}

/// Each offered reading is read again, as it is when its button is pressed.
fn assert_offers(reader: Reader, text: &str, right: &[&str]) {
    let error = reader(text).expect_err(text);
    let offered: Vec<String> = error.readings().iter().map(|reading| reader(&reading.text).unwrap()).collect();
    assert_eq!(offered, right, "in\n{text}\n{error}");
}

const MAZE: &str = "@.a #.# bA.";
const LOCK: &str = "0000 to 4321 past [1200 0034]";
const NO_DEAD_ENDS: &str = "0000 to 4321 past []";
const PASSCODE: &str = "qwzrtplk";

#[test]
fn a_maze_is_read_from_the_literals_of_any_language() {
    let mazes = [
        r##"char grid[3][4] = {"@.a", "#.#", "bA."};"##,
        r##"var grid = new List<string> { "@.a", "#.#", "bA." };"##,
        r##"List<String> g = new ArrayList<>(List.of("@.a", "#.#", "bA."));"##,
        r##"grid <- c("@.a", "#.#", "bA.")"##,
        r##"let grid = [|"@.a"; "#.#"; "bA."|]"##,
        r##"let grid = ["@.a", "#.#", "bA."].iter().map(|s| s.to_string()).collect::<Vec<_>>();"##,
        r##"grid = [list(row) for row in ["@.a", "#.#", "bA."]]"##,
        r##"char[][] g = {"@.a".toCharArray(), "#.#".toCharArray(), "bA.".toCharArray()};"##,
        r##"grid = [][]byte{[]byte("@.a"), []byte("#.#"), []byte("bA.")}"##,
        r##"maze = "\n".join(["@.a", "#.#", "bA."])"##,
        r##"{"@.a"s, "#.#"s, "bA."s}"##,
        r##"{name: "two keys", grid: []string{"@.a", "#.#", "bA."}, want: 6},"##,
        r##"test.each([[["@.a", "#.#", "bA."], 6]])("works", (g, n) => {});"##,
        r##"echo -e "@.a\n#.#\nbA." | python sol.py"##,
        "grid = %w[@.a #.# bA.]",
        "String maze = \"@.a\\n\"\n  + \"#.#\\n\"\n  + \"bA.\";",
        "maze = textwrap.dedent(\"\"\"\\\n    @.a\n    #.#\n    bA.\n\"\"\").splitlines()",
        "grid = [\n  # 012\n  \"@.a\",\n  # the wall\n  \"#.#\",\n  \"bA.\",\n]",
        "[[@, ., a], [#, ., #], [b, A, .]]",
        "['@', '.', 'a']\n['#', '.', '#']\n['b', 'A', '.']",
        "\"@\",\".\",\"a\"\n\"#\",\".\",\"#\"\n\"b\",\"A\",\".\"",
        "@,,a\n#,,#\nb,A,",
        "| | | |\n|-|-|-|\n|@|.|a|\n|#|.|#|\n|b|A|.|",
        "+-+-+-+\n|@|.|a|\n+-+-+-+\n|#|.|#|\n+-+-+-+\n|b|A|.|\n+-+-+-+",
        "val maze = \"\"\"@.a\n  |#.#\n  |bA.\"\"\".stripMargin",
        "/*\n * @.a\n * #.#\n * bA.\n */",
        "@.a\n#.#  <- wrong\nbA.%",
        "**Input:**\n```\n@.a\n#.#\nbA.\n```\n**Output:** 6",
        r##"I'm stuck on ["@.a","#.#","bA."]. It's giving 8, but the judge's answer is 6!"##,
    ];
    assert_all(maze, MAZE, &mazes);
    assert_all(maze, "..a @#. ... b..", &["\t\ta\n@\t#\t\n\t\t\nb\t\t"]);
}

#[test]
fn a_lock_is_read_by_its_labels_or_by_the_places_of_a_list_and_a_code() {
    let locks = [
        "1200 0034\n4321",
        r#"f("4321", new String[]{"1200","0034"})"#,
        "vector<string> deadends({\"1200\", \"0034\"});\nstring target(\"4321\");",
        "char *d[] = {\"1200\", \"0034\"};\nchar *t = \"4321\";\nint r = openLock(d, 2, t);",
        r#"{:deadends ["1200" "0034"] :target "4321"}"#,
        r#"{"deadends" => ["1200", "0034"], "target" => "4321"}"#,
        "./lock --deadends 1200,0034 --target 4321",
        "The dead ends are 1200 and 0034. The target is 4321.",
        "- **Dead ends:** `1200`, `0034`\n- **Target:** `4321`",
        "Syöte: deadends = [\"1200\",\"0034\"], target = \"4321\"\nTuloste: 10\nSelitys: \"0000\" -> \"1000\"",
        "Eingabe: Fallen = ['1200', '0034'], Kode = '4321'",
        "deadends: Array(2) [ '1200', '0034' ]\ntarget: '4321'",
        "死亡数字：1200、0034\n目标：4321",
        "deadends, target = ['1200', '0034'], '4321'",
        "target, deadends = '4321', ['1200', '0034']",
        "| Target | Dead ends | Output |\n|--|--|--|\n| `4321` | `[1200, 0034]` | 10 |",
        "deadends;target\n1200;4321\n0034;",
        "deadends,target,\n\"1200\",\"4321\",\n \n,,\n\"0034\",\"\",\n\nThanks",
        "deadends,target\n1200,4321\n0034,4321",
        "target\tdeadends\n4321\t1200\n\t0034",
        "\"deadends\",\"target\"\n\"1200,0034\",\"4321\"",
        "deadends  target\n1200      4321\n0034",
        "deadends: 1200 0034\ntarget: 4 3\t2  1",
        "deadends = [1200, 0034], target = [\n  4,\n  3,\n  2,\n  1\n]",
    ];
    assert_all(lock, LOCK, &locks);
    let targets =
        ["4321", "4 3 2 1", "deadends: none\ntarget: 4321", "f(emptyArray(), \"4321\")", "Input: 4321\nOutput: 10"];
    assert_all(lock, NO_DEAD_ENDS, &targets);
    assert_all(
        lock,
        "1111 to 4321 past [1200]",
        &["start,target,deadends\n1111,4321,1200", "f(['1200'], '4321', start='1111')"],
    );
}

#[test]
fn a_passcode_is_known_by_its_label_by_standing_alone_or_by_its_shape() {
    assert_all(vault, "ioramepc", &["ioramepc\nDDRRRD", "passcode: ioramepc", "import x\nprint(part1('ioramepc'))"]);
    assert_all(vault, "hijkl", &["solve('hijkl')", "Suppose the passcode is hijkl."]);
    assert_all(
        vault,
        PASSCODE,
        &["For qwzrtplk it should print RRDDRD.", "$ ./day17 qwzrtplk", "md5('qwzrtplk' + path)"],
    );
    assert_all(vault, "512", &["512", "passcode = '512'"]);
    assert_all(vault, "open sesame", &["passcode = 'open sesame'"]);
    assert_all(
        vault,
        PASSCODE,
        &["If it were hijkl, or mnbvcxzl…\nYour puzzle input is qwzrtplk.", "我的输入是qwzrtplk，不对"],
    );
    assert_all(
        vault,
        PASSCODE,
        &[r#"{"passcode":"qwzrtplk","expected":"DDRRRD"}"#, "passcode = 'qwzrtplk'\nf(key='length')"],
    );
    assert_all(vault, "abc#12", &["passcode: abc#12"]);
    for text in ["Your puzzle input is here for you.", "input = 'input.txt'", "print('finished')", "input = getLine"] {
        assert_refused(vault, text, "line 1, column 1: there is no passcode");
    }
}

#[test]
fn live_code_beats_a_comment() {
    let mazes = [
        "# old = ['@b']\nnew = ['@.a', '#.#', 'bA.']",
        "/* f([\"@b\"]) */ f([\"@.a\", \"#.#\", \"bA.\"]) // or \"@c\"",
        "// @.b\n// ###\n@.a\n#.#\nbA.",
        "\"\"\"\nTry [\"@b\"].\n\"\"\"\nf(['@.a', '#.#', 'bA.'])",
    ];
    assert_all(maze, MAZE, &mazes);
    let locks = [
        "// f(listOf(\"7777\"), \"1111\")\nf(listOf(\"1200\", \"0034\"), \"4321\")",
        "deadends = [1200, 0034]\n# start = 1111\n# target = 2222\ntarget = 4321",
        "['1200', '0034'] # Deadends\n'4321' # Target\n",
    ];
    assert_all(lock, LOCK, &locks);
    assert_all(
        vault,
        PASSCODE,
        &["-- input = \"mnbvcxzl\"\nmain = go \"qwzrtplk\"", "#c = 'mnbvcxzl'\nc = 'qwzrtplk'"],
    );
    assert_all(vault, "my_code", &["solve('my_code')\n// solve('qwzrtplk')"]);
    assert_all(maze, "#.a @.#", &["# the maze 'small'\n# . a\n@ . #"]);
    assert_all(maze, "@.a #.b", &["@ . a\n# . b\n// try 'x'"]);
}

#[test]
fn a_comment_is_read_where_the_program_has_no_puzzle() {
    assert_all(maze, MAZE, &["// Input: [\"@.a\",\n// \"#.#\", \"bA.\"]\nif (cell == '@') go(row.indexOf('@'));"]);
    assert_all(lock, LOCK, &["# ['1200', '0034'], '4321'\nseen = {'0000'}\nwhile todo:\n  return 0"]);
    let vaults = [
        "// passcode: qwzrtplk\nlet text = format!(\"{}{}\", a, b);",
        "// key: qwzrtplk\nval input = readInput(\"Day17\")",
        "# key: qwzrtplk\nself.key = key",
    ];
    assert_all(vault, PASSCODE, &vaults);
}

#[test]
fn an_input_beats_an_output() {
    let mazes = [
        "input = ['@.a', '#.#', 'bA.']\nexpected = ['..@', '#.#']",
        "@.a\n#.#\nbA.\nExpected:\n..@\n#.#",
        "Input\ngrid =\n['@.a', '#.#', 'bA.']\nStdout\n..a\n#@#\n\n.@a\n#.#\nOutput\n8",
    ];
    assert_all(maze, MAZE, &mazes);
    let locks = [
        "stuck = ['1200', '0034']\nresult = turns(stuck, '4321')",
        "stuck = ['1200', '0034']\nexpect(turns(stuck, '4321')).toBe(10)",
        "target 4321\nanswer 10\ndeadends 1200 0034",
        "{'expected': 10, 'avoid': ['1200', '0034'], 'to': '4321'}",
        "{\"7\", input{[]string{\"1200\", \"0034\"}, \"4321\"}, 10},",
        "Input\ndeadends =\n['1200', '0034']\ntarget =\n'4321'\nStdout\n\nstart = 1000\ntest 1\nOutput\n9",
    ];
    assert_all(lock, LOCK, &locks);
    assert_all(lock, NO_DEAD_ENDS, &["Goal: 4321\nThe route I found: 0000, 1000, 2000"]);
    let vaults = [
        "equal('RRDDRD', shortest('qwzrtplk'))",
        "equal(longest('qwzrtplk'), '512')",
        "{'qwzrtplk' => 'RRDDRD'}",
        "answer = shortest('qwzrtplk')",
        "qwzrtplk\nRRDDRD\n512",
        "qwzrtplk,512",
        "{'expected': 'RRDDRD', 'code': 'qwzrtplk'}",
        "{'day': 17, 'input': 'qwzrtplk', 'part1': 'RRDDRD'}",
    ];
    assert_all(vault, PASSCODE, &vaults);
}

#[test]
fn a_program_s_own_constants_are_no_input() {
    let mazes = [
        "if cell in '.@abc' or at['@']:\n  go()\nf(['@.a', '#.#', 'bA.'])",
        "for row in grid:\n  if grid[i][j] in '.@': key = x + '@' + y + '#'\ngrid = ['@.a', '#.#', 'bA.']",
        "OPEN = '@.'\n@cache\ndef f(grid): pass\nf(['@.a', '#.#', 'bA.'])",
        "int main() { switch (c) { case '@': case '#': break; } f({\"@.a\", \"#.#\", \"bA.\"}); }",
    ];
    assert_all(maze, MAZE, &mazes);
    assert_all(exit, "@. #^", &["maze = ['S.', '#E']\nDIRS = ['N', 'S', 'E', 'W']\nprint('Start')"]);
    assert_all(exit, "@. #^", &["grid = [[0,0],[1,0]]\ndirs = [(0,1),(1,0)]\nstart = (0, 0)\nend = (1, 1)"]);
    let solver = "def f(deadends, target):\n  dead = set(deadends)\n  dead.add('0000')\n  todo = deque([('0000', 0)])\n  \
                  powers = [1, 10, 100, 1000]\n  while todo:\n    if '0000' in dead: return -1\n";
    assert_all(lock, LOCK, &[&format!("{solver}f(['1200', '0034'], '4321')")]);
    let vaults = [
        "const hash = require('crypto');\nit('works', () => solve('qwzrtplk'));",
        "// key: qwzrtplk\ntext = readFileSync('in.txt', 'utf8')\nsolve(text)",
        "def f(key: str):\n  print('Part 1:', 'U', 'bcdef')\nf('qwzrtplk')",
    ];
    assert_all(vault, PASSCODE, &vaults);
}

#[test]
fn html_and_outer_strings_are_taken_off() {
    let mazes = [
        "<em>Input:</em>&nbsp;[&quot;&#64;.a&quot;,&#34;#.#&#x22;,&apos;bA.&apos;]",
        "<pre><code>@.a\n#.#<br>bA.</code></pre>",
        "<p>@.a</p><p>#.#</p><p>bA.</p>",
        "@.a<div>#.#</div><div><b>bA.</b></div>",
        "<ul>\n  <li>@.a</li>\n  <li>#.#</li>\n  <li>bA.</li>\n</ul>",
        "```@.a\n#.#\nbA.```",
        "&commat;&period;a&NewLine;&num;.&num;&NewLine;bA.",
        r##"{"case": "rows = [\"@.a\",\"#.#\",\"bA.\"]"}"##,
    ];
    assert_all(maze, MAZE, &mazes);
    assert_all(
        lock,
        LOCK,
        &[r#"sample: '["1200","0034"]\n"4321"'"#, "<p>Dead ends: 1200 0034</p><p>Target: 4321</p><p>10</p>"],
    );
    assert_all(vault, PASSCODE, &["key = &quot;qwzrtplk&quot;", r#"{ input: "key = \"qwzrtplk\"" }"#]);
    // This is how the page writes a passcode.
    assert_all(vault, "&lt;<b>\"\n", &[r#"{"passcode":"&lt;<b>\"\n"}"#, "{\"passcode\":\"&lt;<b>\\\"\\u000a\"}\n"]);
}

#[test]
fn a_computed_value_is_never_read_in_part() {
    let cases: [(Reader, &str, &str); _] = [
        (maze, "['@' + '.' * 3 + 'a']", "line 1, column 2: `'@' + '.' * 3 + 'a'` is computed"),
        (maze, "grid = ['@.a']\ngrid = grid[::-1]", "line 2, column 1: `grid = grid[::-1]` is computed"),
        (maze, "grid = pad(['@.a'], 3)", "line 1, column 8: `pad(['@.a'], 3)` is computed"),
        (maze, "['@.a'].map(r => r + 'b')", "line 1, column 1: `['@.a'].map(r => r + 'b')` is computed"),
        (maze, "@.a\n#.#\n(27 more lines)", "line 3, column 1: `(27 more lines)` stands for something"),
        (lock, "dead ends: 1200 (+3 more)\ntarget: 4321", "line 1, column 17: `(+3 more)` stands for something"),
        (lock, "deadends = {'12'} | more\ntarget = '43'", "line 1, column 12: `{'12'} | more` is computed"),
        (lock, "target = '43'\ntarget = input()", "line 2, column 1: `target = input()` is computed"),
        (vault, "passcode = sys.argv[1]", "line 1, column 12: `sys.argv[1]` is computed"),
        (vault, "passcode = File.readString('day17')", "line 1, column 12: `File.readString('day17')` is computed"),
        (maze, "['@.a' * 2]", "line 1, column 2: `'@.a' * 2` is computed"),
        (maze, "grid = ['@.a'] + more", "line 1, column 8: `['@.a'] + more` is computed"),
        (maze, "['@.a', *rest]", "line 1, column 9: `*rest` is computed"),
        (maze, "['@.a', pad('b')]", "line 1, column 9: `pad('b')` is computed"),
        (maze, "grid = ['@.a', '..b'][:1]", "line 1, column 8: `['@.a', '..b'][:1]` is computed"),
        (maze, "g = ['@.a']\ng.push('..b')", "line 2, column 1: `g.push('..b')` is computed"),
        (maze, "g = ['@.a', '..b']\ng[1] = '###'", "line 2, column 1: `g[1] = '###'` is computed"),
        (maze, "['@.a', '#.#', ..., 'bA.']", "line 1, column 16: `...` stands for something"),
        (maze, "@.a..\n...\nb.A.B", "line 2, column 1: `...` stands for something"),
        (lock, "dead ends: 1200..1209\ntarget: 4321", "line 1, column 12: `1200..1209` is computed"),
        (lock, "dead ends: 1200, 0034, ...\ntarget: 4321", "line 1, column 24: `...` stands for something"),
        (lock, "deadends = load()\ntarget = '4321'", "line 1, column 1: `deadends = load()` is computed"),
        (
            lock,
            "deadends = ['12']\ndeadends += ['34']\ntarget = '43'",
            "line 2, column 1: `deadends += ['34']` is computed",
        ),
        (lock, "target = reverse('4321')", "line 1, column 10: `reverse('4321')` is computed"),
        (lock, "start = input()\ntarget = '4321'", "line 1, column 9: `input()` is computed"),
        (vault, "key = open('day17')", "line 1, column 7: `open('day17')` is computed"),
        (vault, "code = 'qwzrtplk'.upper()", "line 1, column 8: `'qwzrtplk'.upper()` is computed"),
        (vault, "passcode = f'{a}b'", "line 1, column 12: `f'{a}b'` is computed"),
    ];
    cases.into_iter().for_each(|(reader, text, start)| assert_refused(reader, text, start));
}

#[test]
fn a_quote_or_a_bracket_without_a_partner_is_the_cause() {
    let cases: [(Reader, &str, &str); _] = [
        (maze, r##"["@.a","#.#","bA.]"##, "line 1, column 14: this quote has no partner"),
        (maze, "['@.a',\n#.#',\n'bA.']", "line 2, column 4: this quote has no partner"),
        (exit, r##"["S.",".#,".E"]"##, "line 1, column 7: this quote has no partner"),
        (maze, "['@.a','#.#']]", "line 1, column 14: this `]` closes nothing"),
        (maze, "['@.a','#.#'", "line 1, column 1: this `[` is never closed"),
        (lock, r#"["1200',"0034"], "4321""#, "line 1, column 2: this quote has no partner"),
        (lock, r#"["1200","0034"], "4321"#, "line 1, column 18: this quote has no partner"),
        (vault, "solve('qwzrtplk)", "line 1, column 7: this quote has no partner"),
    ];
    cases.into_iter().for_each(|(reader, text, start)| assert_refused(reader, text, start));
}

#[test]
fn several_cases_are_all_offered() {
    assert_offers(maze, "[\"@.a\"]\n[\"@.b\",\"###\"]\n\n.@c\n...", &["@.a", "@.b ###", ".@c ..."]);
    assert_offers(exit, "1 3\n*.X\n1 3\n*#X\n0 0", &["@.^", "@#^"]);
    assert_offers(exit, "[[0,1],[0,0]]\n[[0,0],[1,0]]", &["@# .^", "@. #^"]);
    let locks = ["00 to 22 past [11]", "00 to 44 past []"];
    assert_offers(lock, "[\"11\"]\n\"22\"\n[]\n\"44\"", &locks);
    assert_offers(lock, "deadends,target\n11,22\n,44", &locks);
    assert_offers(lock, "d = ['11']\nf(d, '22')\nf(d, '33')", &["00 to 22 past [11]", "00 to 33 past [11]"]);
    assert_offers(vault, "key = 'qwzrtplk'\nassert f('mnbvcxzl') == 'DDRRRD'", &[PASSCODE, "mnbvcxzl"]);

    let error = exit("2 2 9\n@.\n.^\n\n2 2 2\n@*\n.^").unwrap_err();
    let second = &error.readings()[1];
    assert_eq!(
        (error.code(), second.text.as_str(), second.place.line),
        (ErrorCode::AmbiguousInput, "2 2 2\n@*\n.^", 6)
    );
    // A case that is broken may be the one that was meant.
    assert_refused(maze, "['@.a']\n['@?b']", "line 2, column 4: `?`");
    assert_offers(maze, "['@.a']\n['@?b']", &["@.a"]);
    let many: String = (1000..1051).map(|code| format!("target = {code}\n")).collect();
    assert_refused(lock, &many, "there are more than 50 cases");
    assert_eq!(lock(&many).unwrap_err().readings().len(), 50);
}

#[test]
fn nothing_is_taken_on_a_hunch() {
    assert_offers(maze, "hey\n@.a", &["@.a", "hey @.a"]);
    assert_offers(maze, "@.a\n#.#\nOK", &["@.a #.#", "@.a #.# OK#"]);
    assert_offers(maze, "@.a\n// #.#\n// bA.", &["@.a", MAZE]);
    assert_offers(maze, "4 3\n@.a\n#.#", &["@.a #.#"]);
    assert_offers(maze, "@.a\n#.#\nbA. is my maze", &["@.a #.#", MAZE]);
    assert_offers(maze, "row1 = '@.a'\nrow2 = '#.#'\nrow3 = 'bA.'\nf(row1)", &["@.a", MAZE]);
    assert_offers(maze, "A,B,C\n@,.,a", &["@.a", "ABC @.a"]);
    assert_offers(maze, "2x4,\n@..a\n####\n\n.@", &["@..a ####", ".@"]);
    assert_offers(exit, "bfs([[0,0],[1,0]], (0, 1), (1, 1))", &["@. #^"]);
    assert_offers(vault, "qwzrtplk works, but ioramepc hangs", &[PASSCODE, "ioramepc"]);
    assert_offers(vault, "f('hijkl')\nf('qwzrtplk')", &["hijkl", PASSCODE]);
    assert_offers(vault, "passcode: P@ssw0rd!\nWhy?", &["P@ssw0rd!"]);
    assert_offers(maze, "@ a", &["@.a", "@a"]);
    assert_offers(exit, "S.w\nw.E", &["@.# #.^", "@.. ..^"]);
    assert_offers(exit, "S.E\n..G", &["@.^ ..G", "@.E ..^"]);
    assert_offers(exit, "grid = [[0,0],[1,0]]\nstart = (0, 1)", &["@. #^"]);
    assert_offers(lock, "stuck = ['1200', '0034']\ntarget = '4321'", &[LOCK, NO_DEAD_ENDS]);
    assert_offers(lock, "# deadends = [1200, 0034]\ntarget = 4321", &[LOCK, NO_DEAD_ENDS]);
    assert_offers(lock, "1200\n0034\n4321", &[LOCK, NO_DEAD_ENDS]);
    let ways = ["00 to 43 past [11]", "00 to 43 past []", "11 to 43 past []", "00 to 11 past []"];
    assert_offers(lock, "now = '11'\ntarget = '43'", &ways);
    assert_offers(lock, "Problem 752", &["000 to 752 past []"]);
    assert_offers(vault, "open sesame", &["open sesame"]);
    assert_offers(vault, "qwzrtplk%", &[PASSCODE, "qwzrtplk%"]);
    assert_offers(vault, "key = 'qwzrtplk '", &[PASSCODE, "qwzrtplk "]);
    assert_offers(vault, "key = 'x&amp;'", &["x&amp;", "x&"]);
    assert_offers(vault, "qwzrtрlk", &[PASSCODE, "qwzrtрlk"]);
}

#[test]
fn a_text_under_the_wrong_puzzle_names_the_right_one() {
    fn owner<P: Puzzle>(text: &str) -> Option<&'static str> {
        read::<P>(text).err()?.puzzle()
    }
    let texts = [
        ("maze", "@.a..\n###.#\nb.A.B"),
        ("maze", "['@.a']\n['@..b']"),
        ("exit", "S..#\n.#.E"),
        ("exit", "SOX\nXOE"),
        ("exit", "Input: grid = [[0,1],[0,0]]\nOutput: 3"),
        ("exit", "3 4\n1011\n1110\n0011"),
        ("robots", "a@#@b\n#####\nc@#@d"),
        ("lock", "[\"0101\",\"0000\"]\n\"0110\""),
        ("lock", "target = \"0202\""),
        ("vault", "ihgpwlah"),
        ("vault", "Your puzzle input is ihgpwlah."),
    ];
    for (right, text) in texts {
        let owners = [
            ("maze", owner::<Maze>(text)),
            ("exit", owner::<ExitMaze>(text)),
            ("robots", owner::<Robots>(text)),
            ("vault", owner::<Vault>(text)),
            ("lock", owner::<Lock>(text)),
        ];
        // One robot is enough.
        for (asked, owner) in owners.into_iter().filter(|&(asked, _)| (asked, right) != ("robots", "maze")) {
            assert_eq!(owner, (asked != right).then_some(right), "{text} as {asked}");
        }
    }
    let both = "@.a\n#.#\ntarget = \"0202\"";
    assert_eq!((owner::<Maze>(both), owner::<Lock>(both)), (Some("lock"), Some("maze")));
    assert_offers(maze, both, &["@.a #.#"]);
}

#[test]
fn places_point_into_the_text_as_typed() {
    let cases: [(Reader, &str, &str); _] = [
        (maze, "[&quot;@.a&quot;,&quot;#?#&quot;]", "line 1, column 25: `?`"),
        (maze, "// ['@b']\n/* é */ ['@.a', '#?#']", "line 2, column 19: `?`"),
        (lock, r#""[\"1200\"]\n\"43x1\"""#, "line 1, column 18: `x`"),
        (lock, "// <b>\n<p>&#39;[&quot;12x0&quot;]&#39;, 4321", "line 2, column 18: `x`"),
        (lock, "target: 1 2 3 4 5 6 7", "line 1, column 9: `1234567`"),
    ];
    cases.into_iter().for_each(|(reader, text, start)| assert_refused(reader, text, start));

    let taken = read::<Lock>("<b>Target:</b> <i>4321</i>\r\ndead = [&#39;1200&#39;\r\n]").unwrap().taken;
    let spans = taken.iter().map(|it| (it.part, [it.start.line, it.start.column, it.end.line, it.end.column]));
    assert_eq!(spans.collect::<Vec<_>>(), [("deadends", [2, 8, 3, 2]), ("target", [1, 19, 1, 23])]);
}
