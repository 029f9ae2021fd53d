//! Bugs that people really write, run on purpose. They live in a plain loop over [`Rules::step`], so that
//! the right search pays nothing for them.

use crate::chunked::Full;
use crate::puzzle::{Found, Obstacle, Rules};
use crate::puzzles::vault::Path;
use crate::{Lock, LockState, Maze, MazeState, Vault};
use std::ops::Range;

/// A wrong program, for [`Search::with_mistake`](crate::Search::with_mistake).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Maze: visited is by cell alone, the start included.
    VisitedIgnoresKeys,
    /// Maze: on generating the first state with a new key, drops the rest of the queue.
    NearestKeyFirst,
    /// Vault: enters each room once, the first included.
    VisitedRooms,
    /// Vault: the hex digest loses its leading zeros. This search may never end.
    HashDropsZeros,
    /// Lock: no turn between 9 and 0.
    NoWraparound,
    /// Lock: never checks the start against the dead ends.
    DeadStartIgnored,
}

/// The places where a puzzle's rules can be got wrong.
pub trait Fallible: Rules {
    const MISTAKES: &[Mistake];

    /// The node as the wrong program reads it.
    fn misread(&self, _: Mistake, node: Self::Node) -> Self::Node {
        node
    }
    fn misstep(&self, mistake: Mistake, from: &Self::Node, number: u8) -> Result<Self::Node, Obstacle> {
        self.step(from, number).map(|node| self.misread(mistake, node))
    }
    /// What the wrong program marks as visited, if that is less than the whole state.
    fn coarse_mark(&self, _: Mistake, _: &Self::Node) -> Option<usize> {
        None
    }
    /// Whether this move makes the wrong program drop the rest of its queue.
    fn drops_queue(&self, _: Mistake, _from: &Self::Node, _number: u8) -> bool {
        false
    }
}

impl Fallible for Maze {
    const MISTAKES: &[Mistake] = &[Mistake::VisitedIgnoresKeys, Mistake::NearestKeyFirst];

    fn coarse_mark(&self, mistake: Mistake, node: &MazeState) -> Option<usize> {
        (mistake == Mistake::VisitedIgnoresKeys).then(|| node.row() * self.cols() + node.col())
    }

    fn drops_queue(&self, mistake: Mistake, from: &MazeState, number: u8) -> bool {
        mistake == Mistake::NearestKeyFirst && self.step(from, number).is_ok_and(|to| to.mask() != from.mask())
    }
}

impl Fallible for Vault {
    const MISTAKES: &[Mistake] = &[Mistake::VisitedRooms, Mistake::HashDropsZeros];

    fn misread(&self, mistake: Mistake, mut path: Path) -> Path {
        if mistake == Mistake::HashDropsZeros {
            path.digits <<= path.digits.leading_zeros() & 60;
        }
        path
    }

    fn coarse_mark(&self, mistake: Mistake, path: &Path) -> Option<usize> {
        (mistake == Mistake::VisitedRooms).then_some(path.room())
    }
}

impl Fallible for Lock {
    const MISTAKES: &[Mistake] = &[Mistake::NoWraparound, Mistake::DeadStartIgnored];

    fn misstep(&self, mistake: Mistake, from: &LockState, number: u8) -> Result<LockState, Obstacle> {
        let to = self.step(from, number)?;
        let wrapped = (to.number() > from.number()) != number.is_multiple_of(2);
        if mistake == Mistake::NoWraparound && wrapped { Err(Obstacle::Wall) } else { Ok(to) }
    }
}

pub struct WrongLoop<P: Rules> {
    pub mistake: Mistake,
    layer: std::vec::IntoIter<P::Node>,
    layer_capacity: usize,
    next_layer: Vec<P::Node>,
    coarse_marks: Vec<bool>,
    /// The one move of this layer that outlives the dropping of the queue, by its count of states left.
    survivor: Option<(usize, u8)>,
}

impl<P: Fallible> WrongLoop<P> {
    pub fn new(mistake: Mistake) -> Self {
        let layer = Vec::new().into_iter();
        Self { mistake, layer, layer_capacity: 0, next_layer: Vec::new(), coarse_marks: Vec::new(), survivor: None }
    }

    pub fn start(&mut self, puzzle: &mut P, origin: P::Node, found: &mut Found) -> Result<(), Full> {
        let origin = puzzle.misread(self.mistake, origin);
        self.enqueue(puzzle, origin.clone(), 0, found)?;
        if found.len == 0 && self.mistake == Mistake::DeadStartIgnored {
            found.push(puzzle.pack(&origin, 0).ok_or(Full)?, 0);
            self.next_layer.push(origin);
        }
        Ok(())
    }

    pub fn begin_layer(&mut self, puzzle: &P) {
        self.layer_capacity = self.next_layer.capacity();
        self.layer = std::mem::take(&mut self.next_layer).into_iter();
        // The log only grows, so what would be dropped is found in advance and never enqueued.
        self.survivor = self.layer.as_slice().iter().zip((0..self.layer.len()).rev()).find_map(|(from, left)| {
            Some((left, (0..puzzle.move_count()).find(|&number| puzzle.drops_queue(self.mistake, from, number))?))
        });
    }

    pub fn expand(&mut self, puzzle: &mut P, parents: Range<u32>, found: &mut Found) -> Result<(), Full> {
        for parent in parents {
            let Some(from) = self.layer.next().filter(|from| !puzzle.arrived(from)) else { continue };
            for number in 0..puzzle.move_count() {
                if self.survivor.is_none_or(|survivor| survivor == (self.layer.len(), number))
                    && let Ok(to) = puzzle.misstep(self.mistake, &from, number)
                {
                    self.enqueue(puzzle, to, parent, found)?;
                }
            }
        }
        Ok(())
    }

    fn enqueue(&mut self, puzzle: &mut P, node: P::Node, parent: u32, found: &mut Found) -> Result<(), Full> {
        if let Some(mark) = puzzle.coarse_mark(self.mistake, &node) {
            self.coarse_marks.resize(self.coarse_marks.len().max(mark + 1), false);
            if std::mem::replace(&mut self.coarse_marks[mark], true) {
                return Ok(());
            }
        }
        if let Some(state) = puzzle.visit(&node, parent, found.allowance)? {
            self.next_layer.try_reserve(1).map_err(|_| Full)?;
            self.next_layer.push(node);
            found.push(state, parent);
        }
        Ok(())
    }

    /// Counts the next layer thrice: when it doubles, the old and the new copy exist together.
    pub fn bytes(&self) -> usize {
        (self.layer_capacity + 3 * self.next_layer.capacity()) * size_of::<P::Node>() + self.coarse_marks.capacity()
    }
}
