//! What the search makes of each move from a state, at the moment when it takes that state off the queue.

use super::values::{Step, Target, Values};
use bfs_core::{Bfs, Move, Packed, Space, Violation};
use hashbrown::HashMap;
use serde::Serialize;

/// What became of one move from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// A wall, or the puzzle's edge, is in the way.
    Wall,
    /// A door is locked.
    Door,
    /// It leads to a dead end of a lock.
    Dead,
    /// It leads to a state that was found before.
    Seen,
    /// It is the first to find its state, which joins the queue.
    New,
    /// It is the first to find its state, and that is a goal.
    Goal,
}

#[doc(hidden)]
impl From<Violation> for Verdict {
    fn from(violation: Violation) -> Self {
        match violation {
            Violation::Locked | Violation::Shut => Self::Door,
            Violation::DeadEnd => Self::Dead,
            Violation::Wall | Violation::Outside | Violation::PastGoal | Violation::NoCode => Self::Wall,
        }
    }
}

/// One move from a state, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Neighbour<State, M = Move> {
    /// The move.
    #[serde(rename = "move")]
    pub by: M,
    /// Where the move points, even if something is in the way. Nothing if it points off the grid.
    pub state: Option<State>,
    /// What became of it.
    pub verdict: Verdict,
}

/// For a state that is not expanded, a move is new if its state is in no finished layer.
pub fn neighbours<S: Values>(bfs: &Bfs<S>, index: usize) -> impl Iterator<Item = Neighbour<S::State, S::Move>> {
    let mut judge = Judge::new(bfs, index);
    bfs.space.steps(&bfs.log, index).map(move |Step { by, state, target }| {
        let is_in_a_layer = || state.as_ref().is_some_and(|state| bfs.space.index_of(&bfs.log, state).is_some());
        Neighbour { by, verdict: judge.verdict(target, &is_in_a_layer), state }
    })
}

/// Judges the moves of one state, in order.
struct Judge {
    is_expanded: bool,
    has_visited_set: bool,
    /// For each child, and for each state that an earlier move has led to.
    verdicts: HashMap<Packed, Verdict>,
}

impl Judge {
    fn new(bfs: &Bfs<dyn Space + '_>, index: usize) -> Self {
        let child = |child| (bfs.log.states[child], if bfs.is_goal(child) { Verdict::Goal } else { Verdict::New });
        let verdicts = bfs.log.children(index).map(child).collect();
        Self { is_expanded: bfs.expands(index), has_visited_set: !bfs.log.has_repeats, verdicts }
    }

    fn verdict(&mut self, target: Target, is_in_a_layer: &dyn Fn() -> bool) -> Verdict {
        match target {
            Err(violation) => violation.into(),
            Ok(state) if !self.has_visited_set => {
                state.and_then(|state| self.verdicts.get(&state).copied()).unwrap_or(Verdict::New)
            }
            Ok(state) => match state.and_then(|state| self.verdicts.insert(state, Verdict::Seen)) {
                Some(verdict) => verdict,
                None if self.is_expanded || is_in_a_layer() => Verdict::Seen,
                None => Verdict::New,
            },
        }
    }
}
