//! The one breadth-first search. It knows no puzzle: it takes states off the log in batches, has them
//! expanded, and appends what comes back.

use crate::chunked::Full;
use crate::error::Error;
use crate::log::{Layer, Log};
use crate::mistake::Mistake;
use crate::program::Program;
use crate::puzzle::{BATCH, Found, Move, Puzzle};

/// 512 MiB, less room for the allocator's own needs and for one batch past the last check.
const MAX_BYTES: usize = 500 << 20;

/// When a search stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Until {
    /// After the first layer that holds a goal.
    #[default]
    Goal,
    /// When no states are left.
    End,
}

/// How far a search may go.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// When to stop.
    pub until: Until,
    /// A search that would pass this many states, or 512 MiB, ends with [`Status::Limit`].
    pub max_states: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { until: Until::Goal, max_states: 32_000_000 }
    }
}

impl Options {
    /// Sets when to stop.
    pub fn until(self, until: Until) -> Self {
        Self { until, ..self }
    }

    /// Sets the state limit.
    pub fn max_states(self, max_states: usize) -> Self {
        Self { max_states, ..self }
    }
}

/// Whether a search has ended, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is more to search.
    Running,
    /// It ended and there is a route.
    Found,
    /// No states are left and there is no route.
    Unreachable,
    /// It ran out of states or memory. Its finished layers stay usable.
    Limit,
}

/// What a search knows so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether it has ended, and how.
    pub status: Status,
    /// The length of the shortest route, once a goal is found.
    pub steps: Option<usize>,
    /// The route to the first goal.
    pub moves: Option<Vec<Move>>,
    /// The depth of the deepest goal, once [`Until::End`] has run out.
    pub longest: Option<usize>,
    /// The number of states in all finished layers.
    pub visited: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub depth: usize,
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
    pub(crate) program: Program<P>,
    pub(crate) log: Log,
    pub(crate) status: Status,
    pub(crate) first_goal: Option<Goal>,
    /// The first goal of the deepest layer that has one.
    pub(crate) deepest_goal: Option<Goal>,
    options: Options,
    /// The front of the queue: the log index of the next state to expand.
    front: usize,
    found: Box<Found>,
    /// The goals in the layer that is being built.
    new_goals: usize,
    yielded: usize,
}

impl<P: Puzzle> Search<P> {
    /// Prepares a search up to the first goal. Nothing is searched yet.
    pub fn new(puzzle: P) -> Self {
        Self::with_options(puzzle, Options::default())
    }

    /// Prepares a search with other limits.
    pub fn with_options(puzzle: P, options: Options) -> Self {
        Self::of(Program::right(puzzle), options)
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
        Ok(Self::of(Program::wrong(puzzle, mistake)?, options))
    }

    pub(crate) fn of(program: Program<P>, options: Options) -> Self {
        Self {
            program,
            log: Log::default(),
            status: Status::Running,
            first_goal: None,
            deepest_goal: None,
            options,
            front: 0,
            found: Found::new(),
            new_goals: 0,
            yielded: 0,
        }
    }

    /// Expands about `budget` states, pausing inside a layer if need be. Returns whether there is more to do.
    pub fn advance(&mut self, budget: usize) -> bool {
        let stop = self.front.saturating_add(budget);
        while self.status == Status::Running {
            if self.expand_batch().is_err() {
                self.status = Status::Limit;
            }
            if self.front >= stop {
                break;
            }
        }
        self.status == Status::Running
    }

    fn expand_batch(&mut self) -> Result<(), Full> {
        let Self { program, log, found, .. } = self;
        let layer_end = log.visited();
        found.len = 0;
        found.allowance = MAX_BYTES.saturating_sub(log.bytes());
        if layer_end == 0 {
            program.start(found)?;
        } else {
            let states = log.states.piece(self.front..layer_end.min(self.front + BATCH));
            program.expand(states, self.front as u32, found)?;
            self.front += states.len();
        }
        if log.states.len() + found.len > self.options.max_states || program.bytes() > found.allowance {
            return Err(Full);
        }
        let states = &found.states[..found.len];
        log.states.extend(states)?;
        log.parents.extend(&found.parents[..found.len])?;
        self.new_goals += states.iter().filter(|&&state| program.puzzle.is_goal(state)).count();
        if self.front == layer_end { self.close_layer() } else { Ok(()) }
    }

    fn close_layer(&mut self) -> Result<(), Full> {
        let (depth, mut layer) = (self.log.layer_count(), self.front..self.log.states.len());
        if layer.is_empty() {
            self.status = if self.first_goal.is_some() { Status::Found } else { Status::Unreachable };
            return Ok(());
        }
        self.log.close_layer(self.new_goals)?;
        self.program.begin_layer();
        if std::mem::take(&mut self.new_goals) > 0 {
            let index = layer.find(|&index| self.program.puzzle.is_goal(self.log.states[index]));
            self.deepest_goal = index.map(|index| Goal { depth, index });
            self.first_goal = self.first_goal.or(self.deepest_goal);
            if self.options.until == Until::Goal {
                self.status = Status::Found;
            }
        }
        Ok(())
    }

    /// Searches the remaining layers. The iterator can still yield them afterwards.
    pub fn finish(&mut self) -> Outcome {
        self.advance(usize::MAX);
        self.outcome()
    }

    /// What is known so far.
    pub fn outcome(&self) -> Outcome {
        let name = |number| self.program.puzzle.name_move(number);
        let ran_out = self.status == Status::Found && self.options.until == Until::End;
        Outcome {
            status: self.status,
            steps: self.first_goal.map(|goal| goal.depth),
            moves: self.first_goal.map(|goal| self.moves_to(goal.index).into_iter().map(name).collect()),
            longest: self.deepest_goal.filter(|_| ran_out).map(|goal| goal.depth),
            visited: self.log.visited(),
        }
    }

    /// The number of finished layers.
    pub fn layer_count(&self) -> usize {
        self.log.layer_count()
    }

    /// A finished layer.
    pub fn layer(&self, depth: usize) -> Option<Layer> {
        self.log.layer(depth)
    }

    /// The states of a finished layer, first in, first out. Empty for any other depth.
    pub fn states(&self, depth: usize) -> impl ExactSizeIterator<Item = P::State> + '_ {
        self.layer(depth).map_or(0..0, |layer| layer.range()).map(|index| self.program.puzzle.state(&self.log, index))
    }

    /// The states from the start to the state at this place in a layer, along first-discovered parents.
    pub fn path_to(&self, depth: usize, index: usize) -> Option<Vec<P::State>> {
        let lineage = self.log.lineage(self.layer(depth)?.range().nth(index)?);
        Some(lineage.into_iter().map(|index| self.program.puzzle.state(&self.log, index)).collect())
    }

    pub(crate) fn moves_to(&self, index: usize) -> Vec<u8> {
        let states = &self.log.states;
        let lineage = self.log.lineage(index);
        lineage.windows(2).map(|pair| self.program.puzzle.move_between(states[pair[0]], states[pair[1]])).collect()
    }
}

impl<P: Puzzle> Iterator for Search<P> {
    type Item = Layer;

    /// The layer after the last one yielded, searched now if need be.
    fn next(&mut self) -> Option<Layer> {
        while self.yielded == self.layer_count() && self.advance(0) {}
        self.layer(self.yielded).inspect(|_| self.yielded += 1)
    }
}

impl<P: Puzzle> std::iter::FusedIterator for Search<P> {}
