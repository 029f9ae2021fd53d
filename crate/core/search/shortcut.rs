//! A puzzle's own way to a shortest route, where it knows a faster one than searching layer by layer.

use crate::MoveNumber;

/// What a shortcut may spend before it gives up.
#[derive(Clone, Copy)]
pub struct Effort {
    pub states: usize,
    /// In steps that take a few nanoseconds each, such as looking at one cell.
    pub work: usize,
}

pub enum ShortcutEnd {
    Route(Vec<MoveNumber>),
    NoRoute,
    /// It has spent its effort, or does not suit this input.
    GaveUp,
}

pub trait Shortcut {
    /// Does a little on each call, and says how it has ended once it has.
    fn work(&mut self) -> Option<ShortcutEnd>;
}
