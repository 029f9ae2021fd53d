//! A puzzle of the caller's own, and the space that numbers its states as they are found.

use bfs_core::{Batch, Found, Full, Interner, Log, MoveNumber, Packed, Space};
use std::hash::Hash;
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
    pub states: Interner<R::State>,
    max_states: usize,
}

/// Collects states with their parents, and then looks them up together. Those look-ups do not wait for each other or
/// for the rules, which takes a third off the time of the 8-puzzle.
struct Pending<'a, State> {
    states: Vec<(State, u32)>,
    found: &'a mut Found,
    max_states: usize,
    allowance: usize,
}

impl<State: Eq + Hash> Pending<'_, State> {
    /// The list stays short, since one state may have endless moves.
    fn push(&mut self, state: State, parent: u32, known: &mut Interner<State>) -> Result<(), Full> {
        self.states.push((state, parent));
        if self.states.len() == 64 { self.add_to(known) } else { Ok(()) }
    }

    fn add_to(&mut self, known: &mut Interner<State>) -> Result<(), Full> {
        for (state, parent) in self.states.drain(..) {
            self.found.push(known.add(state, self.allowance)?, parent);
        }
        if known.count() > self.max_states { Err(Full) } else { Ok(()) }
    }
}

impl<R: Rules> RulesSpace<R> {
    pub fn new(rules: R, max_states: usize) -> Self {
        Self { rules, states: Interner::default(), max_states }
    }

    pub fn state_at(&self, index: usize) -> &R::State {
        self.states.get(index as Packed)
    }

    /// The first move from a state's parent to it, and that move's number.
    pub fn first_move_to(&self, log: &Log, index: usize) -> Option<(MoveNumber, R::Move)> {
        let mut moves = self.rules.moves(self.state_at(log.parent(index)?)).into_iter().enumerate();
        moves.find(|(_, (_, to))| to == self.state_at(index)).map(|(number, (by, _))| (number, by))
    }
}

impl<R: Rules> Space for RulesSpace<R> {
    fn start(&mut self, found: &mut Found, allowance: usize) -> Result<(), Full> {
        let mut pending = Pending { states: Vec::new(), found, max_states: self.max_states, allowance };
        self.rules.starts().into_iter().try_for_each(|start| pending.push(start, 0, &mut self.states))?;
        pending.add_to(&mut self.states)
    }

    fn expand(&mut self, batch: Batch, found: &mut Found, allowance: usize) -> Result<(), Full> {
        let mut pending = Pending { states: Vec::new(), found, max_states: self.max_states, allowance };
        for (index, number) in batch.iter() {
            // A copy, because the moves may borrow their state while more are added.
            let from = self.states.get(number).clone();
            if !self.rules.is_goal(&from) {
                self.rules
                    .moves(&from)
                    .into_iter()
                    .try_for_each(|(_, to)| pending.push(to, index, &mut self.states))?;
            }
        }
        pending.add_to(&mut self.states)
    }

    fn bytes(&self) -> usize {
        self.states.bytes()
    }

    fn count_goals(&self, states: &[Packed]) -> usize {
        states.iter().filter(|&&number| self.rules.is_goal(self.state_at(number as usize))).count()
    }

    fn successors(&self, _: &Log, index: usize, each: &mut dyn FnMut(MoveNumber, Packed)) {
        for (by, (_, to)) in self.rules.moves(self.state_at(index)).into_iter().enumerate() {
            self.states.find(&to).into_iter().for_each(|number| each(by, number));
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
