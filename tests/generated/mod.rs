//! Seeded generators of puzzles.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(864), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn maze_rows() -> impl Strategy<Value = Vec<String>> {
    let square = prop::sample::select("..............#####abczABCZQ".chars().collect::<Vec<_>>());
    (1..9usize, 1..9usize)
        .prop_flat_map(move |(rows, cols)| {
            (prop::collection::vec(square.clone(), rows * cols), 0..rows * cols, Just(cols))
        })
        .prop_map(|(mut squares, start, cols)| {
            squares[start] = '@';
            squares.chunks(cols).map(String::from_iter).collect()
        })
}

/// A start, a target and dead ends.
pub fn lock_codes(most_wheels: u32) -> impl Strategy<Value = (String, String, Vec<String>)> {
    (1..=most_wheels).prop_flat_map(|wheels| {
        let code =
            move || (0..10u32.pow(wheels)).prop_map(move |code| format!("{code:0width$}", width = wheels as usize));
        (code(), code(), prop::collection::vec(code(), 0..4usize.pow(wheels.min(4))))
    })
}
