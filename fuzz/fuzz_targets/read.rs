//! Any bytes give a puzzle or an error with a place in the text, and each reading that an error offers can be read.
#![no_main]

use bfs_frontier::{ExitMaze, Lock, Maze, Options, Place, Puzzle, Robots, Search, Vault, decode, read};

fn check<P: Puzzle>(text: &str) {
    let with_line_feeds = text.replace("\r\n", "\n");
    let lines: Vec<&str> = with_line_feeds.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).collect();
    let assert_inside = |place: Place| assert!(place.column <= lines[place.line - 1].chars().count() + 1);
    match read::<P>(text) {
        Ok(reading) => {
            reading.taken.iter().flat_map(|part| [part.start, part.end]).for_each(assert_inside);
            Search::with_options(reading.puzzle, Options::default().max_states(20)).finish();
        }
        Err(error) => {
            error.place().into_iter().for_each(assert_inside);
            for reading in error.readings() {
                assert_inside(reading.place);
                read::<P>(&reading.text).unwrap_or_else(|error| panic!("{:?} is offered, but {error}", reading.text));
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    check::<Lock>(&text);
    check::<Vault>(&text);
    check::<Maze>(&text);
    check::<ExitMaze>(&text);
    check::<Robots>(&text);
});
