//! What the search asks of a puzzle. Each one moves in two ways, which the tests hold equal: `expand` is fast
//! and works on batches of packed states, and `step` is slow and pure and says why a move fails.

use crate::chunked::Full;
use crate::error::Error;
use crate::log::Log;
use crate::mistake::Fallible;
use crate::read::{Readable, Reading};
use std::fmt;

/// A [`Maze`](crate::Maze), [`Vault`](crate::Vault) or [`Lock`](crate::Lock). The trait is sealed.
pub trait Puzzle: Fallible + Readable {
    /// A state as its user sees it.
    type State;

    #[doc(hidden)]
    fn state(&self, log: &Log, index: usize) -> Self::State;
}

/// Reads a puzzle from up to 8 MiB of text, in time linear in its length.
///
/// ```
/// use bfs_frontier::{Lock, Search, read};
///
/// let reading = read::<Lock>("Input: deadends = [\"8888\"], target = \"0009\"\nOutput: 1")?;
/// assert!(reading.notes.is_empty());
/// assert_eq!(Search::new(reading.puzzle).finish().steps, Some(1));
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
pub fn read<P: Puzzle>(text: &str) -> Result<Reading<P>, Error> {
    P::from_text(text)
}

pub trait Rules: Sized {
    /// A state unpacked, with all that is needed to move on from it.
    type Node: Clone;

    /// Writes the unseen neighbours of consecutive states, the first of them at log index `first`, and marks
    /// them as seen. Goals have no neighbours.
    fn expand(&mut self, states: &[u32], first: u32, found: &mut Found) -> Result<(), Full>;
    /// Called when a layer is whole, before its first state is expanded.
    fn begin_layer(&mut self) {}
    fn is_goal(&self, packed: u32) -> bool;
    /// The memory held, visited sets included.
    fn bytes(&self) -> usize;

    fn origin(&self) -> Self::Node;
    /// Moves are numbered from 0, in the order in which they are tried.
    fn move_count(&self) -> u8 {
        4
    }
    fn name_move(&self, number: u8) -> Move {
        [Move::Up, Move::Down, Move::Left, Move::Right][usize::from(number)]
    }
    fn step(&self, from: &Self::Node, number: u8) -> Result<Self::Node, Obstacle>;
    /// Where a move points, obstacle or not. Nothing if it leaves the puzzle.
    fn ahead(&self, from: &Self::Node, number: u8) -> Option<Self::Node>;
    fn arrived(&self, node: &Self::Node) -> bool;

    /// Marks a node as seen. Gives it packed if it was not seen before.
    fn visit(&mut self, node: &Self::Node, parent: u32, allowance: usize) -> Result<Option<u32>, Full>;
    /// Gives nothing if the search never came near enough to number this node.
    fn pack(&self, node: &Self::Node, parent: u32) -> Option<u32>;
    fn unpack(&self, log: &Log, index: usize) -> Self::Node;
    fn move_between(&self, parent: u32, child: u32) -> u8;
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall = 1,
    Door,
    DeadEnd,
}

/// How many states are expanded between two looks at the limits.
pub const BATCH: usize = 256;
/// A power of two above `BATCH` times the most moves that a state has.
const FOUND_SLOTS: usize = 4096;

/// What one batch has found.
pub struct Found {
    pub states: [u32; FOUND_SLOTS],
    pub parents: [u32; FOUND_SLOTS],
    pub len: usize,
    /// The most memory that the puzzle may hold.
    pub allowance: usize,
}

impl Found {
    pub fn new() -> Box<Self> {
        Box::new(Self { states: [0; FOUND_SLOTS], parents: [0; FOUND_SLOTS], len: 0, allowance: 0 })
    }

    /// Writes a slot without claiming it. Whether a neighbour is new is too random for a branch, so the
    /// fast loops always write, and move on by 0 or 1.
    #[inline(always)]
    pub fn write(&mut self, slot: usize, state: u32, parent: u32) {
        self.states[slot % FOUND_SLOTS] = state;
        self.parents[slot % FOUND_SLOTS] = parent;
    }

    #[inline(always)]
    pub fn push(&mut self, state: u32, parent: u32) {
        self.write(self.len, state, parent);
        self.len += 1;
    }
}

/// One step of a route. It prints as `U`, `D`, `L`, `R`, `2+` or `4-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// This wheel, counted from 1 at the left, to its next digit.
    TurnUp(u8),
    /// This wheel, counted from 1 at the left, to its previous digit.
    TurnDown(u8),
}

impl Move {
    pub(crate) fn letters(self) -> impl Iterator<Item = char> {
        let (first, sign) = match self {
            Self::Up => (b'U', None),
            Self::Down => (b'D', None),
            Self::Left => (b'L', None),
            Self::Right => (b'R', None),
            Self::TurnUp(wheel) => (wheel.wrapping_add(b'0'), Some('+')),
            Self::TurnDown(wheel) => (wheel.wrapping_add(b'0'), Some('-')),
        };
        std::iter::once(char::from(first)).chain(sign)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.letters().collect::<String>())
    }
}

/// The square that a move leads to, unless it leaves the grid.
pub fn beside(row: usize, col: usize, number: u8, rows: usize, cols: usize) -> Option<(usize, usize)> {
    let (row, col) = match number {
        0 => (row.wrapping_sub(1), col),
        1 => (row + 1, col),
        2 => (row, col.wrapping_sub(1)),
        _ => (row, col + 1),
    };
    (row < rows && col < cols).then_some((row, col))
}
