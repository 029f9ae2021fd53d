//! One way to take a line for a state.

use crate::check::observed::KeyMask;
use crate::check::observed::ObservedState;
use bfs_core::{FastRules, MoveNumber, Violation};
use serde::Serialize;

/// How a maze's keys are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum KeyField {
    Letters,
    Capitals,
    /// The keys that are still to be found.
    LettersLeft,
    /// `a` is 1, `b` is 2, `c` is 4.
    Mask,
    MaskLeft,
    /// `a` is 2.
    ShiftedMask,
    /// The first key in reading order is 1.
    MaskInReadingOrder,
    /// A mask in binary digits.
    Binary,
    /// A 0 or a 1 for each key, from `a` on: in one word, or each as a number of its own.
    Digits,
    Flags,
}

/// Where the parts of a state stand. Positions count the numbers of a line, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Layout {
    /// Without a column, the row's position holds the cell's number in reading order.
    Cell {
        row: usize,
        col: Option<usize>,
        keys: Option<KeyField>,
        keys_at: usize,
        counts_from_one: bool,
    },
    Code,
    Path,
}

/// Gives nothing for a line that is no state.
pub type Reader<'a> = Box<dyn Fn(&str) -> Option<ObservedState> + 'a>;

pub struct Spelling<'a> {
    pub layout: Layout,
    pub read: Reader<'a>,
    /// Whether it takes one small number for a state. Any counter then looks like a few states.
    pub is_numeric: bool,
}

/// Another puzzle that a program searches in place of the one that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Variant {
    /// A lock from its target to its start.
    Reversed,
    /// A maze without its keys and doors, as it is to a search whose states are cells alone.
    WithoutKeys,
}

/// A puzzle whose states can be read from what a program shows.
pub trait Observable: FastRules {
    /// In groups that read the same places, the most usual first. The first of a group reads no keys.
    fn all_spellings(&self) -> Vec<Vec<Spelling<'_>>>;
    /// The state that a program means, legal or not.
    fn state_at(&self, place: &str, keys: KeyMask) -> Result<Self::FullState, Violation>;
    /// The state from which a move points to this one, if there is one.
    fn undo(&self, state: &Self::FullState, by: MoveNumber) -> Option<Self::FullState>;

    /// Whether a state has left the puzzle in a way that its plain rules cannot tell.
    fn has_left(_: &Self::FullState) -> bool {
        false
    }

    fn all_keys(&self) -> KeyMask {
        0
    }

    fn keys_at(_: &Self::Spot) -> KeyMask {
        0
    }

    /// Where there is one goal and moves can be undone, a search may set out from that goal too.
    fn only_goal(&self) -> Option<Self::FullState> {
        None
    }

    /// Nothing if this kind of puzzle has no such variant.
    fn as_variant(&self, _: Variant) -> Option<Self> {
        None
    }
}
