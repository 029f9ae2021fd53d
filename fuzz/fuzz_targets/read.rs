//! Any bytes give a puzzle or an error, and a maze that was read reads back the same.
#![no_main]

use bfs_frontier::{Lock, Maze, Options, Search, Vault, decode, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let _ = (read::<Lock>(&text), read::<Vault>(&text));
    if let Ok(reading) = read::<Maze>(&text) {
        let rows: Vec<&str> = reading.puzzle.rows().collect();
        let again = read::<Maze>(&rows.join("\n")).expect("plain rows are a maze");
        assert!(again.puzzle.rows().eq(rows) || !again.notes.is_empty());
        Search::with_options(reading.puzzle, Options::default().max_states(50)).finish();
    }
});
