//! The wasm exports, in a browser: the vector code is another there, and so is the allocator.
#![cfg(all(target_arch = "wasm32", feature = "bindings"))]

use bfs_frontier::wasm::{Race, Run};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn open(puzzle: usize, text: &str, to_end: bool) -> Run {
    Run::new(puzzle, vec![text.into()], false, to_end, 1_000_000, None).unwrap()
}

#[wasm_bindgen_test]
fn the_iterator_steps_through_a_maze_and_stays_done() {
    let mut run = open(0, "@.a..\n###.#\nb.A.B", false);
    assert_eq!((0..11).map(|_| run.next_layer()).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7, 8, -1, -1]);
    assert_eq!(run.moves_to(11), [3, 3, 3, 1, 1, 2, 2, 2]);
    assert_eq!(run.spots(11, 12), [2, 0, 0b11]);
}

#[wasm_bindgen_test]
fn the_vector_hash_finds_both_routes_of_a_vault() {
    let mut run = open(1, "ulqzkmiv", true);
    assert!(!run.advance(usize::MAX));
    let progress = run.progress();
    assert_eq!((progress[2], progress[4]), (30, 830));
}

#[wasm_bindgen_test]
fn a_lock_opens_and_bad_text_is_an_error() {
    let mut run = open(2, "deadends = [0201, 0101, 0102, 1212, 2002], target = 0202", false);
    run.advance(usize::MAX);
    assert_eq!(run.progress()[2], 6);
    assert!(Run::new(2, vec!["target = O1".into()], false, false, 9, None).is_err());
}

#[wasm_bindgen_test]
fn strings_allocate_for_each_neighbour_and_integers_twice_in_all() {
    let allocations = |as_strings| {
        let mut race = Race::new(vec!["00".into(), "55".into()], as_strings).unwrap();
        while race.advance(10) {}
        race.allocations
    };
    assert!(allocations(true) > 99 * 4);
    assert_eq!(allocations(false), 2);
}
