//! Reading the maze with an exit in each judge's signs, and the robots; and what is said under the wrong rules.
#![cfg(not(target_arch = "wasm32"))]

mod generated;

use bfs_frontier::{Error, ErrorCode, ExitMaze, Lock, Maze, Puzzle, Robots, Vault, read};
use generated::{config, grid_of, maze_forms};
use proptest::prelude::*;

/// The rows with `/` between them, and the codes of the notes.
fn exit(text: &str) -> (String, Vec<&'static str>) {
    let reading = read::<ExitMaze>(text).unwrap_or_else(|error| panic!("{error}: {text}"));
    (reading.puzzle.rows().collect::<Vec<_>>().join("/"), reading.notes.iter().map(|note| note.code()).collect())
}

fn refusal<P: Puzzle>(text: &str) -> Error {
    read::<P>(text).err().unwrap_or_else(|| panic!("accepted: {text}"))
}

#[test]
fn each_judges_signs_are_read_and_named() {
    for (text, rows, notes) in [
        ("@.#\na.^", "@.#/a.^", &[][..]),
        ("1 7\nf0.F..1", "f@.F..^", &["signs"]),
        ("예제 입력 1\n3 4\n1..0\n###.\n1...\n예제 출력 1\n3", "^..@/###./^...", &["signs"]),
        ("3 3\n111\n.#0\n111\n", "^^^/.#@/^^^", &["signs"]),
        ("1 2\n01", "@^", &["signs"]),
        ("2 1\n0\n1", "@/^", &["signs"]),
        ("Sample Input\n2 6\n0....A\n#a#.#1\nSample Output\n10", "@....A/#a#.#^", &["signs"]),
        ("2 4 17\n@A*^\na..*\n", "@A#^/a..#", &["wall-sign", "time-limit"]),
        ("2 5\n*.b#X\n#.B..\n\n0 0", "@.b#^/#.B..", &["signs"]),
        ("1 3\n*.b", "@.b", &["start-sign", "without-exit"]),
        ("S..#\n.#.E", "@..#/.#.^", &["signs"]),
        ("S.e#\nE#.G", "@.e#/E#.^", &["signs"]),
        ("s..#\n.#.g", "@..#/.#.^", &["signs"]),
        ("S.X\n..T", "@.#/..^", &["signs", "wall-sign"]),
        ("SxE\n.x.", "@#^/.#.", &["signs", "wall-sign"]),
        ("SwE\n#w.", "@w^/#w.", &["signs", "doorless-key"]),
        ("SOX\nXOE", "@.#/#.^", &["signs", "ground-signs"]),
        ("[[\"X\",\"X\",\"X\"],[\"*\",\"O\",\"#\"]]", "###/@.^", &["signs", "ground-signs"]),
        ("[[1,1,1],[0,1,1],[1,1,1]]", "@../#../..^", &["ground-signs", "corners"]),
        ("3 2\n0 0\n1 0\n0 0", "@./#./.^", &["ground-signs", "corners"]),
        ("3 1\n*\nX\n.\n\n0 0", "@/^/.", &["signs"]),
        ("2 1 2\n@\n^", "@/^", &["time-limit"]),
        ("S.W\n..^", "@.W/..^", &["start-sign", "keyless-door"]),
        ("@.#\n..E", "@.#/..^", &["exit-sign"]),
        ("#######\n#S  # #\n#    E#\n#######", "#######/#@..#.#/#....^#/#######", &["spaces-as-cells", "signs"]),
        ("S 0 1\n1 0 E", "@.#/#.^", &["signs", "ground-signs"]),
        ("02111\n01001\n00013", ".@###/.#..#/...#^", &["signs", "ground-signs"]),
        ("grid = [[0,1,0],[0,0,0],[1,1,0]]", "@#./.../##^", &["ground-signs", "corners"]),
        ("3 3\n110\n010\n011", "@.#/#.#/#.^", &["ground-signs", "corners"]),
        ("maze = [['S', '.'], ['#', 'E']]\nif maze[0][1] == '#': pass", "@./#^", &["signs"]),
    ] {
        assert_eq!(exit(text), (rows.into(), notes.to_vec()), "{text}");
    }
}

#[test]
fn a_note_quotes_the_signs_as_they_were_typed() {
    let notes = read::<ExitMaze>("2 3 9\n.0*\n..1").unwrap().notes;
    let sentences: Vec<String> = notes.iter().map(ToString::to_string).collect();
    assert_eq!(sentences[0], "line 2, column 2: `0` was read as the start, and `1` as an exit");
    assert_eq!(sentences[1], "line 2, column 3: `*` was read as a wall");
    assert!(sentences[2].starts_with("line 1, column 5: the time limit `9` was ignored"));
}

#[test]
fn signs_that_could_mean_two_things_are_refused_with_their_place() {
    for (text, code, start) in [
        ("S.E\n..G", ErrorCode::AmbiguousInput, "line 2, column 3: both `E` and `G` could be the exit"),
        ("S.e\n..E", ErrorCode::AmbiguousInput, "line 2, column 3: `E` could be the exit, or the door of key `e`"),
        ("SwE\n.w.", ErrorCode::AmbiguousInput, "line 1, column 2: `w` could be a wall or an open cell"),
        ("111 111\n1 11111", ErrorCode::InvalidInput, "line 1, column 1: the maze has no start"),
        ("0.0\n..1", ErrorCode::AmbiguousInput, "line 1, column 3: the maze has several starts"),
        ("1 3\n*.X\n\n1 3\n*#X", ErrorCode::AmbiguousInput, "line 5, column 1: there are several mazes"),
        ("1 3\n0..", ErrorCode::InvalidInput, "line 2, column 1: the maze has no exit"),
        ("S..\n.#.", ErrorCode::InvalidInput, "line 1, column 1: the maze has no exit"),
        ("...\n.#^", ErrorCode::InvalidInput, "line 1, column 1: the maze has no start"),
        ("010\n001", ErrorCode::InvalidInput, "line 1, column 1: the maze has no start, and its first and last"),
        ("@.a\n..1", ErrorCode::InvalidInput, "line 2, column 3: `1` is not one of"),
        ("S.?\n..E", ErrorCode::InvalidInput, "line 1, column 3: `?` is not one of"),
        ("@.＾\n...", ErrorCode::InvalidInput, "line 1, column 3: `＾` only looks like `^`"),
    ] {
        let error = refusal::<ExitMaze>(text);
        assert_eq!(error.code(), code, "{text}");
        assert!(error.to_string().starts_with(start), "{error}");
    }
}

#[test]
fn a_maze_under_the_wrong_rules_names_the_right_ones() {
    for text in ["@.A\na.^", "1 7\nf0.F..1", "2 3 9\n@*^\n...", "1 3\n*.X", "S..#\n.#.E", "02111\n01001\n01103"] {
        assert_eq!(refusal::<Maze>(text).puzzle(), Some("exit"), "{text}");
        assert_eq!(refusal::<Robots>(text).puzzle(), Some("exit"), "{text}");
    }
    for text in ["a@#@b\n#####\nc@#@d", "@.a\n..@"] {
        assert_eq!(refusal::<Maze>(text).puzzle(), Some("robots"));
        assert_eq!(refusal::<ExitMaze>(text).puzzle(), Some("robots"));
        assert_eq!(refusal::<Vault>(text).puzzle(), Some("robots"));
    }
    assert_eq!(refusal::<ExitMaze>("@.a..\n###.#\nb.A.B").puzzle(), Some("maze"));
    assert_eq!(read::<Maze>("@..#\n...E").unwrap().notes[0].code(), "maybe-exit");
    assert_eq!(refusal::<Lock>("2 3 9\n@*^\n...").puzzle(), Some("exit"));
    assert_eq!(refusal::<ExitMaze>("deadends = [\"0101\", \"0000\"], target = \"0110\"").puzzle(), Some("lock"));
    assert_eq!(refusal::<ExitMaze>("ihgpwlah").puzzle(), Some("vault"));
    assert_eq!(refusal::<Maze>("@@@.@@@\n@@@.a..").puzzle(), None);
    assert_eq!(refusal::<Robots>("@@@.@@@\n@@@.a..").code(), ErrorCode::TooLarge);
}

#[test]
fn one_start_becomes_four_robots_only_in_the_open_and_with_a_note() {
    let robots = |text| {
        let reading = read::<Robots>(text).unwrap();
        (reading.puzzle.rows().collect::<Vec<_>>().join("/"), reading.notes.iter().map(|note| note.code()).collect())
    };
    assert_eq!(robots("a...\n#.@.\n#..."), ("a@#@/####/#@#@".into(), vec!["four-robots"]));
    assert_eq!(robots("a..b\n#.@.\n#..."), ("a..b/#.@./#...".into(), vec![]));
    assert_eq!(robots("a...\n#..@\n...."), ("a.../#..@/....".into(), vec![]));
}

/// At least two cells wide and high, with a wall, an open cell, and something besides letters in every row, so that no row is a word.
fn rows_with(signs: &'static str) -> impl Strategy<Value = Vec<String>> {
    let is_plain = move |rows: &Vec<String>| {
        let has_signs = signs.chars().all(|sign| rows.concat().matches(sign).count() == signs.matches(sign).count());
        has_signs
            && rows.concat().contains('#')
            && rows.concat().contains('.')
            && rows.len() > 1
            && rows.iter().all(|row| row.len() > 2 && row.contains(['#', '.']))
    };
    grid_of("..............#####abcABC", 8, signs).prop_filter("a plain maze", is_plain)
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_maze_with_an_exit_reads_the_same_in_any_form_and_any_signs(rows in rows_with("^@")) {
        for [start, goal, wall] in [["@", "^", "#"], ["@", "^", "*"], ["0", "1", "#"], ["*", "X", "#"], ["S", "E", "#"]] {
            let typed: Vec<String> = rows.iter().map(|row| row.replace('#', wall).replace('@', start).replace('^', goal)).collect();
            for text in maze_forms(&typed) {
                prop_assert_eq!(exit(&text).0, rows.join("/"), "{}", text);
            }
        }
    }

    #[test]
    fn robots_read_the_same_in_any_form(rows in rows_with("@@@")) {
        for text in maze_forms(&rows) {
            let reading = read::<Robots>(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
            prop_assert!(reading.puzzle.rows().eq(&rows), "{}", text);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "[#.@^*0-3SEXsa \n\"',\\[\\]\\\\nж…]{0,40}") {
        if let Ok(reading) = read::<ExitMaze>(&text) {
            prop_assert_eq!(reading.puzzle.rows().collect::<String>().matches('@').count(), 1);
        }
    }
}
