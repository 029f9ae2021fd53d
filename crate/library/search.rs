//! A search as programs use it. They know a state by its depth and its place in that layer.

use super::puzzle::Puzzle;
use crate::error::Error;
use crate::log::Layer;
use crate::rules::memory::Memory;
use crate::rules::mistake::Mistake;
use crate::search::options::Options;
use crate::search::outcome::Outcome;
use crate::search::program::Program;
use crate::study::Study;
use crate::study::trail::Trail;
use crate::study::verdicts::Neighbour;
use std::iter::FusedIterator;
use std::sync::Arc;

/// Where a state stands in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// Its layer.
    pub depth: usize,
    /// Its place in that layer, from 0.
    pub index: usize,
}

/// A resumable search, and an iterator of its layers.
///
/// ```
/// use bfs_frontier::{Lock, Search, Status};
///
/// let lock = Lock::new("0202", &["0201", "0101", "0102", "1212", "2002"])?;
/// let mut search = Search::new(lock);
/// assert_eq!(search.nth(1).unwrap().size(), 8);
/// assert_eq!(search.outcome().status, Status::Running);
/// assert_eq!(search.finish().steps, Some(6));
/// assert_eq!(search.states(1).next().unwrap().code(), "1000");
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
pub struct Search<P: Puzzle> {
    study: Study<P>,
}

impl<P: Puzzle> Search<P> {
    /// Prepares a search up to the first goal. Nothing is searched yet.
    pub fn new(puzzle: P) -> Self {
        Self::with_options(puzzle, Options::default())
    }

    /// Prepares a search with other limits.
    pub fn with_options(puzzle: P, options: Options) -> Self {
        Self { study: Study::new(Program::right(Arc::new(puzzle)), options) }
    }

    /// Prepares a search that has a bug on purpose. Fails if the mistake belongs to another puzzle.
    ///
    /// ```
    /// use bfs_frontier::{Lock, Mistake, Options, Search};
    ///
    /// let mut wrong = Search::with_mistake(Lock::new("0009", &[])?, Options::default(), Mistake::NoWraparound)?;
    /// assert_eq!(wrong.finish().steps, Some(9));
    /// # Ok::<(), bfs_frontier::Error>(())
    /// ```
    pub fn with_mistake(puzzle: P, options: Options, mistake: Mistake) -> Result<Self, Error> {
        Ok(Self { study: Study::new(Program::wrong(Arc::new(puzzle), mistake)?, options) })
    }

    /// The puzzle that is being searched. A clone of it can be searched again.
    pub fn puzzle(&self) -> &P {
        self.study.bfs.rules()
    }

    /// Expands about `budget` states, pausing inside a layer if need be. Returns whether there is more to do.
    pub fn advance(&mut self, budget: usize) -> bool {
        self.study.bfs.advance(budget)
    }

    /// Searches the remaining layers. The iterator can still yield them afterwards.
    pub fn finish(&mut self) -> Outcome {
        self.advance(usize::MAX);
        self.outcome()
    }

    /// What is known so far.
    pub fn outcome(&self) -> Outcome {
        self.study.bfs.outcome()
    }

    /// The number of finished layers.
    pub fn layer_count(&self) -> usize {
        self.study.bfs.log.layer_count()
    }

    /// A finished layer.
    pub fn layer(&self, depth: usize) -> Option<Layer> {
        self.study.bfs.log.layer(depth)
    }

    /// The states of a finished layer, first in, first out. Empty for any other depth.
    pub fn states(&self, depth: usize) -> impl ExactSizeIterator<Item = P::State> + '_ {
        self.study.bfs.log.range(depth).map(|index| self.study.bfs.state(index))
    }

    /// The same states as one array for each field, with keys as masks and codes as numbers.
    pub fn arrays(&self, depth: usize) -> P::Arrays {
        self.study.bfs.memory.unpack_layer(&self.study.bfs.log, depth)
    }

    /// The layers that the iterator has still to yield, each together with its states.
    ///
    /// ```
    /// use bfs_frontier::{Maze, Search};
    ///
    /// let mut search = Search::new(Maze::new(&["@.a"])?);
    /// for (layer, states) in search.layers_with_states() {
    ///     assert_eq!(states[0].col(), layer.depth());
    /// }
    /// assert_eq!(search.outcome().steps, Some(2));
    /// # Ok::<(), bfs_frontier::Error>(())
    /// ```
    pub fn layers_with_states(&mut self) -> impl FusedIterator<Item = (Layer, Vec<P::State>)> + '_ {
        std::iter::from_fn(|| {
            let layer = self.next()?;
            Some((layer, self.states(layer.depth()).collect()))
        })
        .fuse()
    }

    /// Where a state stands in the finished layers. (The name `find` is the iterator's.)
    ///
    /// ```
    /// use bfs_frontier::{Maze, MazeState, Search};
    ///
    /// let mut search = Search::new(Maze::new(&["@.a..", "###.#", "b.A.B"])?);
    /// search.finish();
    /// let position = search.find_state(&MazeState::new(1, 3, "a").unwrap()).unwrap();
    /// assert_eq!((position.depth, position.index), (4, 1));
    /// assert_eq!(search.parent_of(4, 1), Some(1));
    /// # Ok::<(), bfs_frontier::Error>(())
    /// ```
    #[doc(alias = "find")]
    pub fn find_state(&self, state: &P::State) -> Option<Position> {
        let log = &self.study.bfs.log;
        let log_index = self.study.find(state)?;
        let depth = log.depth_of(log_index);
        Some(Position { depth, index: log_index - log.start_of(depth) })
    }

    /// The place of a state's parent in the layer before. Nothing for the start, or if there is no such state.
    pub fn parent_of(&self, depth: usize, index: usize) -> Option<usize> {
        let log = &self.study.bfs.log;
        Some(log.parent(self.log_index(depth, index)?)? - log.start_of(depth - 1))
    }

    /// The states from the start to the state at this place in a layer, along first-discovered parents.
    pub fn path_to(&self, depth: usize, index: usize) -> Option<Vec<P::State>> {
        Some(Trail::to(&self.study.bfs, self.log_index(depth, index)?).states(self.puzzle()))
    }

    /// What the search makes of each move from the state at this place in a layer. A goal has no moves.
    ///
    /// The next layer is searched first if need be. If the search has ended without expanding the state, a move
    /// is [`New`](crate::Verdict::New) if it leads to a state that is in no layer.
    ///
    /// ```
    /// use bfs_frontier::{Lock, Search, Verdict};
    ///
    /// let mut search = Search::new(Lock::new("8", &["1"])?);
    /// search.next();
    /// let verdicts: Vec<Verdict> = search.neighbours(0, 0).unwrap().iter().map(|next| next.verdict).collect();
    /// assert_eq!(verdicts, [Verdict::Dead, Verdict::New]);
    /// # Ok::<(), bfs_frontier::Error>(())
    /// ```
    pub fn neighbours(&mut self, depth: usize, index: usize) -> Option<Vec<Neighbour<P::State>>> {
        let log_index = self.log_index(depth, index)?;
        Some(self.study.final_neighbours(log_index))
    }

    fn log_index(&self, depth: usize, index: usize) -> Option<usize> {
        self.study.bfs.log.range(depth).nth(index)
    }
}

impl<P: Puzzle> Iterator for Search<P> {
    type Item = Layer;

    /// The layer after the last one yielded, searched now if need be.
    fn next(&mut self) -> Option<Layer> {
        self.study.bfs.next_layer()
    }
}

impl<P: Puzzle> FusedIterator for Search<P> {}
