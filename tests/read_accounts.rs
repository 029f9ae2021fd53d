//! The reader accounts for the whole text: it takes the likelier of several candidates, and speaks of what is left.
#![cfg(not(target_arch = "wasm32"))]

use bfs_frontier::{Lock, Maze, Puzzle, Vault, read};

/// The puzzle and then each note, or else the error.
fn outcome<P: Puzzle>(text: &str, describe: fn(&P) -> String) -> String {
    match read::<P>(text) {
        Ok(reading) => reading.notes.iter().fold(describe(&reading.puzzle), |said, note| format!("{said}; {note}")),
        Err(error) => format!("refused: {error}"),
    }
}

fn maze(text: &str) -> String {
    outcome(text, |maze: &Maze| maze.rows().collect::<Vec<_>>().join(" "))
}

fn lock(text: &str) -> String {
    outcome(text, |lock: &Lock| {
        let dead_ends: Vec<_> = lock.dead_ends().map(|state| state.code()).collect();
        format!("{} to {} past [{}]", lock.start().code(), lock.target().code(), dead_ends.join(" "))
    })
}

fn vault(text: &str) -> String {
    outcome(text, |vault: &Vault| vault.passcode().into())
}

fn assert_all(reader: fn(&str) -> String, right: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(reader(text), right, "in\n{text}");
    }
}

const MAZE: &str = "@.a #.# bA.";
const LOCK: &str = "0000 to 4321 past [1200 0034]";
const PASSCODE: &str = "qwzrtplk";

#[test]
fn a_quote_or_a_bracket_without_a_partner_is_named() {
    let torn = |place: &str, part: &str| {
        format!("refused: {place}: a quote has no partner, so `{part}` cannot be read with the rest")
    };
    assert_eq!(maze(r##"["@.a","#.#","bA.]"##), torn("line 1, column 15", "bA."));
    assert_eq!(maze("['@.a',\n'#.#',\nbA.']"), torn("line 3, column 1", "bA."));
    assert_eq!(lock(r#"["1200',"0034"], "4321""#), torn("line 1, column 3", "1200"));

    let lone = |puzzle: &str, place: &str, sign: char| {
        format!("{puzzle}; {place}: `{sign}` has no partner; part of the input may be missing")
    };
    assert_eq!(lock(r#"["1200","0034"], "4321"#), lone(LOCK, "line 1, column 18", '"'));
    assert_eq!(vault("solve('qwzrtplk') + \""), lone(PASSCODE, "line 1, column 21", '"'));
    assert_eq!(maze("['@','.']]"), lone("@ .", "line 1, column 10", ']'));
}

#[test]
fn what_is_left_over_is_named() {
    let left = |puzzle: &str, place: &str, part: &str| format!("{puzzle}; {place}: `{part}` was left out");
    assert_eq!(maze("@.a\n#.#\nbA.%"), left(MAZE, "line 3, column 4", "%"));
    assert_eq!(maze("@.a\n#.#  <- wrong\nbA."), left(MAZE, "line 2, column 6", "<- wrong"));
    assert_eq!(maze("['@.a','#.#','bA.']\n\n.@b\n..."), left(MAZE, "line 3, column 1", ".@b"));
    assert_eq!(maze("['@.a','#.#', ..., 'bA.']"), left(MAZE, "line 1, column 15", "..."));
    assert_eq!(maze("['@.a','#.#','bA.', cde]"), left(MAZE, "line 1, column 21", "cde"));
    assert_eq!(maze("@.a\n#.#\nbA.\n\n\n#.#"), left(MAZE, "line 6, column 1", "#.#"));
    assert_eq!(maze("@.a\n#.#\nbA.\n\ncdB"), left(MAZE, "line 5, column 1", "cdB"));
    assert_eq!(maze("@.a\n#.#\nbA.\n\n\nc."), left(MAZE, "line 6, column 1", "c."));
    assert_eq!(maze("['@.a','#.#','bA.']\nOutput: 6\n.@b"), left(MAZE, "line 3, column 1", ".@b"));
    assert_eq!(maze("@.....\noutput"), left("@.....", "line 2, column 1", "output"));
    assert_eq!(maze("@.....\noutput\n0"), "@.....");
    assert_eq!(maze("@.a\n\n@Bb"), "refused: line 3, column 1: there are several mazes");
    assert_eq!(maze("@.a\nb.%A"), "refused: line 2, column 3: `%` is not one of `#`, `.`, `@` and the Latin letters");

    let input = "deadends = ['1200','0034'], target = '4321'";
    assert_eq!(lock(&format!("{input}\n['12'], '34'")), left(LOCK, "line 2, column 3", "12"));
    assert_eq!(lock(&format!("{input}\nOutput: 9\n['7777']")), left(LOCK, "line 3, column 3", "7777"));
    assert_eq!(
        lock("target: 4321\nexpected: 10\navoid: [1200, 0034]"),
        left("0000 to 4321 past []", "line 3, column 9", "1200")
    );
    assert_eq!(
        lock("# deadends = [12] for the target\ntarget = 34"),
        left("00 to 34 past []", "line 1, column 1", "# deadends = [12] for the target")
    );
    assert_eq!(lock("[\"12\r\n  00\"], 4321"), left("0000 to 4321 past []", "line 1, column 3", "12"));
    assert_eq!(maze("OPEN = '@.'\nf(['@.a', '#.#', 'bA.'])"), left(MAZE, "line 1, column 9", "@."));
    assert_eq!(maze("# ['@.a', '#.#', 'bA.']\nFLOOR = {'.', '@'}"), left(MAZE, "line 2, column 16", "@"));
    assert_eq!(lock(&format!("{input}\nOutput: 9\n[7777]")), left(LOCK, "line 3, column 2", "7777"));
    assert_eq!(lock("# ['12']\ntarget = 34"), left("00 to 34 past []", "line 1, column 1", "# ['12']"));
    assert_eq!(lock("['1200','0034', ...], '4321'"), left(LOCK, "line 1, column 17", "..."));
    assert_eq!(
        lock("// deadends = [12]\ntarget = 34"),
        left("00 to 34 past []", "line 1, column 1", "// deadends = [12]")
    );

    assert_eq!(vault("passcode: open sesame"), left("open", "line 1, column 16", "sesame"));
    assert_eq!(vault("qwzrtplk%"), "qwzrtplk%; line 1, column 1: `qwzrtplk%` was taken as the passcode");
    assert_eq!(vault("passcode: open the door"), left("open", "line 1, column 16", "the"));
    assert_eq!(vault("key: qwzrtplk or mnbvcxzl"), left(PASSCODE, "line 1, column 18", "mnbvcxzl"));
    assert_eq!(vault("key: qwzrtplk, mnbvcxzl, asdfghjk"), left(PASSCODE, "line 1, column 16", "mnbvcxzl"));
    assert_eq!(vault("{'passcode': None}"), "refused: there is no passcode");
}

#[test]
fn a_guess_names_its_rival() {
    assert_eq!(
        vault("key = qwzrtplk\nmnbvcxzl"),
        "qwzrtplk; line 1, column 7: `qwzrtplk` was taken as the passcode, and `mnbvcxzl` was left out"
    );
    assert_eq!(
        lock("['11']\n'22'\n'33'"),
        "00 to 22 past [11]; line 2, column 2: `22` was taken as the target, and `33` was left out"
    );
    assert_eq!(read::<Vault>("key = qwzrtplk\nmnbvcxzl").unwrap().notes[0].code(), "passcode-guessed");
}

#[test]
fn a_doubtful_part_is_quoted_as_it_was_read() {
    let guessed = |passcode: &str, column: usize| {
        format!("{passcode}; line 1, column {column}: `{passcode}` was taken as the passcode")
    };
    assert_eq!(vault("key = 'qwzrtplk '"), guessed("qwzrtplk ", 8));
    assert_eq!(vault("key = 'x&amp;'"), guessed("x&", 8));
    assert_eq!(vault("key = 'xyz<b>'"), guessed("xyz", 8));
    assert_eq!(vault("key = '<b>xyz'"), guessed("xyz", 11));
    assert_eq!(vault("key: _qwzrtplk_"), guessed("_qwzrtplk_", 6));
    assert_eq!(vault("key = open('day17')"), guessed("day17", 13));
    assert_eq!(
        vault("key = 'qwzrtрlk'"),
        "qwzrtрlk; line 1, column 13: `р` only looks like `p`, and was kept as typed"
    );
    assert_eq!(lock("[\"12\n00\"], '4321'"), "refused: line 1, column 5: `↵` in `12↵00` is not a digit");
    assert_eq!(maze("a.txt\n#@.a#"), "a.txt #@.a#; line 1, column 1: `a.txt` was read as a row");
    assert!(maze("#.\n@.a\n#.#").contains("line 1, column 1: the rows differ"));
    assert!(maze("0 @.a\n1 #.#").starts_with("refused: line 1, column 1: `0` is not one of"));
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
    ];
    assert_all(lock, LOCK, &locks);
    assert_all(
        vault,
        PASSCODE,
        &["-- input = \"mnbvcxzl\"\nmain = go \"qwzrtplk\"", "#c = 'mnbvcxzl'\nc = 'qwzrtplk'"],
    );
    assert_eq!(vault("solve('my_code')\n// solve('qwzrtplk')"), "my_code");
}

#[test]
fn a_row_or_a_heading_is_no_comment() {
    assert_eq!(maze("# the maze 'small'\n# . a\n@ . #"), "#.a @.#");
    assert_eq!(maze("@ . a\n# . b\n// try 'x'"), "@.a #.b");
    assert_eq!(lock("# target\n4321\n# deadends\n1200 0034\n# start\n1111"), "1111 to 4321 past [1200 0034]");
    assert_eq!(lock("['1200', '0034'] # Deadends\n'4321' # Target\n"), LOCK);
    assert!(lock("'1200' // dead\n'4321' // target").ends_with("both `1200` and `4321` could be the target"));
}

#[test]
fn a_comment_is_read_where_the_program_has_no_puzzle() {
    assert_eq!(maze("// Input: [\"@.a\",\n// \"#.#\", \"bA.\"]\nif (cell == '@') go(row.indexOf('@'));"), MAZE);
    assert_eq!(lock("# ['1200', '0034'], '4321'\nseen = {'0000'}\nwhile todo:\n  return 0"), LOCK);
    assert_eq!(vault("// passcode: qwzrtplk\nlet text = format!(\"{}{}\", a, b);"), PASSCODE);
    assert_all(
        vault,
        PASSCODE,
        &["// key: qwzrtplk\nval input = readInput(\"Day17\")", "# key: qwzrtplk\nself.key = key"],
    );
    // A selection that began after the first comment sign must not lose the other rows.
    assert!(maze("@.a\n// #.#\n// bA.").starts_with("refused: line 2, column 1: `/`"));
}

#[test]
fn an_input_beats_an_output() {
    let mazes = ["input = ['@.a', '#.#', 'bA.']\nexpected = ['..@', '#.#']", "@.a\n#.#\nbA.\nExpected:\n..@\n#.#"];
    assert_all(maze, MAZE, &mazes);
    let locks = [
        "stuck = ['1200', '0034']\nresult = turns(stuck, '4321')",
        "stuck = ['1200', '0034']\nexpect(turns(stuck, '4321')).toBe(10)",
        "target 4321\nanswer 10\ndeadends 1200 0034",
        "{'expected': 10, 'avoid': ['1200', '0034'], 'to': '4321'}",
        "stuck = ['1200', '0034']\nexpected = 10\ncheck(stuck, '4321')",
        "{\"7\", input{[]string{\"1200\", \"0034\"}, \"4321\"}, 10},",
    ];
    assert_all(lock, LOCK, &locks);
    let vaults = [
        "equal('RRDDRD', shortest('qwzrtplk'))",
        "equal(longest('qwzrtplk'), '512')",
        "{'qwzrtplk' => 'RRDDRD'}",
        "answer = shortest('qwzrtplk')",
        "qwzrtplk\nRRDDRD\n512",
        "qwzrtplk,512",
        "{'expected': 'RRDDRD', 'code': 'qwzrtplk'}",
        "{'day': 17, 'input': 'qwzrtplk', 'part1': 'RRDDRD'}",
        "For qwzrtplk it should print RRDDRD.",
    ];
    assert_all(vault, PASSCODE, &vaults);
    assert_all(vault, "512", &["512", "passcode = '512'"]);
}

#[test]
fn a_program_s_own_constants_are_no_input() {
    assert_eq!(maze("if cell in '.@abc' or at['@']:\n  go()\nf(['@.a', '#.#', 'bA.'])"), MAZE);
    assert_eq!(maze("// f(['@.a'])\ngrid = ['.', '@']"), ". @");
    let function = "def f(deadends, target):\n  todo = deque(['0000'])\n  dead.add('0000')\n";
    assert_eq!(lock(&format!("{function}f(['1200', '0034'], '4321')")), LOCK);
    assert_eq!(vault("const hash = require('crypto');\nit('works', () => solve('qwzrtplk'));"), PASSCODE);
    assert_eq!(vault("// key: qwzrtplk\ntext = readFileSync('in.txt', 'utf8')\nsolve(text)"), PASSCODE);
    assert_eq!(vault("solve('2024')\nprint('done')"), "2024");
    let search = "if '0000' in deadends: return -1\ntodo = ['0000']\nwhile todo:\n  step = (digit + 1) % 10\n";
    assert_eq!(lock(&format!("{search}f(['1200', '0034'], '4321')")), LOCK);
    assert_eq!(lock("if main:\n  a = ['0000']\n  b = '4321'"), "0000 to 4321 past [0000]");
    assert_eq!(vault("def f(key: str):\n  print('Part 1:', 'U', 'bcdef')\nf('qwzrtplk')"), PASSCODE);
    assert_eq!(lock("@Test\nfun t() = f(arrayOf(\"1200\", \"0034\"), \"4321\")"), LOCK);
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
    let locks =
        [r#"sample: '["1200","0034"]\n"4321"'"#, r#""<p>[&quot;1200&quot;,&quot;0034&quot;]\n&quot;4321&quot;</p>""#];
    assert_all(lock, LOCK, &locks);
    assert_all(vault, PASSCODE, &["key = &quot;qwzrtplk&quot;", r#"{ input: "key = \"qwzrtplk\"" }"#]);
    assert_eq!(lock("<p>Dead ends: 1200 0034</p><p>Target: 4321</p><p>10</p>"), LOCK);
    // This is how the page writes a passcode.
    assert_eq!(vault(r#"{"passcode":"&lt;<b>"}"#), "&lt;<b>");
    assert_eq!(vault("{\"passcode\":\"xyz<b>\"}\n"), "xyz<b>");
}

#[test]
fn places_point_into_the_text_as_typed() {
    for (refusal, place) in [
        (maze("[&quot;@.a&quot;,&quot;#?#&quot;]"), "line 1, column 25: `?`"),
        (maze("// ['@b']\n/* é */ ['@.a', '#?#']"), "line 2, column 19: `?`"),
        (lock(r#""[\"1200\"]\n\"43x1\"""#), "line 1, column 18: `x`"),
        (lock("// <b>\n<p>&#39;[&quot;12x0&quot;]&#39;, 4321"), "line 2, column 18: `x`"),
        (lock("target: 1 2 3 4 5 6 7"), "line 1, column 9: `1234567`"),
    ] {
        assert!(refusal.starts_with(&format!("refused: {place}")), "{refusal} should be at {place}");
    }
}

#[test]
fn a_lock_is_read_from_a_table_or_digit_by_digit() {
    let locks = [
        "| Target | Dead ends | Output |\n|--|--|--|\n| `4321` | `[1200, 0034]` | 10 |",
        "deadends;target\n1200;4321\n0034;",
        "deadends,target\n1200,4321\n0034,4321",
        "target\tdeadends\n4321\t1200\n\t0034",
        "\"deadends\",\"target\"\n\"1200,0034\",\"4321\"",
        "deadends  target\n1200      4321\n0034",
        "deadends: 1200 0034\ntarget: 4 3 2 1",
        "deadends: 1200 0034\ntarget: 4 3\t2  1",
        "deadends = [1200, 0034], target = [4,3,2,1]",
        "deadends = [1200, 0034], target = [\n  4,\n  3,\n  2,\n  1\n]",
        "deadends, target = ['1200', '0034'], '4321'",
        "target, deadends = '4321', ['1200', '0034']",
    ];
    assert_all(lock, LOCK, &locks);
    assert!(lock("target = [0,2,02]").ends_with("`0,2` was taken as the target"));
    assert_eq!(lock("deadends,target\n1,2\n3,4"), "refused: line 3, column 3: there are several locks");
    assert_eq!(lock("deadends,target\n12,\n34,"), "refused: line 3, column 4: there is no target");
    assert_eq!(lock("7654321"), "refused: line 1, column 1: `7654321` has more than 6 wheels");
}
