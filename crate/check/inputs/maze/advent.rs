//! The mazes that Advent of Code 2019, day 18, could set: walled all round, with a route and no loop, and each door
//! with its key. Real inputs are four such quadrants, joined by the one loop around the start in the middle.

use super::case::{ALL_ITEMS, MazeCase, both_ways, items};
use crate::check::judge::Judge;
use crate::study::solve::solve_at_once;
use bfs_core::puzzles::grid::Rectangle;
use bfs_core::puzzles::maze::squares::{OPEN, START, WALL, is_walled};
use bfs_core::puzzles::maze::{Keys, Robots};
use bfs_core::{Options, Random, sorted_by_key};
use std::ops::RangeInclusive;

const MAX_SIDE: usize = 81;
/// Keys and doors are put down anew so many times, until there is a route.
const ATTEMPTS: usize = 60;

pub const SAMPLE: &str = "######### #a..#..c# ###.#B### #.b..@..# #.###.#C# #..A#.#.# #########";
pub const QUADRANTS_SAMPLE: &str =
    "######### #a..#..c# ###.#B### #b......# ###.@.### #.......# #.#.#C#.# #A#.#.#.# #########";

/// Without their outer walls. The first need no step back, so that even a wrong program gets them right.
const EDGE_CASES: [&str; 9] = [
    "A@.....a",
    "@..a. ####A Bb...",
    "@..a...A...bB",
    "@aA",
    "a@AbB",
    "bA.a@B",
    "a.B..@...bA",
    "Ab..@a......cBC",
    "FfEeDdCcBb@aA",
];

/// How many mazes, how many corridors cross each of their sides, and how many keys they have.
type Batch = (usize, RangeInclusive<usize>, RangeInclusive<usize>);

const TREES: [Batch; 4] = [(50, 1..=3, 1..=2), (60, 2..=4, 2..=4), (16, 4..=7, 4..=6), (2, 12..=14, 6..=7)];
const QUADRANTS: [Batch; 5] =
    [(12, 2..=2, 1..=1), (40, 2..=2, 2..=3), (40, 2..=3, 3..=5), (8, 4..=5, 5..=6), (1, 7..=7, 7..=7)];

/// Here the keys are those that lie anywhere.
const ALPHABET: [Batch; 2] = [(12, 6..=6, 1..=1), (24, 6..=6, 2..=4)];

pub fn is_allowed(case: &MazeCase) -> bool {
    let has_form = || is_in_quadrants(case) || (case.judge == Judge::Advent && is_tree(case));
    case.shape().rows.max(case.cols) <= MAX_SIDE
        && is_walled(&case.grid, case.cols)
        && has_its_keys(case)
        && (case.judge != Judge::Alphabet || (case.key_count() == 26 && case.cols == MAX_SIDE))
        && has_form()
        && solve_at_once(&case.to_maze(), Options::default()).1.is_some()
        && (case.judge == Judge::Advent || robots_steps(case).is_some())
}

/// As in the statement's examples, a key may lack its door. The generated mazes have all, as real inputs do.
fn has_its_keys(case: &MazeCase) -> bool {
    let (keys, doors) = (Keys::among(&case.grid), Keys::of_doors(&case.grid));
    let are_first_letters = keys.0 > 0 && (keys.0 + 1).is_power_of_two();
    are_first_letters && keys.includes(doors) && case.item_count() == 1 + keys.count() + doors.count()
}

/// The answer to the second part, if the maze has one.
pub fn robots_steps(case: &MazeCase) -> Option<usize> {
    Some(solve_at_once(&Robots::part_two_of(&case.to_maze())?, Options::default()).1?.len())
}

/// Whether there is just one way between any two open squares. The maze must be walled.
fn is_tree(MazeCase { grid, cols, .. }: &MazeCase) -> bool {
    let mut unseen = grid.clone();
    let mut stack = Vec::from_iter(grid.iter().position(|&sign| sign != WALL));
    while let Some(square) = stack.pop() {
        if std::mem::replace(&mut unseen[square], WALL) == WALL {
            return false;
        }
        let around = [square - cols, square + cols, square - 1, square + 1];
        stack.extend(around.iter().filter(|&&next| unseen[next] != WALL));
    }
    unseen.iter().all(|&sign| sign == WALL)
}

/// The 3 × 3 around the middle, row by row.
fn centre(case: &MazeCase) -> [usize; 9] {
    std::array::from_fn(|at| case.grid.len() / 2 + at / 3 * case.cols + at % 3 - case.cols - 1)
}

fn is_in_quadrants(case: &MazeCase) -> bool {
    let side = case.cols;
    if case.shape().rows != side || side.is_multiple_of(2) || side < 5 {
        return false;
    }
    let centre = centre(case);
    let is_on_axis = |square: &usize| square / side == side / 2 || square % side == side / 2;
    let mut axes = (0..case.grid.len()).filter(is_on_axis).filter(|square| !centre.contains(square));
    // Without the squares above and below the start, an H is left, which joins the quadrants without a loop.
    let joined = case.with(WALL, &[centre[1], centre[7]]);
    centre.iter().zip(b"....@....").all(|(&square, &sign)| case.grid[square] == sign)
        && axes.all(|square| case.grid[square] == WALL)
        && is_tree(&joined)
}

pub fn cases(judge: Judge, random: &mut Random) -> Vec<MazeCase> {
    let (edge_cases, batches) = match judge {
        Judge::Advent => (&EDGE_CASES[..], &TREES[..]),
        Judge::Quadrants => (&[][..], &QUADRANTS[..]),
        _ => (&[][..], &ALPHABET[..]),
    };
    let mut seeded = Vec::new();
    for (count, corridors, keys) in batches {
        for _ in 0..*count {
            let (rows, cols) = (2 * random.within(corridors) - 1, 2 * random.within(corridors) - 1);
            seeded.extend(seeded_maze(judge, Rectangle { rows, cols }, random.within(keys), random));
        }
    }
    let mut cases: Vec<MazeCase> = both_ways(judge, edge_cases).iter().map(MazeCase::walled).collect();
    cases.extend(sorted_by_key(seeded, |case| case.grid.len() * MAX_SIDE + case.key_count()));
    cases.extend((judge == Judge::Advent).then(|| MazeCase::from_rows(judge, ALL_ITEMS).walled()));
    cases
}

pub fn alphabet_sample() -> MazeCase {
    quadrants(Judge::Alphabet, 11, 0, &mut Random::new(0))
}

/// `inside` is the shape within the walls, or else its rows are the side of a quadrant.
fn seeded_maze(judge: Judge, inside: Rectangle, key_count: usize, random: &mut Random) -> Option<MazeCase> {
    let (empty, items) = if judge == Judge::Advent {
        (MazeCase::empty_corridors(judge, inside, random).walled(), items(key_count))
    } else {
        (quadrants(judge, inside.rows, key_count, random), &items(key_count)[1..])
    };
    let mut free = empty.squares_with(OPEN);
    free.retain(|square| judge == Judge::Advent || !centre(&empty).contains(square));
    (0..ATTEMPTS).find_map(|_| empty.clone().with_items(items, free.clone(), random).filter(is_allowed))
}

/// One corridor with the rest of the alphabet after so many keys. Their order is fixed, so they add few states.
fn corridor_of_keys(side: usize, key_count: usize) -> MazeCase {
    let mut corridor = MazeCase::winding(Judge::Alphabet, side);
    // The first square is a corner of the centre, and a row without letters lies between the keys and the doors.
    let squares = corridor.squares_with(OPEN);
    for (at, key) in (1..).zip(b'a' + key_count as u8..=b'z') {
        corridor.grid[squares[at]] = key;
        corridor.grid[squares[squares.len() - at]] = key.to_ascii_uppercase();
    }
    corridor
}

/// Four quadrants with this side, and the start between them. `key_count` keys are yet to be put down.
fn quadrants(judge: Judge, side: usize, key_count: usize, random: &mut Random) -> MazeCase {
    let square = |side| Rectangle { rows: side, cols: side };
    // Thick outer walls give a maze the real size, and leave its search small.
    let whole = if judge == Judge::Alphabet { MAX_SIDE } else { 2 * side + 3 };
    let (near, far) = (whole / 2 - side, whole / 2 + 1);
    let mut case = MazeCase::filled(judge, square(whole), WALL);
    for corner in [(near, near), (near, far), (far, near), (far, far)] {
        case.paste(&MazeCase::empty_corridors(judge, square(side), random), corner);
    }
    if judge == Judge::Alphabet {
        case.paste(&corridor_of_keys(side, key_count), (far, far));
    }
    let centre = centre(&case);
    case.with(OPEN, &centre).with(START, &[centre[4]])
}
