//! A built-in puzzle as a space to search, rightly or with a mistake.

use super::fast::{DepthIndex, Expander, FastRules, WrongLoop};
use crate::{
    Batch, Bfs, Cause, Effort, Error, Found, Full, Log, Mistake, MoveNumber, Options, Packed, Shortcut, Space, has_room,
};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// An index can take megabytes however little was searched, so none is made for a small log or for a few finds.
const SMALL_LOG: usize = 10_000;
const FEW_FINDS: usize = 32;
/// The most that one find adds to an index: for the largest map, and for each state that it has yet to read.
const INDEX_BYTES: usize = 16 << 20;
const INDEX_BYTES_A_STATE: usize = 8;

pub struct PuzzleSpace<R: FastRules> {
    /// The puzzle as it was given.
    pub puzzle: R,
    /// Its rules as this search applies them. Only a mistake makes the two differ.
    pub rules: R,
    pub expander: R::Expander,
    wrong: Option<Box<dyn WrongLoop<R>>>,
    lazy_index: Mutex<LazyIndex<R::DepthIndex>>,
}

/// A depth index that is made on first use.
pub struct LazyIndex<I> {
    index: Option<Box<I>>,
    layers_read: usize,
    finds: usize,
    /// Whether its memory counts towards the search's budget, as in a figure.
    is_budgeted: bool,
}

impl<I> LazyIndex<I> {
    pub fn get(&mut self) -> &mut I {
        self.index.as_mut().expect("the index is made before it is lent")
    }
}

impl<R: FastRules> PuzzleSpace<R> {
    pub fn new(puzzle: &R) -> Self {
        Self::applying(puzzle, puzzle.clone())
    }

    /// A search of a puzzle. Fails if the mistake belongs to another one.
    pub fn search(puzzle: &R, options: Options, mistake: Option<Mistake>) -> Result<Bfs<Self>, Error> {
        let space = match mistake {
            Some(mistake) if R::MISTAKES.contains(&mistake) => {
                let rules = puzzle.with_mistake(mistake);
                Self { wrong: Some(rules.wrong_loop(mistake)), ..Self::applying(puzzle, rules) }
            }
            Some(mistake) if !R::mistakes().contains(&mistake) => return Err(Cause::ForeignMistake.into()),
            _ => Self::new(puzzle),
        };
        Ok(Bfs::new(space, options).with_mistake(mistake))
    }

    fn applying(puzzle: &R, rules: R) -> Self {
        let lazy_index = Mutex::new(LazyIndex { index: None, layers_read: 0, finds: 0, is_budgeted: false });
        Self { puzzle: puzzle.clone(), expander: R::Expander::new(&rules), rules, wrong: None, lazy_index }
    }

    pub fn spot(&self, log: &Log, index: usize) -> R::Spot {
        self.rules.spot_of(&self.expander.unpack(log, index))
    }

    /// The depth index, which first catches up with the search.
    pub fn depth_index(&self, log: &Log) -> MutexGuard<'_, LazyIndex<R::DepthIndex>> {
        let mut lazy = self.lazy_index();
        let LazyIndex { index, layers_read, .. } = &mut *lazy;
        let index = index.get_or_insert_with(|| Box::new(R::DepthIndex::new(&self.expander, log)));
        while *layers_read < log.layer_count() {
            index.add_layer(&self.expander, log, *layers_read);
            *layers_read += 1;
        }
        lazy
    }

    /// Indexes all that is found by now, so that no later question has much to read. Gives the index's bytes, for the
    /// caller to count towards the budget.
    pub fn catch_up(&self, log: &Log) -> usize {
        let mut lazy = self.depth_index(log);
        lazy.is_budgeted = true;
        lazy.get().read_ahead(&self.expander, log);
        lazy.get().bytes()
    }

    /// A state's index in the log, if it is in a finished layer.
    pub fn find(&self, log: &Log, state: &R::FullState) -> Option<usize> {
        let packed = self.rules.pack_state(&self.expander, log, state)?;
        let by_index = || self.depth_index(log).get().range_of(&self.expander, log, packed);
        log.states.position(if self.is_index_worthwhile(log) { by_index() } else { 0..log.visited() }, packed)
    }

    fn is_index_worthwhile(&self, log: &Log) -> bool {
        let mut lazy = self.lazy_index();
        lazy.finds = lazy.finds.saturating_add(1);
        let is_wanted = lazy.index.is_some() || (log.visited() > SMALL_LOG && lazy.finds > FEW_FINDS);
        let unread = log.visited() - log.start_of(lazy.layers_read);
        is_wanted && (lazy.is_budgeted || has_room(INDEX_BYTES + INDEX_BYTES_A_STATE * unread))
    }

    fn lazy_index(&self) -> MutexGuard<'_, LazyIndex<R::DepthIndex>> {
        self.lazy_index.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: FastRules> Space for PuzzleSpace<R> {
    fn start(&mut self, found: &mut Found, allowance: usize) -> Result<(), Full> {
        match &mut self.wrong {
            None => found.push(self.expander.visit(&self.rules.start_spot(), 0, allowance)?, 0),
            Some(wrong) => wrong.start(&mut self.expander, found, allowance)?,
        }
        Ok(())
    }

    fn expand(&mut self, batch: Batch, found: &mut Found, allowance: usize) -> Result<(), Full> {
        match &mut self.wrong {
            None => self.expander.expand(batch, found, allowance),
            Some(wrong) => wrong.expand(batch, &mut self.expander, found, allowance),
        }
    }

    fn begin_layer(&mut self) {
        match &mut self.wrong {
            None => self.expander.begin_layer(),
            Some(wrong) => wrong.begin_layer(),
        }
    }

    fn finish(&mut self) {
        self.expander.finish();
        self.wrong = None;
    }

    /// A maze's index relies on floors being numbered in the order of the log.
    fn renumber(&mut self, log: &Log, order: &[u32], allowance: usize) -> Result<Vec<Packed>, Full> {
        let earlier = std::mem::replace(&mut self.expander, R::Expander::new(&self.rules));
        let mut states = Vec::with_capacity(order.len());
        for &index in order {
            let spot = self.rules.spot_of(&earlier.unpack(log, index as usize));
            states.extend(self.expander.visit(&spot, 0, allowance)?);
        }
        Ok(states)
    }

    fn bytes(&self) -> usize {
        self.expander.bytes() + self.wrong.as_ref().map_or(0, |wrong| wrong.bytes())
    }

    fn count_goals(&self, states: &[Packed]) -> usize {
        self.expander.count_goals(states)
    }

    fn successors(&self, log: &Log, index: usize, each: &mut dyn FnMut(MoveNumber, Packed)) {
        let from = self.spot(log, index);
        for by in self.rules.tried_moves(&from) {
            if let Ok(to) = self.rules.step(&from, by)
                && let Some(packed) = self.expander.pack(&to, index as u32)
            {
                each(by, packed);
            }
        }
    }

    fn count_moves(&self, log: &Log, indices: Range<usize>) -> usize {
        if R::IS_REDUCED {
            indices.map(|index| self.rules.tried_moves(&self.spot(log, index)).len()).sum()
        } else {
            indices.len() * self.rules.move_count()
        }
    }

    fn move_to(&self, log: &Log, index: usize) -> Option<MoveNumber> {
        self.expander.move_between(log.states[log.parent(index)?], log.states[index])
    }

    fn name(&self, log: &Log, index: usize) -> String {
        self.rules.name(&self.expander.unpack(log, index))
    }

    fn is_reduced(&self) -> bool {
        R::IS_REDUCED
    }

    fn shortcut(&self, after: &[MoveNumber], effort: Effort) -> Option<Box<dyn Shortcut>> {
        let from = after.iter().try_fold(self.puzzle.start_spot(), |from, &by| self.puzzle.step(&from, by)).ok()?;
        self.puzzle.shortcut(&from, effort)
    }
}
