//! Names the usual near misses, so that an error can say what to change.

use super::{Source, lock, maze, vault};
use crate::error::{Cause, Error};
use crate::read::Scan;

/// For a text that lacks what its own puzzle needs: the puzzle that it belongs to, if that is plain.
pub fn other_puzzle(source: &Source) -> Option<Error> {
    let notes = &mut Vec::new();
    let name = if !source.is_short() {
        None
    } else if source.text.has_byte(b'@') {
        maze::find_maze(source, notes).ok().map(|_| "maze")
    } else if lock::recognises(source) {
        Some("lock")
    } else {
        vault::recognises(source).then_some("vault")
    };
    name.map(|name| Cause::OtherPuzzle.about(name, ""))
}
