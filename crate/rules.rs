//! A puzzle of the caller's own, and the space that numbers its states as they are found.

use bfs_core::log::{Log, MoveNumber, Packed};
use bfs_core::memory::Full;
use bfs_core::search::found::Found;
use bfs_core::search::space::{Batch, Space};
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::{BuildHasher, Hash};
use std::ops::Range;

/// A puzzle of your own, for [`Search::new`](crate::Search::new). The [front page](crate#a-puzzle-of-your-own) has an
/// example.
///
/// Rules may borrow, and need not be `Send`. A state's moves are asked for again whenever a route or
/// [`neighbours`](crate::Search::neighbours) needs them, so they must be the same each time.
///
/// The search keeps every state. Its limit on memory counts a state's own size, but not what the state holds on the
/// heap, as a `String` does. For such states, set [`Options::max_states`](crate::Options::max_states).
pub trait Rules {
    /// Equal states are one state.
    type State: Clone + Eq + Hash;
    /// What a route lists for a step.
    type Move: Clone;

    /// The states at depth 0. Repeats count once.
    fn starts(&self) -> impl IntoIterator<Item = Self::State>;
    /// Each move from a state with the state that it leads to, in the order in which to try them.
    fn moves(&self, state: &Self::State) -> impl IntoIterator<Item = (Self::Move, Self::State)>;
    /// Whether a route may end at this state. The search tries no move from a goal.
    fn is_goal(&self, state: &Self::State) -> bool;
}

/// Every new state goes straight to the log, so a state's number is also its index there.
pub struct RulesSpace<R: Rules> {
    pub rules: R,
    states: StateTable<R::State>,
}

struct StateTable<State> {
    by_number: Vec<State>,
    numbers: HashTable<Packed>,
    hasher: DefaultHashBuilder,
    /// The loop looks at its limits only between batches, and one state may have endless moves.
    max_states: usize,
}

impl<State: Eq + Hash> StateTable<State> {
    /// Numbers a state and passes it on, unless it is known.
    fn offer(&mut self, state: State, parent: u32, found: &mut Found, allowance: usize) -> Result<(), Full> {
        let is_full =
            self.numbers.len() == self.numbers.capacity() || self.by_number.len() == self.by_number.capacity();
        if is_full && self.number(&state).is_none() {
            self.grow(allowance)?;
        } else if is_full {
            return Ok(());
        }
        let Self { by_number, numbers, hasher, max_states } = self;
        let is_it = |&number: &Packed| by_number[number as usize] == state;
        let hash_of = |&number: &Packed| hasher.hash_one(&by_number[number as usize]);
        if let Entry::Vacant(entry) = numbers.entry(hasher.hash_one(&state), is_it, hash_of) {
            if by_number.len() == *max_states {
                return Err(Full);
            }
            entry.insert(by_number.len() as Packed);
            found.push(by_number.len() as Packed, parent);
            by_number.push(state);
        }
        Ok(())
    }

    /// Makes room for one more state. A list that is full doubles, as far as the allowance lets it.
    fn grow(&mut self, allowance: usize) -> Result<(), Full> {
        let Self { by_number, numbers, hasher, .. } = self;
        numbers.try_reserve(1, |&number| hasher.hash_one(&by_number[number as usize])).map_err(|_| Full)?;
        let spare_bytes = allowance.checked_sub(self.bytes()).ok_or(Full)?;
        let count = self.by_number.len();
        if count == self.by_number.capacity() {
            let more = (count + 1).min(spare_bytes / 2 / size_of::<State>()).max(1);
            self.by_number.try_reserve_exact(more).map_err(|_| Full)?;
        }
        Ok(())
    }

    fn number(&self, state: &State) -> Option<Packed> {
        self.numbers.find(self.hasher.hash_one(state), |&number| self.by_number[number as usize] == *state).copied()
    }

    fn bytes(&self) -> usize {
        self.by_number.capacity() * size_of::<State>() + self.numbers.allocation_size()
    }
}

impl<R: Rules> RulesSpace<R> {
    pub fn new(rules: R, max_states: usize) -> Self {
        let (numbers, hasher) = Default::default();
        Self { rules, states: StateTable { by_number: Vec::new(), numbers, hasher, max_states } }
    }

    pub fn state_at(&self, index: usize) -> &R::State {
        &self.states.by_number[index]
    }

    pub fn number(&self, state: &R::State) -> Option<Packed> {
        self.states.number(state)
    }

    /// The first move from a state's parent to it, and that move's number.
    pub fn first_move_to(&self, log: &Log, index: usize) -> Option<(MoveNumber, R::Move)> {
        let mut moves = self.rules.moves(self.state_at(log.parent(index)?)).into_iter().enumerate();
        moves.find(|(_, (_, to))| to == self.state_at(index)).map(|(number, (by, _))| (number, by))
    }
}

impl<R: Rules> Space for RulesSpace<R> {
    fn start(&mut self, found: &mut Found, allowance: usize) -> Result<(), Full> {
        self.rules.starts().into_iter().try_for_each(|start| self.states.offer(start, 0, found, allowance))
    }

    fn expand(&mut self, batch: Batch, found: &mut Found, allowance: usize) -> Result<(), Full> {
        for (index, _) in batch.iter() {
            // A copy, because the moves may borrow their state while the table grows.
            let from = self.state_at(index as usize).clone();
            if !self.rules.is_goal(&from) {
                let mut moves = self.rules.moves(&from).into_iter();
                moves.try_for_each(|(_, to)| self.states.offer(to, index, found, allowance))?;
            }
        }
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.states.bytes()
    }

    fn count_goals(&self, states: &[Packed]) -> usize {
        states.iter().filter(|&&number| self.rules.is_goal(self.state_at(number as usize))).count()
    }

    fn successors(&self, _: &Log, index: usize, each: &mut dyn FnMut(MoveNumber, Packed)) {
        for (by, (_, to)) in self.rules.moves(self.state_at(index)).into_iter().enumerate() {
            self.number(&to).into_iter().for_each(|number| each(by, number));
        }
    }

    fn count_moves(&self, _: &Log, indices: Range<usize>) -> usize {
        indices.map(|index| self.rules.moves(self.state_at(index)).into_iter().count()).sum()
    }

    fn move_to(&self, log: &Log, index: usize) -> Option<MoveNumber> {
        self.first_move_to(log, index).map(|(number, _)| number)
    }

    /// Such a state has no name but its number.
    fn name(&self, _: &Log, index: usize) -> String {
        index.to_string()
    }
}
