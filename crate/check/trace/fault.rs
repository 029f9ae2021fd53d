//! What can be said of a search whose answer is wrong.

use super::observed::ObservedState;
use bfs_core::Violation;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Fault {
    // These show from the states alone, whatever their order.
    /// It has a state that no right program has even for a moment.
    Takes {
        violation: Violation,
    },
    /// It goes on from a state at which nobody can be.
    GoesOn {
        violation: Violation,
    },
    /// It has keys that no state before it hands on.
    Gains {
        keys: String,
    },
    Loses {
        keys: String,
    },
    /// It is no move from the state that was being expanded, or if that is not known, from any before.
    Leaps {
        from: Option<ObservedState>,
    },
    /// It is taken more often than there are moves that lead to it.
    Repeats {
        times: usize,
    },
    /// The answer comes while the search is at a state at which nobody can be.
    EndsOn {
        violation: Violation,
    },

    /// Its last state is illegal, and at a goal or beside one. It may have dropped that state, and then miscounted.
    MayEndOn {
        violation: Violation,
    },

    /// Its states are cells alone, so it cannot come back to one with more keys.
    KeysOutsideState,

    // These show from a comparison with the right search, layer by layer.
    /// It stands on a key that no state ever holds.
    LeavesKey {
        keys: String,
    },
    /// The last shortest route is lost here. `is_return` if the search has been at its place before.
    Misses {
        from: ObservedState,
        is_return: bool,
    },
    Late {
        from: ObservedState,
        steps: usize,
        due: usize,
    },
    OverlooksGoal {
        from: ObservedState,
    },
    PassesGoal,
    /// It answers before it is at a goal, or one move from it.
    StopsShort,
    /// The states are right: all of them, or at least those of a route.
    Miscounts {
        is_whole: bool,
        meets_goal: bool,
    },
}

/// A fault, the state that it is about, and when the program showed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    pub fault: Fault,
    pub state: ObservedState,
    pub depth: usize,
    /// Of a program that was watched, from 1. Of printed states, the state's place among them, from 0.
    pub line: Option<usize>,
}
