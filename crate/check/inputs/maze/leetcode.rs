//! The mazes that LeetCode 864 could set: a rectangle up to 30 × 30 with one start, and the first one to six letters
//! as keys, each once and each with one door.

use super::case::{MazeCase, both_ways, items};
use crate::check::judge::Judge;
use bfs_core::puzzles::grid::Rectangle;
use bfs_core::puzzles::maze::squares::{OPEN, WALL};
use bfs_core::puzzles::maze::{Aim, MazeSpec, generate};
use bfs_core::{Random, sorted_by_key};
use std::ops::RangeInclusive;

const MAX_SIDE: usize = 30;
const MAX_KEYS: usize = 6;

/// The start's row and column differ. Any two keys tell the usual kinds of mask apart.
pub const SAMPLE: &str = "a.#..#c .C..#.. #.b.@.# ..#A.B.";

/// Each is also tried with rows for columns.
const EDGE_CASES: [&str; 16] = [
    "@aA",
    "Aa@",
    "@Aa",
    "@.aA",
    "@#aA",
    // No route, but room to walk to and fro.
    ".@Aa",
    "a@#A",
    // The edges do not join.
    "@#Aa",
    "@# Aa",
    // Back over the start, and over a key.
    "a@AbB",
    "bB@aA",
    "bA.a@B",
    "@abAB",
    // The nearest key is not the one to fetch first.
    "Ab..@a...cBC",
    "@aAbBcCdDeEfF",
    "FfEeDdCcBb@aA",
];

/// The row and the column of the start, and then of each key and its door, in a maze without walls.
type Places = &'static [(usize, usize)];

/// It has very many routes of one length.
const FAR_CORNERS: Places = &[(0, 0), (29, 29), (29, 28)];

/// Both were found by hill climbing. One has a layer of 2,793 states, and the other 56,151 of the 57,600 there can be.
#[rustfmt::skip]
const WIDEST_LAYER: Places = &[
    (11, 27), (15, 22), (25, 19), (6, 20), (15, 23), (15, 16), (10, 21),
    (7, 16), (14, 20), (6, 24), (9, 20), (9, 21), (7, 24),
];
#[rustfmt::skip]
const MOST_STATES: Places = &[
    (12, 20), (1, 21), (1, 22), (15, 29), (13, 29), (27, 19), (3, 26),
    (4, 0), (1, 0), (10, 9), (9, 16), (18, 2), (27, 1),
];

struct Batch {
    count: usize,
    sides: RangeInclusive<usize>,
    keys: RangeInclusive<usize>,
    make: fn(&mut Random, MazeSpec) -> Option<MazeCase>,
}

/// Most faults show on a dozen cells, and a large maze costs as much as a thousand of those.
const BATCHES: [Batch; 8] = [
    Batch { count: 130, sides: 1..=4, keys: 1..=2, make: scattered },
    Batch { count: 200, sides: 2..=5, keys: 2..=3, make: scattered },
    Batch { count: 70, sides: 4..=7, keys: 2..=4, make: scattered },
    Batch { count: 12, sides: 4..=6, keys: 5..=6, make: scattered },
    Batch { count: 20, sides: 5..=14, keys: 2..=6, make: corridors },
    Batch { count: 6, sides: 12..=20, keys: 1..=3, make: scattered },
    Batch { count: 8, sides: 24..=30, keys: 2..=5, make: corridors },
    Batch { count: 1, sides: 30..=30, keys: 6..=6, make: corridors },
];

pub fn is_allowed(case: &MazeCase) -> bool {
    let key_count = case.key_count();
    case.shape().rows.max(case.cols) <= MAX_SIDE
        && (1..=MAX_KEYS).contains(&key_count)
        && items(key_count).iter().all(|item| case.grid.contains(item))
        && case.item_count() == items(key_count).len()
}

pub fn cases(random: &mut Random) -> Vec<MazeCase> {
    let mut cases = both_ways(Judge::Usual, &EDGE_CASES);
    let mut seeded = vec![winding(), open_with(FAR_CORNERS)];
    for Batch { count, sides, keys, make } in &BATCHES {
        for _ in 0..*count {
            let (rows, cols, keys) = (random.within(sides), random.within(sides), random.within(keys));
            let seed = random.below(1 << 30) as u32;
            seeded.extend(make(random, MazeSpec { rows, cols, keys, starts: 1, aim: Aim::AllKeys, seed }));
        }
    }
    cases.extend(sorted_by_key(seeded, |case| case.grid.len() * (MAX_KEYS + 1) + case.key_count()));
    cases.extend([open_with(WIDEST_LAYER), open_with(MOST_STATES)]);
    cases
}

/// Walls, keys and doors anywhere, so that there are loops, and often no route.
fn scattered(random: &mut Random, MazeSpec { rows, cols, keys, .. }: MazeSpec) -> Option<MazeCase> {
    let walls = MazeCase::scattered_walls(Judge::Usual, Rectangle { rows, cols }, random);
    walls.with_items(items(keys), (0..rows * cols).collect(), random)
}

/// Without loops a search cannot make up for a state that it loses.
fn corridors(random: &mut Random, spec: MazeSpec) -> Option<MazeCase> {
    let keys = spec.keys;
    let mut case = MazeCase::of(Judge::Usual, &generate(spec).ok()?);
    let mut walls = case.squares_with(WALL);
    // The generator leaves out a door that has no good place.
    for &item in items(keys) {
        if !case.grid.contains(&item) {
            case.grid[random.take(&mut walls)?] = item;
        }
    }
    Some(case)
}

/// The keys are at the corridor's two ends by turns, so the route has thousands of steps.
fn winding() -> MazeCase {
    let mut case = MazeCase::winding(Judge::Usual, MAX_SIDE);
    case.grid[..7].copy_from_slice(b"fEdCbA@");
    case.grid[(MAX_SIDE - 1) * MAX_SIDE - MAX_KEYS..][..MAX_KEYS].copy_from_slice(b"aBcDeF");
    case
}

fn open_with(places: Places) -> MazeCase {
    let mut case = MazeCase::filled(Judge::Usual, Rectangle { rows: MAX_SIDE, cols: MAX_SIDE }, OPEN);
    for (&item, &(row, col)) in items(MAX_KEYS).iter().zip(places) {
        case.grid[row * MAX_SIDE + col] = item;
    }
    case
}
