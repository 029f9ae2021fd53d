//! A lock of four wheels as its numbers alone.

use bfs_core::puzzles::lock::{LockState, PLACES};

pub const WHEELS: usize = 4;
pub const CODES: u32 = 10_000;
pub const MAX_DEAD_ENDS: usize = 500;
/// A dead end for a lock that needs none, since the judge wants at least one.
pub const HARMLESS_DEAD_END: u32 = 8888;
/// The code that is farthest from the start.
pub const OPPOSITE: u32 = 5555;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockCase {
    pub dead_ends: Vec<u32>,
    pub target: u32,
}

pub type Digits = [u32; WHEELS];

pub fn digits(code: u32) -> Digits {
    std::array::from_fn(|wheel| code / PLACES[PLACES.len() - WHEELS + wheel] % 10)
}

/// The turns from the start, with no dead end in the way.
pub fn distance(code: u32) -> usize {
    digits(code).iter().map(|&digit| digit.min(10 - digit) as usize).sum()
}

/// The codes that are one turn away.
pub fn around(number: u32) -> Vec<u32> {
    LockState::of_number(number, WHEELS).around().collect()
}

/// The code with its digits changed. They wrap around.
pub fn changed(code: u32, change: &dyn Fn(&mut Digits)) -> u32 {
    let mut digits = digits(code);
    change(&mut digits);
    digits.iter().fold(0, |code, digit| 10 * code + digit % 10)
}

impl LockCase {
    pub fn new(dead_ends: &[u32], target: u32) -> Self {
        Self { dead_ends: dead_ends.into(), target }
    }

    pub fn is_allowed(&self) -> bool {
        (1..=MAX_DEAD_ENDS).contains(&self.dead_ends.len()) && !self.dead_ends.contains(&self.target)
    }
}
