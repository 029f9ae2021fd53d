//! Seeded generators of puzzles, and the forms that a maze is pasted in. Each test file uses some of them.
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

pub fn each(parts: &[String], shape: &str, between: &str) -> String {
    parts.iter().map(|part| shape.replace('_', part)).collect::<Vec<_>>().join(between)
}

/// A maze as people paste it.
pub fn maze_forms(rows: &[String]) -> Vec<String> {
    let cells = |shape, between| {
        rows.iter()
            .map(|row| each(&row.chars().map(String::from).collect::<Vec<_>>(), shape, between))
            .collect::<Vec<_>>()
    };
    let (plain, list) = (rows.join("\n"), each(rows, "\"_\"", ", "));
    vec![
        format!("\u{feff}{}\r\n\r\n", rows.join("\r\n")),
        rows.join("\r"),
        format!("{} {}\n{plain}\n", rows.len(), rows[0].len()),
        format!("## My test\n\n```text\n{plain}\n```\nIt prints 7."),
        format!("Eingabe:\n{plain}\nAusgabe: 3"),
        each(rows, "    // _", "\n"),
        each(rows, "\t_  ", "\n"),
        format!("[{list}]"),
        format!("Wrong Answer\n34 / 35 testcases passed\nInput\ngrid =\n[{list}]\nOutput\n-1\nExpected\n8"),
        format!("Entrée : grid = [{}]\nSortie : 8\nL'objectif, c'est chaque clé.", each(rows, "“_”", ",")),
        format!("{{\"name\": \"case\", \"grid\": [{list}], \"want\": 8}}"),
        format!("assertEquals(8, solve(new String[] {{{list}}}));"),
        format!("let grid: Vec<String> = vec![{}];", each(rows, "String::from(\"_\")", ", ")),
        format!("grid = [\n{}\n]", each(rows, "    '_',  # a row", "\n")),
        format!("val grid = listOf({list})"),
        format!("Input: `grid = [{list}]`"),
        format!("\"[{}]\"", each(rows, "\\\"_\\\"", ",")),
        format!("auto maze = R\"({plain})\";"),
        format!("m = 1, n = 2\n{plain}"),
        each(rows, "  - _", "\n"),
        each(&cells("_", " | "), "| _ |", "\n").replacen('\n', "\n|---|---|\n", 1),
        format!("[{}]", each(&cells("'_'", ", "), "[_]", ",\n")),
        format!("input := `\n{plain}\n`"),
        format!("MAZE = \"\"\"\\\n{plain}\n\"\"\""),
        format!("\"{}\\n\"", rows.join("\\n")),
        each(rows, "[_]", "\n"),
        cells("_", ",").join("\n"),
        cells("_", "\t").join("\n"),
        cells("_", " ").join("\n"),
    ]
}
