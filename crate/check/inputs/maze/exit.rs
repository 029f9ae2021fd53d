//! The mazes that Baekjoon 1194 could set: up to 50 × 50, with one start and at least one exit. Keys and doors may
//! be repeated, and need not come in pairs.

use super::case::{MazeCase, both_ways};
use crate::check::judge::{Exits, Judge};
use bfs_core::puzzles::grid::Rectangle;
use bfs_core::puzzles::maze::Keys;
use bfs_core::puzzles::maze::squares::{EXIT, OPEN, START, is_walled};
use bfs_core::{Random, sorted_by_key};
use std::ops::RangeInclusive;

const MAX_SIDE: usize = 50;

/// Here `a` stands for the first of the judge's keys, and so on. The first are for a wrong program to get some right:
/// they need no key, each lacks a direction, and most keep away from the edges.
const EDGE_CASES: [&str; 25] = [
    "@..# ##.. ...^",
    "##### #@#^# #.#.# #...# #####",
    "###### #^...# ####.# ##@..# ######",
    "##### #^#@# #.#.# #.#.# #...# #####",
    "########### #^.......## ########.@# ###########",
    "@#... .#.#. ...#^",
    "######## #@.....# ######.# #^.....# ########",
    "^...... ######. @......",
    "@^",
    "^.@",
    ".@#^",
    // The edges do not join, and corners do not touch.
    "@#^",
    "@# #^",
    // The nearer exit counts.
    "^..@^",
    "^#@..^",
    "@A^",
    "a@A^",
    "@Aa^",
    // A key that is not needed, one that opens two doors, and one that is met twice.
    "a.@^",
    "@aAA^",
    "@aaA^",
    "@a.aB^",
    "bA@aB^",
    "@aAbBcCdDeEfF^",
    "fEdCbA@aBcDeF^",
];

/// How many mazes, their sides, and how many keys and doors they have at most.
const BATCHES: [(usize, RangeInclusive<usize>, usize); 5] =
    [(70, 1..=4, 3), (90, 3..=6, 7), (30, 5..=9, 12), (8, 12..=20, 12), (3, 40..=50, 12)];

pub fn is_allowed(case: &MazeCase, keys: Keys, exits: Exits) -> bool {
    let has_its_exits = match (exits, case.squares_with(EXIT).len()) {
        (Exits::Several, count) => count > 0,
        (Exits::One, count) => count == 1,
        (Exits::Walled, count) => count == 1 && is_walled(&case.grid, case.cols),
        (Exits::Corner, count) => count == 1 && matches!(case.grid[..], [START, .., EXIT]),
    };
    let letters = Keys::among(&case.grid).with(Keys::of_doors(&case.grid));
    case.shape().rows.max(case.cols) <= MAX_SIDE && keys.includes(letters) && has_its_exits
}

/// With the judge's outer walls, and its keys for `a`, `b` and so on. Those that it lacks become open squares.
fn as_set(mut case: MazeCase, keys: Keys, exits: Exits) -> MazeCase {
    let letters = keys.letters().into_bytes();
    for sign in case.grid.iter_mut().filter(|sign| sign.is_ascii_alphabetic()) {
        let key = letters.get(usize::from(sign.to_ascii_lowercase() - b'a')).copied().unwrap_or(OPEN);
        *sign = if sign.is_ascii_uppercase() { key.to_ascii_uppercase() } else { key };
    }
    if exits == Exits::Walled { case.walled() } else { case }
}

/// A search covers most of it, and picks up every key, before it comes to the exit.
pub fn sample(keys: Keys, exits: Exits) -> MazeCase {
    let rows =
        if exits == Exits::Corner { "@..#... .#...#. ..#.#.. #...#.^" } else { "a.#..#c .C..#.. #.b.@.# ^A#..B." };
    as_set(MazeCase::from_rows(Judge::Exit { keys, exits }, rows), keys, exits)
}

pub fn cases(keys: Keys, exits: Exits, random: &mut Random) -> Vec<MazeCase> {
    let judge = Judge::Exit { keys, exits };
    let mut seeded = Vec::new();
    for (count, sides, most_letters) in &BATCHES {
        for at in 0..*count {
            let shape = Rectangle { rows: random.within(sides), cols: random.within(sides) };
            let make = if at % 3 == 0 { MazeCase::empty_corridors } else { MazeCase::scattered_walls };
            let letter_count = random.below(most_letters + 1);
            seeded.extend(furnished(make(judge, shape, random), exits, letter_count, random));
        }
    }
    let mut cases = both_ways(judge, &EDGE_CASES);
    cases.extend(sorted_by_key(seeded, |case| case.grid.len()));
    cases.extend(largest(judge));
    cases.into_iter().map(|case| as_set(case, keys, exits)).filter(|case| is_allowed(case, keys, exits)).collect()
}

fn between_corners(case: MazeCase) -> MazeCase {
    case.with(START, &[0]).with(EXIT, &[case.grid.len() - 1])
}

fn furnished(case: MazeCase, exits: Exits, letter_count: usize, random: &mut Random) -> Option<MazeCase> {
    if exits == Exits::Corner {
        return (case.grid.len() > 1).then(|| between_corners(case));
    }
    let mut items = vec![START, EXIT];
    items.extend((exits == Exits::Several && random.happens(30)).then_some(EXIT));
    // With few kinds of key, a door often has its own.
    let kinds = letter_count.div_ceil(2);
    items.extend((0..letter_count).map(|at| [b'a', b'A'][at % 2] + random.below(kinds) as u8));
    let free = case.squares_with(OPEN);
    case.with_items(&items, free, random)
}

/// One with a route of over a thousand steps, and an open one in which every set of keys comes to most cells.
fn largest(judge: Judge) -> [MazeCase; 2] {
    let mut open = MazeCase::filled(judge, Rectangle { rows: MAX_SIDE, cols: MAX_SIDE }, OPEN);
    for (key, square) in (b'a'..).zip([2, 4, 51, 53, 102, 151]) {
        open.grid[square] = key;
    }
    [between_corners(MazeCase::winding(judge, MAX_SIDE - 1)), between_corners(open)]
}
