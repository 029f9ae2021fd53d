//! Seeded generators of puzzles. Each test file uses some of them.
#![allow(dead_code)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(864), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn maze_rows() -> impl Strategy<Value = Vec<String>> {
    grid_of("..............#####abczABCZQ", 8, "@")
}

/// A grid of these squares, with each of `signs` put on some cell, perhaps over an earlier one.
pub fn grid_of(squares: &str, most_side: usize, signs: &'static str) -> impl Strategy<Value = Vec<String>> + use<> {
    let square = prop::sample::select(squares.chars().collect::<Vec<_>>());
    (1..=most_side, 1..=most_side)
        .prop_flat_map(move |(rows, cols)| {
            let places = prop::collection::vec(0..rows * cols, signs.len());
            (prop::collection::vec(square.clone(), rows * cols), places, Just(cols))
        })
        .prop_map(move |(mut squares, places, cols)| {
            places.into_iter().zip(signs.chars()).for_each(|(place, sign)| squares[place] = sign);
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
