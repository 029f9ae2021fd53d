//! A space's states and moves as the values that users know, in place of numbers.

use crate::rules::{Rules, RulesSpace};
use bfs_core::{Expander, FastRules, Log, Move, Packed, PuzzleSpace, Space, Violation};
use hashbrown::HashMap;

/// Where a move leads: to a state, with its number if it has one, or else into a violation.
pub type Target = Result<Option<Packed>, Violation>;

/// One move that the search tries from a state.
pub struct Step<State, Move> {
    pub by: Move,
    /// Where it points, legal or not. Nothing if it points off the grid.
    pub state: Option<State>,
    pub target: Target,
}

pub trait Values: Space {
    type State;
    type Move;

    fn state(&self, log: &Log, index: usize) -> Self::State;
    /// A state's index, if it is in a finished layer.
    fn index_of(&self, log: &Log, state: &Self::State) -> Option<usize>;
    /// The move from a state's parent to it.
    fn move_value_to(&self, log: &Log, index: usize) -> Option<Self::Move>;
    /// Two steps that lead to one state must have one number for it.
    fn steps(&self, log: &Log, index: usize) -> impl Iterator<Item = Step<Self::State, Self::Move>>;
}

impl<R: FastRules> Values for PuzzleSpace<R> {
    type State = R::FullState;
    type Move = Move;

    fn state(&self, log: &Log, index: usize) -> R::FullState {
        self.expander.unpack(log, index)
    }

    fn index_of(&self, log: &Log, state: &R::FullState) -> Option<usize> {
        self.find(log, state)
    }

    fn move_value_to(&self, log: &Log, index: usize) -> Option<Move> {
        self.move_to(log, index).map(|by| self.rules.move_at(by))
    }

    fn steps(&self, log: &Log, index: usize) -> impl Iterator<Item = Step<R::FullState, Move>> {
        let (rules, state) = (&self.rules, self.state(log, index));
        let from = rules.spot_of(&state);
        rules.tried_moves(&from).map(move |by| {
            let to = rules.step(&from, by);
            let ahead = if to.is_ok() { None } else { rules.ahead(&from, by) };
            Step {
                by: rules.move_at(by),
                state: to.as_ref().ok().or(ahead.as_ref()).map(|spot| rules.state_after(state.clone(), spot)),
                target: to.map(|to| self.expander.pack(&to, index as u32)),
            }
        })
    }
}

impl<R: Rules> Values for RulesSpace<R> {
    type State = R::State;
    type Move = R::Move;

    fn state(&self, _: &Log, index: usize) -> R::State {
        self.state_at(index).clone()
    }

    fn index_of(&self, log: &Log, state: &R::State) -> Option<usize> {
        self.states.find(state).map(|number| number as usize).filter(|&index| index < log.visited())
    }

    fn move_value_to(&self, log: &Log, index: usize) -> Option<R::Move> {
        self.first_move_to(log, index).map(|(_, by)| by)
    }

    fn steps(&self, _: &Log, index: usize) -> impl Iterator<Item = Step<R::State, R::Move>> {
        // States that the search has not met get numbers from the top down, for this call alone.
        let mut unmet: HashMap<R::State, Packed> = HashMap::new();
        self.rules.moves(self.state_at(index)).into_iter().map(move |(by, to)| {
            let unused = Packed::MAX - unmet.len() as Packed;
            let number = self.states.find(&to).unwrap_or_else(|| *unmet.entry(to.clone()).or_insert(unused));
            Step { by, state: Some(to), target: Ok(Some(number)) }
        })
    }
}
