//! How a program searches, and how it shows its states.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Order {
    /// Breadth-first from the start.
    #[default]
    Layers,
    /// It mostly goes on from its newest state, as with a stack.
    Deep,
    Heap,
    /// From the target as well as from the start. One from the target alone is held against the reversed puzzle.
    FromTarget,
    Other,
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

#[derive(Clone, Copy, Default)]
pub struct SearchStyle {
    pub order: Order,
    pub variant: Option<Variant>,
    /// Whether the states are known to be leaving the queue. Those that enter it are a layer ahead.
    pub are_taken: bool,
    /// Whether the keys were not shown, and have been filled in.
    pub lacks_keys: bool,
    /// Whether the program has had impossible states on another input. Then states that look right prove little.
    pub is_suspect: bool,
    /// Whether it has been seen there to hold a key in the very state that steps on it.
    pub picks_up_early: bool,
    /// Whether printed states have an impossible one, but none if rows and columns are swapped.
    pub fits_swapped: bool,
}
