//! The reader: a puzzle written in any form reads back the same, and any other text gives an error with a place.
#![cfg(not(target_arch = "wasm32"))]

mod generated;

use bfs_frontier::{Error, ErrorCode, Lock, Maze, Note, Options, Puzzle, Search, Until, Vault, decode, read};
use generated::{config, each, lock_codes, maze_forms, maze_rows};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// With an open cell, and with no row at an edge that could be a word, such as `baz.`.
fn plain_maze_rows() -> impl Strategy<Value = Vec<String>> {
    let is_word = |row: &String| {
        row.len() > 2 && row.trim_end_matches('.').chars().all(char::is_alphabetic) && row.contains(['z', 'Z', 'Q'])
    };
    let is_plain =
        move |rows: &Vec<String>| rows.concat().contains('.') && !is_word(&rows[0]) && !is_word(&rows[rows.len() - 1]);
    maze_rows().prop_filter("a plain maze", is_plain)
}

fn lock_forms(target: &str, dead: &[String]) -> Vec<String> {
    let list = each(dead, "\"_\"", ",");
    vec![
        format!("deadends = [{list}], target = \"{target}\""),
        format!("[{list}]\n\"{target}\""),
        format!("{{\"target\": \"{target}\", \"deadends\": [{list}]}}"),
        format!(
            "Example 1:\nInput: deadends = [{list}], target = \"{target}\"\nOutput: 6\nExplanation:\nIt sticks at the dead end \"{target}1\"."
        ),
        format!("입력: [{list}], \"{target}\""),
        format!("Wrong Answer\nDetails\nInput\n[{list}]\n\"{target}\"\nOutput\n-1\nExpected\n6"),
        format!("Input: `deadends = [{list}], target = \"{target}\"`"),
        format!("char* deadends[] = {{{list}}};\nopenLock(deadends, 1234567, \"{target}\");"),
        format!("Entrada: [{list}], \"{target}\"\nRuta: \"{target}\" -> \"{target}\""),
        format!("String[] deadends = new String[]{{{list}}};\nString target = \"{target}\";"),
        format!("let deadends: [&str; {}] = [{list}];\nlet target: &str = \"{target}\";", dead.len()),
        format!("open_lock(vec![{}], \"{target}\".to_string())", each(dead, "\"_\".into()", ", ")),
        format!("self.assertEqual(s.openLock([{}], '{target}'), -1)", each(dead, "'_'", ", ")),
        format!("Цель: {target}\nТупики: {}", dead.join(" ")),
        format!("deadends:\n{}\ntarget: {target}", each(dead, "  - _", "\n")),
    ]
}

/// All that a lock's search shows of it.
fn fingerprint(lock: Lock) -> (Option<usize>, Vec<Vec<String>>) {
    let mut search = Search::with_options(lock, Options::default().until(Until::End));
    let steps = search.finish().steps;
    (steps, (0..search.layer_count()).map(|depth| search.states(depth).map(|state| state.code()).collect()).collect())
}

fn codes(notes: &[Note]) -> Vec<&str> {
    notes.iter().map(Note::code).collect()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_maze_reads_back_from_every_form(rows in plain_maze_rows()) {
        for text in maze_forms(&rows) {
            let reading = read::<Maze>(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert_eq!(reading.puzzle.rows().collect::<Vec<_>>(), rows, "in\n{text}");
        }
    }

    #[test]
    fn a_lock_reads_back_from_every_form((_, target, dead) in lock_codes(3)) {
        let exact = fingerprint(Lock::new(&target, &dead.iter().map(String::as_str).collect::<Vec<_>>()).unwrap());
        for text in lock_forms(&target, &dead) {
            let reading = read::<Lock>(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert!(fingerprint(reading.puzzle) == exact, "in\n{text}");
        }
    }

    #[test]
    fn a_passcode_reads_back_from_every_form(passcode in "[a-zA-Z][a-zA-Z0-9]{0,11}") {
        for form in ["_", " _\r\n", "'_'", "Your puzzle input is _.", "passcode: _", "KEY=_", "Your puzzle input is <code>_</code>.", "Ввод: _", "{\"passcode\": \"_\"}", "solve(\"_\")", "```\n_\n```", "Input\n_\nOutput\nDDRRRD"] {
            let text = form.replace('_', &passcode);
            assert_eq!(read::<Vault>(&text).unwrap().puzzle.passcode(), passcode, "in\n{text}");
        }
    }
}

proptest! {
    #![proptest_config(config(20_000))]

    #[test]
    fn no_text_causes_a_panic(text in r##"(@|#|\.|a|B|0|12|"|'|`|```|"""|\[|\]|\{|\}|\(|\)|,|:|=| |\t|\n|\r|\\|\\n|//|# |“|”|…|а|输入|target|dead|input|is|Output|\PC){0,24}"##) {
        let lines = text.chars().filter(|next| matches!(next, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')).count() + 1;
        for error in [read::<Maze>(&text).err(), read::<Vault>(&text).err(), read::<Lock>(&text).err()].into_iter().flatten() {
            assert!(error.place().is_none_or(|place| place.line <= lines && place.column <= text.len() + 1));
        }
    }
}

fn refusal<P: Puzzle>(text: &str) -> Error {
    read::<P>(text).err().unwrap_or_else(|| panic!("accepted: {text}"))
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (error, start) in [
        (refusal::<Maze>("Input:\n  @.a\n  #?#"), "line 3, column 4: `?` is not"),
        (refusal::<Maze>("[\"@.a\", \"#с#\"]"), "line 1, column 11: `с` only looks like `c`"),
        (refusal::<Maze>("＠.a"), "line 1, column 1: `＠` only looks like `@`"),
        (refusal::<Maze>("@.o\r\n#0."), "line 2, column 2: `0` only looks like `O`"),
        (refusal::<Maze>("@.a\n..@"), "line 2, column 3: the maze has several starts"),
        (refusal::<Maze>("@.a\n\n@.b"), "line 3, column 1: there are several mazes"),
        (refusal::<Maze>("a@#@b\n#####\nc@#@d"), "line 1, column 4: mazes with four robots"),
        (refusal::<Maze>("@.A\na.^"), "line 2, column 3: `^` belongs to a maze with an exit"),
        (refusal::<Maze>("02111\n01001\n01103"), "this is the input of another puzzle: the exit"),
        (refusal::<Maze>("[\"@.a\", \"###\", \"b."), "line 1, column 16: this quote has no partner"),
        (refusal::<Maze>("target = \"0202\""), "this is the input of another puzzle: the lock"),
        (
            refusal::<Maze>("deadends = [\n\"0201\",\n\"0101\"\n]\n\"0202\""),
            "this is the input of another puzzle: the lock",
        ),
        (refusal::<Maze>("ihgpwlah"), "this is the input of another puzzle: the vault"),
        (refusal::<Lock>("3 3\n@.a\n###\n..."), "this is the input of another puzzle: the maze"),
        (refusal::<Vault>("@.a\n###"), "this is the input of another puzzle: the maze"),
        (refusal::<Vault>("deadends = [\"1\"], target = \"2\""), "this is the input of another puzzle: the lock"),
        (refusal::<Vault>("one\ntwo"), "line 1, column 1: it is not clear what the passcode is"),
        (refusal::<Lock>("[\"0201\", \"01O1\"]\n\"0202\""), "line 1, column 13: `O` only looks like `0`"),
        (refusal::<Lock>("deadends = [201], target = 0202"), "line 1, column 13: `201` and the target `0202` differ"),
        (
            refusal::<Lock>("deadends = [0201, xxxx], target = 0202"),
            "line 1, column 19: `xxxx` stands where a code belongs",
        ),
        (refusal::<Lock>("[\"0201\", 101], \"0202\""), "line 1, column 10: `101` and the target `0202` differ"),
        (refusal::<Lock>("[201, 101], \"0202\""), "line 1, column 2: `201` and the target `0202` differ"),
        (refusal::<Lock>("Input: [1], 2\nOutput: 8\nInput: [3], 4"), "line 3, column 8: there are several locks"),
        (refusal::<Lock>("8888\n0009"), "line 2, column 1: no label says whether `0009`"),
        (refusal::<Lock>("target = 11\ntarget = 22"), "line 2, column 10: there are several locks"),
        (refusal::<Lock>("target = 1234567"), "line 1, column 10: `1234567` has more than 6 wheels"),
    ] {
        assert!(error.to_string().starts_with(start), "{error} should start with {start}");
    }
}

#[test]
fn each_convention_has_a_note() {
    for (text, rows, notes) in [
        ("@.a\n###", "@.a ###", &[][..]),
        ("@.a\n#", "@.a ###", &["uneven-rows"]),
        ("Title\n@.a", "@.a", &["left-out"]),
        ("abc\n@..", "abc @..", &[]),
        ("#####\n#@ a#", "##### #@.a#", &["spaces-as-cells"]),
        ("@ a\n# #", "@a ##", &["spaces-as-gaps"]),
        ("['@. ', '   ', '#.a']", "@.. ... #.a", &["spaces-as-cells"]),
        (" .a\n@.#", "..a @.#", &["spaces-as-cells"]),
        ("# @.a\n# .##", "@.a .##", &["hash-as-comment"]),
        ("@.a\n\n#.#", "@.a #.#", &["rows-joined"]),
        ("@.a, #.#", "@.a #.#", &["rows-split"]),
        ("@…a", "@...a", &["ellipsis"]),
        ("[\n\"@.a\",\n// \"###\",\n\"..b\"]", "@.a ..b", &[]),
    ] {
        let reading = read::<Maze>(text).unwrap();
        assert_eq!(
            (reading.puzzle.rows().collect::<Vec<_>>().join(" ").as_str(), &codes(&reading.notes)[..]),
            (rows, notes),
            "in {text}"
        );
    }
}

#[test]
fn limits_are_exact() {
    let keys_only = format!("@{}", &format!("{}\n", "a.".repeat(500)).repeat(1000)[1..]);
    assert!(read::<Maze>(&keys_only).is_ok() && read::<Vault>(&format!("x{}", " ".repeat((8 << 20) - 1))).is_ok());
    let room = |rows: usize, cols: usize| {
        format!("@{}{}", ".".repeat(cols - 1), format!("\n{}", ".".repeat(cols)).repeat(rows - 1))
    };
    assert!(read::<Maze>(&room(1000, 1000)).is_ok() && read::<Vault>(&"x".repeat(1024)).is_ok());
    for error in [
        refusal::<Maze>(&room(1001, 2)),
        refusal::<Maze>(&room(2, 1001)),
        refusal::<Vault>(&"x".repeat(1025)),
        refusal::<Lock>(&" ".repeat((8 << 20) + 1)),
        refusal::<Lock>(&"[".repeat(65)),
        refusal::<Maze>(&room(2000, 2000)),
        refusal::<Lock>(&"word ".repeat(200_000)),
        refusal::<Maze>(&format!("@{}\n{}", ",#".repeat(20_000), "#,#\n".repeat(20_000))),
    ] {
        assert_eq!(error.code(), ErrorCode::TooLarge);
    }
}

#[test]
fn files_decode_as_their_mark_declares() {
    let text = "Ввод: @.a..\r\n###.#";
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    for bytes in
        [text.into(), marked.clone().into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)]
    {
        assert_eq!(decode(&bytes).unwrap(), text);
    }
    let unmarked = utf16("@.a", u16::to_le_bytes);
    for bytes in [&b"\x89PNG\r\n"[..], b"ab\0\0\0\0cd", b"\xff\xfea\0b", b"\xff\xfe\x00\xd8a\0", &unmarked] {
        assert_eq!(decode(bytes).unwrap_err().code(), ErrorCode::InvalidInput);
    }
}

/// Forms that only the tests of slips use, in addition to those above.
fn further_maze_forms(rows: &[String]) -> Vec<String> {
    let chars = |row: &String| row.chars().map(String::from).collect::<Vec<_>>();
    let matrix = |shape| rows.iter().map(|row| each(&chars(row), shape, ",")).collect::<Vec<_>>();
    let (plain, list) = (rows.join("\n"), each(rows, "\"_\"", ","));
    vec![
        plain.clone(),
        format!("Input:\n{plain}\nOutput: 3"),
        format!("[{}]", each(rows, "'_'", ",")),
        format!("[{}]", each(rows, "[_]", ", ")),
        format!("[{}]", each(rows, "[\"_\"]", ",")),
        format!("[{}]", each(&matrix("\"_\""), "[_]", ",")),
        format!("char[][] grid = {{\n{}\n}};", each(&matrix("'_'"), "  {_}", ",\n")),
        format!("const grid = [\n{}\n];", each(rows, "  \"_\",", "\n")),
        format!("String maze = {};", each(rows, "\"_\\n\"", " +\n  ")),
        each(rows, "\"_\"", "\n"),
        format!("// old = [\"@b\"]\ngrid = [{list}]"),
        format!("<b>Input:</b> grid = [{}]", each(rows, "&quot;_&quot;", ",")),
        format!("# Testcase Example:  '[{list}]'"),
    ]
}

fn further_lock_forms(start: &str, target: &str, dead: &[String]) -> Vec<String> {
    let list = each(dead, "\"_\"", ",");
    let digits: Vec<_> = target.chars().map(String::from).collect();
    vec![
        format!("[{}], {target}", dead.join(", ")),
        format!("deadends = [{}]\ntarget = {target}\nstart = {start}", dead.join(",")),
        format!("start = '{start}'\ntarget = '{target}'\ndeadends = [{}]", each(dead, "'_'", ", ")),
        format!("const stuck = [\n{}\n];\nconst answer = turns(stuck, \"{target}\");", each(dead, "  \"_\",", "\n")),
        format!("if (ready) return turns(listOf({list}), \"{target}\")"),
        format!("// deadends = [{list}]\n// target = \"{target}\""),
        format!(
            "{{ input: \"deadends = [{}], target = \\\"{target}\\\"\", output: \"6\" }}",
            each(dead, "\\\"_\\\"", ",")
        ),
        format!("| deadends | target |\n|---|---|\n| {} | {target} |", dead.join(", ")),
        format!("target,deadends\n{target},{}", dead.join("\n,")),
        format!("deadends, target = [{list}], \"{target}\""),
        format!("deadends: {}\ntarget: {}", dead.join(" "), digits.join(" ")),
        format!("target = [{}]\ndeadends = [{list}]", digits.join(",")),
    ]
}

/// Every text that has lost one quote, bracket or comma, or has gained this sign anywhere.
fn slips(text: &str, sign: char) -> impl Iterator<Item = String> {
    let losses = text.match_indices(|next| "\"'`“”[]{}(),".contains(next));
    let places = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    let losses = losses.map(|(at, lost)| format!("{}{}", &text[..at], &text[at + lost.len()..]));
    losses.chain(places.map(move |at| format!("{}{sign}{}", &text[..at], &text[at..])))
}

/// A sign that is no cell.
fn sign() -> impl Strategy<Value = char> {
    prop::sample::select("!\"$%&'()*+,-/:;<=>?[\\]^_`{|}~”→".chars().collect::<Vec<_>>())
}

fn assert_reads_as<P: Puzzle, T: PartialEq>(text: &str, right: &T, describe: impl Fn(&P) -> T) {
    let reading = read::<P>(text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert!(describe(&reading.puzzle) == *right, "misread:\n{text}");
}

/// Fails if any of these texts is read as another puzzle than the right one. A note excuses nothing.
fn assert_right_or_refused<P: Puzzle, T: PartialEq>(
    texts: impl Iterator<Item = String>,
    right: &T,
    describe: impl Fn(&P) -> T,
) {
    for text in texts {
        assert!(read::<P>(&text).ok().is_none_or(|reading| describe(&reading.puzzle) == *right), "changed:\n{text}");
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn no_slip_changes_a_maze(rows in plain_maze_rows(), sign in sign()) {
        let describe = |maze: &Maze| maze.rows().map(String::from).collect();
        for text in maze_forms(&rows).into_iter().chain(further_maze_forms(&rows)) {
            // Single characters in quotes are a legend without brackets, and a set of signs without a maze's label.
            let is_column = rows[0].len() == 1;
            if !(is_column && text.starts_with('"')) {
                assert_reads_as(&text, &rows, describe);
            }
            let has_label = |slip: &String| !is_column || !text.starts_with("// old") || slip.contains("\ngrid = [");
            assert_right_or_refused(slips(&text, sign).filter(has_label), &rows, describe);
        }
    }

    #[test]
    fn no_slip_changes_a_lock((start, target, mut dead) in lock_codes(4), length in 0..5usize, sign in sign()) {
        dead.truncate(length);
        let zeros = "0".repeat(target.len());
        let describe = |lock: &Lock| (lock.start().code(), lock.target().code(), lock.dead_ends().map(|state| state.code()).collect::<BTreeSet<_>>());
        for text in lock_forms(&target, &dead).into_iter().chain(further_lock_forms(&start, &target, &dead)) {
            let start = if text.contains("start") { &start } else { &zeros };
            let right = (start.clone(), target.clone(), dead.iter().cloned().collect());
            assert_reads_as(&text, &right, describe);
            // A row of a table that has lost its comma is a row with only a target.
            let has_cells = |slip: &String| !text.starts_with("target,") || slip.lines().skip(1).all(|row| row.contains(','));
            assert_right_or_refused(slips(&text, sign).filter(has_cells), &right, describe);
        }
    }
}
