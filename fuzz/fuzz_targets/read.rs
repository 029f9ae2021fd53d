//! Any bytes give a puzzle or an error with a place in the text, and a maze that was read reads back the same.
#![no_main]

use bfs_frontier::{ExitMaze, Lock, Maze, Options, Robots, Search, Vault, decode, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let with_line_feeds = text.replace("\r\n", "\n");
    let lines: Vec<&str> = with_line_feeds.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).collect();
    let errors = [
        read::<Lock>(&text).err(),
        read::<Vault>(&text).err(),
        read::<Maze>(&text).err(),
        read::<ExitMaze>(&text).err(),
        read::<Robots>(&text).err(),
    ];
    for place in errors.iter().flatten().filter_map(|error| error.place()) {
        assert!(place.column <= lines[place.line - 1].chars().count() + 1);
    }
    if let Ok(reading) = read::<Maze>(&text) {
        let rows: Vec<&str> = reading.puzzle.rows().collect();
        let again = read::<Maze>(&rows.join("\n")).expect("plain rows are a maze");
        assert!(again.puzzle.rows().eq(rows) || !again.notes.is_empty());
        Search::with_options(reading.puzzle, Options::default().max_states(50)).finish();
    }
});
