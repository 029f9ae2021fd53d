//! A search as programs use it. They know a state by its depth and its place in that layer.

use super::puzzle::Puzzle;
use super::searchable::Searchable;
use crate::study::neighbours::{Neighbour, neighbours};
use crate::study::values::Values;
use bfs_core::{Bfs, Error, Expander, Layer, Mistake, Move, Options, PuzzleSpace, Status};
use std::iter::FusedIterator;

/// Where a state stands in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// Its layer.
    pub depth: usize,
    /// Its place in that layer, from 0.
    pub index: usize,
}

/// What a search knows so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<M = Move> {
    /// Whether it has ended, and how.
    pub status: Status,
    /// The length of the shortest route, once a goal is found.
    pub steps: Option<usize>,
    /// The route to the first goal.
    pub moves: Option<Vec<M>>,
    /// The depth of the deepest goal, once [`Until::End`](crate::Until::End) has run out.
    pub longest: Option<usize>,
    /// The number of states in all finished layers.
    pub visited: usize,
}

/// A resumable search of a [`Puzzle`] or of any [`Rules`](crate::Rules), and an iterator of its layers.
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
pub struct Search<P: Searchable> {
    bfs: Bfs<P::SearchedSpace>,
    kept: P::KeptPuzzle,
}

impl<P: Searchable> Search<P> {
    /// Prepares a search up to the first goal. Nothing is searched yet.
    pub fn new(puzzle: P) -> Self {
        Self::with_options(puzzle, Options::default())
    }

    /// Prepares a search with other limits.
    pub fn with_options(puzzle: P, options: Options) -> Self {
        let (space, kept) = puzzle.into_space(options);
        Self { bfs: Bfs::new(space, options), kept }
    }

    /// The puzzle that is being searched. A clone of it can be searched again.
    pub fn puzzle(&self) -> &P {
        P::puzzle_of(&self.bfs.space, &self.kept)
    }

    /// Expands about `budget` states, in batches of up to 256, pausing inside a layer if need be. Returns whether there is more to do.
    pub fn advance(&mut self, budget: usize) -> bool {
        self.bfs.as_dyn().advance(budget)
    }

    /// Searches the remaining layers. The iterator can still yield them afterwards.
    pub fn finish(&mut self) -> Outcome<P::MoveValue> {
        self.advance(usize::MAX);
        self.outcome()
    }

    /// What is known so far.
    pub fn outcome(&self) -> Outcome<P::MoveValue> {
        let Bfs { log, space, status, first_goal, deepest_goal, .. } = &self.bfs;
        let moves_to =
            |index| log.lineage(index).into_iter().filter_map(|index| space.move_value_to(log, index)).collect();
        Outcome {
            status: *status,
            steps: first_goal.map(|goal| goal.depth),
            moves: first_goal.map(|goal| moves_to(goal.index)),
            longest: deepest_goal.filter(|_| self.bfs.ran_out()).map(|goal| goal.depth),
            visited: log.visited(),
        }
    }

    /// The number of finished layers.
    pub fn layer_count(&self) -> usize {
        self.bfs.log.layer_count()
    }

    /// A finished layer.
    pub fn layer(&self, depth: usize) -> Option<Layer> {
        self.bfs.log.layer(depth)
    }

    /// The states of a finished layer, first in, first out. Empty for any other depth.
    pub fn states(&self, depth: usize) -> impl ExactSizeIterator<Item = P::StateValue> + '_ {
        self.bfs.log.range(depth).map(|index| self.state(index))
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
    pub fn layers_with_states(&mut self) -> impl FusedIterator<Item = (Layer, Vec<P::StateValue>)> + '_ {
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
    pub fn find_state(&self, state: &P::StateValue) -> Option<Position> {
        let log = &self.bfs.log;
        let log_index = self.bfs.space.index_of(log, state)?;
        let depth = log.depth_of(log_index);
        Some(Position { depth, index: log_index - log.start_of(depth) })
    }

    /// The place of a state's parent in the layer before. Nothing for a start, or if there is no such state.
    pub fn parent_of(&self, depth: usize, index: usize) -> Option<usize> {
        let log = &self.bfs.log;
        Some(log.parent(self.log_index(depth, index)?)? - log.start_of(depth - 1))
    }

    /// The states from a start to the state at this place in a layer, along first-discovered parents.
    pub fn path_to(&self, depth: usize, index: usize) -> Option<Vec<P::StateValue>> {
        let lineage = self.bfs.log.lineage(self.log_index(depth, index)?);
        Some(lineage.into_iter().map(|index| self.state(index)).collect())
    }

    /// What the search makes of each move from the state at this place in a layer. A goal has no moves.
    ///
    /// The next layer is searched first if need be. If the search has ended without expanding the state, a move
    /// is [`New`](crate::Verdict::New) if it is that state's first to lead to a state that is in no layer.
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
    pub fn neighbours(&mut self, depth: usize, index: usize) -> Option<Vec<Neighbour<P::StateValue, P::MoveValue>>> {
        let log_index = self.log_index(depth, index)?;
        if self.bfs.is_goal(log_index) {
            return Some(Vec::new());
        }
        self.bfs.as_dyn().reach(depth + 1);
        Some(neighbours(&self.bfs, log_index).collect())
    }

    fn state(&self, log_index: usize) -> P::StateValue {
        self.bfs.space.state(&self.bfs.log, log_index)
    }

    fn log_index(&self, depth: usize, index: usize) -> Option<usize> {
        self.bfs.log.range(depth).nth(index)
    }
}

impl<P: Puzzle> Search<P> {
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
        Ok(Self { bfs: PuzzleSpace::search(puzzle.fast_rules(), options, Some(mistake))?, kept: puzzle })
    }

    /// The states of a layer as one array for each field, with keys as masks and codes as numbers.
    pub fn arrays(&self, depth: usize) -> P::Arrays {
        self.bfs.space.expander.unpack_layer(&self.bfs.log, depth)
    }
}

impl<P: Searchable> Iterator for Search<P> {
    type Item = Layer;

    /// The layer after the last one yielded, searched now if need be.
    fn next(&mut self) -> Option<Layer> {
        self.bfs.as_dyn().next_layer()
    }
}

impl<P: Searchable> FusedIterator for Search<P> {}
